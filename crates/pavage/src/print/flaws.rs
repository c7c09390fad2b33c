//! What can go wrong with the triangles around one corner of a piece.

use super::cells::{Face, around};
use super::vector::Vector;

/// A length that is only a rounding error.
const TINY: f64 = 1e-9;

pub(super) type Triangle = [Vector; 3];

/// Whether two points are nearer than `least`.
pub(super) fn is_crowded(points: &[Vector], least: f64) -> bool {
    points.iter().enumerate().any(|(nth, &own)| points[..nth].iter().any(|&other| (own - other).length() < least))
}

/// Whether a triangle is thinner than `least`, lies on another, or passes through one.
pub(super) fn is_tangled(triangles: &[Triangle], least: f64) -> bool {
    let normals = Vec::from_iter(triangles.iter().map(|&own| Vector::across(own)));
    let is_thin =
        |(own, normal): (&Triangle, &Vector)| around(own).any(|(a, b)| normal.length() < least * (b - a).length());
    if triangles.iter().zip(&normals).any(is_thin) {
        return true;
    }
    triangles.iter().zip(&normals).any(|(own, normal)| {
        let normal = normal.unit();
        let within = |point: Vector| around(own).all(|(a, b)| normal.cross(b - a).dot(point - a) > -TINY * least);
        let pierces = |(from, to): (Vector, Vector)| {
            let [above, below] = [from, to].map(|end| normal.dot(end - own[0]));
            let is_joined = || own.contains(&from) || own.contains(&to);
            above > -TINY && below < TINY && above - below > TINY && !is_joined() && {
                within(from + (to - from) * (above / (above - below)))
            }
        };
        let lies_on = |other: &Triangle, its_normal: Vector| {
            normal.dot(its_normal) < -0.999 * its_normal.length()
                && other.iter().filter(|&at| own.contains(at)).count() > 1
        };
        triangles
            .iter()
            .zip(&normals)
            .any(|(other, &its_normal)| around(other).any(pierces) || lies_on(other, its_normal))
    })
}

/// How far the corners and the middles of triangles stay outside some plane of a cell, at least.
pub(super) fn gap(triangles: &[Triangle], cell: &[Face]) -> f64 {
    let outside =
        |at: Vector| cell.iter().map(|face| face.normal.dot(at - face.corners[0].at)).fold(f64::MIN, f64::max);
    let points = triangles.iter().flat_map(|&[a, b, c]| [a, b, c, (a + b + c) * (1.0 / 3.0)]);
    points.map(outside).fold(f64::MAX, f64::min)
}
