//! Lists a search's solutions in depth-first order, on all cores, doing no more than the reader has asked for.

use std::collections::VecDeque;
use std::sync::Arc;

use rayon::prelude::*;

use super::estimate::Forecast;
use super::{MILLISECOND, Search, Task};
use crate::{Result, Run};

const SHORTEST_SLICE: u64 = MILLISECOND / 20;
const LONGEST_SLICE: u64 = 4 * MILLISECOND;
/// Until this much work is done, starting threads would cost more than it saves.
const SMALL_JOB: u64 = 2 * MILLISECOND;
/// Past this many options in solutions that wait for their turn, only the foremost task goes on.
const MOST_WAITING: usize = 1 << 20;
/// How many tasks a round takes for each thread. Most are small.
const TASKS_PER_THREAD: usize = 16;
const WORK_PER_REPORT: u64 = 500 * MILLISECOND;

enum Entry {
    Pending(Task),
    Found(VecDeque<Vec<u32>>),
}

/// The search tree from left to right: solutions that are ready, and tasks that stand for theirs.
pub(crate) struct Listing {
    search: Arc<dyn Search>,
    run: Run,
    entries: VecDeque<Entry>,
    waiting: usize,
    work: u64,
    reported_at: u64,
    forecast: Forecast,
}

impl Listing {
    pub(crate) fn new(search: Arc<dyn Search>, tasks: Vec<Task>, run: &Run) -> Self {
        let entries = tasks.into_iter().map(Entry::Pending).collect();
        Self { search, run: run.clone(), entries, waiting: 0, work: 0, reported_at: 0, forecast: Forecast::default() }
    }

    /// The next solution's options, in ascending order.
    pub(crate) fn next(&mut self) -> Result<Option<Vec<u32>>> {
        loop {
            match self.entries.front_mut() {
                None => return Ok(None),
                Some(Entry::Pending(_)) => self.advance()?,
                Some(Entry::Found(solutions)) => match solutions.pop_front() {
                    Some(solution) => {
                        self.waiting -= solution.len() + 1;
                        return Ok(Some(solution));
                    }
                    None => drop(self.entries.pop_front()),
                },
            }
        }
    }

    /// Gives the foremost tasks a slice each, and puts what comes of them in their places.
    fn advance(&mut self) -> Result<()> {
        self.run.check()?;
        let alone = self.work < SMALL_JOB || self.waiting > MOST_WAITING || self.run.thread_count() == 1;
        let wanted = if alone { 1 } else { TASKS_PER_THREAD * self.run.thread_count() };
        let (mut front, mut tasks) = (Vec::new(), Vec::new());
        while tasks.len() < wanted
            && let Some(entry) = self.entries.pop_front()
        {
            if let Entry::Pending(task) = &entry {
                tasks.push(task.clone());
            }
            front.push(entry);
        }

        let (search, budget) = (&*self.search, (self.work / 16).clamp(SHORTEST_SLICE, LONGEST_SLICE));
        let advance = |task: &Task| task.advance(search, budget.max(task.retracing()), true);
        let mut results: Vec<_> = if alone {
            tasks.iter().map(advance).collect()
        } else {
            self.run.parallel(|| Ok(tasks.par_iter().with_max_len(1).map(advance).collect()))?
        };

        for entry in front.into_iter().rev() {
            if matches!(entry, Entry::Found(_)) {
                self.entries.push_front(entry);
                continue;
            }
            let progress = results.pop().expect("one result for each task");
            self.work = self.work.saturating_add(progress.work);
            self.waiting += progress.solutions.iter().map(|solution| solution.len() + 1).sum::<usize>();
            progress.rest.into_iter().rev().for_each(|task| self.entries.push_front(Entry::Pending(task)));
            if !progress.solutions.is_empty() {
                self.entries.push_front(Entry::Found(progress.solutions.into()));
            }
        }
        self.report()
    }

    fn report(&mut self) -> Result<()> {
        if self.work - self.reported_at >= WORK_PER_REPORT {
            self.reported_at = self.work;
            let task = |entry: &Entry| if let Entry::Pending(task) = entry { Some(task.clone()) } else { None };
            let pending: Vec<Task> = self.entries.iter().filter_map(task).collect();
            self.forecast.report(&*self.search, &pending, self.work, &self.run)?;
        }
        Ok(())
    }
}
