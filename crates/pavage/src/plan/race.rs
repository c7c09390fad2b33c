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
use crate::engines::search::MILLISECOND;
use crate::engines::{Declined, Engine};
use crate::{Error, ErrorKind, Result, Run};

const SECOND: f64 = 1000.0 * MILLISECOND as f64;
/// Until the frontier forecasts this much, a search is not worth sampling.
const HEAD_START: f64 = 12.0 * MILLISECOND as f64;
/// From this forecast on, the search is planned again now and then, with the effort to prove it needless.
const FIRST_REVIEW: f64 = SECOND;
/// Forecasts are least sure while the states still grow. So a frontier whose forecast is the higher may go on for up
/// to this share of the search's work, and for less the higher its forecast is.
const HEDGE: f64 = 0.08;
/// Without a board, one step often multiplies the states, and overshoots the share.
const HEDGE_WITHOUT_BOARD: f64 = 0.02;
/// The share of the frontier's forecast that sampling the search may take, and proving it needless.
const SAMPLING_SHARE: f64 = 0.02;
const PROVING_SHARE: f64 = 0.06;
/// Planning takes the frontier's forecast to be at most this many times its work so far.
const MOST_FORESIGHT: f64 = 100.0;
/// Before the frontier yields to a search, that is sampled with this effort, and then with more and more, up to a
/// share of its work.
const SECOND_OPINION: u64 = 5 * MILLISECOND;
const FULL_SAMPLING_SHARE: f64 = 0.05;
/// A search that claims less than this is quicker run than sampled again.
const QUICKER_RUN: f64 = 2.0 * MILLISECOND as f64;
/// Where each piece is used once, few states merge. A search this short is not worth racing there, on a narrow
/// board and on a broad one. The narrower the board, the sooner the frontier gains: the lower end is for placements
/// that span up to [`NARROW_SPAN`] cells of the sweep, and it doubles with every two more.
const SHORT_NARROW_SEARCH: RangeInclusive<f64> = 0.004 * SECOND..=0.5 * SECOND;
const NARROW_SPAN: u32 = 18;
const SHORT_BROAD_SEARCH: f64 = 100.0 * SECOND;
/// The longest search that takes over from a frontier that is out of memory.
const FEASIBLE_SEARCH: f64 = 7.0 * 24.0 * 3600.0 * SECOND;

/// How a count is to be had.
pub(super) enum Winner {
    /// It has finished, or was still ahead when patience ran out.
    Frontier(Box<Frontier>),
    Search(Box<Rival>),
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

pub(super) struct Race<'a> {
    pub(super) cover: &'a Arc<Cover>,
    /// The best search that sampling finds within so much effort, that of earlier calls included.
    pub(super) plan_search: &'a mut dyn FnMut(u64) -> Result<SearchPlan>,
    /// Whether about so much work shows that there is no solution.
    pub(super) refutes: Option<&'a dyn Fn(u64) -> Result<bool>>,
    pub(super) out_of_memory: OutOfMemory,
    /// The race ends once the frontier has done this much work.
    pub(super) patience: u64,
    pub(super) run: &'a Run,
}

