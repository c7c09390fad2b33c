//! The pieces and their turns, as steps between places. A cell that stays bare is covered by one more piece, the gap.

use std::borrow::Cow;

use dashu_int::ops::BitTest;

use super::layout::{Layout, TAKEN, open_pattern, shapes, sign};
use crate::geometry::{Cell, Grid, Shape};
use crate::puzzle::{PlainPuzzle, sums};
use crate::{Result, Run};

/// With at most so many pieces to go, an empty region is measured whatever its size.
pub(super) const LAST_PIECES: usize = 12;

/// One turn of a piece. Its steps count from its first cell.
pub(super) struct Form<'a> {
    pub(super) piece: usize,
    pub(super) shape: Cow<'a, Shape>,
    pub(super) cells: Vec<i32>,
    /// The cells that share a side with it.
    pub(super) rim: Vec<i32>,
    /// The bits that it sets in the patterns under and around it.
    pub(super) changes: Vec<(i32, u32)>,
    /// Those patterns where it lies alone, far from any edge.
    pub(super) alone: Vec<u32>,
    /// How many more of its cells have the colour of the first than have the other.
    pub(super) imbalance: i32,
}

pub(super) struct Copies {
    pub(super) size: u32,
    /// So many are *owed*, and any further ones come out of the spare area.
    pub(super) least: u32,
    pub(super) most: u32,
    /// The greatest of any turn.
    pub(super) imbalance: u32,
    pub(super) forms: std::ops::Range<usize>,
}

pub(super) struct Stock<'a> {
    pub(super) forms: Vec<Form<'a>>,
    /// The puzzle's, and then the gap.
    pub(super) pieces: Vec<Copies>,
    /// The cells that the owed copies leave.
    pub(super) spare: u32,
    /// The size of the piece that a cell of a form is most likely to be in.
    pub(super) usual_size: usize,
    /// Whether pieces could fill a region of each small size. Empty if one could reach in from outside.
    pub(super) fills: Vec<bool>,
}

impl<'a> Stock<'a> {
    /// `None` if the area rules out a tiling.
    pub(super) fn new(puzzle: &'a PlainPuzzle<'_>, layout: &Layout, run: &Run) -> Result<Option<Self>> {
        let Some((_, gaps)) = puzzle.gaps_by_area() else { return Ok(None) };
        let (grid, area) = (puzzle.grid(), puzzle.board().area() as u32);
        let single_cells = Shape::single_cells(grid).into_iter().filter(|_| gaps > 0);
        let gap_shapes = single_cells.map(|shape| (puzzle.pieces().len(), Cow::Owned(shape)));
        let mut forms = Vec::new();
        for (piece, shape) in shapes(puzzle).map(|(piece, shape)| (piece, Cow::Borrowed(shape))).chain(gap_shapes) {
            run.check()?;
            forms.push(Form::new(piece, shape, grid, layout));
        }
        let supplies = puzzle.pieces().iter().map(|piece| (piece.size() as u32, piece.supply.least, piece.supply.most));
        let copies = |(piece, (size, least, most)): (usize, (u32, u32, Option<u32>))| {
            let own =
                forms.partition_point(|form| form.piece < piece)..forms.partition_point(|form| form.piece <= piece);
            let imbalance = forms[own.clone()].iter().map(|form| form.imbalance.unsigned_abs()).max().unwrap_or(0);
            Copies { size, least, most: most.unwrap_or(u32::MAX), imbalance, forms: own }
        };
        let pieces = Vec::from_iter(supplies.chain([(1, 0, Some(gaps as u32))]).enumerate().map(copies));
        let spare = area - pieces.iter().map(|piece| piece.least * piece.size).sum::<u32>();
        let moment = |power| forms.iter().map(|form| form.cells.len().pow(power)).sum::<usize>().max(1);
        let usual_size = (moment(2) + moment(1) / 2) / moment(1);
        let mut turns = pieces.iter().filter_map(|piece| forms[piece.forms.clone()].first());
        let measured = if turns.all(|form| form.shape.is_connected(grid)) { LAST_PIECES * usual_size + 1 } else { 0 };
        let sums = sums(pieces.iter().map(|piece| (piece.size.into(), piece.most.into())), measured as u64);
        let fills = (0..measured).map(|size| sums.bit(size)).collect();
        Ok(Some(Self { forms, pieces, spare, usual_size, fills }))
    }

    pub(super) fn is_gap(&self, form: &Form<'_>) -> bool {
        form.piece == self.pieces.len() - 1
    }
}

impl<'a> Form<'a> {
    fn new(piece: usize, shape: Cow<'a, Shape>, grid: Grid, layout: &Layout) -> Self {
        let (lattice, offsets) = (shape.lattice(grid), shape.offsets());
        let mut changes = Vec::new();
        for &cell in offsets {
            let watchers = &layout.kinds[usize::from(lattice.kind(cell))].watchers;
            changes.extend(watchers.iter().map(|&(step, bit)| (cell + step, bit)).chain([(cell, TAKEN)]));
        }
        changes.sort_unstable();
        let merged = |same: &[(Cell, u32)]| (same[0].0, same.iter().map(|&(_, bit)| bit).sum::<u32>());
        let changes = Vec::from_iter(changes.chunk_by(|a, b| a.0 == b.0).map(merged));
        let beside = offsets.iter().flat_map(|&cell| lattice.neighbours(cell));
        let mut rim = Vec::from_iter(beside.filter(|cell| offsets.binary_search(cell).is_err()));
        rim.sort_unstable();
        rim.dedup();
        Self {
            piece,
            cells: offsets.iter().map(|&cell| layout.step(cell)).collect(),
            rim: rim.into_iter().map(|cell| layout.step(cell)).collect(),
            alone: changes.iter().map(|&(cell, bits)| open_pattern(lattice.kind(cell)) | bits).collect(),
            changes: changes.into_iter().map(|(cell, bits)| (layout.step(cell), bits)).collect(),
            imbalance: offsets.iter().map(|&cell| sign(lattice, cell)).sum::<i32>() * sign(lattice, offsets[0]),
            shape,
        }
    }
}
