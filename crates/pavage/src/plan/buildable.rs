//! One tiling under the rule `buildable`, and a brief look at one that was found without it.

use crate::engines::search::MILLISECOND;
use crate::engines::sliding::{Disassembler, Verdict};
use crate::{Puzzle, Result, Run, Tiling};

/// The work that all the tilings of one list may take, and the most cells that are worth a look.
const LOOKING: u64 = 20 * MILLISECOND;
const MOST_CELLS_LOOKED_AT: usize = 10_000;

impl Puzzle {
    /// As [`Self::solve_while`]. Most tilings of most solids come apart, so the quickest to find is tried first.
    pub(super) fn solve_buildable(
        &self,
        most: u64,
        goes_on: &dyn Fn(u64) -> bool,
        run: &Run,
    ) -> Result<Option<Option<Tiling>>> {
        let first = match self.without_buildable().solve_while(most, goes_on, run)? {
            Some(Some(tiling)) => tiling,
            other => return Ok(other),
        };
        match Disassembler::new(self, 1).of_tiling(&first, most, run)? {
            Verdict::Apart(_) => Ok(Some(Some(first))),
            _ if most < u64::MAX => Ok(None),
            _ => self.tilings(None, &run.aside())?.next().transpose().map(Some),
        }
    }

    /// Says of each tiling in turn whether it is proved not to come apart, until a small budget is spent.
    pub(crate) fn lock_finder(&self, run: &Run) -> impl FnMut(&Tiling) -> bool + Send + use<> {
        let is_worth_a_look = self.grid().is_solid()
            && !self.must_come_apart()
            && self.board.area() <= MOST_CELLS_LOOKED_AT
            && self.check_disassembly().is_ok();
        let (mut disassembler, run) = (is_worth_a_look.then(|| Disassembler::new(self, 1)), run.clone());
        move |tiling| {
            let Some(own) = disassembler.as_mut().filter(|own| own.work < LOOKING) else { return false };
            own.work += (tiling.placements().len() as u64 + 1) * MILLISECOND / 1000;
            matches!(own.of_tiling(tiling, LOOKING.saturating_sub(own.work), &run), Ok(Verdict::Locked))
        }
    }
}
