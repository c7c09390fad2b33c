//! The surface of a piece of balls, with a neck between each two that touch.
//!
//! A ball is its cell's twelve faces, blown up. On each face, rings lead from the border to the middle, or to the neck.

use rustc_hash::FxHashMap;

use super::cells::{Cells, Face, around};
use super::mesh::Mesh;
use super::vector::Vector;
use crate::Cell;

/// Into how many parts each edge of a face is cut.
const PARTS: i64 = 4;
/// In degrees from the middle of a face, whose border is at least 30 away. A neck starts at the first.
const RINGS: [f64; 2] = [24.0, 12.0];

/// `piece` is sorted.
pub(super) fn mesh(cells: Cells, piece: &[Cell], radius: f64) -> Mesh {
    let (mut mesh, mut known) = (Mesh::default(), FxHashMap::default());
    for face in piece.iter().flat_map(|&cell| cells.faces(cell)) {
        let (centre, border) = (cells.centre(face.cell), border(&face));
        // A point is named by its ball, the ball that its face looks at unless it is on the border, and its ring.
        let mut ring = |ball: Cell, facing: Cell, nth: usize, place: &dyn Fn(Vector) -> Vector| {
            let point = |&(name, at): &([i64; 3], Vector)| {
                *known.entry((ball, facing, nth, name)).or_insert_with(|| mesh.add(place(at - centre)))
            };
            Vec::from_iter(border.iter().map(point))
        };
        let on_ring = |nth: usize, outwards: Vector| {
            let (sine, cosine) = RINGS[nth].to_radians().sin_cos();
            let aside = (outwards - face.normal * outwards.dot(face.normal)).unit();
            centre + (face.normal * cosine + aside * sine) * radius
        };
        let outer = ring(face.cell, face.cell, 0, &|outwards| centre + outwards.unit() * radius);
        let middle = ring(face.cell, face.beyond, 0, &|outwards| on_ring(0, outwards));
        if piece.binary_search(&face.beyond).is_ok() {
            let length = 1.0 - 2.0 * radius * RINGS[0].to_radians().cos();
            let far = ring(face.beyond, face.cell, 0, &|outwards| on_ring(0, outwards) + face.normal * length);
            // The other ball adds the other half of each strip.
            let halves = around(&middle).zip(around(&far)).map(|((from, to), (_, across))| [from, to, across]);
            mesh.triangles.extend(halves);
        } else {
            let inner = ring(face.cell, face.beyond, 1, &|outwards| on_ring(1, outwards));
            let pole = mesh.add(centre + face.normal * radius);
            mesh.triangles.extend(band(&middle, &inner).chain(around(&inner).map(|(from, to)| [from, to, pole])));
        }
        mesh.triangles.extend(band(&outer, &middle));
    }
    mesh
}

/// Points around a face, each with a name that every face there gives it.
fn border(face: &Face) -> Vec<([i64; 3], Vector)> {
    let parts = around(&face.corners).flat_map(|(from, to)| {
        (0..PARTS).map(move |part| {
            let name = [0, 1, 2].map(|axis| (PARTS - part) * from.name[axis] + part * to.name[axis]);
            (name, from.at + (to.at - from.at) * (part as f64 / PARTS as f64))
        })
    });
    parts.collect()
}

fn band(outer: &[usize], inner: &[usize]) -> impl Iterator<Item = [usize; 3]> {
    around(outer).zip(around(inner)).flat_map(|((a, b), (c, d))| [[a, b, d], [a, d, c]])
}
