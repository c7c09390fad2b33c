//! When each kind of proof gets its turn, and the methods that say why there is no tiling.

use super::Prepared;
use super::search::{SearchPlan, Searches};
use crate::engines::matching::{self, Matched};
use crate::engines::restarts::Outcome;
use crate::engines::sat::Sat;
use crate::engines::search::{MILLISECOND, Tally};
use crate::error::unless_out_of_memory;
use crate::explain::{self, Explanation, Reason, Remedy};
use crate::{Puzzle, Result, Run};

/// A search that has found nothing after this much work looks long, and the costlier proofs get their turn.
pub(super) const SHORT_SEARCH: u64 = 20 * MILLISECOND;
/// What those proofs may take when nobody asked for one.
pub(super) const BRIEF_ALGEBRA: u64 = 250 * MILLISECOND;
const FULL_ALGEBRA: u64 = 4000 * MILLISECOND;
/// What the searches under changed rules may take together.
const REMEDY_SEARCH: u64 = 1000 * MILLISECOND;
/// About what it takes to set up a search, for each cell of each placement.
const SETTING_UP: u64 = 100;

impl Puzzle {
    /// A tiling, or the simplest proof that there is none, with a changed rule under which there is one.
    ///
    /// ```
    /// use pavage::explain::Explanation;
    /// use pavage::{Puzzle, Run, Supply};
    ///
    /// let puzzle = Puzzle::builder("10x10".parse()?).pieces("T4", Supply::ANY).build()?;
    /// let Explanation::Impossible { reason, .. } = puzzle.explain(&Run::new())? else { panic!("it has no tiling") };
    /// assert_eq!(reason.weights().and_then(|weights| weights.modulus), Some(8));
    /// # Ok::<(), pavage::Error>(())
    /// ```
    pub fn explain(&self, run: &Run) -> Result<Explanation> {
        let rest = self.remainder();
        let mut reason = cheap_reason(&rest, run)?;
        if reason.is_none() && is_solvable_within(self, SHORT_SEARCH, run)? != Some(true) {
            reason = explain::by_algebra(&rest, FULL_ALGEBRA, run)?;
        }
        if reason.is_none()
            && let Some(tiling) = self.solve(run)?
        {
            return Ok(Explanation::Solved(tiling));
        }
        // The answer is known by now, so a limit that is reached only costs the remedy.
        let remedy = self.remedy(run).unwrap_or_default();
        Ok(Explanation::Impossible { reason: reason.unwrap_or(Reason::EXHAUSTIVE), remedy })
    }

    /// A proof that there is no tiling, if a brief look finds one. It never searches, so `None` says nothing.
    ///
    /// ```
    /// use pavage::{Puzzle, Run, Supply};
    ///
    /// let puzzle = Puzzle::builder("5x5".parse()?).pieces("domino", Supply::ANY).build()?;
    /// let reason = puzzle.refute(&Run::new())?.expect("the area is odd");
    /// assert!(reason.words(&puzzle).contains("25, which is not a multiple of 2"));
    /// # Ok::<(), pavage::Error>(())
    /// ```
    pub fn refute(&self, run: &Run) -> Result<Option<Reason>> {
        let rest = self.remainder();
        cheap_reason(&rest, run)?
            .map_or_else(|| explain::by_algebra(&rest, BRIEF_ALGEBRA, run), |found| Ok(Some(found)))
    }

    fn remedy(&self, run: &Run) -> Result<Option<Remedy>> {
        let candidates = Remedy::candidates(self);
        let work = REMEDY_SEARCH / candidates.len().max(1) as u64;
        for remedy in candidates {
            if is_solvable_within(&remedy.apply(self), work, run)? == Some(true) {
                return Ok(Some(remedy));
            }
        }
        Ok(None)
    }
}

fn cheap_reason(rest: &Puzzle, run: &Run) -> Result<Option<Reason>> {
    explain::at_a_glance(rest, run)?.map_or_else(|| explain::by_matching(rest, run), |found| Ok(Some(found)))
}

/// Whether a proof that takes about linear time rules out every tiling. It comes before any table is built.
pub(super) fn is_refuted(puzzle: &Puzzle, run: &Run) -> Result<bool> {
    if run.forced_engine().is_some() {
        return Ok(puzzle.remainder().gaps_by_area().is_none());
    }
    Ok(announce(cheap_reason(&puzzle.remainder(), run)?, puzzle, run))
}

impl SearchPlan {
    /// The same plan, or one with nothing to do if `is_refuted` says so. That may take about `work`, and is not asked
    /// if the search soon ends or finds a tiling.
    pub(super) fn unless(mut self, work: u64, is_refuted: impl FnOnce() -> Result<bool>, run: &Run) -> Result<Self> {
        if is_worth_proving(work, run) && self.probe(SHORT_SEARCH, run)?.is_none() && is_refuted()? {
            self.tasks.clear();
        }
        Ok(self)
    }

    /// Whether there is a solution, if that much work tells.
    fn probe(&self, work: u64, run: &Run) -> Result<Option<bool>> {
        Tally::new(self.tasks.clone()).probe(&*self.search, work, run)
    }
}

/// Whether so much work is enough for the costlier proofs.
pub(super) fn is_worth_proving(work: u64, run: &Run) -> bool {
    run.forced_engine().is_none() && work > SHORT_SEARCH
}

impl Prepared<'_> {
    /// Whether one of the costlier ways shows that there is no tiling. Each may take about `work`.
    pub(super) fn refutes(&self, work: u64, run: &Run) -> Result<bool> {
        Ok(self.algebra_refutes(work, run)? || self.sat_refutes(work, run)?)
    }

    pub(super) fn algebra_refutes(&self, work: u64, run: &Run) -> Result<bool> {
        Ok(announce(explain::by_algebra(&self.puzzle.remainder(), work.min(FULL_ALGEBRA), run)?, self.puzzle, run))
    }

    fn sat_refutes(&self, work: u64, run: &Run) -> Result<bool> {
        let is_refuted = || match Sat::if_promising(self.cover(), work, run)? {
            Some(mut sat) => Ok(sat.advance(work.min(FULL_ALGEBRA), run)? == Outcome::Impossible),
            None => Ok(false),
        };
        let is_refuted = unless_out_of_memory(is_refuted())?.unwrap_or(false);
        if is_refuted {
            run.detail("engine: sat; it shows that there is no tiling");
        }
        Ok(is_refuted)
    }
}

/// Tells those who ask, and returns whether there is a reason.
pub(super) fn announce(reason: Option<Reason>, puzzle: &Puzzle, run: &Run) -> bool {
    reason.inspect(|reason| run.detail(format!("no search is needed. {}", reason.summary(puzzle)))).is_some()
}

/// `None` if that much work does not tell.
fn is_solvable_within(puzzle: &Puzzle, work: u64, run: &Run) -> Result<Option<bool>> {
    let (rest, run) = (puzzle.remainder(), &run.aside());
    if explain::at_a_glance(&rest, run)?.is_some() {
        return Ok(Some(false));
    }
    match matching::solve(&rest, run)? {
        Matched::Tiling(_) => Ok(Some(true)),
        Matched::Stuck(_) => Ok(Some(false)),
        Matched::Declined(_) if explain::placement_cells(&rest) > work / SETTING_UP => Ok(None),
        Matched::Declined(_) => Searches::new(Prepared::new(puzzle, run)?.cover(), run)?.plain().probe(work, run),
    }
}
