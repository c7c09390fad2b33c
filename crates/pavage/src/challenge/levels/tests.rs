use std::collections::BTreeSet;

use proptest::option;
use proptest::sample::select;

use super::Levels;
use crate::testing::random::{self, Case};
use crate::testing::{self, brute, for_all, ruled};
use crate::{Distinct, ErrorKind, Event, Grade, Placement, Puzzle, Run, Supply, Tiling, Wrap};

fn rectangle(size: &str, pieces: &str) -> Puzzle {
    let builder = Puzzle::builder(size.parse().unwrap());
    pieces.split(',').fold(builder, |builder, name| builder.pieces(name, Supply::ANY)).build().unwrap()
}

fn make(puzzle: &Puzzle, count: usize, grade: Option<Grade>) -> Levels {
    puzzle.levels(count, 1, grade, &Run::new().threads(1)).unwrap().unwrap()
}

#[test]
fn a_stopped_search_keeps_its_levels_and_does_not_call_them_all() {
    let stopped_half_way = || {
        let run = Run::new().threads(1);
        let handle = run.clone();
        run.observer(move |event| {
            if matches!(event, Event::Progress(0.5..)) {
                handle.cancel();
            }
        })
    };
    let puzzle = rectangle("3x6", "L3,I3");
    assert_eq!(puzzle.levels(32, 1, None, &stopped_half_way()).unwrap_err().kind(), ErrorKind::Interrupted);
    let part = puzzle.levels_until_stopped(32, 1, None, &stopped_half_way()).unwrap().unwrap();
    assert!((16..32).contains(&part.challenges().len()) && !part.is_exhaustive());
    assert!(part.challenges().iter().all(|level| brute::tilings(level.puzzle()).len() == 1));
    assert_eq!(serde_json::to_value(&part).unwrap()["status"], "unknown");
}

/// The least image of some pieces on a rectangle.
fn outline<'a>(pieces: impl Iterator<Item = &'a Placement> + Clone, puzzle: &Puzzle) -> BTreeSet<BTreeSet<(i32, i32)>> {
    let (rows, columns) = (puzzle.board.extent().row, puzzle.board.extent().column);
    let image = |way: u8| {
        let cell = |cell: &crate::Cell| {
            let row = if way & 1 == 0 { cell.row } else { rows - 1 - cell.row };
            let column = if way & 2 == 0 { cell.column } else { columns - 1 - cell.column };
            if way & 4 == 0 { (row, column) } else { (column, row) }
        };
        pieces.clone().map(|piece| piece.cells.iter().map(cell).collect()).collect()
    };
    (0..if rows == columns { 8 } else { 4 }).map(image).min().unwrap()
}

#[test]
fn each_level_has_one_completion_and_they_rise_in_difficulty() {
    for_all(
        60,
        (random::puzzles(10), 1..6_usize, option::of(select(&Grade::ALL[..2]))),
        |(Case(puzzle), count, grade)| {
            let Some(levels) = puzzle.levels(count, 3, grade, &Run::new().threads(1)).unwrap() else {
                return assert_eq!(brute::tilings(&puzzle), []);
            };
            let (challenges, files) = (levels.challenges(), levels.files().unwrap());
            assert!((1..=count).contains(&challenges.len()) && files.len() == challenges.len() + 2);
            assert!(files.iter().all(|(name, _)| Levels::is_file_name(name)));
            for (level, (_, file)) in challenges.iter().zip(&files) {
                assert_eq!(brute::tilings(level.puzzle()), [level.solution().clone()]);
                assert_eq!(brute::tilings(&testing::puzzle(file)).len(), 1);
                assert!(grade.is_none_or(|grade| level.difficulty().grade() <= grade));
            }
            assert!(challenges.is_sorted_by_key(|level| (level.difficulty.dead_ends, level.difficulty.choices)));
        },
    );
}

#[test]
fn a_small_board_gives_every_level_that_trying_all_sets_of_clues_finds() {
    for (size, pieces) in
        [("2x2", "domino"), ("4x4", "domino"), ("3x4", "domino,L3"), ("4x4", "T4,L4,O4"), ("1x4", "I4")]
    {
        let puzzle = rectangle(size, pieces);
        let tilings = brute::tilings(&puzzle);
        let mut expected = BTreeSet::new();
        for all in tilings.iter().map(|tiling| tiling.placements()) {
            let clues = |set: usize| (0..all.len()).filter(move |place| set >> place & 1 == 1).map(|place| &all[place]);
            let completions =
                |set| tilings.iter().filter(|other| clues(set).all(|clue| other.placements().contains(clue))).count();
            let has_none_to_spare =
                |&set: &usize| (0..all.len()).all(|place| set >> place & 1 == 0 || completions(set ^ 1 << place) > 1);
            let sets = (0..1 << all.len()).filter(|&set| completions(set) == 1).filter(has_none_to_spare);
            expected.extend(sets.map(|set| outline(clues(set), &puzzle)));
        }
        let levels = make(&puzzle, 5000, None);
        let found: Vec<_> =
            levels.challenges().iter().map(|level| outline(level.puzzle.placed.iter(), &puzzle)).collect();
        assert!(levels.is_exhaustive(), "{size} {pieces}");
        assert_eq!((found.len(), BTreeSet::from_iter(found)), (expected.len(), expected.clone()), "{size} {pieces}");

        let just_enough = make(&puzzle, expected.len(), None);
        assert_eq!((just_enough.challenges().len(), just_enough.is_exhaustive()), (expected.len(), false));
    }
}

