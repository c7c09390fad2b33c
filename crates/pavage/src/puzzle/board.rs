//! The cells to be covered.

use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use crate::geometry::{Cell, Color, Grid, Lattice, Misplaced, Shape};
use crate::limits::BOARD_CELLS;
use crate::text::quote;
use crate::{Error, Result};

const NO_CELL: u32 = u32::MAX;

/// A set of cells on a grid. It may have holes and separate parts.
///
/// ```
/// let board: pavage::Board = "3x4x5".parse()?;
/// assert_eq!((board.grid(), board.cells().len()), (pavage::Grid::Cube, 60));
/// # Ok::<(), pavage::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Board {
    lattice: Lattice,
    extent: Cell,
    /// What is at each place in the extent.
    places: Vec<Place>,
    /// The colour at each place, or nothing if no cell has one.
    colors: Vec<Color>,
    area: usize,
    optional_cells: usize,
    /// Sixteen times the size of `places`, so it waits until the puzzle has passed its checks and work begins.
    numbered: OnceLock<Numbered>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Place {
    Empty,
    Required,
    Optional,
}

/// Copies of a board share these tables.
#[derive(Clone, Debug)]
struct Numbered {
    /// In reading order. A cell's place here is its index everywhere else.
    cells: Arc<[Cell]>,
    /// The index of the cell at each place in the extent.
    indices: Arc<[u32]>,
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        (self.lattice, self.extent, &self.places, &self.colors)
            == (other.lattice, other.extent, &other.places, &other.colors)
    }
}

impl Eq for Board {}

/// One cell of a board, as it was drawn.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Spot {
    pub(crate) cell: Cell,
    pub(crate) optional: bool,
    pub(crate) color: Color,
}

impl Spot {
    pub(crate) fn plain(cell: Cell) -> Self {
        Self { cell, ..Self::default() }
    }
}

impl Board {
    /// A board of these cells, none of them negative. A triangle points up where row + column is even, and a
    /// hexagon of kites or a cube of tetrahedra starts at the first place.
    pub fn from_cells(grid: Grid, cells: impl IntoIterator<Item = Cell>) -> Result<Self> {
        let spots: Vec<_> = cells.into_iter().map(Spot::plain).collect();
        let first = spots.first().map_or(Cell::default(), |spot| spot.cell);
        Self::new(Lattice::of_coordinates(grid, first), Cell::default(), spots)
    }

    /// `extent` is the size of the picture, and grows to hold every spot.
    pub(crate) fn new(lattice: Lattice, extent: Cell, spots: Vec<Spot>) -> Result<Self> {
        let mut sides = extent.coordinates().map(i64::from);
        for &Spot { cell, .. } in &spots {
            check_place(cell, lattice)?;
            sides = [0, 1, 2].map(|axis| sides[axis].max(i64::from(cell.coordinates()[axis]) + 1));
        }
        BOARD_CELLS.check(sides.iter().map(|&side| side as u128).product::<u128>())?;
        Self::within(lattice, sides.map(|side| side as i32).into(), spots.into_iter().map(Ok))
    }

    /// As [`Self::new`], for spots that are known to lie on the lattice, in an extent that is within the limit.
    pub(crate) fn within(
        lattice: Lattice,
        extent: Cell,
        mut spots: impl Iterator<Item = Result<Spot>>,
    ) -> Result<Self> {
        let mut board = Self::empty(lattice, extent);
        spots.try_for_each(|spot| spot.map(|spot| board.add(spot)))?;
        if board.area == 0 {
            return Err(
                Error::input(message!("the board is empty")).with_help(message!("draw a cell as # and no cell as ."))
            );
        }
        Ok(board)
    }

