//! The shortest way to a part's first separation: a breadth-first search of the positions that it can slide into.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::blocking::{Set, members};
use super::shapes::{ALL_GRAPHS, Graphs, Laid, Point, meeting, point, touching};
use super::{Disassembler, Halt};
use crate::limits::INTERLOCKED;
use crate::puzzle::Move;
use crate::{Cell, Run};

/// A larger table is not kept for the next search, as clearing it would cost more than most searches do.
const KEPT_POSITIONS: usize = 1 << 12;
const WORK_PER_POSITION: u64 = 50;
/// What a position takes beside its places, in tables that may just have doubled.
const BYTES_PER_POSITION: usize = 130;

/// The positions that a search has reached, in that order. Each has the first piece at the origin.
#[derive(Default)]
pub(super) struct Positions {
    reached: IndexSet<Box<[Point]>, FxBuildHasher>,
    /// For each, the one that it was reached from, and the axis of that move.
    origins: Vec<(usize, usize)>,
    next: Vec<Point>,
    /// Sets in the making: the pieces that go, and those that stay.
    choices: Vec<[Set; 2]>,
}

impl Positions {
    fn begin(&mut self, start: &[Point]) {
        if self.reached.capacity() > KEPT_POSITIONS {
            *self = Self::default();
        }
        self.reached.clear();
        self.origins.clear();
        self.add(start, 0, 0, (0, 0));
    }

    /// The position after this set has shifted.
    fn add(&mut self, places: &[Point], set: Set, shift: Point, origin: (usize, usize)) {
        let first = places[0] + if set & 1 == 1 { shift } else { 0 };
        self.next.clear();
        self.next.extend(places.iter().map(|place| place - first));
        members(set).for_each(|piece| self.next[piece] += shift);
        if !self.reached.contains(&self.next[..]) {
            self.reached.insert(self.next[..].into());
            self.origins.push(origin);
        }
    }

    pub(super) fn bytes(&self) -> u64 {
        self.reached.len() as u64 * (BYTES_PER_POSITION + size_of_val(&self.next[..])) as u64
    }
}

/// What comes of one part.
pub(super) enum Parting {
    /// The last move takes these of its pieces away.
    Separated(Set),
    /// It cannot be separated.
    Stuck,
    /// Some of its pieces can never be separated, and no group has them all.
    Doomed,
}

impl Disassembler {
    /// Adds the moves up to the part's first separation, and leaves its pieces where they are just before that.
    pub(super) fn separate(
        &mut self,
        part: &[usize],
        laid: &mut [Laid],
        moves: &mut Vec<Move>,
        run: &Run,
    ) -> Result<Parting, Halt> {
        INTERLOCKED.check(part.len())?;
        self.blocking.begin(part.iter().map(|&own| (laid[own].shape, laid[own].at)), &mut self.shapes);
        let mut connected = self.close(run)?;
        if connected == ALL_GRAPHS {
            return Ok(Parting::Stuck);
        }
        let mut exit = self.exit(connected);
        if exit.is_none() {
            let pieces = |set: Set| members(set).map(|own| laid[part[own]].piece);
            if self.blocking.rigid_sets().into_iter().any(|set| !self.groups.could_hold(pieces(set))) {
                return Ok(Parting::Doomed);
            }
            self.close(run)?;
            self.positions.begin(self.blocking.places());
            let mut current = 0;
            while exit.is_none() {
                self.add_neighbours(current, connected, run)?;
                current += 1;
                let Some(places) = self.positions.reached.get_index(current) else { return Ok(Parting::Stuck) };
                self.blocking.move_to(places, &mut self.shapes);
                connected = self.close(run)?;
                exit = self.exit(connected);
            }
            self.retrace(current, part, laid, moves);
            part.iter().zip(self.blocking.places()).for_each(|(&own, &at)| laid[own].at = at);
        }
        let (set, axis) = exit.expect("the search went on until there was one");
        let (leaving, step) = self.lighter_side(set, axis, part, laid);
        moves.push(Move { pieces: members(leaving).map(|own| part[own]).collect(), step, distance: None });
        Ok(Parting::Separated(leaving))
    }

