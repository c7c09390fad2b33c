//! `count`: how many solutions there are, at once, with a checkpoint or in shards, or how long it would take.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::count_by::{self, Split};
use crate::ask::answer::Report;
use crate::ask::solutions::{reason_fields, remark_on_reason};
use crate::ask::spelled::given;
use crate::ask::{Answer, Format, Modulus, Outcome, Question, Request, Shown, Spelled, Subject, Value, View};
use crate::classics::{prime_grid, queens, strip};
use crate::long::{Estimate, Job, Part, Shard, Total, merge};
use crate::plan::CountTable;
use crate::text::{Wording, labelled_classes, labelled_counts};
use crate::{Puzzle, Result, Run, UBig, json};

/// Solutions that differ by a symmetry count apart.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Count {
    /// Also count up to rotation, and up to rotation and reflection.
    pub distinct: bool,
    /// Split it by how many of this piece or set are used, or with `pieces` by how many in all.
    pub by: Option<String>,
    /// Give the remainder.
    pub modulus: Option<Spelled<Modulus>>,
    /// Only say what the count would take.
    pub estimate: bool,
    /// Count only this part, for [`Merge`](super::Merge).
    pub shard: Option<Spelled<Shard>>,
    /// It has no JSON, so that no request from outside can name a file.
    #[serde(skip)]
    pub checkpoint: Option<Checkpoint>,
}

/// Where a count saves its progress, and goes on from.
#[derive(Clone, Debug)]
pub struct Checkpoint {
    /// It need not exist.
    pub file: PathBuf,
    /// The time between saves.
    pub every: Option<Duration>,
}

one_of_answers! {
    /// What [`Count`] gives.
    pub enum Counted {
        /// Of a puzzle or an exact cover problem, counted at once.
        Tally(Tally),
        /// Of a puzzle, by how many of some pieces are used.
        Split(Split),
        /// Of a count with a checkpoint.
        Total(Total),
        /// Of one shard.
        Part(Part),
        /// What it would take.
        Estimate(Estimate),
        /// Of a board of queens.
        Queens(queens::Count),
        /// Of a prime grid.
        PrimeGrid(prime_grid::Count),
        /// Of a strip.
        Strip(strip::Count),
    }
}

impl Request for Count {
    fn formats(&self) -> &'static [Format] {
        Format::PLAIN
    }
}

impl Question<&Subject> for Count {
    type Answer = Counted;

    fn ask(&self, subject: &Subject, _: Format, run: &Run) -> Result<Counted> {
        subject.note_costs(run);
        let modulus = Modulus::of(&self.modulus)?;
        let (distinct, remainder) = ((message!("{@distinct}"), self.distinct), (message!("{@mod}"), modulus.is_some()));
        match subject {
            Subject::Cover(_) | Subject::Strip(_) => subject.refuse([distinct])?,
            Subject::Queens(_) => subject.refuse([remainder])?,
            Subject::PrimeGrid(_) => subject.refuse([distinct, remainder])?,
            _ => {}
        }
        let is_long = self.estimate || self.shard.is_some() || self.checkpoint.is_some();
        if let Some(name) = self.by.clone() {
            let Subject::Puzzle(puzzle) = subject else {
                return Err(subject.refuse([(message!("{@by}"), true)]).expect_err("it is given"));
            };
            let counts = match is_long.then(|| self.as_job(subject, modulus.clone(), run)).transpose()? {
                Some(Counted::Total(total)) => total.by.expect("the job was split"),
                Some(part) => return Ok(part),
                None => puzzle.counts_by(&name, self.distinct, run)?,
            };
            let distinct = self.distinct;
            return Ok(Counted::Split(Split { puzzle: puzzle.clone(), name, counts, distinct, modulus }));
        }
        if is_long {
            return self.as_job(subject, modulus, run);
        }
        let tally = |puzzle, all, classes| Counted::Tally(Tally { puzzle, all, classes, modulus: modulus.clone() });
        Ok(match subject {
            Subject::Puzzle(puzzle) if self.distinct => {
                let counts = puzzle.count_distinct(run)?;
                tally(Some(puzzle.clone()), counts.all, Some([counts.rotation, counts.reflection]))
            }
            Subject::Puzzle(puzzle) => tally(Some(puzzle.clone()), puzzle.count_modulo(modulus.as_ref(), run)?, None),
            Subject::Cover(cover) => tally(None, cover.count(run)?, None),
            Subject::Queens(board) => Counted::Queens(board.clone().distinct(self.distinct).count(run)?),
            Subject::PrimeGrid(grid) => Counted::PrimeGrid(grid.count(run)?),
            Subject::Strip(strip) => Counted::Strip(strip.count(modulus.as_ref(), run)?),
            Subject::Series(_) | Subject::Family(_) | Subject::Trominoes(_) => return Err(subject.cannot_be_asked()),
        })
    }
}

