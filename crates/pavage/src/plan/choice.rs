//! The choice of one method by a brief trial, for work that the methods cannot take turns on: shards, counts by
//! piece, and the terms of a series. It is the same on every machine that has the memory for it.

use super::methods::{Goal, Method};
use super::shares::FEASIBLE;
use super::{Portfolio, Problem};
use crate::cover::Part;
use crate::engines::Declined;
use crate::engines::dense::{Counting, Dense, Precision, Split};
use crate::engines::search::MILLISECOND;
use crate::error::unless_out_of_memory;
use crate::{Engine, Result, Run};

/// The budget within which a method is chosen, and within which a part is too quick to save.
pub(crate) const BRIEF: u64 = 200 * MILLISECOND;
/// Against the dense engine, a trial has this share of its work.
const TRIAL_SHARE: f64 = 1.0 / 8.0;
/// A frontier that tallies up to n pieces takes about n times this as long as one that does not.
const TALLYING_SHARE: f64 = 1.0 / 4.0;

impl<'a> Problem<'a> {
    /// The search or the frontier that leads after at most so much, for work that is cut into so many `pieces`.
    pub(crate) fn leader(self, pieces: usize, most: u64, run: &Run) -> Result<Method<'a>> {
        let (subject, goal) = (self.subject(Part::whole(self.cover())), Goal::RepeatableCount);
        Portfolio::new(goal, Method::all(&subject, goal, run)?).choose(pieces, most, run)
    }

    /// Whether the run forces the dense engine, or else the others look to need more than its `work`, or more memory than there is.
    pub(super) fn is_left_to_dense(self, work: f64, run: &Run) -> Result<bool> {
        if let Some(engine) = run.forced_engine() {
            return Ok(engine == Engine::Dense);
        }
        if work > FEASIBLE {
            return Ok(false);
        }
        let trial = self.leader(1, BRIEF.min((TRIAL_SHARE * work) as u64), &run.unobserved());
        let Some(outlook) = unless_out_of_memory(trial)?.map(|leader| leader.outlook()) else { return Ok(true) };
        Ok(outlook.likely_left().is_none_or(|left| left + outlook.work as f64 > work))
    }

    pub(crate) fn dense(self, split: Split<'_>) -> Result<Dense, Declined> {
        self.subject(Part::whole(self.cover())).dense(split)
    }

    /// The dense engine's layout, if it applies and looks the quickest.
    pub(crate) fn dense_if_quickest(self, split: Split<'_>, run: &Run) -> Result<Option<Dense>> {
        let dense = match (self.dense(split), run.forced_engine()) {
            (Ok(dense), _) => dense,
            (Err(why), Some(engine @ Engine::Dense)) => return Err(engine.refusal(why)),
            (Err(_), _) => return Ok(None),
        };
        let counting = Counting::new(dense, Precision::Exact);
        let untallied = counting.work_left() / (TALLYING_SHARE * counting.dense.degree() as f64).max(1.0);
        Ok(self.is_left_to_dense(untallied, run)?.then_some(counting.dense))
    }
}
