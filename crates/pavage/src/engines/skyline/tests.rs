use std::cell::Cell as Counter;
use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;

use super::{Skyline, Wanted};
use crate::engines::search::Task;
use crate::testing::random::Case;
use crate::testing::{assert_is_tiling, brute, for_all, rectangles};
use crate::{Board, Distinct, Engine, Objective, Puzzle, Run, Supply, Tiling, Turn};

fn forced() -> Run {
    Run::new().threads(1).engine(Engine::Skyline)
}

fn squares(board: &str, stock: impl IntoIterator<Item = (u32, u32)>) -> crate::PuzzleBuilder {
    let add = |builder: crate::PuzzleBuilder, (side, copies)| {
        builder.pieces(&format!("{side}x{side}"), Supply::exactly(copies))
    };
    stock.into_iter().fold(Puzzle::builder(board.parse::<Board>().unwrap()), add)
}

#[test]
fn counts_lists_and_tilings_agree_with_the_brute_force() {
    let (with_many, with_none) = (Counter::new(0), Counter::new(0));
    for_all(200, rectangles::puzzles(5), |Case(puzzle)| {
        if brute::arrangements(&puzzle, 100).is_none() {
            return;
        }
        let (all, counts) = (brute::tilings(&puzzle), puzzle.count_distinct(&forced()).unwrap());
        assert_eq!([counts.all, counts.rotation, counts.reflection], brute::counts(&puzzle).map(Into::into));
        assert!(puzzle.solve(&forced()).unwrap().map_or(all.is_empty(), |tiling| all.contains(&tiling)));
        for distinct in [None, Some(Distinct::Rotation), Some(Distinct::Reflection)] {
            let classes = |own: &[Tiling]| distinct.map_or(own.to_vec(), |by| brute::class_of_each(&puzzle, own, by));
            let mut listed = classes(&Vec::from_iter(puzzle.tilings(distinct, &forced()).unwrap().map(Result::unwrap)));
            listed.sort();
            assert_eq!(listed, Vec::from_iter(BTreeSet::from_iter(classes(&all))), "{distinct:?}");
        }
        with_many.update(|seen| seen + usize::from(all.len() > 8));
        with_none.update(|seen| seen + usize::from(all.is_empty() && puzzle.refute(&Run::new()).unwrap().is_none()));
    });
    assert!(with_many.get() > 15 && with_none.get() > 0, "{with_many:?} {with_none:?}");
}

#[test]
fn the_best_tiling_agrees_with_the_frontier() {
    let values = (vec(-3_i64..30, 64), prop_oneof![Just(1_i64), Just(30_000_000)], any::<[bool; 2]>());
    for_all(200, (rectangles::puzzles(6), values), |(Case(mut puzzle), (values, scale, [maximizes, counts]))| {
        puzzle.pieces.iter_mut().zip(&values).for_each(|(piece, &value)| piece.value = scale * value + 1);
        puzzle.pieces[0].value |= 1;
        let counts = counts && puzzle.count(&Run::new()).unwrap() < 2000_u32.into();
        let objective = Objective { what: "value".into(), maximizes, counts };
        let [ours, planned, swept] = [forced(), Run::new(), Run::new().engine(Engine::Frontier)].map(|run| {
            let best = puzzle.best(&objective, &run).unwrap()?;
            assert_is_tiling(&puzzle, &best.solution);
            assert_eq!(
                best.best,
                best.solution.placements().iter().map(|own| puzzle.pieces[own.piece].value).sum::<i64>()
            );
            Some((best.best, best.bound, best.count))
        });
        assert_eq!([&ours, &planned], [&swept; 2]);
    });
}

