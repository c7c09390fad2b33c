//! Whether the parts that cannot be separated may stay together.

use std::collections::BTreeMap;

use crate::puzzle::Groups;
use crate::{Puzzle, Result, Run};

/// The groups of each of a puzzle's pieces.
pub(super) struct Grouping(Vec<Groups>);

impl Grouping {
    pub(super) fn of(puzzle: &Puzzle) -> Self {
        Self(puzzle.pieces.iter().map(|piece| piece.groups.clone()).collect())
    }

    /// Whether one group takes every copy of all these pieces, so that they need not be separated.
    pub(super) fn holds_for_sure(&self, pieces: impl Iterator<Item = usize>) -> bool {
        let mut groups = pieces.map(|piece| self.0[piece].of_all());
        groups.next().flatten().is_some_and(|first| groups.all(|own| own == Some(first)))
    }

    /// Whether one group takes some copies of each of these pieces.
    pub(super) fn could_hold(&self, pieces: impl Iterator<Item = usize> + Clone) -> bool {
        self.common(pieces).next().is_some()
    }

    fn common(&self, pieces: impl Iterator<Item = usize> + Clone) -> impl Iterator<Item = u32> {
        let of_first = pieces.clone().next().into_iter().flat_map(|piece| &self.0[piece].0);
        of_first.map(|&(group, _)| group).filter(move |&group| pieces.clone().all(|own| self.room(own, group) > 0))
    }

    fn room(&self, piece: usize, group: u32) -> u32 {
        self.0[piece].0.iter().find(|&&(own, _)| own == group).map_or(0, |(_, copies)| copies.unwrap_or(u32::MAX))
    }

    /// Whether each part, a list of pieces, can have a group, so that no group gets more copies than it takes.
    pub(super) fn has_room_for(&self, parts: &[Vec<usize>], run: &Run) -> Result<bool> {
        let candidates = Vec::from_iter(parts.iter().map(|part| Vec::from_iter(self.common(part.iter().copied()))));
        // For each part so far, which of its candidates it has; and the one to try for the next part.
        let (mut chosen, mut next, mut used) = (Vec::new(), 0, BTreeMap::<(usize, u32), u32>::new());
        while let Some(part) = parts.get(chosen.len()) {
            run.check()?;
            if let Some(&group) = candidates[chosen.len()].get(next) {
                part.iter().for_each(|&piece| *used.entry((piece, group)).or_default() += 1);
                chosen.push(std::mem::take(&mut next));
                if part.iter().all(|&piece| used[&(piece, group)] <= self.room(piece, group)) {
                    continue;
                }
            }
            let Some(last) = chosen.pop() else { return Ok(false) };
            let group = candidates[chosen.len()][last];
            parts[chosen.len()].iter().for_each(|&piece| *used.entry((piece, group)).or_default() -= 1);
            next = last + 1;
        }
        Ok(true)
    }
}
