//! The planner's answers against the brute force, and each way to break symmetry that it could choose.

mod burrs;
mod grids;
mod rules;
mod turns;

use std::cell::Cell;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::Prepared;
use crate::cover::{Cover, Permutation, automorphisms};
use crate::engines::search::{Listing, Search, Tally, Task};
use crate::engines::symmetry::{Breaking, Orbits};
use crate::engines::tests::searches;
use crate::testing::random::{self, Case};
use crate::testing::{brute, for_all};
use crate::{Distinct, Engine, Puzzle, Run, Tiling, UBig};

#[test]
fn raw_and_distinct_counts_agree_with_the_brute_force() {
    let with_symmetric_tilings = Cell::new(0);
    for_all(400, random::puzzles(12), |Case(puzzle)| {
        let (expected, counts) = (brute::counts(&puzzle), puzzle.count_distinct(&Run::new()).unwrap());
        assert_eq!([counts.all, counts.rotation, counts.reflection], expected.map(UBig::from));
        let order = puzzle.symmetries().len();
        with_symmetric_tilings.update(|seen| seen + usize::from(expected[2] > 1 && expected[2] * order > expected[0]));
    });
    assert!(with_symmetric_tilings.get() > 50, "only {with_symmetric_tilings:?} cases had symmetric tilings");
}

/// Asserts that `listed` holds every tiling, or exactly one of each class.
fn assert_lists(puzzle: &Puzzle, all: &[Tiling], distinct: Option<Distinct>, listed: &[Tiling]) {
    assert!(listed.iter().all(|tiling| all.binary_search(tiling).is_ok()));
    let classes =
        |tilings: &[Tiling]| distinct.map_or(tilings.to_vec(), |own| brute::class_of_each(puzzle, tilings, own));
    let mut found = classes(listed);
    found.sort();
    assert_eq!(found, Vec::from_iter(BTreeSet::from_iter(classes(all))), "{distinct:?}");
}

const LISTINGS: [Option<Distinct>; 3] = [None, Some(Distinct::Rotation), Some(Distinct::Reflection)];

#[test]
fn listings_agree_with_the_brute_force() {
    for_all(120, random::puzzles(11), |Case(puzzle)| {
        let (all, run) = (brute::tilings(&puzzle), Run::new());
        for distinct in LISTINGS {
            let listed: Vec<_> = puzzle.tilings(distinct, &run).unwrap().map(Result::unwrap).collect();
            assert_lists(&puzzle, &all, distinct, &listed);
        }
        assert!(puzzle.solve(&run).unwrap().map_or(all.is_empty(), |tiling| all.contains(&tiling)));
    });
}

/// The frontier seldom answers first on puzzles this small, so it is forced.
#[test]
fn every_engine_that_counts_also_solves_and_lists() {
    let applied = [const { Cell::new(0) }; 4];
    for_all(150, random::spoilt_puzzles(11), |Case(puzzle)| {
        let all = brute::tilings(&puzzle);
        for (engine, applied) in [Engine::Frontier, Engine::Scan, Engine::Bitset, Engine::Sparse].iter().zip(&applied) {
            let run = Run::new().engine(*engine);
            match puzzle.count(&run) {
                Ok(count) => assert_eq!(count, all.len().into()),
                Err(refusal) if refusal.message().contains("does not apply") => continue,
                Err(error) => panic!("{error}"),
            }
            applied.update(|seen| seen + usize::from(all.len() > 1));
            assert!(puzzle.solve(&run).unwrap().map_or(all.is_empty(), |tiling| all.contains(&tiling)));
            for distinct in LISTINGS {
                let listed = puzzle.tilings(distinct, &run).unwrap();
                assert_lists(&puzzle, &all, distinct, &Vec::from_iter(listed.map(Result::unwrap)));
            }
        }
    });
    assert!(applied.iter().all(|seen| seen.get() > 5), "{applied:?}");
}