    fn close(&mut self, run: &Run) -> Result<Graphs, Halt> {
        self.spend(self.blocking.work(), run)?;
        Ok(self.blocking.close())
    }

    /// Pieces that can go forwards along an axis for ever. They, or the others, are as few as can be.
    fn exit(&self, connected: Graphs) -> Option<(Set, usize)> {
        let (blocking, mut best) = (&self.blocking, None::<(u32, Set, usize)>);
        for axis in (0..self.shapes.axes.len()).filter(|&axis| connected & meeting(axis) == 0) {
            for piece in (0..blocking.count()).rev() {
                let (ahead, behind) = (blocking.ahead(piece, meeting(axis)), blocking.behind(piece, meeting(axis)));
                for (size, set) in [(ahead.count_ones(), ahead), (behind.count_ones(), blocking.all() & !behind)] {
                    if size == 1 {
                        return Some((set, axis));
                    }
                    best = best.filter(|&(least, ..)| least <= size).or(Some((size, set, axis)));
                }
            }
        }
        best.map(|(_, set, axis)| (set, axis))
    }

    /// Every position that one move leads to. A move backwards is a move forwards of the other pieces.
    fn add_neighbours(&mut self, current: usize, connected: Graphs, run: &Run) -> Result<(), Halt> {
        let (all, axes) = (self.blocking.all(), self.shapes.axes);
        for axis in (0..axes.len()).filter(|&axis| connected & touching(axis) == 0) {
            self.positions.choices.clear();
            self.positions.choices.push([0, 0]);
            while let Some([going, mut staying]) = self.positions.choices.pop() {
                for piece in members(all & !going & !staying) {
                    let ahead = self.blocking.ahead(piece, touching(axis));
                    if ahead & staying == 0 {
                        self.positions.choices.push([going | ahead, staying]);
                    }
                    staying |= 1 << piece;
                }
                if going != 0 && going != all {
                    let (room, step) = (self.blocking.room(going, axis), point(axes[axis].step.coordinates()));
                    for distance in 1..=Point::from(room) {
                        self.positions.add(self.blocking.places(), going, distance * step, (current, axis));
                    }
                    self.spend(u64::from(room) * (WORK_PER_POSITION + 4 * self.blocking.count() as u64), run)?;
                }
            }
        }
        Ok(())
    }

    /// Adds the moves that lead to this position.
    fn retrace(&self, mut current: usize, part: &[usize], laid: &[Laid], moves: &mut Vec<Move>) {
        let first = moves.len();
        while current > 0 {
            let (before, axis) = self.positions.origins[current];
            let (from, to) = (&self.positions.reached[before], &self.positions.reached[current]);
            let step = point(self.shapes.axes[axis].step.coordinates());
            let steps = Vec::from_iter(from.iter().zip(to).map(|(from, to)| (to - from) / step));
            let least = steps.iter().copied().min().unwrap_or(0);
            let set = (0..part.len()).filter(|&own| steps[own] > least).fold(0, |set: Set, own| set | 1 << own);
            let distance = Some((steps[set.trailing_zeros() as usize] - least) as u32);
            let (moving, step) = self.lighter_side(set, axis, part, laid);
            moves.push(Move { pieces: members(moving).map(|own| part[own]).collect(), step, distance });
            current = before;
        }
        moves[first..].reverse();
    }

    /// A set that goes forwards, or the others going backwards if they have fewer cells.
    fn lighter_side(&self, set: Set, axis: usize, part: &[usize], laid: &[Laid]) -> (Set, Cell) {
        let cells = |set: Set| members(set).map(|own| self.shapes.size(laid[part[own]].shape)).sum::<usize>();
        let (others, step) = (self.blocking.all() & !set, self.shapes.axes[axis].step);
        if cells(set) <= cells(others) { (set, step) } else { (others, Cell::default() - step) }
    }
}
