//! Counts tilings by unlimited polyominoes in one array, with an entry for each way to label the links under a row.
//!
//! The frontier keeps which cells ahead are covered. Here a column keeps only a label from a small alphabet, which says
//! what kind of fragment hangs on its link. For all polyominoes of n cells that is the fragment's size, and a board w
//! wide takes n^(w-1) entries. No state is hashed or stored, so an entry costs a hundredth of the frontier's; but the
//! array has the impossible states too, and for a few rigid pieces nearly all are. The cost is known in advance.

mod alphabet;
mod arithmetic;
mod counting;
mod ending;
mod fragments;
mod kernel;
mod layout;
mod pass;
mod sums;
#[cfg(test)]
mod tests;
mod transpose;
mod weights;

pub(crate) use counting::{Counting, Precision, Residues, product_of_primes};
pub(crate) use pass::Place;

use self::alphabet::Alphabet;
use self::ending::Ending;
use self::fragments::normalised;
use self::layout::{Layout, Site};
use self::weights::{ONCE, Shapes, Weight};
use super::Declined;
use crate::limits::BOARD_CELLS;
use crate::puzzle::{PlainPuzzle, Symmetry};
use crate::{Cell, Grid, UBig};

const LARGEST_PIECE: usize = 8;
/// No machine holds more, and a browser has no more addresses.
const MOST_ENTRIES: u64 = 1 << if usize::BITS > 32 { 40 } else { 28 };
/// With two labels, that is so many columns.
pub(crate) const WIDEST: usize = MOST_ENTRIES.ilog2() as usize + 1;
/// Reading the count at a fold is one step, and so many entries take under a second.
const MOST_READINGS: f64 = 6e6;
/// Work, in the search's units, for a tree that is listed, a move that is planned, and an entry that is written
/// or is read at a fold.
const WORK_PER_TREE: u64 = 800;
const WORK_PER_MOVE: f64 = 40.0;
const WORK_PER_WRITE: f64 = 0.25;
const WORK_PER_READING: f64 = 100.0;
/// An array with more entries does not stay in the cache, and writing one takes so much longer.
const CACHED_ENTRIES: u64 = 1 << 23;
const UNCACHED_SLOWNESS: f64 = 1.5;

/// Which counts are wanted.
#[derive(Clone, Copy)]
pub(crate) enum Split<'a> {
    /// Just the one.
    None,
    /// For 0, 1, 2, .. of the pieces that are marked here.
    ByPieces(&'a [bool]),
    /// For the first 1, 2, 3, .. columns of the board.
    ByColumns,
}

/// Rows of equal length.
type Sites = Vec<Vec<Site>>;
/// Each is weighted with a piece that was taken out of it, if any.
type Boards = Vec<(Sites, Weight)>;

/// What is to be counted, laid out for the array.
pub(crate) struct Dense {
    layout: Layout,
    /// The count is the sum of theirs.
    boards: Boards,
    ending: Ending,
    /// The most counted pieces that there is room for. The counts are the coefficients of a polynomial of this degree.
    degree: usize,
    /// No count has more bits.
    loose_bits: usize,
    /// The work that it took to lay it out.
    pub(crate) setting_up: u64,
}

