//! What every engine's tests share: random puzzles, and the brute force to compare with.

pub(crate) mod brute;
pub(crate) mod random;
pub(crate) mod rectangles;
pub(crate) mod ruled;
mod space;

use std::fmt::Debug;

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

use crate::formats::{self, Problem, ReadOptions};
use crate::{Puzzle, Run, Tiling, check, json};

/// The same `cases` random cases on every run. `PAVAGE_SOAK=N` runs N times as many.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let cases = cases * std::env::var("PAVAGE_SOAK").map_or(1, |times| times.parse().unwrap());
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

/// Checks `property` on seeded values, and shrinks one that fails.
pub(crate) fn for_all<S: Strategy<Value: Debug>>(cases: u32, strategy: S, property: impl Fn(S::Value)) {
    let outcome = TestRunner::new(seeded(cases)).run(&strategy, |value| {
        property(value);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

/// The puzzle that a TOML text describes.
pub(crate) fn puzzle(toml: &str) -> Puzzle {
    match formats::read(toml.as_bytes(), &ReadOptions::default(), &Run::new()).unwrap() {
        Problem::Puzzle(builder) => builder.build().unwrap(),
        Problem::Cover(_) => panic!("not a puzzle"),
    }
}

/// Has the checker judge a tiling that is too large for the brute force.
#[track_caller]
pub(crate) fn assert_is_tiling(puzzle: &Puzzle, tiling: &Tiling) {
    let answer = serde_json::json!({"solutions": [json::tiling(puzzle, tiling)]}).to_string();
    let verdict = check::verify(puzzle, answer.as_bytes(), &Run::new()).unwrap();
    assert!(verdict.is_accepted(), "{verdict}");
}
