//! Takes an assembly apart by sliding its pieces, after Bill Cutler's method.
//!
//! A part is searched for its first separation, and then each half is a part of its own. One separation is as good
//! as another, since moves can be undone and fewer pieces never block more.

mod blocking;
mod groups;
mod search;
mod shapes;
#[cfg(test)]
pub(crate) mod tests;

use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;

use self::blocking::Blocking;
use self::groups::Grouping;
use self::search::{Parting, Positions};
pub(crate) use self::shapes::Laid;
use self::shapes::{SAME_LINE, Shapes};
use super::search::MILLISECOND;
use crate::puzzle::Move;
use crate::{Cell, Error, Puzzle, Result, Run, Tiling};

/// A part of more pieces is first tried for those that slide straight out, which takes no table of all pairs.
const FEW_PIECES: usize = 32;
const WORK_PER_END: u64 = 60;

/// What came of an assembly.
#[derive(Debug)]
pub(crate) enum Verdict {
    Apart(Vec<Move>),
    Locked,
    /// The budget ran out.
    Unknown,
}

/// Why the work on an assembly ends early.
enum Halt {
    Budget,
    Failed(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// For one thread. It keeps what it has measured of each two shapes, which saves time and changes no answer.
pub(crate) struct Disassembler {
    shapes: Shapes,
    groups: Grouping,
    blocking: Blocking,
    positions: Positions,
    /// How many work at once, and so share the memory.
    sharing: u64,
    pub(crate) work: u64,
    most_work: u64,
    next_check: u64,
}

impl Disassembler {
    /// The puzzle has passed [`Puzzle::check_disassembly`].
    pub(crate) fn new(puzzle: &Puzzle, sharing: usize) -> Self {
        let (shapes, groups, sharing) = (Shapes::new(puzzle.board.lattice()), Grouping::of(puzzle), sharing as u64);
        let (blocking, positions) = Default::default();
        Self { shapes, groups, blocking, positions, sharing, work: 0, most_work: 0, next_check: 0 }
    }

    /// A piece on these cells, which are in reading order. It is for this disassembler alone.
    pub(crate) fn laid(&mut self, piece: usize, cells: &[Cell]) -> Laid {
        self.shapes.laid(piece, cells)
    }

    pub(crate) fn of_tiling(&mut self, tiling: &Tiling, budget: u64, run: &Run) -> Result<Verdict> {
        let mut laid = Vec::from_iter(tiling.placements().iter().map(|own| self.laid(own.piece, &own.cells)));
        self.take_apart(&mut laid, budget, run)
    }

    /// The moves name the pieces by their places in `laid`, which is spoilt.
    pub(crate) fn take_apart(&mut self, laid: &mut [Laid], budget: u64, run: &Run) -> Result<Verdict> {
        self.most_work = self.work.saturating_add(budget);
        match self.moves(laid, run) {
            Ok(moves) => Ok(moves.map_or(Verdict::Locked, Verdict::Apart)),
            Err(Halt::Budget) => Ok(Verdict::Unknown),
            Err(Halt::Failed(error)) => Err(error),
        }
    }

    fn moves(&mut self, laid: &mut [Laid], run: &Run) -> Result<Option<Vec<Move>>, Halt> {
        let (mut moves, mut stuck, mut parts) = (Vec::new(), Vec::new(), vec![Vec::from_iter(0..laid.len())]);
        while let Some(part) = parts.pop() {
            if part.len() <= 1 || self.groups.holds_for_sure(part.iter().map(|&own| laid[own].piece)) {
                continue;
            }
            if part.len() > FEW_PIECES
                && let Some((step, loose)) = self.loose_parts(&part, laid, run)?
            {
                let leaving = loose[..loose.len() - 1].iter().cloned();
                moves.extend(leaving.map(|pieces| Move { pieces, step, distance: None }));
                parts.extend(loose);
                continue;
            }
            let parting = self.separate(&part, laid, &mut moves, run)?;
            let pieces = part.iter().map(|&own| laid[own].piece);
            match parting {
                Parting::Separated(leaving) => {
                    let side = |bit| (0..).zip(&part).filter(move |(nth, _)| leaving >> nth & 1 == bit);
                    parts.extend([1, 0].map(|bit| side(bit).map(|(_, &own)| own).collect()));
                }
                Parting::Stuck if self.groups.could_hold(pieces.clone()) => stuck.push(pieces.collect()),
                Parting::Stuck | Parting::Doomed => return Ok(None),
            }
        }
        Ok(self.groups.has_room_for(&stuck, run)?.then_some(moves))
    }

    /// A step, and two or more parts of which each in turn can leave the later ones by it, if there are such.
    fn loose_parts(&mut self, part: &[usize], laid: &[Laid], run: &Run) -> Result<Option<Loose>, Halt> {
        for (nth, axis) in self.shapes.axes.iter().enumerate() {
            let ends_of = |(number, &own): (u32, &usize)| {
                self.shapes.ends(laid[own].shape, laid[own].at, nth).map(move |end| (end, number))
            };
            let mut ends = Vec::from_iter((0..).zip(part).flat_map(ends_of));
            ends.sort_unstable();
            let in_line = ends.windows(2).filter(|pair| pair[1].0 - pair[0].0 < SAME_LINE);
            let loops = (0..part.len() as u32).map(|own| (own, own));
            let meeting = DiGraph::<(), ()>::from_edges(in_line.map(|pair| (pair[0].1, pair[1].1)).chain(loops));
            // They come with the foremost first.
            let components = kosaraju_scc(&meeting);
            self.spend(ends.len() as u64 * WORK_PER_END, run)?;
            if components.len() > 1 {
                let pieces = components.into_iter().map(|mut nodes| {
                    nodes.sort_unstable();
                    nodes.into_iter().map(|node| part[node.index()]).collect()
                });
                return Ok(Some((axis.step, pieces.collect())));
            }
        }
        Ok(None)
    }

    #[inline]
    fn spend(&mut self, work: u64, run: &Run) -> Result<(), Halt> {
        self.work += work;
        if self.work >= self.next_check {
            self.next_check = self.work + MILLISECOND;
            run.check()?;
            run.check_memory(self.positions.bytes() * self.sharing, message!("the search for moves"))?;
        }
        if self.work > self.most_work { Err(Halt::Budget) } else { Ok(()) }
    }
}

type Loose = (Cell, Vec<Vec<usize>>);