#[test]
fn a_problem_with_colours_is_counted_solved_and_listed_by_every_engine() {
    for_all(400, random::colored_covers(), |cover| {
        let expected = brute::cover_solutions(&cover);
        let expected = Vec::from_iter(expected.iter().map(|own| Vec::from_iter(own.iter().map(|&own| own as usize))));
        let mut problem = crate::ExactCover::new();
        problem.names = vec![String::new(); cover.items.len()];
        (problem.numbers, problem.cover) = ((0..cover.option_count()).collect(), cover);
        for engine in [None, Some(Engine::Bitset), Some(Engine::Sparse), Some(Engine::Frontier)] {
            let run = engine.into_iter().fold(Run::new().threads(1), Run::engine);
            let count = match problem.count(&run) {
                Err(error) if engine.is_some() && error.message().contains("an option has no item") => continue,
                count => count.unwrap(),
            };
            assert_eq!(count, expected.len().into());
            assert!(problem.solve(&run).unwrap().map_or(expected.is_empty(), |found| expected.contains(&found)));
            let mut listed = Vec::from_iter(problem.solutions(&run).unwrap().map(Result::unwrap));
            listed.sort();
            assert_eq!(listed, expected);
        }
    });
}

fn breakings(cover: &Cover, group: &[Permutation]) -> Vec<Breaking> {
    Breaking::leads(cover, group, 4).into_iter().map(|lead| Breaking::on(lead, cover, group)).collect()
}

fn tasks(breaking: &Breaking, pinned: bool) -> Vec<Task> {
    breaking.tasks(pinned).into_iter().flat_map(|(_, tasks)| tasks).collect()
}

fn assert_counts(searches: &[Arc<dyn Search>], breaking: &Breaking, expected: usize) {
    for (search, pinned) in searches.iter().flat_map(|own| [(own, false), (own, true)]) {
        let mut tally = Tally::new(tasks(breaking, pinned));
        assert!(tally.try_within(&**search, u64::MAX));
        assert_eq!(tally.found, expected as u128);
    }
}

#[test]
fn every_way_to_break_symmetry_keeps_counts_and_lists_exact() {
    let broken = Cell::new(0);
    for_all(150, random::puzzles(11), |Case(puzzle)| {
        let (all, run) = (brute::tilings(&puzzle), Run::new().threads(1));
        let prepared = Prepared::new(&puzzle, &run).unwrap();
        let (group, searches) = (prepared.group(&run).unwrap(), searches(prepared.cover()));
        for (nth, breaking) in breakings(prepared.cover(), group).into_iter().enumerate() {
            broken.update(|seen| seen + usize::from(!all.is_empty()));
            assert_counts(&searches, &breaking, all.len());
            // With little memory, classes are soon told apart without it.
            for (distinct, memory) in LISTINGS.into_iter().zip([[1, 12, 1000], [1000, 1, 12]][nth % 2]) {
                let mut listing = Listing::new(searches[nth % searches.len()].clone(), tasks(&breaking, false), &run);
                let mut orbits =
                    Orbits::new(Box::new(move || listing.next()), group.to_vec(), breaking.clone(), distinct, memory);
                let tiling = |options: Vec<u32>| prepared.placements.tiling(&puzzle, &options);
                let listed: Vec<_> = std::iter::from_fn(|| orbits.next().unwrap()).map(tiling).collect();
                assert_lists(&puzzle, &all, distinct, &listed);
            }
        }
    });
    assert!(broken.get() > 100, "only {broken:?} breakings were tried");
}

#[test]
fn symmetries_that_are_found_without_a_board_keep_counts_exact() {
    let broken = [Cell::new(0), Cell::new(0)];
    let check = |cover: Cover, broken: &Cell<usize>| {
        let (cover, group) = (Arc::new(cover.clone()), automorphisms(&cover));
        let (expected, searches) = (brute::cover_solutions(&cover).len(), searches(&cover));
        for breaking in breakings(&cover, &group) {
            broken.update(|seen| seen + usize::from(expected > 0));
            assert_counts(&searches, &breaking, expected);
        }
    };
    for_all(1500, random::symmetric_covers(), |cover| check(cover, &broken[0]));
    for_all(300, random::puzzles(8), |Case(puzzle)| {
        let prepared = Prepared::new(&puzzle, &Run::new()).unwrap();
        let folded = prepared.group(&Run::new()).unwrap().iter().map(|own| own.quotient(prepared.cover()).cover);
        folded.filter(|cover| cover.option_count() <= 11).for_each(|cover| check(Cover::clone(&cover), &broken[1]));
    });
    assert!(broken.iter().all(|seen| seen.get() > 40), "only {broken:?} breakings were tried");
}
