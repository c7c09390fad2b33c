//! Makes moves in the array: block by block, to stay in the caches, and eight entries at a time.

use rayon::prelude::*;

use super::arithmetic::{Action, Arithmetic};
use super::layout::{Layout, Move};
use super::transpose::{self, LANES};
use crate::cpu::Instructions;

/// Fewer entries are not worth handing to another thread.
const GRAIN: usize = 1 << 14;
/// A vector that straddles two lines of the cache is slow.
const ENTRIES_PER_LINE: usize = 16;

/// Entries that begin on a line of the cache.
pub(super) struct Array {
    entries: Vec<u32>,
    start: usize,
}

impl Array {
    pub(super) fn zeros(length: usize) -> Self {
        let mut entries = vec![0; length + ENTRIES_PER_LINE];
        let start = entries.as_ptr().align_offset(ENTRIES_PER_LINE * size_of::<u32>()) % ENTRIES_PER_LINE;
        entries.truncate(start + length);
        Self { entries, start }
    }

    pub(super) fn cleared(mut self) -> Self {
        self.entries.fill(0);
        self
    }

    pub(super) fn get(&self) -> &[u32] {
        &self.entries[self.start..]
    }

    pub(super) fn get_mut(&mut self) -> &mut [u32] {
        &mut self.entries[self.start..]
    }
}

#[derive(Clone, Copy)]
pub(super) struct Kernel<'a> {
    pub(super) layout: &'a Layout,
    /// As [`Layout::moves`] gives them.
    pub(super) levels: &'a [Vec<Move>],
    pub(super) arithmetic: Arithmetic,
    pub(super) instructions: Instructions,
    pub(super) is_parallel: bool,
}

impl Kernel<'_> {
    /// Makes the moves of this level and all later ones in a block, which is the `nth` of its level.
    pub(super) fn lay(self, block: &mut [u32], level: usize, nth: usize) {
        // Most blocks are empty in the first row, and where the board is narrower than at its widest.
        if block.chunks(16 * LANES).all(|part| part.iter().fold(0, |any, entry| any | entry) == 0) {
            return;
        }
        if level == self.layout.stack_level {
            self.make_all(block, &self.levels[level], nth);
            return self.lay_leaves(block, &self.levels[level + 1]);
        }
        self.levels[level].iter().for_each(|own| self.make(block, own, nth));
        let size = block.len() / self.layout.letters;
        let lay_part = |(nth, part)| self.lay(part, level + 1, nth);
        match self.is_parallel {
            true => block.par_chunks_exact_mut(size).enumerate().for_each(lay_part),
            false => block.chunks_exact_mut(size).enumerate().for_each(lay_part),
        }
    }

    /// Makes one move in a block that is larger than a stack.
    pub(super) fn make(self, block: &mut [u32], own: &Move, nth: usize) {
        let Some(own) = self.within(own, block.len(), nth) else { return };
        let Move { period, from, to, length, action } = own;
        if !self.is_parallel || block.len() / period * length < 2 * GRAIN {
            self.make_all(block, &[own], nth);
        } else if length < 2 * GRAIN || from == to {
            let parts = block.par_chunks_mut(period * GRAIN.div_ceil(length));
            parts.for_each(|parts| self.make_all(parts, &[own], nth));
        } else {
            block.par_chunks_exact_mut(period).for_each(|part| {
                let (source, target) = ends(part, from, to, length);
                let pairs = source.par_chunks(GRAIN).zip(target.par_chunks_mut(GRAIN));
                pairs.for_each(|pair| {
                    self.instructions.run(
                        #[inline(always)]
                        || self.add(action, std::iter::once(pair)),
                    )
                });
            });
        }
    }

    /// A move may read the digit that all entries of a block share, and is then made in only one block of its parent.
    fn within(self, own: &Move, size: usize, nth: usize) -> Option<Move> {
        match own.period > size {
            true if own.from / size != nth % self.layout.letters => None,
            true => Some(Move { period: size, from: own.from % size, to: own.to % size, ..*own }),
            false => Some(*own),
        }
    }

    /// Moves among the last digits are shorter than a vector. So the leaves are put side by side, one in each lane.
    fn lay_leaves(self, stack: &mut [u32], moves: &[Move]) {
        let widened = |own: &Move| {
            let [period, from, to, length] = [own.period, own.from, own.to, own.length].map(|count| count * LANES);
            Move { period, from, to, length, ..*own }
        };
        let (size, moves) = (self.layout.leaf_entries() * LANES, Vec::from_iter(moves.iter().map(widened)));
        let mut lanes = Array::zeros(size);
        for leaves in stack.chunks_mut(size) {
            transpose::into_lanes(leaves, lanes.get_mut().as_chunks_mut().0, self.instructions);
            self.make_all(lanes.get_mut(), &moves, 0);
            transpose::out_of_lanes(lanes.get().as_chunks().0, leaves, self.instructions);
        }
    }

    fn make_all(self, block: &mut [u32], moves: &[Move], nth: usize) {
        self.instructions.run(
            #[inline(always)]
            || {
                for own in moves {
                    let Some(Move { period, from, to, length, action }) = self.within(own, block.len(), nth) else {
                        continue;
                    };
                    let parts = block.chunks_exact_mut(period);
                    match action {
                        Action::Scale(factor) => self.scale(factor, parts.map(|part| &mut part[to..to + length])),
                        _ => self.add(action, parts.map(|part| ends(part, from, to, length))),
                    }
                }
            },
        );
    }

    #[inline(always)]
    fn add<'a>(self, action: Action, pairs: impl Iterator<Item = (&'a [u32], &'a mut [u32])>) {
        let float = f32::from_bits;
        match (self.arithmetic, action) {
            (Arithmetic::Modulo { modulus, .. }, Action::Add) => combine(pairs, |a, b| reduced(a + b, modulus)),
            (Arithmetic::Modulo { modulus, .. }, Action::Subtract) => {
                combine(pairs, |a, b| reduced(a + (modulus - b), modulus));
            }
            (Arithmetic::Modulo { modulus, .. }, Action::AddMultiple(factor)) => {
                let times = multiplier(factor, modulus);
                combine(pairs, |a, b| reduced(a + times(b), modulus));
            }
            (Arithmetic::Bounding, Action::Add) => combine(pairs, |a, b| (float(a) + float(b)).to_bits()),
            (Arithmetic::Bounding, Action::AddMultiple(factor)) => {
                combine(pairs, |a, b| (float(a) + float(b) * float(factor)).to_bits());
            }
            _ => unreachable!("a bound never subtracts, and a scaling has no source"),
        }
    }

    #[inline(always)]
    fn scale<'a>(self, factor: u32, targets: impl Iterator<Item = &'a mut [u32]>) {
        for target in targets {
            match self.arithmetic {
                _ if factor == 0 => target.fill(0),
                Arithmetic::Modulo { modulus, .. } => {
                    let times = multiplier(factor, modulus);
                    target.iter_mut().for_each(|own| *own = times(*own));
                }
                Arithmetic::Bounding => {
                    // A product that is too small to be a normal float is rounded up to one.
                    let times = |own| (f32::from_bits(own) * f32::from_bits(factor)).max(f32::MIN_POSITIVE).to_bits();
                    target.iter_mut().for_each(|own| *own = if *own == 0 { 0 } else { times(*own) });
                }
            }
        }
    }
}

