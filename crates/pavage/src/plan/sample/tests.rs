use std::cell::Cell;

use super::*;
use crate::engines::determinant::tests::regions;
use crate::testing::random::{self, Case};
use crate::testing::{brute, for_all, puzzle};
use crate::{Engine, Supply};

/// Every sample is one of `all`, every one of those comes up, and Pearson's statistic is within six deviations.
fn assert_uniform(puzzle: &Puzzle, all: &[Tiling], each: usize, run: &Run) {
    let mut seen = vec![0_usize; all.len()];
    for tiling in puzzle.samples((each * all.len()).max(1) as u64, 5, run).unwrap() {
        seen[all.binary_search(&tiling.unwrap()).expect("a sample is a tiling")] += 1;
    }
    assert!(!seen.contains(&0), "{seen:?}");
    let statistic = seen.iter().map(|times| times.abs_diff(each).pow(2)).sum::<usize>() as f64 / each as f64;
    assert!(statistic <= all.len() as f64 + 6.0 * (2.0 * all.len() as f64).sqrt() + 6.0, "{seen:?}");
}

fn listed(puzzle: &Puzzle, most: usize) -> Option<Vec<Tiling>> {
    let tilings = puzzle.tilings(None, &Run::new().threads(1)).unwrap();
    let mut all: Vec<Tiling> = tilings.take(most + 1).map(Result::unwrap).collect();
    all.sort();
    Some(all).filter(|all| all.len() <= most)
}

#[test]
fn random_puzzles_are_sampled_evenly_by_every_method() {
    let (run, varied) = (Run::new().threads(1), Cell::new(0));
    for_all(100, random::puzzles(10), |Case(puzzle)| {
        let all = brute::tilings(&puzzle);
        if all.len() <= 40 {
            assert_uniform(&puzzle, &all, 30, &run);
            assert_uniform(&puzzle, &all, 30, &run.clone().engine(Engine::Sparse));
            assert_uniform(&puzzle, &all, 30, &run.clone().engine(Engine::Frontier));
            varied.update(|seen| seen + usize::from(all.len() > 1));
        }
    });
    assert!(varied.get() > 20, "only {varied:?} puzzles had several tilings");
}

#[test]
fn dominoes_and_lozenges_are_sampled_evenly_around_holes() {
    let (run, varied) = (Run::new().threads(1).engine(Engine::Determinant), Cell::new(0));
    for_all(200, regions(6), |Case(puzzle)| {
        if let Some(all) = listed(&puzzle, 60) {
            assert_uniform(&puzzle, &all, 30, &run);
            varied.update(|seen| seen + usize::from(all.len() > 2));
        }
    });
    assert!(varied.get() > 20, "only {varied:?} regions had several tilings");
}

#[test]
fn a_small_bias_would_show_on_a_plain_board_and_around_holes() {
    for board in ["####\n####\n####\n####", "#####\n#####\n##.##\n#####\n#####", "######\n#...##\n#...##\n######"] {
        let puzzle = puzzle(&format!("board = '''\n{board}\n'''\n[[piece]]\nname = 'domino'\ncount = 'any'"));
        let all = listed(&puzzle, 200).unwrap();
        assert_uniform(&puzzle, &all, 8000 / all.len(), &Run::new().threads(1));
    }
}

#[test]
fn a_seed_gives_the_same_samples_whatever_the_threads_memory_and_count() {
    for (board, pieces, supply) in
        [("10x10", "domino", Supply::ANY), ("6x6", "trominoes", Supply::ANY), ("3x20", "pentominoes", Supply::ONCE)]
    {
        let puzzle = Puzzle::builder(board.parse().unwrap()).pieces(pieces, supply).build().unwrap();
        let draw =
            |count, seed, run: Run| Vec::from_iter(puzzle.samples(count, seed, &run).unwrap().map(Result::unwrap));
        let first = draw(30, 1, Run::new().threads(1));
        assert_eq!(first, draw(70, 1, Run::new().threads(3).memory_limit(8 << 20))[..30]);
        assert_ne!(first, draw(30, 2, Run::new()));
    }
}