impl Dense {
    /// For the tilings of some `cells` of a board, or for those that a symmetry of those cells fixes.
    pub(crate) fn new(
        puzzle: &PlainPuzzle<'_>,
        cells: &[Cell],
        symmetry: Option<&Symmetry>,
        split: Split<'_>,
    ) -> Result<Self, Declined> {
        check(puzzle)?;
        let reach = |axis: fn(&Cell) -> i32| {
            let first = cells.iter().map(axis).min().unwrap_or(0);
            (first, (cells.iter().map(axis).max().unwrap_or(0) - first) as usize + 1)
        };
        let ((top, height), (left, width)) = (reach(|cell| cell.row), reach(|cell| cell.column));
        let steps = |symmetry: &Symmetry| {
            let origin = symmetry.unrolled(Cell::flat(0, 0));
            [Cell::flat(1, 0), Cell::flat(0, 1)]
                .map(|step| symmetry.unrolled(step) - origin)
                .map(|to| (to.row, to.column))
        };
        let (is_transposed, is_mirror) = match symmetry.map(steps) {
            None | Some([(-1, 0), (0, -1)]) => (width > height || matches!(split, Split::ByColumns), false),
            Some([(-1, 0), (0, 1)]) => (false, true),
            Some([(1, 0), (0, -1)]) => (true, true),
            Some(_) => {
                return Err(Declined(message!("it folds a board only by a half turn, or along a row or a column")));
            }
        };
        let oriented = |row, column| if is_transposed { (column, row) } else { (row, column) };
        let shapes_of = |is_taken: &dyn Fn(usize) -> bool| {
            let mut shapes = Shapes::new();
            let pieces = puzzle.pieces().iter().enumerate();
            for (nth, piece) in pieces.filter(|&(nth, piece)| piece.supply.most != Some(0) && is_taken(nth)) {
                for shape in &piece.orientations {
                    let squares = shape.offsets().iter().map(|own| oriented(own.row, own.column));
                    let squares = normalised(squares.map(|(row, column)| (row as i8, column as i8)).collect());
                    let [all, counted] = shapes.entry(squares).or_default();
                    *all += 1;
                    *counted += i32::from(matches!(split, Split::ByPieces(is_counted) if is_counted[nth]));
                }
            }
            shapes
        };
        let shapes = shapes_of(&|_| true);
        let alphabet = Alphabet::new(&shapes).ok_or(Declined(message!("the pieces need too many labels")))?;

        let (rows, columns) = if is_transposed { (width, height) } else { (height, width) };
        if columns > WIDEST || BOARD_CELLS.check(rows.saturating_mul(columns)).is_err() {
            return Err(too_wide());
        }
        let mut sites = vec![vec![Site::Hole; columns]; rows];
        for &cell in cells {
            let (row, column) = oriented(cell.row - top, cell.column - left);
            let is_optional = puzzle.board().index(cell).is_some_and(|index| puzzle.board().is_optional(index));
            sites[row as usize][column as usize] = if is_optional { Site::Optional } else { Site::Required };
        }
        let has_optional_cells = sites.iter().flatten().any(|&site| site == Site::Optional);
        let setting_up = WORK_PER_TREE * (alphabet.effort + shapes.len()) as u64;
        let (alphabet, mut boards, ending) = match symmetry {
            None => (alphabet, vec![(sites, ONCE)], Ending::Edge { after_each_row: matches!(split, Split::ByColumns) }),
            Some(symmetry) => {
                let own_images = shapes_of(&|piece| symmetry.piece(piece) == piece);
                let folded = ending::folded(alphabet, sites, &shapes, &own_images, is_mirror);
                folded.ok_or(Declined(message!("the labels of these pieces cannot be turned over")))?
            }
        };
        let layout = Layout::new(&alphabet, columns, has_optional_cells);
        layout.entries().filter(|&entries| entries <= MOST_ENTRIES).ok_or_else(too_wide)?;
        if ending.readings(layout.letters, columns) > MOST_READINGS {
            return Err(too_wide());
        }
        if boards.iter().any(|(sites, _)| ending.can_follow(sites, &layout)) {
            boards.retain(|(sites, _)| ending.can_follow(sites, &layout));
        }
        let smallest_counted = shapes.iter().filter(|(_, weight)| weight[1] > 0).map(|(shape, _)| shape.len()).min();
        let degree = smallest_counted.map_or(0, |size| cells.len() / size);
        let loose_bits = loose_bits(&shapes, has_optional_cells, cells.len());
        Ok(Self { layout, boards, ending, degree, loose_bits, setting_up })
    }

    pub(crate) fn entries(&self) -> u64 {
        self.layout.entries().expect("they were few enough")
    }

    pub(crate) fn bytes(&self) -> u64 {
        self.entries() * size_of::<u32>() as u64
    }

