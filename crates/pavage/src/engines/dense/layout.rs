//! Where the array keeps each row of labels, and the moves in it that lay one row of the board.
//!
//! A column's digit is its label less the number of cells that it has passed. So a single cell that turns a label into
//! the next one changes nothing. Any other segment rewrites a few neighbouring digits whatever the others are: it adds
//! one sub-cube of the array to another. That can be done in place, since a segment writes only digits that those
//! with a greater label over them read, and those go first.

use std::cmp::Reverse;

use super::alphabet::Alphabet;
use super::arithmetic::{Action, Arithmetic};
use super::weights::Weight;

/// A stack has at least so many leaves, so that few lanes are left empty.
const LEAVES_PER_STACK: usize = 48;
/// A leaf in each lane should fit the first-level cache, or nearly.
const LARGEST_LEAF: usize = 3200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Site {
    Hole,
    Required,
    Optional,
    /// The sweep ends before it, and leaves the link over it as it is.
    Beyond,
}

impl Site {
    pub(super) fn is_cell(self) -> bool {
        matches!(self, Self::Required | Self::Optional)
    }
}

/// In every `period` entries, the `length` entries at `from` act on those at `to`.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub(super) period: usize,
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) length: usize,
    pub(super) action: Action,
}

/// For each cell, the label that it reads, and the one whose place it writes. If they are the same, it only scales.
#[derive(Debug)]
struct Rewrite {
    cells: Vec<[u8; 2]>,
    weight: Weight,
    /// The only site where it applies, unless that is any cell.
    site: Option<Site>,
}

/// The array is a tree of blocks, with a level for each of the first digits. The smallest block is a *stack*, which fits
/// the second-level cache. It consists of *leaves*, in which only the last digits vary.
#[derive(Debug)]
pub(super) struct Layout {
    pub(super) letters: usize,
    pub(super) width: usize,
    /// Whether the digits always add up to 0. The index then has their sums from the left, which are one fewer.
    is_summed: bool,
    digits: usize,
    /// The level of the stacks. The leaves have the next.
    pub(super) stack_level: usize,
    leaf_digits: usize,
    /// In the order in which they can be made in place.
    rewrites: Vec<Rewrite>,
    divisor: i32,
}

/// The index as far as some columns decide it, and the sum of their digits.
#[derive(Clone, Copy, Default)]
pub(super) struct Prefix {
    index: usize,
    sum: usize,
}

impl Layout {
    pub(super) fn new(alphabet: &Alphabet, width: usize, has_optional_cells: bool) -> Self {
        let (letters, divisor) = (alphabet.letters, alphabet.divisor);
        let (last, written) = (letters as u8 - 1, |below: u8| (below + letters as u8 - 1) % letters as u8);
        let single = |cell, weight, site| Rewrite { cells: vec![cell], weight, site };
        let mut scalings = Vec::from_iter((0..=last).map(|label| single([label; 2], [0, 0], None)));
        let mut rewrites = Vec::from_iter((1..=last).map(|label| single([label; 2], [0, 0], Some(Site::Hole))));
        rewrites.extend(has_optional_cells.then(|| single([0, last], [divisor, 0], Some(Site::Optional))));
        for segment in &alphabet.segments {
            match Vec::from_iter(segment.labels.iter().map(|&[above, below]| [above, written(below)])) {
                cells if cells == [[cells[0][0]; 2]] => scalings[usize::from(cells[0][0])].weight = segment.weight,
                cells => rewrites.push(Rewrite { cells, weight: segment.weight, site: None }),
            }
        }
        rewrites.extend(scalings.into_iter().filter(|own| own.weight != [divisor, 0]));
        rewrites.sort_by_key(|own| Reverse(own.cells.iter().map(|cell| cell[0]).max()));

        let sum = |own: &Rewrite, end: usize| own.cells.iter().map(|cell| usize::from(cell[end])).sum::<usize>();
        let is_summed = rewrites.iter().all(|own| sum(own, 0) % letters == sum(own, 1) % letters);
        let digits = width - usize::from(is_summed);
        let stacked = (LEAVES_PER_STACK - 1).ilog(letters) as usize + 1;
        let leaf_digits = digits.saturating_sub(stacked).min(LARGEST_LEAF.ilog(letters) as usize);
        let stack_level = digits.saturating_sub(leaf_digits + stacked);
        Self { letters, width, is_summed, digits, stack_level, leaf_digits, rewrites, divisor }
    }

