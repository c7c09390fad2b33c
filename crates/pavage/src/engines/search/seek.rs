//! Looks for one solution in a search's tasks, depth first, and can be paused.

use super::{MILLISECOND, Search, Tally};
use crate::{Result, Run};

const SHORTEST_SLICE: u64 = MILLISECOND / 100;
const LONGEST_SLICE: u64 = 4 * MILLISECOND;

/// How a search with a budget ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// The options of a solution.
    Found(Vec<u32>),
    Impossible,
    /// The budget ran out.
    Open,
}

impl Outcome {
    pub(crate) fn solution(self) -> Option<Vec<u32>> {
        if let Self::Found(options) = self { Some(options) } else { None }
    }
}

impl Tally {
    /// Takes the last task first, and works on this thread until `budget` is spent. The task that has a solution
    /// stays, for a search that goes on to a better one.
    pub(crate) fn seek(&mut self, search: &dyn Search, budget: u64, run: &Run) -> Result<Outcome> {
        while self.work < budget {
            run.check()?;
            let Some(task) = self.pending.pop() else { break };
            // A slice goes on past its first solution, so the early ones are short.
            let slice = self.work.min(budget - self.work).clamp(SHORTEST_SLICE, LONGEST_SLICE).max(task.retracing());
            let progress = task.advance(search, slice, true);
            self.work += progress.work + task.retracing() / 4 + 1;
            if let Some(solution) = progress.solutions.into_iter().next() {
                self.pending.push(task);
                return Ok(Outcome::Found(solution));
            }
            self.pending.extend(progress.rest.into_iter().rev());
        }
        Ok(if self.pending.is_empty() { Outcome::Impossible } else { Outcome::Open })
    }

    /// As [`Self::seek`], on all threads, and so in no one order. What it finds does not depend on their number.
    pub(crate) fn seek_in_lanes(&mut self, search: &dyn Search, budget: u64, run: &Run) -> Result<Outcome> {
        while self.work < budget && !self.pending.is_empty() {
            for outcome in self.in_lanes(budget, run, |lane, slice| lane.seek(search, slice, run))? {
                if let found @ Outcome::Found(_) = outcome? {
                    return Ok(found);
                }
            }
        }
        self.seek(search, 0, run)
    }
}
