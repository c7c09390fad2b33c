//! One partial tiling in full. The beam keeps only a tree of moves, and a position walks from leaf to leaf.

use super::layout::{Layout, TAKEN, beyond, kind_of};
use super::stock::{Form, Stock};
use super::{BIT, Model};

/// Before the end is near, a region of more pieces than this is taken to be the rest of the board.
const POCKET_PIECES: usize = 3;
/// Rates for each spare cell are in this many parts.
const PARTS: u64 = 1 << 8;

/// A form, and the place of its first cell.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub(super) form: u32,
    pub(super) at: u32,
}

/// A move, and which of the level before it follows.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub(super) parent: u32,
    pub(super) laid: Move,
}

/// Sums over what is still to be covered and laid.
#[derive(Clone, Copy)]
pub(super) struct Rest {
    pub(super) area: u32,
    spare: u32,
    /// Of the empty cells.
    imbalance: i32,
    /// The imbalances of the owed copies, and their squares.
    owed: [u64; 2],
}

#[derive(Clone)]
pub(super) struct Position {
    pub(super) patterns: Vec<u32>,
    /// How many copies of each piece are laid.
    pub(super) copies: Vec<u32>,
    pub(super) rest: Rest,
    /// The most that a spare cell can add to each sum of [`Rest::owed`].
    rates: [u64; 2],
    /// For each level, which branch is taken, its move, and the rest before it.
    path: Vec<(u32, Move, Rest)>,
    /// The last flood that reached each place.
    floods: Vec<u64>,
    flood: u64,
    pending: Vec<u32>,
}

impl Position {
    pub(super) fn new(Model { layout, stock, .. }: &Model<'_>) -> Self {
        let pieces = || stock.pieces.iter();
        let owed = [1, 2].map(|power| pieces().map(|own| u64::from(own.least * own.imbalance.pow(power))).sum());
        let rates = [1, 2].map(|power| {
            let further = pieces().filter(|own| own.most > own.least);
            further
                .map(|own| (PARTS * u64::from(own.imbalance.pow(power))).div_ceil(own.size.into()))
                .max()
                .unwrap_or(0)
        });
        let imbalance = layout.signs.iter().map(|&sign| i32::from(sign)).sum();
        Self {
            patterns: layout.patterns.clone(),
            copies: vec![0; stock.pieces.len()],
            rest: Rest { area: layout.cells.len() as u32, spare: stock.spare, imbalance, owed },
            rates,
            path: Vec::new(),
            floods: vec![0; layout.patterns.len()],
            flood: 0,
            pending: Vec::new(),
        }
    }

    pub(super) fn bytes(layout: &Layout) -> u64 {
        (layout.patterns.len() * (size_of::<u32>() + size_of::<u64>())) as u64
    }

    pub(super) fn moves(&self) -> Vec<Move> {
        self.path.iter().map(|&(_, laid, _)| laid).collect()
    }

    /// Becomes this leaf of the tree, by lifting and laying only the pieces that differ. Returns the work.
    pub(super) fn go_to(&mut self, mut leaf: u32, tree: &[Vec<Branch>], model: &Model<'_>) -> u64 {
        let (mut shared, mut work) = (tree.len(), 0);
        self.pending.clear();
        while shared > 0 && self.path.get(shared - 1).is_none_or(|&(taken, ..)| taken != leaf) {
            self.pending.push(leaf);
            shared -= 1;
            leaf = tree[shared][leaf as usize].parent;
        }
        while self.path.len() > shared {
            let (_, laid, before) = self.path.pop().expect("the path is not empty");
            let form = &model.stock.forms[laid.form as usize];
            self.toggle(form, laid.at);
            self.copies[form.piece] -= 1;
            self.rest = before;
        }
        while let Some(taken) = self.pending.pop() {
            let laid = tree[self.path.len()][taken as usize].laid;
            let form = &model.stock.forms[laid.form as usize];
            self.path.push((taken, laid, self.rest));
            self.rest = self.rest_after(form, laid.at, model);
            self.copies[form.piece] += 1;
            self.toggle(form, laid.at);
            work += 2 * form.changes.len() as u64;
        }
        work
    }

