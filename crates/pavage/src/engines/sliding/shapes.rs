//! The axes that pieces slide along, and how far one piece can go before it meets another.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::geometry::Lattice;
use crate::{Cell, Grid};

const MOST_AXES: usize = 4;
/// The gap to a piece that is never met. `BURR_SIDE` keeps every other gap below it.
pub(super) const ENDLESS: u16 = u16::MAX;
/// The cache starts afresh once it is this full, at about 21 MB.
const MOST_CACHED: usize = 450_000;
const BITS: u32 = 21;
/// Points of one line are nearer than this, and those of different lines are not.
pub(super) const SAME_LINE: Point = 1 << (BITS - 1);

/// Three small coordinates in one number. Points add as their coordinates do, and sort by them in turn.
pub(super) type Point = i64;
/// For each axis, the free steps of one piece towards another.
pub(super) type Gaps = [u16; MOST_AXES];
/// A bit for each graph of pieces: those of touching along each axis, and then those of meeting at any distance.
pub(super) type Graphs = u8;

pub(super) const ALL_GRAPHS: Graphs = Graphs::MAX;

pub(super) fn touching(axis: usize) -> Graphs {
    1 << axis
}

pub(super) fn meeting(axis: usize) -> Graphs {
    1 << (MOST_AXES + axis)
}

/// How one piece lies to another, and how the other lies to it.
#[derive(Clone, Copy)]
pub(super) struct Pair {
    pub(super) gaps: [Gaps; 2],
    pub(super) edges: [Graphs; 2],
}

pub(super) fn point(coordinates: [i32; 3]) -> Point {
    coordinates.into_iter().fold(0, |point, coordinate| (point << BITS) + Point::from(coordinate))
}

fn coordinates(point: Point) -> [i32; 3] {
    let last = |point: Point| point << (Point::BITS - BITS) >> (Point::BITS - BITS);
    let rest = |point: Point| (point - last(point)) >> BITS;
    [rest(rest(point)), last(rest(point)), last(point)].map(|coordinate| coordinate as i32)
}

pub(super) struct Axis {
    pub(super) step: Cell,
    /// How many cells of its line a step passes. A prism passes the one between, which points the other way.
    stride: Point,
    /// Two coordinates that name a cell's line, and its place on that.
    line: fn([i32; 3]) -> [i32; 3],
}

const UP: Axis = Axis { step: Cell::solid(1, 0, 0), stride: 1, line: |[layer, row, column]| [row, column, layer] };
const CUBES: &[Axis] = &[
    UP,
    Axis { step: Cell::flat(0, 1), stride: 1, line: |cell| cell },
    Axis { step: Cell::flat(1, 0), stride: 1, line: |[layer, row, column]| [layer, column, row] },
];
const PRISMS: &[Axis] = &[
    UP,
    Axis { step: Cell::flat(0, 2), stride: 2, line: |cell| cell },
    Axis { step: Cell::flat(1, 1), stride: 2, line: |[layer, row, column]| [layer, (row - column) >> 1, row + column] },
    Axis {
        step: Cell::flat(1, -1),
        stride: 2,
        line: |[layer, row, column]| [layer, (row + column) >> 1, row - column],
    },
];

/// A piece in some place.
#[derive(Clone, Copy)]
pub(crate) struct Laid {
    pub(super) shape: u32,
    pub(super) at: Point,
    /// An index into the puzzle's pieces.
    pub(super) piece: usize,
}

impl Laid {
    pub(crate) fn shape(&self) -> u32 {
        self.shape
    }
}

/// Every turned shape that has been met.
pub(super) struct Shapes {
    lattice: Lattice,
    pub(super) axes: &'static [Axis],
    /// By its cells: for each axis, the two ends of every unbroken run of them along a line, ascending.
    ends: IndexMap<Vec<Cell>, Vec<Vec<Point>>, FxBuildHasher>,
    cache: FxHashMap<(u64, Point), Pair>,
}

