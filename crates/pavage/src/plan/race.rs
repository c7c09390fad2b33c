//! Chooses between the frontier and a search.
//!
//! A search's work can be estimated by sampling, but the number of states that a frontier will merge cannot. So the
//! frontier sets off, and goes on for as long as its own forecast stays below the search's estimate. Both are
//! counted in work, so the choice is the same on every run.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::rival::Rival;
use super::search::SearchPlan;
use crate::cover::Cover;
use crate::engines::frontier::{Frontier, Sweep};
use crate::engines::search::{MILLISECOND, Tally};
use crate::engines::{Declined, Engine};
use crate::{Error, ErrorKind, Result, Run};

const SECOND: f64 = 1000.0 * MILLISECOND as f64;
/// A frontier that forecasts less than this ends before a search could be sampled.
const HEAD_START: f64 = 8.0 * MILLISECOND as f64;
/// From this forecast on, the search is planned again now and then, with the effort to prove it needless.
const FIRST_REVIEW: f64 = 2.0 * SECOND;
/// The share of the search's work that the frontier may spend before it must show that states merge.
const TRIAL_SHARE: f64 = 0.02;
/// One whose forecast is this many times shorter than the search need not show it.
const FAR_AHEAD: f64 = 3.0;
/// Forecasts can be a hundred times too high while the states still grow. So a frontier whose forecast is the
/// higher may go on for up to this share of the search's work, and for less the higher its forecast is.
const HEDGE: f64 = 0.3;
/// Without a board, one step often multiplies the states, and overshoots the share.
const HEDGE_WITHOUT_BOARD: f64 = 0.03;
/// From about halfway on, pieces and room run out and the forecast is too high. It is cut by this factor times the
/// cube of the way gone, down to a least share. The figures come from trials.
const LATE_DISCOUNT: f64 = 5.0;
const LEAST_LATE_SHARE: f64 = 0.25;
/// The share of the frontier's forecast that sampling the search may take.
const SAMPLING_SHARE: f64 = 0.03;
/// Planning takes the frontier's forecast to be at most this many times its work so far.
const MOST_FORESIGHT: f64 = 100.0;
/// The least effort that a search's estimate gets before the frontier yields to it.
const SECOND_OPINION: u64 = 5 * MILLISECOND;
/// Where each piece is used once, few states merge. A search this short is not worth racing there, on a narrow
/// board and on a broad one. The narrower the board, the sooner the frontier gains: the lower end is for placements
/// that span up to [`NARROW_SPAN`] cells of the sweep, and it doubles with every two more.
const SHORT_NARROW_SEARCH: RangeInclusive<f64> = 0.004 * SECOND..=0.15 * SECOND;
const NARROW_SPAN: u32 = 20;
const SHORT_BROAD_SEARCH: f64 = 60.0 * SECOND;
/// Enough to plan a short search in full. A longer one may well lose, so more must wait.
const NARROW_PLANNING: u64 = 7 * MILLISECOND;
/// The longest search that takes over from a frontier that is out of memory.
const FEASIBLE_SEARCH: f64 = 7.0 * 24.0 * 3600.0 * SECOND;

/// How a count is to be had.
pub(super) enum Winner {
    /// It has finished, or was still ahead when patience ran out.
    Frontier(Box<Frontier>),
    /// A plan, and how far it has been carried out.
    Search(SearchPlan, Tally),
}

impl Winner {
    pub(super) fn search(plan: SearchPlan) -> Self {
        let tally = Tally::new(plan.tasks.clone());
        Self::Search(plan, tally)
    }
}

/// The frontier, as the user asked.
pub(super) fn forced_frontier(cover: &Arc<Cover>, run: &Run) -> Result<Winner> {
    let sweep = Sweep::new(cover, run)?.map_err(|declined| Engine::Frontier.refusal(declined))?;
    run.detail("engine: frontier; it was asked for");
    Ok(Winner::Frontier(Box::new(Frontier::new(&Arc::new(sweep)))))
}

/// What happens when the frontier runs out of memory.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum OutOfMemory {
    SearchTakesOver,
    /// For work whose result depends on the winner, which must not depend on free memory.
    Stop,
}

