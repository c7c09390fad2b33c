//! How promising a partial tiling is, as a guess at the logarithm of the number of ways to finish it.
//!
//! Each empty cell counts by the share of the ways to cover it that its pattern leaves, and each piece that has been
//! laid by its awkwardness. All of it follows from the pieces, on any grid. The weights come from trials on
//! polyominoes, polyhexes and polyiamonds.

use rand::{Rng, RngExt};

use super::layout::{NEAR, TAKEN, beyond, kind_of, open_pattern};
use super::position::Move;
use super::stock::{Form, Stock};
use super::{BIT, Model};

/// The score of a cell that nothing can cover. No sum of the others comes near half of it.
const DEAD: i32 = -(1 << 30);
/// Awkwardness counts this many times what it costs, or too much of it would be left at the end.
const URGENCY: i32 = 5;
/// No cell beside a piece makes it more awkward than this.
const WORST_NEIGHBOUR: i32 = -4 * BIT;

#[derive(Clone)]
pub(super) struct Scores {
    /// For each pattern of an empty cell, the logarithm of the share of the ways to cover it that are left.
    pub(super) room: Vec<i32>,
    /// What each pattern adds to the score.
    patterns: Vec<i32>,
    /// What an owed copy of each piece adds.
    awkwardness: Vec<i32>,
    /// What a further copy adds. There is no gain in an awkward piece that need not be used.
    further: i32,
    /// Learning stops here.
    most_awkward: i32,
}

/// To base 2, exact at the powers of 2 and linear between them.
fn logarithm(number: u32) -> i32 {
    let whole = number.ilog2();
    (whole as i32 - 1) * BIT + ((u64::from(number) * BIT as u64) >> whole) as i32
}

impl Scores {
    pub(super) fn new(Model { layout, stock, .. }: &Model<'_>) -> Self {
        let mut ways = vec![0_u32; open_pattern(layout.kinds.len() as u8) as usize];
        for &pattern in stock.forms.iter().flat_map(|form| &form.alone).filter(|&pattern| pattern & TAKEN != 0) {
            // A way needs the cells of its own form empty, and no others.
            ways[(pattern ^ (2 * TAKEN - 1)) as usize] += 1;
        }
        for bit in (0..NEAR).map(|bit| 1 << bit) {
            for (without, with) in ways.chunks_mut(2 * bit).map(|both| both.split_at_mut(bit)) {
                without.iter_mut().zip(with).for_each(|(ways, fewer)| *ways += *fewer);
            }
        }
        let room = |pattern: u32| match ways[pattern as usize] {
            _ if pattern & TAKEN != 0 => 0,
            0 => DEAD,
            left => logarithm(left) - logarithm(ways[open_pattern(kind_of(pattern) as u8) as usize]),
        };
        let room = Vec::from_iter((0..ways.len() as u32).map(room));
        // The cells of one piece share one choice.
        let per_cell = |&room: &i32| if room == DEAD { DEAD } else { 2 * room / stock.usual_size as i32 };
        let patterns = Vec::from_iter(room.iter().map(per_cell));
        let of_turns = |turns: &[Form<'_>]| {
            let Some(form) = turns.first() else { return 0 };
            let outline: i32 = form.alone.iter().map(|&pattern| patterns[pattern as usize].max(WORST_NEIGHBOUR)).sum();
            URGENCY * (form.cells.len() as i32 * BIT * 3 / 2 - outline - logarithm(turns.len() as u32) / 3)
        };
        let awkwardness = Vec::from_iter(stock.pieces.iter().map(|piece| of_turns(&stock.forms[piece.forms.clone()])));
        let of_pieces = || stock.forms.iter().filter(|form| !stock.is_gap(form)).map(|form| awkwardness[form.piece]);
        let (least, most) = (of_pieces().min().unwrap_or(0), of_pieces().max().unwrap_or(0));
        Self { room, patterns, awkwardness, further: least, most_awkward: 2 * most - least }
    }

    /// The same with some noise, so that no two passes are alike.
    pub(super) fn varied(&self, random: &mut impl Rng) -> Self {
        let mut varied = self.clone();
        for score in varied.patterns.iter_mut().filter(|score| ![0, DEAD].contains(score)) {
            *score = *score * random.random_range(90..=110) / 100;
        }
        varied.awkwardness.iter_mut().for_each(|score| *score += random.random_range(0..BIT * 3 / 4));
        varied
    }

    /// What a copy of the form's piece adds. A gap counts as the easiest of pieces, and so is kept for last.
    #[inline]
    pub(super) fn of_piece(&self, form: &Form<'_>, is_owed: bool, stock: &Stock<'_>) -> i64 {
        i64::from(if is_owed || stock.is_gap(form) { self.awkwardness[form.piece] } else { self.further })
    }

    /// What laying the form adds through the outline, or `None` if it leaves a cell that nothing can cover.
    #[inline]
    pub(super) fn of_outline(&self, form: &Form<'_>, at: u32, patterns: &[u32]) -> Option<i64> {
        let change = |&(step, bits): &(i32, u32)| {
            let before = patterns[beyond(at, step)];
            i64::from(self.patterns[(before | bits) as usize] - self.patterns[before as usize])
        };
        Some(form.changes.iter().map(change).sum()).filter(|&gain| gain > i64::from(DEAD / 2))
    }

    /// The pieces would ideally be laid from the most awkward down. One that came later than that in these moves, or
    /// not at all, is more awkward than it seemed.
    pub(super) fn learn_from(&mut self, moves: &[Move], stock: &Stock<'_>) {
        let mut owed = Vec::from_iter(stock.pieces.iter().map(|piece| piece.least));
        let copies = |owed: &[u32]| {
            Vec::from_iter(
                owed.iter().enumerate().flat_map(|(piece, &copies)| std::iter::repeat_n(piece, copies as usize)),
            )
        };
        let before = self.awkwardness.clone();
        let mut ideal = Vec::from_iter(copies(&owed).into_iter().map(|piece| before[piece]));
        ideal.sort_unstable_by(|a, b| b.cmp(a));
        let mut raise = |piece: usize, level: usize| {
            let lateness = (before[piece] - ideal[level]).max(0) / stock.pieces[piece].least as i32;
            self.awkwardness[piece] = self.most_awkward.min(self.awkwardness[piece] + lateness / 4);
        };
        let mut level = 0;
        for piece in moves.iter().map(|laid| stock.forms[laid.form as usize].piece) {
            if owed[piece] > 0 {
                raise(piece, level);
                (owed[piece], level) = (owed[piece] - 1, level + 1);
            }
        }
        copies(&owed).into_iter().for_each(|piece| raise(piece, level));
    }
}
