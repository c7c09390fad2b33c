//! A puzzle as items and options: an item for each cell and each limited piece, an option for each placement.

mod images;
mod ruled;
mod size;

use std::collections::BTreeSet;
use std::sync::Arc;

use self::ruled::Ruled;
pub(crate) use self::ruled::{Choice, Motion, Role, filled_up};
use super::presolve::Pruning;
use super::{Cover, Item, Presolved, cell_order, prune};
use crate::puzzle::Board;
use crate::{Cell, Placement, Puzzle, Result, Run, Supply, Tiling};

/// The cover of what a puzzle's placed pieces leave, and the way back from options to placements.
///
/// Cells are the first items, in sweep order. Options are sorted by their cells and then by their piece. A cell
/// that stays bare may be covered by a *filler*: a piece of one cell, numbered after the puzzle's own.
pub(crate) struct PuzzleCover {
    pub(crate) cover: Arc<Cover>,
    board: Board,
    /// The board index of each cell item, and the item of each board index.
    order: Vec<u32>,
    ranks: Vec<u32>,
    /// The item, if any, that counts each piece, and last the filler's.
    piece_items: Vec<Option<u32>>,
    /// The piece of each option.
    pieces: Vec<u32>,
    /// Unless the puzzle is plain. Its cover has further items and options, and some of its cells are none of the board.
    pub(crate) ruled: Option<Ruled>,
}

/// How cells that may stay bare are stated.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gaps {
    /// There is no room for any.
    None,
    /// As items that need not be used.
    Optional,
    /// By fillers, up to this many. Once they run out, the search must cover every other cell.
    Filled(Option<u32>),
}

impl PuzzleCover {
    pub(crate) fn new(puzzle: &Puzzle, run: &Run) -> Result<Self> {
        Self::keeping(prune::useful_options, puzzle, run)
    }

    /// Of the puzzle without the rule `buildable`, which the caller must keep by testing each solution.
    pub(crate) fn of_assemblies(puzzle: &Puzzle, run: &Run) -> Result<Self> {
        if puzzle.must_come_apart() { Self::new(&puzzle.without_buildable(), run) } else { Self::new(puzzle, run) }
    }

    /// With those placements too that can be in no tiling.
    pub(crate) fn unpruned(puzzle: &Puzzle, run: &Run) -> Result<Self> {
        Self::keeping(|cover| vec![true; cover.option_count()], puzzle, run)
    }

    fn keeping(kept: fn(&Cover) -> Vec<bool>, puzzle: &Puzzle, run: &Run) -> Result<Self> {
        let Ok(plain) = puzzle.plain() else {
            let rest = puzzle.remainder();
            return Self::ruled(kept, puzzle, (cell_order::with_seams(&rest.board, puzzle.wrap), Gaps::of(&rest)), run);
        };
        let puzzle = plain.as_puzzle();
        size::check(puzzle, run)?;
        let board = puzzle.board.clone();
        let order = cell_order::order(&board);
        let ranks = cell_order::ranks(&order);
        let gaps = Gaps::of(puzzle);

        let may_stay_unused = |index: u32| gaps == Gaps::Optional && board.is_optional(index as usize);
        let mut items: Vec<Item> =
            order.iter().map(|&index| if may_stay_unused(index) { Item::AT_MOST_ONCE } else { Item::ONCE }).collect();
        let mut add_item = |item: Item| {
            items.push(item);
            items.len() as u32 - 1
        };
        let piece_items = piece_bounds(puzzle).chain([gaps.bounds()]).map(|item| item.map(&mut add_item)).collect();

        let mut cover = Cover::new(items);
        cover.cells = order.len();
        for (index, &rank) in ranks.iter().enumerate() {
            let later = board.neighbours(index).map(|other| ranks[other]).filter(|&other| other > rank);
            cover.touching.extend(later.map(|other| (rank, other)));
        }
        let mut this =
            Self { cover: Arc::default(), board, order, ranks, piece_items, pieces: Vec::new(), ruled: None };
        this.add_placements(puzzle, matches!(gaps, Gaps::Filled(_)), &mut cover, run)?;
        this.cover = Arc::new(cover);
        this.keep_sorted(&kept(&this.cover));
        Ok(this)
    }

