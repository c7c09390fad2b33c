use std::sync::Arc;
use std::time::Duration;

use proptest::prelude::*;

use super::strip::{Strip, Verdict};
use super::{Boards, Family, Finding, corner};
use crate::engines::search::MILLISECOND;
use crate::testing::{assert_is_tiling, for_all};
use crate::{Cell, Engine, ErrorKind, Placement, Puzzle, PuzzleBuilder, Run, Supply, Tiling, Turn, Wrap};

fn family(text: &str, state: impl Fn(PuzzleBuilder) -> PuzzleBuilder) -> Arc<Family> {
    let boards = Boards::read(text).unwrap();
    let builder = state(Puzzle::builder(boards.empty(None).unwrap()));
    Family::new(boards, builder, &Run::new()).unwrap().into()
}

fn with_any(text: &str, name: &str) -> Arc<Family> {
    family(text, |builder| builder.pieces(name, Supply::ANY))
}

/// The board and the number of its pieces, or why there is none.
fn smallest(family: &Arc<Family>, to: Option<u32>, run: &Run) -> Result<(String, usize), String> {
    match family.clone().smallest(1, to, run).unwrap() {
        Finding::Found(tiled) => {
            assert_is_tiling(&tiled.puzzle, &tiled.tiling);
            Ok((tiled.name, tiled.tiling.placements().len()))
        }
        Finding::Impossible(reason) => Err(reason.to_string()),
        Finding::Stopped { stop, .. } => panic!("{stop}"),
    }
}

/// One or two shapes within 3x3, which need not be connected, and how they turn.
fn pieces() -> impl Strategy<Value = (Vec<Vec<Cell>>, Turn)> {
    let shape = prop::sample::subsequence(Vec::from_iter(Cell::solid(1, 3, 3).places_within()), 2..=5);
    (prop::collection::vec(shape, 1..=2), prop::sample::select(&[Turn::Flip, Turn::Rotate, Turn::Fixed][..]))
}

fn with_pieces(builder: PuzzleBuilder, shapes: &[Vec<Cell>], supply: Supply) -> PuzzleBuilder {
    let add = |builder: PuzzleBuilder, (nth, cells): (usize, &Vec<Cell>)| {
        builder.drawn_piece(&nth.to_string(), cells, supply).unwrap()
    };
    shapes.iter().enumerate().fold(builder, add)
}

#[test]
fn sides_are_read_as_people_write_them() {
    for (text, name) in [
        ("n X n", "nxn"),
        ("3×2N", "3x2n"),
        ("2(n+1)x(2*n-1)", "(2n+2)x(2n-1)"),
        ("2x1+nxm", "2x(n+1)xm"),
        ("Hexagon:nx2x2n", "hexagon:nx2x2n"),
    ] {
        assert_eq!(with_any(text, "monomino").name(), name);
    }
    for text in [
        "4x4",
        "mx3",
        "nx",
        "nx0",
        "nx0n",
        "nx(5-n)",
        "nx(m+n)",
        "nx(n",
        "nxk",
        "nxn^2",
        "aztek:n",
        "nx9999999999n",
        "",
    ] {
        assert!(Boards::read(text).unwrap_err().message().contains("not a family"), "{text}");
    }
    assert!(["n", "nxnxnxn", "aztec:nxn"].iter().all(|text| Boards::read(text).unwrap().empty(None).is_err()));
}

#[test]
fn a_member_with_no_cell_has_one_tiling_unless_a_piece_is_required() {
    let count = |family: Arc<Family>, n| family.member([0, n]).unwrap().count_distinct(&Run::new()).unwrap().reflection;
    assert_eq!(count(with_any("nxn", "domino"), 0), 1_u8.into());
    assert_eq!(count(with_any("hexagon:n", "lozenge"), 0), 1_u8.into());
    assert_eq!(count(family("nxn", |own| own.pieces("squares", Supply::ONCE)), 0), 1_u8.into());
    assert_eq!(count(family("3xn", |own| own.pieces("L3", Supply::ANY).wrap(Wrap::Klein)), 0), 1_u8.into());
    assert_eq!(count(family("nxn", |own| own.pieces("L3", Supply::ANY).hole(Cell::flat(0, 0))), 1), 1_u8.into());
    assert_eq!(count(family("nxn", |own| own.pieces("L3", Supply::ONCE)), 0), 0_u8.into());
    assert_eq!(count(family("nxn", |own| own.pieces("L3", Supply::ANY).total(Supply::ONCE)), 0), 0_u8.into());
    assert!(with_any("nx(n-1)", "L3").member([0, 0]).unwrap_err().message().contains("negative"));
}

