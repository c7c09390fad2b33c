mod certificates;
mod oracle;

use std::cell::Cell as Counter;

use proptest::prelude::*;

use self::oracle::Oracle;
use super::{Census, Depth, Heesch};
use crate::geometry::Lattice;
use crate::testing::for_all;
use crate::{Board, Cell, ErrorKind, Grid, PieceSet, Puzzle, Run, Supply, check};

/// Enough for every small shape but the hat.
const SHALLOW: Depth = Depth { coronas: 5, orbits: 6, ..Depth::USUAL };

fn named(name: &str) -> Puzzle {
    let board = Board::from_cells(PieceSet::grid_of(&[name]), [Cell::default()]).unwrap();
    Puzzle::builder(board).pieces(name, Supply::ONCE).build().unwrap()
}

/// The checker must accept it.
#[track_caller]
fn census(puzzle: &Puzzle, depth: Depth, run: &Run) -> Census {
    let census = Census::new(&Vec::from_iter(puzzle.pieces()), puzzle.grid(), depth, run).unwrap();
    let verdict = check::verify(puzzle, &serde_json::to_vec(&census).unwrap(), &Run::new()).unwrap();
    assert!(verdict.is_accepted(), "{verdict}");
    census
}

/// Shapes, those with holes, tilers and anisohedral tilers are from Joseph Myers' tables, as OEIS has them in
/// A000105, A001419, A054359 and A075206 and their like for the other grids. Hc and Hh are from Craig Kaplan,
/// "Heesch numbers of unmarked polyforms", arXiv 2105.09438, tables 1 to 6.
#[test]
fn censuses_match_the_published_tables() {
    type Row = (&'static str, [usize; 4], [&'static [usize]; 2]);
    let tables: [Row; 10] = [
        ("pentominoes", [12, 0, 12, 0], [&[], &[]]),
        ("heptominoes", [108, 1, 104, 0], [&[1, 2], &[0, 3]]),
        ("octominoes", [369, 6, 343, 1], [&[6, 14], &[0, 19, 1]]),
        ("9-ominoes", [1285, 37, 1050, 9], [&[75, 122, 1], &[36, 157, 5]]),
        ("pentahexes", [22, 0, 22, 0], [&[], &[]]),
        ("hexahexes", [82, 1, 77, 1], [&[0, 3, 1], &[0, 3, 1]]),
        ("heptiamonds", [24, 0, 23, 0], [&[0, 1], &[0, 1]]),
        ("8-iamonds", [66, 0, 66, 0], [&[], &[]]),
        ("9-iamonds", [160, 1, 139, 6], [&[11, 9], &[7, 13]]),
        ("10-iamonds", [448, 4, 341, 25], [&[44, 55, 3, 1], &[33, 59, 10, 0, 1]]),
    ];
    for (name, counts, tallies) in tables {
        let census = census(&named(name), Depth::USUAL, &Run::new());
        let own = census.summary();
        assert_eq!(([own.shapes, own.with_holes, own.tilers, own.anisohedral], own.undecided), (counts, 0), "{name}");
        assert_eq!([&own.hc, &own.hh], tallies, "{name}");
    }
}

/// The counts are Myers'. Smith, Myers, Kaplan and Goodman-Strauss show in arXiv 2303.10798 that the hat tiles the
/// plane, but never periodically.
#[test]
fn of_the_kites_only_the_hat_is_undecided() {
    for (size, tilers) in (1..).zip([1, 1, 4, 5, 1, 71, 55]) {
        let census = census(&named(&format!("{size}-kites")), SHALLOW, &Run::new());
        assert_eq!((census.summary().tilers, census.stop()), (tilers, None), "{size}");
    }
    let puzzle = named("8-kites");
    let census = census(&puzzle, SHALLOW, &Run::new());
    assert_eq!(census.summary().tilers, 39);
    assert_eq!(census.shapes().iter().filter(|shape| shape.isohedral == Some(3)).count(), 2);
    let open = Vec::from_iter(puzzle.pieces.iter().zip(census.shapes()).filter(|(_, shape)| shape.tiles.is_none()));
    let [(piece, hat)] = open[..] else { panic!("{} are undecided", open.len()) };
    assert_eq!(piece.orientations, named("hat").pieces[0].orientations);
    assert_eq!(hat.searched.map(|reach| (reach.coronas, reach.orbits)), Some((5, 6)));
    assert_eq!(census.stop().map(|stop| stop.kind()), Some(ErrorKind::TimeLimit));
}

