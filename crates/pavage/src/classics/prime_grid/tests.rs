use std::collections::HashSet;
use std::num::NonZero;

use super::*;
use crate::classics::trace::Recorder;

fn grid(rows: u64, columns: u64, max: u64) -> PrimeGrid {
    PrimeGrid::new(Size::new(rows, columns), max).unwrap()
}

fn is_solution(grid: PrimeGrid, solution: &Solution) -> bool {
    let rows = solution.rows();
    let is_prime = |sum: u32| (2..sum).all(|factor| !sum.is_multiple_of(factor));
    let different: HashSet<_> = rows.iter().flatten().filter(|&&n| (1..=grid.max as u32).contains(&n)).collect();
    different.len() == grid.cells()
        && rows.iter().flat_map(|row| row.windows(2)).all(|two| is_prime(two[0] + two[1]))
        && rows.windows(2).flat_map(|two| two[0].iter().zip(&two[1])).all(|(a, b)| is_prime(a + b))
}

fn arrangements(cells: usize, max: u32) -> Vec<Vec<u32>> {
    let longer = |start: Vec<u32>| {
        (1..=max).filter(|n| !start.contains(n)).map(|n| [&start[..], &[n]].concat()).collect::<Vec<_>>()
    };
    (0..cells).fold(vec![Vec::new()], |shorter, _| shorter.into_iter().flat_map(longer).collect())
}

#[test]
fn parity_prunes_no_solution() {
    for (rows, columns) in [(1, 1), (1, 2), (3, 1), (2, 2), (1, 5), (2, 3)] {
        for grid in (1..=8).map(|max| grid(rows, columns, max)) {
            let all = arrangements(grid.cells(), grid.max as u32).into_iter().map(|numbers| grid.solution(&numbers));
            let expected: Vec<_> = all.filter(|solution| is_solution(grid, solution)).collect();
            assert_eq!(grid.backtrack(None, &mut Recorder::silent()).unwrap(), expected, "{grid:?}");
        }
    }
}

#[test]
fn lists_and_counts_agree_with_the_textbook() {
    let run = Run::new();
    let sizes = (1..=4).flat_map(|rows| (1..=4).map(move |columns| (rows, columns)));
    let tight = sizes.flat_map(|(rows, columns)| (1..=12).map(move |max| grid(rows, columns, max)));
    for grid in tight.chain([63, 64, 65, 128, 130].map(|max| grid(1, 2, max))).chain([grid(3, 1, 66)]) {
        let textbook = grid.backtrack(None, &mut Recorder::silent()).unwrap();
        assert_eq!(grid.solutions(&run).collect::<Result<Vec<_>>>().unwrap(), textbook, "{grid:?}");
        assert_eq!(grid.count(&run).unwrap().total(), textbook.len() as u128, "{grid:?}");
        assert_eq!(grid.any_solution(&run).unwrap().next().transpose().unwrap().as_ref(), textbook.first());
    }
}

#[test]
fn one_solution_of_10x10_is_the_first_in_order() {
    let grid = grid(10, 10, 100);
    let found = grid.any_solution(&Run::new()).unwrap().next().unwrap().unwrap();
    assert!(is_solution(grid, &found));
    assert_eq!([found], grid.backtrack(NonZero::new(1), &mut Recorder::silent()).unwrap()[..]);
}

#[test]
fn restarts_find_solutions_and_never_hide_that_there_is_none() {
    for grid in
        [grid(9, 9, 81), grid(11, 11, 130), grid(3, 30, 90), grid(2, 200, 400), grid(1, 70, 70), grid(70, 1, 70)]
    {
        assert!(is_solution(grid, &grid.find_any(0, &Run::new()).unwrap().unwrap()), "{grid:?}");
    }
    for grid in [grid(3, 3, 9), grid(5, 5, 24)] {
        assert_eq!(grid.find_any(0, &Run::new()).unwrap(), None);
    }
}
