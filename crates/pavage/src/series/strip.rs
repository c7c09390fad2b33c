//! A strip with no end, and the placements on it.
//!
//! Its cells are numbered column by column. Each column is a copy of the first, moved one cell to the right.

use std::iter::repeat_n;

use crate::cover::{Cover, Item};
use crate::geometry::Shape;
use crate::limits::{BOARD_CELLS, PLACEMENT_CELLS, SERIES_WIDTH};
use crate::plan::facade::{self, PeriodicCover};
use crate::puzzle::{PlainPuzzle, Spot};
use crate::{Board, Cell, Error, Piece, Result, Run, UBig};

const BYTES_PER_CELL: u64 = 80;
const BYTES_PER_USE: u64 = 32;

#[derive(Debug)]
pub(super) struct Strip {
    /// The puzzle on the first column.
    pub(super) column: PlainPuzzle<'static>,
    /// From a cell to the next in its row.
    stride: i32,
}

impl Strip {
    pub(super) fn new(column: PlainPuzzle<'_>) -> Result<Self> {
        let (board, grid) = (column.board(), column.grid());
        if grid.is_clustered() {
            return Err(Error::input(message!(
                "a series cannot be on the {grid} grid, whose columns are not alike",
                grid
            )));
        }
        SERIES_WIDTH.check(board.area())?;
        if !board.cells().is_sorted_by(|&a, &b| line(a) < line(b)) {
            return Err(Error::input(message!(
                "the board of a series is one column, with at most one cell in each row"
            ))
            .with_help(message!("write it as a size such as 4x1 or 2x3x1")));
        }
        if column.most_gaps().is_some() || board.spots().any(|spot| spot.color.is_some()) {
            return Err(Error::input(message!("a strip cannot have coloured cells or a limit on its gaps")));
        }
        Ok(Self { column: column.into_owned(), stride: grid.description().block.stride })
    }

    /// The cells in a column.
    pub(super) fn width(&self) -> usize {
        self.column.board().cells().len()
    }

    /// After how many cells the strip looks the same again. Triangles take two columns.
    pub(super) fn period(&self) -> usize {
        let kind = |number| self.column.board().lattice().kind(self.cell(number));
        self.width() * if kind(0) == kind(self.width()) { 1 } else { 2 }
    }

    fn is_optional(&self, number: usize) -> bool {
        self.column.board().is_optional(number % self.width())
    }

    fn cell(&self, number: usize) -> Cell {
        self.column.board().cells()[number % self.width()] + Cell::flat(0, (number / self.width()) as i32 * self.stride)
    }

    fn number(&self, cell: Cell) -> Option<usize> {
        let firsts = self.column.board().cells();
        let within = firsts.binary_search_by_key(&line(cell), |&first| line(first)).ok()?;
        let columns = usize::try_from((cell.column - firsts[within].column) / self.stride).ok()?;
        Some(columns * self.width() + within)
    }

    /// The placements that start in the first period, with an item for each cell that they reach and each piece.
    pub(super) fn cover(&self, run: &Run) -> Result<PeriodicCover> {
        let (pieces, period) = (self.column.pieces(), self.period());
        let (mut placements, mut cells, mut uses) = (Vec::new(), period, 0);
        for first in 0..period {
            run.check()?;
            for (piece, own) in pieces.iter().enumerate().filter(|(_, own)| own.supply.most != Some(0)) {
                for mut numbers in own.orientations.iter().filter_map(|shape| self.lay(shape, first)) {
                    numbers.sort_unstable();
                    (cells, uses) = (cells.max(first + numbers[numbers.len() - 1] + 1), uses + numbers.len() + 1);
                    let bytes = BYTES_PER_CELL * cells as u64 + BYTES_PER_USE * uses as u64;
                    run.check_memory(bytes, message!("the table of placements"))?;
                    placements.push((first, numbers, piece));
                }
            }
        }
        PLACEMENT_CELLS.check(cells.max(uses))?;
        // Orientations that differ only in their colours stand together, and make one placement.
        placements.dedup();
        let cell = |number| if self.is_optional(number) { Item::AT_MOST_ONCE } else { Item::ONCE };
        let copies = |piece: &Piece| Item { least: piece.supply.least, most: piece.supply.most.unwrap_or(u32::MAX) };
        let mut cover = Cover::new((0..cells).map(cell).chain(pieces.iter().map(copies)).collect());
        cover.cells = cells;
        for (first, numbers, piece) in placements {
            cover.push(numbers.into_iter().map(|ahead| first + ahead).chain([cells + piece]).map(|item| item as u32));
        }
        let is_limited = repeat_n(true, cells).chain(pieces.iter().map(|piece| piece.supply.most.is_some())).collect();
        Ok(PeriodicCover { cover, period, is_limited })
    }