impl Race<'_> {
    pub(super) fn winner(mut self) -> Result<Winner> {
        if self.run.forced_engine().is_some() {
            return self.best_search();
        }
        let mut entrant = None;
        if is_filled_by_single_pieces(self.cover) {
            let plan = (self.plan_search)(SECOND_OPINION)?;
            if plan.work < short_search(self.cover) {
                return self.best_search();
            }
            entrant = Some(Entrant { rival: Rival::new(plan), effort: SECOND_OPINION });
        }
        let sweep = match Sweep::new(self.cover, self.run)? {
            Ok(sweep) => Arc::new(sweep),
            Err(Declined(reason)) => {
                self.run.detail(format!("frontier does not apply: {reason}"));
                return self.best_search();
            }
        };
        match self.contend(Frontier::new(&sweep), entrant) {
            Err(stop)
                if stop.kind() == ErrorKind::MemoryLimit && self.out_of_memory == OutOfMemory::SearchTakesOver =>
            {
                let mut rival = Rival::new((self.plan_search)(u64::MAX)?);
                self.try_to_refute(&mut rival, u64::MAX)?;
                take_over(rival, stop, self.run)
            }
            outcome => outcome,
        }
    }

    fn best_search(&mut self) -> Result<Winner> {
        let rival = Rival::new((self.plan_search)(u64::MAX)?);
        self.award(rival)
    }

    fn award(&self, mut rival: Rival) -> Result<Winner> {
        self.try_to_refute(&mut rival, u64::MAX)?;
        Ok(Winner::Search(Box::new(rival)))
    }

    fn try_to_refute(&self, rival: &mut Rival, most_work: u64) -> Result<()> {
        self.refutes.map_or(Ok(()), |refutes| rival.try_to_refute(most_work.min(self.patience), refutes, self.run))
    }

    /// Runs the frontier until it finishes or falls behind.
    fn contend(&mut self, mut frontier: Frontier, mut entrant: Option<Entrant>) -> Result<Winner> {
        let mut review_at = FIRST_REVIEW;
        while !frontier.is_finished() {
            let standing = Standing::of(&frontier, self.cover, self.patience);
            let sampling = (SAMPLING_SHARE * standing.stake()) as u64;
            if entrant.is_none() && standing.forecast > HEAD_START {
                entrant = Some(Entrant { rival: Rival::new((self.plan_search)(sampling)?), effort: sampling });
            }
            if let Some(entrant) = &mut entrant {
                let is_review = standing.stake() > review_at;
                // A thin sample can be far too high, so it is widened as soon as the stake allows.
                if is_review || (entrant.effort < SECOND_OPINION && sampling > 4 * entrant.effort) {
                    self.sample(entrant, sampling)?;
                }
                if is_review {
                    review_at = 8.0 * standing.stake();
                    self.try_to_refute(&mut entrant.rival, (PROVING_SHARE * standing.stake()) as u64)?;
                }
            }
            if let Some(mut contender) = entrant.take() {
                if self.overtakes(&mut contender, &standing)? {
                    self.run.detail(format!("frontier fell behind the search, after {}", frontier.describe()));
                    drop(frontier);
                    return self.award(contender.rival);
                }
                entrant = Some(contender);
            }
            if frontier.work() >= self.patience {
                break;
            }
            frontier.step(self.run)?;
        }
        let reason = match entrant.map(|entrant| entrant.rival.left()) {
            None => "no search was worth sampling".into(),
            Some(work) if work.is_finite() => format!("a search would take about {work:.0e} units of work"),
            Some(_) => "a search's tree is too large to sample".into(),
        };
        self.run.detail(format!("engine: frontier; {reason}"));
        Ok(Winner::Frontier(Box::new(frontier)))
    }

    /// Whether the search has finished, or stays ahead however closely it is looked at.
    fn overtakes(&mut self, entrant: &mut Entrant, standing: &Standing) -> Result<bool> {
        while !entrant.rival.is_done() && standing.is_behind(entrant.rival.left()) {
            let rival = &mut entrant.rival;
            let is_quicker_run = rival.left() < QUICKER_RUN && rival.tally.work == 0;
            let wanted = ((FULL_SAMPLING_SHARE * rival.left()) as u64).max(SECOND_OPINION);
            if entrant.effort < wanted && !is_quicker_run {
                self.sample(entrant, entrant.effort.saturating_mul(4).max(SECOND_OPINION))?;
            } else if rival.must_prove_itself() {
                rival.take_turn(standing.forecast, self.run)?;
            } else {
                rival.try_runner_up(self.run)?;
                return Ok(true);
            }
        }
        Ok(entrant.rival.is_done())
    }

    fn sample(&mut self, entrant: &mut Entrant, effort: u64) -> Result<()> {
        entrant.effort = entrant.effort.max(effort);
        entrant.rival.take_in((self.plan_search)(entrant.effort)?);
        Ok(())
    }
}

/// A search in the race, and the effort that its plan was allowed.
struct Entrant {
    rival: Rival,
    effort: u64,
}

/// Whether every cell must be covered, and every option uses up a piece of which there is one.
fn is_filled_by_single_pieces(cover: &Cover) -> bool {
    let is_single_piece = |&item: &u32| item as usize >= cover.cells && cover.items[item as usize].most == 1;
    let is_filled = cover.cells > 0 && cover.items[..cover.cells].iter().all(|cell| cell.least > 0);
    is_filled && cover.options().all(|items| items.last().is_some_and(is_single_piece))
}

fn short_search(cover: &Cover) -> f64 {
    if cover.is_broad() {
        return SHORT_BROAD_SEARCH;
    }
    let span = |items: &[u32]| Some(items.iter().rfind(|&&item| (item as usize) < cover.cells)? - items[0]);
    let span = cover.options().filter_map(span).max().unwrap_or(0);
    let doublings = (span.saturating_sub(NARROW_SPAN) / 2).min(16);
    (SHORT_NARROW_SEARCH.start() * f64::from(1 << doublings)).min(*SHORT_NARROW_SEARCH.end())
}

/// How the frontier is doing at one moment.
struct Standing {
    forecast: f64,
    spent: f64,
    hedge: f64,
}

impl Standing {
    fn of(frontier: &Frontier, cover: &Cover, patience: u64) -> Self {
        let hedge = if cover.cells > 0 { HEDGE } else { HEDGE_WITHOUT_BOARD };
        Self {
            forecast: frontier.likely_work_left(),
            spent: frontier.work() as f64,
            hedge: if frontier.work() < patience { hedge } else { 0.0 },
        }
    }

    /// A forecast can be astronomical, so planning is also kept in proportion to the work that was really done.
    fn stake(&self) -> f64 {
        self.forecast.min(MOST_FORESIGHT * self.spent)
    }

    fn is_behind(&self, search: f64) -> bool {
        self.forecast > search && self.spent >= self.hedge * search * (search / self.forecast).sqrt()
    }
}

/// The search that replaces a frontier which `stop` has ended, if it can be expected to finish.
pub(super) fn take_over(mut rival: Rival, stop: Error, run: &Run) -> Result<Winner> {
    // A tree that is too deep to sample may still be thin.
    if rival.plan.work > FEASIBLE_SEARCH && !rival.tally.try_within(&*rival.plan.search, 200 * MILLISECOND) {
        return Err(stop);
    }
    run.detail("frontier ran out of memory, so a search takes over");
    Ok(Winner::Search(Box::new(rival)))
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
