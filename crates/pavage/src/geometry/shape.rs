//! A set of cells in one orientation, with no position.

use super::tables::{cell, point};
use super::{Cell, Grid, Isometry, Lattice, Turn};

/// The colour of a cell of a board or a piece: the character that it was drawn with.
pub(crate) type Color = Option<char>;

/// Offsets ascend from the first cell in reading order, so two shapes are equal when one slides onto the other.
///
/// The derived order is the catalogue's canonical order. Stored answers depend on it, so the fields keep their order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Shape {
    first_kind: u8,
    offsets: Vec<Cell>,
    /// Empty when no cell has a colour.
    colors: Vec<Color>,
}

impl Shape {
    /// There must be at least one cell, and none twice.
    pub(crate) fn new(lattice: Lattice, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut offsets: Vec<Cell> = cells.into_iter().collect();
        offsets.sort_unstable();
        let first = offsets[0];
        offsets.iter_mut().for_each(|cell| *cell = *cell - first);
        Self { first_kind: lattice.kind(first), offsets, colors: Vec::new() }
    }

    pub(crate) fn colored(lattice: Lattice, cells: impl IntoIterator<Item = (Cell, Color)>) -> Self {
        let mut cells: Vec<_> = cells.into_iter().collect();
        cells.sort_unstable();
        let mut shape = Self::new(lattice, cells.iter().map(|&(cell, _)| cell));
        if cells.iter().any(|(_, color)| color.is_some()) {
            shape.colors = cells.into_iter().map(|(_, color)| color).collect();
        }
        shape
    }

    /// One cell, of each kind in turn.
    pub(crate) fn single_cells(grid: Grid) -> Vec<Self> {
        (0..grid.kinds())
            .map(|first_kind| Self { first_kind, offsets: vec![Cell::default()], colors: Vec::new() })
            .collect()
    }

    pub(crate) fn offsets(&self) -> &[Cell] {
        &self.offsets
    }

    pub(crate) fn size(&self) -> usize {
        self.offsets.len()
    }

    /// The shape lies on a board only with its first cell on a cell of this kind.
    pub(crate) fn first_kind(&self) -> u8 {
        self.first_kind
    }

    pub(crate) fn has_colors(&self) -> bool {
        !self.colors.is_empty()
    }

    pub(crate) fn color(&self, index: usize) -> Color {
        self.colors.get(index).copied().flatten()
    }

    /// The lattice on which the offsets are cells.
    pub(crate) fn lattice(&self, grid: Grid) -> Lattice {
        Lattice::through(grid, Cell::default(), self.first_kind)
    }

    /// The least and the greatest offset along each axis.
    pub(crate) fn bounds(&self) -> (Cell, Cell) {
        let extreme = |pick: fn(i32, i32) -> i32| {
            let along = |axis: usize| self.offsets.iter().map(|cell| cell.coordinates()[axis]).fold(0, pick);
            Cell::from([0, 1, 2].map(along))
        };
        (extreme(i32::min), extreme(i32::max))
    }

    /// The rows and columns of a rectangle of squares, or of cubes in one layer, that has no colours.
    pub(crate) fn as_rectangle(&self) -> Option<[i32; 2]> {
        let (least, most) = self.bounds();
        let (rows, columns) = (most.row + 1, most.column + 1);
        let is_full = least.row == 0 && least.column == 0 && rows as u64 * columns as u64 == self.size() as u64;
        (is_full && most.layer == 0 && !self.has_colors()).then_some([rows, columns])
    }

    /// Whether every cell can be reached from the first through shared sides.
    pub(crate) fn is_connected(&self, grid: Grid) -> bool {
        let mut reached = vec![false; self.size()];
        let mut pending = vec![0];
        while let Some(index) = pending.pop() {
            if !std::mem::replace(&mut reached[index], true) {
                let neighbours = self.lattice(grid).neighbours(self.offsets[index]);
                pending.extend(neighbours.filter_map(|cell| self.offsets.binary_search(&cell).ok()));
            }
        }
        !reached.contains(&false)
    }

    pub(crate) fn mapped(&self, grid: Grid, isometry: Isometry) -> Self {
        let lattice = self.lattice(grid);
        self.moved_to(lattice, self.offsets.iter().map(|&cell| lattice.map(isometry, cell)))
    }

    /// The shape with each of its cells in turn, and that cell's colour, on one of `cells`.
    fn moved_to(&self, lattice: Lattice, cells: impl Iterator<Item = Cell>) -> Self {
        if self.has_colors() {
            Self::colored(lattice, cells.zip(self.colors.iter().copied()))
        } else {
            Self::new(lattice, cells)
        }
    }

    /// The images under those of the grid's further half turns that leave the shape on the grid.
    fn half_turned(&self, grid: Grid) -> impl Iterator<Item = Self> {
        grid.tables().half_turns.iter().filter_map(move |turn| {
            let cells: Vec<Cell> =
                self.offsets.iter().map(|&at| turn.image(point(at)).map(cell)).collect::<Option<_>>()?;
            Some(self.moved_to(self.lattice(grid), cells.into_iter()))
        })
    }

    /// Every different way to turn the shape, in canonical order.
    pub(crate) fn orientations(&self, grid: Grid, turn: Turn) -> Vec<Self> {
        let rectangle = (grid == Grid::Square && turn != Turn::Fixed).then(|| self.as_rectangle()).flatten();
        // Turning a large rectangle cell by cell would take far longer than to stack it.
        let block =
            |[rows, columns]: [i32; 2]| Self::new(self.lattice(grid), Cell::solid(1, rows, columns).places_within());
        let mut shapes = match rectangle {
            Some([rows, columns]) => vec![self.clone(), block([columns, rows])],
            None => self.images(grid, turn).collect(),
        };
        // Taking half turns until nothing new comes makes the list the same from whichever of its members it starts.
        let mut pending = Vec::from_iter(self.half_turned(grid).filter(|_| turn != Turn::Fixed));
        while let Some(shape) = pending.pop() {
            if !shapes.contains(&shape) {
                shapes.extend(shape.images(grid, turn));
                pending.extend(shape.half_turned(grid));
            }
        }
        shapes.sort_unstable();
        shapes.dedup();
        shapes
    }

    /// The first of [`Self::orientations`].
    pub(crate) fn canonical(&self, grid: Grid, turn: Turn) -> Self {
        match self.half_turned(grid).next() {
            Some(_) => self.orientations(grid, turn).swap_remove(0),
            None => self.images(grid, turn).min().expect("the identity is always allowed"),
        }
    }

    fn images(&self, grid: Grid, turn: Turn) -> impl Iterator<Item = Self> {
        Isometry::allowed(grid, turn).iter().map(move |&isometry| self.mapped(grid, isometry))
    }

    /// The first place of the smallest picture of the shape that lies on a `wanted` lattice, as an offset.
    pub(crate) fn corner(&self, grid: Grid, wanted: impl Fn(Lattice) -> bool) -> Cell {
        self.lattice(grid).corner_before(self.bounds().0, wanted)
    }
}