/// `plan_search` gives the best search that it finds within some effort. The race ends once the frontier has done
/// `patience` work.
pub(super) fn race(
    cover: &Arc<Cover>,
    mut plan_search: impl FnMut(u64) -> Result<SearchPlan>,
    out_of_memory: OutOfMemory,
    patience: u64,
    run: &Run,
) -> Result<Winner> {
    if run.forced_engine().is_some() {
        return plan_search(u64::MAX).map(Winner::search);
    }
    let mut plan = None;
    if is_filled_by_single_pieces(cover) {
        let is_broad = cover.is_broad();
        let search = plan_search(if is_broad { u64::MAX } else { NARROW_PLANNING })?;
        if search.work < if is_broad { SHORT_BROAD_SEARCH } else { short_narrow_search(cover) } {
            return Ok(Winner::search(search));
        }
        plan = Some(search).filter(|search| is_broad || search.work < *SHORT_NARROW_SEARCH.end());
    }
    let sweep = match Sweep::new(cover, run)? {
        Ok(sweep) => Arc::new(sweep),
        Err(Declined(reason)) => {
            run.detail(format!("frontier does not apply: {reason}"));
            return plan.map_or_else(|| plan_search(u64::MAX), Ok).map(Winner::search);
        }
    };
    match contend(cover, Frontier::new(&sweep), plan, &mut plan_search, patience, run) {
        Err(stop) if stop.kind() == ErrorKind::MemoryLimit && out_of_memory == OutOfMemory::SearchTakesOver => {
            take_over(plan_search(u64::MAX)?, stop, run)
        }
        outcome => outcome,
    }
}

/// Whether every cell must be covered, and every option uses up a piece of which there is one.
fn is_filled_by_single_pieces(cover: &Cover) -> bool {
    let is_single_piece = |&item: &u32| item as usize >= cover.cells && cover.items[item as usize].most == 1;
    let is_filled = cover.cells > 0 && cover.items[..cover.cells].iter().all(|cell| cell.least > 0);
    is_filled && cover.options().all(|items| items.last().is_some_and(is_single_piece))
}

fn short_narrow_search(cover: &Cover) -> f64 {
    let span = |items: &[u32]| Some(items.iter().rfind(|&&item| (item as usize) < cover.cells)? - items[0]);
    let span = cover.options().filter_map(span).max().unwrap_or(0);
    let doublings = (span.saturating_sub(NARROW_SPAN) / 2).min(16);
    (SHORT_NARROW_SEARCH.start() * f64::from(1 << doublings)).min(*SHORT_NARROW_SEARCH.end())
}

/// How the frontier is doing at one moment.
struct Standing {
    forecast: f64,
    spent: f64,
    merges: bool,
    hedge: f64,
}

impl Standing {
    fn of(frontier: &Frontier, cover: &Cover, patience: u64) -> Self {
        let hedge = if cover.cells > 0 { HEDGE } else { HEDGE_WITHOUT_BOARD };
        let gone = frontier.way_gone();
        Self {
            forecast: frontier.likely_work_left() * (1.0 - LATE_DISCOUNT * gone * gone * gone).max(LEAST_LATE_SHARE),
            spent: frontier.work() as f64,
            merges: frontier.merges(),
            hedge: if frontier.work() < patience { hedge } else { 0.0 },
        }
    }

    /// A forecast can be astronomical, so planning is also kept in proportion to the work that was really done.
    fn stake(&self) -> f64 {
        self.forecast.min(MOST_FORESIGHT * self.spent)
    }

    fn is_behind(&self, search: f64) -> bool {
        let is_hedged = self.spent < self.hedge * search * (search / self.forecast).sqrt();
        let has_failed_trial = self.spent > TRIAL_SHARE * search && !self.merges && FAR_AHEAD * self.forecast > search;
        (self.forecast > search && !is_hedged) || has_failed_trial
    }
}