    /// The board that a size names. It counts the grid's blocks, so hexagons make a parallelogram.
    pub(crate) fn sized(size: &[u64], grid: Option<Grid>) -> Result<Self> {
        let grid = grid.unwrap_or(if size.len() == 3 { Grid::Cube } else { Grid::Square });
        let [layers, rows, columns] = match *size {
            [rows, columns] => [1, rows, columns],
            [layers, rows, columns] if grid.is_solid() => [layers, rows, columns],
            [_, _, _] => {
                return Err(Error::input(message!(
                    "a size with three sides needs a grid with layers, such as cube, not {grid}",
                    grid
                )));
            }
            _ => {
                return Err(Error::input(message!("a size has two sides or three"))
                    .with_help(message!("write it as 6x10 or 3x4x5")));
            }
        };
        if size.contains(&0) {
            return Err(Error::input(message!("the board is empty, because one of its sides is 0")));
        }
        let (block, lattice) = (grid.description().block, Lattice::usual(grid));
        let times = |count: u64, length: i32| u128::from(count) * length as u128;
        let width = times(columns - 1, block.stride) + times(rows - 1, block.slant) + times(1, block.size.column);
        let sides = [times(layers, block.size.layer), times(rows, block.size.row), width];
        BOARD_CELLS.check(sides.into_iter().fold(1, u128::saturating_mul))?;
        let mut board = Self::empty(lattice, sides.map(|side| side as i32).into());
        let (height, length) = (board.extent.row, (columns as i32 - 1) * block.stride + block.size.column);
        let is_dense = grid.is_dense();
        for (line, places) in (0..).zip(board.places.chunks_mut(width as usize)) {
            let first = Cell::solid(line / height, line % height, line % height / block.size.row * block.slant);
            for (column, place) in (first.column..first.column + length).zip(&mut places[first.column as usize..]) {
                if is_dense || lattice.holds(Cell { column, ..first }) {
                    *place = Place::Required;
                }
            }
        }
        Ok(Self { area: board.places.iter().filter(|&&place| place == Place::Required).count(), ..board })
    }

    /// The cells and colours of a piece, in the smallest box that a picture of them can have.
    pub(crate) fn of_shape(shape: &Shape, grid: Grid) -> Result<Self> {
        let corner = shape.corner(grid, |lattice| lattice.phase().is_some());
        let spot =
            |(index, &offset): (usize, &Cell)| Spot { color: shape.color(index), ..Spot::plain(offset - corner) };
        let spots = shape.offsets().iter().enumerate().map(spot).collect();
        Self::new(shape.lattice(grid).seen_from(corner), Cell::default(), spots)
    }

    /// What stands in for a board where only the pieces matter.
    pub(crate) fn single_cell(grid: Grid) -> Result<Self> {
        Self::of_shape(&Shape::single_cells(grid)[0], grid)
    }

    fn empty(lattice: Lattice, extent: Cell) -> Self {
        let places = vec![Place::Empty; (extent.layer * extent.row * extent.column) as usize];
        Self { lattice, extent, places, colors: Vec::new(), area: 0, optional_cells: 0, numbered: OnceLock::new() }
    }

    /// Of two spots in one place, the first counts.
    #[inline]
    fn add(&mut self, spot: Spot) {
        let place = self.place(spot.cell).expect("the extent holds every cell");
        if self.places[place] == Place::Empty {
            self.places[place] = if spot.optional { Place::Optional } else { Place::Required };
            self.area += 1;
            self.optional_cells += usize::from(spot.optional);
            if spot.color.is_some() {
                self.colors.resize(self.places.len(), None);
                self.colors[place] = spot.color;
            }
        }
    }

    /// The board with each spot changed or taken out. The extent stays, and the result may be empty.
    pub(crate) fn edited(&self, edit: impl FnMut(Spot) -> Option<Spot>) -> Self {
        let mut board = Self::empty(self.lattice, self.extent);
        self.walk().map(|(place, cell)| self.spot_at(place, cell)).filter_map(edit).for_each(|spot| board.add(spot));
        board
    }

