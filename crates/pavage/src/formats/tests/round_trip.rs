use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::formats::{to_toml, write_dlx};
use crate::geometry::{Lattice, Shape};
use crate::puzzle::{ColorRule, Entry, Origin, Spot};
use crate::{Placement, Supply, Turn};

/// Some of the places in a small box, on a lattice of either phase.
pub(super) fn random_board(random: &mut ChaCha8Rng, grid: Grid, sides: [i32; 3], optional: f64) -> Board {
    let lattice = Lattice::phases(grid).choose(random).unwrap();
    let color_share = *[0.0, 0.5].choose(random).unwrap();
    loop {
        let [layers, rows, columns] = sides.map(|side| random.random_range(1..=side));
        let places =
            (0..layers * rows * columns).map(|at| Cell::solid(at / columns / rows, at / columns % rows, at % columns));
        let spot = |cell| {
            let color = random.random_bool(color_share).then(|| *['a', '#', ':', '0'].choose(random).unwrap());
            let spot = Spot { cell, optional: random.random_bool(optional), color };
            (lattice.holds(cell) && random.random_bool(0.85)).then_some(spot)
        };
        if let Ok(board) = Board::new(lattice, Cell::default(), places.filter_map(spot).collect()) {
            return board;
        }
    }
}

pub(super) fn random_puzzle(seed: u64) -> Puzzle {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let grid = *Grid::ALL.choose(random).unwrap();
    let optional = *[0.0, 0.4, 1.0].choose(random).unwrap();
    let sides = match grid {
        Grid::Hex => [1, 3, 6],
        Grid::Kite => [1, 3, 5],
        Grid::Cube | Grid::Sphere | Grid::Prism => [2, 2, 3],
        Grid::Rhombic => [3, 3, 5],
        Grid::TetraOcta => [3, 3, 6],
        _ => [1, 3, 4],
    };
    let mut builder = Puzzle::builder(random_board(random, grid, sides, optional));
    builder = builder
        .title("\"Odd\" \\ \u{1b}\u{202e}'''\n")
        .turn(*[Turn::Flip, Turn::Rotate, Turn::Fixed].choose(random).unwrap());
    for _ in 0..random.random_range(1..5) {
        let cells = random_board(random, grid, [2, 2, 3].map(|side| side + i32::from(grid.is_clustered())), 0.0);
        builder.entries.push(Entry {
            name: (*["a", "1,1", "x|y: z", "a long name", "#"].choose(random).unwrap()).into(),
            shape: Some(Shape::colored(cells.lattice(), cells.spots().map(|spot| (spot.cell, spot.color)))),
            supply: ["1", "2", "any", "any", "0..1", "1..3", "1..", "0"].choose(random).unwrap().parse().unwrap(),
            groups: Default::default(),
            mark: *[None, None, Some('A'), Some('v'), Some('#'), Some('0')].choose(random).unwrap(),
            value: 0,
            origin: Origin::File { line: 1 },
        });
    }
    builder.most_gaps = (optional > 0.0 && random.random_bool(0.5)).then(|| random.random_range(0..4));
    if random.random_bool(0.3) {
        builder.color_rule = ColorRule::Listed([('a', '#'), (':', ':')].into());
    }
    let mut puzzle = builder.build().unwrap();
    for _ in 0..random.random_range(0..5) {
        let choice = placements(&puzzle.remainder()).choose(random).cloned();
        puzzle.placed.extend(choice);
    }
    puzzle
}

pub(super) fn placements(puzzle: &Puzzle) -> Vec<Placement> {
    let (cells, mut all) = (puzzle.board.cells(), Vec::new());
    for &first in cells {
        puzzle.placements_from(first, &mut Vec::new(), |piece, covered| {
            all.push(Placement::new(piece, covered.iter().map(|&index| cells[index as usize]).collect()));
        });
    }
    all
}

/// Everything that an answer depends on.
fn essence(puzzle: &Puzzle) -> impl PartialEq + std::fmt::Debug + use<> {
    let kind = |spot: Spot| (spot.cell, spot.optional, spot.color, puzzle.board.lattice().kind(spot.cell));
    let cells: Vec<_> = puzzle.board.spots().map(kind).collect();
    let pieces: Vec<_> =
        puzzle.pieces.iter().map(|piece| (piece.name.clone(), piece.supply, piece.shape.clone())).collect();
    let most_gaps = puzzle.most_gaps.filter(|_| puzzle.board.spots().any(|spot| spot.optional));
    (puzzle.title.clone(), puzzle.turn, cells, pieces, placements(puzzle), puzzle.completed([]), most_gaps)
}

