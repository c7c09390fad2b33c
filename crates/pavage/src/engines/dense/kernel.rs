//! Makes moves in the array: block by block, to stay in the caches, and eight entries at a time.

use rayon::prelude::*;

use super::arithmetic::{Action, Arithmetic};
use super::layout::{Layout, Move};
use super::sums::{InLanes, Slices, ends};
use super::transpose::{self, LANES, Vector};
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
        // A few samples rule out most others.
        let is_empty = |part: &[u32]| part.iter().fold(0, |any, entry| any | entry) == 0;
        if block.iter().step_by((block.len() / 23) | 1).all(|&entry| entry == 0) && block.chunks(1024).all(is_empty) {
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
                        || self.arithmetic.add(action, Slices(std::iter::once(pair))),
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
        let size = self.layout.leaf_entries() * LANES;
        let mut lanes = Array::zeros(size);
        for leaves in stack.chunks_mut(size) {
            transpose::into_lanes(leaves, lanes.get_mut().as_chunks_mut().0, self.instructions);
            self.make_in_lanes(lanes.get_mut().as_chunks_mut().0, moves);
            transpose::out_of_lanes(lanes.get().as_chunks().0, leaves, self.instructions);
        }
    }

    fn make_in_lanes(self, lanes: &mut [Vector], moves: &[Move]) {
        self.instructions.run(
            #[inline(always)]
            || {
                for own @ &Move { period, to, length, action, .. } in moves {
                    if let Action::Scale(factor) = action {
                        let targets =
                            lanes.chunks_exact_mut(period).map(|part| part[to..][..length].as_flattened_mut());
                        self.arithmetic.scale(factor, targets);
                    } else {
                        self.arithmetic.add(action, InLanes(lanes, own));
                    }
                }
            },
        );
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
                        Action::Scale(factor) => {
                            self.arithmetic.scale(factor, parts.map(|part| &mut part[to..to + length]))
                        }
                        _ => self.arithmetic.add(action, Slices(parts.map(|part| ends(part, from, to, length)))),
                    }
                }
            },
        );
    }
}
