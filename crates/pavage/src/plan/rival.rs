//! The search that races the frontier, and how much work it is believed to have left.
//!
//! A small sample can miss nearly all of a tree, so a search that looks short has to prove it by running. What it
//! counts on the way is kept.

use super::search::SearchPlan;
use crate::engines::search::{MILLISECOND, Tally};
use crate::{Result, Run};

/// A search with more than this left is taken at its word.
const LONGEST_PROOF: f64 = 80.0 * MILLISECOND as f64;
/// The factor by which a belief may well be off.
const DOUBT: f64 = 4.0;
/// An unfinished search is believed to have this share of its work left when it reaches its estimate. The share
/// grows as it runs past, and at [`DISPROVED`] the estimate counts for nothing.
const LEFT_AT_THE_ESTIMATE: f64 = 0.75;
const DISPROVED: f64 = 3.0;
/// From this much work on, a sample of what is left costs little beside it.
const WORTH_SAMPLING: f64 = 3.0 * MILLISECOND as f64;

pub(super) struct Rival {
    pub(super) plan: SearchPlan,
    pub(super) tally: Tally,
    pub(super) left: f64,
}

impl Rival {
    pub(super) fn new(plan: SearchPlan) -> Self {
        Self { tally: Tally::new(plan.tasks.clone()), left: plan.work.max(MILLISECOND as f64), plan }
    }

    pub(super) fn is_done(&self) -> bool {
        self.tally.pending.is_empty()
    }

    pub(super) fn must_prove_itself(&self) -> bool {
        self.left <= LONGEST_PROOF && !self.is_done()
    }

    /// Runs for as long as it claims to need, or longer if the frontier's `forecast` leaves room.
    pub(super) fn take_turn(&mut self, forecast: f64, run: &Run) -> Result<()> {
        let turn = (DOUBT * self.left).min(self.left.max(forecast / 2.0));
        self.tally.try_in_lanes(&*self.plan.search, self.tally.work + turn as u64, run)?;
        let done = self.tally.work as f64;
        self.left = (self.plan.work - done).max(done * self.share_left());
        if done > WORTH_SAMPLING && !self.is_done() {
            let rest = self.likely_rest();
            // This sample is taken to be as far off as it shows the first to have been.
            self.left = (rest * ((done + rest) / self.plan.work).clamp(1.0, DOUBT)).max(self.left / DOUBT);
        }
        Ok(())
    }

    fn share_left(&self) -> f64 {
        (LEFT_AT_THE_ESTIMATE * self.tally.work as f64 / self.plan.work.max(1.0)).min(DISPROVED)
    }

    /// Takes in a plan from a new sample. Samples err on the low side, so the belief can only rise.
    pub(super) fn with_opinion(self, plan: SearchPlan) -> Self {
        let left = self.left.max(plan.work - self.tally.work as f64);
        Self { left, ..self.or(plan) }
    }

    /// The better of going on, and of starting anew on `plan`.
    pub(super) fn or(self, plan: SearchPlan) -> Self {
        let done = self.tally.work as f64;
        if plan.walks_the_tree_of(&self.plan) {
            Self { plan, ..self }
        } else if !plan.tasks.is_empty() && DOUBT * done > plan.work && self.likely_rest() < plan.work {
            self
        } else {
            Self::new(plan)
        }
    }

    fn likely_rest(&self) -> f64 {
        self.plan.sample_of(&self.tally.pending)
    }

    /// Where this engine has run far past its estimate, the next best may have been judged more fairly. It gets
    /// one turn.
    pub(super) fn or_runner_up(self, run: &Run) -> Result<Self> {
        let is_disproved = self.share_left() >= DISPROVED;
        let runner_up = self.plan.runner_up.as_deref().filter(|other| is_disproved && other.work < self.left);
        let Some(mut other) = runner_up.cloned().map(Self::new) else { return Ok(self) };
        other.tally.try_in_lanes(&*other.plan.search, (DOUBT * other.left).min(self.left) as u64, run)?;
        Ok(if other.is_done() { other } else { self })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plan::Prepared;
    use crate::plan::search::Searches;
    use crate::testing::puzzle;

    #[test]
    fn the_count_is_whole_whichever_plan_goes_on_after_a_turn() {
        let (puzzle, run) = (puzzle("board = '6x10'\n[[piece]]\nname = 'pentominoes'"), Run::new());
        let prepared = Prepared::new(&puzzle, &run).unwrap();
        let searches = Searches::new(prepared.cover(), &run).unwrap();
        let best = searches.cheapest(&prepared.group(&run).unwrap(), u64::MAX, &run).unwrap();
        let underestimated = || {
            let mut plan = best.clone();
            plan.work = 1.0;
            let mut rival = Rival::new(plan);
            rival.take_turn(0.0, &run).unwrap();
            assert!(!rival.is_done() && rival.left > rival.tally.work as f64);
            rival
        };
        let went_on = underestimated().or(best.clone());
        assert!(went_on.tally.work > 0);
        let replaced = Rival { left: f64::INFINITY, ..underestimated() }.or_runner_up(&run).unwrap();
        assert_ne!(replaced.plan.engine, best.engine);
        for mut rival in [went_on, replaced] {
            assert!(rival.tally.try_within(&*rival.plan.search, u64::MAX));
            assert_eq!(rival.tally.found, 9356);
        }
    }
}
