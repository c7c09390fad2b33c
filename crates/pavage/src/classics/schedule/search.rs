//! Branch and bound for one machine, where jobs arrive over time and run without a break.
//!
//! A branch chooses the next job. Which choices are tried depends only on the jobs left and the clock, so a state
//! need not be searched if one with the same jobs left, and no worse, has been.

use rustc_hash::FxHashMap;

use super::bound::Problem;
use super::whole::{Job, Whole, narrowed};
use super::{Jobs, Objective};
use crate::limits::SEARCHED_JOBS;
use crate::{Result, Run};

/// Past this, or a quarter of the memory limit, no more states are remembered. The search stays exact.
const MOST_REMEMBERED_BYTES: u64 = 1 << 30;
/// A state in the table, beside its set of jobs.
const BYTES_PER_STATE: u64 = 256;

/// An optimal order.
pub(super) fn order(jobs: &Jobs, objective: Objective, run: &Run) -> Result<Vec<usize>> {
    SEARCHED_JOBS.check(jobs.len()).map_err(|error| error.with_help("with --preemptive, no search is needed"))?;
    let by_arrival = jobs.by_arrival(run)?;
    let (whole, _) = jobs.reordered(by_arrival.clone()).whole(run)?;
    let order = match narrowed(&whole) {
        Some(narrow) => best_order(&Problem::new(narrow, objective), run),
        None => best_order(&Problem::new(whole, objective), run),
    };
    Ok(order?.into_iter().map(|job| by_arrival[job]).collect())
}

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
    /// The least that any schedule from here costs.
    bound: T,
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

fn best_order<T: Whole>(problem: &Problem<T>, run: &Run) -> Result<Vec<usize>> {
    let count = problem.jobs.len();
    let room_for_states = MOST_REMEMBERED_BYTES.min(run.memory_allowed() / 4) / (BYTES_PER_STATE + count as u64 / 8);
    let mut search =
        Search { problem, run, path: Vec::new(), best: None, searched: FxHashMap::default(), room_for_states };
    let Job { time, due, .. } = &problem.jobs[0];
    // No job is less late than it would be if it ran at once.
    let cost = if problem.objective == Objective::Lateness { time.clone() - due.clone() } else { T::default() };
    let start = search.state(JobSet::all(count), T::default(), cost);
    search.explore(&start)?;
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
        if self.problem.objective == Objective::LateJobs {
            // A job that can no longer be on time is counted now, and runs last.
            for job in 0..self.problem.jobs.len() {
                if left.has(job) && self.end(job, &clock) > self.problem.jobs[job].due {
                    left.remove(job);
                    cost = cost + T::from(1);
                }
            }
        }
        let clock = self.jobs_in(&left).next().map_or(clock.clone(), |first| self.start(first, &clock));
        let bound = self.problem.bound(|job| left.has(job), &clock, cost.clone());
        State { left, clock, cost, bound }
    }

    fn after(&self, state: &State<T>, job: usize) -> State<T> {
        let (Job { weight, due, .. }, end) = (&self.problem.jobs[job], self.end(job, &state.clock));
        let cost = match self.problem.objective {
            Objective::Completion => state.cost.clone() + weight.clone() * end.clone(),
            Objective::Lateness => state.bound.clone().max(end.clone() - due.clone()),
            Objective::LateJobs => state.cost.clone(),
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
        if self.problem.objective != Objective::LateJobs {
            // Moving the most urgent job to the front loses nothing, if it can start as early.
            choices.retain(|&job| job == urgent || self.start(job, clock) < self.start(urgent, clock));
        }
        choices
    }

    /// Whether a state at least as good has been searched. If not, this one is remembered.
    fn is_outdone(&mut self, state: &State<T>) -> bool {
        // Starting later by some time delays no job by more than that.
        let cost_of_delay = (self.problem.objective == Objective::Completion).then(|| {
            self.jobs_in(&state.left).fold(T::default(), |sum, job| sum + self.problem.jobs[job].weight.clone())
        });
        let outdoes = |(clock, cost): &(T, T), (other_clock, other_cost): &(T, T)| match &cost_of_delay {
            _ if clock <= other_clock => cost <= other_cost,
            Some(rate) => cost.clone() + rate.clone() * (clock.clone() - other_clock.clone()) <= *other_cost,
            None => false,
        };
        let own = (state.clock.clone(), state.cost.clone());
        if self.searched.get(&state.left).is_some_and(|states| states.iter().any(|other| outdoes(other, &own))) {
            return true;
        }
        if self.room_for_states > 0 {
            self.room_for_states -= 1;
            let states = self.searched.entry(state.left.clone()).or_default();
            states.retain(|other| !outdoes(&own, other));
            states.push(own);
        }
        false
    }

    fn could_improve(&self, state: &State<T>) -> bool {
        self.best.as_ref().is_none_or(|(best, _)| state.bound < *best)
    }

    fn explore(&mut self, state: &State<T>) -> Result<()> {
        self.run.check()?;
        let mut branches: Vec<_> = self.choices(state).into_iter().map(|job| (job, self.after(state, job))).collect();
        if branches.is_empty() {
            self.best = Some((state.cost.clone(), self.path.clone()));
        }
        branches.sort_by(|(_, a), (_, b)| a.bound.cmp(&b.bound));
        for (job, next) in branches {
            if self.could_improve(state) && self.could_improve(&next) && !self.is_outdone(&next) {
                self.path.push(job);
                self.explore(&next)?;
                self.path.pop();
            }
        }
        Ok(())
    }
}
