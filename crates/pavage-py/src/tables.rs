//! The classic problems on numbers. Those travel as decimal text, so that they stay exact.

use std::num::NonZero;

use pavage::classics::schedule::Jobs;
use pavage::classics::select::{Statistic, select};
use pavage::classics::{self, closest::Points, flowers::Scores};
use pavage::{Number, Numbers, Result};
use pyo3::prelude::*;

use crate::picture::Drawing;
use crate::run::Run;
use crate::values::{json, parse};

type Texts = Vec<String>;

fn numbers<T: FromIterator<Number>>(texts: &[String]) -> Result<T> {
    texts.iter().map(|text| text.parse::<Number>()).collect()
}

#[pyfunction]
pub(crate) fn sort(py: Python<'_>, values: Texts, method: &str, reverse: bool, run: &Run) -> PyResult<Vec<usize>> {
    let mut options = classics::sort::Options::default();
    (options.method, options.reverse) = (parse(method)?, reverse);
    run.wait(py, |run| classics::sort::order(&numbers(&values)?, options, run))
}

fn selected(py: Python<'_>, values: &[String], statistic: &Statistic, run: &Run) -> PyResult<String> {
    run.wait(py, |run| Ok(select(&numbers(values)?, statistic, run)?.value().to_string()))
}

#[pyfunction]
pub(crate) fn rank(py: Python<'_>, values: Texts, rank: usize, run: &Run) -> PyResult<String> {
    selected(py, &values, &Statistic::Rank(rank), run)
}

#[pyfunction]
pub(crate) fn quantile(py: Python<'_>, values: Texts, share: &str, run: &Run) -> PyResult<String> {
    selected(py, &values, &Statistic::Quantile(parse(share)?), run)
}

/// The two indices, their distance and its square.
type Pair = ([usize; 2], f64, String, Drawing);

#[pyfunction]
pub(crate) fn closest(py: Python<'_>, points: Vec<[String; 2]>, run: &Run) -> PyResult<Pair> {
    use classics::closest::closest_pair;

    run.wait(py, |run| {
        let point = |[x, y]: &[String; 2]| Ok((x.parse::<Number>()?, y.parse::<Number>()?));
        let points = points.iter().map(point).collect::<Result<Points>>()?;
        let pair = closest_pair(&points, run)?;
        let (rows, distance, square) = (pair.rows(), pair.distance(), pair.distance_squared().to_string());
        Ok((rows, distance, square, Drawing::new(move || Ok(closest_pair(&points, &pavage::Run::new())?.picture()))))
    })
}

/// The vase of each bunch and the total, if there are vases enough.
#[pyfunction]
pub(crate) fn flowers(py: Python<'_>, rows: Vec<Texts>, run: &Run) -> PyResult<Option<(Vec<usize>, String, Drawing)>> {
    use classics::flowers::arrange;

    run.wait(py, |run| {
        let scores = Scores::new(rows.iter().map(|row| numbers(row)).collect::<Result<Vec<Vec<Number>>>>()?)?;
        let best = arrange(&scores, run)?;
        let found = best.vases().map(<[_]>::to_vec).zip(best.total());
        let drawing = Drawing::new(move || arrange(&scores, &pavage::Run::new())?.picture());
        Ok(found.map(|(vases, total)| (vases, total.to_string(), drawing)))
    })
}

/// The durations, arrival times, weights, due times and names.
type Columns = (Texts, Option<Texts>, Option<Texts>, Option<Texts>, Option<Texts>);
/// The job, the machine, the start and the end.
type Slot = (usize, usize, String, String);
/// The slots, the mean and the weighted completion, the greatest lateness, the number of late jobs, and with arrival
/// times the whole answer as JSON.
type Schedule = (Vec<Slot>, f64, String, Option<String>, Option<usize>, Option<String>, Drawing);

fn jobs((times, arrivals, weights, due, names): Columns) -> Result<Jobs> {
    let mut jobs = Jobs::new(numbers::<Numbers>(&times)?)?;
    jobs = arrivals.iter().try_fold(jobs, |jobs, arrivals| jobs.with_arrivals(numbers(arrivals)?))?;
    jobs = weights.iter().try_fold(jobs, |jobs, weights| jobs.with_weights(numbers(weights)?))?;
    jobs = due.iter().try_fold(jobs, |jobs, due| jobs.with_due(numbers(due)?))?;
    names.into_iter().try_fold(jobs, Jobs::with_names)
}

#[pyfunction]
pub(crate) fn schedule(
    py: Python<'_>,
    columns: Columns,
    objective: &str,
    machines: NonZero<usize>,
    preemptive: bool,
    run: &Run,
) -> PyResult<Schedule> {
    use classics::schedule::{Options, schedule};

    let mut options = Options::default();
    (options.objective, options.machines, options.preemptive) = (parse(objective)?, machines, preemptive);
    let has_arrivals = columns.1.is_some();
    run.wait(py, |run| {
        let jobs = jobs(columns)?;
        let best = schedule(&jobs, options, run)?;
        let slots = best.slots().map(|slot| (slot.job, slot.machine, slot.start.to_string(), slot.end.to_string()));
        let (slots, mean, weighted) = (slots.collect(), best.mean_completion(), best.weighted_completion().to_string());
        let (lateness, late_jobs) = (best.max_lateness().map(Number::to_string), best.late_jobs());
        let answer = has_arrivals.then(|| json(&best));
        let drawing = Drawing::new(move || schedule(&jobs, options, &pavage::Run::new())?.picture());
        Ok((slots, mean, weighted, lateness, late_jobs, answer, drawing))
    })
}
