//! The few SVG elements that pictures are made of. All text is escaped here.

use std::fmt::{self, Write};

use super::Picture;
use super::palette::{INK, PAPER, Rgb};
use crate::text::printable;

/// Pixels right of and below the top left corner.
pub(crate) type Point = (f64, f64);

/// How a shape is filled and outlined.
#[derive(Clone, Copy, Default)]
pub(crate) struct Paint {
    fill: Option<Rgb>,
    stroke: Option<(Rgb, f64)>,
    dashed: bool,
}

impl Paint {
    pub(crate) fn fill(color: Rgb) -> Self {
        Self { fill: Some(color), ..Self::default() }
    }

    pub(crate) fn stroke(color: Rgb, width: f64) -> Self {
        Self::default().outlined(color, width)
    }

    pub(crate) fn outlined(self, color: Rgb, width: f64) -> Self {
        Self { stroke: Some((color, width)), ..self }
    }

    pub(crate) fn dashed(self) -> Self {
        Self { dashed: true, ..self }
    }
}

impl fmt::Display for Paint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.fill {
            Some(color) => write!(f, r#"fill="{color}""#)?,
            None => f.write_str(r#"fill="none""#)?,
        }
        if self.dashed {
            f.write_str(r#" stroke-dasharray="3 4""#)?;
        }
        match self.stroke {
            Some((color, width)) => write!(f, r#" stroke="{color}" stroke-width="{}""#, Length(width)),
            None => Ok(()),
        }
    }
}

/// Which part of a text stands at its point.
#[derive(Clone, Copy)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

/// A length rounded to a hundredth of a pixel, which keeps files small.
pub(crate) struct Length(pub(crate) f64);

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", (self.0 * 100.0).round() / 100.0 + 0.0)
    }
}

/// A picture in the making.
#[derive(Default)]
pub(crate) struct Canvas {
    elements: String,
    has_hatching: bool,
}

impl Canvas {
    fn add(&mut self, element: fmt::Arguments<'_>) {
        writeln!(self.elements, "{element}").expect("writing to a string cannot fail");
    }

    pub(crate) fn rect(&mut self, (x, y): Point, (width, height): (f64, f64), paint: Paint) {
        let [x, y, width, height] = [x, y, width, height].map(Length);
        self.add(format_args!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" {paint}/>"#));
    }

    pub(crate) fn circle(&mut self, (x, y): Point, radius: f64, paint: Paint) {
        let [x, y, radius] = [x, y, radius].map(Length);
        self.add(format_args!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {paint}/>"#));
    }

    pub(crate) fn line(&mut self, from: Point, to: Point, paint: Paint) {
        let [x1, y1, x2, y2] = [from.0, from.1, to.0, to.1].map(Length);
        self.path(format_args!("M{x1} {y1}L{x2} {y2}"), paint);
    }

    /// `data` is SVG path data, and never a user's text.
    pub(crate) fn path(&mut self, data: impl fmt::Display, paint: Paint) {
        self.add(format_args!(r#"<path d="{data}" {paint}/>"#));
    }

    /// Lays slanting stripes over the inside of a path.
    pub(super) fn hatch(&mut self, data: impl fmt::Display) {
        if !std::mem::replace(&mut self.has_hatching, true) {
            self.add(format_args!(
                r#"<pattern id="hatch" width="8" height="8" patternUnits="userSpaceOnUse"><path d="M-2 2l4-4M0 8l8-8M6 10l4-4" stroke="{INK}" stroke-opacity=".4" stroke-width="1.2"/><path d="M-2 6l8-8M2 10l8-8" stroke="{PAPER}" stroke-opacity=".4" stroke-width="1.2"/></pattern>"#
            ));
        }
        self.add(format_args!(r#"<path d="{data}" fill="url(#hatch)"/>"#));
    }

    /// Lays paper over the inside of a path, which lets less through the nearer `opacity` is to 1.
    pub(super) fn veil(&mut self, data: impl fmt::Display, opacity: f64) {
        self.add(format_args!(r#"<path d="{data}" fill="{PAPER}" fill-opacity="{opacity}"/>"#));
    }

    /// Lets `draw` work in units of `scale` pixels from `origin`.
    pub(super) fn scaled(&mut self, (x, y): Point, scale: f64, draw: impl FnOnce(&mut Self)) {
        self.add(format_args!(r#"<g transform="translate({} {}) scale({scale:.6})">"#, Length(x), Length(y)));
        draw(self);
        self.add(format_args!("</g>"));
    }

    /// What lies under all that `draw` adds shows through it.
    pub(super) fn see_through(&mut self, opacity: f64, draw: impl FnOnce(&mut Self)) {
        self.add(format_args!(r#"<g opacity="{opacity}">"#));
        draw(self);
        self.add(format_args!("</g>"));
    }

    /// One line of text, centred on `y`.
    pub(crate) fn text(&mut self, (x, y): Point, anchor: Anchor, size: f64, color: Rgb, text: &str) {
        let anchor = match anchor {
            Anchor::Start => "start",
            Anchor::Middle => "middle",
            Anchor::End => "end",
        };
        // Viewers disagree on `dominant-baseline`, so the baseline is moved by hand.
        let [x, y, size] = [x, y + 0.35 * size, size].map(Length);
        let text = escaped(text);
        self.add(format_args!(
            r#"<text x="{x}" y="{y}" font-size="{size}" text-anchor="{anchor}" fill="{color}">{text}</text>"#
        ));
    }

    /// `title` is what a screen reader says of the picture.
    pub(crate) fn finish(self, (width, height): (f64, f64), title: &str) -> Picture {
        let (width, height, title, elements) = (width.ceil(), height.ceil(), escaped(title), self.elements);
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="DejaVu Sans, Verdana, sans-serif" stroke-linejoin="round" stroke-linecap="round">
<title>{title}</title>
<rect width="{width}" height="{height}" fill="{PAPER}"/>
{elements}</svg>
"#
        );
        Picture::new(svg, (width * height) as u64)
    }
}

/// About how wide a text comes out, erring on the wide side.
pub(crate) fn text_width(text: &str, size: f64) -> f64 {
    unicode_width::UnicodeWidthStr::width(text) as f64 * size * 0.62
}

fn escaped(text: &str) -> String {
    quick_xml::escape::escape(printable(text)).into_owned()
}
