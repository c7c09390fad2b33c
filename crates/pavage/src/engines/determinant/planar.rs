//! Pairs of cells on a flat board that has no chessboard colouring, counted by Kasteleyn's Pfaffian.
//!
//! The matrix has a row and a column for every cell, and is skew-symmetric. Its determinant is the square of its
//! Pfaffian, so the elimination that counts dominoes serves here too, and the count is a square root.
//!
//! A term of the Pfaffian has the sign of the crossings that its pairs make when all cells lie on a line in reading
//! order. On the board no pairs cross. Pulling each cell out to that line, to the right, takes it over the pairs that
//! reach down from before it in its row, and each time changes the crossings by one. So the signs cancel if a pair
//! between rows is negative where an odd number of cells follow its upper one.

use std::collections::BTreeSet;

use dashu_base::SquareRoot;
use petgraph::unionfind::UnionFind;

use super::eliminate::{Matrix, Term};
use super::{check_pieces, cost, exact};
use crate::engines::Declined;
use crate::puzzle::PlainPuzzle;
use crate::{Cell, Result, Run, UBig};

/// The pairs, the rows of the matrix, and the matrices of two sweeps.
const BYTES_PER_CELL: u64 = 400;

/// The cells of a connected part in reading order, each with its row of the matrix.
type Part = Vec<(Cell, Vec<Term>)>;

pub(crate) struct PlanarDimers(Vec<Part>);

impl PlanarDimers {
    /// The puzzle's area must not rule it out.
    pub(crate) fn new(puzzle: &PlainPuzzle<'_>, run: &Run) -> Result<Result<Self, Declined>> {
        if let Err(why) = check_pieces(puzzle) {
            return Ok(Err(why));
        }
        let (cells, mut pairs, mut covered) = (puzzle.board().cells(), Vec::new(), Vec::new());
        let not_flat = Ok(Err(Declined(message!("the board is not flat"))));
        if cells.iter().any(|cell| cell.layer != cells[0].layer) {
            return not_flat;
        }
        run.check_memory(BYTES_PER_CELL * cells.len() as u64, message!("the graph of the board"))?;
        for &first in cells {
            puzzle.placements_from(first, &mut covered, |_, pair| pairs.push([pair[0] as usize, pair[1] as usize]));
        }
        pairs.sort_unstable();
        run.check()?;
        if are_uncrossed(cells, &pairs) { Ok(Ok(Self(parts(cells, &pairs)))) } else { not_flat }
    }

    /// About what it holds.
    pub(crate) fn bytes(&self) -> u64 {
        self.0.iter().map(|part| BYTES_PER_CELL * part.len() as u64).sum()
    }

    /// The operations of a count, and the bytes that each thread takes for it.
    pub(crate) fn cost(&self) -> (f64, u64) {
        cost(self.0.iter().map(matrix))
    }

    pub(crate) fn count(&self, run: &Run) -> Result<UBig> {
        if self.0.iter().any(|part| part.len() % 2 == 1) {
            return Ok(UBig::ZERO);
        }
        let (quiet, cells) = (run.aside(), self.0.iter().map(Vec::len).sum::<usize>());
        let count = |part: &Part| Ok(exact(&matrix(part), if 2 * part.len() > cells { run } else { &quiet })?.sqrt());
        self.0.iter().map(count).product()
    }
}

/// Whether the pairs, which ascend, join cells that follow each other in a row or lie in the next, and never cross.
fn are_uncrossed(cells: &[Cell], pairs: &[[usize; 2]]) -> bool {
    let rows_apart = |&[first, second]: &[usize; 2]| cells[second].row - cells[first].row;
    pairs.iter().all(|pair| rows_apart(pair) == 1 || (rows_apart(pair) == 0 && pair[1] == pair[0] + 1))
        && pairs.iter().filter(|pair| rows_apart(pair) == 1).is_sorted_by_key(|pair| pair[1])
}

fn parts(cells: &[Cell], pairs: &[[usize; 2]]) -> Vec<Part> {
    let mut joined = UnionFind::<usize>::new(cells.len());
    for &[first, second] in pairs {
        joined.union(first, second);
    }
    let (part_of, mut parts) = (joined.into_labeling(), vec![Part::new(); cells.len()]);
    let add = |(&cell, &part): (&Cell, &usize)| {
        parts[part].push((cell, Vec::new()));
        parts[part].len() - 1
    };
    let places = Vec::from_iter(cells.iter().zip(&part_of).map(add));
    for alike in pairs.chunk_by(|a, b| a == b) {
        let ([first, second], part) = (alike[0].map(|cell| places[cell]), &mut parts[part_of[alike[0][0]]]);
        let row = part[first].0.row;
        let following = part[first + 1..].partition_point(|(cell, _)| cell.row == row);
        let is_negative = part[second].0.row != row && following % 2 == 1;
        let value = if is_negative { -(alike.len() as i32) } else { alike.len() as i32 };
        part[first].1.push((second as u32, value));
        part[second].1.push((first as u32, -value));
    }
    parts.retain(|part| !part.is_empty());
    parts
}

/// It is swept along whichever axis takes less work.
fn matrix(part: &Part) -> Matrix {
    let swept = |along: fn(Cell) -> i32| {
        let order = by_few_new_unknowns(part, along);
        Matrix::in_order(part.len(), order.iter().map(|&cell| part[cell].1.iter().copied()))
    };
    std::cmp::min_by_key(swept(|cell| cell.row), swept(|cell| cell.column), Matrix::work)
}

/// The order of a sweep, in which a row that meets at most one new unknown goes first. Each further one would be free
/// until some row meets none, and that row takes products where the others take sums.
fn by_few_new_unknowns(part: &Part, along: fn(Cell) -> i32) -> Vec<usize> {
    let mut unmet = Vec::from_iter(part.iter().map(|(_, terms)| terms.len()));
    let key = |cell: usize, unmet: usize| (unmet > 1, along(part[cell].0), cell);
    let mut waiting = BTreeSet::from_iter((0..part.len()).map(|cell| key(cell, unmet[cell])));
    let (mut is_met, mut order) = (vec![false; part.len()], Vec::with_capacity(part.len()));
    let neighbours = |cell: usize| part[cell].1.iter().map(|&(other, _)| other as usize);
    while let Some((.., cell)) = waiting.pop_first() {
        order.push(cell);
        for row in neighbours(cell).filter(|&own| !std::mem::replace(&mut is_met[own], true)).flat_map(neighbours) {
            unmet[row] -= 1;
            if unmet[row] == 1 && waiting.remove(&key(row, 2)) {
                waiting.insert(key(row, 1));
            }
        }
    }
    order
}