    /// The same board, on which any cell may stay uncovered.
    pub(crate) fn with_gaps(mut self) -> Self {
        self.places.iter_mut().for_each(|place| *place = if *place == Place::Empty { *place } else { Place::Optional });
        Self { optional_cells: self.area, ..self }
    }

    /// The places that hold a cell, in reading order, each with its cell.
    fn walk(&self) -> impl Iterator<Item = (usize, Cell)> {
        let (mut next, extent) = (Cell::default(), self.extent);
        self.places.iter().enumerate().filter_map(move |(place, &held)| {
            let cell = next;
            next = match cell {
                _ if cell.column + 1 < extent.column => Cell { column: cell.column + 1, ..cell },
                _ if cell.row + 1 < extent.row => Cell::solid(cell.layer, cell.row + 1, 0),
                _ => Cell::solid(cell.layer + 1, 0, 0),
            };
            (held != Place::Empty).then_some((place, cell))
        })
    }

    #[inline]
    fn numbered(&self) -> &Numbered {
        self.numbered.get_or_init(|| {
            // An iterator that knows its length fills an `Arc` without a copy.
            let mut walk = self.walk();
            let cells = (0..self.area).map(|_| walk.next().expect("the area counts the cells").1).collect();
            let mut numbers = 0..;
            let index = |&held: &Place| if held == Place::Empty { NO_CELL } else { numbers.next().unwrap_or(NO_CELL) };
            Numbered { cells, indices: self.places.iter().map(index).collect() }
        })
    }

    /// The board's share of a [`super::Statement`]. The extent counts only where edges are joined.
    pub(super) fn statement(&self) -> (Lattice, impl Iterator<Item = Spot>) {
        let Self { lattice, extent: _, places: _, colors: _, area: _, optional_cells: _, numbered: _ } = self;
        (*lattice, self.walk().map(|(place, cell)| self.spot_at(place, cell)))
    }

    /// What the cells are shaped like.
    pub fn grid(&self) -> Grid {
        self.lattice.grid
    }

    /// Every cell, in reading order.
    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.numbered().cells
    }

    /// How many cells there are. It does not number them, so a check against a limit should ask this.
    pub(crate) fn area(&self) -> usize {
        self.area
    }

    /// Whether this is a cell of the board. It does not number the cells.
    pub(crate) fn holds(&self, cell: Cell) -> bool {
        self.place(cell).is_some_and(|place| self.places[place] != Place::Empty)
    }

    #[cfg(test)]
    pub(crate) fn is_numbered(&self) -> bool {
        self.numbered.get().is_some()
    }

    pub(crate) fn optional_cells(&self) -> usize {
        self.optional_cells
    }

    pub(crate) fn has_optional_cells(&self) -> bool {
        self.optional_cells > 0
    }

    /// Whether it is of squares that are all alike, and fill its picture.
    pub(crate) fn is_plain_rectangle(&self) -> bool {
        self.grid() == Grid::Square
            && self.area == self.places.len()
            && [0, self.area].contains(&self.optional_cells)
            && self.colors.iter().all(|&color| color == self.colors[0])
    }

    pub(crate) fn spots(&self) -> impl Iterator<Item = Spot> {
        self.cells().iter().map(|&cell| self.spot_at(self.place_within(cell), cell))
    }

    #[inline]
    pub(crate) fn spot(&self, index: usize) -> Spot {
        let cell = self.cells()[index];
        self.spot_at(self.place_within(cell), cell)
    }

    #[inline]
    fn spot_at(&self, place: usize, cell: Cell) -> Spot {
        Spot { cell, optional: self.places[place] == Place::Optional, color: self.colors.get(place).copied().flatten() }
    }

    pub(crate) fn lattice(&self) -> Lattice {
        self.lattice
    }

    /// How many layers, rows and columns the picture has.
    pub(crate) fn extent(&self) -> Cell {
        self.extent
    }

    #[inline]
    pub(crate) fn is_optional(&self, index: usize) -> bool {
        self.optional_cells > 0 && self.spot(index).optional
    }

    #[inline]
    pub(crate) fn color(&self, index: usize) -> Color {
        if self.colors.is_empty() { None } else { self.spot(index).color }
    }

    #[inline]
    pub(crate) fn index(&self, cell: Cell) -> Option<usize> {
        Some(self.numbered().indices[self.place(cell)?]).filter(|&index| index != NO_CELL).map(|index| index as usize)
    }

    /// The indices of the cells that share a side with this one.
    pub(crate) fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> {
        self.lattice.neighbours(self.cells()[index]).filter_map(|cell| self.index(cell))
    }

    #[inline]
    fn place(&self, cell: Cell) -> Option<usize> {
        let extent = self.extent;
        let inside = (0..extent.layer).contains(&cell.layer)
            && (0..extent.row).contains(&cell.row)
            && (0..extent.column).contains(&cell.column);
        inside.then(|| self.place_within(cell))
    }

    #[inline]
    fn place_within(&self, cell: Cell) -> usize {
        ((cell.layer * self.extent.row + cell.row) * self.extent.column + cell.column) as usize
    }
}

