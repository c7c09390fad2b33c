//! The cells of a grid as convex solids, in lengths where the longest edge of a cell is 1.

use super::vector::Vector;
use crate::Cell;
use crate::geometry::{Lattice, Position};

#[derive(Clone, Copy)]
pub(super) struct Corner {
    /// The same for all cells that meet there.
    pub(super) name: [i64; 3],
    pub(super) at: Vector,
}

pub(super) struct Face {
    pub(super) cell: Cell,
    pub(super) beyond: Cell,
    /// Anticlockwise from outside the cell.
    pub(super) corners: Vec<Corner>,
    pub(super) normal: Vector,
}

#[derive(Clone, Copy)]
pub(super) struct Cells {
    pub(super) lattice: Lattice,
    /// On a flat grid: how high the pieces are, which make layer 0, and the floor of a tray, which is layer -1.
    heights: [f64; 2],
    scale: f64,
}

impl Cells {
    /// Balls are 1 across.
    pub(super) fn new(lattice: Lattice, heights: [f64; 2]) -> Self {
        let unscaled = Self { lattice, heights, scale: 1.0 };
        let mut longest = 0.0;
        for cell in unscaled.one_of_each_kind() {
            let corners = Vec::from_iter(lattice.corners(cell).map(Vector));
            let edges = lattice.body(cell).faces.iter().flat_map(|face| around(&face.corners));
            longest = edges.map(|(from, to)| (corners[to] - corners[from]).length()).fold(longest, f64::max);
        }
        Self { scale: if lattice.grid.has_balls() { 1.0 } else { 1.0 / longest }, ..unscaled }
    }

    fn one_of_each_kind(self) -> impl Iterator<Item = Cell> {
        self.lattice.grid.period().places_within().filter(move |&place| self.lattice.holds(place))
    }

    fn placed(self, [right, down, up]: Position) -> Vector {
        Vector([right, -down, up]) * self.scale
    }

    /// Those of a flat cell come twice: at its bottom, and then at its top.
    fn corners(self, cell: Cell) -> Vec<Corner> {
        let is_solid = self.lattice.grid.is_solid();
        let own = if is_solid { cell } else { Cell { layer: 0, ..cell } };
        let named = self.lattice.points(own).zip(self.lattice.corners(own));
        let corners = Vec::from_iter(named.map(|(name, position)| Corner { name, at: self.placed(position) }));
        if is_solid {
            return corners;
        }
        let raised = |level: i32| {
            let height = f64::from(level) * self.heights[usize::from(level < 0)];
            corners.iter().map(move |&Corner { name: [_, a, b], at }| Corner {
                name: [level.into(), a, b],
                at: at + Vector([0.0, 0.0, height]),
            })
        };
        raised(cell.layer).chain(raised(cell.layer + 1)).collect()
    }

    pub(super) fn centre(self, cell: Cell) -> Vector {
        let corners = self.corners(cell);
        corners.iter().map(|corner| corner.at).sum::<Vector>() * (1.0 / corners.len() as f64)
    }

    pub(super) fn faces(self, cell: Cell) -> Vec<Face> {
        let (corners, centre) = (self.corners(cell), self.centre(cell));
        let face = |numbers: &[usize], step: Cell| {
            let mut corners = Vec::from_iter(numbers.iter().map(|&nth| corners[nth]));
            let mut normal = Vector::across([0, 1, 2].map(|nth| corners[nth].at)).unit();
            if normal.dot(corners[0].at - centre) < 0.0 {
                corners.reverse();
                normal = normal * -1.0;
            }
            Face { cell, beyond: cell + step, corners, normal }
        };
        let own = self.lattice.body(cell).faces.iter();
        if self.lattice.grid.is_solid() {
            return own.map(|own| face(&own.corners, own.step)).collect();
        }
        let top = corners.len() / 2;
        let walls = own.map(|side| {
            let (from, to) = (side.corners[0], side.corners[1]);
            face(&[from, to, to + top, from + top], side.step)
        });
        let ends = [(0..top, -1), (top..2 * top, 1)];
        walls.chain(ends.map(|(ring, layer)| face(&Vec::from_iter(ring), Cell::solid(layer, 0, 0)))).collect()
    }

    /// How far in a face and its bevel may reach together: half way to the nearest centre of a cell.
    pub(super) fn deepest_cut(self) -> f64 {
        let faces = self.one_of_each_kind().flat_map(|cell| self.faces(cell));
        faces.map(|face| face.normal.dot(face.corners[0].at - self.centre(face.cell)) / 2.0).fold(f64::MAX, f64::min)
    }
}

/// Each item of a loop with the next.
pub(super) fn around<T: Copy>(ring: &[T]) -> impl Iterator<Item = (T, T)> {
    ring.iter().copied().zip(ring.iter().copied().cycle().skip(1))
}
