//! Covers as many cells as possible, and proves a bound on how many can be.
//!
//! Several methods take turns, each round with more work than the last, until the best packing meets the bound.
//! Turns are measured in work, so only a limit that cuts them short makes one run differ from another.

mod arrangement;
mod beam;
mod bound;
mod crystal;
mod packer;
mod prices;
mod region;
mod report;
#[cfg(test)]
mod tests;
mod variants;
mod windows;

use std::time::Duration;

use packer::Packer;

use crate::{Puzzle, Result, Run, Tiling};

/// About what it takes to list the pieces of a packing once the search has stopped, on a slow machine.
const GATHERING_PER_CELL: Duration = Duration::from_nanos(100);

/// The best packing that was found. It serializes as the JSON of `pavage pack`.
#[derive(Clone, Debug)]
pub struct Packing {
    puzzle: Puzzle,
    tiling: Tiling,
    bound: usize,
}

impl Packing {
    /// For a run that has no limit of its own.
    pub(crate) const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(10);

    /// The pieces on the board, those that the puzzle placed included.
    pub fn tiling(&self) -> &Tiling {
        &self.tiling
    }

    /// How many cells they cover.
    pub fn covered(&self) -> usize {
        self.tiling.placements().iter().map(|placement| placement.cells.len()).sum()
    }

    /// It is proved that no packing covers more cells than this.
    pub fn bound(&self) -> usize {
        self.bound
    }

    /// Whether it is proved that no packing covers more than this one.
    pub fn is_optimal(&self) -> bool {
        self.covered() == self.bound
    }
}

impl Puzzle {
    /// Covers as many cells as possible. Any cell may stay bare, and the pieces' counts are upper bounds.
    ///
    /// At the run's time limit, or after 10 seconds if it has none, it gives the best so far.
    ///
    /// ```
    /// use pavage::{Puzzle, Run, Supply};
    ///
    /// let packing = Puzzle::builder("7x7".parse()?).pieces("O4", Supply::ANY).build()?.pack(&Run::new())?;
    /// assert_eq!((packing.covered(), packing.is_optimal()), (36, true));
    /// # Ok::<(), pavage::Error>(())
    /// ```
    pub fn pack(&self, run: &Run) -> Result<Packing> {
        self.refuse_buildable()?;
        let run = &run.with_default_time_limit(Packing::DEFAULT_TIME_LIMIT);
        // Numbered before they are copied, the boards share their tables.
        let cells = self.board.cells().len();
        let run = &run.sparing(GATHERING_PER_CELL * cells as u32);
        let loose = variants::loosened(self.plain().map_err(|option| {
            option.refusal(message!("{$pack}")).with_help(message!("ask {$best {@gaps} {@maximize=pieces}} instead"))
        })?);
        let mut packer = Packer::new(&loose, run)?;
        match packer.work() {
            Err(stop) if stop.kind().is_a_limit() => run.note_gap(&stop),
            outcome => outcome?,
        }
        let under_placed = cells - loose.board().area();
        let tiling = self.completed(packer.best().placements());
        let packing = Packing { puzzle: self.clone(), tiling, bound: packer.bound() + under_placed };
        assert!(packing.covered() <= packing.bound, "the bound holds for every packing");
        Ok(packing)
    }
}
