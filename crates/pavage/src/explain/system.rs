//! The linear conditions that weights must meet, with the cells gathered into classes that weigh the same.

use std::collections::BTreeSet;

use dashu_base::Gcd;

use super::Weights;
use crate::{Board, Puzzle};

/// How often a tiling uses an unknown: the cells of a class, the copies of a piece, or the gaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Uses {
    pub(super) least: i64,
    pub(super) most: Option<i64>,
}

impl Uses {
    pub(super) fn exact(self) -> Option<i64> {
        self.most.filter(|&most| most == self.least)
    }

    /// The most that these uses can weigh together; `None` if there is no most.
    pub(super) fn heaviest(self, weight: i64) -> Option<i128> {
        let count = if weight > 0 { self.most? } else { self.least };
        Some(i128::from(count) * i128::from(weight))
    }
}

/// How many cells a class has.
#[derive(Clone, Copy, Default)]
pub(super) struct Census {
    pub(super) cells: i64,
    pub(super) optional: i64,
}

impl Census {
    /// `class_of` takes a cell's index, and gives `None` for a cell that is to weigh 0.
    pub(super) fn take(board: &Board, classes: usize, class_of: impl Fn(usize) -> Option<usize>) -> Vec<Self> {
        let mut census = vec![Self::default(); classes];
        for index in 0..board.cells().len() {
            if let Some(class) = class_of(index) {
                census[class].cells += 1;
                census[class].optional += i64::from(board.is_optional(index));
            }
        }
        census
    }
}

/// Ascending unknowns, each with how often a placement uses it. The last is the placement's piece.
pub(super) type Row = Vec<(usize, i64)>;

/// The unknowns are the weights of the classes, then of the pieces, and last of a gap. Every placement has a row;
/// a row that is no placement does no harm.
pub(super) struct System {
    pub(super) classes: usize,
    pub(super) uses: Vec<Uses>,
    pub(super) rows: BTreeSet<Row>,
    /// Whether the number of gaps is limited. A gap is then a piece of one cell, and every cell is covered.
    counts_gaps: bool,
}

impl System {
    /// `counts_gaps` is what [`limits_gaps`] says.
    pub(super) fn new(puzzle: &Puzzle, census: &[Census], counts_gaps: bool) -> Self {
        let most_gaps = puzzle.most_gaps.filter(|_| counts_gaps).map_or(0, i64::from);
        let of_class = |class: &Census| Uses {
            least: if counts_gaps { class.cells } else { class.cells - class.optional },
            most: Some(class.cells),
        };
        let supplies = puzzle.pieces.iter().map(|piece| piece.supply);
        let of_pieces = supplies.map(|supply| Uses { least: supply.least.into(), most: supply.most.map(i64::from) });
        let uses = census.iter().map(of_class).chain(of_pieces).chain([Uses { least: 0, most: Some(most_gaps) }]);
        let mut system = Self { classes: census.len(), uses: uses.collect(), rows: BTreeSet::new(), counts_gaps };
        for class in (0..census.len()).filter(|&class| most_gaps > 0 && census[class].optional > 0) {
            system.add(puzzle.pieces.len(), [(class, 1)]);
        }
        system
    }

    /// Adds a placement that covers so many cells of each class, ascending.
    pub(super) fn add(&mut self, piece: usize, covered: impl IntoIterator<Item = (usize, i64)>) {
        let covered = covered.into_iter().filter(|&(_, cells)| cells > 0);
        self.rows.insert(covered.chain([(self.classes + piece, 1)]).collect());
    }

    /// Adds a placement from the class of each of its cells.
    pub(super) fn add_cells(&mut self, piece: usize, classes: impl IntoIterator<Item = usize>) {
        let mut classes: Vec<usize> = classes.into_iter().collect();
        classes.sort_unstable();
        self.add(piece, classes.chunk_by(usize::eq).map(|same| (same[0], same.len() as i64)));
    }

    /// The most that the board can weigh; `None` if there is no most.
    pub(super) fn total(&self, values: &[i64]) -> Option<i128> {
        self.uses.iter().zip(values).map(|(uses, &weight)| uses.heaviest(weight)).sum()
    }

    /// Whether these values of the unknowns prove that there is no tiling.
    pub(super) fn is_proved_by(&self, values: &[i64], modulus: Option<i64>) -> bool {
        let Some(total) = self.total(values) else { return false };
        let mut sums = self.rows.iter().map(|row| weigh(row, values));
        match modulus.map(i128::from) {
            None => total < 0 && sums.all(|sum| sum >= 0),
            Some(modulus) => {
                total % modulus != 0
                    && self.uses.iter().zip(values).all(|(uses, &weight)| weight == 0 || uses.exact().is_some())
                    && sums.all(|sum| sum % modulus == 0)
            }
        }
    }

    /// A proof by inequality with these weights on the classes, and weights on the pieces only if it needs them.
    pub(super) fn complete(&self, class_weights: &[i64]) -> Option<Vec<i64>> {
        let mut values = class_weights.to_vec();
        values.resize(self.uses.len(), 0);
        let mut lightest = vec![None; values.len()];
        for row in &self.rows {
            let (sum, (piece, _)) = (i64::try_from(weigh(row, &values)).ok()?, row[row.len() - 1]);
            lightest[piece] = Some(lightest[piece].map_or(sum, |least: i64| least.min(sum)));
        }
        if self.is_proved_by(&values, None) {
            return Some(values);
        }
        for (piece, lightest) in lightest.into_iter().enumerate().skip(self.classes) {
            values[piece] = lightest.filter(|&sum| sum < 0 || self.uses[piece].least > 0).map_or(0, |sum| -sum);
        }
        self.is_proved_by(&values, None).then_some(values)
    }

    /// Spreads the values over the board.
    pub(super) fn weights(
        &self,
        board: &Board,
        class_of: impl Fn(usize) -> Option<usize>,
        values: &[i64],
        modulus: Option<i64>,
    ) -> Weights {
        assert!(self.is_proved_by(values, modulus), "a proof meets its own conditions");
        let weighed = board.spots().enumerate().map(|(index, spot)| {
            let weight = class_of(index).map_or(0, |class| values[class]);
            (spot.cell, if spot.optional && !self.counts_gaps { weight.max(0) } else { weight })
        });
        let (&gap, pieces) = values[self.classes..].split_last().expect("a gap is an unknown");
        Weights { cells: weighed.filter(|&(_, weight)| weight != 0).collect(), pieces: pieces.to_vec(), gap, modulus }
    }
}

pub(super) fn weigh(row: &Row, values: &[i64]) -> i128 {
    row.iter().map(|&(unknown, times)| i128::from(times) * i128::from(values[unknown])).sum()
}

/// Whether the puzzle allows fewer gaps than it has optional cells.
pub(super) fn limits_gaps(puzzle: &Puzzle) -> bool {
    puzzle.most_gaps.is_some_and(|most| puzzle.board.optional_cells() > most as usize)
}

/// The greatest common divisor, which is 0 for no numbers or only zeros.
pub(super) fn gcd(numbers: impl IntoIterator<Item = i64>) -> i64 {
    let sizes = numbers.into_iter().map(i64::unsigned_abs).filter(|&size| size != 0);
    sizes.fold(0, Gcd::gcd) as i64
}