/// Runs the frontier until it finishes or falls behind. `known` is the best search, if that has been found already.
fn contend(
    cover: &Cover,
    mut frontier: Frontier,
    known: Option<SearchPlan>,
    mut plan_search: impl FnMut(u64) -> Result<SearchPlan>,
    patience: u64,
    run: &Run,
) -> Result<Winner> {
    let (is_known, mut rival, mut review_at) = (known.is_some(), known.map(Rival::new), FIRST_REVIEW);
    while frontier.total().is_none() {
        let standing = Standing::of(&frontier, cover, patience);
        if standing.stake() > review_at && !is_known {
            (rival, review_at) = (None, 8.0 * standing.stake());
        }
        if rival.as_ref().map_or(standing.forecast > HEAD_START, |rival| standing.is_behind(rival.left)) {
            let first_opinion = (SAMPLING_SHARE * standing.stake()) as u64;
            let mut search = match rival {
                Some(known) if is_known => known,
                Some(earlier) => earlier.with_opinion(plan_search(first_opinion)?),
                None => Rival::new(plan_search(first_opinion)?),
            };
            while standing.is_behind(search.left) && search.must_prove_itself() {
                search.take_turn(standing.forecast, run)?;
            }
            if standing.is_behind(search.left) && !search.is_done() {
                search = search.or_runner_up(run)?;
            }
            if standing.is_behind(search.left) && !search.is_done() && !is_known {
                search = search.with_opinion(plan_search(SECOND_OPINION.max(frontier.work()))?);
            }
            if standing.is_behind(search.left) || search.is_done() {
                run.detail(format!("frontier fell behind the search, after {}", frontier.describe()));
                let best = if is_known || search.is_done() { search } else { search.or(plan_search(u64::MAX)?) };
                return Ok(Winner::Search(best.plan, best.tally));
            }
            rival = Some(search);
        }
        if frontier.work() >= patience {
            break;
        }
        frontier.step(run)?;
    }
    let reason = match rival.map(|rival| rival.left) {
        None => "no search was worth sampling".into(),
        Some(work) if work.is_finite() => format!("a search would take about {work:.0e} units of work"),
        Some(_) => "a search's tree is too large to sample".into(),
    };
    run.detail(format!("engine: frontier; {reason}"));
    Ok(Winner::Frontier(Box::new(frontier)))
}

/// The search that replaces a frontier which `stop` has ended, if it can be expected to finish.
pub(super) fn take_over(plan: SearchPlan, stop: Error, run: &Run) -> Result<Winner> {
    let mut tally = Tally::new(plan.tasks.clone());
    // A tree that is too deep to sample may still be thin.
    if plan.work > FEASIBLE_SEARCH && !tally.try_within(&*plan.search, 200 * MILLISECOND) {
        return Err(stop);
    }
    run.detail("frontier ran out of memory, so a search takes over");
    Ok(Winner::Search(plan, tally))
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;
    use crate::{Event, Puzzle, Supply, UBig};

    /// The count, and what `-v` says.
    fn count(size: &str, pieces: &str, supply: Supply, run: Run) -> (Result<UBig>, String) {
        let said = Arc::new(Mutex::new(String::new()));
        let heard = said.clone();
        let run = run.observer(move |event| {
            if let Event::Detail(detail) = event {
                *heard.lock().unwrap() += detail;
            }
        });
        let builder =
            pieces.split(',').fold(Puzzle::builder(size.parse().unwrap()), |all, name| all.pieces(name, supply));
        let count = builder.build().unwrap().count(&run);
        (count, said.lock().unwrap().clone())
    }

    #[test]
    fn repeated_pieces_go_to_the_frontier_and_single_ones_to_a_search() {
        let (repeated, said) = count("8x8", "tetrominoes", Supply::ANY, Run::new());
        assert_eq!(repeated.unwrap(), 19_077_209_438_u64.into()); // OEIS A263425
        assert!(said.contains("engine: frontier"), "{said}");
        let (single, said) = count("3x20", "pentominoes", Supply::ONCE, Run::new());
        assert_eq!(single.unwrap(), 8_u8.into());
        assert!(!said.contains("frontier"), "{said}");
    }

    #[test]
    fn single_pieces_go_to_the_frontier_on_a_narrow_board() {
        let (count, said) = count("3x23", "pentominoes,T4,L3,domino", Supply::ONCE, Run::new());
        assert!(count.is_ok() && said.contains("engine: frontier"), "{said}");
    }

    #[test]
    fn a_search_that_only_looks_short_does_not_win() {
        let (count, said) = count("15x15", "Y5", Supply::ANY, Run::new());
        assert_eq!(count.unwrap(), 1696_u32.into());
        assert!(said.contains("engine: frontier"), "{said}");
    }

    #[test]
    fn a_frontier_that_only_looks_long_does_not_lose() {
        for (size, pieces) in [("14x20", "Y5"), ("15x14", "U5,I5")] {
            let (_, said) = count(size, pieces, Supply::ANY, Run::new());
            assert!(said.contains("engine: frontier"), "{said}");
        }
    }

    #[test]
    fn a_search_takes_over_from_a_frontier_that_is_out_of_memory_only_if_it_could_finish() {
        let (feasible, said) = count("6x6", "tetrominoes", Supply::ANY, Run::new().memory_limit(90_000));
        assert_eq!(feasible.unwrap(), 178_939_u32.into()); // OEIS A263425
        assert!(said.contains("a search takes over"), "{said}");
        let (hopeless, _) = count("12x12", "tetrominoes", Supply::ANY, Run::new().memory_limit(2 << 20));
        assert_eq!(hopeless.unwrap_err().kind(), ErrorKind::MemoryLimit);
    }
}
