//! A count from its plan to its end, in stretches between which it can be saved or shared out.

use std::cell::OnceCell;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::race::{self, OutOfMemory, Winner};
use super::search::Searches;
use super::{Prepared, dimers, refute};
use crate::cover::{Cover, Permutation};
use crate::engines::determinant::Dimers;
use crate::engines::frontier::Frontier;
use crate::engines::search::{Forecast, MILLISECOND, Search, Tally};
use crate::{Engine, Error, ExactCover, Puzzle, Result, Run, UBig};

/// A count that ends within this much work needs no plan.
const TRIVIAL: u64 = MILLISECOND / 4;
const MOST_PLANNING: u64 = 2000 * MILLISECOND;
const BRIEF: u64 = 100 * MILLISECOND;
/// The share of a search's work that may go into proving it needless.
const PROVING_SHARE: f64 = 0.1;
/// Between rounds all threads rest, and progress is reported.
const ROUND: Duration = Duration::from_millis(500);

/// A way to the count that needs no table of placements.
pub(crate) enum Shortcut {
    Refuted,
    Determinant(Box<Dimers>),
}

impl Shortcut {
    pub(crate) fn of(puzzle: &Puzzle, run: &Run) -> Result<Option<Self>> {
        if refute::is_refuted(puzzle, run)? {
            Ok(Some(Self::Refuted))
        } else {
            Ok(dimers(puzzle, run)?.map(Box::new).map(Self::Determinant))
        }
    }

    pub(crate) fn count(self, run: &Run) -> Result<UBig> {
        let Self::Determinant(dimers) = self else { return Ok(UBig::ZERO) };
        run.detail("engine: determinant; every piece is two neighbours on a flat board");
        dimers.count(run)
    }
}

/// How long the planner may take over its choice.
#[derive(Clone, Copy)]
pub(crate) enum Trial {
    /// The frontier races the search to the end.
    Full,
    /// The choice is made in a fraction of a second, so that there is soon something to save. Each of the shards
    /// makes it anew, and alike.
    Brief { shards: usize },
}

impl Trial {
    /// The work after which a frontier that still leads is taken for the winner.
    fn patience(self) -> u64 {
        match self {
            Self::Full => u64::MAX,
            Self::Brief { .. } => BRIEF,
        }
    }
}

/// A cover to be counted, and the puzzle that it is of, if any.
pub(crate) struct Subject<'a> {
    pub(crate) cover: Arc<Cover>,
    prepared: Option<&'a Prepared<'a>>,
}

impl<'a> Prepared<'a> {
    pub(crate) fn subject(&'a self) -> Subject<'a> {
        Subject { cover: self.cover().clone(), prepared: Some(self) }
    }
}

impl Subject<'_> {
    pub(crate) fn plain(cover: &Arc<Cover>) -> Self {
        Self { cover: cover.clone(), prepared: None }
    }

    pub(crate) fn of_exact_cover(problem: &ExactCover) -> Self {
        Self::plain(&Arc::new(problem.cover.clone()))
    }

    pub(super) fn count(&self, run: &Run) -> Result<UBig> {
        let mut counting = self.begin(Trial::Full, run)?;
        loop {
            match counting {
                Counting::Done(count) => return Ok(count),
                _ => counting.advance(ROUND, run)?,
            }
        }
    }

    fn group(&self, run: &Run) -> Result<Vec<Permutation>> {
        self.prepared.map_or(Ok(Vec::new()), |prepared| prepared.group(run))
    }

