//! The order in which a pass fills the board: from the cells that are furthest from an end, by way of the board.
//! What is left so stays in one compact piece.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rand::{Rng, RngExt};
use rustc_hash::{FxHashMap, FxHashSet};

use super::layout::{Layout, TAKEN, beyond, kind_of};

pub(super) const WORK_PER_CELL: u64 = 1000;
/// No front reaches from one part of the board into the next.
const BETWEEN_PARTS: u64 = 1 << 20;

/// The places of the cells, each with its depth, which ascends. The largest part of the board comes last.
pub(super) struct Order(pub(super) Vec<(u32, u64)>);

impl Order {
    /// Each part ends at one of its far corners, or else as far from its edges as can be.
    pub(super) fn new(layout: &Layout, ends_in_the_open: bool, random: &mut impl Rng) -> Self {
        let is_at_an_edge = |&place: &u32| {
            let sides = &layout.kinds[kind_of(layout.patterns[place as usize])].sides;
            sides.iter().any(|&step| layout.patterns[beyond(place, step)] & TAKEN != 0)
        };
        let (mut seen, mut parts) = (FxHashSet::default(), Vec::new());
        let (before, after) = layout.cells.split_at(random.random_range(0..layout.cells.len() as u32) as usize);
        for &start in after.iter().chain(before) {
            if seen.contains(&start) {
                continue;
            }
            let mut part = outwards(layout, vec![start]);
            seen.extend(part.iter().map(|&(place, _)| place));
            if ends_in_the_open {
                part = outwards(layout, part.iter().map(|&(place, _)| place).filter(is_at_an_edge).collect());
            }
            parts.push(outwards(layout, vec![part[part.len() - 1].0]));
        }
        parts.sort_by_key(Vec::len);
        let (mut order, mut end) = (Vec::new(), 0);
        for part in parts {
            end += BETWEEN_PARTS + u64::from(part[part.len() - 1].1);
            order.extend(part.into_iter().rev().map(|(place, distance)| (place, end - u64::from(distance))));
        }
        Self(order)
    }
}

/// The places that can be reached from these, with their distances, the nearest first. It is Dijkstra's method.
fn outwards(layout: &Layout, starts: Vec<u32>) -> Vec<(u32, u32)> {
    let mut distances = FxHashMap::from_iter(starts.iter().map(|&place| (place, 0)));
    let mut pending = BinaryHeap::from_iter(starts.into_iter().map(|place| Reverse((0, place))));
    let mut reached = Vec::new();
    while let Some(Reverse((distance, place))) = pending.pop() {
        if distances[&place] < distance {
            continue;
        }
        reached.push((place, distance));
        for &(step, length) in &layout.kinds[kind_of(layout.patterns[place as usize])].touching {
            let (next, further) = (beyond(place, step) as u32, distance + length);
            if layout.patterns[next as usize] & TAKEN == 0 && distances.get(&next).is_none_or(|&known| further < known)
            {
                distances.insert(next, further);
                pending.push(Reverse((further, next)));
            }
        }
    }
    reached
}