    /// `narrowed` is the remainder of the puzzle that this was made from, as [`Puzzle::narrowed`] gives it.
    pub(crate) fn presolved(&self, narrowed: &Puzzle) -> Presolved {
        let mut bounds = self.cover.items.clone();
        for (item, narrower) in self.piece_items.iter().zip(piece_bounds(narrowed)) {
            item.zip(narrower).into_iter().for_each(|(item, narrower)| bounds[item as usize] = narrower);
        }
        let is_usable = |&piece: &u32| narrowed.pieces.get(piece as usize).is_none_or(|own| own.supply.most != Some(0));
        Presolved::within(&self.cover, bounds, self.pieces.iter().map(is_usable).collect(), Pruning::Done)
    }

    fn add_placements(&mut self, puzzle: &Puzzle, fillers: bool, cover: &mut Cover, run: &Run) -> Result<()> {
        let (mut covered, mut items) = (Vec::new(), Vec::new());
        for (index, &first) in puzzle.board.cells().iter().enumerate() {
            let mut add = |piece: usize, cells: &[u32]| {
                items.clear();
                items.extend(cells.iter().map(|&cell| self.ranks[cell as usize]));
                items.sort_unstable();
                cover.push(items.iter().copied().chain(self.piece_items[piece]));
                self.pieces.push(piece as u32);
            };
            puzzle.placements_from(first, &mut covered, &mut add);
            if fillers && puzzle.board.is_optional(index) {
                add(puzzle.pieces.len(), &[index as u32]);
            }
            run.check()?;
        }
        Ok(())
    }

    fn keep_sorted(&mut self, keep: &[bool]) {
        let kept = (0..keep.len() as u32).filter(|&option| keep[option as usize]);
        let mut kept: Vec<(u64, u32)> = kept.map(|option| (self.prefix(self.key(option).0), option)).collect();
        kept.sort_unstable_by_key(|&(prefix, _)| prefix);
        for alike in kept.chunk_by_mut(|a, b| a.0 == b.0) {
            alike.sort_unstable_by_key(|&(_, option)| self.key(option));
        }
        self.cover = Arc::new(self.cover.with_options(kept.iter().map(|&(_, option)| option as usize)));
        self.pieces = kept.iter().map(|&(_, option)| self.pieces[option as usize]).collect();
    }

    /// As many of an option's first cells as fit in a word, which sorts as they do and is far quicker to compare.
    fn prefix(&self, cells: &[u32]) -> u64 {
        let bits = (self.cover.cells + 1).ilog2() + 1;
        let shifts = std::iter::successors(Some(64 - bits), |shift| shift.checked_sub(bits));
        cells.iter().zip(shifts).map(|(&cell, shift)| u64::from(cell + 1) << shift).sum()
    }

    /// An option's cell items and its piece.
    fn key(&self, option: u32) -> (&[u32], u32) {
        let (items, piece) = (self.cover.option(option as usize), self.pieces[option as usize]);
        (&items[..items.len() - usize::from(self.piece_items[piece as usize].is_some())], piece)
    }

    fn filler(&self) -> u32 {
        self.piece_items.len() as u32 - 1
    }

    /// The piece that an item counts, if it is no cell and does not count fillers.
    pub(crate) fn piece_of_item(&self, item: u32) -> Option<usize> {
        self.piece_items[..self.filler() as usize].iter().position(|&own| own == Some(item))
    }

    /// What an item stands for.
    pub(crate) fn role(&self, item: u32) -> Role {
        match &self.ruled {
            Some(ruled) => ruled.roles[item as usize].clone(),
            None if (item as usize) < self.cover.cells => Role::Cell(self.cell_of_item(item)),
            None => self.piece_of_item(item).map_or(Role::Gaps, Role::Piece),
        }
    }

