//! Finding one tiling, where methods apply that cannot list them all.

use std::sync::Arc;

use super::Prepared;
use super::list::plan_listing;
use super::refute::{BRIEF_ALGEBRA, announce, is_refuted};
use crate::engines::frontier::{Frontier, Sweep};
use crate::engines::matching::{self, Matched};
use crate::engines::restarts::{Outcome, Restarts};
use crate::engines::sat::Sat;
use crate::engines::search::{Listing, MILLISECOND};
use crate::engines::{Declined, blocks};
use crate::error::unless_out_of_memory;
use crate::{Engine, Puzzle, Result, Run, Tiling, UBig, explain};

/// Below this many cells there is no room for several blocks.
const SMALL_BOARD: usize = 200;
/// Past this many cells, blocks come before any table of placements is made.
const LARGE_BOARD: usize = 1000;
/// The search that comes before any planning: this long, and enough for each use of an item to get to the bottom.
const FIRST_LOOK: u64 = 2 * MILLISECOND;
const FIRST_LOOK_PER_USE: u64 = 20;
/// The share of a complete search's estimated work that restarts may take before it.
const RESTARTS_SHARE: f64 = 0.2;
const BRIEF_FRONTIER: u64 = 150 * MILLISECOND;
/// The SAT solver takes turns with the restarts until they have done this much work, as its memory only grows.
const MOST_SAT: u64 = 300_000 * MILLISECOND;
/// A larger cover takes too long to reorder for each restart.
const MOST_USES_TO_RESTART: usize = 16_000_000;

impl Puzzle {
    /// One tiling, or `None` if it is proved that there is none.
    ///
    /// ```
    /// use pavage::{Puzzle, Run, Supply};
    ///
    /// let puzzle = Puzzle::builder("3x3x3".parse()?).pieces("soma", Supply::ONCE).build()?;
    /// let tiling = puzzle.solve(&Run::new())?.expect("the Soma cube can be built");
    /// assert_eq!(tiling.placements().len(), 7);
    /// # Ok::<(), pavage::Error>(())
    /// ```
    pub fn solve(&self, run: &Run) -> Result<Option<Tiling>> {
        if let Some(answer) = self.by_matching(run)? {
            return Ok(answer);
        }
        match run.forced_engine() {
            Some(engine @ Engine::Blocks) => self.by_blocks(run)?.map_err(|why| engine.refusal(why)),
            Some(Engine::Sat) => self.by_sat(run),
            Some(_) => self.tilings(None, run)?.next().transpose(),
            None if is_refuted(self, run)? => Ok(None),
            None => self.by_blocks_or_search(run),
        }
    }

    fn by_blocks_or_search(&self, run: &Run) -> Result<Option<Tiling>> {
        let cells = self.board.cells().len();
        if cells > LARGE_BOARD
            && let Ok(answer) = self.by_blocks(run)?
        {
            return Ok(answer);
        }
        let prepared = Prepared::new(self, run)?;
        let mut restarts = Restarts::new(prepared.cover().clone(), 0);
        let look = FIRST_LOOK + FIRST_LOOK_PER_USE * prepared.cover().use_count() as u64;
        let mut outcome = restarts.steadily(look, run)?;
        if outcome == Outcome::Open {
            if (SMALL_BOARD..=LARGE_BOARD).contains(&cells)
                && let Ok(answer) = self.by_blocks(run)?
            {
                return Ok(answer);
            }
            outcome = prepared.search_to_the_end(restarts, run)?;
        } else {
            run.detail(format!("engine: {}; a short search settled it", restarts.engine()));
        }
        Ok(outcome.solution().map(|options| prepared.placements.tiling(self, &options)))
    }

    fn by_sat(&self, run: &Run) -> Result<Option<Tiling>> {
        if is_refuted(self, run)? {
            return Ok(None);
        }
        let prepared = Prepared::new(self, run)?;
        let mut sat = Sat::new(prepared.cover(), run)?.map_err(|why| Engine::Sat.refusal(why))?;
        Ok(sat.advance(u64::MAX, run)?.solution().map(|options| prepared.placements.tiling(self, &options)))
    }

    fn by_blocks(&self, run: &Run) -> Result<Result<Option<Tiling>, Declined>> {
        let placements = blocks::solve(&self.remainder(), run)?;
        if let Err(Declined(reason)) = placements {
            run.detail(format!("blocks does not apply: {reason}"));
        }
        Ok(placements.map(|answer| answer.map(|placements| self.completed(placements))))
    }

