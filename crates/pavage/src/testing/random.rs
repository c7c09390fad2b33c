//! Random puzzles that are small enough for the brute force, and often solvable and symmetric.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::cover::{Cover, Item, NO_COLOR};
use crate::geometry::{Isometry, Lattice, Shape};
use crate::puzzle::{ColorRule, Entry, Origin, Spot};
use crate::{Board, Cell, Grid, Puzzle, PuzzleBuilder, Supply, Turn};

/// A puzzle that prints briefly when a test fails.
#[derive(Clone)]
pub(crate) struct Case(pub(crate) Puzzle);

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(puzzle) = self;
        let cell = |cell: Cell| cell.describe(puzzle.grid());
        let spots = puzzle.board.spots().map(|spot| (cell(spot.cell), spot.optional, spot.color));
        writeln!(f, "{:?} {}\nboard {:?}", puzzle.board.lattice(), puzzle.rules(), spots.collect::<Vec<_>>())?;
        puzzle.pieces.iter().try_for_each(|piece| writeln!(f, "{} {:?}", piece.name, piece.shape))?;
        write!(f, "placed {:?}, {:?}", puzzle.placed, puzzle.color_rule)
    }
}

/// The random numbers that a puzzle is made from. Zeros give the plainest choices, so cases shrink well.
pub(super) struct Dice(std::vec::IntoIter<u8>);

impl Dice {
    pub(super) fn new(numbers: Vec<u8>) -> Self {
        Self(numbers.into_iter())
    }

    pub(super) fn below(&mut self, sides: usize) -> usize {
        usize::from(self.0.next().unwrap_or(0)) * sides / 256
    }

    pub(super) fn one_in(&mut self, sides: usize) -> bool {
        self.below(sides) == sides - 1
    }

    pub(super) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}

/// Puzzles of up to about `most_cells` cells on every grid, with every feature now and then.
pub(crate) fn puzzles(most_cells: usize) -> impl Strategy<Value = Case> {
    puzzles_on(&Grid::ALL, most_cells)
}

pub(crate) fn puzzles_on(grids: &[Grid], most_cells: usize) -> impl Strategy<Value = Case> + use<> {
    (select(grids.to_vec()), vec(any::<u8>(), 200)).prop_map(move |(grid, dice)| {
        let dice = &mut Dice(dice.into_iter());
        let board = board(grid, most_cells, dice);
        Case(with_pieces(board, dice))
    })
}

/// Up to `side` x `side`, with holes that are often symmetric.
pub(crate) fn folded_boards(side: i32) -> impl Strategy<Value = Board> {
    (1..=side, 1..=side, any::<[u64; 3]>(), 0..6).prop_filter_map("empty", |(rows, columns, masks, folding)| {
        let columns = if folding >= 4 { rows } else { columns };
        let image = |Cell { row, column, .. }| match folding {
            0 => Cell::flat(row, column),
            1 => Cell::flat(rows - 1 - row, column),
            2 | 3 => Cell::flat(rows - 1 - row, columns - 1 - column),
            4 => Cell::flat(column, row),
            _ => Cell::flat(column, rows - 1 - row),
        };
        let is_kept = |cell: Cell| (masks[0] | masks[1] | masks[2]) >> (cell.row * columns + cell.column) & 1 == 1;
        let with_images =
            |&cell: &Cell| std::iter::successors(Some(cell), |&cell| Some(image(cell))).take(4).all(is_kept);
        Board::from_cells(Grid::Square, Cell::solid(1, rows, columns).places_within().filter(with_images)).ok()
    })
}

