//! A count from its plan to its end, in stretches between which it can be saved or shared out.

use std::cell::LazyCell;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::comparison::Comparison;
use super::race::{self, OutOfMemory, Race, Winner};
use super::rival::Rival;
use super::search::Searches;
use super::{Prepared, dimers, refute};
use crate::cover::{Cover, Permutation, automorphisms};
use crate::engines::determinant::Dimers;
use crate::engines::frontier::Frontier;
use crate::engines::search::{Forecast, MILLISECOND, Search, Tally};
use crate::formats::printable;
use crate::{Engine, Error, ExactCover, Puzzle, Result, Run, UBig};

/// A count that ends within this much work needs no plan.
const TRIVIAL: u64 = MILLISECOND / 4;
const MOST_PLANNING: u64 = 2000 * MILLISECOND;
const BRIEF: u64 = 100 * MILLISECOND;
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
    /// Those of an exact cover problem's items.
    names: &'a [String],
}

impl<'a> Prepared<'a> {
    pub(crate) fn subject(&'a self) -> Subject<'a> {
        Subject { cover: self.cover().clone(), prepared: Some(self), names: &[] }
    }
}

impl<'a> Subject<'a> {
    pub(crate) fn plain(cover: &Arc<Cover>) -> Self {
        Self { cover: cover.clone(), prepared: None, names: &[] }
    }

    pub(crate) fn of_exact_cover(problem: &'a ExactCover) -> Self {
        Self { cover: Arc::new(problem.cover.clone()), prepared: None, names: &problem.names }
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
        self.prepared.map_or_else(|| Ok(automorphisms(&self.cover)), |prepared| prepared.group(run))
    }

    fn item_name(&self, item: u32) -> String {
        match (self.prepared, self.names.get(item as usize)) {
            (Some(prepared), _) => prepared.item_name(item),
            (None, Some(name)) => format!("the item {}", printable(name)),
            (None, None) => format!("item {item}"),
        }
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
        let (shards, most_planning) = match trial {
            Trial::Full => (1, MOST_PLANNING),
            Trial::Brief { shards } => (shards, BRIEF),
        };
        let (group, mut comparison) = (LazyCell::new(|| self.group(run)), None);
        let plan_search = &mut |effort: u64| {
            let group = group.as_ref().map_err(Clone::clone)?;
            let start = || Comparison::new(&searches, group, run).made_by_each_of(shards);
            comparison.get_or_insert_with(start).cheapest(effort.min(most_planning))
        };
        let refutes = self.prepared.filter(|_| !is_shared).map(|prepared| |work| prepared.refutes(work, run));
        let race = Race {
            cover: &self.cover,
            plan_search,
            refutes: refutes.as_ref().map(|refutes| refutes as _),
            out_of_memory: if is_shared { OutOfMemory::Stop } else { OutOfMemory::SearchTakesOver },
            patience: trial.patience(),
            run,
        };
        let winner = match race.winner()? {
            // What a head start leaves is too uneven to deal out.
            Winner::Search(rival) if is_shared && !rival.is_done() => Winner::Search(Box::new(Rival::new(rival.plan))),
            winner => winner,
        };
        Ok(self.counting(winner, run))
    }

    /// The search that replaces a frontier which `stop` has ended, if it can be expected to finish.
    pub(crate) fn take_over(&self, stop: Error, run: &Run) -> Result<Counting> {
        if run.forced_engine().is_some() {
            return Err(stop);
        }
        let (searches, group) = (Searches::new(&self.cover, run)?, self.group(run)?);
        let plan = Comparison::new(&searches, &group, run).cheapest(MOST_PLANNING)?;
        Ok(self.counting(race::take_over(Rival::new(plan), stop, run)?, run))
    }

    fn counting(&self, winner: Winner, run: &Run) -> Counting {
        match winner {
            Winner::Frontier(frontier) => Counting::Frontier(frontier),
            Winner::Search(rival) => {
                let Rival { plan, tally, .. } = *rival;
                run.detail(plan.describe(|item| self.item_name(item)));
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
        Ok(Self::of_search(Searches::new(cover, run)?.best_for(&tally.pending, run)?, tally, f64::INFINITY, run))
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
                    forecast.report(&**search, &tally.pending, tally.work, run)?;
                }
            }
        }
        Ok(())
    }
}
