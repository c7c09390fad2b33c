//! The checker's own idea of how a piece can lie: its drawing under repeated turns, and a mirror.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::Stop;
use super::answer::excerpt;
use super::seams::Seams;
use super::space::{self, Motion};
use crate::puzzle::ColorRule;
use crate::{Cell, Grid, Piece, Puzzle};

/// One way that a piece can lie.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pose {
    /// The [`space::home`] of its first cell.
    home: Cell,
    /// Each cell from the first, in reading order, with its colour.
    cells: Vec<(Cell, Option<char>)>,
}

impl Pose {
    pub(super) fn new(grid: Grid, mut cells: Vec<(Cell, Option<char>)>) -> Self {
        cells.sort_unstable();
        let first = cells[0].0;
        cells.iter_mut().for_each(|(cell, _)| *cell = *cell - first);
        Self { home: space::home(grid, first), cells }
    }

    fn as_drawn(Piece { shape, .. }: &Piece, grid: Grid) -> Self {
        let first = shape.lattice(grid).origin();
        Self::new(grid, shape.offsets().iter().enumerate().map(|(nth, &at)| (first + at, shape.color(nth))).collect())
    }

    fn moved(&self, grid: Grid, motion: Motion) -> Option<Self> {
        let cells = self.cells.iter().map(|&(at, color)| Some((space::moved(grid, motion, self.home + at)?, color)));
        Some(Self::new(grid, cells.collect::<Option<_>>()?))
    }

    /// Every pose that the puzzle allows a piece.
    pub(super) fn all(piece: &Piece, puzzle: &Puzzle) -> Vec<Self> {
        let (grid, motions) = (puzzle.grid(), space::motions(puzzle.grid(), puzzle.turn));
        let (mut poses, mut pending) = (BTreeSet::new(), vec![Self::as_drawn(piece, grid)]);
        while let Some(pose) = pending.pop() {
            if !poses.contains(&pose) {
                pending.extend(motions.iter().filter_map(|&motion| pose.moved(grid, motion)));
                poses.insert(pose);
            }
        }
        poses.into_iter().collect()
    }

    /// The places that it covers with its first cell on `anchor`, ascending.
    pub(super) fn places(&self, anchor: Cell) -> impl DoubleEndedIterator<Item = Cell> {
        self.cells.iter().map(move |&(offset, _)| anchor + offset)
    }

    /// Whether the piece may lie with its first cell on `anchor`, a place of the unrolled board. If so, `covered` gets
    /// the board's indices.
    pub(super) fn lies_at(&self, puzzle: &Puzzle, anchor: Cell, covered: &mut Vec<usize>) -> bool {
        let (board, seams) = (&puzzle.board, Seams::of(puzzle));
        covered.clear();
        space::home(board.grid(), anchor + board.lattice().origin()) == self.home
            && self.cells.iter().all(|&(offset, color)| {
                let Some(index) = board.index(seams.reduced(anchor + offset)) else { return false };
                covered.push(index);
                match (color, board.color(index), &puzzle.color_rule) {
                    (Some(own), Some(under), ColorRule::Same) => own == under,
                    (Some(own), Some(under), ColorRule::Listed(pairs)) => pairs.contains(&(own, under)),
                    _ => true,
                }
            })
            && (puzzle.wrap.is_none() || {
                covered.sort_unstable();
                covered.windows(2).all(|pair| pair[0] != pair[1])
            })
    }

    /// Where the first cell must lie for the pose to cover just these ascending places, if it can.
    pub(super) fn anchor_for(&self, cells: &[Cell]) -> Option<Cell> {
        let anchor = *cells.first()?;
        self.places(anchor).eq(cells.iter().copied()).then_some(anchor)
    }
}

/// The pieces by name, in any letter case.
pub(super) struct Names(FxHashMap<String, usize>);

impl Names {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        Self(puzzle.pieces.iter().map(|piece| piece.name.to_lowercase()).zip(0..).collect())
    }

    pub(super) fn piece(&self, name: &str) -> Result<usize, Stop> {
        let unknown = || Stop::Fault(format!("the puzzle has no piece called {}", excerpt(name)));
        self.0.get(&name.to_lowercase()).copied().ok_or_else(unknown)
    }
}

/// Cells as a message lists them.
pub(super) fn listed(cells: impl IntoIterator<Item = Cell>, grid: Grid) -> String {
    excerpt(&cells.into_iter().take(40).map(|cell| cell.describe(grid)).collect::<Vec<_>>().join(" "))
}
