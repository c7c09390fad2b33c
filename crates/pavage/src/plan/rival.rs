//! The search that races the frontier, and how much work it is believed to have left.
//!
//! A small sample can miss nearly all of a tree, so a search that looks short has to prove it by running. What it
//! counts on the way is kept.

use super::refute::{SHORT_SEARCH, is_worth_proving};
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
/// The share of a search's work that may go into proving it needless.
const PROVING_SHARE: f64 = 0.06;
/// The search looks for a solution first, as that makes a proof needless too and is work that it keeps.
const LONGEST_PROBE: u64 = 100 * MILLISECOND;

/// A plan, and how far it has been carried out.
pub(super) struct Rival {
    pub(super) plan: SearchPlan,
    pub(super) tally: Tally,
    /// The least that is left, going by how its turns went.
    left_by_turns: f64,
}

impl Rival {
    pub(super) fn new(plan: SearchPlan) -> Self {
        Self { tally: Tally::new(plan.tasks.clone()), left_by_turns: MILLISECOND as f64, plan }
    }

    pub(super) fn left(&self) -> f64 {
        (self.plan.work - self.tally.work as f64).max(self.left_by_turns)
    }

    pub(super) fn is_done(&self) -> bool {
        self.tally.pending.is_empty()
    }

    pub(super) fn must_prove_itself(&self) -> bool {
        self.left() <= LONGEST_PROOF
    }

    /// Runs for as long as it claims to need, or longer if the frontier's `forecast` leaves room.
    pub(super) fn take_turn(&mut self, forecast: f64, run: &Run) -> Result<()> {
        let turn = (DOUBT * self.left()).min(self.left().max(forecast));
        self.tally.try_in_lanes(&*self.plan.search, self.tally.work + turn as u64, run)?;
        let done = self.tally.work as f64;
        self.left_by_turns = done * self.share_left();
        if done > WORTH_SAMPLING && !self.is_done() {
            let rest = self.plan.sample_of(&self.tally.pending, run)?;
            // This sample is taken to be as far off as it shows the first to have been.
            let corrected = rest * ((done + rest) / self.plan.work).clamp(1.0, DOUBT);
            self.left_by_turns = corrected.max(self.left_by_turns / DOUBT);
        }
        Ok(())
    }

    fn share_left(&self) -> f64 {
        (LEFT_AT_THE_ESTIMATE * self.tally.work as f64 / self.plan.work.max(1.0)).min(DISPROVED)
    }

    /// Takes in the plan that more sampling has found: it goes on, or starts anew if that looks shorter. What the
    /// turns have shown still counts, as a tree that fools one sample tends to fool the next.
    pub(super) fn take_in(&mut self, plan: SearchPlan) {
        if plan.walks_the_tree_of(&self.plan) {
            self.plan = plan;
        } else if DOUBT * (self.tally.work as f64) <= plan.work || plan.work <= self.left() {
            (self.tally, self.plan) = (Tally::new(plan.tasks.clone()), plan);
        }
    }

    /// Where this engine has run far past its estimate, the next best may have been judged more fairly. It gets
    /// one turn.
    pub(super) fn try_runner_up(&mut self, run: &Run) -> Result<()> {
        let (is_disproved, left) = (self.share_left() >= DISPROVED, self.left());
        if let Some(plan) = self.plan.runner_up.take_if(|other| is_disproved && other.work < left) {
            let mut other = Self::new(*plan);
            other.tally.try_in_lanes(&*other.plan.search, (DOUBT * other.left()).min(left) as u64, run)?;
            if other.is_done() {
                *self = other;
            }
        }
        Ok(())
    }

    /// Leaves nothing to do if `refutes` says so. That is told the work that it may take, at most `most_work`.
    pub(super) fn try_to_refute(
        &mut self,
        most_work: u64,
        refutes: impl FnOnce(u64) -> Result<bool>,
        run: &Run,
    ) -> Result<()> {
        let work = ((PROVING_SHARE * self.left()) as u64).min(most_work);
        let probing = work.saturating_mul(2).clamp(SHORT_SEARCH, LONGEST_PROBE);
        if is_worth_proving(work, run)
            && self.tally.probe(&*self.plan.search, probing, run)?.is_none()
            && refutes(work)?
        {
            self.plan.tasks.clear();
            self.tally.pending.clear();
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plan::Prepared;
    use crate::plan::comparison::Comparison;
    use crate::plan::search::Searches;
    use crate::testing::puzzle;

    #[test]
    fn the_count_is_whole_whichever_plan_goes_on_after_a_turn() {
        let (puzzle, run) = (puzzle("board = '6x10'\n[[piece]]\nname = 'pentominoes'"), Run::new());
        let prepared = Prepared::new(&puzzle, &run).unwrap();
        let searches = Searches::new(prepared.cover(), &run).unwrap();
        let best = Comparison::new(&searches, &prepared.group(&run).unwrap(), &run).cheapest(u64::MAX).unwrap();
        let underestimated = || {
            let mut plan = best.clone();
            plan.work = 1.0;
            let mut rival = Rival::new(plan);
            rival.take_turn(0.0, &run).unwrap();
            assert!(!rival.is_done() && rival.left() > rival.tally.work as f64);
            rival
        };
        let mut went_on = underestimated();
        went_on.take_in(best.clone());
        assert!(went_on.tally.work > 0);
        let mut replaced = Rival { left_by_turns: f64::INFINITY, ..underestimated() };
        replaced.try_runner_up(&run).unwrap();
        assert_ne!(replaced.plan.engine, best.engine);
        for mut rival in [went_on, replaced] {
            assert!(rival.tally.try_within(&*rival.plan.search, u64::MAX));
            assert_eq!(rival.tally.found, 9356);
        }
    }
}
