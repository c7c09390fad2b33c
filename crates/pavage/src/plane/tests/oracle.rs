//! Coronas and periodic tilings by trying everything, on plain sets of cells. It shares nothing with the searches.

use std::collections::BTreeSet;

use crate::geometry::{Lattice, Shape};
use crate::{Cell, Grid, Turn};

type Cells = BTreeSet<Cell>;

pub(super) struct Oracle {
    lattice: Lattice,
    orientations: Vec<Shape>,
}

impl Oracle {
    pub(super) fn new(shape: &Shape, grid: Grid) -> Self {
        Self { lattice: Lattice::usual(grid), orientations: shape.orientations(grid, Turn::Flip) }
    }

    fn copies_on(&self, cell: Cell) -> impl Iterator<Item = Vec<Cell>> {
        self.orientations.iter().flat_map(move |shape| {
            let firsts = shape.offsets().iter().map(move |&offset| cell - offset);
            let firsts =
                firsts.filter(|&first| self.lattice.holds(first) && self.lattice.kind(first) == shape.first_kind());
            firsts.map(|first| shape.offsets().iter().map(|&offset| first + offset).collect())
        })
    }

    fn halo(&self, cells: &Cells) -> Cells {
        cells.iter().flat_map(|&cell| self.lattice.touching(cell)).filter(|cell| !cells.contains(cell)).collect()
    }

    /// A flood from the top of the halo that stays within two cells of the patch must reach all of the halo.
    fn has_hole(&self, cells: &Cells) -> bool {
        let halo = self.halo(cells);
        let mut dry = &halo | &self.halo(&(cells | &halo));
        let mut pending = Vec::from_iter(halo.first().copied());
        while let Some(cell) = pending.pop() {
            if dry.remove(&cell) {
                pending.extend(self.lattice.neighbours(cell));
            }
        }
        !dry.is_disjoint(&halo)
    }

    fn shape(&self) -> Cells {
        self.copies_on(Cell::default()).next().expect("a cell can be covered").into_iter().collect()
    }

    pub(super) fn is_holed(&self) -> bool {
        self.has_hole(&self.shape())
    }

    /// Whether so many coronas can surround the shape, with no hole but perhaps after the last.
    pub(super) fn has_coronas(&self, count: usize, last_may_have_holes: bool) -> bool {
        self.surrounds(&self.shape(), count, last_may_have_holes)
    }

    fn surrounds(&self, patch: &Cells, count: usize, last_may_have_holes: bool) -> bool {
        if count == 0 || self.has_hole(patch) {
            return count == 0 && (last_may_have_holes || !self.has_hole(patch));
        }
        let fits = |copy: &Vec<Cell>| copy.iter().all(|cell| !patch.contains(cell));
        let choices = self.halo(patch).into_iter().map(|cell| (cell, self.copies_on(cell).filter(fits).collect()));
        cover(patch, choices.collect(), &|grown| self.surrounds(grown, count - 1, last_may_have_holes))
    }

    /// Whether some tiling repeats with exactly so many tiles in a period.
    pub(super) fn tiles_a_torus(&self, tiles: usize) -> bool {
        let (area, period) = (tiles * self.orientations[0].size(), self.lattice.grid.period());
        let steps = |rows: i32, columns: i32| {
            Cell::solid(1, rows, columns).places_within().filter(|&step| self.lattice.is_slide(step))
        };
        let most = 2 * area as i32 + 1;
        let periods = (1..=most / period.column).map(|times| times * period.column).flat_map(|width| {
            steps(most / width + 1, width).filter(|slant| slant.row > 0).map(move |slant| (width, slant))
        });
        periods.into_iter().any(|(width, slant)| {
            let reduced = |Cell { row, column, .. }: Cell| {
                let times = row.div_euclid(slant.row);
                Cell::flat(row - times * slant.row, (column - times * slant.column).rem_euclid(width))
            };
            let cells = Vec::from_iter(
                Cell::solid(1, slant.row, width).places_within().filter(|&cell| self.lattice.holds(cell)),
            );
            let wrapped = |cell: Cell| {
                let copies =
                    self.copies_on(cell).map(|copy| Vec::from_iter(Cells::from_iter(copy.into_iter().map(reduced))));
                (cell, copies.filter(|copy| copy.len() * tiles == area).collect())
            };
            cells.len() == area && cover(&Cells::new(), cells.into_iter().map(wrapped).collect(), &|_| true)
        })
    }
}

/// Whether some choice of disjoint copies covers each of the cells, and then passes the test.
fn cover(covered: &Cells, choices: Vec<(Cell, Vec<Vec<Cell>>)>, test: &dyn Fn(&Cells) -> bool) -> bool {
    let Some((_, copies)) = choices.iter().min_by_key(|(_, copies)| copies.len()) else { return test(covered) };
    copies.iter().any(|copy| {
        let fitting = |others: &[Vec<Cell>]| {
            others.iter().filter(|other| !other.iter().any(|cell| copy.contains(cell))).cloned().collect()
        };
        let rest =
            choices.iter().filter(|(cell, _)| !copy.contains(cell)).map(|(cell, others)| (*cell, fitting(others)));
        cover(&covered.iter().chain(copy).copied().collect(), rest.collect(), test)
    })
}