/// Dominoes tile 4x4 in 9 ways up to symmetry (OEIS A099390 has the 36), and 10x10 in too many to list.
#[test]
fn answers_are_shared_only_when_there_are_too_few() {
    for (size, count, answers) in [("4x4", 9, 9), ("4x4", 12, 9), ("10x10", 3, 3)] {
        let puzzle = rectangle(size, "domino");
        let levels = make(&puzzle, count, None);
        let different = levels.challenges().iter().map(|level| outline(level.solution.placements().iter(), &puzzle));
        assert_eq!((levels.challenges().len(), BTreeSet::from_iter(different).len()), (count, answers));
    }
}

#[test]
fn the_seed_decides_and_the_threads_do_not() {
    let puzzle = rectangle("4x6", "L3,I3");
    let files = |seed, threads| puzzle.levels(6, seed, None, &Run::new().threads(threads)).unwrap().unwrap();
    let clues = |levels: Levels| Vec::from_iter(levels.challenges.into_iter().map(|level| level.puzzle.placed));
    assert_eq!(clues(files(5, 1)), clues(files(5, 3)));
    assert_ne!(clues(files(5, 1)), clues(files(6, 1)));
}

#[test]
fn a_grade_is_met_by_every_level_where_the_puzzle_allows() {
    let puzzle = rectangle("4x6", "L4,T4");
    for grade in [Grade::Easy, Grade::Medium] {
        let grades = make(&puzzle, 4, Some(grade)).challenges.into_iter().map(|level| level.difficulty.grade());
        assert_eq!(Vec::from_iter(grades), [grade; 4]);
    }
}

#[test]
fn the_sheet_has_the_answers_after_the_levels_and_keeps_names_as_text() {
    let puzzle = testing::puzzle("title = '<i>'\nboard = '2x3'\n[[piece]]\nname = '<u>'\nshape = '##'\ncount = 'any'");
    let sheet = make(&puzzle, 2, None).sheet().unwrap();
    let (levels, answers) = sheet.split_once("<h1>Answers</h1>").unwrap();
    assert_eq!([levels, answers].map(|part| part.matches("<figure>").count()), [2, 2]);
    assert!(
        !sheet.contains("<i>") && !sheet.contains("<u>") && sheet.contains("&lt;i&gt;") && sheet.contains("&lt;u&gt;")
    );
}

#[test]
fn under_wraps_and_rules_each_level_has_one_completion_and_no_two_are_alike() {
    for_all(40, (ruled::puzzles(8), 1..5_usize), |(Case(puzzle), count)| {
        let Some(levels) = puzzle.levels(count, 3, None, &Run::new().threads(1)).unwrap() else {
            return assert_eq!(brute::tilings(&puzzle), []);
        };
        for level in levels.challenges() {
            assert_eq!(brute::tilings(level.puzzle()), [level.solution().clone()]);
        }
        let clues = Vec::from_iter(levels.challenges().iter().map(|level| Tiling::new(level.puzzle.placed.clone())));
        assert_eq!(BTreeSet::from_iter(brute::class_of_each(&puzzle, &clues, Distinct::Reflection)).len(), clues.len());
    });
}

/// On a narrow ring, two clues can have the same cells and cross the seam differently.
#[test]
fn a_small_wrapped_board_gives_every_level() {
    for (size, wrap) in ["2x2", "2x3", "3x2"].into_iter().flat_map(|size| Wrap::ALL.map(|wrap| (size, wrap))) {
        let puzzle = Puzzle { wrap: Some(wrap), ..rectangle(size, "domino,L3") };
        let tilings = brute::tilings(&puzzle);
        let mut sets = Vec::new();
        for all in tilings.iter().map(Tiling::placements) {
            let clues = |set: usize| (0..all.len()).filter(move |place| set >> place & 1 == 1).map(|place| &all[place]);
            let is_enough = |set| {
                tilings.iter().filter(|other| clues(set).all(|clue| other.placements().contains(clue))).count() == 1
            };
            let is_least =
                |&set: &usize| (0..all.len()).all(|place| set >> place & 1 == 0 || !is_enough(set ^ 1 << place));
            let least = (0..1 << all.len()).filter(|&set| is_enough(set)).filter(is_least);
            sets.extend(least.map(|set| Tiling::new(clues(set).cloned().collect())));
        }
        let expected = BTreeSet::from_iter(brute::class_of_each(&puzzle, &sets, Distinct::Reflection));
        let levels = make(&puzzle, 500, None);
        assert_eq!((levels.challenges().len(), levels.is_exhaustive()), (expected.len(), true), "{size} {wrap}");
    }
}
