use proptest::prelude::*;

use super::{Counting, Dense, Precision, Split, product_of_primes};
use crate::cpu::Instructions;
use crate::puzzle::Symmetry;
use crate::testing::{brute, for_all, random};
use crate::{Engine, Puzzle, Run, Supply, Tiling, Turn, UBig};

const NAMES: [&str; 16] = [
    "monomino",
    "domino",
    "trominoes",
    "tetrominoes",
    "pentominoes",
    "I3",
    "L3",
    "I4",
    "O4",
    "T4",
    "L4",
    "S4",
    "P5",
    "U5",
    "X5",
    "2x3",
];

fn any_of(board: &str, set: &str) -> Puzzle {
    Puzzle::builder(board.parse().unwrap()).pieces(set, Supply::ANY).build().unwrap()
}

/// Random sets and single pieces on boards that often have a symmetry.
fn puzzles() -> impl Strategy<Value = Puzzle> {
    let names = proptest::sample::subsequence(&NAMES[..], 1..4);
    let boards = random::folded_boards(5).prop_filter("large", |board| board.area() <= 16);
    (boards, names, 0..5_usize, 0..6).prop_filter_map("refused", |(board, names, turn, gaps)| {
        let has_gaps = gaps == 0 && board.area() <= 10;
        let builder = Puzzle::builder(board).turn([Turn::Fixed, Turn::Rotate, Turn::Flip][turn.min(2)]);
        let builder = names.iter().fold(builder, |builder, name| builder.pieces(name, Supply::ANY));
        if has_gaps { builder.gaps() } else { builder }.build().ok()
    })
}

fn dense(puzzle: &Puzzle, symmetry: Option<&Symmetry>, split: Split<'_>) -> Option<Dense> {
    Dense::new(&puzzle.plain().unwrap(), puzzle.board.cells(), symmetry, split).ok()
}

fn counting(puzzle: &Puzzle, precision: Precision) -> Counting {
    Counting::new(dense(puzzle, None, Split::None).unwrap(), precision)
}

fn without_last_zeros(mut counts: Vec<UBig>) -> Vec<UBig> {
    counts.truncate(counts.iter().rposition(|own| !own.is_zero()).map_or(0, |last| last + 1));
    counts
}

#[test]
fn the_tilings_that_each_symmetry_fixes_are_the_brute_forces_by_their_pieces() {
    let (run, applied) = (Run::new().threads(1), [0, 0].map(std::cell::Cell::new));
    for_all(400, (puzzles(), any::<u32>()), |(puzzle, marks)| {
        let Some(tilings) = brute::arrangements(&puzzle, 3000) else { return };
        let is_counted = Vec::from_iter((0..puzzle.pieces.len()).map(|piece| marks >> (piece % 32) & 1 == 1));
        for (nth, symmetry) in puzzle.symmetries().iter().enumerate() {
            let image = |own: &Tiling| Tiling::new(own.placements().iter().map(|it| symmetry.placement(it)).collect());
            let mut expected = Vec::new();
            for tiling in tilings.iter().filter(|&tiling| image(tiling) == *tiling) {
                let pieces = tiling.placements().iter().filter(|own| is_counted[own.piece]).count();
                expected.resize(expected.len().max(pieces + 1), UBig::ZERO);
                expected[pieces] += 1_u8;
            }
            for (split, expected) in
                [(Split::None, vec![expected.iter().sum()]), (Split::ByPieces(&is_counted), expected)]
            {
                let Some(dense) = dense(&puzzle, (nth > 0).then_some(symmetry), split) else { continue };
                let counts = Counting::new(dense, Precision::Exact).finish(&run).unwrap();
                assert_eq!(without_last_zeros(counts), without_last_zeros(expected.clone()), "{symmetry:?}");
                applied[nth.min(1)].update(|times| times + usize::from(expected.iter().any(|own| !own.is_zero())));
            }
        }
    });
    assert!(applied.iter().all(|times| times.get() > 150), "{applied:?}");
}

#[test]
fn it_counts_any_random_puzzle_as_the_brute_force_does_or_declines_it() {
    let applied = std::cell::Cell::new(0);
    for_all(300, random::puzzles_on(&[crate::Grid::Square], 14), |case| {
        let mut puzzle = case.0;
        if puzzle.board.area() % 4 > 0 {
            puzzle.pieces.iter_mut().for_each(|piece| piece.supply = Supply::ANY);
        }
        let Some(tilings) = brute::arrangements(&puzzle, 3000) else { return };
        match puzzle.count(&Run::new().threads(1).engine(Engine::Dense)) {
            Ok(count) => {
                assert_eq!(count, tilings.len().into());
                applied.update(|times| times + usize::from(tilings.len() > 1));
            }
            Err(refusal) => assert!(refusal.message().contains("does not apply"), "{refusal}"),
        }
    });
    assert!(applied.get() > 20, "{applied:?}");
}

#[test]
fn on_boards_too_large_to_list_it_agrees_with_the_frontier() {
    let sets = (3..=5_usize, 0..12_usize, 0..3);
    for_all(12, (random::folded_boards(7).prop_filter("small", |board| board.area() > 30), sets), |(board, set)| {
        let (size, left_out, with_dominoes) = set;
        let builder = Puzzle::builder(board).pieces(NAMES[size - 1], Supply::ANY);
        let mut puzzle =
            if with_dominoes > 0 { builder.pieces("domino", Supply::ANY) } else { builder }.build().unwrap();
        puzzle.pieces.iter_mut().skip(left_out).take(1).for_each(|piece| piece.supply = Supply::exactly(0));
        let [dense, frontier] = [Engine::Dense, Engine::Frontier].map(|own| puzzle.count(&Run::new().engine(own)));
        assert_eq!(dense.unwrap(), frontier.unwrap());
    });
}

