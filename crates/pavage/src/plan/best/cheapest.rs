//! The cheapest solution of a cover. Three methods take turns, each round with more work than the last, and share the
//! best solution and the best bound: a frontier of growing width, the portfolio asked for a cheaper solution, and a
//! search that gives up where the prices show that it cannot do better.

use std::sync::Arc;

use dashu_base::Gcd;

use crate::cover::{Cover, Item, Prices};
use crate::engines::branching_on_fewest;
use crate::engines::frontier::{Cheapest, KeyedCover, Swept};
use crate::engines::search::{MILLISECOND, Search, Step, Task};
use crate::error::unless_out_of_memory;
use crate::plan::methods::Answer;
use crate::plan::{Goal, Parts, Problem};
use crate::{Engine, Error, ErrorKind, Result, Run, UBig};

/// Each round starts its methods afresh, so the rounds before the last are lost.
const GROWTH: u64 = 3;
/// The frontier has the whole budget of a round, and each other method this part of it.
const OTHERS: u64 = 4;
const WORK_PER_STATE: u64 = 200;
const WORK_PER_NODE: u64 = 2000;
/// An option is counted by holding an item as often as it costs, so no more than this.
const MOST_COUNTED_COST: u64 = 64;

/// A method that needs no cover, and has a turn before each round. It is told the budget and the least cost so far,
/// and says whether it has finished, which ends the rounds.
pub(super) type Rival<'a> = dyn FnMut(u64, Option<i64>) -> Result<bool> + 'a;

pub(super) struct Outcome<T> {
    pub(super) solution: T,
    pub(super) cost: i64,
    pub(super) bound: i64,
    pub(super) count: Option<UBig>,
    pub(super) stop: Option<Error>,
}

impl<T> Outcome<T> {
    /// What was `found` is a solution, its cost and the bound. A limit is an error only if it came before any.
    pub(super) fn unless_stopped(
        found: Option<(T, i64, i64)>,
        count: Option<UBig>,
        stop: Option<Error>,
    ) -> Result<Option<Self>> {
        match found.filter(|_| stop.as_ref().is_none_or(|stop| stop.kind().is_a_limit())) {
            Some((solution, cost, bound)) => Ok(Some(Self { solution, cost, bound, count, stop })),
            None => stop.map_or(Ok(None), Err),
        }
    }

    pub(super) fn map<U>(self, convert: impl FnOnce(T) -> U) -> Outcome<U> {
        let Self { solution, cost, bound, count, stop } = self;
        Outcome { solution: convert(solution), cost, bound, count, stop }
    }
}

/// The greatest number that divides every cost.
pub(super) fn common_unit(costs: &[i64]) -> i64 {
    costs.iter().filter(|&&cost| cost != 0).map(|cost| cost.unsigned_abs()).reduce(Gcd::gcd).unwrap_or(1) as i64
}

impl Problem<'_> {
    /// `None` if there is no solution. `first` has the pieces of a known one: those of its options that can have a
    /// cost.
    pub(super) fn cheapest(
        self,
        costs: &[i64],
        first: Option<Vec<u32>>,
        counts: bool,
        rival: &mut Rival<'_>,
        run: &Run,
    ) -> Result<Option<Outcome<Vec<u32>>>> {
        let Some((forced, rest)) = self.presolved(run) else { return Ok(None) };
        let beside: i64 = forced.iter().map(|&option| costs[option as usize]).sum();
        let costs = Vec::from_iter(rest.options.iter().map(|&option| costs[option as usize]));
        let unit = common_unit(&costs);
        let mut rounds = Rounds::new(&rest.cover, costs.into_iter().map(|cost| cost / unit).collect(), counts);
        let in_the_rest = |option: &u32| Some(rest.options.binary_search(option).ok()? as u32);
        first.into_iter().for_each(|options| rounds.offer(options.iter().filter_map(in_the_rest).collect()));
        let whole = |cost: i64| beside + unit * cost;
        let stop = rounds.finish(&mut |budget, least| rival(budget, least.map(whole)), run).err();
        let found = rounds.found.map(|(cost, options)| {
            let mut options = Vec::from_iter(options.iter().map(|&own| rest.options[own as usize]).chain(forced));
            options.sort_unstable();
            (options, whole(cost), whole(rounds.bound.min(cost.into()) as i64))
        });
        Outcome::unless_stopped(found, rounds.count, stop)
    }
}

