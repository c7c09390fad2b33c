//! Where the pieces are before each move of a disassembly.

use super::{Disassembly, Move, Puzzle};
use crate::geometry::Lattice;
use crate::{Cell, Grid};

pub(crate) struct Stage<'a> {
    /// The pieces that are still together with those that move, ascending, each with how far it has moved so far.
    pub(crate) part: Vec<(usize, Cell)>,
    pub(crate) next: &'a Move,
}

impl Stage<'_> {
    pub(crate) fn moves(&self, piece: usize) -> bool {
        self.next.pieces.binary_search(&piece).is_ok()
    }
}

impl Disassembly {
    pub(crate) fn stages(&self) -> impl Iterator<Item = Stage<'_>> {
        // For each piece, the number of its part and how far it has moved.
        let mut pieces = vec![(0, Cell::default()); self.tiling.placements().len()];
        self.moves.iter().zip(1..).map(move |(next, number)| {
            let together = pieces.iter().enumerate().filter(|(_, (part, _))| *part == pieces[next.pieces[0]].0);
            let part = together.map(|(piece, &(_, offset))| (piece, offset)).collect();
            for &piece in &next.pieces {
                let (part, offset) = &mut pieces[piece];
                match next.distance {
                    Some(steps) => *offset = *offset + next.step.coordinates().map(|along| along * steps as i32).into(),
                    None => *part = number,
                }
            }
            Stage { part, next }
        })
    }
}

impl Puzzle {
    /// The cubes or the prisms among which its pieces slide, if they can.
    pub(crate) fn lattice_in_space(&self) -> Option<Lattice> {
        let solid = [Grid::Cube, Grid::Prism].into_iter().find(|solid| solid.takes_pieces_of(self.grid()))?;
        Some(Lattice::usual(solid).seen_from(self.board.lattice().origin()))
    }
}