impl Count {
    fn as_job(&self, subject: &Subject, modulus: Option<UBig>, run: &Run) -> Result<Counted> {
        let job = match subject {
            Subject::Puzzle(puzzle) => Job::new(&**puzzle),
            Subject::Cover(cover) => Job::new(&**cover),
            Subject::Queens(board) => Job::new(board),
            _ => return Err(subject.cannot_be_asked()),
        };
        let job = self.by.iter().fold(job, |job, name| job.by(name));
        if self.estimate {
            return job.estimate(run).map(Counted::Estimate);
        }
        let mut job = job.distinct(self.distinct).modulus(modulus);
        if let Some(Checkpoint { file, every }) = &self.checkpoint {
            job = every.iter().copied().fold(job.checkpoint(file), Job::checkpoint_every);
        }
        match given(&self.shard)? {
            Some(shard) => job.shard(shard).run(run).map(Counted::Part),
            None => merge(&[job.run(run)?]).map(Counted::Total),
        }
    }
}

/// A count, and perhaps that of the classes up to rotation and up to reflection too. Only its remainder need be right,
/// and whether it is 0.
pub struct Tally {
    puzzle: Option<Arc<Puzzle>>,
    all: UBig,
    classes: Option<[UBig; 2]>,
    modulus: Option<UBig>,
}

impl Tally {
    /// Classes that were not counted are 0.
    pub(super) fn into_counts(self) -> crate::Counts {
        let [rotation, reflection] = self.classes.unwrap_or_default();
        crate::Counts { all: self.all, rotation, reflection }
    }

    fn reduced(&self, count: &UBig) -> UBig {
        crate::algebra::reduced(count, self.modulus.as_ref())
    }
}

impl Answer for Tally {
    fn show(&mut self, view: &mut View<'_>) -> Shown {
        let impossible = self.puzzle.as_deref().filter(|_| self.all.is_zero());
        let has_two_sides = self.puzzle.as_deref().is_none_or(Puzzle::has_two_sides);
        if view.format.is_json() {
            let mut answer =
                json::count(&self.all, self.classes.as_ref().map(<[_; 2]>::each_ref), self.modulus.as_ref());
            json::drop_rotation(&mut answer, has_two_sides);
            answer.extend(impossible.into_iter().flat_map(|puzzle| reason_fields(puzzle, view)));
            answer.extend(self.puzzle.iter().flat_map(|puzzle| json::rules(puzzle)));
            view.json(&answer)?;
            return Ok(Outcome::Answered);
        }
        match &self.classes {
            Some([_, classes]) if !has_two_sides => {
                view.line(labelled_classes("tilings", [&self.all, classes].map(|n| self.reduced(n))))?;
            }
            Some([rotation, reflection]) => {
                view.line(labelled_counts("tilings", [&self.all, rotation, reflection].map(|n| self.reduced(n))))?;
            }
            None => view.line(self.reduced(&self.all))?,
        }
        impossible.map_or(Ok(()), |puzzle| remark_on_reason(puzzle, view))?;
        Ok(Outcome::Answered)
    }

    fn value(&mut self, _: &dyn Wording, _: &Run) -> Result<Value> {
        let has_two_sides = self.puzzle.as_deref().is_none_or(Puzzle::has_two_sides);
        let classes = self.classes.as_ref().map(|[rotation, reflection]| {
            [has_two_sides.then(|| self.reduced(rotation)), Some(self.reduced(reflection))]
        });
        Ok(counts(Some(self.reduced(&self.all)), classes))
    }
}

fn counts<T: Into<Value>>(all: T, classes: Option<[T; 2]>) -> Value {
    Value::record([("count", all.into()), ("classes", classes.map(Value::list).into())])
}

impl Report for Total {
    /// They are exact, whatever the modulus.
    fn parts(&self, _: &dyn Wording) -> Value {
        let classes = self.distinct.as_ref();
        let classes =
            classes.map(|own| Value::list([self.has_two_sides.then_some(&own.rotation), Some(&own.reflection)]));
        let by = self.table().map(|table| count_by::lists(&CountTable { modulus: None, ..table }));
        Value::record([("count", (&self.count).into()), ("classes", classes.into()), ("by", by.into())])
    }
}

impl Report for queens::Count {
    fn parts(&self, _: &dyn Wording) -> Value {
        counts(self.total(), self.up_to_rotation().zip(self.up_to_reflection()).map(Into::into))
    }
}

impl Report for prime_grid::Count {
    fn parts(&self, _: &dyn Wording) -> Value {
        counts(self.total(), None)
    }
}

impl Report for Estimate {
    fn parts(&self, _: &dyn Wording) -> Value {
        Value::record([
            ("core_seconds", self.core_seconds().map(Value::list).into()),
            ("bytes", Value::list(self.bytes().map(f64::round))),
            ("is_guess", self.is_guess().into()),
            ("text", self.to_string().into()),
        ])
    }
}

impl Answer for Part {
    /// Only a program reads it, so it is JSON in every format.
    fn show(&mut self, view: &mut View<'_>) -> Shown {
        view.json(self).map(|()| Outcome::Answered)
    }
}

impl Answer for strip::Count {
    fn show(&mut self, view: &mut View<'_>) -> Shown {
        if view.format.is_json() {
            return view.json(self).map(|()| Outcome::Answered);
        }
        for (length, count) in self.by_length() {
            view.remark(message!("length {length}: {count}", length, count))?;
        }
        view.line(&*self).map(|()| Outcome::Answered)
    }

    fn value(&mut self, _: &dyn Wording, _: &Run) -> Result<Value> {
        Ok(counts(self.total(), None))
    }
}