    /// The cells that a shape covers, counted from `first`, if it can lie with that as its first cell.
    fn lay(&self, shape: &Shape, first: usize) -> Option<Vec<usize>> {
        let origins = shape.offsets().iter().map(|&offset| self.cell(first) - offset);
        let mut origins = origins.filter(|&origin| self.column.board().lattice().kind(origin) == shape.first_kind());
        let last = *shape.offsets().last()?;
        origins.find_map(|origin| {
            let ahead = |&offset: &Cell| self.number(origin + offset)?.checked_sub(first);
            ahead(&last).and_then(|_| shape.offsets().iter().map(ahead).collect())
        })
    }

    /// The most columns that can be tiled, if the pieces run out.
    pub(super) fn longest(&self) -> Option<u128> {
        let area = |piece: &Piece| Some(u128::from(piece.supply.most?) * piece.size() as u128);
        let required = self.column.board().spots().filter(|spot| !spot.optional).count();
        self.column.pieces().iter().map(area).sum::<Option<u128>>()?.checked_div(required as u128)
    }

    /// Through how many tallies of the limited pieces one tiling can pass.
    pub(super) fn stages(&self) -> usize {
        let tallied = self.column.pieces().iter().map(|piece| piece.supply.most.unwrap_or(piece.supply.least) as usize);
        tallied.fold(1, usize::saturating_add)
    }

    /// The tilings of the first `columns` columns, by whatever method the planner picks for that board.
    pub(super) fn count(&self, columns: u128, run: &Run) -> Result<UBig> {
        if columns == 0 {
            return Ok(self.column.pieces().iter().all(|piece| piece.supply.least == 0).into());
        }
        if self.longest().is_some_and(|longest| columns > longest) {
            return Ok(UBig::ZERO);
        }
        facade::count(&self.puzzle(columns)?, run)
    }

    /// The tilings of the first 1, 2, .., `columns` columns, if the planner leaves them to the dense engine.
    pub(super) fn count_each(&self, columns: u128, modulus: Option<&UBig>, run: &Run) -> Result<Option<Vec<UBig>>> {
        let can_run_out = self.column.pieces().iter().any(|piece| piece.supply.most.is_some_and(|most| most > 0));
        if can_run_out || self.width() > facade::WIDEST_DENSE {
            return Ok(None);
        }
        let sample = self.puzzle(columns.min(2 * self.width() as u128))?;
        facade::count_by_columns(&self.puzzle(columns)?, &sample, modulus, run)
    }

    fn puzzle(&self, columns: u128) -> Result<PlainPuzzle<'static>> {
        let board = self.board(columns)?;
        Ok(self.column.clone().with_board(|_| board, None))
    }

    /// The board of so many columns, with the board index of each cell by its number.
    pub(super) fn numbered_board(&self, columns: usize) -> Result<(Board, Vec<u32>)> {
        let board = self.board(columns as u128)?;
        let index = |number| board.index(self.cell(number)).expect("it is one of those columns") as u32;
        let indices = (0..board.area()).map(index).collect();
        Ok((board, indices))
    }

    pub(super) fn board(&self, columns: u128) -> Result<Board> {
        let cells = columns.saturating_mul(self.width() as u128);
        BOARD_CELLS.check(cells)?;
        let spot = |number| Spot { optional: self.is_optional(number), ..Spot::plain(self.cell(number)) };
        let first = self.column.board();
        Board::new(first.lattice(), first.extent(), (0..cells as usize).map(spot).collect())
    }
}

/// The line along the strip that a cell lies on.
fn line(cell: Cell) -> (i32, i32) {
    (cell.layer, cell.row)
}