    pub(crate) fn degree(&self) -> usize {
        self.degree
    }

    /// No count has more bits.
    pub(crate) fn loose_bits(&self) -> usize {
        self.loose_bits
    }

    /// All that decides what the entries of an array mean at each step of a pass.
    pub(crate) fn description(&self) -> String {
        format!("{:?}", (pass::VERSION, &self.layout, &self.boards, &self.ending, self.degree))
    }

    /// With its share of the reading at the end, which counts as one more row.
    fn work_per_row(&self) -> f64 {
        let (layout, entries) = (&self.layout, self.entries());
        let writing = WORK_PER_WRITE * if entries > CACHED_ENTRIES { UNCACHED_SLOWNESS } else { 1.0 };
        let planning = WORK_PER_MOVE * (layout.rewrite_count() * layout.letters) as f64;
        let rows = self.boards.first().map_or(0, |(sites, _)| sites.len()) + 1;
        let reading = WORK_PER_READING * self.ending.readings(layout.letters, layout.width) / rows as f64;
        (planning + writing * entries as f64 * layout.density()) * layout.width as f64 + reading
    }

    /// Of one modulus at one point.
    fn work_per_sweep(&self) -> f64 {
        self.work_per_row() * self.boards.iter().map(|(sites, _)| sites.len() + 1).sum::<usize>() as f64
    }
}

pub(crate) fn too_wide() -> Declined {
    Declined(message!("the board is too wide for its array"))
}

fn check(puzzle: &PlainPuzzle<'_>) -> Result<(), Declined> {
    let (board, pieces) = (puzzle.board(), || puzzle.pieces().iter().filter(|piece| piece.supply.most != Some(0)));
    let can_run_out = |most: u32, size: usize| (most as usize) < board.area() / size;
    Err(Declined(if puzzle.grid() != Grid::Square {
        message!("it counts only on the square grid")
    } else if pieces()
        .any(|own| own.supply.least > 0 || own.supply.most.is_some_and(|most| can_run_out(most, own.size())))
    {
        message!("it needs any number of each piece")
    } else if puzzle.most_gaps().is_some_and(|most| (most as usize) < board.optional_cells()) {
        message!("it cannot limit the gaps")
    } else if pieces().any(|own| own.size() > LARGEST_PIECE || !own.shape.is_connected(Grid::Square)) {
        message!("it takes connected pieces of at most {cells} cells", cells = LARGEST_PIECE)
    } else if pieces().any(|own| own.shape.has_colors()) {
        message!("it cannot match colours")
    } else {
        return Ok(());
    }))
}

/// The first empty cell is the first cell of some shape, or stays bare. So if those choices, each divided by `growth`
/// to the power of its size, add up to at most 1, then `growth` to the power of the area bounds the count.
fn loose_bits(shapes: &Shapes, has_optional_cells: bool, area: usize) -> usize {
    /// `growth` is in units of 1/2 to this power, and its logarithm in units of 1/`FINENESS`.
    const PLACES: usize = 6;
    const FINENESS: usize = 64;
    let choices = || {
        shapes.iter().map(|(shape, weight)| (shape.len(), weight[0] as u32)).chain(has_optional_cells.then_some((1, 1)))
    };
    let power = |growth: u32, size: usize| UBig::from(growth).pow(LARGEST_PIECE - size) << (PLACES * size);
    let bounds =
        |growth: u32| choices().map(|(size, ways)| power(growth, size) * ways).sum::<UBig>() <= power(growth, 0);
    let growth = (0..u32::BITS - 1).rev().fold(u32::MAX >> 1, |known, bit| {
        Some(known ^ 1 << bit).filter(|&less| less >= 1 << PLACES && bounds(less)).unwrap_or(known)
    });
    let bits = dashu_int::ops::BitTest::bit_len(&UBig::from(growth).pow(FINENESS)) - PLACES * FINENESS;
    (area as u64 * bits as u64).div_ceil(FINENESS as u64) as usize + 1
}