    fn toggle(&mut self, form: &Form<'_>, at: u32) {
        form.changes.iter().for_each(|&(step, bits)| self.patterns[beyond(at, step)] ^= bits);
    }

    #[inline]
    pub(super) fn owes(&self, piece: usize, stock: &Stock<'_>) -> bool {
        self.copies[piece] < stock.pieces[piece].least
    }

    /// Whether a copy is left, and the owed ones would still have room beside it.
    #[inline]
    pub(super) fn has(&self, piece: usize, stock: &Stock<'_>) -> bool {
        let own = &stock.pieces[piece];
        self.owes(piece, stock) || (self.copies[piece] < own.most && own.size <= self.rest.spare)
    }

    #[inline]
    pub(super) fn rest_after(&self, form: &Form<'_>, at: u32, model: &Model<'_>) -> Rest {
        let (own, mut rest) = (&model.stock.pieces[form.piece], self.rest);
        rest.area -= own.size;
        rest.imbalance -= form.imbalance * i32::from(model.layout.signs[at as usize]);
        if self.owes(form.piece, &model.stock) {
            rest.owed[0] -= u64::from(own.imbalance);
            rest.owed[1] -= u64::from(own.imbalance * own.imbalance);
        } else {
            rest.spare -= own.size;
        }
        rest
    }

    /// How unlikely the pieces are to cover the two colours as unevenly as they are left, or `None` if they cannot.
    /// Their imbalances add up as the steps of a random walk do.
    #[inline]
    pub(super) fn cost_of_imbalance(&self, rest: Rest) -> Option<i64> {
        let [reach, variance] = [0, 1].map(|nth| rest.owed[nth] + u64::from(rest.spare) * self.rates[nth] / PARTS);
        let needed = u64::from(rest.imbalance.unsigned_abs());
        (needed <= reach).then(|| (needed * needed * BIT as u64 * 3 / 4 / (2 * variance + 1)) as i64)
    }

    /// Whether laying the form would seal off a region of a size that no pieces add up to.
    pub(super) fn seals_a_pocket(&mut self, form: &Form<'_>, at: u32, Model { layout, stock, .. }: &Model<'_>) -> bool {
        let is_near_the_end = (self.rest.area as usize) < stock.fills.len();
        let too_large =
            stock.fills.len().min(if is_near_the_end { usize::MAX } else { POCKET_PIECES * stock.usual_size });
        self.flood += 1;
        let under_the_form = self.flood;
        form.cells.iter().for_each(|&step| self.floods[beyond(at, step)] = under_the_form);
        'regions: for start in form.rim.iter().map(|&step| beyond(at, step)) {
            if self.patterns[start] & TAKEN != 0 || self.floods[start] >= under_the_form {
                continue;
            }
            self.flood += 1;
            self.floods[start] = self.flood;
            self.pending.clear();
            self.pending.push(start as u32);
            let mut size = 0;
            while let Some(&place) = self.pending.get(size) {
                if self.pending.len() >= too_large {
                    continue 'regions;
                }
                size += 1;
                for next in
                    layout.kinds[kind_of(self.patterns[place as usize])].sides.iter().map(|&step| beyond(place, step))
                {
                    if self.patterns[next] & TAKEN != 0 {
                        continue;
                    }
                    if self.floods[next] < under_the_form {
                        self.floods[next] = self.flood;
                        self.pending.push(next as u32);
                    } else if self.floods[next] != under_the_form && self.floods[next] != self.flood {
                        // An earlier flood stopped short of this cell, so its region was too large.
                        continue 'regions;
                    }
                }
            }
            if !stock.fills[size] {
                return true;
            }
        }
        false
    }
}
