//! The counts in `published.toml`, through the planner and through every engine that accepts each puzzle.

use std::sync::LazyLock;

use pavage::formats::{Problem, ReadOptions, read};
use pavage::{Counts, Engine, ErrorKind, Puzzle, Result, Run, UBig, check, json};
use serde::Deserialize;

/// A search meets every tiling, so it is not asked to count more than these.
const MOST_TO_LIST: u32 = 100_000;

#[derive(Deserialize)]
struct Corpus {
    case: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    published: Published,
    #[serde(default)]
    too_slow: Vec<String>,
    #[serde(flatten)]
    puzzle: toml::Table,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Published {
    source: String,
    count: Option<String>,
    rotation: Option<String>,
    reflection: Option<String>,
}

struct Case {
    name: String,
    puzzle: Puzzle,
    /// The count, and the classes under rotation and under reflection, as far as the source gives them.
    figures: [Option<UBig>; 3],
    too_slow: Vec<Engine>,
}

static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let corpus: Corpus = toml::from_str(include_str!("published.toml")).unwrap();
    corpus.case.into_iter().map(Case::of).collect()
});

impl Case {
    fn of(Entry { published, too_slow, puzzle }: Entry) -> Self {
        let text = puzzle.to_string();
        let name = format!("{}:\n{text}", published.source);
        let Problem::Puzzle(builder) = read(text.as_bytes(), &ReadOptions::default(), &Run::new()).expect(&name) else {
            panic!("no puzzle in {name}")
        };
        let figures = [published.count, published.rotation, published.reflection];
        assert!(figures.iter().any(Option::is_some), "no figure from {name}");
        let figures = figures.map(|figure| figure.map(|digits| digits.parse().unwrap()));
        let too_slow = too_slow.iter().map(|engine| engine.parse().unwrap()).collect();
        Self { puzzle: builder.build().expect(&name), name, figures, too_slow }
    }

    fn exceeds(&self, most: u32) -> bool {
        self.figures.iter().flatten().any(|figure| *figure > most.into())
    }

    /// Counts under `run`, and compares every figure that is published.
    fn count(&self, run: &Run) -> Result<()> {
        let found = match self.figures {
            [_, None, None] => [Some(self.puzzle.count(run)?), None, None],
            _ => {
                let Counts { all, rotation, reflection, .. } = self.puzzle.count_distinct(run)?;
                [all, rotation, reflection].map(Some)
            }
        };
        for (found, published) in found.iter().zip(&self.figures).filter(|(_, published)| published.is_some()) {
            assert_eq!(found, published, "{}", self.name);
        }
        Ok(())
    }

    /// Looks for a tiling under `run`, and hands it to the checker.
    fn solve(&self, run: &Run) -> Result<()> {
        let tiling = self.puzzle.solve(run)?;
        assert_eq!(tiling.is_some(), self.exceeds(0), "{}", self.name);
        if let Some(tiling) = tiling {
            let answer = serde_json::json!({"solutions": [json::tiling(&self.puzzle, &tiling)]}).to_string();
            let verdict = check::verify(&self.puzzle, answer.as_bytes(), &Run::new()).unwrap();
            assert!(verdict.is_accepted(), "{verdict} {}", self.name);
        }
        Ok(())
    }
}

/// Asks `engine` about each case. It may decline some, but must answer `fewest`.
fn ask(
    engine: Engine,
    question: fn(&Case, &Run) -> Result<()>,
    cases: impl Iterator<Item = &'static Case>,
    fewest: usize,
) {
    let mut answered = 0;
    for case in cases.filter(|case| !case.too_slow.contains(&engine)) {
        match question(case, &Run::new().engine(engine)) {
            Ok(()) => answered += 1,
            Err(error) => {
                let declines = error.kind() == ErrorKind::Input && error.message().contains("does not apply");
                assert!(declines, "{error} {}", case.name);
            }
        }
    }
    assert!(answered >= fewest, "{engine} answered only {answered}");
}

fn listable() -> impl Iterator<Item = &'static Case> {
    CASES.iter().filter(|case| !case.exceeds(MOST_TO_LIST))
}

#[test]
fn the_planner_gives_every_count_and_a_tiling() {
    assert!(listable().filter(|case| case.too_slow.is_empty()).count() >= 60);
    for case in CASES.iter() {
        case.count(&Run::new()).and_then(|()| case.solve(&Run::new())).expect(&case.name);
    }
}

#[test]
fn scan_gives_the_counts() {
    ask(Engine::Scan, Case::count, listable(), 55);
}

#[test]
fn bitset_gives_the_counts() {
    ask(Engine::Bitset, Case::count, listable(), 60);
}

#[test]
fn sparse_gives_the_counts() {
    ask(Engine::Sparse, Case::count, listable(), listable().count());
}

#[test]
fn the_frontier_gives_the_counts() {
    ask(Engine::Frontier, Case::count, CASES.iter(), 60);
}

#[test]
fn the_dense_engine_gives_the_counts() {
    ask(Engine::Dense, Case::count, CASES.iter(), 15);
}

#[test]
fn the_determinant_gives_the_counts() {
    ask(Engine::Determinant, Case::count, CASES.iter(), 5);
}

#[test]
fn the_skyline_gives_the_counts() {
    ask(Engine::Skyline, Case::count, listable(), 5);
}

#[test]
fn matching_finds_a_tiling_where_there_is_one() {
    ask(Engine::Matching, Case::solve, CASES.iter(), 5);
}

#[test]
fn blocks_find_a_tiling_where_there_is_one() {
    ask(Engine::Blocks, Case::solve, CASES.iter(), 30);
}

#[test]
fn sat_finds_a_tiling_where_there_is_one() {
    ask(Engine::Sat, Case::solve, CASES.iter(), 60);
}

#[test]
fn the_beam_finds_a_tiling_where_there_is_one() {
    ask(Engine::Beam, Case::solve, CASES.iter().filter(|case| case.exceeds(0)), 60);
}
