//! Puzzles on which one method is far ahead: which one answers, and that its answer is right.

use std::sync::{Arc, Mutex};

use crate::testing::{assert_is_tiling, puzzle};
use crate::{Engine, ErrorKind, Event, Puzzle, Result, Run, UBig};

/// Pieces are as in `L3=any,O4=0..3`.
fn boxed(size: &str, pieces: &str) -> Puzzle {
    let entries = pieces.split(',').map(|entry| entry.split_once('=').unwrap());
    let builder = Puzzle::builder(size.parse().unwrap());
    entries.fold(builder, |builder, (name, count)| builder.pieces(name, count.parse().unwrap())).build().unwrap()
}

/// The answer, and what `-v` says.
fn heard<T>(run: Run, ask: impl FnOnce(&Run) -> T) -> (T, String) {
    let said = Arc::new(Mutex::new(String::new()));
    let heard = said.clone();
    let answer = ask(&run.without_progress().observer(move |event| {
        if let Event::Detail(detail) = event {
            *heard.lock().unwrap() += detail;
        }
    }));
    (answer, said.lock().unwrap().clone())
}

#[track_caller]
fn assert_counts(puzzle: &Puzzle, run: Run, expected: impl Into<UBig>, words: &str) {
    let (count, said) = heard(run, |run| puzzle.count(run));
    assert_eq!(count.unwrap(), expected.into());
    assert!(said.contains(words), "{said}");
}

#[test]
fn the_dense_engine_gets_the_memory_that_it_needs_or_says_how_much() {
    let puzzle = boxed("10x10", "pentominoes=any");
    let within = |megabytes: u64| puzzle.count(&Run::new().threads(1).memory_limit(megabytes << 20));
    assert_eq!(within(13).unwrap(), 729_748_655_181_974_778_u64.into());
    let stop = within(7).unwrap_err();
    assert!(stop.message().starts_with("the dense engine's array needs"), "{stop}");
}

#[test]
fn repeated_pieces_go_to_a_sweep_and_single_ones_to_a_search() {
    // OEIS A263425
    assert_counts(&boxed("8x8", "tetrominoes=any"), Run::new(), 19_077_209_438_u64, "engine: dense");
    assert_counts(&boxed("12x12", "T4=any"), Run::new(), 78_696_u32, "engine: frontier");
    assert_counts(&boxed("2x5x6", "pentominoes=1"), Run::new(), 8 * 264_u32, "engine: bitset");
}

#[test]
fn a_search_that_only_looks_short_does_not_keep_the_frontier_waiting() {
    for (size, pieces) in [("15x15", "Y5=any"), ("14x20", "Y5=any"), ("15x14", "U5=any,I5=any")] {
        let puzzle = boxed(size, pieces);
        let expected = puzzle.count(&Run::new().engine(Engine::Frontier)).unwrap();
        assert_counts(&puzzle, Run::new(), expected, "engine: frontier");
    }
}

#[test]
fn a_frontier_that_is_out_of_memory_yields_to_a_search_that_can_finish() {
    let puzzle = boxed("5x8", "I4=any,L4=any,T4=any,S4=any,O4=0..7");
    let expected = puzzle.count(&Run::new().engine(Engine::Frontier)).unwrap();
    assert_counts(&puzzle, Run::new().memory_limit(90_000), expected, "frontier ran out of memory, and yields");
    let hopeless = boxed("12x12", "tetrominoes=any").count(&Run::new().memory_limit(2 << 20));
    assert_eq!(hopeless.unwrap_err().kind(), ErrorKind::MemoryLimit);
}

#[test]
fn separate_parts_are_counted_apart() {
    // Sixteen boards of 4x4, each with 117 tilings (OEIS A263425), which no search could go through together.
    let board = format!("{}\n", "####.".repeat(16)).repeat(4);
    let puzzle = puzzle(&format!("board = '''\n{board}'''\n[[piece]]\nname = 'tetrominoes'\ncount = 'any'"));
    assert_counts(&puzzle, Run::new().engine(Engine::Bitset), UBig::from(117_u8).pow(16), "16 independent parts");
}

#[test]
fn each_method_gets_its_turn_to_solve_and_the_tiling_does_not_depend_on_threads() {
    let cases = [
        ("9x35", "Y5=any", false, "engine: frontier"),
        ("16x16x16", "L3=any,monomino=1", true, "engine: blocks"),
        ("21x21", "monomino=any,2x2=100,L3=1", true, "engine: restarts"),
        ("21x21", "monomino=any,2x2=100", true, "engine: skyline"),
        ("28x30", "T4=any", false, "engine: sat"),
        ("14x14", "L3=any,O4=0..3", true, "engine:"),
        ("20x20", "L3=any,domino=0..1", false, "no search is needed"),
    ];
    for (size, pieces, is_solvable, words) in cases {
        let puzzle = boxed(size, pieces);
        let (tiling, said) = heard(Run::new().threads(1), |run| puzzle.solve(run).unwrap());
        assert!(said.contains(words), "{said}");
        assert_eq!(tiling.is_some(), is_solvable);
        tiling.iter().for_each(|tiling| assert_is_tiling(&puzzle, tiling));
        assert_eq!(puzzle.solve(&Run::new().threads(3)).unwrap(), tiling);
    }
}

#[test]
fn the_frontier_lists_what_no_search_finds_in_an_order_that_does_not_depend_on_threads() {
    let puzzle = boxed("9x45", "Y5=any");
    let list = |run: &Run| puzzle.tilings(None, run).unwrap().collect::<Result<Vec<_>>>().unwrap();
    let (tilings, said) = heard(Run::new().threads(1), list);
    assert!(said.contains("engine: frontier"), "{said}");
    assert_eq!(UBig::from(tilings.len()), puzzle.count(&Run::new()).unwrap());
    assert_is_tiling(&puzzle, &tilings[0]);
    assert_eq!(list(&Run::new().threads(3)), tilings);
}
