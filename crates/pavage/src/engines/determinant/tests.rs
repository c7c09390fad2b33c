use std::cell::Cell as Counter;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::geometry::Lattice;
use crate::testing::random::{self, Case};
use crate::testing::{brute, for_all, puzzle};
use crate::{Board, Cell, Engine, Grid, Puzzle, Run, Supply, Turn, UBig};

fn by_determinant(puzzle: &Puzzle) -> crate::Result<UBig> {
    puzzle.count(&Run::new().engine(Engine::Determinant))
}

/// Boards of up to `side` cells each way with as many black holes as white, and pairs for pieces.
pub(crate) fn regions(side: i32) -> impl Strategy<Value = Case> {
    let grids = select(&[Grid::Square, Grid::Square, Grid::Triangle, Grid::Cube, Grid::Prism][..]);
    (grids, 2..=side, 2..=side, vec(any::<[u8; 2]>(), 0..5), 0..8).prop_map(|(grid, rows, columns, holes, variant)| {
        let columns = if grid == Grid::Triangle { columns + 4 } else { columns };
        let mut cells: Vec<_> = (0..rows * columns).map(|at| (at / columns, at % columns)).collect();
        if grid == Grid::Triangle {
            // A parallelogram has one tiling; a hexagon has many.
            let indent = |row: i32| (rows / 2 - 1 - row).max(row - rows / 2) + (rows / 2 + 1) % 2;
            cells.retain(|&(row, column)| {
                row < rows / 2 * 2 && (indent(row)..(columns | 1) - indent(row)).contains(&column)
            });
        }
        let mut colors =
            [0, 1].map(|color| Vec::from_iter(cells.iter().filter(|(row, column)| (row + column) % 2 == color)));
        let kept = colors[0].len().min(colors[1].len()).saturating_sub(holes.len()).max(1);
        for (color, own) in colors.iter_mut().enumerate() {
            let mut picks = holes.iter().map(|picks| usize::from(picks[color])).chain(std::iter::repeat(0));
            while own.len() > kept {
                own.remove(picks.next().unwrap() % own.len());
            }
        }
        let place = |&(row, column)| match grid {
            // A wall of prisms is joined only between every other pair of rows.
            Grid::Prism if rows % 2 == 0 => Cell::solid(row, column, 1),
            Grid::Cube | Grid::Prism => Cell::solid(row, 1, column),
            _ => Cell::flat(row, column),
        };
        let builder = Puzzle::builder(Board::from_cells(grid, colors.concat().into_iter().map(place)).unwrap());
        let name = match grid {
            Grid::Triangle => "lozenge",
            Grid::Prism if variant != 5 => "diprisms",
            _ => "domino",
        };
        let (flat, upright) = ([Cell::flat(0, 0), Cell::flat(0, 1)], [Cell::flat(0, 0), Cell::flat(1, 0)]);
        let builder = match variant {
            5 => builder.pieces(name, Supply::exactly(kept as u32)).gaps(),
            6 if grid == Grid::Square => {
                let pieces = [("a", flat), ("b", flat), ("c", upright)].into_iter();
                pieces.fold(builder.turn(Turn::Fixed), |so_far, (name, cells)| {
                    so_far.drawn_piece(name, &cells, Supply::ANY).unwrap()
                })
            }
            _ => builder.pieces(name, Supply::ANY),
        };
        Case(builder.build().unwrap())
    })
}

#[test]
fn regions_with_holes_agree_with_the_search() {
    let with_many = Counter::new(0);
    for_all(600, regions(7), |Case(puzzle)| {
        let count = by_determinant(&puzzle).unwrap();
        if count < UBig::from(100_000_u32) {
            assert_eq!(count, puzzle.count(&Run::new().threads(1).engine(Engine::Sparse)).unwrap());
        }
        with_many.update(|seen| seen + usize::from(count > UBig::from(3_u8)));
    });
    assert!(with_many.get() > 100, "only {with_many:?} regions had several tilings");
}

#[test]
fn whatever_it_accepts_agrees_with_the_brute_force() {
    let accepted = Counter::new(0);
    for_all(1500, prop_oneof![random::puzzles(8), regions(4)], |Case(puzzle)| {
        if let Ok(count) = by_determinant(&puzzle) {
            assert_eq!(count, brute::tilings(&puzzle).len().into());
            accepted.update(|seen| seen + usize::from(!count.is_zero()));
        }
    });
    assert!(accepted.get() > 300, "only {accepted:?} puzzles were accepted");
}

