//! Which pieces are in each other's way, in one position of a part.
//!
//! Each axis has two graphs: of the pieces that a piece *touches* ahead, and of those that it would *meet* at any
//! distance. A set can slide if no edge of the first leaves it, and can leave for good if no edge of the second does.
//! A byte holds a pair's edges in all eight graphs, so one run of Warshall's algorithm closes them all.

use super::shapes::{ALL_GRAPHS, ENDLESS, Gaps, Graphs, Pair, Point, Shapes};

/// A bit for each piece of a part.
pub(super) type Set = u128;

/// Rows are closed a word at a time.
const WORD: usize = size_of::<u64>();

pub(super) fn members(mut set: Set) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}

#[derive(Default)]
pub(super) struct Blocking {
    shapes: Vec<u32>,
    places: Vec<Point>,
    /// The length of a row in the three tables, in whole words. The padding has every edge.
    width: usize,
    gaps: Vec<Gaps>,
    edges: Vec<Graphs>,
    paths: Vec<Graphs>,
}

impl Blocking {
    /// Takes on a part: the shape and the place of each piece.
    pub(super) fn begin(&mut self, part: impl Iterator<Item = (u32, Point)>, shapes: &mut Shapes) {
        self.shapes.clear();
        self.places.clear();
        for (shape, at) in part {
            self.shapes.push(shape);
            self.places.push(at);
        }
        let count = self.count();
        self.width = count.next_multiple_of(WORD);
        self.gaps.resize(count * self.width, Gaps::default());
        self.edges.clear();
        self.edges.resize(count * self.width, ALL_GRAPHS);
        for second in 1..count {
            (0..second).for_each(|first| self.link(first, second, self.places[second] - self.places[first], shapes));
        }
    }

    /// Only the pairs that have moved against each other are looked up again.
    pub(super) fn move_to(&mut self, places: &[Point], shapes: &mut Shapes) {
        for second in 1..places.len() {
            let shift = places[second] - self.places[second];
            for first in 0..second {
                if places[first] - self.places[first] != shift {
                    self.link(first, second, places[second] - places[first], shapes);
                }
            }
        }
        self.places.copy_from_slice(places);
    }

    #[inline]
    fn link(&mut self, first: usize, second: usize, offset: Point, shapes: &mut Shapes) {
        let Pair { gaps, edges } = shapes.pair(self.shapes[first], self.shapes[second], offset);
        for (way, entry) in [first * self.width + second, second * self.width + first].into_iter().enumerate() {
            (self.gaps[entry], self.edges[entry]) = (gaps[way], edges[way]);
        }
    }

    pub(super) fn count(&self) -> usize {
        self.shapes.len()
    }

    pub(super) fn all(&self) -> Set {
        Set::MAX >> (Set::BITS as usize - self.count())
    }

    pub(super) fn places(&self) -> &[Point] {
        &self.places
    }

    /// About what a position takes to set up and close.
    pub(super) fn work(&self) -> u64 {
        (self.count().pow(2) * (4 + self.width / WORD)) as u64
    }

    /// Finds all paths, and returns the graphs in which every piece reaches every other.
    pub(super) fn close(&mut self) -> Graphs {
        self.paths.clone_from(&self.edges);
        self.close_paths();
        self.paths.iter().fold(ALL_GRAPHS, |all, &own| all & own)
    }

    fn close_paths(&mut self) {
        let (count, words) = (self.count(), self.width / WORD);
        let (rows, _) = self.paths.as_chunks_mut::<WORD>();
        for via in 0..count {
            for word in 0..words {
                let onward = u64::from_ne_bytes(rows[via * words + word]);
                for row in rows.chunks_exact_mut(words) {
                    let reaching = u64::from_ne_bytes([row[via / WORD][via % WORD]; WORD]);
                    row[word] = (u64::from_ne_bytes(row[word]) | reaching & onward).to_ne_bytes();
                }
            }
        }
    }

    /// After [`Self::close`]: the pieces that `piece` takes along in this graph, itself included.
    pub(super) fn ahead(&self, piece: usize, graph: Graphs) -> Set {
        // The product has the lowest bits of a word's bytes side by side in its highest byte.
        let bits = |word: &[Graphs; WORD]| {
            let lowest = u64::from_le_bytes(*word) >> graph.trailing_zeros() & 0x0101_0101_0101_0101;
            Set::from(lowest.wrapping_mul(0x0102_0408_1020_4080) >> 56)
        };
        let (row, _) = self.paths[piece * self.width..][..self.width].as_chunks();
        row.iter().rev().fold(0, |set, word| set << WORD | bits(word)) & self.all()
    }

    /// Likewise, the pieces that take `piece` along.
    pub(super) fn behind(&self, piece: usize, graph: Graphs) -> Set {
        let rows = self.paths.chunks_exact(self.width).rev();
        rows.fold(0, |set, row| set << 1 | Set::from(row[piece] & graph != 0))
    }

    /// How many steps these pieces can go along an axis, given that they can go one.
    pub(super) fn room(&self, set: Set, axis: usize) -> u16 {
        let mut room = ENDLESS;
        for own in members(set) {
            let gaps = &self.gaps[own * self.width..][..self.count()];
            room = members(self.all() & !set).fold(room, |room, other| room.min(gaps[other][axis]));
            if room == 1 {
                break;
            }
        }
        room
    }

    /// After [`Self::close`], which it undoes: the sets of several pieces that could not move against each other
    /// even if the rest were gone.
    pub(super) fn rigid_sets(&mut self) -> Vec<Set> {
        let (count, width, mut before) = (self.count(), self.width, 0);
        loop {
            let paths = &self.paths;
            let are_tied = |a: usize, b: usize| paths[a * width + b] & paths[b * width + a] == ALL_GRAPHS;
            let mut sets = Vec::new();
            let mut left = self.all();
            while let Some(first) = members(left).next() {
                let set = members(left).filter(|&other| are_tied(first, other)).fold(0, |set, own| set | 1 << own);
                sets.extend((set != 1 << first).then_some(set));
                left &= !set;
            }
            // Sets only ever split, so if as many pairs are tied as before, they are the same.
            let pairs = sets.iter().map(|set: &Set| set.count_ones() * (set.count_ones() - 1)).sum::<u32>();
            if pairs == 0 || pairs == std::mem::replace(&mut before, pairs) {
                return sets;
            }
            self.paths.fill(0);
            (0..count).for_each(|own| self.paths[own * width + own] = ALL_GRAPHS);
            for &set in &sets {
                for pair in members(set).flat_map(|from| members(set).map(move |to| from * width + to)) {
                    self.paths[pair] = self.edges[pair];
                }
            }
            self.close_paths();
        }
    }
}