    /// Chooses the engine. With several shards, the choice depends on the cover and their number alone.
    pub(crate) fn begin(&self, trial: Trial, run: &Run) -> Result<Counting> {
        if run.forced_engine() == Some(Engine::Frontier) {
            return Ok(self.counting(race::forced_frontier(&self.cover, run)?, run));
        }
        let searches = Searches::new(&self.cover, run)?;
        // Each shard would repeat the look for a quick end, and for a proof.
        let is_shared = matches!(trial, Trial::Brief { shards: 2.. });
        let plain = searches.plain();
        let mut tally = Tally::new(plain.tasks);
        if !is_shared && tally.try_within(&*plain.search, TRIVIAL) {
            run.detail(format!("engine: {}; it finished before any planning was due", plain.engine));
            return Ok(Counting::Done(tally.found.into()));
        }
        let (searches, most_planning, out_of_memory) = match trial {
            Trial::Full => (searches, MOST_PLANNING, OutOfMemory::SearchTakesOver),
            Trial::Brief { shards: 1 } => (searches, BRIEF, OutOfMemory::SearchTakesOver),
            Trial::Brief { shards } => (searches.planned_by_each_of(shards), BRIEF, OutOfMemory::Stop),
        };
        let group = OnceCell::new();
        let plan_search = |effort: u64| {
            let group = group.get_or_init(|| self.group(run)).as_ref().map_err(Clone::clone)?;
            let plan = searches.cheapest(group, effort.min(most_planning), run)?;
            let proving = (PROVING_SHARE * plan.work).min(effort.min(trial.patience()) as f64);
            plan.unless_refuted(self.prepared.filter(|_| !is_shared), proving as u64, run)
        };
        let winner = match race::race(&self.cover, plan_search, out_of_memory, trial.patience(), run)? {
            // What a head start leaves is too uneven to deal out.
            Winner::Search(plan, tally) if is_shared && !tally.pending.is_empty() => Winner::search(plan),
            winner => winner,
        };
        Ok(self.counting(winner, run))
    }

    /// The search that replaces a frontier which `stop` has ended, if it can be expected to finish.
    pub(crate) fn take_over(&self, stop: Error, run: &Run) -> Result<Counting> {
        if run.forced_engine().is_some() {
            return Err(stop);
        }
        let plan = Searches::new(&self.cover, run)?.cheapest(&self.group(run)?, MOST_PLANNING, run)?;
        Ok(self.counting(race::take_over(plan, stop, run)?, run))
    }

    fn counting(&self, winner: Winner, run: &Run) -> Counting {
        match winner {
            Winner::Frontier(frontier) => Counting::Frontier(frontier),
            Winner::Search(plan, tally) => {
                run.detail(plan.describe(|item| self.prepared.map_or_else(String::new, |own| own.item_name(item))));
                Counting::of_search(plan.search, tally, plan.work, run)
            }
        }
    }
}

pub(crate) struct Searching {
    pub(crate) search: Arc<dyn Search>,
    pub(crate) tally: Tally,
    /// What the plan expects of the whole search.
    pub(crate) likely_work: f64,
    forecast: Forecast,
}

/// A count under way. It stays whole when a limit stops it.
pub(crate) enum Counting {
    Done(UBig),
    Frontier(Box<Frontier>),
    Search(Searching),
}

impl Counting {
    fn of_search(search: Arc<dyn Search>, tally: Tally, likely_work: f64, run: &Run) -> Self {
        run.progress(0.0);
        Self::Search(Searching { search, tally, likely_work, forecast: Forecast::default() })
    }

    /// Goes on with tasks that any search engine left, on the one that now looks best for them.
    pub(crate) fn resume_search(cover: &Arc<Cover>, tally: Tally, run: &Run) -> Result<Self> {
        Ok(Self::of_search(Searches::new(cover, run)?.best_for(&tally.pending, run), tally, f64::INFINITY, run))
    }

    /// Works for about `round`, or until the count is done.
    pub(crate) fn advance(&mut self, round: Duration, run: &Run) -> Result<()> {
        match self {
            Self::Done(_) => {}
            Self::Frontier(frontier) => {
                let start = Instant::now();
                let total = loop {
                    match frontier.total() {
                        Some(total) => break total,
                        None => frontier.step(run)?,
                    }
                    if start.elapsed() >= round {
                        return Ok(());
                    }
                };
                run.detail(format!("frontier: {}", frontier.describe()));
                *self = Self::Done(total);
            }
            Self::Search(Searching { search, tally, forecast, .. }) => {
                tally.advance(&**search, round, run)?;
                if tally.pending.is_empty() {
                    *self = Self::Done(tally.found.into());
                } else {
                    run.check()?;
                    forecast.report(&**search, &tally.pending, tally.work, run);
                }
            }
        }
        Ok(())
    }
}
