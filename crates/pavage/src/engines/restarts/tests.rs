use std::sync::Arc;

use super::{Outcome, Restarts, luby};
use crate::cover::{Cover, PuzzleCover};
use crate::testing::random::{self, Case};
use crate::testing::{assert_is_tiling, brute, for_all};
use crate::{Cell, Puzzle, Run, Supply};

#[test]
fn lengths_follow_the_luby_sequence() {
    assert_eq!((1..=15).map(luby).collect::<Vec<_>>(), [1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8]);
}

/// Checks the steady search and two reordered ones, each run to its end.
fn assert_every_search_agrees(cover: Arc<Cover>, is_solution: impl Fn(&Vec<u32>) -> bool, is_solvable: bool) {
    // A late round, whose searches are long enough for any small problem.
    let restarts = Restarts { rounds: (1 << 30) - 2, ..Restarts::new(cover, 1) };
    for nth in 0..3 {
        match restarts.attempt(nth, &Run::new()).unwrap().0 {
            Outcome::Found(options) => assert!(is_solution(&options)),
            outcome => assert_eq!((outcome, is_solvable), (Outcome::Impossible, false)),
        }
    }
}

#[test]
fn restarts_agree_with_the_brute_force() {
    for_all(300, random::covers(), |cover| {
        let all = brute::cover_solutions(&cover);
        assert_every_search_agrees(Arc::new(cover), |options| all.contains(options), !all.is_empty());
    });
    for_all(150, random::puzzles(12), |Case(puzzle)| {
        let (all, placements) = (brute::tilings(&puzzle), PuzzleCover::new(&puzzle, &Run::new()).unwrap());
        let is_solution = |options: &Vec<u32>| all.contains(&placements.tiling(&puzzle, options));
        assert_every_search_agrees(placements.cover.clone(), is_solution, !all.is_empty());
    });
}

fn rounds_and_outcome(size: &str, piece: &str, threads: usize) -> (u64, Outcome) {
    let puzzle = Puzzle::builder(size.parse().unwrap()).pieces(piece, Supply::ANY).build().unwrap();
    let run = Run::new().threads(threads);
    let mut restarts = Restarts::new(PuzzleCover::new(&puzzle, &run).unwrap().cover, 0);
    let outcome = std::iter::repeat_with(|| restarts.in_parallel(&run).unwrap()).find(|own| *own != Outcome::Open);
    (restarts.rounds, outcome.unwrap())
}

#[test]
fn the_solution_does_not_depend_on_threads() {
    let (rounds, outcome) = rounds_and_outcome("10x21", "Y5", 1);
    assert!(rounds > 1 && matches!(outcome, Outcome::Found(_)));
    assert_eq!(rounds_and_outcome("10x21", "Y5", 3), (rounds, outcome));
}

#[test]
fn unlimited_restarts_still_refute() {
    let (rounds, outcome) = rounds_and_outcome("10x13", "Y5", 2);
    assert!(rounds > 1);
    assert_eq!(outcome, Outcome::Impossible);
}

#[test]
fn a_board_that_defeats_the_restarts_is_still_refuted() {
    // T-tetrominoes tile a rectangle only if both sides are multiples of 4 (Walkup, 1965).
    let puzzle = Puzzle::builder("12x22".parse().unwrap()).pieces("T4", Supply::ANY).build().unwrap();
    assert_eq!(puzzle.solve(&Run::new()).unwrap(), None);
}

#[test]
fn whole_sets_are_packed() {
    let set = |size: &str, name| Puzzle::builder(size.parse().unwrap()).pieces(name, Supply::ONCE);
    let centre = (6..9).flat_map(|row| (5..10).map(move |column| Cell::flat(row, column)));
    let frame = centre.fold(set("15x15", "hexominoes"), |builder, cell| builder.hole(cell));
    for builder in [frame, set("17x17", "hexominoes").pieces("pentominoes", Supply::ONCE).gaps()] {
        let puzzle = builder.build().unwrap();
        let (run, placements) = (Run::new(), PuzzleCover::new(&puzzle, &Run::new()).unwrap());
        let outcome = Restarts::new(placements.cover.clone(), 0).in_turn(u64::MAX, &run).unwrap();
        let Outcome::Found(options) = outcome else { panic!("{outcome:?}") };
        assert_is_tiling(&puzzle, &placements.tiling(&puzzle, &options));
    }
}