    /// `None` if they are too many to number.
    pub(super) fn entries(&self) -> Option<u64> {
        (self.letters as u64).checked_pow(self.digits.try_into().ok()?)
    }

    pub(super) fn leaf_entries(&self) -> usize {
        self.letters.pow(self.leaf_digits as u32)
    }

    /// How many entries are written for each cell, as a share of them all.
    pub(super) fn density(&self) -> f64 {
        let share = |own: &Rewrite| own.cells.iter().fold(1.0, |share, _| share / self.letters as f64);
        self.rewrites.iter().filter(|own| own.site != Some(Site::Hole)).map(share).sum()
    }

    pub(super) fn rewrite_count(&self) -> usize {
        self.rewrites.len()
    }

    /// The cells of each column in these rows.
    pub(super) fn passed(&self, rows: &[Vec<Site>]) -> Vec<usize> {
        (0..self.width).map(|column| rows.iter().filter(|row| row[column].is_cell()).count()).collect()
    }

    /// What a unit of the digit that ends with so many columns adds to the index.
    fn place(&self, columns: usize) -> usize {
        self.digits.checked_sub(columns).map_or(0, |later| self.letters.pow(later as u32))
    }

    /// With the next column too, which has this label after it has passed so many cells.
    pub(super) fn extended(&self, prefix: Prefix, column: usize, label: u8, passed: usize) -> Prefix {
        let digit = usize::from(label) + self.letters - passed % self.letters;
        let sum = (if self.is_summed { prefix.sum } else { 0 } + digit) % self.letters;
        Prefix { index: prefix.index + sum * self.place(column + 1), sum }
    }

    /// Of a whole row of labels, unless no tiling can have that.
    pub(super) fn index(&self, whole: Prefix) -> Option<usize> {
        (!self.is_summed || whole.sum == 0).then_some(whole.index)
    }

    /// The moves that lay a row after each column has `passed` so many cells, by the level of the blocks that they are
    /// made in. Those of a block come before those of its parts.
    pub(super) fn moves(&self, row: &[Site], passed: &[usize], arithmetic: Arithmetic) -> Vec<Vec<Move>> {
        let leaf_level = self.stack_level + 1;
        let mut levels = vec![Vec::new(); leaf_level + 1];
        // The lowest level that has a later move which writes each label of each column.
        let mut written_at = vec![vec![leaf_level; self.letters]; self.width];
        for Rewrite { cells, weight, site } in self.rewrites.iter().rev() {
            let Some(action) = arithmetic.action(*weight, self.divisor, cells[0][0] == cells[0][1]) else { continue };
            let applies = |&own: &Site| site.map_or(own.is_cell(), |wanted| own == wanted);
            for (start, _) in row.windows(cells.len()).enumerate().filter(|(_, sites)| sites.iter().all(applies)).rev()
            {
                let first_read = start.saturating_sub(usize::from(self.is_summed));
                let is_in_leaf = first_read + self.leaf_digits >= self.digits;
                let own = if is_in_leaf { leaf_level } else { start.min(self.stack_level) };
                let reads = (start..).zip(cells).map(|(column, cell)| written_at[column][usize::from(cell[0])]);
                let level = reads.fold(own, usize::min);
                for (column, cell) in (start..).zip(cells) {
                    let written = &mut written_at[column][usize::from(cell[1])];
                    *written = level.min(*written);
                }
                let end = start + cells.len();
                let (period, length) = (self.place(first_read), self.place(end).max(1));
                for sum in 0..if first_read < start { self.letters } else { 1 } {
                    let [from, to] = [0, 1].map(|which| {
                        let left = Prefix { index: sum * self.place(start), sum };
                        let next = |so_far, column| {
                            self.extended(so_far, column, cells[column - start][which], passed[column])
                        };
                        (start..end).fold(left, next)
                    });
                    if end < self.width || self.index(from).is_some() {
                        levels[level].push(Move { period, from: from.index, to: to.index, length, action });
                    }
                }
            }
        }
        levels.iter_mut().for_each(|moves| moves.reverse());
        levels
    }
}
