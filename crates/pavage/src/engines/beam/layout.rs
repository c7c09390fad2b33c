//! The board as one row of places, with so much margin that a step is the same number of places from every cell.
//!
//! Each place holds a *pattern*: a bit for each of the nearest cells that is taken, then [`TAKEN`], then the cell's
//! kind. What is off the board is taken.

use std::collections::BTreeSet;

use super::MOST_PLACES;
use crate::engines::Declined;
use crate::geometry::{Cell, Grid, Lattice, Shape};
use crate::puzzle::PlainPuzzle;

/// The most cells in a pattern.
pub(super) const NEAR: u32 = 12;
pub(super) const TAKEN: u32 = 1 << NEAR;
/// Distances are in this many parts of a cell's width.
pub(super) const CELL_WIDTH: u32 = 100;

/// The pattern of a cell of this kind with nothing taken.
pub(super) fn open_pattern(kind: u8) -> u32 {
    u32::from(kind) << (NEAR + 1)
}

pub(super) fn kind_of(pattern: u32) -> usize {
    (pattern >> (NEAR + 1)) as usize
}

/// The place that is so many places further on.
#[inline(always)]
pub(super) fn beyond(place: u32, step: i32) -> usize {
    place.wrapping_add_signed(step) as usize
}

/// The colour of a cell, 1 or -1, in a colouring that a piece may cover unevenly; 0 on a grid that has none.
pub(super) fn sign(lattice: Lattice, cell: Cell) -> i32 {
    match lattice.grid {
        grid if grid.kinds() > 1 => 1 - 2 * i32::from(lattice.kind(cell) & 1),
        grid if grid.steps_along_axes() => 1 - 2 * ((cell.layer + cell.row + cell.column) & 1),
        _ => 0,
    }
}

/// The cells around one of some kind.
pub(super) struct Surroundings {
    pub(super) sides: Vec<i32>,
    /// Those that share even a corner with it, and how far away each is.
    pub(super) touching: Vec<(i32, u32)>,
    /// Those that have it in their pattern, and as which bit.
    pub(super) watchers: Vec<(Cell, u32)>,
}

pub(super) struct Layout {
    /// The places in a layer and in a row.
    strides: [i32; 2],
    /// The place of each cell of the board, ascending.
    pub(super) cells: Vec<u32>,
    /// With no piece laid.
    pub(super) patterns: Vec<u32>,
    pub(super) signs: Vec<i8>,
    pub(super) kinds: Vec<Surroundings>,
}

impl Layout {
    pub(super) fn new(puzzle: &PlainPuzzle<'_>) -> Result<Self, Declined> {
        let (board, grid, origin) = (puzzle.board(), puzzle.grid(), Cell::default());
        let lattices = Vec::from_iter((0..grid.kinds()).map(|kind| Lattice::through(grid, origin, kind)));
        let near = Vec::from_iter(lattices.iter().map(|&lattice| nearest_cells(lattice)));
        let spans = shapes(puzzle).map(|(_, shape)| span(shape));
        let touching = lattices.iter().flat_map(|lattice| lattice.touching(origin));
        let widened =
            |margin: [i32; 3], step: Cell| [0, 1, 2].map(|axis| margin[axis].max(step.coordinates()[axis].abs()));
        let margin = Cell::from(spans.chain(touching).chain(near.iter().flatten().copied()).fold([0; 3], widened));
        let sides = board.extent() + margin;
        if sides.coordinates().iter().map(|&side| side as u64).product::<u64>() > MOST_PLACES as u64 {
            return Err(Declined(message!("the box around the board is too large")));
        }
        let strides = [sides.row * sides.column, sides.column];
        let mut layout =
            Self { strides, cells: Vec::new(), patterns: Vec::new(), signs: Vec::new(), kinds: Vec::new() };
        layout.kinds = (0..grid.kinds()).map(|kind| layout.surroundings(grid, kind, &near)).collect();
        let places = layout.step(board.extent() - Cell::solid(1, 1, 1) + margin + margin) as usize + 1;
        (layout.patterns, layout.signs) = (vec![TAKEN; places], vec![0; places]);
        for &cell in board.cells() {
            let (place, kind) = (layout.step(cell + margin) as usize, board.lattice().kind(cell));
            let off_board = (0..).zip(&near[usize::from(kind)]).filter(|&(_, &step)| !board.holds(cell + step));
            layout.patterns[place] = off_board.fold(open_pattern(kind), |pattern, (bit, _)| pattern | 1_u32 << bit);
            layout.signs[place] = sign(board.lattice(), cell) as i8;
            layout.cells.push(place as u32);
        }
        Ok(layout)
    }

