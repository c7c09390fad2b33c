//! Counts of puzzles, exact cover problems and queens: whole, with a checkpoint, or in shards.

use std::path::PathBuf;

use pavage::long::{self, Countable, Job, Part, Shard};
use pavage::{Counts, Error, UBig};
use pyo3::prelude::*;

use crate::boards::Queens;
use crate::cover::Cover;
use crate::puzzle::Puzzle;
use crate::run::{Run, duration};
use crate::values::{Int, exception, json};

#[derive(FromPyObject)]
pub(crate) enum Subject {
    Puzzle(Py<Puzzle>),
    Cover(Py<Cover>),
    Queens(Py<Queens>),
}

impl Subject {
    fn job(&self) -> Job<'_> {
        Job::new(match self {
            Self::Puzzle(puzzle) => Countable::Puzzle(&puzzle.get().0),
            Self::Cover(cover) => Countable::Cover(&cover.get().0),
            Self::Queens(queens) => Countable::Queens(&queens.get().0),
        })
    }
}

/// Up to rotation, and up to reflection too.
type Classes = (Int, Int);

#[pyfunction]
pub(crate) fn count(py: Python<'_>, subject: Subject, run: &Run) -> PyResult<Int> {
    let count = run.wait(py, |run| match &subject {
        Subject::Puzzle(puzzle) => puzzle.get().0.count(run),
        Subject::Cover(cover) => cover.get().0.count(run),
        Subject::Queens(queens) => queens.get().0.count(run).map(|count| count.total().into()),
    });
    count.map(Int)
}

#[pyfunction]
pub(crate) fn count_distinct(py: Python<'_>, subject: Subject, run: &Run) -> PyResult<(Int, Classes)> {
    run.wait(py, |run| match &subject {
        Subject::Puzzle(puzzle) => {
            puzzle.get().0.count_distinct(run).map(|counts| (Int(counts.all.clone()), classes(counts)))
        }
        Subject::Queens(queens) => queens.get().0.clone().distinct(true).count(run).map(|count| {
            let asked = |classes: Option<u128>| Int(UBig::from(classes.expect("classes were asked for")));
            (Int(count.total().into()), (asked(count.up_to_rotation()), asked(count.up_to_reflection())))
        }),
        Subject::Cover(_) => Err(Error::input("classes need a board to turn, and an exact cover problem has none")),
    })
}

fn classes(counts: Counts) -> Classes {
    (Int(counts.rotation), Int(counts.reflection))
}

/// The JSON of shard `index` of `count`. A checkpoint is a file, and perhaps the seconds between saves.
#[pyfunction]
pub(crate) fn shard(
    py: Python<'_>,
    subject: Subject,
    index: usize,
    count: usize,
    distinct: bool,
    checkpoint: Option<(PathBuf, Option<f64>)>,
    run: &Run,
) -> PyResult<String> {
    let mut job = subject.job().distinct(distinct).shard(Shard::new(index, count).map_err(exception)?);
    if let Some((file, interval)) = checkpoint {
        job = interval.map(duration).into_iter().fold(job.checkpoint(file), Job::checkpoint_every);
    }
    run.wait(py, |run| job.run(run)).map(|part| json(&part))
}

/// Each part comes with the name that a message calls it by.
#[pyfunction]
pub(crate) fn merge(py: Python<'_>, parts: Vec<(String, Vec<u8>)>) -> PyResult<(Int, Option<Classes>)> {
    let read = || parts.iter().map(|(name, bytes)| Part::read(bytes, name)).collect::<pavage::Result<Vec<_>>>();
    let total = py.detach(|| long::merge(&read()?)).map_err(exception)?;
    Ok((Int(total.count), total.distinct.map(classes)))
}

/// What `count --estimate --json` prints.
#[pyfunction]
pub(crate) fn estimate(py: Python<'_>, subject: Subject, run: &Run) -> PyResult<String> {
    run.wait(py, |run| subject.job().estimate(run)).map(|estimate| json(&estimate))
}
