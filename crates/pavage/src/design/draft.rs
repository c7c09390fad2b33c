//! A design as one of its assemblies, which says for each cell of the board whose it is.

use indexmap::IndexMap;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::geometry::{Color, Shape};
use crate::puzzle::{Entry, Origin, Spot};
use crate::{Board, Cell, Placement, Puzzle, Result, Supply, Tiling};

/// For each cell of the board, the placement of the first assembly whose piece it now belongs to.
pub(super) type Draft = Vec<Option<usize>>;

/// What all drafts of one search share.
pub(super) struct Pattern<'a> {
    puzzle: &'a Puzzle,
    board: Board,
    /// The puzzle's piece behind each placement.
    pieces: Vec<usize>,
    pub(super) first: Draft,
    /// What the first draft's piece has on each cell.
    colors: Vec<Color>,
    /// The cells that may change hands.
    open: Vec<usize>,
}

fn bare_cells(draft: &Draft) -> usize {
    draft.iter().filter(|owner| owner.is_none()).count()
}

impl<'a> Pattern<'a> {
    /// Only optional cells change, so the solid looks as it did. If the board has none, any cell may pass to another
    /// piece, and those that cannot be seen may be left empty.
    pub(super) fn new(puzzle: &'a Puzzle, assembly: &Tiling) -> Self {
        let (given, lattice) = (&puzzle.board, puzzle.board.lattice());
        let is_hidden = |cell: Cell| lattice.neighbours(cell).all(|other| given.holds(other));
        let has_optional_cells = given.has_optional_cells();
        let board = given.edited(|spot| {
            Some(Spot { optional: if has_optional_cells { spot.optional } else { is_hidden(spot.cell) }, ..spot })
        });
        let (mut first, mut colors, mut covered) = (vec![None; board.area()], vec![None; board.area()], Vec::new());
        for (nth, Placement { piece, cells, .. }) in assembly.placements().iter().enumerate() {
            let outline = Shape::new(lattice, cells.iter().copied());
            let lies_there =
                |own: &&Shape| own.offsets() == outline.offsets() && puzzle.fits(own, cells[0], &mut covered);
            let shape = puzzle.pieces[*piece].orientations.iter().find(lies_there).expect("the piece lies there");
            for (at, &cell) in covered.iter().enumerate() {
                (first[cell as usize], colors[cell as usize]) = (Some(nth), shape.color(at));
            }
        }
        let pieces = assembly.placements().iter().map(|own| own.piece).collect();
        let mut pattern = Self { puzzle, board, pieces, first, colors, open: Vec::new() };
        let is_open = |&cell: &usize| {
            (pattern.board.is_optional(cell) || !has_optional_cells) && pattern.may_change(pattern.first[cell])
        };
        pattern.open = (0..pattern.board.area()).filter(is_open).collect();
        pattern
    }

    /// A piece in a group is a frame, and stays as it is.
    fn may_change(&self, owner: Option<usize>) -> bool {
        owner.is_none_or(|own| self.puzzle.pieces[self.pieces[own]].groups.is_empty())
    }

    pub(super) fn can_change(&self) -> bool {
        !self.open.is_empty()
    }

    /// Tries to give a random cell to a piece beside it, or to none. Pieces stay connected, and gain no cells in all.
    pub(super) fn change(&self, draft: &mut Draft, random: &mut ChaCha8Rng) -> bool {
        let cell = self.open[random.random_range(0..self.open.len() as u32) as usize];
        let (bare, before) = (bare_cells(draft), draft[cell]);
        let may_empty = self.board.is_optional(cell) && self.puzzle.most_gaps.is_none_or(|most| bare < most as usize);
        let may_fill = before.is_some() || bare > bare_cells(&self.first);
        let beside = self.board.neighbours(cell).map(|other| draft[other]).filter(|own| own.is_some() && may_fill);
        let owners = beside.chain(may_empty.then_some(None)).filter(|&own| own != before && self.may_change(own));
        let Some(&after) = Vec::from_iter(owners).choose(random) else { return false };
        draft[cell] = after;
        let stays_whole = before.is_none_or(|own| self.is_connected(draft, own));
        draft[cell] = if stays_whole { after } else { before };
        stays_whole
    }

    fn is_connected(&self, draft: &Draft, owner: usize) -> bool {
        let mut is_left = Vec::from_iter(draft.iter().map(|&own| own == Some(owner)));
        let Some(first) = is_left.iter().position(|&own| own) else { return false };
        let mut pending = vec![first];
        while let Some(cell) = pending.pop() {
            if std::mem::take(&mut is_left[cell]) {
                pending.extend(self.board.neighbours(cell));
            }
        }
        !is_left.contains(&true)
    }

    /// How many cells have changed hands.
    pub(super) fn distance(&self, draft: &Draft) -> usize {
        draft.iter().zip(&self.first).filter(|(now, before)| now != before).count()
    }

    /// Each piece that the draft began from, with the cells that it has now.
    pub(super) fn placements(&self, draft: &Draft) -> Vec<Placement> {
        let mut placements = Vec::from_iter(self.pieces.iter().map(|&piece| Placement::new(piece, Vec::new())));
        for (&cell, owner) in self.board.cells().iter().zip(draft) {
            owner.iter().for_each(|&own| placements[own].cells.push(cell));
        }
        placements
    }

    /// The puzzle of these pieces, and the draft as its tiling. Pieces of one shape are copies, so that exchanging
    /// them makes no further solution.
    pub(super) fn puzzle(&self, draft: &Draft) -> Result<(Puzzle, Tiling)> {
        let (given, mut placements, mut entries) = (self.puzzle, self.placements(draft), IndexMap::new());
        for (nth, placement) in placements.iter_mut().enumerate() {
            let color = |index: usize| self.colors[index].filter(|_| self.first[index] == Some(nth));
            let cells = placement.cells.iter().map(|&cell| (cell, self.board.index(cell).and_then(color)));
            let (shape, piece) = (Shape::colored(self.board.lattice(), cells), &given.pieces[placement.piece]);
            let kind =
                (shape.canonical(given.grid(), given.turn), (!piece.groups.is_empty()).then_some(placement.piece));
            let entry = entries.entry(kind);
            placement.piece = entry.index();
            let new = || Entry::new(piece.name.clone(), Some(shape), Supply::exactly(0), Origin::File { line: 1 });
            let entry = entry.or_insert_with(|| Entry { groups: piece.groups.clone(), ..new() });
            entry.supply = Supply::exactly(entry.supply.least + 1);
        }
        let mut builder = Puzzle::builder(self.board.clone()).turn(given.turn);
        (builder.title, builder.entries) = (given.title.clone(), entries.into_values().collect());
        (builder.color_rule, builder.most_gaps) = (given.color_rule.clone(), given.most_gaps);
        builder.rules.clone_from(&given.rules);
        Ok((builder.build()?, Tiling::new(placements)))
    }
}