    fn surroundings(&self, grid: Grid, kind: u8, near: &[Vec<Cell>]) -> Surroundings {
        let (origin, mut watchers) = (Cell::default(), Vec::new());
        for (other, steps) in (0..).zip(near) {
            let lattice = Lattice::through(grid, origin, other);
            let to_this_kind = (0..).zip(steps).filter(|&(_, &step)| lattice.kind(step) == kind);
            watchers.extend(to_this_kind.map(|(bit, &step)| (origin - step, 1_u32 << bit)));
        }
        let lattice = Lattice::through(grid, origin, kind);
        Surroundings {
            sides: lattice.neighbours(origin).map(|cell| self.step(cell)).collect(),
            touching: lattice.touching(origin).map(|cell| (self.step(cell), distance(lattice, cell))).collect(),
            watchers,
        }
    }

    /// How many places an offset is.
    pub(super) fn step(&self, offset: Cell) -> i32 {
        offset.layer * self.strides[0] + offset.row * self.strides[1] + offset.column
    }

    /// The board's index of the cell in this place.
    pub(super) fn index(&self, place: u32) -> usize {
        self.cells.binary_search(&place).expect("pieces lie on the board")
    }
}

/// From the first place.
fn distance(lattice: Lattice, cell: Cell) -> u32 {
    let (from, to) = (lattice.centre(Cell::default()), lattice.centre(cell));
    let squares = (0..3).map(|axis| (to[axis] - from[axis]) * (to[axis] - from[axis]));
    (squares.sum::<f64>().sqrt() * f64::from(CELL_WIDTH)).round() as u32
}

/// The cells in the pattern of the first place. Of those that are equally far, it has all or none.
fn nearest_cells(lattice: Lattice) -> Vec<Cell> {
    let mut around = BTreeSet::from([Cell::default()]);
    for _ in 0..3 {
        around = around.iter().flat_map(|&cell| lattice.neighbours(cell).chain([cell])).collect();
    }
    around.remove(&Cell::default());
    let mut around = Vec::from_iter(around.into_iter().map(|cell| (distance(lattice, cell), cell)));
    around.sort_unstable();
    let too_far = around.get(NEAR as usize).map_or(u32::MAX, |&(distance, _)| distance);
    around.into_iter().filter(|&(distance, _)| distance < too_far).map(|(_, cell)| cell).collect()
}

/// From the least offset of a shape to the greatest, along each axis.
fn span(shape: &Shape) -> Cell {
    let (least, greatest) = shape.bounds();
    greatest - least
}

/// The turns that the box around the board has room for, each with its piece.
pub(super) fn shapes<'a>(puzzle: &'a PlainPuzzle<'_>) -> impl Iterator<Item = (usize, &'a Shape)> {
    let extent = puzzle.board().extent().coordinates();
    let usable = puzzle.pieces().iter().enumerate().filter(|(_, piece)| piece.supply.most != Some(0));
    let turned = usable.flat_map(|(index, piece)| piece.orientations.iter().map(move |shape| (index, shape)));
    turned.filter(move |(_, shape)| span(shape).coordinates().iter().zip(&extent).all(|(span, side)| span < side))
}
