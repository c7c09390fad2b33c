//! Arguments from two colours. They look at the board once for each pattern, and at no placement.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use super::system::{Census, Row, System, gcd, limits_gaps};
use super::{Argument, Pattern, Reason, Shade, area, orientation_cells, usable_pieces};
use crate::{Puzzle, Result, Run};

const DARK: usize = 0;
const LIGHT: usize = 1;
const MOST_PERIODS: usize = 6;
const MOST_ORIENTATION_CELLS: u64 = 200_000;

/// An argument, the values of the unknowns, and the modulus.
type Found = (Argument, Vec<i64>, Option<i64>);

pub(super) fn find(puzzle: &Puzzle, run: &Run) -> Result<Option<Reason>> {
    if orientation_cells(puzzle) > MOST_ORIENTATION_CELLS {
        return Ok(None);
    }
    let (board, grid, counts_gaps) = (&puzzle.board, puzzle.grid(), limits_gaps(puzzle));
    let mut tried = BTreeSet::new();
    for pattern in periods(puzzle).flat_map(|period| Pattern::all(grid, period)) {
        run.check()?;
        let class_of = |index: usize| pattern.class(board.lattice(), board.cells()[index]);
        let census = Census::take(board, pattern.classes(grid), |index| Some(class_of(index)));
        let optional: i64 = census.iter().map(|class| class.optional).sum();
        let covers = LazyCell::new(|| dark_under_pieces(puzzle, pattern));
        // Where the pieces slide, classes of one size are alike to them.
        let motif = pattern.motif.as_pieces_see_it(grid, puzzle.turn);
        let is_new = |&(_, dark): &(usize, &Census)| tried.insert((motif, pattern.period, dark.cells, dark.optional));
        let choices = census.iter().enumerate().take(if pattern.slides(grid) { usize::MAX } else { 1 });
        for (class, &dark) in choices.filter(is_new) {
            let light = Census { cells: board.cells().len() as i64 - dark.cells, optional: optional - dark.optional };
            let mut system = System::new(puzzle, &[dark, light], counts_gaps);
            for &(piece, dark) in covers.iter() {
                system.add(piece, [(DARK, dark), (LIGHT, puzzle.pieces[piece].size() as i64 - dark)]);
            }
            let colored = Colored { system: &system, pattern: Pattern { dark: class, ..pattern } };
            if let Some((argument, values, modulus)) = colored.argue() {
                let shade_of = |index| Some(if class_of(index) == class { DARK } else { LIGHT });
                return Ok(Some(Reason::new(argument, system.weights(board, shade_of, &values, modulus))));
            }
        }
    }
    Ok(None)
}

/// The short periods, and the lengths of the pieces.
fn periods(puzzle: &Puzzle) -> impl Iterator<Item = i32> {
    let lengths = usable_pieces(puzzle).flat_map(|(_, piece)| {
        let (least, most) = piece.shape.bounds();
        (most - least).coordinates().map(|span| span + 1).into_iter().chain([piece.size() as i32])
    });
    let periods: BTreeSet<i32> = lengths.filter(|&length| length > 4).chain(2..=4).collect();
    periods.into_iter().take(MOST_PERIODS)
}

/// Each piece with each number of dark cells that it can cover.
fn dark_under_pieces(puzzle: &Puzzle, pattern: Pattern) -> Vec<(usize, i64)> {
    let (mut covers, mut tally) = (Vec::new(), Vec::new());
    for (index, piece) in usable_pieces(puzzle) {
        let start = covers.len();
        for shape in &piece.orientations {
            pattern.tally(puzzle.grid(), shape, &mut tally);
            for &dark in if pattern.slides(puzzle.grid()) { &tally[..] } else { &tally[..1] } {
                if !covers[start..].contains(&(index, dark)) {
                    covers.push((index, dark));
                }
            }
        }
    }
    covers
}

struct Colored<'a> {
    system: &'a System,
    pattern: Pattern,
}

