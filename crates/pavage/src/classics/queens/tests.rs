use std::collections::HashSet;

use proptest::prelude::*;
use rayon::prelude::*;

use super::count::Plan;
use super::symmetry::Symmetry;
use super::*;
use crate::classics::trace::Recorder;

/// Boards whose constraints are often symmetric, as each cell may bring its images along.
fn boards() -> impl Strategy<Value = Queens> {
    let cells = |most: usize| prop::collection::vec((0..72u64, 0..72u64), 0..most);
    let symmetries = [Symmetry::IDENTITY, Symmetry::UPSIDE_DOWN, Symmetry::HALF_TURN, Symmetry::QUARTER_TURN];
    (1..=9u64, cells(2), cells(5), prop::sample::select(symmetries.to_vec())).prop_map(
        |(side, placed, blocked, symmetry)| {
            let with_images = |cells: Vec<(u64, u64)>| {
                let images = |(row, column)| {
                    let first = Position::new(row % side, column % side);
                    std::iter::successors(Some(first), |&cell| Some(symmetry.apply(cell, side as usize))).take(4)
                };
                cells.into_iter().flat_map(images).collect()
            };
            Queens { placed: with_images(placed), blocked: with_images(blocked), ..Queens::new(side).unwrap() }
        },
    )
}

fn list(board: &Queens) -> Vec<Solution> {
    board.solutions(&Run::new()).unwrap().collect::<Result<_>>().unwrap()
}

fn classes(solutions: &[Solution], symmetries: &[Symmetry]) -> Vec<Solution> {
    let least = |solution| symmetries.iter().map(|symmetry| symmetry.image(solution)).min().unwrap();
    solutions.iter().map(least).collect::<BTreeSet<_>>().into_iter().collect()
}

fn is_solution(board: &Queens, solution: &Solution) -> bool {
    let different = |line: fn(Position) -> u64| solution.queens().map(line).collect::<HashSet<_>>().len() == board.side;
    solution.queens().all(|queen| board.size().contains(queen) && !board.blocked.contains(&queen))
        && board.placed.iter().all(|queen| u64::from(solution.rows()[queen.column as usize]) == queen.row)
        && different(|queen| queen.row)
        && different(|queen| queen.row + queen.column)
        && different(|queen| queen.row.wrapping_sub(queen.column))
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn lists_and_counts_agree_with_the_textbook(board in boards()) {
        let textbook = board.backtrack(None, &mut Recorder::silent()).unwrap();
        prop_assert!(textbook.iter().all(|solution| is_solution(&board, solution)));
        prop_assert_eq!(&list(&board), &textbook);

        let (board, run) = (board.distinct(true), Run::new().threads(1));
        let rotations: Vec<_> = board.symmetries().into_iter().filter(|symmetry| symmetry.is_rotation()).collect();
        let (turned, mirrored) = (classes(&textbook, &rotations), classes(&textbook, &board.symmetries()));
        prop_assert_eq!(&list(&board), &mirrored);
        for engine in [Engine::Bitmask, Engine::General] {
            let count = board.clone().engine(Some(engine)).count(&run).unwrap();
            let counted = [count.total(), count.up_to_rotation().unwrap(), count.up_to_reflection().unwrap()];
            prop_assert_eq!(counted, [&textbook, &turned, &mirrored].map(|list| list.len() as u128));
        }
    }
}

/// OEIS A000170 and A002562.
#[test]
fn every_engine_gives_the_published_counts() {
    for (side, total, classes) in [(4, 2, 1), (5, 10, 2), (8, 92, 12), (11, 2680, 341), (12, 14_200, 1787)] {
        for engine in [Engine::Quadrants, Engine::Bitmask, Engine::General] {
            let count = Queens::new(side).unwrap().distinct(true).engine(Some(engine)).count(&Run::new()).unwrap();
            assert_eq!((count.total(), count.up_to_reflection()), (total, Some(classes)), "{engine}");
        }
    }
}

#[test]
fn parts_of_a_plan_add_up() {
    for engine in [Engine::Quadrants, Engine::Bitmask] {
        let (board, run) = (Queens::new(11).unwrap().distinct(true).engine(Some(engine)), Run::new());
        let part = |first: usize| {
            let plan = Plan::new(&board, &run).unwrap();
            plan.tally((first..plan.units()).into_par_iter().step_by(3), &run).unwrap()
        };
        assert_eq!(board.count_from(part(0) + part(1) + part(2)), board.count(&run).unwrap());
    }
}

#[test]
fn looking_ahead_keeps_the_order() {
    let (board, most) = (Queens::new(14).unwrap().block(Position::new(2, 1)).unwrap(), std::num::NonZero::new(300));
    let listed: Vec<_> = board.solutions(&Run::new()).unwrap().limit(most).map(Result::unwrap).collect();
    assert_eq!(listed, board.backtrack(most, &mut Recorder::silent()).unwrap());
}

#[test]
fn the_construction_works_for_every_remainder() {
    for side in 4..300 {
        assert!(is_solution(&Queens::new(side.into()).unwrap(), &construction::solution(side)), "{side}");
    }
}

#[test]
fn large_boards_are_completed_and_counted() {
    let run = Run::new();
    let sparse = Queens::new(150).unwrap().place(Position::new(0, 0)).unwrap().block(Position::new(2, 1)).unwrap();
    let solution = sparse.any_solution(&run).unwrap().next().unwrap().unwrap();
    assert!(is_solution(&sparse, &solution));
    for side in [64, 70] {
        let placed = construction::solution(side).queens().filter(|queen| queen.column % 5 != 0).collect();
        let board = Queens { placed, ..Queens::new(side.into()).unwrap() };
        assert_eq!(board.count(&run).unwrap().total(), list(&board).len() as u128);
    }
}

#[test]
fn an_impossible_board_says_why() {
    for (picture, reason) in [
        ("Q.../..../..Q./....", "the queens at (1,1) and (3,3) attack each other"),
        ("...*/...*/...*/...*", "every cell of column 4 is attacked or blocked"),
        (".../.../...", "a full search found no way"),
    ] {
        let board = Queens::parse(picture.replace('/', "\n").as_bytes()).unwrap();
        let mut listing = board.any_solution(&Run::new()).unwrap();
        assert!(listing.next().is_none() && listing.why_none().contains(reason), "{}", listing.why_none());
    }
}

#[test]
fn a_picture_holds_the_solutions_that_there_are_however_many_were_asked_for() {
    let board = Queens::new(6).unwrap();
    let drawn = |most: usize| board.picture(board.solutions(&Run::new()).unwrap().take(most)).unwrap().svg().to_owned();
    assert_eq!(drawn(1_000_000), drawn(4));
    assert_ne!(drawn(4), drawn(3));
}

#[test]
fn a_printed_solution_reads_back_and_a_bad_picture_names_its_line() {
    let solution = construction::solution(6);
    assert_eq!(list(&Queens::parse(solution.to_string().as_bytes()).unwrap()), [solution]);
    for (picture, line) in [("..\n\n.?", Some(3)), ("..\n...", Some(2)), ("3\n..\n..", None), ("", None)] {
        assert_eq!(Queens::parse(picture.as_bytes()).unwrap_err().line(), line, "{picture}");
    }
}
