//! Counts that outlast a process or outgrow a machine: checkpoints, shards and estimates.
//!
//! ```
//! use pavage::long::{Job, Shard, merge};
//! use pavage::{Puzzle, Run, Supply};
//!
//! let puzzle = Puzzle::builder("4x15".parse()?).pieces("pentominoes", Supply::ONCE).build()?;
//! let mut parts = Vec::new();
//! for index in 0..3 {
//!     parts.push(Job::new(&puzzle).shard(Shard::new(index, 3)?).run(&Run::new())?);
//! }
//! assert_eq!(merge(&parts)?.count, 1472_u32.into());
//! # Ok::<(), pavage::Error>(())
//! ```

mod burrs;
mod by;
mod covers;
mod decimal;
mod dense;
mod estimate;
mod file;
mod findings;
mod fingerprint;
mod ledger;
mod lock;
mod merge;
mod names;
mod part;
mod queens;
mod saved;
mod split;
#[cfg(test)]
mod tests;

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

pub(crate) use burrs::{Listing, merged_solutions};
pub use estimate::Estimate;
pub(crate) use file::newer;
pub(crate) use fingerprint::Fingerprint;
pub(crate) use merge::check_complete;
pub use merge::{Total, merge};
pub use part::Part;

use self::ledger::Ledger;
use crate::classics::queens::Queens;
use crate::limits::SHARDS;
use crate::{Error, ExactCover, Puzzle, Result, Run, UBig, json};

/// One of the parts that a count is cut into. It reads and prints as `I/N`, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub(crate) index: usize,
    pub(crate) count: usize,
}

impl Shard {
    const WHOLE: Self = Self { index: 0, count: 1 };

    /// Part `index`, counted from 0, of `count`.
    pub fn new(index: usize, count: usize) -> Result<Self> {
        SHARDS.check(count)?;
        if index >= count {
            let error =
                Error::input(message!("there is no shard {number} of {count}", number = index as u128 + 1, count));
            return Err(error.with_help(message!("shards run from 1/N to N/N")));
        }
        Ok(Self { index, count })
    }

    /// The first shard also does whatever work does not divide.
    fn is_first(self) -> bool {
        self.index == 0
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index + 1, self.count)
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let number = |digits: &str| digits.trim().parse::<usize>().ok();
        match text.split_once('/').and_then(|(index, count)| number(index)?.checked_sub(1).zip(number(count))) {
            Some((index, count)) => Self::new(index, count),
            None => Err(Error::input(message!("\"{text}\" is not a shard", text))
                .with_help(message!("write I/N, from 1/N to N/N"))),
        }
    }
}

/// Something that a [`Job`] can count. References to each kind convert into it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Countable<'a> {
    /// The tilings of a puzzle.
    Puzzle(&'a Puzzle),
    /// The solutions of an exact cover problem.
    Cover(&'a ExactCover),
    /// The ways to place queens.
    Queens(&'a Queens),
}

impl<'a> From<&'a Puzzle> for Countable<'a> {
    fn from(puzzle: &'a Puzzle) -> Self {
        Self::Puzzle(puzzle)
    }
}

impl<'a> From<&'a ExactCover> for Countable<'a> {
    fn from(cover: &'a ExactCover) -> Self {
        Self::Cover(cover)
    }
}

impl<'a> From<&'a Queens> for Countable<'a> {
    fn from(queens: &'a Queens) -> Self {
        Self::Queens(queens)
    }
}

/// A count, or one shard of it, that may keep a checkpoint.
#[derive(Clone, Debug)]
#[must_use]
pub struct Job<'a> {
    subject: Countable<'a>,
    distinct: bool,
    by: Option<String>,
    modulus: Option<UBig>,
    shard: Shard,
    checkpoint: Option<PathBuf>,
    interval: Option<Duration>,
}

impl<'a> Job<'a> {
    /// The whole count, with no checkpoint.
    pub fn new(subject: impl Into<Countable<'a>>) -> Self {
        let subject = subject.into();
        Self {
            subject,
            distinct: false,
            by: None,
            modulus: None,
            shard: Shard::WHOLE,
            checkpoint: None,
            interval: None,
        }
    }

    /// Also counts the classes under rotation and reflection.
    pub fn distinct(self, distinct: bool) -> Self {
        Self { distinct, ..self }
    }

    /// Splits the count of a puzzle as [`Puzzle::count_by`] does.
    pub fn by(self, name: &str) -> Self {
        Self { by: Some(name.into()), ..self }
    }

    /// Has the [`Total`] printed modulo this. Parts and checkpoints stay exact.
    pub fn modulus(self, modulus: Option<UBig>) -> Self {
        Self { modulus, ..self }
    }

    /// Counts only this part. The split depends on the problem and the number of shards alone.
    pub fn shard(self, shard: Shard) -> Self {
        Self { shard, ..self }
    }

    /// Goes on from this file if it exists, and saves to it at intervals, when stopped, and at the end. A file that
    /// another run is using is refused. A save that outlasts the time limit by 2 s is given up, and the one before stays.
    pub fn checkpoint(self, file: impl Into<PathBuf>) -> Self {
        Self { checkpoint: Some(file.into()), ..self }
    }

    /// The time from one save to the next. By default it is 5 s, or ten times what saving takes if that is more.
    pub fn checkpoint_every(self, interval: Duration) -> Self {
        Self { interval: Some(interval), ..self }
    }

    /// Does the work. [`merge`] turns the parts of all shards, or the one part of a whole count, into the answer.
    pub fn run(&self, run: &Run) -> Result<Part> {
        crate::algebra::check_modulus(self.modulus.as_ref())?;
        let problem = fingerprint::of_problem(self.subject, self.distinct, run)?;
        if let Some(name) = &self.by {
            return self.run_by(name, &problem, run);
        }
        let mut ledger = Ledger::open(self, problem.clone(), run)?;
        let (shares, rules) = match self.subject {
            Countable::Puzzle(puzzle) => {
                (covers::of_puzzle(puzzle, self.distinct, &mut ledger, run)?, json::rules(puzzle))
            }
            Countable::Cover(_) if self.distinct => {
                return Err(Error::input(message!(
                    "classes need a board to turn, and an exact cover problem has none"
                )));
            }
            Countable::Cover(cover) => (covers::of_exact_cover(cover, &mut ledger, run)?, json::Object::new()),
            Countable::Queens(queens) => (queens::count(queens, self.distinct, &mut ledger, run)?, json::Object::new()),
        };
        Ok(Part::new(self, problem, ledger.split(), (shares, Vec::new()), rules))
    }

    fn run_by(&self, name: &str, unsplit: &str, run: &Run) -> Result<Part> {
        let Countable::Puzzle(puzzle) = self.subject else {
            return Err(Error::input(message!("only the count of a puzzle can be split with {@by}")));
        };
        let is_counted = puzzle.counted_as(name)?;
        let problem = Fingerprint::of((unsplit, "by", &is_counted));
        let mut ledger = Ledger::open(self, problem.clone(), run)?;
        let shares = by::of_puzzle(puzzle, &is_counted, self.distinct, &mut ledger, run)?;
        Ok(Part::new(self, problem, ledger.split(), shares, json::rules(puzzle)))
    }

    /// Says in about a second how long the whole count would take.
    pub fn estimate(&self, run: &Run) -> Result<Estimate> {
        if self.by.is_some() {
            let cause = message!("{@by} cannot go with {@estimate}");
            return Err(Error::input(cause).with_help(message!("size the count without {@by}")));
        }
        estimate::estimate(self.subject, run)
    }
}
