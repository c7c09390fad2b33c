//! What the jobs that are left must cost at least: each bound solves an easier problem exactly.

use std::collections::BinaryHeap;

use crate::classics::schedule::preempt::slices;
use crate::classics::schedule::whole::{Job, Whole};

/// An objective that adds up over the jobs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sum {
    Completion,
    LateJobs,
}

/// Jobs in the order of their arrival, and an objective.
pub(super) struct Problem<T> {
    pub(super) jobs: Vec<Job<T>>,
    pub(super) objective: Sum,
    /// The order that would be best if every job had arrived: by time per weight, or by due time.
    pub(super) by_urgency: Vec<usize>,
    /// The place of each job in that order.
    ranks: Vec<usize>,
    has_equal_weights: bool,
}

impl<T: Whole> Problem<T> {
    pub(super) fn new(jobs: Vec<Job<T>>, objective: Sum) -> Self {
        // A job that takes no time has the ratio 0, even with no weight.
        let weight = |job: &Job<T>| if job.time == T::default() { T::from(1) } else { job.weight.clone() };
        let mut by_urgency: Vec<usize> = (0..jobs.len()).collect();
        by_urgency.sort_by(|&a, &b| match (objective, &jobs[a], &jobs[b]) {
            (Sum::Completion, a, b) => (a.time.clone() * weight(b)).cmp(&(b.time.clone() * weight(a))),
            (_, a, b) => a.due.cmp(&b.due),
        });
        let mut ranks = vec![0; jobs.len()];
        by_urgency.iter().enumerate().for_each(|(rank, &job)| ranks[job] = rank);
        let has_equal_weights = jobs.iter().all(|job| job.weight == jobs[0].weight);
        Self { jobs, objective, by_urgency, ranks, has_equal_weights }
    }

    /// The least that a schedule can cost in all, if it has cost `cost` by `clock` and `is_left` are still to run.
    pub(super) fn bound(&self, is_left: impl Fn(usize) -> bool, clock: &T, cost: T) -> T {
        let (jobs, clock) = (&self.jobs, clock.clone());
        let left = (0..jobs.len()).filter(|&job| is_left(job));
        match self.objective {
            Sum::Completion if self.has_equal_weights => {
                let ends = slices(jobs, left, clock, |_, left| left.clone()).filter(|slice| slice.is_last);
                cost + ends.fold(T::default(), |sum, slice| sum + slice.end) * jobs[0].weight.clone()
            }
            Sum::Completion => cost + self.split_completion(left, clock),
            Sum::LateJobs => cost + self.late_if_all_arrive_at(&is_left, clock),
        }
    }

    /// A job that runs in one piece ends half its time after the mean of the moments at which it runs. Interrupting
    /// by time per weight makes the weighted sum of those means least.
    fn split_completion(&self, left: impl Iterator<Item = usize>, clock: T) -> T {
        let square = |value: &T| value.clone() * value.clone();
        let (mut sum, mut unfinished) = (T::default(), Vec::<(usize, T)>::new());
        for slice in slices(&self.jobs, left, clock, |job, _| self.ranks[job]) {
            let Job { time, weight, .. } = &self.jobs[slice.job];
            // Jobs resume in the reverse of the order in which they were put aside.
            let before = unfinished.pop_if(|(job, _)| *job == slice.job).map(|(_, moments)| moments);
            if slice.is_last && before.is_none() {
                sum = sum + weight.clone() * slice.end;
                continue;
            }
            let moments = before.unwrap_or_default() + square(&slice.end) - square(&slice.start);
            if slice.is_last {
                sum = sum + weight.clone() * (moments + square(time)) / (time.clone() + time.clone());
            } else {
                unfinished.push((slice.job, moments));
            }
        }
        sum
    }

    /// Moore and Hodgson's rule.
    fn late_if_all_arrive_at(&self, is_left: impl Fn(usize) -> bool, mut clock: T) -> T {
        let (mut on_time, mut late) = (BinaryHeap::new(), T::default());
        for job in self.by_urgency.iter().filter(|&&job| is_left(job)).map(|&job| &self.jobs[job]) {
            on_time.push(&job.time);
            clock = clock + job.time.clone();
            if clock > job.due
                && let Some(longest) = on_time.pop()
            {
                (clock, late) = (clock - longest.clone(), late + T::from(1));
            }
        }
        late
    }
}
