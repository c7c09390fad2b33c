//! Counts a search's solutions on all cores. Each slice spawns what it leaves, and idle threads steal that.

use std::sync::{Arc, Mutex};

use super::{MILLISECOND, Search, SubtreeSizes, Task};
use crate::{Result, Run};

const SHORTEST_SLICE: u64 = MILLISECOND / 4;
const LONGEST_SLICE: u64 = 10 * MILLISECOND;
/// Work that must come out the same on any number of threads is dealt to up to this many lanes, after a start on one.
const LANES: u64 = 8;
const SINGLE_LANE: u64 = 4 * MILLISECOND;
/// Each slice leaves dozens of small tasks, so shorter ones would be mostly overhead.
const SHORTEST_LANE: u64 = 3 * MILLISECOND / 2;

/// A count under way: the solutions found so far, and the tasks that hold all the others.
#[derive(Clone, Default)]
pub(crate) struct Tally {
    /// One solution is found at a time, so this cannot overflow in any lifetime.
    pub(crate) found: u128,
    pub(crate) work: u64,
    pub(crate) pending: Vec<Task>,
}

impl Tally {
    pub(crate) fn new(tasks: Vec<Task>) -> Self {
        Self { found: 0, work: 0, pending: tasks }
    }

    /// Works on this thread until `budget` is spent, the same way on every run. Returns whether that was all.
    pub(crate) fn try_within(&mut self, search: &dyn Search, budget: u64) -> bool {
        while self.work < budget
            && let Some(task) = self.pending.pop()
        {
            let progress = task.advance(search, budget - self.work, false);
            self.found += progress.found;
            self.work += task.cost(&progress, search);
            self.pending.extend(progress.rest);
        }
        self.pending.is_empty()
    }

    /// As [`Self::try_within`], on all threads. What it gets done does not depend on their number.
    pub(crate) fn try_in_lanes(&mut self, search: &dyn Search, budget: u64, run: &Run) -> Result<()> {
        self.try_within(search, budget.min(SINGLE_LANE));
        while self.work < budget && !self.pending.is_empty() {
            self.in_lanes(budget, run, |lane, slice| lane.try_within(search, slice))?;
        }
        Ok(())
    }

    /// Deals the tasks to lanes, and has `work` advance each for one slice. Returns what it says of each.
    pub(super) fn in_lanes<T: Send>(
        &mut self,
        budget: u64,
        run: &Run,
        work: impl Fn(&mut Self, u64) -> T + Send + Sync,
    ) -> Result<Vec<T>> {
        run.check()?;
        let round = (budget - self.work).min(4 * self.work);
        let count = (round / SHORTEST_LANE).clamp(2, LANES) & !1;
        let slice = (round / count).clamp(SHORTEST_LANE, LONGEST_SLICE);
        let mut lanes = Vec::from_iter((0..count).map(|_| Self::default()));
        for (nth, task) in self.pending.drain(..).enumerate() {
            lanes[nth % count as usize].pending.push(task);
        }
        let outcomes = run.map(lanes.iter_mut().collect(), |lane| work(lane, slice));
        for lane in lanes {
            (self.found, self.work) = (self.found + lane.found, self.work + lane.work);
            self.pending.extend(lane.pending);
        }
        self.pending.sort_by_key(|task| task.depth);
        outcomes
    }

    /// Works on all threads until `budget` is spent or the run is stopped. It is faster than lanes, but what it
    /// gets done depends on timing.
    pub(crate) fn advance(&mut self, search: &dyn Search, budget: u64, run: &Run) -> Result<()> {
        let is_alone = run.thread_count() == 1 || budget <= SINGLE_LANE;
        // Long slices waste less on retracing, but several threads need short ones for all to end together.
        let slices = if is_alone { 1 } else { 8 * run.thread_count() as u64 };
        let slice = (budget.saturating_sub(self.work) / slices).clamp(SHORTEST_SLICE, LONGEST_SLICE);
        let mut tasks = std::mem::take(&mut self.pending);
        // A thread pops the newest and steals the oldest, so the large, shallow tasks go in first.
        tasks.sort_by_key(|task| task.depth);
        let round = Round { search, run, budget, slice, tally: Mutex::new(self), sizes: Mutex::default() };
        if is_alone {
            while let Some(task) = tasks.pop() {
                tasks.extend(round.work_on(task).into_iter().rev());
            }
            return run.check();
        }
        run.parallel(|| {
            rayon::scope(|scope| round.spawn(scope, tasks));
            run.check()
        })
    }
}

struct Round<'a> {
    search: &'a dyn Search,
    run: &'a Run,
    budget: u64,
    slice: u64,
    tally: Mutex<&'a mut Tally>,
    /// What the latest slice learnt, for the tasks that a shard or a checkpoint hands over with nothing learnt.
    sizes: Mutex<Option<Arc<SubtreeSizes>>>,
}

impl Round<'_> {
    fn spawn<'s>(&'s self, scope: &rayon::Scope<'s>, tasks: impl IntoIterator<Item = Task>) {
        for task in tasks {
            scope.spawn(move |scope| self.spawn(scope, self.work_on(task).into_iter().rev()));
        }
    }

    /// Does one slice, and returns what is left for this round.
    fn work_on(&self, mut task: Task) -> Vec<Task> {
        let tally = || self.tally.lock().expect("no holder panics");
        if tally().work >= self.budget || self.run.check().is_err() {
            tally().pending.push(task);
            return Vec::new();
        }
        let budget = self.slice.max(task.retracing());
        let sizes = || self.sizes.lock().expect("no holder panics");
        task.sizes = task.sizes.take().or_else(|| sizes().clone());
        let mut progress = task.advance(self.search, budget, false);
        *sizes() = progress.sizes.take();
        let mut tally = tally();
        tally.found += progress.found;
        tally.work = tally.work.saturating_add(task.cost(&progress, self.search));
        progress.rest
    }
}