/// Each choice adds a cell beside one of the last few, which makes shapes long and awkward.
fn grown(grid: Grid, choices: &[usize]) -> Puzzle {
    let mut cells = vec![Cell::flat(40, 40)];
    for choice in choices {
        let beside = cells.iter().rev().flat_map(|&cell| Lattice::usual(grid).neighbours(cell));
        let free = Vec::from_iter(beside.filter(|cell| !cells.contains(cell)).take(6));
        cells.push(free[choice % free.len()]);
    }
    let board = Board::from_cells(grid, [Cell::default()]).unwrap();
    Puzzle::builder(board).drawn_piece("shape", &cells, Supply::ONCE).unwrap().build().unwrap()
}

#[test]
fn random_shapes_agree_with_trying_everything() {
    let grids = prop::sample::select(&[Grid::Square, Grid::Hex, Grid::Triangle, Grid::Kite][..]);
    let seen = [(); 5].map(|()| Counter::new(0));
    for_all(120, (grids, prop::collection::vec(0..60_usize, 6..15)), |(grid, choices)| {
        let puzzle = grown(grid, &choices[..choices.len() * if grid == Grid::Kite { 2 } else { 3 } / 3]);
        let (census, oracle) = (census(&puzzle, SHALLOW, &Run::new()), Oracle::new(&puzzle.pieces[0].shape, grid));
        let shape = &census.shapes()[0];
        assert_eq!(shape.tiles == Some(false) && shape.heesch.is_none(), oracle.is_holed());
        if let Some(tiles) = (1..=2).find(|&tiles| oracle.tiles_a_torus(tiles)) {
            assert!(shape.isohedral.is_some_and(|orbits| usize::from(orbits) <= tiles));
            seen[0].update(|count| count + 1);
        }
        let Some(Heesch { hc, hh }) = shape.heesch else { return };
        // The checker has seen that these coronas exist. Only kites have few enough to try every second one.
        for (number, holes) in [(hc, false), (hh, true)] {
            if number == 0 || (number == 1 && grid == Grid::Kite) {
                assert!(!oracle.has_coronas(usize::from(number) + 1, holes));
                assert!(oracle.has_coronas(number.into(), holes));
                seen[1 + usize::from(2 * number) + usize::from(holes)].update(|count| count + 1);
            }
        }
    });
    assert!(seen.iter().all(|count| count.get() >= 2), "{seen:?}");
}

#[test]
fn threads_change_nothing_and_a_shape_that_takes_long_waits_for_the_others() {
    let puzzle = named("9-iamonds");
    let [one, three] = [1, 3].map(|threads| census(&puzzle, Depth::USUAL, &Run::new().threads(threads)));
    assert_eq!(serde_json::to_string(&one).unwrap(), serde_json::to_string(&three).unwrap());

    let run = Run::new().threads(1);
    let handle = run.clone();
    let run = run.observer(move |event| {
        if matches!(event, crate::Event::Progress(done) if done > 0.9) {
            handle.cancel();
        }
    });
    let board = Board::from_cells(Grid::Kite, [Cell::default()]).unwrap();
    let puzzle = Puzzle::builder(board).pieces("hat", Supply::ONCE).pieces("4-kites", Supply::ONCE).build().unwrap();
    let census = census(&puzzle, Depth { coronas: 100, orbits: 100, work: u64::MAX }, &run);
    assert_eq!((census.summary().tilers, census.summary().non_tilers, census.summary().undecided), (5, 5, 1));
    assert_eq!(census.stop().map(|stop| stop.kind()), Some(ErrorKind::Interrupted));
}

#[test]
fn a_limit_leaves_a_shape_undecided() {
    let stopped = census(&named("hat"), Depth::USUAL, &Run::new().memory_limit(1 << 20));
    assert_eq!((stopped.shapes()[0].tiles, stopped.stop().unwrap().kind()), (None, ErrorKind::MemoryLimit));
    let starved = census(&named("heptominoes"), Depth { work: 100, ..Depth::USUAL }, &Run::new());
    assert_eq!((starved.summary().undecided, starved.summary().with_holes), (107, 1));
}