/// Grown an orbit at a time under some isometries, so that it has those symmetries.
pub(super) fn board(grid: Grid, most_cells: usize, dice: &mut Dice) -> Board {
    let lattice = dice.pick(&Vec::from_iter(Lattice::phases(grid)));
    let start = grid.period().places_within().find(|&cell| lattice.holds(cell)).unwrap();
    let all = Isometry::allowed(grid, Turn::Flip);
    // On square and cube grids the centre may also lie between cells.
    let between = if matches!(grid, Grid::Square | Grid::Cube) { dice.below(1 << grid.dimensions()) as i32 } else { 0 };
    let shift = Cell::solid(between >> 2 & 1, between >> 1 & 1, between & 1);
    let mut generators: Vec<Isometry> = (0..dice.below(4)).map(|_| dice.pick(all)).collect();
    let is_even = |cell: Cell| cell.coordinates().iter().all(|value| value % 2 == 0);
    generators.retain(|&isometry| between == 0 || is_even(lattice.map(isometry, shift) - shift));
    let image = |isometry: Isometry, cell: Cell| {
        let correction = if between == 0 { Cell::default() } else { lattice.map(isometry, shift) - shift };
        lattice.map(isometry, cell) + Cell::from(correction.coordinates().map(|value| value / 2))
    };
    let orbit_of = |cell: Cell, generators: &[Isometry]| {
        let mut orbit = BTreeSet::from([cell]);
        for _ in 0..6 {
            orbit.extend(orbit.clone().iter().flat_map(|&cell| generators.iter().map(move |&turn| image(turn, cell))));
        }
        orbit
    };
    // The first orbit is always taken, and the corner of a cube has up to 48 tetrahedra around it.
    while orbit_of(start, &generators).len() > most_cells.max(8) {
        generators.pop();
    }

    let (has_optional, has_colors) = (dice.one_in(3), dice.one_in(5));
    let mut spots: Vec<Spot> = Vec::new();
    let mut border = vec![start];
    for _ in 0..most_cells - dice.below(most_cells / 2) {
        let orbit = orbit_of(border[dice.below(border.len().min(6))], &generators);
        border.extend(orbit.iter().flat_map(|&cell| lattice.neighbours(cell)));
        let (optional, color) =
            (has_optional && dice.one_in(2), dice.pick(&[None, Some('a'), Some('b')]).filter(|_| has_colors));
        if spots.is_empty() || (spots.len() + orbit.len() <= most_cells && !dice.one_in(10)) {
            spots.extend(orbit.iter().map(|&cell| Spot { cell, optional, color }));
        }
        border.retain(|cell| !orbit.contains(cell) && spots.iter().all(|spot| spot.cell != *cell));
    }
    // Whole periods keep the lattice.
    let period = grid.period().coordinates().map(|length| length.max(2));
    let least = |axis: usize| spots.iter().map(|spot| spot.cell.coordinates()[axis]).min().unwrap();
    let margin = |axis: usize| -least(axis).div_euclid(period[axis]) * period[axis];
    let margin = Cell::from([0, 1, 2].map(margin));
    Board::new(lattice, Cell::default(), spots.iter().map(|&spot| Spot { cell: spot.cell + margin, ..spot }).collect())
        .unwrap()
}

fn with_pieces(board: Board, dice: &mut Dice) -> Puzzle {
    let (builder, parts) = cut_into_pieces(board, dice);
    let with_placed = dice.one_in(5).then(|| builder.clone().place(&parts[dice.below(parts.len())]).build().ok());
    with_placed.flatten().unwrap_or_else(|| builder.build().unwrap())
}

/// Cuts the board into these parts, and then loosens or changes the supplies of their shapes.
pub(super) fn cut_into_pieces(board: Board, dice: &mut Dice) -> (PuzzleBuilder, Vec<Vec<Cell>>) {
    let (grid, lattice) = (board.grid(), board.lattice());
    let turn = dice.pick(&[Turn::Flip, Turn::Rotate, Turn::Rotate, Turn::Fixed]);
    let (keeps_once, has_colors) = (dice.one_in(3), board.spots().any(|spot| spot.color.is_some()));
    let mut entries: Vec<Entry> = Vec::new();
    let mut parts = Vec::new();
    let mut free: Vec<Cell> = board.cells().to_vec();
    while !free.is_empty() {
        let mut part = vec![free.remove(0)];
        for _ in 0..dice.pick(&[1, 2, 2, 3, 3, 3, 4]) {
            let touches = |cell: &Cell| lattice.neighbours(*cell).any(|other| part.contains(&other));
            let next: Vec<usize> = (0..free.len()).filter(|&at| touches(&free[at])).collect();
            part.extend((!next.is_empty()).then(|| free.remove(dice.pick(&next))));
        }
        let color =
            |cell: Cell| (cell, board.color(board.index(cell).unwrap()).filter(|_| has_colors && dice.one_in(2)));
        let shape = Shape::colored(lattice, part.iter().copied().map(color));
        let alike =
            |entry: &&mut Entry| entry.shape.as_ref().unwrap().canonical(grid, turn) == shape.canonical(grid, turn);
        // A few entries of one shape are enough: each multiplies the tilings, once for every copy.
        let is_used_often = board.cells().len() > 6 * part.len();
        let must_merge = entries.len() >= 4 || !dice.one_in(4) || is_used_often;
        match entries.iter_mut().find(alike).filter(|_| must_merge) {
            Some(entry) => entry.supply = Supply::exactly(entry.supply.least + 1),
            None => entries.push(entry(entries.len(), shape, Supply::ONCE)),
        }
        parts.push(part);
    }
    for entry in entries.iter_mut().filter(|_| !keeps_once) {
        let (exact, count) = (entry.supply, entry.supply.least);
        let range = |least, most| Supply::between(least, most).unwrap();
        let choices = [
            exact,
            exact,
            Supply::ANY,
            Supply::ANY,
            range(0, count),
            range(1, count + 1),
            Supply::at_least(1),
            Supply::exactly(count - 1),
        ];
        entry.supply = dice.pick(&choices);
    }
    if turn != Turn::Flip && dice.one_in(2) {
        add_mirror_partners(&mut entries, grid, turn);
    }

    let mut builder = Puzzle::builder(board).turn(turn);
    builder.entries = entries;
    builder.most_gaps = dice.one_in(4).then(|| dice.below(3) as u32);
    if has_colors && dice.one_in(3) {
        builder.color_rule = ColorRule::Listed([('a', 'a'), ('a', 'b')].into());
    }
    (builder, parts)
}

