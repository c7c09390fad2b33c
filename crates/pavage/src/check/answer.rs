//! Reads an answer. Its long lists stay text until they are checked, and its numbers may be of any size.

use std::borrow::Cow;
use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::{Stop, require};
use crate::formats::decode;
use crate::limits::{ANSWER_BYTES, WEIGHT_DIGITS};
use crate::text::{Message, shortened};
use crate::{Cell, Error, Grid, IBig, Result, Run};

/// What a byte of the densest JSON takes once it is read.
const BYTES_PER_BYTE: u64 = 10;

#[derive(Deserialize)]
#[serde(expecting = "an object with solutions or a proof")]
pub(super) struct Answer<'a> {
    status: Option<String>,
    #[serde(borrow, default)]
    pub(super) solutions: Vec<&'a RawValue>,
    #[serde(borrow)]
    pub(super) proof: Option<Proof<'a>>,
    /// Only a packing has it.
    #[serde(borrow)]
    pub(super) covered: Option<&'a RawValue>,
    #[serde(borrow)]
    pub(super) bound: Option<&'a RawValue>,
    pub(super) optimal: Option<bool>,
    /// Only the best solution has it, with one of the next two.
    #[serde(borrow)]
    pub(super) best: Option<&'a RawValue>,
    pub(super) minimize: Option<String>,
    pub(super) maximize: Option<String>,
    count: Option<IgnoredAny>,
    /// Of all the solutions of `disassemble`.
    #[serde(borrow)]
    pub(super) levels: Option<&'a RawValue>,
    /// Of the one solution of `design`.
    #[serde(borrow)]
    pub(super) level: Option<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(expecting = "a proof with a kind")]
pub(super) struct Proof<'a> {
    kind: String,
    #[serde(borrow, default)]
    pub(super) cells: Vec<&'a RawValue>,
    #[serde(borrow)]
    pub(super) modulus: Option<&'a RawValue>,
    #[serde(borrow, default, deserialize_with = "entries")]
    pub(super) pieces: Vec<(String, &'a RawValue)>,
    #[serde(borrow)]
    pub(super) gap: Option<&'a RawValue>,
}

/// A map would hide a name that is given twice.
fn entries<'a, D: Deserializer<'a>>(deserializer: D) -> Result<Vec<(String, &'a RawValue)>, D::Error> {
    struct Entries;
    impl<'a> Visitor<'a> for Entries {
        type Value = Vec<(String, &'a RawValue)>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an object with a weight for each piece")
        }

        fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }
    deserializer.deserialize_map(Entries)
}

pub(super) fn text<'a>(bytes: &'a [u8], run: &Run) -> Result<Cow<'a, str>> {
    ANSWER_BYTES.check(bytes.len())?;
    run.check_memory(bytes.len() as u64 * BYTES_PER_BYTE, message!("reading the answer"))?;
    decode(bytes)
}

impl<'a> Answer<'a> {
    pub(super) fn read(text: &'a str) -> Result<Self> {
        let with_help =
            |error: Error| error.with_help(message!("give what solve, sample, pack or explain prints with {@json}"));
        // Serde would also take the fields from a list, by position.
        if !text.trim_start().starts_with('{') {
            return Err(with_help(Error::input(message!("an answer is a JSON object, and this is not one"))));
        }
        serde_json::from_str(text).map_err(|cause| {
            with_help(
                Error::input(message!("the answer cannot be read: {cause}", cause = complaint(&cause)))
                    .at_line(cause.line()),
            )
        })
    }

    pub(super) fn why_uncheckable(&self) -> Option<String> {
        Some(match self.proof.as_ref().map(|proof| proof.kind.as_str()) {
            Some("weights") => return None,
            Some("exhaustive") => "an exhaustive proof cannot be checked without searching again".into(),
            Some(kind) => format!("no proof of the kind \"{}\" can be checked", excerpt(kind)),
            None if !self.solutions.is_empty() => return None,
            None if self.count.is_some() => "a count cannot be checked without counting again".into(),
            None => "the answer holds no solution and no proof; explain gives a proof where there is one".into(),
        })
    }

    pub(super) fn check_status(&self) -> Result<(), Stop> {
        require!(self.proof.is_none() || self.solutions.is_empty(), "the answer has both a solution and a proof");
        let (denied, shown) = if self.proof.is_some() { ("solved", "proof") } else { ("impossible", "solution") };
        require!(self.status.as_deref() != Some(denied), "the status is {denied}, but the answer gives a {shown}");
        Ok(())
    }

    pub(super) fn other_claims(&self) -> Vec<String> {
        let claims = [
            (self.solutions.len() > 1, "that the solutions differ, are all that there are, or are a fair sample"),
            (self.count.is_some(), "the count"),
            (self.solutions.iter().any(|own| has_moves(own)), "that no fewer moves lead to a first separation"),
            (self.optimal == Some(true) && self.best.is_none(), "that no packing covers more"),
            (
                self.optimal == Some(true) && self.best.is_some(),
                "that no solution is better, which rests on the search",
            ),
            (self.bound.is_some(), "the bound"),
        ];
        claims.into_iter().filter(|&(is_made, _)| is_made).map(|(_, claim)| claim.into()).collect()
    }
}

/// Otherwise a solution is just a list.
pub(super) fn has_moves(solution: &RawValue) -> bool {
    solution.get().starts_with('{')
}

/// Reads a part of the answer. `what` says what it should be.
pub(super) fn part<'a, T: Deserialize<'a>>(raw: &'a RawValue, what: Message) -> Result<T> {
    serde_json::from_str(raw.get()).map_err(|cause| {
        Error::input(message!(
            "{given} is not {what}: {cause}",
            given = excerpt(raw.get()),
            what,
            cause = complaint(&cause)
        ))
    })
}

/// A whole number, bare or in a string.
pub(super) fn integer(raw: &RawValue) -> Result<IBig> {
    let text = raw.get().trim_matches('"');
    let digits = text.strip_prefix('-').unwrap_or(text);
    WEIGHT_DIGITS.check(digits.len())?;
    let number = digits.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok()).flatten();
    number.ok_or_else(|| {
        Error::input(message!("{given} is not a whole number", given = excerpt(raw.get())))
            .with_help(message!("write it in digits alone"))
    })
}

/// The place that these coordinates name, which need not be on the board.
pub(super) fn cell(numbers: &[i64], grid: Grid) -> Result<Cell, Stop> {
    let fault = || Stop::Fault(format!("{} is no cell of the {grid} grid", excerpt(&format!("{numbers:?}"))));
    Cell::from_numbers(numbers, grid).ok_or_else(fault)
}

/// The start of a text of the user's, fit for a message.
pub(super) fn excerpt(text: &str) -> String {
    shortened(text, 80).into_owned()
}

/// Without the position, which in a part of the answer would mislead.
pub(super) fn complaint(cause: &serde_json::Error) -> String {
    let message = cause.to_string();
    excerpt(message.rsplit_once(" at line ").map_or(&message, |(complaint, _)| complaint))
}
