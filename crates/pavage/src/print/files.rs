//! A model as STL and as 3MF. Both hold the same points, in millimetres.

use std::io::{self, BufWriter, Write};

use flate2::Compression;
use flate2::write::DeflateEncoder;
use quick_xml::escape::escape;
use rawzip::{CompressionMethod, ZipArchiveWriter};

use super::Model;
use super::vector::Vector;
use crate::text::printable;

const DECLARATION: &str = r#"<?xml version="1.0" encoding="UTF-8"?>"#;
const CONTENT_TYPES: &str = r#"<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>
</Types>"#;
const RELATIONSHIPS: &str = r#"<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
<Relationship Id="model" Target="/3D/3dmodel.model" Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/>
</Relationships>"#;

impl Model {
    fn millimetres(&self, point: Vector) -> [f32; 3] {
        (point * self.size).0.map(|length| length as f32)
    }

    /// Writes a binary STL file.
    pub fn write_stl(&self, mut out: impl Write) -> io::Result<()> {
        let count: usize = self.parts.iter().map(|part| part.places.len() * part.mesh.triangles.len()).sum();
        write!(out, "{:80}", "Pavage, in millimetres")?;
        out.write_all(&u32::try_from(count).expect("the cells are limited").to_le_bytes())?;
        for part in &self.parts {
            for (place, triangle) in
                part.places.iter().flat_map(|&at| part.mesh.triangles.iter().map(move |own| (at, own)))
            {
                let corners = triangle.map(|nth| part.mesh.points[nth] + place);
                let [a, b, c] = corners.map(|corner| self.millimetres(corner));
                let normal = Vector::across(corners).unit().0.map(|along| along as f32);
                out.write_all([normal, a, b, c].map(|own| own.map(f32::to_le_bytes)).as_flattened().as_flattened())?;
                out.write_all(&[0; 2])?;
            }
        }
        Ok(())
    }

    /// Writes a 3MF file, with an object for each piece and an item for each copy.
    pub fn write_3mf(&self, mut out: impl Write) -> io::Result<()> {
        let mut archive = ZipArchiveWriter::new(&mut out as &mut dyn Write);
        let mut add = |name: &str, write: &dyn Fn(&mut dyn Write) -> io::Result<()>| {
            let file = archive.new_file(name).compression_method(CompressionMethod::DEFLATE);
            let (mut entry, config) = file.start().map_err(io::Error::other)?;
            let mut text = BufWriter::new(config.wrap(DeflateEncoder::new(&mut entry, Compression::default())));
            writeln!(text, "{DECLARATION}")?;
            write(&mut text)?;
            let written = text.into_inner().map_err(io::IntoInnerError::into_error)?;
            let (encoder, descriptor) = written.finish().map_err(io::Error::other)?;
            encoder.finish()?;
            entry.finish(descriptor).map_err(io::Error::other)
        };
        add("[Content_Types].xml", &|out| writeln!(out, "{CONTENT_TYPES}"))?;
        add("_rels/.rels", &|out| writeln!(out, "{RELATIONSHIPS}"))?;
        add("3D/3dmodel.model", &|out| self.write_objects(out))?;
        archive.finish().map(drop).map_err(io::Error::other)
    }

    fn write_objects(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(
            out,
            r#"<model unit="millimeter" xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02">"#
        )?;
        if let Some(title) = &self.title {
            writeln!(out, r#"<metadata name="Title">{}</metadata>"#, escape(printable(title)))?;
        }
        writeln!(out, "<resources>")?;
        for (id, part) in (1..).zip(&self.parts) {
            let name = escape(printable(&part.name));
            writeln!(out, r#"<object id="{id}" type="model" name="{name}"><mesh><vertices>"#)?;
            for [x, y, z] in part.mesh.points.iter().map(|&point| self.millimetres(point)) {
                writeln!(out, r#"<vertex x="{x}" y="{y}" z="{z}"/>"#)?;
            }
            writeln!(out, "</vertices><triangles>")?;
            for [a, b, c] in &part.mesh.triangles {
                writeln!(out, r#"<triangle v1="{a}" v2="{b}" v3="{c}"/>"#)?;
            }
            writeln!(out, "</triangles></mesh></object>")?;
        }
        writeln!(out, "</resources>\n<build>")?;
        for (id, part) in (1..).zip(&self.parts) {
            for [x, y, z] in part.places.iter().map(|&place| self.millimetres(place)) {
                writeln!(out, r#"<item objectid="{id}" transform="1 0 0 0 1 0 0 0 1 {x} {y} {z}"/>"#)?;
            }
        }
        writeln!(out, "</build>\n</model>")
    }
}
