//! Counts a search's solutions on all cores. Each slice spawns what it leaves, and idle threads steal that.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::{MILLISECOND, Search, SubtreeSizes, Task, estimate};
use crate::{Result, Run};

const SHORTEST_SLICE: u64 = MILLISECOND / 4;
const LONGEST_SLICE: u64 = 10 * MILLISECOND;
/// Work that must come out the same on any number of threads is dealt to up to this many lanes, after a start on one.
const LANES: u64 = 8;
const SINGLE_LANE: u64 = 4 * MILLISECOND;
/// Each slice leaves dozens of small tasks, so shorter ones would be mostly overhead.
const SHORTEST_LANE: u64 = 3 * MILLISECOND / 2;

/// A count under way: the solutions found so far, and the tasks that hold all the others.
#[derive(Default)]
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
            self.work += progress.work + progress.set_up + search.work_per_step() * task.length() as u64;
            self.pending.extend(progress.rest);
        }
        self.pending.is_empty()
    }

    /// As [`Self::try_within`], on all threads. What it gets done does not depend on their number.
    pub(crate) fn try_in_lanes(&mut self, search: &dyn Search, budget: u64, run: &Run) -> Result<()> {
        self.try_within(search, budget.min(SINGLE_LANE));
        while self.work < budget && !self.pending.is_empty() {
            run.check()?;
            let round = (budget - self.work).min(4 * self.work);
            let count = (round / SHORTEST_LANE).clamp(2, LANES) & !1;
            let slice = (round / count).clamp(SHORTEST_LANE, LONGEST_SLICE);
            let mut lanes = Vec::from_iter((0..count).map(|_| Self::default()));
            for (nth, task) in self.pending.drain(..).enumerate() {
                lanes[nth % count as usize].pending.push(task);
            }
            let work = |mut lane: Self| {
                lane.try_within(search, slice);
                lane
            };
            for lane in run.map(lanes, work)? {
                (self.found, self.work) = (self.found + lane.found, self.work + lane.work);
                self.pending.extend(lane.pending);
            }
            self.pending.sort_by_key(|task| task.depth);
        }
        Ok(())
    }

    /// Goes on as [`Self::try_in_lanes`] does, but only until it tells whether there is a solution.
    pub(crate) fn probe(&mut self, search: &dyn Search, budget: u64, run: &Run) -> Result<Option<bool>> {
        while self.found == 0 && !self.pending.is_empty() && self.work < budget {
            run.check()?;
            self.try_in_lanes(search, self.work + self.work / 4 + MILLISECOND / 10, run)?;
        }
        Ok((self.found > 0 || self.pending.is_empty()).then_some(self.found > 0))
    }

    /// Works on all threads for about `round`, or until the run is stopped.
    pub(crate) fn advance(&mut self, search: &dyn Search, round: Duration, run: &Run) -> Result<()> {
        if self.pending.is_empty() {
            return Ok(());
        }
        let mut tasks = std::mem::take(&mut self.pending);
        // A thread pops the newest and steals the oldest, so the large, shallow tasks go in first.
        tasks.sort_by_key(|task| task.depth);
        let round =
            Round { search, run, end: Instant::now() + round, tally: Mutex::new(self), sizes: Mutex::default() };
        if run.thread_count() == 1 {
            while let Some(task) = tasks.pop() {
                tasks.extend(round.work_on(task).into_iter().rev());
            }
            return Ok(());
        }
        run.parallel(|| {
            rayon::scope(|scope| round.spawn(scope, tasks));
            Ok(())
        })
    }
}

struct Round<'a> {
    search: &'a dyn Search,
    run: &'a Run,
    end: Instant,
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
        if Instant::now() >= self.end || self.run.check().is_err() {
            tally().pending.push(task);
            return Vec::new();
        }
        // Long slices waste less on retracing, but several threads need short ones at first for all to get work.
        let share = match self.run.thread_count() {
            1 => LONGEST_SLICE,
            threads => tally().work / (8 * threads as u64),
        };
        let budget = share.clamp(SHORTEST_SLICE, LONGEST_SLICE).max(task.retracing());
        let sizes = || self.sizes.lock().expect("no holder panics");
        task.sizes = task.sizes.take().or_else(|| sizes().clone());
        let progress = task.advance(self.search, budget, false);
        *sizes() = progress.sizes;
        let mut tally = tally();
        tally.found += progress.found;
        tally.work = tally.work.saturating_add(progress.work);
        progress.rest
    }
}

/// The number of solutions in `tasks`, each times its task's weight.
pub(crate) fn count(search: &dyn Search, tasks: Vec<Task>, run: &Run) -> Result<u128> {
    let mut tally = Tally::new(tasks);
    let mut forecast = estimate::Forecast::default();
    run.progress(0.0);
    loop {
        tally.advance(search, Duration::from_millis(500), run)?;
        if tally.pending.is_empty() {
            return Ok(tally.found);
        }
        run.check()?;
        forecast.report(search, &tally.pending, tally.work, run)?;
    }
}