/// Only the library's callers give cells that no picture has, so the message counts from 0 as they do.
fn check_place(cell: Cell, lattice: Lattice) -> Result<()> {
    let (Cell { layer, row, column }, grid) = (cell, lattice.grid);
    if layer.min(row).min(column) >= 0 && lattice.holds(cell) {
        return Ok(());
    }
    let fault = match grid.description().misplaced.map(|words| words()) {
        _ if layer.min(row).min(column) < 0 => message!("has a negative coordinate"),
        Some(Misplaced { fault, rule, .. }) if grid.is_solid() || layer == 0 => {
            message!("{fault}, as {rule}", fault, rule)
        }
        _ => message!("is above the {grid} grid, which has only layer 0", grid),
    };
    Err(Error::input(match grid.is_solid() || layer != 0 {
        true => message!("the cell in layer {layer}, row {row}, column {column} {fault}", layer, row, column, fault),
        false => message!("the cell in row {row}, column {column} {fault}", row, column, fault),
    }))
}

impl FromStr for Board {
    type Err = Error;

    /// Reads a size: `6x10` is rows and columns, and `3x4x5` is layers, rows and columns. It also reads
    /// `aztec:4`, `staircase:4`, `triangle:4`, `hexagon:4` and `hexagon:3x4x5`.
    fn from_str(text: &str) -> Result<Self> {
        if let Some(board) = Self::named(text, None) {
            return board;
        }
        let not_a_size = || {
            Error::input(message!("{given} is not a size", given = quote(text)))
                .with_help(message!("write it as 6x10 or 3x4x5"))
        };
        Self::sized(&parse_size(text).ok_or_else(not_a_size)?, None)
    }
}

/// The two or more sides in `6x10`, `6 × 10` or `3X4X5`. A side too large to hold becomes `u64::MAX`.
pub(crate) fn parse_size(text: &str) -> Option<Vec<u64>> {
    // More than three are refused later, and looking no further keeps a huge text cheap.
    const MOST_SIDES: usize = 64;
    let side = |digits: &str| {
        let digit = |c: char| c.to_digit(10).or_else(|| ('０'..='９').position(|wide| wide == c).map(|d| d as u32));
        let digits = Some(digits.trim()).filter(|digits| !digits.is_empty())?;
        digits.chars().try_fold(0_u64, |side, c| Some(side.saturating_mul(10).saturating_add(digit(c)?.into())))
    };
    let sides: Vec<u64> =
        text.split(['x', 'X', '×', '*', 'ｘ', 'Ｘ']).take(MOST_SIDES).map(side).collect::<Option<_>>()?;
    (sides.len() >= 2).then_some(sides)
}