    /// The answer, if matching applies. Where it does, nothing else comes close.
    fn by_matching(&self, run: &Run) -> Result<Option<Option<Tiling>>> {
        if run.forced_engine().is_some_and(|engine| engine != Engine::Matching) {
            return Ok(None);
        }
        let rest = self.remainder();
        if rest.gaps_by_area().is_none() {
            return Ok(run.forced_engine().map(|_| None));
        }
        match matching::solve(&rest, run)? {
            Matched::Tiling(placements) => {
                run.detail("engine: matching; every piece has two cells");
                Ok(Some(Some(self.completed(placements))))
            }
            Matched::Stuck(bottleneck) => {
                announce(Some(explain::of_bottleneck(&rest, &bottleneck, run)?), self, run);
                Ok(Some(None))
            }
            Matched::Declined(why) => run.forced_engine().map_or(Ok(None), |engine| Err(engine.refusal(why))),
        }
    }
}

impl Prepared<'_> {
    /// Restarts for a share of what the complete search would take, and then that search. It is never `Open`.
    fn search_to_the_end(&self, restarts: Restarts, run: &Run) -> Result<Outcome> {
        let mut restarts = Some(restarts).filter(|_| self.cover().use_count() <= MOST_USES_TO_RESTART);
        let (plan, _) = plan_listing(self.cover(), || self.group(run), false, run)?;
        let limit = if restarts.is_some() { (RESTARTS_SHARE * plan.work) as u64 } else { 0 };
        let proving = (plan.work as u64).min(BRIEF_ALGEBRA);
        let mut restart_until = |limit: u64| -> Result<Option<Outcome>> {
            let Some(restarts) = &mut restarts else { return Ok(None) };
            let outcome = Some(restarts.in_parallel(limit, run)?).filter(|outcome| *outcome != Outcome::Open);
            Ok(outcome.inspect(|_| run.detail(format!("engine: {}, with restarts", restarts.engine()))))
        };
        // A solution may well turn up in the time that a proof would be looked for.
        if let Some(outcome) = restart_until(limit.min(proving))? {
            return Ok(outcome);
        }
        let plan = plan.unless(proving, || self.algebra_refutes(proving, run), run)?;
        if plan.tasks.is_empty() || self.frontier_dies_out(limit.min(BRIEF_FRONTIER), run)? {
            return Ok(Outcome::Impossible);
        }
        if let Some(outcome) = self.sat_by_turns(proving.min(limit), limit, &mut restart_until, run)? {
            return Ok(outcome);
        }
        if let Some(outcome) = restart_until(limit)? {
            return Ok(outcome);
        }
        drop(restarts);
        run.detail(plan.describe(|item| self.item_name(item)));
        Ok(Listing::new(plan.search, plan.tasks, run).next()?.map_or(Outcome::Impossible, Outcome::Found))
    }

    /// Gives the SAT solver, if it is promising, ever longer turns between restarts, whose work runs from `start` to
    /// `limit`. Which tiling is found must not depend on free memory, so the solver's lack of it ends the run.
    fn sat_by_turns(
        &self,
        start: u64,
        limit: u64,
        mut restart_until: impl FnMut(u64) -> Result<Option<Outcome>>,
        run: &Run,
    ) -> Result<Option<Outcome>> {
        let Some(mut sat) = Sat::if_promising(self.cover(), limit.min(MOST_SAT), run)? else { return Ok(None) };
        let mut until = start.max(MILLISECOND);
        while until <= limit.min(MOST_SAT) {
            let outcome = sat.advance(until / 3, run)?;
            if outcome != Outcome::Open {
                run.detail("engine: sat; it answered before the restarts");
                return Ok(Some(outcome));
            }
            until *= 2;
            if let Some(outcome) = restart_until(until.min(limit))? {
                return Ok(Some(outcome));
            }
        }
        Ok(None)
    }

    /// Whether the frontier counts no tiling within `work`. It meets each dead end once, where a search may meet the
    /// same one without end.
    fn frontier_dies_out(&self, work: u64, run: &Run) -> Result<bool> {
        let count = |run: &Run| -> Result<Option<UBig>> {
            let Ok(sweep) = Sweep::new(self.cover(), run)? else { return Ok(None) };
            let mut frontier = Frontier::new(&Arc::new(sweep));
            while !frontier.is_finished() && frontier.work() < work {
                frontier.step(run)?;
            }
            Ok(frontier.total())
        };
        if work < MILLISECOND {
            return Ok(false);
        }
        let dies_out = unless_out_of_memory(count(&run.aside()))?.flatten() == Some(UBig::ZERO);
        if dies_out {
            run.detail("engine: frontier; none of its states reaches the end");
        }
        Ok(dies_out)
    }
}