/// A box of places without some of its cells, and every pair of neighbours as a piece, or one of them twice.
fn boards_with_no_colouring(side: i32) -> impl Strategy<Value = Case> {
    let grids = select(&[(Grid::Hex, "domino"), (Grid::Kite, "2-kites"), (Grid::Sphere, "2-spheres")][..]);
    (grids, 2..=side, 4..=2 * side, vec(any::<usize>(), 0..9), 0..6).prop_map(|(own, rows, columns, holes, variant)| {
        let (grid, pairs) = own;
        let mut cells = Vec::from_iter(Cell::solid(1, rows, columns).places_within());
        cells.retain(|&cell| Lattice::usual(grid).holds(cell));
        for hole in holes.into_iter().take(cells.len() / 4) {
            cells.remove(hole % cells.len());
        }
        cells.truncate(cells.len() & !1);
        let builder = Puzzle::builder(Board::from_cells(grid, cells).unwrap()).pieces(pairs, Supply::ANY);
        let builder = match (variant, grid) {
            (4, Grid::Hex) => builder.pieces("I2", Supply::ANY),
            (5, Grid::Kite) => builder.turn(Turn::Rotate),
            _ => builder,
        };
        Case(builder.build().unwrap())
    })
}

#[test]
fn pfaffians_agree_with_the_brute_force_and_the_frontier() {
    for_all(150, boards_with_no_colouring(4), |Case(puzzle)| {
        assert_eq!(by_determinant(&puzzle).unwrap(), brute::tilings(&puzzle).len().into());
    });
    let with_many = Counter::new(0);
    for_all(300, boards_with_no_colouring(9), |Case(puzzle)| {
        let count = by_determinant(&puzzle).unwrap();
        assert_eq!(count, puzzle.count(&Run::new().threads(1).engine(Engine::Frontier)).unwrap());
        with_many.update(|seen| seen + usize::from(count > UBig::from(10_u8)));
    });
    assert!(with_many.get() > 50, "only {with_many:?} boards had many tilings");
}

#[test]
fn a_ring_of_hexagons_and_its_island_count_apart() {
    let whole = Board::named("hexagon:7", Some(Grid::Hex)).unwrap().unwrap();
    let distance = |cell: &Cell| (cell.row - 6).abs().max(((cell.row - 6).abs() + (cell.column - 12).abs()) / 2);
    let count = |rings: &[i32]| {
        let cells = whole.cells().iter().copied().filter(|cell| rings.contains(&distance(cell)));
        let puzzle = Puzzle::builder(Board::from_cells(Grid::Hex, cells).unwrap()).pieces("domino", Supply::ANY);
        let puzzle = puzzle.build().unwrap();
        [by_determinant(&puzzle).unwrap(), puzzle.count(&Run::new().engine(Engine::Frontier)).unwrap()]
    };
    let ([ring, _], [island, _]) = (count(&[4, 5, 6]), count(&[1, 2]));
    assert!(!ring.is_zero() && !island.is_zero());
    assert_eq!(count(&[1, 2, 4, 5, 6]), [&ring * &island, ring * island]);
}

#[test]
fn an_island_and_a_placed_piece_leave_the_signs_right() {
    let island = "board = '''\n#######\n#.....#\n#.###.#\n#.#.#.#\n#.###.#\n#.....#\n#######\n'''\n";
    let domino = "[[piece]]\nname = 'domino'\ncount = 'any'\n";
    assert_eq!(by_determinant(&puzzle(&format!("{island}{domino}"))).unwrap(), 4_u8.into());
    let builder = Puzzle::builder("5x5".parse().unwrap()).pieces("domino", Supply::ANY).pieces("I1", Supply::ONCE);
    let centred = builder.place(&[Cell::flat(2, 2)]).build().unwrap();
    assert_eq!(by_determinant(&centred).unwrap(), 196_u8.into());
}

#[test]
fn an_aztec_diamond_has_a_power_of_two() {
    let order = 24;
    let is_inside =
        |cell: &Cell| (2 * (cell.row - order) + 1).abs() + (2 * (cell.column - order) + 1).abs() <= 2 * order;
    let cells = (0..4 * order * order).map(|at| Cell::flat(at / (2 * order), at % (2 * order))).filter(is_inside);
    let puzzle = Puzzle::builder(Board::from_cells(Grid::Square, cells).unwrap()).pieces("domino", Supply::ANY);
    // Elkies, Kuperberg, Larsen and Propp: 2^(n(n+1)/2).
    assert_eq!(by_determinant(&puzzle.build().unwrap()).unwrap(), UBig::ONE << 300);
}

#[test]
fn it_declines_what_it_cannot_count() {
    for (board, pieces, reason) in [("2x2x2", "domino", "flat"), ("3x3", "I3", "two cells")] {
        let puzzle = Puzzle::builder(board.parse().unwrap()).pieces(pieces, Supply::ANY).build().unwrap();
        assert!(by_determinant(&puzzle).unwrap_err().message().contains(reason));
    }
}
