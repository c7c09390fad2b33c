//! The mesh of a piece whose cells are polyhedra, with its faces moved in and its convex edges cut.
//!
//! Around a corner, faces in one plane make a *facet*, and a *crease* parts two facets. Each crease becomes a line in
//! the moved plane of either facet, and ends where it meets the next. A bevel fills the strip between the two lines of
//! a crease, and a cap fills the loop of ends that is left around the corner.
//!
//! That is exact at the corners of flat pieces and at most others. Where it would tangle, as where two hollows touch
//! in a point, the edges end short of the corner, and the surface tapers from there to a tip.

use std::f64::consts::PI;

use super::cells::{Cells, around};
use super::flaws::{Triangle, gap, is_crowded, is_tangled};
use super::mesh::Mesh;
use super::surface::{Edge, Surface, TINY};
use super::vector::Vector;
use crate::{Cell, Result, Run};

/// Points this far apart stay apart in the 32 bits that STL has for a coordinate, within the limit on a print's sides.
pub(super) const LEAST_LENGTH: f64 = 2.5e-4;

#[derive(Clone, Copy)]
pub(super) struct Cut {
    /// How far each face moves in. It is at least [`LEAST_LENGTH`].
    pub(super) inset: f64,
    /// How much of either face a bevel takes. It is 0, or well above [`LEAST_LENGTH`].
    pub(super) bevel: f64,
}

#[derive(Clone, Copy)]
struct Tip {
    /// How far inside the corner it lies.
    depth: f64,
    /// How much further from the corner the edges end than any would without it.
    length: f64,
}

/// `piece` is sorted.
pub(super) fn mesh(cells: Cells, piece: &[Cell], cut: Cut, run: &Run) -> Result<Mesh> {
    let surface = &Surface::new(cells, piece);
    // What is tried at a corner, in turn. A tip at the corner itself cannot tangle, so it comes last.
    let (deep, long) = (cut.inset + cut.bevel / 2.0, 3.0 * (cut.inset + cut.bevel) + 40.0 * LEAST_LENGTH);
    let tip = |depth: f64, length: f64| Some(Tip { depth, length });
    let tips = [None, tip(deep, deep), tip(deep, long), tip(LEAST_LENGTH, long), tip(-LEAST_LENGTH, long)];
    let mut tries = vec![0; surface.corners.len()];
    loop {
        let mut draft = Draft { surface, cut, mesh: Mesh::default(), ends: vec![[0; 2]; surface.edges.len()] };
        let (mut corner_of, mut are_crowded) = (Vec::new(), Vec::new());
        for (corner, fans) in surface.corners.iter().enumerate() {
            fans.iter().for_each(|fan| draft.add_corner(fan, tips[tries[corner]]));
            are_crowded.push(is_crowded(&draft.mesh.points[corner_of.len()..], LEAST_LENGTH / 2.0));
            corner_of.resize(draft.mesh.points.len(), corner);
        }
        let (mesh, mut is_sound) = (draft.finished(), true);
        for (corner, triangles) in by_corner(&mesh, &corner_of).iter().enumerate() {
            run.check()?;
            let edges = surface.corners[corner].iter().flatten().map(|&edge| &surface.edges[edge]);
            let mut outside = edges.clone().map(|edge| cells.faces(surface.faces[edge.face].beyond));
            if tries[corner] + 1 < tips.len()
                && edges.filter(|edge| edge.is_crease()).count() > 3
                && (are_crowded[corner]
                    || is_tangled(triangles, LEAST_LENGTH / 8.0)
                    || outside.any(|cell| gap(triangles, &cell) < 0.0))
            {
                (tries[corner], is_sound) = (tries[corner] + 1, false);
            }
        }
        if is_sound {
            return Ok(mesh);
        }
    }
}

fn by_corner(mesh: &Mesh, corner_of: &[usize]) -> Vec<Vec<Triangle>> {
    let mut triangles = vec![Vec::new(); corner_of.last().map_or(0, |last| last + 1)];
    for triangle in &mesh.triangles {
        for corner in without_repeats(triangle.map(|point| corner_of[point]).into()) {
            triangles[corner].push(triangle.map(|point| mesh.points[point]));
        }
    }
    triangles
}

struct Draft<'a> {
    surface: &'a Surface,
    cut: Cut,
    mesh: Mesh,
    /// The points of the mesh at which each edge starts and ends.
    ends: Vec<[usize; 2]>,
}