#[test]
fn a_strip_judges_each_length_as_a_search_does() {
    let (tiled, run) = (std::cell::Cell::new(0), Run::new().engine(Engine::Bitset));
    for_all(200, (pieces(), 1..=5_u32), |((shapes, turn), width)| {
        let on = |length: u32| {
            let builder = Puzzle::builder(format!("{length}x{width}").parse().unwrap()).turn(turn);
            with_pieces(builder, &shapes, Supply::ANY).build().unwrap()
        };
        let shortest = (1..=8).find(|&length| on(length).solve(&run).unwrap().is_some());
        let pieces = on(1).pieces;
        let forms = (0..pieces.len())
            .flat_map(|nth| pieces[nth].orientations.iter().map(move |own| (nth, own.offsets().to_vec())));
        let mut strip = Strip::new(width, forms).unwrap();
        for length in 1..=8 {
            // A little work at a time, as when it takes turns.
            let verdict = std::iter::repeat_with(|| strip.judge(length, strip.work + 1, u64::MAX, &run).unwrap())
                .find_map(|own| own);
            match verdict.unwrap() {
                Verdict::Shortest(found) => assert!(Some(found) == shortest && found <= length),
                Verdict::NoneSoShort => assert!(shortest.is_none_or(|shortest| shortest > length)),
                Verdict::NoneAtAll => assert_eq!(shortest, None),
            }
        }
        if let Some(length) = shortest {
            let placements = strip.tiling().iter().map(|(piece, cells)| Placement::new(*piece, cells.clone()));
            assert_is_tiling(&on(length), &Tiling::new(placements.collect()));
            assert!(!corner::is_blocked(&on(length), 5, MILLISECOND, &Run::new()).unwrap());
            tiled.update(|seen| seen + 1);
        }
    });
    assert!(tiled.get() > 10, "{tiled:?}");
}

#[test]
fn the_smallest_is_the_first_that_a_search_of_every_member_finds() {
    let texts = prop::sample::select(&["mxn", "mxn", "nxn", "3xn", "nx4", "(m+1)x(n-2)", "staircase:n"][..]);
    let found = std::cell::Cell::new(0);
    for_all(200, (pieces(), texts, 0..9_usize), |((shapes, turn), text, variant)| {
        let family = family(text, |builder| {
            let supply = [Supply::at_least(1), Supply::between(0, 3).unwrap()].get(variant).copied();
            let builder = with_pieces(builder.turn(turn), &shapes, supply.unwrap_or(Supply::ANY));
            match variant {
                2 => builder.hole(Cell::flat(1, 0)),
                3 => builder.wrap(Wrap::Cylinder),
                4 => builder.rule("fault-free=vertical".parse().unwrap()),
                5 => builder.total(Supply::between(3, 5).unwrap()),
                _ => builder,
            }
        });
        let members = (1..=6).flat_map(|m| (1..=6).map(move |n| [m, n])).filter_map(|values| {
            let (sides, puzzle) = (family.sides(values).ok()?, family.member(values).ok()?);
            let has_tiling = puzzle.board.area() > 0 && puzzle.solve(&Run::new()).unwrap().is_some();
            has_tiling.then(|| (puzzle.board.area(), *sides.iter().min().unwrap(), sides))
        });
        let expected = members.min().map(|(_, _, sides)| family.boards.outline.with_sides(&sides));
        assert_eq!(smallest(&family, Some(6), &Run::new()).ok().map(|(name, _)| name), expected);
        found.update(|seen| seen + usize::from(expected.is_some()));
    });
    assert!(found.get() > 30, "{found:?}");
}

/// The orders are from Friedman's "Polyominoes in Rectangles".
#[test]
fn shapes_have_their_published_orders() {
    for (name, board, order) in [("L3", "2x3", 2), ("T4", "4x4", 4), ("Y5", "5x10", 10), ("hexomino19", "9x12", 18)] {
        assert_eq!(smallest(&with_any("mxn", name), None, &Run::new()), Ok((board.into(), order)));
    }
}

#[test]
fn a_family_with_no_end_can_be_proved_impossible() {
    let why = |family: Arc<Family>| smallest(&family, None, &Run::new()).unwrap_err();
    assert!(why(with_any("mxn", "T5")).contains("of a corner"));
    assert!(why(with_any("mxnxn", "X5")).contains("of a corner"));
    assert!(why(with_any("6xn", "T4")).contains("a side of 6"));
    assert!(why(family("mxn", |own| own.pieces("tetrominoes", Supply::ONCE))).contains("enough for 20 cells"));
}

#[test]
fn a_limit_says_how_far_the_search_came() {
    let odd = with_any("(2n+1)x(2n+1)", "domino");
    let Finding::Stopped { cells, stop } = odd.smallest(1, None, &Run::new().time_limit(Duration::ZERO)).unwrap()
    else {
        panic!("it had no time");
    };
    assert_eq!((cells, stop.kind()), (9, ErrorKind::TimeLimit));
}