#[inline(always)]
fn ends(part: &mut [u32], from: usize, to: usize, length: usize) -> (&[u32], &mut [u32]) {
    let (first, second) = part.split_at_mut(from.max(to));
    match from < to {
        true => (&first[from..][..length], &mut second[..length]),
        false => (&second[..length], &mut first[to..][..length]),
    }
}

/// Of a value below twice the modulus.
#[inline(always)]
fn reduced(value: u32, modulus: u32) -> u32 {
    value.min(value.wrapping_sub(modulus))
}

/// Shoup's product: one division here estimates every quotient to within 1.
#[inline(always)]
fn multiplier(factor: u32, modulus: u32) -> impl Fn(u32) -> u32 {
    let ratio = ((u64::from(factor) << 32) / u64::from(modulus)) as u32;
    move |value| {
        let quotient = ((u64::from(value) * u64::from(ratio)) >> 32) as u32;
        reduced(value.wrapping_mul(factor).wrapping_sub(quotient.wrapping_mul(modulus)), modulus)
    }
}

/// Replaces each entry of each target by what `sum` makes of it and of its source.
#[inline(always)]
fn combine<'a>(pairs: impl Iterator<Item = (&'a [u32], &'a mut [u32])>, sum: impl Fn(u32, u32) -> u32) {
    let sums = |mut own: [u32; LANES], more: [u32; LANES]| {
        (0..LANES).for_each(|lane| own[lane] = sum(own[lane], more[lane]));
        own
    };
    for (source, target) in pairs {
        let (Some(&own), Some(&more)) = (target.last_chunk(), source.last_chunk()) else {
            target.iter_mut().zip(source).for_each(|(own, &more)| *own = sum(*own, more));
            continue;
        };
        // The last vector may overlap the one before it, so it is read first and written last.
        let (last, before) = (sums(own, more), target.len() - 1);
        for (own, &more) in target[..before].as_chunks_mut().0.iter_mut().zip(source.as_chunks().0) {
            *own = sums(*own, more);
        }
        *target.last_chunk_mut().expect("it had one") = last;
    }
}
