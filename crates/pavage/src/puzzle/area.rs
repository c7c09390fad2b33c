//! What area alone says of a puzzle that has no placed pieces: how many cells stay bare, and how many of each
//! piece are used.

use std::borrow::Cow;
use std::collections::BTreeMap;

use dashu_int::ops::BitTest;

use super::{Piece, Puzzle, Supply};
use crate::UBig;

/// A puzzle whose kinds of piece, squared, times its spare cells are more than this keeps its supplies as they are.
const MOST_EFFORT: u64 = 1 << 28;

/// How many pieces there are of each size and each number of copies beyond the least.
type Spares = BTreeMap<(u64, u64), u64>;

impl Puzzle {
    /// The least and the most cells that a tiling can leave bare, going by the pieces' total and common
    /// area; `None` if that rules it out. The items of a cover, and so of stored checkpoints, follow from this.
    pub(crate) fn gaps_by_area(&self) -> Option<(u64, u64)> {
        let area = self.board.area() as u64;
        let least = area.saturating_sub(self.area_of(|supply| supply.most.unwrap_or(u32::MAX)));
        let most = area.checked_sub(self.area_owed())?;
        // Further copies cover cells in multiples of this.
        let open_ended = self.pieces.iter().filter(|piece| piece.supply.most != Some(piece.supply.least));
        let step = open_ended.fold(0, |step, piece| dashu_base::Gcd::gcd(step, piece.size() as u64)).max(1);
        let most = most.checked_sub(most.saturating_sub(self.gaps_allowed()).next_multiple_of(step))?;
        (least <= most).then_some((least, most))
    }

    pub(crate) fn gaps_allowed(&self) -> u64 {
        (self.board.optional_cells() as u64).min(self.most_gaps.map_or(u64::MAX, u64::from))
    }

    /// The area of so many copies of each piece.
    fn area_of(&self, copies: fn(Supply) -> u32) -> u64 {
        let areas = self.pieces.iter().map(|piece| u64::from(copies(piece.supply)) * piece.size() as u64);
        areas.fold(0, u64::saturating_add)
    }

    /// The area of the copies that must be used.
    fn area_owed(&self) -> u64 {
        self.area_of(|supply| supply.least)
    }

    fn spares(&self) -> Spares {
        let mut spares = Spares::new();
        for kind in self.pieces.iter().map(spare_copies).filter(|&(_, copies)| copies > 0) {
            *spares.entry(kind).or_default() += 1;
        }
        spares
    }

    /// For each piece, the fewest and the most copies with which the areas add up; `None` if they never do.
    pub(crate) fn supplies_by_area(&self) -> Option<Vec<Supply>> {
        self.gaps_by_area()?;
        let (spare, spares) = (self.board.area() as u64 - self.area_owed(), self.spares());
        if (spares.len() as u64).pow(2).saturating_mul(spare) > MOST_EFFORT {
            return Some(self.pieces.iter().map(Piece::supply).collect());
        }
        let gaps = self.gaps_allowed();
        let range_of = |&(size, copies): &(u64, u64)| {
            let others =
                spares.iter().map(|(&kind, &alike)| (kind.0, kind.1 * (alike - u64::from(kind == (size, copies)))));
            let sums = sums(others.chain([(1, gaps)]), spare);
            let mut fitting = (0..=copies.min(spare / size)).filter(|&own| sums.bit((spare - own * size) as usize));
            let least = fitting.next()?;
            Some(((size, copies), (least as u32, fitting.next_back().unwrap_or(least) as u32)))
        };
        let ranges: BTreeMap<_, _> = spares.keys().map(range_of).collect::<Option<_>>()?;
        let narrowed = |piece: &Piece| match (piece.supply.least, ranges.get(&spare_copies(piece))) {
            (owed, Some((least, most))) => Supply { least: owed + least, most: Some(owed + most) },
            (_, None) => piece.supply,
        };
        Some(self.pieces.iter().map(narrowed).collect())
    }

