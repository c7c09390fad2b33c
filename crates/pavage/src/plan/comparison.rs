//! Chooses a search engine and a way to break symmetry, by sampling the tree that each would walk.

use super::breaking::Breaking;
use super::search::{GLIMPSE, SearchPlan, Searches};
use crate::cover::Permutation;
use crate::engines::search::MILLISECOND;
use crate::{Result, Run};

/// Sampling may take this share of the work that the best plan so far would.
const PLANNING_SHARE: f64 = 0.016;
/// Up to this many shards may each spend that share.
const FEW_SHARDS: f64 = 4.0;
/// Two estimates within this factor are a close call, which may take this many times the share.
const CLOSE_CALL: f64 = 1.7;
const CLOSE_CALL_SHARES: f64 = 10.0;
/// A search this short is over before another engine could be set up and sampled.
const TINY_SEARCH: f64 = 1.9 * MILLISECOND as f64;
/// No engine makes up for a search that is this many times the effort that its rival, the frontier, is worth.
const FAR_BEHIND: f64 = 1e7;
/// With less effort than this to spend, even the first samples are thinned.
const FULL_SAMPLES_FROM: u64 = 4 * MILLISECOND;
const THINNING: usize = 4;
const MOST_BREAKINGS: usize = 16;

/// The plans that have been sampled, and those that have not. It depends on neither threads nor timing.
pub(super) struct Comparison<'a> {
    searches: &'a Searches,
    run: &'a Run,
    share: f64,
    /// The first is the first engine with the likeliest breaking.
    plans: Vec<SearchPlan>,
    has_all_engines: bool,
    untried: Box<dyn Iterator<Item = SearchPlan> + 'a>,
    effort: u64,
}

impl<'a> Comparison<'a> {
    pub(super) fn new(searches: &'a Searches, group: &'a [Permutation], run: &'a Run) -> Self {
        let mut candidates = Breaking::candidates(searches.cover(), group, MOST_BREAKINGS).enumerate().peekable();
        let mut none = Some(Breaking::none());
        // Breaking nothing has its turn in the middle.
        let mut breakings = std::iter::from_fn(move || {
            let is_early = |&(nth, _): &(usize, Breaking)| nth < MOST_BREAKINGS / 2 || none.is_none();
            candidates.next_if(is_early).map(|(_, breaking)| breaking).or_else(|| none.take())
        });
        let plans = vec![searches.first_with(breakings.next().expect("breaking nothing is always a way"))];
        let untried = Box::new(breakings.flat_map(move |breaking| searches.each_with(breaking, run)));
        Self { searches, run, share: PLANNING_SHARE, plans, has_all_engines: false, untried, effort: 0 }
    }

    /// Every shard makes the same plan, so with many of them each may spend less on it.
    pub(super) fn made_by_each_of(self, shards: usize) -> Self {
        Self { share: self.share * (FEW_SHARDS / shards as f64).min(1.0), ..self }
    }

    /// The cheapest plan that sampling finds within `most_effort`, which includes that of earlier calls.
    pub(super) fn cheapest(&mut self, most_effort: u64) -> Result<SearchPlan> {
        if self.is_not_worth_it()? {
            return Ok(self.plans[0].clone());
        }
        self.look_at_the_engines(most_effort)?;
        loop {
            self.run.check()?;
            let leader = self.least(SearchPlan::at_most);
            let plan = &self.plans[leader];
            let affordable = (self.share * plan.at_most()).min(most_effort as f64);
            // The least of many rough estimates is often a lucky one, so it never unseats a proven plan unchecked.
            let is_upstart = !plan.is_proven() && self.plans.iter().any(SearchPlan::is_proven);
            if plan.work.is_infinite() || (self.effort as f64 > affordable && !is_upstart) {
                return Ok(self.chosen(leader));
            }
            // The leader comes first; then new plans; then any that could still win.
            let next = if !plan.is_proven() {
                leader
            } else if let Some(plan) = self.untried.next() {
                self.plans.push(plan);
                self.plans.len() - 1
            } else {
                match self.least(SearchPlan::at_least) {
                    rival if rival != leader => rival,
                    _ => return Ok(self.chosen(leader)),
                }
            };
            self.effort += self.plans[next].double_sample(self.run)?;
        }
    }

    /// Where there is one engine, only the symmetry is left to choose. A shard whose part is too short to pay for
    /// comparing two ways takes the likeliest, with a mere glimpse of its tree.
    fn is_not_worth_it(&mut self) -> Result<bool> {
        if self.share == PLANNING_SHARE || self.searches.engine_count(self.run) > 1 {
            return Ok(false);
        }
        let plan = &mut self.plans[0];
        self.effort += plan.widen_sample(GLIMPSE, self.run)?;
        let comparing = (2 * plan.proving_width() / GLIMPSE) as f64 * self.effort as f64;
        Ok(plan.samples() == GLIMPSE && self.share * plan.work < comparing)
    }

    /// Samples the engines under the likeliest breaking.
    fn look_at_the_engines(&mut self, most_effort: u64) -> Result<()> {
        let (run, thinning) = (self.run, if most_effort < FULL_SAMPLES_FROM { THINNING } else { 1 });
        let first = &mut self.plans[0];
        self.effort += first.widen_sample(first.first_width() / thinning, run)?;
        let is_far_behind = first.work.is_finite() && first.work > FAR_BEHIND * most_effort as f64;
        let likeliest = first.breaking.clone();
        if !self.has_all_engines && first.work > TINY_SEARCH && !is_far_behind {
            self.plans.extend(self.searches.each_with(likeliest.clone(), run).skip(1));
            self.has_all_engines = true;
        }
        let mut plans = Vec::from_iter(self.plans.iter_mut().filter(|plan| plan.breaking.lead() == likeliest.lead()));
        for plan in &mut plans {
            self.effort += plan.widen_sample(plan.first_width() / thinning, run)?;
        }
        // The wrong engine costs far more than the wrong symmetry, so a close call between engines gets a second look.
        let best = plans.iter().map(|plan| plan.work).fold(f64::INFINITY, f64::min);
        let is_close = plans.iter().filter(|plan| plan.work < CLOSE_CALL * best).count() > 1;
        if is_close && (self.effort as f64) < (CLOSE_CALL_SHARES * self.share * best).min(most_effort as f64) {
            for plan in plans {
                self.effort += plan.widen_sample(2 * plan.first_width() / thinning, run)?;
            }
        }
        Ok(())
    }

    fn least(&self, by: fn(&SearchPlan) -> f64) -> usize {
        let order = |&a: &usize, &b: &usize| by(&self.plans[a]).total_cmp(&by(&self.plans[b]));
        (0..self.plans.len()).min_by(order).expect("one engine always applies")
    }

    fn chosen(&self, leader: usize) -> SearchPlan {
        let mut plan = self.plans[leader].clone();
        let others = self.plans.iter().filter(|other| other.engine != plan.engine);
        plan.runner_up = others.min_by(|a, b| a.at_most().total_cmp(&b.at_most())).cloned().map(Box::new);
        plan
    }
}
