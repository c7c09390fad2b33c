//! `verify`: a check of tilings, a packing or a proof, with code that the engines do not share.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::ask::{Answer, File, Format, Outcome, Question, Request, Shown, Subject, Value, View};
use crate::check::{self, Verdict};
use crate::text::Wording;
use crate::{Result, Run, json};

/// Its outcome is negative unless the answer was checked and is right.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Verify {
    /// The JSON of `solve`, `sample`, `pack`, `explain` or `plane`.
    pub answer: Claim,
}

/// An answer to check. It may be huge, so it is shared and not copied.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "File", into = "File")]
pub struct Claim(Arc<File>);

impl From<File> for Claim {
    fn from(file: File) -> Self {
        Self(file.into())
    }
}

impl From<Claim> for File {
    fn from(claim: Claim) -> Self {
        Arc::unwrap_or_clone(claim.0)
    }
}

impl Verify {
    /// Whether the answer is about pieces alone, and so needs no board.
    pub fn is_about_the_plane(&self) -> bool {
        check::is_about_the_plane(&self.answer.0.bytes)
    }
}

impl Request for Verify {
    fn formats(&self) -> &'static [Format] {
        Format::PLAIN
    }
}

impl Question<&Subject> for Verify {
    type Answer = Verified;

    fn ask(&self, subject: &Subject, _: Format, _: &Run) -> Result<Verified> {
        Ok(Verified { subject: subject.clone(), answer: self.answer.0.clone() })
    }
}

/// What [`Verify`] gives. A verdict may name an option, so the check waits until the wording is known.
pub struct Verified {
    subject: Subject,
    answer: Arc<File>,
}

impl Verified {
    fn verdict(&self, wording: &dyn Wording, run: &Run) -> Result<Verdict> {
        self.answer.parse(|answer| match &self.subject {
            Subject::Cover(cover) => check::verify_cover(cover, answer, run),
            subject => check::verify_worded(subject.puzzle()?, answer, wording, run),
        })
    }
}

impl Answer for Verified {
    fn show(&mut self, view: &mut View<'_>) -> Shown {
        let verdict = self.verdict(view.wording, view.run)?;
        if view.format.is_json() {
            let mut answer = verdict.json();
            let puzzle = self.subject.puzzle().ok().filter(|_| !check::is_about_the_plane(&self.answer.bytes));
            answer.extend(puzzle.into_iter().flat_map(|puzzle| json::rules(puzzle)));
            view.json(&answer)?;
        } else {
            view.line(&verdict)?;
        }
        Ok(Outcome::of(verdict.is_accepted()))
    }

    fn value(&mut self, wording: &dyn Wording, run: &Run) -> Result<Value> {
        let verdict = self.verdict(wording, run)?;
        Ok(Value::record([("accepted", verdict.is_accepted().into()), ("text", verdict.to_string().into())]))
    }
}