#[test]
fn toml_gives_back_the_same_puzzle() {
    for seed in 0..3000 {
        let original = random_puzzle(seed);
        let text = to_toml(&original).unwrap();
        assert!(!text.contains(['\u{1b}', '\u{202e}']));
        assert_eq!(read_and_build(text.as_bytes(), &ReadOptions::default()), Ok(()), "seed {seed}:\n{text}");
        assert_eq!(essence(&puzzle(&text)), essence(&original), "seed {seed}:\n{text}");
    }
}

#[test]
fn labels_come_back_unless_their_cells_are_holes() {
    let text = "board = '2x2'\nlabels = { a = [1, 1], 'b c' = [1, 2], d = [2, 2] }\nsweep = [['a', 'b c'], ['d']]";
    let builder = builder_with(text, &ReadOptions::default()).pieces("L3", Supply::ONCE).hole(Cell::flat(1, 1));
    let copy = puzzle(to_toml(&builder.build().unwrap()).unwrap());
    assert_eq!(copy.labels, [("a".into(), Cell::flat(0, 0)), ("b c".into(), Cell::flat(0, 1))].into());
    assert_eq!(copy.sweep, [["a", "b c"]]);
}

/// The subsets of `options` that use no item more than `most` allows, and that `accepts` by their uses of each item.
fn count_subsets(options: &[Vec<usize>], most: &[u32], uses: &mut [u32], accepts: &dyn Fn(&[u32]) -> bool) -> u64 {
    let Some((first, rest)) = options.split_first() else { return accepts(uses).into() };
    let mut count = count_subsets(rest, most, uses, accepts);
    if first.iter().all(|&item| uses[item] < most[item]) {
        first.iter().for_each(|&item| uses[item] += 1);
        count += count_subsets(rest, most, uses, accepts);
        first.iter().for_each(|&item| uses[item] -= 1);
    }
    count
}

fn count_tilings(puzzle: &Puzzle) -> u64 {
    let puzzle = &*puzzle.remainder();
    let (board, cells) = (&puzzle.board, puzzle.board.cells().len());
    let items = |placement: Placement| {
        placement.cells.iter().filter_map(|&cell| board.index(cell)).chain([cells + placement.piece]).collect()
    };
    let options: Vec<Vec<usize>> = placements(puzzle).into_iter().map(items).collect();
    let most: Vec<u32> =
        (0..cells).map(|_| 1).chain(puzzle.pieces.iter().map(|piece| piece.supply.most.unwrap_or(99))).collect();
    count_subsets(&options, &most, &mut vec![0; most.len()], &|uses| {
        let mut bare = (0..cells).filter(|&cell| uses[cell] == 0);
        bare.clone().count() as u32 <= puzzle.most_gaps.unwrap_or(u32::MAX)
            && bare.all(|cell| board.is_optional(cell))
            && puzzle.pieces.iter().zip(&uses[cells..]).all(|(piece, &used)| used >= piece.supply.least)
    })
}

fn count_covers(problem: &ExactCover) -> u64 {
    let (items, options) = (&problem.cover.items, problem.cover.options());
    let options: Vec<Vec<usize>> = options.map(|option| option.iter().map(|&item| item as usize).collect()).collect();
    let most: Vec<u32> = items.iter().map(|item| item.most).collect();
    count_subsets(&options, &most, &mut vec![0; most.len()], &|uses| {
        items.iter().zip(uses).all(|(item, &used)| used >= item.least)
    })
}

#[test]
fn dlx_keeps_the_count() {
    let mut solvable = 0;
    for seed in 0..1500 {
        let original = random_puzzle(seed);
        let mut bytes = Vec::new();
        write_dlx(&original.to_cover(&Run::new()).unwrap(), &mut bytes).unwrap();
        let (expected, text) = (count_tilings(&original), String::from_utf8(bytes).unwrap());
        assert_eq!(count_covers(&cover(&text)), expected, "seed {seed}:\n{text}");
        solvable += u32::from(expected > 0);
    }
    assert!(solvable > 200, "only {solvable} of the puzzles have a tiling");
}