#[test]
fn all_polyominoes_of_a_size_need_one_label_for_each_cell_and_one_digit_fewer() {
    for (size, set) in (3..).zip(["trominoes", "tetrominoes", "pentominoes", "hexominoes", "heptominoes"]) {
        assert_eq!(dense(&any_of("7x9", set), None, Split::None).unwrap().entries(), u64::pow(size, 6));
    }
    let hexominoes = any_of("5x6", "hexominoes");
    let frontier = hexominoes.count(&Run::new().engine(Engine::Frontier)).unwrap();
    assert_eq!(counting(&hexominoes, Precision::Exact).finish(&Run::new()).unwrap(), [frontier]);
}

/// The array has several levels of blocks, and the count needs the tight bound.
#[test]
fn every_processor_and_number_of_threads_gives_the_same_count() {
    let puzzle = any_of("10x22", "tetrominoes");
    let published: UBig = "1528063805458061047577398579978736135916".parse().unwrap();
    for (instructions, threads) in Instructions::available().zip([3, 1, 16]) {
        let mut counting = counting(&puzzle, Precision::Exact);
        counting.instructions = instructions;
        assert_eq!(counting.finish(&Run::new().threads(threads)).unwrap(), std::slice::from_ref(&published));
    }
    let wide = counting(&any_of("12x12", "tetrominoes"), Precision::Modulo(1 << 31));
    assert_eq!(wide.finish(&Run::new().threads(2)).unwrap(), [(13664822582333502156627512_u128 % (1 << 31)).into()]);
}

#[test]
fn the_bounds_hold_and_the_tight_one_is_close() {
    for (board, set) in [("6x200", "tetrominoes"), ("5x100", "pentominoes"), ("8x300", "domino"), ("6x90", "L3")] {
        let (mut counting, run) = (counting(&any_of(board, set), Precision::Exact), Run::new());
        while counting.totals().is_none() {
            counting.step(&run).unwrap();
        }
        let bits = dashu_int::ops::BitTest::bit_len(&counting.totals().unwrap().unwrap()[0]);
        let tight = counting.dense.tight_bits(counting.residues()[&0][0]);
        assert!(bits <= tight && tight < bits * 4 / 3 && tight < counting.dense.loose_bits, "{set}: {bits} {tight}");
    }
}

#[test]
fn the_reading_at_a_mirror_is_part_of_the_cost() {
    let builder = Puzzle::builder("14x14".parse().unwrap()).pieces("monomino", Supply::ANY);
    let puzzle = builder.pieces("domino", Supply::ANY).build().unwrap();
    let whole = dense(&puzzle, None, Split::None).unwrap().work_per_sweep();
    let symmetries = puzzle.symmetries().into_iter().filter(Symmetry::reflects);
    let mut mirrored = symmetries.filter_map(|own| dense(&puzzle, Some(&own), Split::None));
    assert!(mirrored.all(|own| own.work_per_sweep() > 10.0 * whole));
    let narrow = any_of("8x14", "tetrominoes");
    assert!(narrow.symmetries().iter().any(|own| own.reflects() && dense(&narrow, Some(own), Split::None).is_some()));
}

#[test]
fn a_remainder_of_0_is_followed_by_the_exact_count() {
    let (puzzle, run) = (any_of("4x4", "tetrominoes"), Run::new());
    let modulo = |modulus| counting(&puzzle, Precision::Modulo(modulus)).finish(&run).unwrap();
    assert_eq!([modulo(100), modulo(13)], [[17_u8.into()], [117_u8.into()]]);
}

#[test]
fn any_number_of_shares_add_up_to_the_count() {
    let (puzzle, run) = (any_of("6x30", "tetrominoes"), Run::new());
    let whole = counting(&puzzle, Precision::Exact);
    let (product, whole) = (product_of_primes(whole.dense.loose_bits), whole.finish(&run).unwrap().remove(0));
    for count in [1, 2, 3, 20] {
        let share = |index| counting(&puzzle, Precision::Share { index, count }).finish(&run).unwrap().remove(0);
        assert_eq!((0..count).map(share).sum::<UBig>() % &product, whole);
    }
}

#[test]
fn a_wrong_residue_is_caught() {
    let (puzzle, run) = (any_of("6x30", "tetrominoes"), Run::new());
    let mut sound = counting(&puzzle, Precision::Exact);
    while sound.totals().is_none() {
        sound.step(&run).unwrap();
    }
    for &prime in sound.residues().keys().skip(1) {
        let (mut residues, mut spoilt) = (sound.residues().clone(), counting(&puzzle, Precision::Exact));
        residues.get_mut(&prime).unwrap()[0] ^= 1;
        assert!(spoilt.take_residues(residues));
        assert!(spoilt.finish(&run).unwrap_err().message().contains("spare residue"));
    }
}

#[test]
fn a_pass_goes_on_from_a_copy_made_after_any_step() {
    let (puzzle, run) = (any_of("10x12", "tetrominoes"), Run::new().threads(1));
    let mut going = counting(&puzzle, Precision::Exact);
    while going.totals().is_none() {
        going.step(&run).unwrap();
        let mut copy = counting(&puzzle, Precision::Exact);
        assert!(copy.take_residues(going.residues().clone()));
        if let Some((place, entries)) = going.first_pass() {
            let fill = |array: &mut [u32]| {
                array.copy_from_slice(entries);
                Ok(())
            };
            assert!(copy.take_pass(place.clone(), fill, &run).unwrap());
        }
        going = copy;
    }
    assert_eq!(going.totals().unwrap().unwrap(), counting(&puzzle, Precision::Exact).finish(&run).unwrap());
}
