//! How the open faces of a piece are joined. They are joined along their edges through the piece's own cells, so two
//! cells that meet only at an edge or a corner share nothing.

use std::f64::consts::{PI, TAU};

use rustc_hash::FxHashMap;

use super::cells::{Cells, Corner, Face, around};
use super::vector::Vector;
use crate::Cell;

/// An angle that is only a rounding error.
pub(super) const TINY: f64 = 1e-6;

/// One side of an open face, running anticlockwise around it.
pub(super) struct Edge {
    pub(super) face: usize,
    pub(super) from: Corner,
    pub(super) to: Corner,
    /// Around the same face.
    next: usize,
    /// The same edge, in the face across it.
    pub(super) twin: usize,
    /// Between the two faces, through the piece.
    pub(super) angle: f64,
}

impl Edge {
    pub(super) fn direction(&self) -> Vector {
        (self.to.at - self.from.at).unit()
    }

    pub(super) fn is_crease(&self) -> bool {
        (self.angle - PI).abs() > TINY
    }
}

/// The edges that leave a corner on one sheet of the surface, clockwise. The last is a crease, if any is.
pub(super) type Fan = Vec<usize>;

pub(super) struct Surface {
    pub(super) faces: Vec<Face>,
    /// Those of each face in turn.
    pub(super) edges: Vec<Edge>,
    pub(super) corners: Vec<Vec<Fan>>,
}

impl Surface {
    /// `piece` is sorted.
    pub(super) fn new(cells: Cells, piece: &[Cell]) -> Self {
        let is_open = |face: &Face| piece.binary_search(&face.beyond).is_err();
        let faces = Vec::from_iter(piece.iter().flat_map(|&cell| cells.faces(cell)).filter(is_open));
        let edges = edges(&faces);
        Self { corners: corners(&edges), faces, edges }
    }

    pub(super) fn normal(&self, edge: &Edge) -> Vector {
        self.faces[edge.face].normal
    }
}

fn edges(faces: &[Face]) -> Vec<Edge> {
    let (mut edges, mut between) = (Vec::new(), FxHashMap::<_, Vec<usize>>::default());
    for (face, Face { corners, .. }) in faces.iter().enumerate() {
        let first = edges.len();
        for (nth, (from, to)) in around(corners).enumerate() {
            between.entry((from.name, to.name)).or_default().push(edges.len());
            edges.push(Edge { face, from, to, next: first + (nth + 1) % corners.len(), twin: 0, angle: 0.0 });
        }
    }
    for own in 0..edges.len() {
        let inwards = |edge: &Edge| faces[edge.face].normal.cross(edge.direction());
        let edge = &edges[own];
        let with_angle = |&other: &usize| {
            let way = inwards(&edges[other]);
            (other, f64::atan2(-faces[edge.face].normal.dot(way), inwards(edge).dot(way)).rem_euclid(TAU))
        };
        let opposite = between[&(edge.to.name, edge.from.name)].iter().map(with_angle);
        (edges[own].twin, edges[own].angle) = opposite.min_by(|a, b| a.1.total_cmp(&b.1)).expect("cells are closed");
    }
    edges
}

fn corners(edges: &[Edge]) -> Vec<Vec<Fan>> {
    let (mut corners, mut is_taken) = (FxHashMap::default(), vec![false; edges.len()]);
    let mut fans = Vec::<Vec<Fan>>::new();
    for first in 0..edges.len() {
        let (mut fan, mut edge) = (Vec::new(), first);
        while !std::mem::replace(&mut is_taken[edge], true) {
            fan.push(edge);
            edge = edges[edges[edge].twin].next;
        }
        if !fan.is_empty() {
            let crease = fan.iter().position(|&edge| edges[edge].is_crease());
            fan.rotate_left(crease.map_or(0, |nth| nth + 1));
            let corner = *corners.entry(edges[first].from.name).or_insert(fans.len());
            fans.resize_with(fans.len().max(corner + 1), Vec::new);
            fans[corner].push(fan);
        }
    }
    fans
}
