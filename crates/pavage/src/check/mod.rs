//! Checks an answer against its puzzle.
//!
//! The puzzle is read as plain data. Orientations and placements are worked out here again, with nothing from the
//! engines, so a fault of theirs cannot hide itself.
//!
//! ```
//! use pavage::{Puzzle, Run, Supply, check};
//!
//! let puzzle = Puzzle::builder("1x3".parse()?).pieces("domino", Supply::ANY).build()?;
//! let answer = br#"{"proof": {"kind": "weights", "cells": [[1,1,1], [1,2,1], [1,3,1]], "modulus": 2}}"#;
//! assert!(check::verify(&puzzle, answer, &Run::new())?.is_accepted());
//! # Ok::<(), pavage::Error>(())
//! ```

mod answer;
mod arrangement;
mod best;
mod corners;
mod moves;
mod options;
mod plane;
mod proof;
mod rules;
mod seams;
mod shapes;
mod space;
#[cfg(test)]
mod tests;
mod tiling;

use std::fmt;

use answer::Answer;
pub(crate) use plane::is_about_the_plane;
use serde_json::json;
use serde_json::value::RawValue;

use crate::json::Object;
use crate::text::{Neutral, Wording};
use crate::{Error, ExactCover, Puzzle, Result, Run};

/// What came of a check.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Every solution, or the proof, is right.
    #[non_exhaustive]
    Accepted {
        /// Whether it was solutions, and no proof.
        is_solved: bool,
        /// What was checked, in a sentence.
        checked: String,
        /// What else the answer claims, or seems to.
        unchecked: Vec<String>,
    },
    /// The answer is wrong. This is its first fault.
    Rejected(String),
    /// The answer holds nothing that can be checked, for this reason.
    Uncheckable(String),
}

impl Verdict {
    /// Whether the answer was checked and is right.
    pub fn is_accepted(&self) -> bool {
        matches!(self, Self::Accepted { .. })
    }

    /// The object that `verify --json` prints. Its `status` is what the check shows of the puzzle.
    pub(crate) fn json(&self) -> Object {
        let (status, verdict, details) = match self {
            Self::Accepted { is_solved, checked, unchecked } => {
                let details = vec![("checked", json!(checked)), ("unchecked", json!(unchecked))];
                let is_open = unchecked.iter().any(|claim| claim == plane::UNDECIDED);
                (if is_open { "unknown" } else { crate::json::status(*is_solved) }, "accepted", details)
            }
            Self::Rejected(fault) => ("unknown", "rejected", vec![("reason", json!(fault))]),
            Self::Uncheckable(reason) => ("unknown", "uncheckable", vec![("reason", json!(reason))]),
        };
        let fields = [("status", json!(status)), ("verdict", json!(verdict))].into_iter().chain(details);
        fields.map(|(name, value)| (name.into(), value)).collect()
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Accepted { checked, unchecked, .. } if unchecked.is_empty() => write!(f, "Accepted: {checked}."),
            Self::Accepted { checked, unchecked, .. } => {
                write!(f, "Accepted: {checked}.\nNot checked: {}.", unchecked.join("; "))
            }
            Self::Rejected(fault) => write!(f, "Rejected: {fault}."),
            Self::Uncheckable(reason) => write!(f, "Not accepted: {reason}."),
        }
    }
}

/// Checks the tilings, packings, proof or certificates of the plane in a JSON answer. An error means that it could not
/// be read.
pub fn verify(puzzle: &Puzzle, answer: &[u8], run: &Run) -> Result<Verdict> {
    verify_worded(puzzle, answer, &Neutral, run)
}

/// [`verify`], with its verdict as a front end puts it.
pub(crate) fn verify_worded(puzzle: &Puzzle, answer: &[u8], wording: &dyn Wording, run: &Run) -> Result<Verdict> {
    if is_about_the_plane(answer) {
        return plane::check(puzzle, &answer::text(answer, run)?, run);
    }
    judge(answer, run, |answer| match &answer.proof {
        Some(proof) => proof::check(puzzle, proof, run),
        None => tiling::check(puzzle, answer, wording, run),
    })
}

/// Checks the solutions in a JSON answer to an exact cover problem.
pub fn verify_cover(problem: &ExactCover, answer: &[u8], run: &Run) -> Result<Verdict> {
    judge(answer, run, |answer| match answer.proof {
        Some(_) => Err(Stop::Fault("a proof weighs the cells of a board, and a DLX file has none".into())),
        None => options::check(problem, answer, run),
    })
}

/// Why a check ends early.
enum Stop {
    Fault(String),
    /// The answer leaves open what it means.
    Unclear(String),
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// Stops with a fault, in the manner of `format!`, unless the condition holds.
macro_rules! require {
    ($condition:expr, $($fault:tt)+) => {
        if !$condition {
            return Err($crate::check::Stop::Fault(format!($($fault)+)));
        }
    };
}
use require;

/// `check` is given an answer with either solutions or a proof by weights, and says what it checked.
fn judge(bytes: &[u8], run: &Run, check: impl FnOnce(&Answer) -> Result<String, Stop>) -> Result<Verdict> {
    let text = answer::text(bytes, run)?;
    let answer = Answer::read(&text)?;
    if let Some(reason) = answer.why_uncheckable() {
        return Ok(Verdict::Uncheckable(reason));
    }
    match answer.check_status().and_then(|()| check(&answer)) {
        Ok(checked) => {
            Ok(Verdict::Accepted { is_solved: answer.proof.is_none(), checked, unchecked: answer.other_claims() })
        }
        Err(Stop::Fault(fault)) => Ok(Verdict::Rejected(fault)),
        Err(Stop::Unclear(reason)) => Ok(Verdict::Uncheckable(reason)),
        Err(Stop::Failed(error)) => Err(error),
    }
}

/// Checks each solution in turn, and says in which one a fault lies.
fn each_solution(answer: &Answer, run: &Run, mut check: impl FnMut(&RawValue) -> Result<(), Stop>) -> Result<(), Stop> {
    for (number, solution) in (1..).zip(&answer.solutions) {
        run.check()?;
        check(solution).map_err(|stop| match stop {
            Stop::Fault(fault) if answer.solutions.len() > 1 => Stop::Fault(format!("in solution {number}, {fault}")),
            Stop::Unclear(why) if answer.solutions.len() > 1 => Stop::Unclear(format!("in solution {number}, {why}")),
            other => other,
        })?;
    }
    Ok(())
}

/// The subject of a sentence about all the solutions.
fn all_of(answer: &Answer, noun: &str) -> String {
    match answer.solutions.len() {
        1 => format!("the {noun}"),
        many => format!("each of the {many} {noun}s"),
    }
}