struct Rounds<'a> {
    cover: &'a Arc<Cover>,
    costs: Vec<i64>,
    prices: Prices,
    counts: bool,
    /// The cheapest solution so far, after its cost.
    found: Option<(i64, Vec<u32>)>,
    /// No solution costs less. It is the greatest number once it is known that there is none.
    bound: i128,
    count: Option<UBig>,
}

impl<'a> Rounds<'a> {
    fn new(cover: &'a Arc<Cover>, costs: Vec<i64>, counts: bool) -> Self {
        let prices = Prices::new(cover, &costs);
        Self { cover, bound: prices.bound(0), costs, prices, counts, found: None, count: None }
    }

    fn cost(&self) -> i128 {
        self.found.as_ref().map_or(i128::MAX, |&(cost, _)| cost.into())
    }

    fn is_proved(&self) -> bool {
        self.bound >= self.cost()
    }

    fn is_finished(&self) -> bool {
        self.is_proved() && (self.found.is_none() || !self.counts || self.count.is_some())
    }

    /// Of the solutions that are still of interest.
    fn most_excess(&self) -> i128 {
        let most_cost = |&(cost, _): &(i64, _)| i128::from(cost) - i128::from(!self.counts);
        self.found.as_ref().map_or(i128::MAX, |found| self.prices.most_excess(most_cost(found)))
    }

    fn cost_of(&self, options: &[u32]) -> i64 {
        options.iter().map(|&option| self.costs[option as usize]).sum()
    }

    fn offer(&mut self, options: Vec<u32>) {
        let cost = self.cost_of(&options);
        if i128::from(cost) < self.cost() {
            self.found = Some((cost, options));
        }
    }

    /// After a method has seen every solution of interest but those below nodes with at least this excess.
    fn conclude(&mut self, unseen: Option<i128>, at_the_best: UBig) {
        let unseen = unseen.map_or(i128::MAX, |excess| self.prices.bound(excess));
        self.bound = self.bound.max(unseen.min(self.cost()));
        if self.counts && unseen > self.cost() {
            self.count = Some(at_the_best);
        }
    }

    fn finish(&mut self, rival: &mut Rival<'_>, run: &Run) -> Result<()> {
        let (engine, mut search) = (run.forced_engine(), None);
        let mut keyed = match engine {
            None => KeyedCover::new(self.cover, run)?.ok(),
            Some(engine @ Engine::Frontier) => {
                Some(KeyedCover::new(self.cover, run)?.map_err(|why| engine.refusal(why))?)
            }
            Some(_) => None,
        };
        let mut budget = MILLISECOND;
        while !self.is_finished() && !rival(budget, self.found.as_ref().map(|&(cost, _)| cost))? {
            if let Some(own) = &keyed {
                match self.by_frontier(own, budget, run) {
                    Err(stop) if stop.kind() == ErrorKind::MemoryLimit && engine.is_none() => keyed = None,
                    outcome => outcome?,
                }
            }
            if engine != Some(Engine::Frontier) {
                unless_out_of_memory(self.by_portfolio(budget / OTHERS, &run.unobserved()))?;
                if !self.is_finished() {
                    let search = search.get_or_insert_with(|| branching_on_fewest(self.cover));
                    self.by_bounding(&**search, budget / OTHERS, run)?;
                }
            }
            budget = budget.saturating_mul(GROWTH);
        }
        Ok(())
    }

