//! From an order of jobs to their start and end times, and what those add up to.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::num::NonZero;

use super::Jobs;
use crate::{Number, Numbers, Result, Run};

/// When and where one job runs, or one part of a job that is interrupted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slot {
    /// The index of the job.
    pub job: usize,
    /// The index of the machine.
    pub machine: usize,
    /// When it starts.
    pub start: Number,
    /// When it stops.
    pub end: Number,
}

impl Jobs {
    /// Gives each job in turn to the machine that is free first.
    fn timeline(&self, machines: NonZero<usize>) -> impl Iterator<Item = Slot> {
        let machines = 0..machines.get().min(self.len());
        let mut free: BinaryHeap<_> = machines.map(|machine| Reverse((Number::ZERO, machine))).collect();
        (0..self.len()).map(move |job| {
            let mut first = free.peek_mut().expect("there is a job, and so a machine");
            let Reverse((clock, machine)) = &mut *first;
            if let Some(arrival) = self.arrivals.as_ref().map(|arrivals| arrivals.at(job)).filter(|own| own > clock) {
                *clock = arrival;
            }
            let end = &*clock + &self.times.at(job);
            Slot { job, machine: *machine, start: std::mem::replace(clock, end.clone()), end }
        })
    }

    /// How long after its due time a job ends, if there are due times.
    pub(super) fn lateness(&self, slot: &Slot) -> Option<Number> {
        self.due.as_ref().map(|due| &slot.end - &due.at(slot.job))
    }

    pub(super) fn arrival(&self, job: usize) -> Number {
        self.arrivals.as_ref().map_or(Number::ZERO, |arrivals| arrivals.at(job))
    }

    /// From a job's arrival to its end.
    pub(super) fn turnaround(&self, span: &Slot) -> Number {
        &span.end - &self.arrival(span.job)
    }

    /// The part of that for which it does not run.
    pub(super) fn waiting(&self, span: &Slot) -> Number {
        &self.turnaround(span) - &self.times.at(span.job)
    }
}

/// One way to run the jobs.
#[derive(Clone, Debug)]
pub(super) struct Timetable<'a> {
    /// In the order that they start.
    pub(super) jobs: Cow<'a, Jobs>,
    machines: NonZero<usize>,
    /// Where jobs may be interrupted, the span of each. Otherwise empty, as spans follow from the order.
    spans: Vec<Slot>,
    /// Where jobs may be interrupted, each stretch for which one runs, by its index as given. Otherwise empty.
    pub(super) parts: Vec<Slot>,
    pub(super) totals: Totals,
}

impl<'a> Timetable<'a> {
    pub(super) fn in_order(jobs: Cow<'a, Jobs>, machines: NonZero<usize>, run: &Run) -> Result<Self> {
        let totals = Totals::of(&jobs, jobs.timeline(machines), run)?;
        Ok(Self { jobs, machines, spans: Vec::new(), parts: Vec::new(), totals })
    }

    pub(super) fn in_parts(jobs: &Jobs, parts: Vec<Slot>, run: &Run) -> Result<Self> {
        let (mut order, mut spans, mut places) = (Vec::new(), Vec::<Slot>::new(), vec![None; jobs.len()]);
        for part in &parts {
            let place = *places[part.job].get_or_insert(order.len());
            if place == order.len() {
                order.push(part.job);
                spans.push(Slot { job: place, ..part.clone() });
            }
            spans[place].end = part.end.clone();
        }
        let jobs = jobs.reordered(order);
        let totals = Totals::of(&jobs, spans.iter().cloned(), run)?;
        Ok(Self { jobs: Cow::Owned(jobs), machines: NonZero::<usize>::MIN, spans, parts, totals })
    }

    /// From each job's first start to its end, by its index in `self.jobs`.
    pub(super) fn spans(&self) -> impl Iterator<Item = Slot> {
        self.spans
            .iter()
            .cloned()
            .chain(self.spans.is_empty().then(|| self.jobs.timeline(self.machines)).into_iter().flatten())
    }

    /// Each stretch for which a job runs, by its index as given.
    pub(super) fn slots(&self) -> impl Iterator<Item = Slot> {
        let whole = self.parts.is_empty().then(|| self.spans()).into_iter().flatten();
        self.parts.iter().cloned().chain(whole.map(|span| Slot { job: self.jobs.origin(span.job), ..span }))
    }
}

/// The figures that a schedule is judged by.
#[derive(Clone, Debug, Default)]
pub(super) struct Totals {
    pub(super) completion: Number,
    weighted: Option<Number>,
    pub(super) turnaround: Number,
    pub(super) waiting: Number,
    pub(super) max_lateness: Option<Number>,
    pub(super) late_jobs: usize,
    pub(super) last_end: Number,
}

impl Totals {
    fn of(jobs: &Jobs, spans: impl Iterator<Item = Slot>, run: &Run) -> Result<Self> {
        let mut totals = Self { weighted: jobs.weights.as_ref().map(|_| Number::ZERO), ..Self::default() };
        for (count, slot) in spans.enumerate() {
            if count % 1024 == 0 {
                run.check()?;
            }
            totals.completion = &totals.completion + &slot.end;
            if let (Some(sum), Some(weights)) = (&mut totals.weighted, &jobs.weights) {
                *sum = &*sum + &(&weights.at(slot.job) * &slot.end);
            }
            if let Some(lateness) = jobs.lateness(&slot) {
                totals.late_jobs += usize::from(lateness.is_positive());
                totals.max_lateness = totals.max_lateness.max(Some(lateness));
            }
            totals.last_end = totals.last_end.max(slot.end);
        }
        let sum = |numbers: &Numbers| numbers.iter().fold(Number::ZERO, |sum, number| &sum + &number);
        totals.turnaround = &totals.completion - &jobs.arrivals.as_ref().map_or(Number::ZERO, sum);
        totals.waiting = &totals.turnaround - &sum(&jobs.times);
        Ok(totals)
    }

    pub(super) fn weighted(&self) -> &Number {
        self.weighted.as_ref().unwrap_or(&self.completion)
    }
}
