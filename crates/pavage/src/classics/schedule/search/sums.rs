//! Branch and bound for the objectives that add up over the jobs.
//!
//! A branch chooses the next job. Which choices are tried depends only on the jobs left and the clock, so a state
//! need not be searched if one with the same jobs left, and no worse, has been.

use rustc_hash::FxHashMap;

use super::bound::{Problem, Sum};
use crate::classics::schedule::whole::{Job, Whole};
use crate::{Result, Run};

/// Past this, or a quarter of the memory limit, no more states are remembered. The search stays exact.
const MOST_REMEMBERED_BYTES: u64 = 1 << 30;
/// A state in the table, beside its set of jobs.
const BYTES_PER_STATE: u64 = 256;

#[derive(Clone, PartialEq, Eq, Hash)]
struct JobSet(Box<[u64]>);

impl JobSet {
    fn all(count: usize) -> Self {
        Self((0..count.div_ceil(64)).map(|word| u64::MAX >> (64 * (word + 1)).saturating_sub(count)).collect())
    }

    fn has(&self, job: usize) -> bool {
        self.0[job / 64] >> (job % 64) & 1 == 1
    }

    fn remove(&mut self, job: usize) {
        self.0[job / 64] &= !(1 << (job % 64));
    }
}

struct State<T> {
    left: JobSet,
    /// When the next job can start.
    clock: T,
    cost: T,
}

struct Search<'a, T> {
    problem: &'a Problem<T>,
    run: &'a Run,
    path: Vec<usize>,
    best: Option<(T, Vec<usize>)>,
    /// The clock and the cost of the states that have been searched.
    searched: FxHashMap<JobSet, Vec<(T, T)>>,
    room_for_states: u64,
}

pub(super) fn least_sum<T: Whole>(problem: &Problem<T>, run: &Run) -> Result<Vec<usize>> {
    let count = problem.jobs.len();
    let room_for_states = MOST_REMEMBERED_BYTES.min(run.memory_allowed() / 4) / (BYTES_PER_STATE + count as u64 / 8);
    let mut search =
        Search { problem, run, path: Vec::new(), best: None, searched: FxHashMap::default(), room_for_states };
    let start = search.state(JobSet::all(count), T::default(), T::default());
    search.explore(&start, &T::default())?;
    let (_, mut order) = search.best.expect("the first branch ends in a schedule");
    let late: Vec<usize> = (0..count).filter(|job| !order.contains(job)).collect();
    order.extend(late);
    Ok(order)
}

