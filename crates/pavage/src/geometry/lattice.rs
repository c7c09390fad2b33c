//! A grid as it lies under one picture: which places are cells, their kinds, neighbours and positions.

use std::fmt;

use super::matrix::{Point, dot, sum};
use super::tables::{Kind, Tables, point};
use super::{Cell, Grid, Isometry};

/// To the right, down the page, and up from it. A cell is about 1 across.
pub(crate) type Position = [f64; 3];

#[derive(Clone, Copy)]
pub(crate) struct Lattice {
    pub(crate) grid: Grid,
    tables: &'static Tables,
    /// Where the picture's first place lies among those of the description. Of all that are alike, it is the first.
    origin: Cell,
}

impl PartialEq for Lattice {
    fn eq(&self, other: &Self) -> bool {
        (self.grid, self.origin) == (other.grid, other.origin)
    }
}

impl Eq for Lattice {}

impl fmt::Debug for Lattice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} from {:?}", self.grid, self.origin.coordinates())
    }
}

impl Lattice {
    #[inline]
    fn from_origin(grid: Grid, origin: Cell) -> Self {
        let tables = grid.tables();
        Self { grid, tables, origin: tables.at(origin).first_alike }
    }

    /// The lattice on which `cell` is a cell of this kind.
    #[inline]
    pub(crate) fn through(grid: Grid, cell: Cell, kind: u8) -> Self {
        Self::from_origin(grid, grid.tables().kinds[usize::from(kind)].place - cell)
    }

    /// The lattice of a size.
    pub(crate) fn usual(grid: Grid) -> Self {
        Self::from_origin(grid, Cell::default())
    }

    /// The lattices that a picture can lie on, the usual one first. Every board lies on one of them.
    pub(crate) fn phases(grid: Grid) -> impl ExactSizeIterator<Item = Self> + Clone {
        grid.description().phases.iter().map(move |&origin| Self::from_origin(grid, origin))
    }

    /// The lattice of cells that are given by their coordinates, of which `first` is one.
    pub(crate) fn of_coordinates(grid: Grid, first: Cell) -> Self {
        if grid.kinds() == 1 { Self::through(grid, Cell { layer: 0, ..first }, 0) } else { Self::usual(grid) }
    }

    /// Whether the coordinates of cells on this lattice mean what they do when they stand alone.
    pub(crate) fn suits_coordinates(self) -> bool {
        self.grid.kinds() == 1 || self == Self::usual(self.grid)
    }

    /// Its place among the [`Self::phases`], if a picture can lie on it.
    pub(crate) fn phase(self) -> Option<usize> {
        Self::phases(self.grid).position(|own| own == self)
    }

    /// Where the picture's first place lies on the usual lattice.
    pub(crate) fn origin(self) -> Cell {
        self.origin
    }

    /// Whether a step takes every cell to a cell of its kind.
    pub(crate) fn is_slide(self, step: Cell) -> bool {
        self.seen_from(step) == self
    }

    /// This lattice under a picture whose first place is `corner`.
    pub(crate) fn seen_from(self, corner: Cell) -> Self {
        Self::from_origin(self.grid, self.origin + corner)
    }

    /// The last place, at or before `least` on every axis, at which a picture can start and lie on a `wanted` lattice.
    pub(crate) fn corner_before(self, least: Cell, wanted: impl Fn(Self) -> bool) -> Cell {
        let mut corners = self.tables.period.places_within().map(|margin| least - margin);
        corners.find(|&corner| wanted(self.seen_from(corner))).expect("a period has every lattice")
    }

    /// The flat grid that one layer is drawn as.
    pub(crate) fn layer(self) -> Self {
        Self::from_origin(self.grid.layer_grid(), Cell { layer: 0, ..self.origin })
    }

    /// Whether this place in a picture is a cell, and not a space between cells or above a flat grid.
    #[inline]
    pub(crate) fn holds(self, cell: Cell) -> bool {
        (self.tables.is_solid || cell.layer == 0)
            && (self.tables.places.len() == 1 || self.tables.at(cell + self.origin).kind.is_some())
    }

    /// Cells are of one kind if one slides onto the other. A triangle that points down is of kind 1.
    #[inline]
    pub(crate) fn kind(self, cell: Cell) -> u8 {
        if self.tables.kinds.len() == 1 { 0 } else { self.tables.at(cell + self.origin).kind.unwrap_or(0) }
    }

