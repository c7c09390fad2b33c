//! Kasteleyn's matrix, and Gaussian elimination that sweeps across it.
//!
//! Each black cell is an equation in its white neighbours. Most equations meet a new unknown, and give it in terms
//! of a few *free* ones by additions alone. Only at an edge or a hole is there none, and a free unknown is solved
//! for instead. Just the unknowns along the sweep's front are kept.

use std::collections::BTreeMap;

use super::region::{DOWN, NONE, Region, UP};
use crate::algebra::Field;
use crate::{Result, Run, UBig};

/// A product costs about this many sums.
const PRODUCT_COST: u64 = 2;
const WORK_PER_ROW: u64 = 40;
const ROWS_PER_CHECK: usize = 256;

/// A cell that is an unknown of a row, and its coefficient there.
pub(super) type Term = (u32, i32);

/// A nonzero entry of the matrix.
#[derive(Clone, Copy)]
struct Entry {
    /// Unknowns are numbered as the sweep meets them.
    unknown: u32,
    value: i32,
    is_first_use: bool,
    is_last_use: bool,
}

pub(super) struct Matrix {
    entries: Vec<Entry>,
    /// Where each row starts in `entries`, and last where they end.
    starts: Vec<u32>,
    /// The most free unknowns, and the most unknowns on the front, at any one time.
    most_free: u64,
    most_live: u64,
    work: u64,
}

impl Matrix {
    /// The block has as many black cells as white. It is swept along whichever axis takes less work.
    pub(super) fn new(block: &Region) -> Self {
        let mut order: Vec<u32> = block.black_cells().collect();
        let signs = vertical_signs(block);
        let terms = |&black: &u32| {
            let signs = &signs;
            block.links(black).map(move |link| {
                let sign = if matches!(link.side, UP | DOWN) { signs[link.to.min(black) as usize] } else { 1 };
                (link.to, sign * link.weight as i32)
            })
        };
        let by_rows = Self::in_order(block.len(), order.iter().map(terms));
        order.sort_by_key(|&cell| block.node(cell).column);
        std::cmp::min_by_key(by_rows, Self::in_order(block.len(), order.iter().map(terms)), |matrix| matrix.work)
    }

    /// It has as many rows as its terms have different cells, which are numbered below `cells`.
    pub(super) fn in_order(cells: usize, rows: impl Iterator<Item: Iterator<Item = Term>> + Clone) -> Self {
        let mut matrix = Self { entries: Vec::new(), starts: vec![0], most_free: 0, most_live: 0, work: 0 };
        let (mut numbers, mut uses_left) = (vec![NONE; cells], vec![0_u32; cells]);
        rows.clone().flatten().for_each(|(cell, _)| uses_left[cell as usize] += 1);
        let (mut met, mut live) = (0_u32, 0);
        for (solved, row) in (0..).zip(rows) {
            let (met_before, mut finished) = (met, 0);
            for (cell, value) in row.map(|(cell, value)| (cell as usize, value)) {
                let is_first_use = numbers[cell] == NONE;
                if is_first_use {
                    (numbers[cell], met, live) = (met, met + 1, live + 1);
                }
                uses_left[cell] -= 1;
                let is_last_use = uses_left[cell] == 0;
                finished += u64::from(is_last_use);
                matrix.entries.push(Entry { unknown: numbers[cell], value, is_first_use, is_last_use });
            }
            let terms = matrix.entries.len() as u32 - matrix.starts[solved as usize];
            matrix.starts.push(matrix.entries.len() as u32);
            let free = u64::from(met.saturating_sub(solved));
            matrix.work += free * if met == met_before { PRODUCT_COST * live } else { u64::from(terms.max(4) - 1) };
            (matrix.most_free, matrix.most_live) = (matrix.most_free.max(free), matrix.most_live.max(live));
            live -= finished;
        }
        matrix
    }

    pub(super) fn size(&self) -> usize {
        self.rows().len()
    }

    fn rows(&self) -> impl ExactSizeIterator<Item = &[Entry]> {
        self.starts.windows(2).map(|ends| &self.entries[ends[0] as usize..ends[1] as usize])
    }

    /// The square of Hadamard's bound: a determinant is at most the product of the lengths of its rows.
    pub(super) fn squared_bound(&self) -> UBig {
        let mut lengths = BTreeMap::<u64, usize>::new();
        for row in self.rows() {
            *lengths.entry(row.iter().map(|entry| u64::from(entry.value.unsigned_abs()).pow(2)).sum()).or_default() +=
                1;
        }
        lengths.into_iter().map(|(squared, rows)| UBig::from(squared).pow(rows)).product()
    }

    /// The sums and products of one call of [`Self::determinant`], and its own work for each row.
    pub(super) fn work(&self) -> u64 {
        self.work + WORK_PER_ROW * self.rows().len() as u64
    }

    /// The most memory that one call of [`Self::determinant`] takes.
    pub(super) fn working_bytes(&self) -> u64 {
        16 * (self.most_free + 4) * (self.most_live + 1) + 16 * self.rows().len() as u64
    }

