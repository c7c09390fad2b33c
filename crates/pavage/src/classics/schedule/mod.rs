//! Ordering jobs for the least mean completion time, the least maximum lateness, or the fewest late jobs.
//!
//! ```
//! use pavage::classics::schedule::{Jobs, Options, schedule};
//!
//! let jobs = Jobs::new([15, 8, 3, 10].into_iter().collect())?;
//! let schedule = schedule(&jobs, Options::default(), &pavage::Run::new())?;
//! assert_eq!((schedule.order(), schedule.mean_completion()), (&[2, 1, 3, 0][..], 17.75));
//! # Ok::<(), pavage::Error>(())
//! ```

mod gantt;
mod jobs;
mod report;
mod rules;
mod textbook;
mod timeline;

use std::fmt;
use std::num::NonZero;
use std::str::FromStr;

#[doc(hidden)]
pub use jobs::JobColumns;
pub use jobs::Jobs;
use rules::Rule;
#[doc(hidden)]
pub use textbook::trace;
pub use timeline::Slot;
use timeline::Totals;

use crate::error::parse_choice;
use crate::{Error, Number, Result, Run};

/// What to make as small as possible.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Objective {
    /// The sum of the completion times, each times its job's weight.
    #[default]
    Completion,
    /// The most that any job ends after its due time.
    Lateness,
    /// The number of jobs that end after their due times.
    LateJobs,
}

impl fmt::Display for Objective {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Completion => "completion",
            Self::Lateness => "lateness",
            Self::LateJobs => "late-jobs",
        })
    }
}

impl FromStr for Objective {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        parse_choice(text, "objective", &[Self::Completion, Self::Lateness, Self::LateJobs])
    }
}

/// What to schedule for, and on how many machines.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Options {
    /// What to minimize.
    pub objective: Objective,
    /// How many identical machines there are.
    pub machines: NonZero<usize>,
}

impl Default for Options {
    fn default() -> Self {
        Self { objective: Objective::default(), machines: NonZero::<usize>::MIN }
    }
}

/// An optimal order of the jobs, beside the order that they were given in.
#[derive(Clone, Debug)]
pub struct Schedule<'a> {
    jobs: &'a Jobs,
    options: Options,
    rule: Rule,
    reordered: Jobs,
    best: Totals,
    given: Totals,
    /// For the threads that print.
    run: Run,
}

/// Finds an optimal schedule in O(n log n) time, or refuses a combination that no such rule solves exactly.
pub fn schedule<'a>(jobs: &'a Jobs, options: Options, run: &Run) -> Result<Schedule<'a>> {
    let rule = Rule::choose(jobs, options, run)?;
    Schedule::new(jobs, options, rule, rule.order(jobs, run)?, run)
}

impl<'a> Schedule<'a> {
    fn new(jobs: &'a Jobs, options: Options, rule: Rule, order: Vec<usize>, run: &Run) -> Result<Self> {
        let machines = options.machines.get().min(jobs.len()) as u64;
        run.check_memory(machines * jobs.times.bytes_in_a_sum(), "the machines")?;
        let reordered = jobs.reordered(order);
        let totals = |jobs| Totals::of(jobs, options.machines, run);
        let (best, given) = run.parallel(|| Ok(rayon::join(|| totals(&reordered), || totals(jobs))))?;
        let (best, given) = (best?, given?);
        Ok(Self { jobs, options, rule, reordered, best, given, run: run.clone() })
    }

    /// The indices of the jobs, in the order that they start.
    pub fn order(&self) -> &[usize] {
        &self.reordered.origins
    }

    /// When and where each job runs, in the order that they start.
    pub fn slots(&self) -> impl Iterator<Item = Slot> {
        self.reordered.timeline(self.options.machines).map(|slot| Slot { job: self.order()[slot.job], ..slot })
    }

    /// The same for the order that the jobs were given in.
    pub fn given_slots(&self) -> impl Iterator<Item = Slot> {
        self.jobs.timeline(self.options.machines)
    }

    /// The mean of the completion times, as the nearest float.
    pub fn mean_completion(&self) -> f64 {
        self.best.completion.divided_by(self.jobs.len()).to_f64()
    }

    /// The sum of the completion times, each times its job's weight, or 1 where there are no weights.
    pub fn weighted_completion(&self) -> &Number {
        self.best.weighted()
    }

    /// The most that a job ends after its due time, if there are due times. It is negative if all end early.
    pub fn max_lateness(&self) -> Option<&Number> {
        self.best.max_lateness.as_ref()
    }

    /// How many jobs end after their due times, if there are due times.
    pub fn late_jobs(&self) -> Option<usize> {
        self.max_lateness().map(|_| self.best.late_jobs)
    }
}

#[cfg(test)]
mod tests;