    fn by_frontier(&mut self, keyed: &KeyedCover, budget: u64, run: &Run) -> Result<()> {
        let width = (budget / WORK_PER_STATE / keyed.length().max(1) as u64).clamp(1, u32::MAX.into()) as usize;
        let (costs, prices, most_excess, counts) = (&self.costs[..], &self.prices, self.most_excess(), self.counts);
        let Swept { found, dropped } = Cheapest { costs, prices, most_excess, width, counts }.sweep(keyed, run)?;
        let mut at_the_best = UBig::ZERO;
        if let Some((options, ways)) = found.filter(|(options, _)| i128::from(self.cost_of(options)) <= self.cost()) {
            self.offer(options);
            at_the_best = ways;
        }
        self.conclude(dropped, at_the_best);
        Ok(())
    }

    /// Asks for ever cheaper solutions, and then for the number of the cheapest.
    fn by_portfolio(&mut self, budget: u64, run: &Run) -> Result<()> {
        while !self.is_finished() {
            let (goal, cover) = match self.found {
                None => (Goal::OneSolution, Some(self.cover.clone())),
                Some((cost, _)) if self.is_proved() => (Goal::Count, self.costing_at_most(cost)),
                Some((cost, _)) => (Goal::OneSolution, self.costing_at_most(cost - 1)),
            };
            let Some(cover) = cover else { break };
            let mut parts = Parts::new(Problem::Cover(&cover, &[]), goal, None, run)?;
            parts.advance(|next| next.budget <= budget, run)?;
            match parts.so_far {
                _ if !parts.open.is_empty() => break,
                Answer::Solution(options) => self.offer(options),
                Answer::Count(count) => self.count = Some(count),
                _ => self.bound = self.cost(),
            }
        }
        Ok(())
    }

    /// `None` if the costs are too large for an item to count, or differ in sign. The bound is at most `most`.
    fn costing_at_most(&self, most: i64) -> Option<Arc<Cover>> {
        let uses = self
            .costs
            .iter()
            .map(|cost| cost.unsigned_abs())
            .map(|own| (own <= MOST_COUNTED_COST).then_some(own as u32));
        let bounds = match (self.costs.iter().all(|&cost| cost >= 0), self.costs.iter().all(|&cost| cost <= 0)) {
            (true, _) => Item { least: 0, most: most.try_into().ok()? },
            (_, true) => Item { least: (-most).try_into().ok()?, most: u32::MAX },
            _ => return None,
        };
        Some(Arc::new(self.cover.with_counter(&uses.collect::<Option<Vec<_>>>()?, bounds).0))
    }

    /// Walks a search's tree node by node, the branches with the least excess first.
    fn by_bounding(&mut self, search: &dyn Search, budget: u64, run: &Run) -> Result<()> {
        let (mut pending, mut work, mut at_the_best) = (vec![(0, Task::whole())], 0, UBig::ZERO);
        while work < budget
            && let Some((excess, task)) = pending.pop()
        {
            if excess > self.most_excess() {
                continue;
            }
            run.check()?;
            let progress = task.advance(search, 0, true);
            work += progress.work + progress.set_up + WORK_PER_NODE;
            for options in progress.solutions {
                let (before, cost) = (self.cost(), i128::from(self.cost_of(&options)));
                self.offer(options);
                at_the_best = if cost < before { UBig::ONE } else { at_the_best + u8::from(cost == before) };
            }
            let excess =
                |step: Step| if let Step::Take(option) = step { self.prices.excesses[option as usize] } else { 0 };
            let of_task = |task: Task| {
                let (stem, depth, last) = task.pieces();
                (stem[..depth].iter().copied().chain(last).map(excess).sum::<i128>(), task)
            };
            let first = pending.len();
            pending.extend(progress.rest.into_iter().rev().map(of_task));
            pending[first..].sort_by_key(|&(excess, _)| -excess);
        }
        self.conclude(pending.iter().map(|&(excess, _)| excess).min(), at_the_best);
        Ok(())
    }
}