    #[inline]
    pub(crate) fn body(self, cell: Cell) -> &'static Kind {
        &self.tables.kinds[usize::from(self.kind(cell))]
    }

    /// The character that shows which way a cell points, on a grid that has such.
    pub(crate) fn pointer(self, cell: Cell) -> Option<char> {
        self.grid.description().pointers.get(usize::from(self.kind(cell))).copied()
    }

    /// The cells that share a side or a face with `cell`, in reading order.
    #[inline]
    pub(crate) fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.body(cell).neighbours.iter().map(move |&step| cell + step)
    }

    /// The cells that share even a corner with `cell`, in reading order.
    pub(crate) fn touching(self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.body(cell).touching.iter().map(move |&step| cell + step)
    }

    /// For each corner of `cell`, the cells that meet there, itself included.
    pub(crate) fn meetings(self, cell: Cell) -> impl Iterator<Item = Vec<Cell>> {
        self.body(cell).around.iter().map(move |steps| steps.iter().map(|&step| cell + step).chain([cell]).collect())
    }

    /// Where an isometry about the grid's origin takes `cell`.
    #[inline]
    pub(crate) fn map(self, isometry: Isometry, cell: Cell) -> Cell {
        isometry.apply(cell + self.origin, self.kind(cell)) - self.origin
    }

    /// Where the corners of a cell are, in the order that its faces number them.
    pub(crate) fn corners(self, cell: Cell) -> impl ExactSizeIterator<Item = Position> {
        let kind = self.body(cell);
        let slide = self.grid.position_of_step(cell + self.origin - kind.place);
        kind.corners.iter().map(move |&corner| {
            let own = self.grid.position(corner);
            [0, 1, 2].map(|axis| own[axis] + slide[axis])
        })
    }

    /// The same corners in whole numbers, which tell exactly where cells meet.
    pub(crate) fn points(self, cell: Cell) -> impl Iterator<Item = Point> {
        let kind = self.body(cell);
        let slide = self.tables.vector(cell + self.origin - kind.place);
        kind.corners.iter().map(move |&corner| sum(corner, slide))
    }

    /// The outline of a cell as seen from above, clockwise. Those of one layer do not overlap, unless they are of balls.
    pub(crate) fn plan(self, cell: Cell) -> Vec<[f64; 2]> {
        convex_hull(self.corners(cell).map(|[right, down, _]| [right, down]).collect())
    }

    /// The mean of a cell's corners.
    pub(crate) fn centre(self, cell: Cell) -> Position {
        let count = self.body(cell).corners.len() as f64;
        self.corners(cell).fold([0.0; 3], |mean, corner| [0, 1, 2].map(|axis| mean[axis] + corner[axis] / count))
    }
}

/// Andrew's monotone chain: the upper side from left to right, and the lower side back.
fn convex_hull(mut points: Vec<[f64; 2]>) -> Vec<[f64; 2]> {
    const TINY: f64 = 1e-6;
    points.sort_by_key(|point| point.map(|along| (along / TINY).round() as i64));
    let turns_right = |[a, b, c]: [[f64; 2]; 3]| (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]) > TINY;
    let mut hull = Vec::new();
    for _ in 0..2 {
        let start = hull.len();
        for &point in &points {
            while matches!(hull[start..], [.., before, last] if !turns_right([before, last, point])) {
                hull.pop();
            }
            hull.push(point);
        }
        hull.pop();
        points.reverse();
    }
    hull
}

impl Grid {
    pub(super) fn position(self, point: Point) -> Position {
        let axes = self.description().axes;
        [0, 1, 2].map(|along| (0..3).map(|axis| point[axis] as f64 * axes[axis][along]).sum())
    }

    /// What a step in the picture adds to a position, as a share of the slides.
    pub(super) fn position_of_step(self, step: Cell) -> Position {
        let matrix = self.tables().to_vector;
        self.position(matrix.scaled_image(point(step))).map(|length| length / matrix.divisor as f64)
    }

    /// Whether the cells lie in a plane that a further half turn keeps. A mirror is then just a way to turn them.
    pub(crate) fn turns_over(self, cells: &[Cell]) -> bool {
        let is_across = |&axis: &Point| cells.iter().all(|&cell| dot(axis, self.tables().vector(cell - cells[0])) == 0);
        self.description().half_turns.iter().any(is_across)
    }
}