    pub(super) fn determinant(&self, field: Field, run: &Run) -> Result<u64> {
        let mut front = Front::new(field, self.rows().len());
        let (mut product, mut pivots) = (1, Vec::with_capacity(self.rows().len()));
        for (index, row) in self.rows().enumerate() {
            if index.is_multiple_of(ROWS_PER_CHECK) {
                run.check()?;
            }
            let Some((unknown, pivot)) = front.solve(row) else {
                return Ok(0);
            };
            product = field.mul(product, pivot);
            pivots.push(unknown);
        }
        Ok(if is_odd(pivots) { field.neg(product) } else { product })
    }
}

/// The sign of the link below each cell: negative if an odd number of cells come before it in its row.
///
/// On a full lattice, signs that alternate by column give a cycle the sign that Kasteleyn's theorem asks for if it
/// encloses an even number of places. A cycle on which two tilings differ encloses an even number of *cells*, so
/// each missing cell must flip the links on a ray from it. Counting cells instead of columns does just that.
fn vertical_signs(block: &Region) -> Vec<i32> {
    let rows = block.nodes.chunk_by(|a, b| a.row == b.row);
    rows.flat_map(|row| [1, -1].into_iter().cycle().take(row.len())).collect()
}

/// Whether a permutation takes an odd number of swaps.
fn is_odd(mut images: Vec<u32>) -> bool {
    let mut odd = false;
    for place in 0..images.len() {
        while let image = images[place] as usize
            && image != place
        {
            images.swap(place, image);
            odd = !odd;
        }
    }
    odd
}

/// The unknowns that later rows still use, each as a combination of the free ones.
struct Front {
    field: Field,
    free: Vec<u32>,
    /// The index in `live` of each unknown that is there.
    places: Vec<u32>,
    /// Coefficients past the end of a combination are zero.
    live: Vec<(u32, Vec<u64>)>,
    spare: Vec<Vec<u64>>,
}

impl Front {
    fn new(field: Field, unknowns: usize) -> Self {
        Self { field, free: Vec::new(), places: vec![NONE; unknowns], live: Vec::new(), spare: Vec::new() }
    }

    /// Solves a row for one unknown, and returns that with its coefficient. `None` if the row has become zero.
    fn solve(&mut self, row: &[Entry]) -> Option<(u32, u64)> {
        let field = self.field;
        let value = |entry: &Entry| {
            let size = u64::from(entry.value.unsigned_abs());
            if entry.value < 0 { field.neg(size) } else { size }
        };
        let chosen = row.iter().find(|entry| entry.is_first_use);
        let others = || row.iter().filter(|entry| chosen.is_none_or(|chosen| chosen.unknown != entry.unknown));
        others().filter(|entry| entry.is_first_use).for_each(|entry| self.set_free(entry.unknown));

        let scale = chosen.map_or(1, |chosen| field.neg(field.inverse(value(chosen))));
        let mut sum = self.zeros();
        for entry in others() {
            let (_, combination) = &self.live[self.places[entry.unknown as usize] as usize];
            field.add_multiple(&mut sum, combination, field.mul(scale, value(entry)));
        }
        others().filter(|entry| entry.is_last_use).for_each(|entry| self.retire(entry.unknown));
        let Some(chosen) = chosen else {
            return self.constrain(sum);
        };
        self.admit(chosen.unknown, sum);
        if chosen.is_last_use {
            self.retire(chosen.unknown);
        }
        Some((chosen.unknown, value(chosen)))
    }

    /// Solves `sum = 0` for a free unknown, and puts the result in its place everywhere.
    fn constrain(&mut self, mut sum: Vec<u64>) -> Option<(u32, u64)> {
        let field = self.field;
        let place = sum.iter().rposition(|&coefficient| coefficient != 0)?;
        let pivot = sum.swap_remove(place);
        let scale = field.neg(field.inverse(pivot));
        for (_, combination) in self.live.iter_mut().filter(|(_, combination)| combination.len() > place) {
            combination.resize(self.free.len(), 0);
            let factor = field.mul(combination.swap_remove(place), scale);
            field.add_multiple(combination, &sum, factor);
        }
        self.spare.push(sum);
        Some((self.free.swap_remove(place), pivot))
    }

    fn zeros(&mut self) -> Vec<u64> {
        let mut zeros = self.spare.pop().unwrap_or_default();
        zeros.clear();
        zeros.resize(self.free.len(), 0);
        zeros
    }

    fn set_free(&mut self, unknown: u32) {
        let mut itself = self.zeros();
        itself.push(1);
        self.free.push(unknown);
        self.admit(unknown, itself);
    }

    fn admit(&mut self, unknown: u32, combination: Vec<u64>) {
        self.places[unknown as usize] = self.live.len() as u32;
        self.live.push((unknown, combination));
    }

    fn retire(&mut self, unknown: u32) {
        let place = self.places[unknown as usize];
        self.spare.push(self.live.swap_remove(place as usize).1);
        if let Some(&(moved, _)) = self.live.get(place as usize) {
            self.places[moved as usize] = place;
        }
    }
}
