//! An assembly with the moves that take it apart, and those moves in words.

use super::{Puzzle, Tiling};
use crate::Cell;
use crate::text::{Message, counted, in_words, listed, printable};

/// Some pieces slide together, while the rest of their part stays still.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Ascending indices into the assembly's [`Tiling::placements`].
    pub pieces: Vec<usize>,
    /// What one step adds to each of their cells. A flat puzzle lies in layer 0, and can be lifted out of it.
    pub step: Cell,
    /// How many steps they go. `None` is a *separation*: they leave, and are a part of their own from then on.
    pub distance: Option<u32>,
}

impl Move {
    /// Its direction as JSON names it, and in words. The last row is the front.
    pub(crate) fn direction(&self) -> (&'static str, Message) {
        match self.step.coordinates().map(i32::signum) {
            [1, _, _] => ("up", message!("upwards")),
            [-1, _, _] => ("down", message!("downwards")),
            [_, 1, 1] => ("front-right", message!("to the front right")),
            [_, 1, -1] => ("front-left", message!("to the front left")),
            [_, 1, _] => ("front", message!("to the front")),
            [_, -1, 1] => ("back-right", message!("to the back right")),
            [_, -1, -1] => ("back-left", message!("to the back left")),
            [_, -1, _] => ("back", message!("to the back")),
            [_, _, 1] => ("right", message!("to the right")),
            _ => ("left", message!("to the left")),
        }
    }
}

/// An assembly that comes apart by sliding, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Disassembly {
    pub(crate) tiling: Tiling,
    pub(crate) moves: Vec<Move>,
}

impl Disassembly {
    /// The assembly.
    pub fn tiling(&self) -> &Tiling {
        &self.tiling
    }

    /// A part's moves end with its separation. Those of the part that stays follow, and then those of the part that
    /// left. A single piece has none, and neither have pieces that stay together as a group.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The moves up to and including the first separation. No way to it has fewer.
    pub fn level(&self) -> usize {
        level_of(&self.moves)
    }

    /// The moves to each separation in turn, as in "9.6.4". A later part that comes apart in single moves is left out.
    pub fn levels(&self) -> Vec<usize> {
        // Each separation with its number of moves, and the one that its part came from.
        let mut separations = Vec::<(usize, Option<usize>)>::new();
        // A part keeps its number while others leave it.
        let (mut part_of, mut last_of_part) = (vec![0; self.tiling.placements().len()], vec![None]);
        for moves in self.moves.split_inclusive(|own| own.distance.is_none()) {
            let (leaving, this) = (&moves[moves.len() - 1].pieces, Some(separations.len()));
            separations.push((moves.len(), std::mem::replace(&mut last_of_part[part_of[leaving[0]]], this)));
            leaving.iter().for_each(|&piece| part_of[piece] = last_of_part.len());
            last_of_part.push(this);
        }
        let mut is_listed = Vec::from_iter(separations.iter().map(|&(moves, from)| moves > 1 || from.is_none()));
        for (nth, &(_, from)) in separations.iter().enumerate().rev() {
            from.into_iter().for_each(|from| is_listed[from] |= is_listed[nth]);
        }
        let levels = separations.iter().zip(is_listed).filter(|&(_, is_listed)| is_listed);
        if separations.is_empty() { vec![0] } else { levels.map(|(&(moves, _), _)| moves).collect() }
    }

    /// A name for each placement. Copies of a piece are numbered in reading order: "ring #2".
    pub(crate) fn labels(&self, puzzle: &Puzzle) -> Vec<String> {
        let (mut copies, mut seen) = (vec![0; puzzle.pieces.len()], vec![0; puzzle.pieces.len()]);
        self.tiling.placements().iter().for_each(|own| copies[own.piece] += 1);
        let mut label = |piece: usize| {
            let name = printable(&puzzle.pieces[piece].name);
            seen[piece] += 1;
            if copies[piece] > 1 { format!("{name} #{}", seen[piece]) } else { name.into() }
        };
        self.tiling.placements().iter().map(|own| label(own.piece)).collect()
    }

    /// Where each numbered copy lies, if there are any.
    pub(crate) fn copies(&self, puzzle: &Puzzle) -> Option<Message> {
        let labelled = self.labels(puzzle).into_iter().zip(self.tiling.placements());
        let numbered = labelled.filter(|(label, own)| *label != printable(&puzzle.pieces[own.piece].name));
        let places = Vec::from_iter(
            numbered.map(|(label, own)| message!("{label} on {cell}", label, cell = own.cells[0].place(puzzle.grid()))),
        );
        (!places.is_empty()).then(|| message!("The copies are {places}.", places = listed(places)))
    }

    /// A sentence for each move.
    pub(crate) fn steps(&self, puzzle: &Puzzle) -> Vec<Message> {
        let labels = self.labels(puzzle);
        let step = |own: &Move| {
            let mut moved = own.pieces.clone();
            moved.sort_by_key(|&nth| self.tiling.placements()[nth].piece);
            let pieces = in_words(moved.iter().map(|&nth| labels[nth].as_str()));
            let (_, direction) = own.direction();
            match own.distance.map(|distance| counted(distance, "cell")) {
                Some(distance) => message!("Slide {pieces} {direction} by {distance}.", pieces, direction, distance),
                None => message!("Take {pieces} out {direction}.", pieces, direction),
            }
        };
        self.moves.iter().map(step).collect()
    }
}

pub(crate) fn level_of(moves: &[Move]) -> usize {
    moves.iter().position(|own| own.distance.is_none()).map_or(0, |first| first + 1)
}