    /// What an option stands for.
    pub(crate) fn choice(&self, option: u32) -> Choice {
        match &self.ruled {
            Some(ruled) => ruled.choices[option as usize].clone(),
            None => self
                .placement(option)
                .map_or_else(|| Choice::Bare(self.cell_of_item(self.key(option).0[0])), Choice::Laid),
        }
    }

    /// What each option is worth, where a piece is worth so much and nothing else is worth anything.
    pub(crate) fn worth<T: Copy + Default>(&self, of_pieces: &[T]) -> Vec<T> {
        self.pieces.iter().map(|&piece| of_pieces.get(piece as usize).copied().unwrap_or_default()).collect()
    }

    /// The cell that one of the first [`Cover::cells`] items of a plain puzzle stands for.
    pub(crate) fn cell_of_item(&self, item: u32) -> Cell {
        debug_assert!(self.ruled.is_none());
        self.board.cells()[self.order[item as usize] as usize]
    }

    /// The cell of a piece's option that the sweep comes to first.
    pub(crate) fn first_cell(&self, option: u32) -> Cell {
        let Role::Cell(cell) = self.role(self.cover.option(option as usize)[0]) else { panic!("it is a piece") };
        cell
    }

    /// `None` for an option that is no piece.
    pub(crate) fn placement(&self, option: u32) -> Option<Placement> {
        if let Some(ruled) = &self.ruled {
            return if let Choice::Laid(placement) = &ruled.choices[option as usize] {
                Some(placement.clone())
            } else {
                None
            };
        }
        let (items, piece) = Some(self.key(option)).filter(|&(_, piece)| piece != self.filler())?;
        let mut cells: Vec<_> = items.iter().map(|&item| self.cell_of_item(item)).collect();
        cells.sort_unstable();
        Some(Placement::new(piece as usize, cells))
    }

    /// The options that are pieces of this tiling, ascending.
    pub(crate) fn options_of(&self, tiling: &Tiling) -> Vec<u32> {
        let laid = BTreeSet::from_iter(tiling.placements());
        let is_laid = |&option: &u32| self.placement(option).is_some_and(|own| laid.contains(&own));
        (0..self.cover.option_count() as u32).filter(is_laid).collect()
    }

    /// The tiling that a solution stands for, with the placed pieces of the puzzle that this was made from.
    pub(crate) fn tiling(&self, puzzle: &Puzzle, options: &[u32]) -> Tiling {
        puzzle.completed(options.iter().filter_map(|&option| self.placement(option)))
    }
}

/// The bounds of each piece that needs counting: one that is required, or that could run out.
fn piece_bounds(puzzle: &Puzzle) -> impl Iterator<Item = Option<Item>> {
    puzzle.pieces.iter().map(|piece| {
        let room = (puzzle.board.cells().len() / piece.size()) as u32;
        let (least, most) = (piece.supply.least, piece.supply.most.unwrap_or(u32::MAX));
        (least > 0 || (1..room).contains(&most)).then_some(Item { least, most: most.min(room).max(least) })
    })
}

impl Gaps {
    fn of(puzzle: &Puzzle) -> Self {
        let optional = puzzle.board.optional_cells() as u64;
        let most = puzzle.gaps_by_area().map_or(0, |(_, most)| most);
        let is_ruled = puzzle.most_gaps.is_some_and(|limit| u64::from(limit) < optional);
        // The fast engines need each option to hold an item that is used exactly once.
        let all_once = puzzle.pieces.iter().all(|piece| piece.supply == Supply::ONCE || piece.supply.most == Some(0));
        match most {
            0 => Self::None,
            _ if is_ruled || 2 * most <= optional => Self::Filled(Some(most as u32)),
            _ if all_once => Self::Optional,
            _ => Self::Filled(None),
        }
    }

    fn bounds(self) -> Option<Item> {
        match self {
            Self::Filled(Some(most)) => Some(Item { least: 0, most }),
            _ => None,
        }
    }
}