impl<T: Whole> Search<'_, T> {
    fn jobs_in<'s>(&self, set: &'s JobSet) -> impl Iterator<Item = usize> + use<'s, T> {
        (0..self.problem.jobs.len()).filter(|&job| set.has(job))
    }

    fn start(&self, job: usize, clock: &T) -> T {
        clock.max(&self.problem.jobs[job].arrival).clone()
    }

    fn end(&self, job: usize, clock: &T) -> T {
        self.start(job, clock) + self.problem.jobs[job].time.clone()
    }

    fn state(&self, mut left: JobSet, clock: T, mut cost: T) -> State<T> {
        if self.problem.objective == Sum::LateJobs {
            // A job that can no longer be on time is counted now, and runs last.
            for job in 0..self.problem.jobs.len() {
                if left.has(job) && self.end(job, &clock) > self.problem.jobs[job].due {
                    left.remove(job);
                    cost = cost + T::from(1);
                }
            }
        }
        let clock = self.jobs_in(&left).next().map_or(clock.clone(), |first| self.start(first, &clock));
        State { left, clock, cost }
    }

    fn after(&self, state: &State<T>, job: usize) -> State<T> {
        let end = self.end(job, &state.clock);
        let cost = match self.problem.objective {
            Sum::Completion => state.cost.clone() + self.problem.jobs[job].weight.clone() * end.clone(),
            Sum::LateJobs => state.cost.clone(),
        };
        let mut left = state.left.clone();
        left.remove(job);
        self.state(left, end, cost)
    }

    /// Some best schedule from this state starts with one of these jobs. They come most urgent first.
    fn choices(&self, State { left, clock, .. }: &State<T>) -> Vec<usize> {
        let mut choices: Vec<usize> = self.problem.by_urgency.iter().copied().filter(|&job| left.has(job)).collect();
        let (Some(&urgent), Some(first_end)) = (choices.first(), choices.iter().map(|&job| self.end(job, clock)).min())
        else {
            return choices;
        };
        // Waiting for a job is pointless if another could be done in the meantime.
        choices.retain(|&job| self.start(job, clock) < first_end || self.end(job, clock) == first_end);
        if self.problem.objective == Sum::Completion {
            // Moving the most urgent job to the front loses nothing, if it can start as early.
            choices.retain(|&job| job == urgent || self.start(job, clock) < self.start(urgent, clock));
        }
        // Of two jobs that take equally long, the less urgent need not go first unless it can start sooner.
        let mut kept: Vec<usize> = Vec::new();
        for job in choices {
            let Job { time, due, .. } = &self.problem.jobs[job];
            let is_as_good = |&other: &usize| {
                let other_job = &self.problem.jobs[other];
                other_job.time == *time
                    && (self.problem.objective == Sum::Completion || other_job.due == *due)
                    && self.start(other, clock) <= self.start(job, clock)
            };
            if !kept.iter().any(is_as_good) {
                kept.push(job);
            }
        }
        kept
    }

    /// What it costs at most to start the jobs left one unit of time later, if that has a price.
    fn cost_of_delay(&self, left: &JobSet) -> Option<T> {
        let weights = self.jobs_in(left).map(|job| self.problem.jobs[job].weight.clone());
        (self.problem.objective == Sum::Completion).then(|| weights.fold(T::default(), T::add))
    }

    /// Whether a state at least as good has been searched.
    fn is_outdone(&self, state: &State<T>) -> bool {
        let (own, rate) = ((state.clock.clone(), state.cost.clone()), self.cost_of_delay(&state.left));
        self.searched.get(&state.left).is_some_and(|states| states.iter().any(|other| outdoes(other, &own, &rate)))
    }

    fn remember(&mut self, state: &State<T>) {
        let Some(room) = self.room_for_states.checked_sub(1) else { return };
        self.room_for_states = room;
        let (own, rate) = ((state.clock.clone(), state.cost.clone()), self.cost_of_delay(&state.left));
        let states = self.searched.entry(state.left.clone()).or_default();
        states.retain(|other| !outdoes(&own, other, &rate));
        states.push(own);
    }

    /// No schedule from `state` costs less than `bound`.
    fn explore(&mut self, state: &State<T>, bound: &T) -> Result<()> {
        let choices = self.choices(state);
        if choices.is_empty() {
            self.best = Some((state.cost.clone(), self.path.clone()));
        }
        let mut branches = Vec::new();
        for job in choices {
            self.run.check()?;
            let next = self.after(state, job);
            if !self.is_outdone(&next) {
                branches.push((
                    self.problem.bound(|job| next.left.has(job), &next.clock, next.cost.clone()),
                    job,
                    next,
                ));
            }
        }
        branches.sort_by(|a, b| a.0.cmp(&b.0));
        for (next_bound, job, next) in branches {
            let next_bound = bound.max(&next_bound);
            if self.best.as_ref().is_none_or(|(best, _)| next_bound < best) && !self.is_outdone(&next) {
                self.remember(&next);
                self.path.push(job);
                self.explore(&next, next_bound)?;
                self.path.pop();
            }
        }
        Ok(())
    }
}

/// Whether one clock and cost are sure to end no worse than another, for the same jobs left.
fn outdoes<T: Whole>((clock, cost): &(T, T), (other_clock, other_cost): &(T, T), cost_of_delay: &Option<T>) -> bool {
    match cost_of_delay {
        _ if clock <= other_clock => cost <= other_cost,
        Some(rate) => cost.clone() + rate.clone() * (clock.clone() - other_clock.clone()) <= *other_cost,
        None => false,
    }
}
