//! Rectangles as pieces, stacked on a skyline.
//!
//! A state is the outline of what is filled, and never a set of cells, so a step costs the same on a board of any size
//! and no table of placements is made. The search fills the narrowest valley first (Bitner and Reingold), and gives up
//! where [`prices`] show that the pieces which are left cannot fill the rows and the columns.

mod costs;
mod layout;
mod outline;
mod prices;
mod reading;
mod symmetry;
#[cfg(test)]
mod tests;
mod walk;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use self::costs::Costs;
use self::layout::Laid;
use self::reading::Frame;
use self::symmetry::Group;
use self::walk::{Tables, WORK_PER_NODE, Walk};
use super::Declined;
use super::search::{MILLISECOND, Outcome, Search, Slice, Step, Tally};
use super::symmetry::Classes;
use crate::cpu::Instructions;
use crate::puzzle::{PlainPuzzle, Symmetry};
use crate::{Placement, Result, Run, Supply};

/// After this much work on one thread, a search for one tiling goes on in lanes.
const SINGLE_LANE: u64 = 10 * MILLISECOND;
/// It suits pieces of at least so many cells on average, of which the board holds at most so many.
const LARGE_PIECE: u64 = 12;
const FEW_PIECES: u64 = 100;

/// Which tilings a search is for.
#[derive(Clone, Copy)]
pub(crate) struct Wanted<'a> {
    /// If not, any one will do.
    pub(crate) all: bool,
    /// How many pieces each has.
    pub(crate) total: Supply,
    /// What each piece costs, for [`Skyline::costing_at_most`].
    pub(crate) costs: Option<&'a [i64]>,
}

#[derive(Clone)]
pub(crate) struct Skyline {
    tables: Arc<Tables>,
    frame: Frame,
    /// One for each of the tables' costs.
    limits: Vec<i64>,
    /// Of all that it has counted: up to rotation, and up to reflection too.
    classes: Arc<[AtomicU64; 2]>,
}

impl Skyline {
    /// It asks for the `symmetries` of the puzzle only if it applies.
    pub(crate) fn new(
        puzzle: &PlainPuzzle<'_>,
        Wanted { all, total, costs }: Wanted<'_>,
        symmetries: impl FnOnce() -> Vec<Symmetry>,
    ) -> Result<Self, Declined> {
        let (layout, frame) = reading::layout(puzzle, all, total.most)?;
        let keeps_costs = |symmetry: &Symmetry| {
            costs.is_none_or(|costs| layout.poses.iter().all(|own| costs[symmetry.piece(own.kind)] == costs[own.kind]))
        };
        let motions = symmetries().into_iter().filter(keeps_costs).map(|own| frame.motion(&own, &layout)).collect();
        let group = Group::new(&layout, motions, !all && layout.has_gaps());
        let each = |cost: i64| vec![cost; puzzle.pieces().len()];
        let limited = [
            costs.map(|costs| (costs.to_vec(), i64::MAX)),
            total.most.map(|most| (each(1), most.into())),
            (total.least > 0).then(|| (each(-1), -i64::from(total.least))),
        ];
        let with_gaps = |(of_piece, limit): (Vec<i64>, i64)| (Costs::new(&layout, [of_piece, vec![0]].concat()), limit);
        let (costs, limits) = limited.into_iter().flatten().map(with_gaps).unzip();
        Ok(Self { tables: Arc::new(Tables::new(layout, group, costs, all)), frame, limits, classes: Arc::default() })
    }

    /// Whether its pieces are large and few, so that the engines for covers are seldom a match for it. Where the
    /// smallest never runs out, there are too many tilings to meet them all.
    pub(crate) fn suits(&self) -> bool {
        let layout = &self.tables.layout;
        let kinds = || layout.kinds[..layout.gap_kind()].iter().filter(|kind| kind.most > 0);
        let smallest = kinds().min_by_key(|kind| kind.area());
        let (cells, kinds) = (kinds().map(|kind| u64::from(kind.area())).sum::<u64>(), kinds().count() as u64);
        let is_endless = smallest.is_some_and(|kind| kind.most == layout.area() / kind.area());
        !(self.tables.wants_all && is_endless)
            && cells >= LARGE_PIECE * kinds
            && u64::from(layout.area()) * kinds <= FEW_PIECES * cells
    }

    /// The same search, with nothing counted yet.
    pub(crate) fn afresh(&self) -> Self {
        Self { classes: Arc::default(), ..self.clone() }
    }

    /// Only if it has costs. A task that was handed out under one limit holds under any lower one.
    pub(crate) fn costing_at_most(&self, most: i64) -> Self {
        let mut limited = self.afresh();
        limited.limits[0] = most;
        limited
    }

    /// A bound on the cost of any tiling, or `None` if area allows none. Only if it has costs.
    pub(crate) fn least_cost(&self) -> Option<i64> {
        self.tables.costs[0].least_of_all(&self.tables.layout)
    }

    /// How many classes it has counted, up to rotation and up to reflection too.
    pub(crate) fn classes(&self) -> [u64; 2] {
        self.classes.each_ref().map(|classes| classes.load(Ordering::Relaxed))
    }

    /// As [`Tally::seek`], and soon on all threads.
    pub(crate) fn seek(&self, tally: &mut Tally, until: u64, run: &Run) -> Result<Outcome> {
        if tally.work < SINGLE_LANE { tally.seek(self, until, run) } else { tally.seek_in_lanes(self, until, run) }
    }

    /// A solution without its steps that lay gaps.
    pub(crate) fn without_gaps(&self, mut options: Vec<u32>) -> Vec<u32> {
        options.retain(|&option| option < self.tables.layout.option_count());
        options
    }

    fn pieces(&self, options: &[u32]) -> Vec<Laid> {
        self.without_gaps(options.to_vec()).into_iter().map(|option| self.tables.layout.laid(option)).collect()
    }

    pub(crate) fn placements(&self, options: &[u32]) -> Vec<Placement> {
        let poses = &self.tables.layout.poses;
        let placement = |laid: Laid| Placement::new(poses[laid.pose].kind, self.frame.cells(laid.rect));
        self.pieces(options).into_iter().map(placement).collect()
    }
}

/// It follows only the paths that it has handed out. A count has every tiling, but a list only those that its
/// [`Classes`] admit.
impl Search for Skyline {
    fn explore(&self, path: &[Step], slice: &mut Slice) {
        let Some(mut walk) = Walk::new(&self.tables, &self.limits) else { return };
        Instructions::best().run(
            #[inline(always)]
            || walk.explore(path, slice),
        );
        for (sum, own) in self.classes.iter().zip(walk.classes) {
            sum.fetch_add(own, Ordering::Relaxed);
        }
    }

    fn work_per_step(&self) -> u64 {
        2 * WORK_PER_NODE
    }
}

impl Classes for Skyline {
    fn images(&self, solution: &[u32]) -> Vec<(Vec<u32>, bool)> {
        self.tables.group.images(&self.pieces(solution), &self.tables.layout)
    }

    fn admits(&self, solution: &[u32]) -> bool {
        self.tables.group.admits(self.pieces(solution).into_iter(), &self.tables.layout)
    }
}