pub(super) fn entry(number: usize, shape: Shape, supply: Supply) -> Entry {
    Entry::new(format!("p{number}"), Some(shape), supply, Origin::Added)
}

fn add_mirror_partners(entries: &mut Vec<Entry>, grid: Grid, turn: Turn) {
    let mirror = *Isometry::allowed(grid, Turn::Flip).last().unwrap();
    for index in 0..entries.len() {
        let shape = entries[index].shape.clone().unwrap();
        let image = shape.mapped(grid, mirror);
        if image.canonical(grid, turn) != shape.canonical(grid, turn) {
            entries[index].supply.least = 0;
            entries.push(entry(entries.len(), image, entries[index].supply));
        }
    }
}

/// Covers of up to a dozen options, with secondary items, colours, multiplicities and items used twice.
pub(crate) fn covers() -> impl Strategy<Value = Cover> {
    prop_oneof![3 => mixed_covers(), 1 => colored_covers()]
}

/// Covers in which every option has a primary item, and colours decide much.
pub(crate) fn colored_covers() -> impl Strategy<Value = Cover> {
    vec(any::<u8>(), 200).prop_map(|dice| {
        let dice = &mut Dice(dice.into_iter());
        let (primary, colored, colors) = (1 + dice.below(5), 1 + dice.below(5), 1 + dice.below(4));
        let mut cover = Cover::new([vec![Item::ONCE; primary], vec![Item::AT_MOST_ONCE; colored]].concat());
        if dice.one_in(4) {
            cover.items[0] = Item { least: 1, most: 2 };
        }
        for option in 0..primary + dice.below(12 - primary) {
            let mut uses = BTreeMap::from([((option % primary) as u32, NO_COLOR)]);
            uses.extend(dice.one_in(4).then(|| (dice.below(primary) as u32, NO_COLOR)));
            for _ in 0..dice.below(4) {
                let color = if dice.one_in(8) { NO_COLOR } else { 1 + dice.below(colors) as u32 };
                uses.insert((primary + dice.below(colored)) as u32, color);
            }
            cover.push_colored(uses);
        }
        cover
    })
}

/// The cover with so many more items. Each is shared by the options of three items that lie close, and one use in
/// `rarity` has any of `colors` colours or none, where the others have the first.
pub(crate) fn with_colors(cover: &Cover, items: u32, colors: u32, rarity: u32) -> Cover {
    let mut random = ChaCha8Rng::seed_from_u64((items * colors).into());
    let anchors = Vec::from_iter((0..items).map(|_| random.random_range(0..cover.cells as u32 - 2)));
    let mut colored = cover.with_options([]);
    colored.items.extend((0..items).map(|_| Item::AT_MOST_ONCE));
    for option in cover.options() {
        let mut uses = Vec::from_iter(option.iter().map(|&item| (item, NO_COLOR)));
        for (item, &anchor) in (cover.items.len() as u32..).zip(&anchors) {
            if option.iter().any(|own| (anchor..anchor + 3).contains(own)) {
                uses.push((item, if random.random_ratio(1, rarity) { random.random_range(0..=colors) } else { 1 }));
            }
        }
        colored.push_colored(uses);
    }
    colored
}

