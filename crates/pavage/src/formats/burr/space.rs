//! Where the cells of a picture lie among BurrTools' voxels. This undoes a `Frame`, up to a slide.

use crate::geometry::Lattice;
use crate::{Cell, Error, Grid, Result};

/// Along x, y and z.
pub(super) type Voxel = [i32; 3];

/// The grid of BurrTools that a puzzle is written on.
#[derive(Clone, Copy)]
pub(super) struct Space {
    /// The `type` of `<gridType>`.
    pub number: u32,
    /// A step by these is a slide.
    period: Voxel,
}

impl Space {
    /// Squares are one layer of cubes, triangles one of prisms, and hexagons a slanting plane of balls.
    pub(super) fn of(grid: Grid) -> Result<Self> {
        let (number, period) = match grid {
            Grid::Cube | Grid::Square => (0, [1; 3]),
            Grid::Prism | Grid::Triangle => (1, [2, 2, 1]),
            Grid::Sphere | Grid::Hex => (2, [2; 3]),
            Grid::Rhombic => (3, [5; 3]),
            Grid::TetraOcta => (4, [6; 3]),
            Grid::Kite => return Err(Error::input(message!("BurrTools has nothing like the {grid} grid", grid))),
        };
        Ok(Self { number, period })
    }

    /// The voxels of these cells, slid as near to 0 as they can be. There is at least one.
    pub(super) fn voxels(self, lattice: Lattice, cells: &[Cell]) -> Vec<Voxel> {
        let voxel = |&cell: &Cell| {
            let Cell { layer, row, column } = cell + lattice.origin();
            match lattice.grid {
                Grid::Prism | Grid::Triangle => [column, -row, layer],
                Grid::Sphere => [column + row + layer, column - row, layer],
                Grid::Hex => [(column + row) / 2, (row - column) / 2, -row],
                _ => [column, -1 - row, layer],
            }
        };
        let voxels = Vec::from_iter(cells.iter().map(voxel));
        let least = |axis: usize| voxels.iter().map(|voxel| voxel[axis]).min().expect("there is a cell");
        let corner = [0, 1, 2].map(|axis| least(axis) - least(axis).rem_euclid(self.period[axis]));
        voxels.iter().map(|voxel| [0, 1, 2].map(|axis| voxel[axis] - corner[axis])).collect()
    }
}