    /// The same tilings from supplies that area has narrowed. A piece that cannot run out stays so if it can be used
    /// at all, since counting it would slow every engine.
    pub(crate) fn narrowed(&self) -> Cow<'_, Self> {
        let mut narrowed = Cow::Borrowed(self);
        for (index, supply) in self.supplies_by_area().into_iter().flatten().enumerate() {
            let piece = &self.pieces[index];
            if supply != piece.supply && (self.can_run_out(piece) || supply.most == Some(0)) {
                narrowed.to_mut().pieces[index].supply = supply;
            }
        }
        narrowed
    }

    /// As many as its supply and the board's area allow, and never fewer than it must have.
    pub(crate) fn most_copies(&self, piece: &Piece) -> u32 {
        let room = (self.board.area() / piece.size()) as u32;
        piece.supply.most.map_or(room, |most| most.min(room)).max(piece.supply.least)
    }

    pub(crate) fn can_run_out(&self, piece: &Piece) -> bool {
        piece.supply.most.is_some_and(|most| (most as usize) < self.board.area() / piece.size())
    }

    /// The largest total area of pieces that is less than the board's, and the smallest that is more.
    pub(crate) fn nearest_areas(&self) -> [Option<u64>; 2] {
        let (area, owed, spares) = (self.board.area() as u64, self.area_owed(), self.spares());
        let largest = spares.keys().map(|&(size, _)| size).max().unwrap_or(0);
        let Some(spare) = area.checked_sub(owed) else { return [None, Some(owed)] };
        let sums = sums(spares.iter().map(|(&(size, copies), &alike)| (size, copies * alike)), spare + largest);
        let is_a_sum = |&sum: &u64| sums.bit(sum as usize);
        [(0..spare).rfind(is_a_sum), (spare + 1..=spare + largest).find(is_a_sum)].map(|sum| Some(owed + sum?))
    }
}

/// A piece's size, and how many copies it may have beyond its least.
fn spare_copies(piece: &Piece) -> (u64, u64) {
    (piece.size() as u64, u64::from(piece.supply.most.unwrap_or(u32::MAX) - piece.supply.least))
}

/// A bit for each total, up to `most`, of up to so many copies of each size.
pub(crate) fn sums(sizes: impl Iterator<Item = (u64, u64)>, most: u64) -> UBig {
    let mut sums = UBig::ONE;
    for (size, copies) in sizes {
        // Bundles of 1, 2, 4, .. copies and a remainder make every number of them.
        let (mut left, mut bundle) = (copies.min(most / size), 1);
        while left > 0 {
            let copies = bundle.min(left);
            sums |= &sums << (copies * size) as usize;
            sums.clear_high_bits(most as usize + 1);
            (left, bundle) = (left - copies, 2 * bundle);
        }
    }
    sums
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use crate::testing::for_all;
    use crate::testing::random::{self, Case};

    #[test]
    fn supplies_are_narrowed_to_just_the_counts_that_add_up() {
        let (narrowed, refuted) = (Cell::new(0), Cell::new(0));
        for_all(1500, random::spoilt_puzzles(14), |Case(puzzle)| {
            let rest = puzzle.remainder();
            // Fourteen kinds of single cell have millions of counts to list.
            if rest.pieces.len() > 7 {
                return;
            }
            let area = rest.board.area() as u32;
            let mut counts = vec![(0, Vec::new())];
            for piece in &rest.pieces {
                let (size, supply) = (piece.size() as u32, piece.supply);
                let with_each = |(covered, before): (u32, Vec<u32>)| {
                    let copies = supply.least..=supply.most.unwrap_or(area).min((area - covered) / size);
                    copies.map(move |copies| (covered + copies * size, [&before[..], &[copies]].concat()))
                };
                counts = counts.into_iter().flat_map(with_each).collect();
            }
            counts.retain(|(covered, _)| u64::from(area - covered) <= rest.gaps_allowed());
            let Some(supplies) = rest.supplies_by_area() else {
                refuted.update(|seen| seen + usize::from(rest.gaps_by_area().is_some()));
                return assert_eq!(counts, []);
            };
            for (piece, supply) in supplies.into_iter().enumerate() {
                let copies = || counts.iter().map(|(_, copies)| copies[piece]);
                assert_eq!((Some(supply.least), supply.most), (copies().min(), copies().max()));
            }
            narrowed.update(|seen| seen + usize::from(matches!(rest.narrowed(), std::borrow::Cow::Owned(_))));
        });
        assert!(narrowed.get() > 50 && refuted.get() > 0, "{narrowed:?} {refuted:?}");
    }
}
