//! The cheapest tiling by rectangles. One search asks for a cheaper tiling than the best so far, and goes on from
//! where it was when it finds one. Another asks for one halfway to the bound, which raises that if there is none.

use super::cheapest::{Outcome, common_unit};
use crate::engines::search::{self, MILLISECOND, Tally, Task};
use crate::engines::skyline::Skyline;
use crate::plan::shares::{LONGEST_TURN, SKYLINE_FAVOUR};
use crate::{Puzzle, Result, Run, Tiling, UBig};

/// The search for a cheaper tiling has this many times the work of the one for a bound.
const DESCENT_PER_PROBE: u64 = 3;

/// Its costs are in a common unit, and leave out the placed pieces.
pub(super) struct Descent<'a> {
    puzzle: &'a Puzzle,
    costs: Vec<i64>,
    unit: i64,
    any: Skyline,
    /// If those that reach the best are to be counted.
    all: Option<Skyline>,
    found: Option<(i64, Tiling)>,
    /// The least cost of a tiling that any method has found. With none it is the greatest number.
    least: i64,
    bound: i64,
    count: Option<UBig>,
    descent: Tally,
    counting: Tally,
    /// With the cost that it asks for.
    probe: Option<(i64, Tally)>,
    probing: u64,
}

impl<'a> Descent<'a> {
    /// If the skyline applies.
    pub(super) fn new(puzzle: &'a Puzzle, costs: &[i64], counts: bool, run: &Run) -> Result<Option<Self>> {
        let unit = common_unit(costs);
        let costs = Vec::from_iter(costs.iter().map(|cost| cost / unit));
        let Some(any) = puzzle.skyline(false, Some(&costs), run)? else { return Ok(None) };
        let all = if counts { puzzle.skyline(true, Some(&costs), run)? } else { None };
        let (bound, whole) = (any.least_cost().unwrap_or(i64::MAX), Tally::new(vec![Task::whole()]));
        Ok((all.is_some() == counts).then(|| Self {
            puzzle,
            costs,
            unit,
            any,
            all,
            found: None,
            least: i64::MAX,
            bound,
            count: None,
            descent: whole.clone(),
            counting: whole,
            probe: None,
            probing: 0,
        }))
    }

    /// Takes turns with the methods on the cover, once it has had its head start.
    pub(super) fn finish(mut self, run: &Run) -> Result<Option<Outcome<Tiling>>> {
        let outcome = self.advance(self.puzzle.head_start(run), run);
        let stop = outcome.and_then(|()| self.beside_the_cover(run)).err();
        let Self { found, unit, bound, count, .. } = self;
        Outcome::unless_stopped(
            found.map(|(cost, solution)| (solution, unit * cost, unit * bound.min(cost))),
            count,
            stop,
        )
    }

    fn beside_the_cover(&mut self, run: &Run) -> Result<()> {
        if self.is_finished() {
            return Ok(());
        }
        let (puzzle, costs, first) = (self.puzzle, self.costs.clone(), self.found.clone().map(|(_, tiling)| tiling));
        let counts = self.all.is_some();
        let mut take_turn = |budget: u64, least: Option<i64>| {
            self.least = self.least.min(least.unwrap_or(i64::MAX));
            let share = if self.any.suits() { budget.saturating_mul(SKYLINE_FAVOUR) } else { budget / SKYLINE_FAVOUR };
            self.advance(share, run).map(|()| self.is_finished())
        };
        match puzzle.cheapest_on_cover(&costs, first, counts, &mut take_turn, run) {
            Ok(Some(Outcome { solution, cost, bound, count, .. })) => {
                self.offer(cost, solution);
                (self.bound, self.count) = (self.bound.max(bound), self.count.take().or(count));
            }
            Ok(None) if !self.is_finished() => self.bound = i64::MAX,
            // Where the cover is too large it goes on alone. Any other stop it meets again at once.
            Ok(None) | Err(_) => {}
        }
        self.advance(u64::MAX, run)
    }

    fn offer(&mut self, cost: i64, tiling: Tiling) {
        self.least = self.least.min(cost);
        if self.found.as_ref().is_none_or(|&(before, _)| cost < before) {
            self.found = Some((cost, tiling));
        }
    }

    fn is_finished(&self) -> bool {
        self.bound >= self.least && (self.least == i64::MAX || self.all.is_none() || self.count.is_some())
    }

    fn work(&self) -> u64 {
        self.descent.work + self.probing + self.counting.work
    }

    fn advance(&mut self, work: u64, run: &Run) -> Result<()> {
        let end = self.work().saturating_add(work);
        while self.work() < end && !self.is_finished() {
            let length = (self.work() / 8).clamp(MILLISECOND / 4, LONGEST_TURN);
            match &self.all {
                Some(all) if self.bound >= self.least => {
                    self.counting.advance(&all.costing_at_most(self.least), self.counting.work + length, run)?;
                    self.count = self.counting.pending.is_empty().then(|| self.counting.found.into());
                }
                _ => self.seek(length, run)?,
            }
        }
        Ok(())
    }

    fn seek(&mut self, length: u64, run: &Run) -> Result<()> {
        let is_due = self.least < i64::MAX && self.probing * DESCENT_PER_PROBE < self.descent.work;
        let between = self.bound..self.least - 1;
        self.probe.take_if(|(most, _)| !between.contains(most));
        let probes = is_due && !between.is_empty();
        let (most, tally) = match probes {
            true => {
                let halfway = between.start + (between.end - between.start) / 2;
                let (most, tally) = self.probe.get_or_insert_with(|| (halfway, Tally::new(vec![Task::whole()])));
                (*most, tally)
            }
            false => (between.end, &mut self.descent),
        };
        let before = tally.work;
        let outcome = self.any.costing_at_most(most).seek(tally, before + length, run)?;
        self.probing += if probes { tally.work - before } else { 0 };
        match outcome {
            search::Outcome::Found(options) => {
                let placements = self.any.placements(&options);
                self.offer(placements.iter().map(|own| self.costs[own.piece]).sum(), self.puzzle.completed(placements));
            }
            search::Outcome::Impossible => self.bound = most + 1,
            search::Outcome::Open => {}
        }
        Ok(())
    }
}
