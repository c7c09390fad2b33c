//! The search that races the frontier, and how much work it is believed to have left.
//!
//! A small sample can miss nearly all of a tree, so a search that looks short has to prove it by running. What it
//! counts on the way is kept.

use super::search::SearchPlan;
use crate::engines::search::{MILLISECOND, Tally};
use crate::{Result, Run};

/// A search with more than this left is taken at its word.
const LONGEST_PROOF: f64 = 80.0 * MILLISECOND as f64;
/// One turn is at most this many times the work that is believed left.
const DOUBT: f64 = 4.0;
/// An unfinished search is believed to have this share of its work left when it reaches its estimate. The share
/// grows as it runs past, and at [`DISPROVED`] the estimate counts for nothing.
const LEFT_AT_THE_ESTIMATE: f64 = 0.75;
const DISPROVED: f64 = 3.0;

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
