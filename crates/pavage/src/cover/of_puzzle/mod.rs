//! A puzzle as items and options: an item for each cell and each limited piece, an option for each placement.

use std::sync::Arc;

use super::{Cover, Item, Permutation, prune, sweep};
use crate::limits::PLACEMENT_CELLS;
use crate::puzzle::{Board, Symmetry};
use crate::{Cell, Placement, Puzzle, Result, Run, Supply, Tiling};

/// Bytes per use of an item, in the cover and in the hungriest engine's copy of it.
const BYTES_PER_USE: u64 = 24;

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
        let puzzle = &*puzzle.remainder();
        let board = puzzle.board.clone();
        let order = sweep::order(&board);
        let ranks = sweep::ranks(&order);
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
        let mut this = Self { cover: Arc::default(), board, order, ranks, piece_items, pieces: Vec::new() };
        this.add_placements(puzzle, matches!(gaps, Gaps::Filled(_)), &mut cover, run)?;
        this.cover = Arc::new(cover);
        this.keep_sorted(&prune::useful_options(&this.cover));
        Ok(this)
    }

    fn add_placements(&mut self, puzzle: &Puzzle, fillers: bool, cover: &mut Cover, run: &Run) -> Result<()> {
        self.check_size(puzzle, run)?;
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

    /// Refuses before allocating. A bound settles most puzzles; the others are counted without being stored.
    fn check_size(&self, puzzle: &Puzzle, run: &Run) -> Result<()> {
        let fits = |uses: u64| {
            PLACEMENT_CELLS.check(uses).map_err(|_| PLACEMENT_CELLS.exceeded())?;
            run.check_memory(uses * BYTES_PER_USE, "the table of placements")
        };
        let per_cell: usize = puzzle.pieces.iter().map(|piece| piece.orientations.len() * (piece.size() + 1)).sum();
        if fits((per_cell as u64 + 2).saturating_mul(self.order.len() as u64)).is_ok() {
            return Ok(());
        }
        let (mut uses, mut covered) = (0, Vec::new());
        puzzle.board.cells().iter().try_for_each(|&first| {
            puzzle.placements_from(first, &mut covered, |_, cells| uses += cells.len() as u64 + 1);
            run.check()?;
            fits(uses)
        })
    }

    fn keep_sorted(&mut self, keep: &[bool]) {
        let mut kept: Vec<u32> = (0..keep.len() as u32).filter(|&option| keep[option as usize]).collect();
        kept.sort_by_key(|&option| self.key(option));
        self.cover = Arc::new(self.cover.with_options(kept.iter().map(|&option| option as usize)));
        self.pieces = kept.iter().map(|&option| self.pieces[option as usize]).collect();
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

    /// The cell that one of the first [`Cover::cells`] items stands for.
    pub(crate) fn cell_of_item(&self, item: u32) -> Cell {
        self.board.cells()[self.order[item as usize] as usize]
    }

    /// `None` for a filler.
    pub(crate) fn placement(&self, option: u32) -> Option<Placement> {
        let (items, piece) = Some(self.key(option)).filter(|&(_, piece)| piece != self.filler())?;
        let mut cells: Vec<_> = items.iter().map(|&item| self.cell_of_item(item)).collect();
        cells.sort_unstable();
        Some(Placement { cells, piece: piece as usize })
    }

    /// The tiling that a solution stands for, with the placed pieces of the puzzle that this was made from.
    pub(crate) fn tiling(&self, puzzle: &Puzzle, options: &[u32]) -> Tiling {
        puzzle.completed(options.iter().filter_map(|&option| self.placement(option)))
    }

    /// How each symmetry of the puzzle moves the items and options.
    pub(crate) fn permutations(&self, symmetries: &[Symmetry], run: &Run) -> Result<Vec<Permutation>> {
        let mut group: Vec<Permutation> = Vec::new();
        for symmetry in symmetries {
            run.check()?;
            let items = self.item_images(symmetry);
            // Most are one earlier symmetry after another, which spares looking every option up.
            let is_product = |&(first, second): &(usize, usize)| {
                let piece_after_both = |piece| symmetries[second].piece(symmetries[first].piece(piece));
                group[first].items.iter().map(|&item| group[second].items[item as usize]).eq(items.iter().copied())
                    && (0..self.filler() as usize).all(|piece| piece_after_both(piece) == symmetry.piece(piece))
            };
            let mut pairs = (0..group.len()).flat_map(|first| (0..group.len()).map(move |second| (first, second)));
            let options = match pairs.find(is_product) {
                Some((first, second)) => {
                    group[first].options.iter().map(|&own| group[second].options[own as usize]).collect()
                }
                None => self.option_images(symmetry, &items),
            };
            group.push(Permutation { items, options, reflects: symmetry.reflects() });
        }
        Ok(group)
    }

    fn piece_image(&self, symmetry: &Symmetry, piece: u32) -> u32 {
        if piece == self.filler() { piece } else { symmetry.piece(piece as usize) as u32 }
    }

    fn item_images(&self, symmetry: &Symmetry) -> Vec<u32> {
        let cell_image = |item: u32| {
            let index = self.board.index(symmetry.cell(self.cell_of_item(item)));
            self.ranks[index.expect("a symmetry maps the board onto itself")]
        };
        let counted = (0..=self.filler()).filter(|&piece| self.piece_items[piece as usize].is_some());
        let counter_image =
            |piece| self.piece_items[self.piece_image(symmetry, piece) as usize].expect("partners have one supply");
        (0..self.cover.cells as u32).map(cell_image).chain(counted.map(counter_image)).collect()
    }

    fn option_images(&self, symmetry: &Symmetry, item_images: &[u32]) -> Vec<u32> {
        let (all, mut image) = (Vec::from_iter(0..self.pieces.len() as u32), Vec::new());
        let start_of = |cell: u32| all.partition_point(|&option| self.cover.option(option as usize)[0] < cell);
        let starts: Vec<usize> = (0..=self.cover.cells as u32).map(start_of).collect();
        let option_image = |&option: &u32| {
            let (cells, piece) = self.key(option);
            image.clear();
            image.extend(cells.iter().map(|&cell| item_images[cell as usize]));
            image.sort_unstable();
            let key = (&image[..], self.piece_image(symmetry, piece));
            let found = if key == (cells, piece) {
                Ok(option as usize)
            } else {
                let (start, end) = (starts[image[0] as usize], starts[image[0] as usize + 1]);
                all[start..end].binary_search_by_key(&key, |&other| self.key(other)).map(|nth| start + nth)
            };
            found.expect("a symmetry maps placements onto placements") as u32
        };
        all.iter().map(option_image).collect()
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
        let optional = puzzle.board.spots().filter(|spot| spot.optional).count() as u64;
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