impl Draft<'_> {
    fn is_bevelled(&self, edge: &Edge) -> bool {
        self.cut.bevel > 0.0 && edge.angle < PI - TINY
    }

    /// How far into either face the line of a crease lies.
    fn offset(&self, crease: &Edge) -> f64 {
        self.cut.inset / (crease.angle / 2.0).tan() + if self.is_bevelled(crease) { self.cut.bevel } else { 0.0 }
    }

    /// How far from the corner the lines of a facet's two creases meet, along each. Parallel lines do not.
    fn meeting(&self, before: &Edge, after: &Edge) -> [Option<f64>; 2] {
        let sine = self.surface.normal(after).dot(after.direction().cross(before.direction()));
        let (cosine, offsets) =
            (before.direction().dot(after.direction()), [before, after].map(|own| self.offset(own)));
        [0, 1].map(|own| (sine.abs() > TINY).then(|| (offsets[1 - own] + offsets[own] * cosine) / sine))
    }

    /// How far from the corner each crease ends, on its own facet and on the next.
    fn setbacks(&self, creases: &[&Edge]) -> Vec<[f64; 2]> {
        let count = creases.len();
        let meetings = Vec::from_iter(around(creases).map(|(before, after)| self.meeting(before, after)));
        let met = |nth: usize| [meetings[(nth + count - 1) % count][1], meetings[nth][0]];
        let setbacks = |nth: usize| {
            // Along a straight border, one crease ends where the other starts.
            let left_by = |other: usize| {
                let is_opposite = creases[other].direction().dot(creases[nth].direction()) < 0.0;
                met(other).into_iter().flatten().reduce(f64::max).filter(|_| is_opposite).map(|its| -its)
            };
            let others = [(nth + count - 1) % count, (nth + 1) % count];
            let sides = [0, 1].map(|side| met(nth)[side].or_else(|| left_by(others[side])));
            let common = sides.into_iter().flatten().reduce(f64::max).unwrap_or(0.0);
            sides.map(|own| own.filter(|_| self.is_bevelled(creases[nth])).unwrap_or(common))
        };
        (0..count).map(setbacks).collect()
    }

    /// The two ends of each facet's border, in turn.
    fn facet_ends(&self, creases: &[&Edge], tip: Option<Tip>) -> Vec<Vector> {
        let (setbacks, mut ends) = (self.setbacks(creases), Vec::new());
        let furthest = setbacks.as_flattened().iter().copied().fold(0.0, f64::max);
        for (crease, [own, next]) in creases.iter().zip(setbacks) {
            let taper = tip.map(|tip| (furthest + tip.length).min(0.4 * (crease.to.at - crease.from.at).length()));
            for (edge, setback, sign) in [(*crease, own, 1.0), (&self.surface.edges[crease.twin], next, -1.0)] {
                let (normal, setback) = (self.surface.normal(edge), taper.unwrap_or(setback));
                let inwards = normal.cross(crease.direction()) * (sign * self.offset(crease));
                ends.push(crease.from.at - normal * self.cut.inset + inwards + crease.direction() * setback);
            }
        }
        ends.rotate_right(1);
        ends
    }

    /// With a tip, each face is a facet of its own.
    fn add_corner(&mut self, fan: &[usize], tip: Option<Tip>) {
        let (surface, edges) = (self.surface, &self.surface.edges);
        let (first, ends_facet) = (&edges[fan[0]], |edge: &usize| tip.is_some() || edges[*edge].is_crease());
        let creases = Vec::from_iter(fan.iter().copied().filter(ends_facet).map(|edge| &edges[edge]));
        let points = self.add_ring(&match creases.is_empty() {
            true => vec![first.from.at - surface.normal(first) * self.cut.inset; 2],
            false => self.facet_ends(&creases, tip),
        });
        let mut previous = fan[fan.len() - 1];
        for (facet, ends) in fan.split_inclusive(ends_facet).zip(points.chunks(2)) {
            let mut point = ends[0];
            for (nth, &edge) in facet.iter().enumerate() {
                self.ends[edges[previous].twin][1] = point;
                point = ends[usize::from(2 * (nth + 1) > facet.len())];
                (self.ends[edge][0], previous) = (point, edge);
            }
        }
        let ring = without_repeats(points.into_iter().rev().collect());
        let Some(Tip { depth, .. }) = tip else { return self.mesh.fill(&ring) };
        // The first normal counts a little more, so that they cannot cancel out.
        let normals = fan.iter().map(|&edge| surface.normal(&edges[edge])).chain([surface.normal(first) * 0.01]);
        let tip = self.mesh.add(first.from.at - normals.sum::<Vector>().unit() * depth);
        self.mesh.triangles.extend(around(&ring).map(|(from, to)| [from, to, tip]));
    }

    /// Adds the points of a loop, of which neighbours that all but coincide become one.
    fn add_ring(&mut self, ring: &[Vector]) -> Vec<usize> {
        let count = ring.len();
        let is_new = |nth: usize| (ring[nth] - ring[(nth + count - 1) % count]).length() > LEAST_LENGTH / 2.0;
        let (start, mut points) = ((0..count).find(|&nth| is_new(nth)).unwrap_or(0), vec![0; count]);
        for nth in (start..count).chain(0..start) {
            self.mesh.points.extend((nth == start || is_new(nth)).then_some(ring[nth]));
            points[nth] = self.mesh.points.len() - 1;
        }
        points
    }

    fn finished(mut self) -> Mesh {
        let mut first = 0;
        for face in &self.surface.faces {
            self.mesh.fill(&without_repeats(self.ends[first..first + face.corners.len()].concat()));
            first += face.corners.len();
        }
        for (edge, &[start, end]) in self.surface.edges.iter().zip(&self.ends) {
            // Its twin adds the other half of the strip.
            if self.is_bevelled(edge) {
                self.mesh.triangles.push([end, start, self.ends[edge.twin][1]]);
            }
        }
        self.mesh
    }
}

fn without_repeats(mut ring: Vec<usize>) -> Vec<usize> {
    ring.dedup();
    if ring.len() > 1 && ring.first() == ring.last() {
        ring.pop();
    }
    ring
}