impl Colored<'_> {
    fn argue(&self) -> Option<Found> {
        let shades = || [(DARK, Shade::Dark), (LIGHT, Shade::Light)].into_iter();
        (shades().find_map(|(class, shade)| self.imbalance(class, shade)))
            .or_else(|| shades().find_map(|(class, shade)| self.capacity(class, shade)))
            .or_else(|| self.remainder_by_area())
            .or_else(|| self.remainder_by_counts())
    }

    /// The unknown of each row's piece, and its dark and light cells.
    fn placements(&self) -> impl Iterator<Item = (usize, [i64; 2])> {
        let cells = |row: &Row, class| row.iter().find(|&&(own, _)| own == class).map_or(0, |&(_, cells)| cells);
        self.system.rows.iter().map(move |row| (row[row.len() - 1].0, [cells(row, DARK), cells(row, LIGHT)]))
    }

    /// Weights on the two colours only.
    fn values(&self, class_weights: [i64; 2]) -> Vec<i64> {
        class_weights.into_iter().chain(std::iter::repeat(0)).take(self.system.uses.len()).collect()
    }

    fn imbalance(&self, surplus: usize, shade: Shade) -> Option<Found> {
        let other = 1 - surplus;
        let covers = || self.placements().map(|(_, cells)| cells);
        let each = covers().max_by(|a, b| (a[surplus] * b[other]).cmp(&(b[surplus] * a[other])))?;
        let (mut weights, mut board) = ([0; 2], [0; 2]);
        (weights[surplus], weights[other]) = (-each[other] / gcd(each), each[surplus] / gcd(each));
        (board[surplus], board[other]) = (self.system.uses[surplus].least, self.system.uses[other].most?);
        let values = Some(self.values(weights)).filter(|values| self.system.is_proved_by(values, None))?;
        let alike = covers().all(|cells| cells == each);
        Some((Argument::Imbalance { pattern: self.pattern, surplus: shade, each, alike, board }, values, None))
    }

    fn capacity(&self, class: usize, shade: Shade) -> Option<Found> {
        let signed = |sign: i64| if class == DARK { [sign, 0] } else { [0, sign] };
        let values = [-1, 1].into_iter().find_map(|sign| self.system.complete(&signed(sign)))?;
        Some((area::capacity(self.system, &values, class, Some((self.pattern, shade))), values, None))
    }

    /// Every placement leaves the same remainder, and unless that is 0 the area tells how many pieces there are.
    fn remainder_by_area(&self) -> Option<Found> {
        let (_, [first, light]) = self.placements().next()?;
        let (size, dark) = (first + light, self.system.uses[DARK].exact()?);
        let modulus = Some(gcd(self.placements().map(|(_, [dark, _])| dark - first))).filter(|&step| step > 1)?;
        let each = first % modulus;
        let (weights, weight_modulus, pieces) = if each == 0 {
            ([1, 0], modulus, None)
        } else {
            let area = dark + self.system.uses[LIGHT].exact()?;
            let is_one_size = self.placements().all(|(_, [dark, light])| dark + light == size) && area % size == 0;
            // A placement weighs `size` times its dark cells less `each`.
            is_one_size.then_some(([size - each, -each], size * modulus, Some(area / size)))?
        };
        let covered = pieces.map_or(0, |pieces| pieces * each % modulus);
        let argument = Argument::Remainder { pattern: self.pattern, modulus, each: Some(each), pieces, covered, dark };
        let values = self.values(weights);
        self.system.is_proved_by(&values, Some(weight_modulus)).then_some((argument, values, Some(weight_modulus)))
    }

    /// Each piece leaves a remainder of its own, and those that do not leave 0 have exact counts.
    fn remainder_by_counts(&self) -> Option<Found> {
        let (uses, dark) = (&self.system.uses, self.system.uses[DARK].exact()?);
        let mut values = self.values([1, 0]);
        for (piece, [dark, _]) in self.placements().filter(|&(piece, _)| uses[piece].exact().is_some()) {
            values[piece] = -dark;
        }
        let modulus = Some(gcd(self.placements().map(|(piece, [dark, _])| dark + values[piece]))).filter(|&m| m > 1)?;
        values[2..].iter_mut().for_each(|weight| *weight = weight.rem_euclid(modulus));
        let covered = (i128::from(dark) - self.system.total(&values)?).rem_euclid(modulus.into()) as i64;
        let argument = Argument::Remainder { pattern: self.pattern, modulus, each: None, pieces: None, covered, dark };
        self.system.is_proved_by(&values, Some(modulus)).then_some((argument, values, Some(modulus)))
    }
}
