//! The planner: the one place that chooses among the engines, and the methods that users call.

mod breaking;
mod comparison;
mod count;
mod counting;
mod first;
mod list;
mod orbits;
mod race;
mod refute;
mod rival;
mod sample;
mod search;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use count::Counts;
pub(crate) use counting::{Counting, Searching, Shortcut, Subject, Trial};
pub use list::{Choices, Distinct, Tilings};
pub use sample::Samples;

use crate::cover::{Cover, Permutation, PuzzleCover};
use crate::engines::determinant::Dimers;
use crate::{Engine, Puzzle, Result, Run};

/// A puzzle that has been turned into items and options.
pub(crate) struct Prepared<'a> {
    puzzle: &'a Puzzle,
    pub(crate) placements: PuzzleCover,
}

impl<'a> Prepared<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle, run: &Run) -> Result<Self> {
        let placements = PuzzleCover::new(puzzle, run)?;
        let cover = &placements.cover;
        run.detail(format!("{} items and {} options", cover.items.len(), cover.option_count()));
        Ok(Self { puzzle, placements })
    }

    pub(crate) fn cover(&self) -> &Arc<Cover> {
        &self.placements.cover
    }

    /// Every symmetry of the puzzle, the identity first.
    fn group(&self, run: &Run) -> Result<Vec<Permutation>> {
        let symmetries = self.puzzle.symmetries();
        let bytes = symmetries.len() * self.cover().option_count() * size_of::<u32>();
        run.check_memory(bytes as u64, "the table of symmetries")?;
        self.placements.permutations(&symmetries, run)
    }

    fn item_name(&self, item: u32) -> String {
        match self.placements.piece_of_item(item) {
            Some(piece) => format!("the piece {}", self.puzzle.pieces[piece].name),
            None if (item as usize) < self.cover().cells => {
                format!("the cell {}", self.placements.cell_of_item(item).describe(self.puzzle.grid()))
            }
            None => "the gaps".into(),
        }
    }
}

/// The puzzle as dominoes or lozenges, if the determinant is to answer. Only on thin boards does the frontier keep up.
fn dimers(puzzle: &Puzzle, run: &Run) -> Result<Option<Dimers>> {
    match run.forced_engine() {
        None => Ok(Dimers::new(puzzle).ok()),
        Some(engine @ Engine::Determinant) => {
            Dimers::new(puzzle).map(Some).map_err(|declined| engine.refusal(declined))
        }
        Some(_) => Ok(None),
    }
}