impl Shapes {
    pub(super) fn new(lattice: Lattice) -> Self {
        let axes = if lattice.grid.layer_grid() == Grid::Triangle { PRISMS } else { CUBES };
        Self { lattice, axes, ends: IndexMap::default(), cache: FxHashMap::default() }
    }

    /// The cells are in reading order.
    pub(super) fn laid(&mut self, piece: usize, cells: &[Cell]) -> Laid {
        // Of the first kind, so that any two anchors differ by a slide.
        let anchor = cells[0] - Cell::flat(0, self.lattice.kind(cells[0]).into());
        let entry = self.ends.entry(cells.iter().map(|&cell| cell - anchor).collect());
        let shape = entry.index() as u32;
        entry.or_insert_with_key(|cells| self.axes.iter().map(|axis| ends_of_runs(cells, axis)).collect());
        Laid { shape, at: point((anchor + self.lattice.origin()).coordinates()), piece }
    }

    pub(super) fn size(&self, shape: u32) -> usize {
        self.ends.get_index(shape as usize).map_or(0, |(cells, _)| cells.len())
    }

    pub(super) fn ends(&self, shape: u32, at: Point, axis: usize) -> impl Iterator<Item = Point> {
        let shift = point((self.axes[axis].line)(coordinates(at)));
        self.ends[shape as usize][axis].iter().map(move |end| end + shift)
    }

    /// `second` lies at `offset` from `first`.
    #[inline]
    pub(super) fn pair(&mut self, first: u32, second: u32, offset: Point) -> Pair {
        let key = (u64::from(first) << 32 | u64::from(second), offset);
        if let Some(&pair) = self.cache.get(&key) {
            return pair;
        }
        if self.cache.len() >= MOST_CACHED {
            self.cache.clear();
        }
        let pair = self.measure(first, second, offset);
        self.cache.insert(key, pair);
        pair
    }

    /// Nothing moves along an axis that the grid lacks, so there the gaps are 0.
    #[inline(never)]
    fn measure(&self, first: u32, second: u32, offset: Point) -> Pair {
        let (first, second) = (&self.ends[first as usize], &self.ends[second as usize]);
        let (mut gaps, offset) = ([[0; MOST_AXES]; 2], coordinates(offset));
        for (nth, axis) in self.axes.iter().enumerate() {
            let (ours, theirs, shift) = (&first[nth], &second[nth], point((axis.line)(offset)));
            // A distance the wrong way round wraps to a huge one.
            let (mut ahead, mut behind, mut own, mut other) = (u64::MAX, u64::MAX, 0, 0);
            while own < ours.len() && other < theirs.len() {
                let distance = theirs[other] + shift - ours[own];
                (ahead, behind) = (ahead.min(distance as u64), behind.min(-distance as u64));
                own += usize::from(distance > 0);
                other += usize::from(distance <= 0);
            }
            for (gaps, distance) in gaps.iter_mut().zip([ahead, behind]) {
                let is_met = distance < SAME_LINE as u64;
                gaps[nth] = if is_met { ((distance as Point - 1) / axis.stride) as u16 } else { ENDLESS };
            }
        }
        let edges = |(axis, gap): (usize, u16)| match gap {
            0 => touching(axis) | meeting(axis),
            ENDLESS => 0,
            _ => meeting(axis),
        };
        Pair { gaps, edges: gaps.map(|gaps| gaps.into_iter().enumerate().map(edges).sum()) }
    }
}

fn ends_of_runs(cells: &[Cell], axis: &Axis) -> Vec<Point> {
    let mut points = Vec::from_iter(cells.iter().map(|cell| point((axis.line)(cell.coordinates()))));
    points.sort_unstable();
    let mut ends = Vec::from_iter(points.chunk_by(|a, b| a + 1 == *b).flat_map(|run| [run[0], run[run.len() - 1]]));
    ends.dedup();
    ends
}