fn mixed_covers() -> impl Strategy<Value = Cover> {
    vec(any::<u8>(), 200).prop_map(|dice| {
        let dice = &mut Dice(dice.into_iter());
        let bounds = [(1, 1), (1, 1), (1, 1), (0, 1), (0, 1), (2, 2), (1, 3), (0, 2), (0, 0), (1, u32::MAX)];
        let kinds = dice.pick(&[5, 10]);
        let items =
            (0..1 + dice.below(6)).map(|_| dice.pick(&bounds[..kinds])).map(|(least, most)| Item { least, most });
        let mut cover = Cover::new(items.collect());
        cover.cells = dice.below(cover.items.len() + 1);
        let (has_colors, has_repeats) = (dice.one_in(4), dice.one_in(4));
        let once: Vec<u32> =
            (0..).zip(&cover.items).filter(|&(_, &item)| item == Item::ONCE).map(|(at, _)| at).collect();
        let is_anchored = !once.is_empty() && !dice.one_in(3);
        for _ in 0..dice.below(13) {
            let mut items: Vec<u32> = (0..1 + dice.below(3)).map(|_| dice.below(cover.items.len()) as u32).collect();
            items.extend(is_anchored.then(|| dice.pick(&once)));
            items.sort_unstable();
            items.dedup_by(|item, before| item == before && !(has_repeats && cover.items[*item as usize].most > 1));
            let may_color = |item: u32| has_colors && cover.items[item as usize] == Item::AT_MOST_ONCE;
            let uses: Vec<_> = items
                .iter()
                .map(|&item| (item, if may_color(item) { dice.below(3) as u32 } else { NO_COLOR }))
                .collect();
            cover.push_colored(uses);
        }
        cover
    })
}

/// Like [`covers`], but each option comes with its image under an exchange of two like items.
pub(crate) fn symmetric_covers() -> impl Strategy<Value = Cover> {
    (covers(), any::<usize>()).prop_map(|(half, which)| {
        let (first, twin) = ((which % half.items.len()) as u32, half.items.len() as u32);
        let mut cover = half.with_options(0..half.option_count().min(6));
        cover.items.push(half.items[first as usize]);
        for option in 0..cover.option_count() {
            let exchanged = |(item, color)| (if item == first { twin } else { item }, color);
            let mut uses: Vec<_> = half.colored(option).map(exchanged).collect();
            uses.sort_unstable();
            cover.push_colored(uses);
        }
        cover
    })
}

pub(crate) const WAYS_TO_SPOIL: usize = 6;

/// Like [`puzzles`], but changed so that most have no tiling.
pub(crate) fn spoilt_puzzles(most_cells: usize) -> impl Strategy<Value = Case> {
    let changes = vec((0..WAYS_TO_SPOIL, 0..64_usize), 1..4);
    (puzzles(most_cells), changes).prop_map(|(Case(puzzle), changes)| {
        Case(changes.into_iter().fold(puzzle, |puzzle, (way, which)| spoil(&puzzle, way, which)))
    })
}

/// One change to the rules, which often leaves no tiling. `which` picks the cell or the piece.
pub(crate) fn spoil(puzzle: &Puzzle, way: usize, which: usize) -> Puzzle {
    let mut spoilt = puzzle.clone();
    let (cell, piece) = (puzzle.board.cells()[which % puzzle.board.cells().len()], which % puzzle.pieces.len());
    let placed = puzzle.placed.iter().filter(|placed| placed.piece == piece).count() as u32;
    let is_needed = puzzle.board.cells().len() == 1 || puzzle.placed.iter().any(|placed| placed.cells.contains(&cell));
    match way {
        0 => spoilt.board = puzzle.board.edited(|spot| (spot.cell != cell || is_needed).then_some(spot)),
        1 => spoilt.board = puzzle.board.edited(|spot| Some(Spot { optional: false, ..spot })),
        2 => spoilt.pieces[piece].supply = Supply::exactly(placed),
        3 => spoilt.pieces[piece].supply = Supply::exactly(placed + puzzle.pieces[piece].supply.least + 1),
        4 => spoilt.most_gaps = Some(which as u32 % 2),
        _ if puzzle.placed.is_empty() => {
            spoilt.turn = Turn::Fixed;
            for piece in &mut spoilt.pieces {
                piece.shape = piece.orientations[which % piece.orientations.len()].clone();
                piece.orientations = vec![piece.shape.clone()];
            }
        }
        _ => {}
    }
    spoilt
}
