//! Dominoes and lozenges on a flat region, counted by Kasteleyn's determinant.
//!
//! A tiling pairs black cells with white neighbours. The determinant of the black-by-white matrix of placements has
//! one term for each tiling, and on a plane the entries can be signed so that all terms have the same sign.

mod blocks;
mod eliminate;
mod faces;
mod heights;
mod planar;
mod region;
mod sample;
#[cfg(test)]
pub(crate) mod tests;

use dashu_int::ops::{BitTest, UnsignedAbs};
use rayon::prelude::*;

use self::eliminate::Matrix;
pub(crate) use self::planar::PlanarDimers;
use self::region::Region;
use super::Declined;
use crate::algebra::{Field, Lift};
use crate::puzzle::PlainPuzzle;
use crate::{Cell, Error, ErrorKind, Result, Run, UBig};

/// Below this many rows, starting threads would cost more than it saves.
const SMALL_MATRIX: usize = 200;
const PRIMES_PER_THREAD: usize = 8;

/// A puzzle whose tilings are the perfect matchings of a region of the square lattice.
///
/// Triangles are such a region as they are drawn: each touches those beside it, and one above or below.
pub(crate) struct Dimers {
    /// Its cells are the region's, in the same order.
    rest: PlainPuzzle<'static>,
    region: Region,
}

impl Dimers {
    /// The puzzle's area must not rule it out, and its grid must step along axes.
    pub(crate) fn new(rest: PlainPuzzle<'_>) -> Result<Self, Declined> {
        check_pieces(&rest)?;
        let region = Region::of_puzzle(&rest, plane_axes(rest.board().cells())?);
        Ok(Self { rest: rest.into_owned(), region })
    }

    pub(crate) fn count(&self, run: &Run) -> Result<UBig> {
        count(&self.region, run)
    }

    /// About what the board and its graph hold.
    pub(crate) fn bytes(&self) -> u64 {
        100 * self.region.len() as u64
    }

    /// The operations of a count, and the bytes that each thread takes for it.
    pub(crate) fn cost(&self, run: &Run) -> Result<(f64, u64)> {
        Ok(cost(blocks::split(&self.region, run)?.into_iter().flatten().map(|block| Matrix::new(&block))))
    }
}

fn cost(matrices: impl Iterator<Item = Matrix>) -> (f64, u64) {
    matrices.fold((0.0, 0), |(work, bytes), matrix| {
        (work + primes(&matrix) as f64 * matrix.work() as f64, matrix.working_bytes().max(bytes))
    })
}

/// Declines unless the tilings are just the ways to pair all cells with neighbours.
pub(super) fn check_pieces(rest: &PlainPuzzle<'_>) -> Result<(), Declined> {
    let left: Vec<_> = rest.pieces().iter().filter(|piece| piece.supply.most != Some(0)).collect();
    if !left.iter().all(|piece| piece.size() == 2 && piece.shape.is_connected(rest.grid())) {
        return Err(Declined(message!("not every piece is two cells side by side")));
    }
    if rest.gaps_by_area() != Some((0, 0)) {
        return Err(Declined(message!("cells may stay uncovered")));
    }
    let tiles = (rest.board().cells().len() / 2) as u32;
    let is_free = |supply: crate::Supply| supply.least == 0 && supply.most.is_none_or(|most| most >= tiles);
    if left.len() > 1 && !left.iter().all(|piece| is_free(piece.supply)) {
        return Err(Declined(message!("it cannot keep count of several pieces")));
    }
    Ok(())
}

/// The two coordinates that vary over a flat region.
fn plane_axes(cells: &[Cell]) -> Result<[usize; 2], Declined> {
    let is_constant = |&axis: &usize| cells.iter().all(|cell| cell.coordinates()[axis] == cells[0].coordinates()[axis]);
    let across = (0..3).find(is_constant).ok_or(Declined(message!("the board is not flat")))?;
    Ok([[1, 2], [0, 2], [0, 1]][across])
}

fn count(region: &Region, run: &Run) -> Result<UBig> {
    let Some(blocks) = blocks::split(region, run)? else {
        return Ok(UBig::ZERO);
    };
    let quiet = run.aside();
    let is_main = |block: &Region| 2 * block.len() > region.len();
    blocks.iter().map(|block| count_block(block, if is_main(block) { run } else { &quiet })).product()
}

/// So many primes that their product is more than twice Hadamard's bound on the determinant.
fn primes(matrix: &Matrix) -> usize {
    (matrix.squared_bound().bit_len().div_ceil(2) + 1).div_ceil(Field::BITS)
}

fn count_block(block: &Region, run: &Run) -> Result<UBig> {
    if block.len() == 2 {
        return Ok(block.links(0).map(|link| link.weight).sum::<u32>().into());
    }
    exact(&Matrix::new(block), run)
}

/// The determinant without its sign.
fn exact(matrix: &Matrix, run: &Run) -> Result<UBig> {
    let primes = primes(matrix);
    let threads = if matrix.size() < SMALL_MATRIX { 1 } else { run.thread_count() };
    run.check_memory(matrix.working_bytes(), message!("the determinant"))?;
    let threads = if threads == 1 { 1 } else { threads.min((run.memory_allowed() / matrix.working_bytes()) as usize) };

    let mut lift = Lift::new(1);
    let batch = PRIMES_PER_THREAD * threads.max(1);
    for first in (0..primes).step_by(batch) {
        let fields: Vec<Field> = (first..primes.min(first + batch)).map(Field::nth).collect();
        let share = |fields: &[Field]| fields.iter().map(|&field| matrix.determinant(field, run)).collect::<Vec<_>>();
        let remainders = match threads {
            0 | 1 => share(&fields),
            _ => run.parallel(|| Ok(fields.par_chunks(fields.len().div_ceil(threads)).flat_map(share).collect()))?,
        };
        for (&field, remainder) in fields.iter().zip(remainders) {
            lift.agree_with(field, &[remainder.map_err(|stop| with_standing(stop, first, primes))?]);
        }
        run.progress((first + fields.len()) as f64 / primes as f64);
    }
    Ok((&lift.values()[0]).unsigned_abs())
}

fn with_standing(stop: Error, done: usize, primes: usize) -> Error {
    match stop.kind() {
        ErrorKind::TimeLimit => stop
            .and(message!("the determinant had been found modulo {done} of {primes} primes", done, primes))
            .with_help(message!("raise {@time-limit}; each prime takes as long as another")),
        _ => stop,
    }
}
