use proptest::prelude::*;

use super::Cuts;
use crate::testing::random::folded_boards;
use crate::testing::{brute, for_all};
use crate::{Engine, Puzzle, PuzzleBuilder, Run, Supply, Tiling, Turn, UBig};

fn rectangles(board: &str) -> PuzzleBuilder {
    Puzzle::builder(board.parse().unwrap()).pieces("rectangles", Supply::ANY)
}

fn cuts(puzzle: &Puzzle) -> Option<Cuts> {
    Cuts::new(&puzzle.plain().ok()?, &Run::new()).unwrap()
}

#[test]
fn the_tilings_that_each_symmetry_fixes_are_the_brute_forces_by_their_pieces() {
    for_all(150, folded_boards(4).prop_filter("large", |board| board.area() <= 13), |board| {
        let puzzle = Puzzle::builder(board).pieces("rectangles", Supply::ANY).build().unwrap();
        let (cuts, tilings) = (cuts(&puzzle).unwrap(), brute::tilings(&puzzle));
        for symmetry in puzzle.symmetries() {
            let image =
                |tiling: &Tiling| Tiling::new(tiling.placements().iter().map(|own| symmetry.placement(own)).collect());
            let mut expected = Vec::new();
            for pieces in
                tilings.iter().filter(|&tiling| image(tiling) == *tiling).map(|tiling| tiling.placements().len())
            {
                expected.resize(expected.len().max(pieces + 1), UBig::ZERO);
                expected[pieces] += 1_u8;
            }
            assert_eq!(cuts.count(Some(&symmetry), true, &Run::new()).unwrap(), expected);
        }
    });
}

#[test]
fn the_counts_are_those_of_the_general_engines() {
    for_all(
        60,
        (folded_boards(5), prop::sample::select(&[Turn::Flip, Turn::Rotate, Turn::Fixed][..])),
        |(board, turn)| {
            let puzzle = Puzzle::builder(board).pieces("rectangles", Supply::ANY).turn(turn).build().unwrap();
            assert!(cuts(&puzzle).is_some());
            let general = puzzle.count_distinct(&Run::new().engine(Engine::Frontier)).unwrap();
            assert_eq!(puzzle.count_distinct(&Run::new()).unwrap(), general);
        },
    );
}

#[test]
fn any_other_pieces_or_rules_are_declined() {
    for builder in [
        rectangles("3x3").use_pieces("3x3", Supply::exactly(0)),
        rectangles("3x3").use_pieces("2x2", Supply::at_least(1)),
        rectangles("3x3").use_pieces("1x1", Supply::between(0, 8).unwrap()),
        rectangles("3x3").pieces("L3", Supply::ANY),
        rectangles("3x3").pieces("domino", Supply::ANY),
        rectangles("3x3").gaps(),
        rectangles("3x3").rule("tatami".parse().unwrap()),
        rectangles("3x3").wrap(crate::Wrap::Tube),
        rectangles("2x2x2"),
    ] {
        assert!(cuts(&builder.build().unwrap()).is_none());
    }
}

/// The sums pass one word, and the table is cut into chunks.
#[test]
fn long_counts_agree_with_their_split_by_pieces_on_any_threads() {
    let cuts = cuts(&rectangles("9x10").build().unwrap()).unwrap();
    let split = cuts.count(None, true, &Run::new().threads(2)).unwrap();
    assert_eq!([&split[1], &split[2], &split[90]], [1_u8, 17, 1].map(UBig::from).each_ref());
    let whole = cuts.count(None, false, &Run::new().threads(1)).unwrap();
    assert!(whole[0] > UBig::from(u64::MAX));
    assert_eq!(whole, [split.iter().sum::<UBig>()]);
}

/// OEIS A182275.
#[test]
fn seven_by_seven_has_its_published_count() {
    assert_eq!(rectangles("7x7").build().unwrap().count(&Run::new()).unwrap(), 18_100_579_400_986_674_u64.into());
}