#[test]
fn larger_puzzles_agree_with_the_other_engines() {
    for_all(200, rectangles::puzzles(8), |Case(puzzle)| {
        let Ok(count) = puzzle.count(&Run::new().threads(1).engine(Engine::Frontier)) else { return };
        let found = puzzle.solve(&forced()).unwrap().inspect(|tiling| assert_is_tiling(&puzzle, tiling));
        assert_eq!(found.is_none(), count.is_zero());
        if count < 5000_u32.into() {
            assert_eq!(puzzle.count(&forced()).unwrap(), count);
        }
    });
}

#[test]
fn a_count_is_the_same_wherever_its_slices_end() {
    for_all(150, (rectangles::puzzles(5), 1..400_u64), |(Case(puzzle), slice)| {
        let (Ok(plain), count) = (puzzle.plain(), puzzle.count(&Run::new()).unwrap()) else { return };
        if count > 300_u32.into() {
            return;
        }
        let wanted = Wanted { all: true, total: Supply::ANY, costs: None };
        let skyline = Skyline::new(&plain, wanted, || puzzle.symmetries()).unwrap();
        let (mut found, mut pending) = (0, vec![Task::whole()]);
        while let Some(task) = pending.pop() {
            let progress = task.advance(&skyline, slice % 3 * slice, false);
            found += progress.found;
            pending.extend(progress.rest);
        }
        assert_eq!(count, found.into());
    });
}

/// Duijvestijn, 1978, at twice the size. Its table of placements would be past the limit.
#[test]
fn the_planner_finds_the_one_squared_square_of_21_pieces() {
    let sides = [50, 42, 37, 35, 33, 29, 27, 25, 24, 19, 18, 17, 16, 15, 11, 9, 8, 7, 6, 4, 2];
    let puzzle = squares("224x224", sides.map(|side| (2 * side, 1))).build().unwrap();
    assert_is_tiling(&puzzle, &puzzle.solve(&Run::new()).unwrap().unwrap());
    let counts = puzzle.count_distinct(&Run::new()).unwrap();
    assert_eq!([counts.all, counts.rotation, counts.reflection], [8_u8, 2, 1].map(Into::into));
}

/// Korf, "Optimal rectangle packing: initial results", 2003: the least rectangle for the squares up to 13 is 22x38.
#[test]
fn consecutive_squares_need_their_least_rectangle() {
    for (board, fits) in [("22x38", true), ("26x32", false), ("29x28", false), ("25x33", false)] {
        let puzzle = squares(board, (1..=13).map(|side| (side, 1))).gaps().build().unwrap();
        let found = puzzle.solve(&forced()).unwrap().inspect(|tiling| assert_is_tiling(&puzzle, tiling));
        assert_eq!(found.is_some(), fits, "{board}");
    }
}

/// OEIS A005670.
#[test]
fn a_quilt_of_side_17_has_twelve_squares() {
    let builder = Puzzle::builder("17x17".parse().unwrap()).pieces("squares", Supply::ANY);
    let puzzle = builder.use_pieces("17x17", Supply::exactly(0)).build().unwrap();
    let best = puzzle.best(&Objective::minimize("pieces"), &Run::new()).unwrap().unwrap();
    assert_eq!((best.best, best.bound), (12, 12));
}

#[test]
fn it_declines_what_it_cannot_stack() {
    let on = |board: &str, pieces| Puzzle::builder(board.parse().unwrap()).pieces(pieces, Supply::ANY);
    for (builder, reason) in [
        (on("2x2x2", "domino"), "squares"),
        (on("3x4", "L3"), "rectangle"),
        (on("300x300", "domino").turn(Turn::Fixed), "too many"),
        (on("4x4", "domino").wrap(crate::Wrap::Torus), "wrap"),
        (on("4x4", "domino").rule("tatami".parse().unwrap()), "tatami"),
    ] {
        assert!(builder.build().unwrap().count(&forced()).unwrap_err().message().contains(reason), "{reason}");
    }
    assert!(on("4x4", "squares").build().unwrap().count_by("2x2", &forced()).unwrap_err().message().contains("splits"));
}
