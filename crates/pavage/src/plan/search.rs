//! Chooses a search engine and a way to break symmetry, by sampling the tree that each would walk.

use std::cell::OnceCell;
use std::sync::Arc;

use super::breaking::Breaking;
use crate::cover::{Cover, Permutation};
use crate::engines::bitset::Bitset;
use crate::engines::scan::Scan;
use crate::engines::search::{MILLISECOND, Sampling, Search, Tally, Task, estimate};
use crate::engines::sparse::Sparse;
use crate::engines::{Declined, Engine};
use crate::{Result, Run};

/// Sampling may take this share of the work that the best plan so far would.
const PLANNING_SHARE: f64 = 0.025;
/// Two estimates within this factor are a close call, which may take this many times the share.
const CLOSE_CALL: f64 = 1.7;
const CLOSE_CALL_SHARES: f64 = 10.0;
/// A search this short is over before another engine could be set up and sampled.
const TINY_SEARCH: f64 = 1.2 * MILLISECOND as f64;
/// No engine makes up for a search that is this many times the effort that its rival, the frontier, is worth.
const FAR_BEHIND: f64 = 1e7;
/// With less effort than this to spend, even the first samples are thinned.
const FULL_SAMPLES_FROM: u64 = 4 * MILLISECOND;
/// A leader is believed once its sample is this many times the first.
const LEADER_WIDTHS: usize = 4;
/// A sample this narrow tells only the order of magnitude.
const GLIMPSE: usize = 4;
const MOST_BREAKINGS: usize = 16;
/// Below this many items, the bitsets are known to beat the general engine, which is then not even set up.
const FEW_ITEMS: usize = 256;

/// How a search is to be run.
#[derive(Clone)]
pub(super) struct SearchPlan {
    pub(super) engine: Engine,
    pub(super) search: Arc<dyn Search>,
    pub(super) breaking: Breaking,
    pub(super) tasks: Vec<Task>,
    /// The estimated work; infinite if the search is hopeless or too deep to sample.
    pub(super) work: f64,
    /// The best plan of another engine.
    pub(super) runner_up: Option<Box<Self>>,
    /// The same tasks in groups, each with its likely share of the work.
    parts: Vec<(f64, Vec<Task>)>,
    /// How many nodes per level the estimate rests on.
    samples: usize,
}

type Ready = (Engine, Arc<dyn Search>);

/// The search engines that apply to a cover.
pub(super) struct Searches {
    cover: Arc<Cover>,
    /// The best for a first solution.
    first: Ready,
    /// The others are only set up for a plan, which most small puzzles never need.
    others: OnceCell<Vec<Ready>>,
    planning_share: f64,
    /// A plan that more effort would not change.
    settled: OnceCell<SearchPlan>,
}

fn set_up(engine: Engine, cover: &Arc<Cover>) -> Result<Ready, Declined> {
    Ok(match engine {
        Engine::Scan => (engine, Arc::new(Scan::new(cover)?)),
        Engine::Bitset => (engine, Arc::new(Bitset::new(cover)?)),
        Engine::Sparse => (engine, Arc::new(Sparse::new(cover.clone()))),
        Engine::Matching | Engine::Blocks | Engine::Sat => return Err(Declined("it only finds one tiling of a board")),
        Engine::Determinant => return Err(Declined("it only counts and samples the tilings of a board")),
        Engine::Frontier => return Err(Declined("it counts tilings without listing them")),
    })
}

fn if_it_applies(engine: Engine, cover: &Arc<Cover>, run: &Run) -> Option<Ready> {
    set_up(engine, cover).inspect_err(|Declined(reason)| run.detail(format!("{engine} does not apply: {reason}"))).ok()
}

impl Searches {
    /// Fails if the run forces an engine that does not apply.
    pub(super) fn new(cover: &Arc<Cover>, run: &Run) -> Result<Self> {
        let (first, others) = match run.forced_engine() {
            Some(engine) => (set_up(engine, cover).map_err(|declined| engine.refusal(declined))?, Vec::new().into()),
            None => {
                let first = [Engine::Bitset, Engine::Sparse].into_iter().find_map(|own| if_it_applies(own, cover, run));
                (first.expect("the general engine always applies"), OnceCell::new())
            }
        };
        Ok(Self { cover: cover.clone(), first, others, planning_share: PLANNING_SHARE, settled: OnceCell::new() })
    }

    fn engines(&self, run: &Run) -> impl Iterator<Item = &Ready> + use<'_> {
        let others = self.others.get_or_init(|| {
            let sparse =
                (self.first.0 != Engine::Sparse && self.cover.items.len() > FEW_ITEMS).then_some(Engine::Sparse);
            // In trials the scan has never won on a broad cover, and its samples are least to be trusted there.
            let scan = (!self.cover.is_broad()).then_some(Engine::Scan);
            sparse.into_iter().chain(scan).filter_map(|own| if_it_applies(own, &self.cover, run)).collect()
        });
        std::iter::once(&self.first).chain(others)
    }

    /// Every shard makes the same plan, so with many of them each may spend less on it.
    pub(super) fn planned_by_each_of(self, shards: usize) -> Self {
        Self { planning_share: self.planning_share * (4.0 / shards as f64).min(1.0), ..self }
    }

    /// The engine that looks cheapest for tasks that are given.
    pub(super) fn best_for(&self, tasks: &[Task], run: &Run) -> Arc<dyn Search> {
        let cost = |(engine, search): &Ready| {
            let width = LEADER_WIDTHS * first_width(*engine);
            estimate(&**search, tasks, Sampling::quick(width, 0)).work * doubt(*engine, width)
        };
        let costs = self.engines(run).map(|own| (cost(own), &own.1));
        costs.min_by(|a, b| a.0.total_cmp(&b.0)).expect("one engine always applies").1.clone()
    }

    /// The plan to try before any planning: no symmetry, and the engine that finds first solutions best.
    pub(super) fn plain(&self) -> SearchPlan {
        SearchPlan::new(&self.first, Breaking::none())
    }

    /// Where there is one engine, only the symmetry is left to choose. A shard whose part is too short to pay for
    /// comparing two ways takes the likeliest, with a mere glimpse of its tree.
    fn without_comparing(&self, likeliest: &Breaking, run: &Run) -> Option<SearchPlan> {
        if self.planning_share == PLANNING_SHARE || self.engines(run).count() > 1 {
            return None;
        }
        let mut plan = SearchPlan::new(&self.first, likeliest.clone());
        let glimpses = 2 * LEADER_WIDTHS * first_width(plan.engine) / GLIMPSE;
        let comparing = glimpses as f64 * plan.sample_more(GLIMPSE) as f64;
        (self.planning_share * plan.work < comparing).then_some(plan)
    }

    /// Samples the engines under one breaking, and returns the effort that took.
    fn first_look(&self, breaking: &Breaking, most_effort: u64, run: &Run) -> (Vec<SearchPlan>, u64) {
        let (thinning, mut effort) = (if most_effort < FULL_SAMPLES_FROM { 4 } else { 1 }, 0);
        let mut sampled = |engine: &Ready| {
            let mut plan = SearchPlan::new(engine, breaking.clone());
            effort += plan.sample_more(first_width(engine.0) / thinning);
            plan
        };
        let mut plans = vec![sampled(&self.first)];
        let is_far_behind = plans[0].work.is_finite() && plans[0].work > FAR_BEHIND * most_effort as f64;
        if plans[0].work > TINY_SEARCH && !is_far_behind {
            plans.extend(self.engines(run).skip(1).map(sampled));
        }
        // The wrong engine costs far more than the wrong symmetry, so a close call between engines gets a second look.
        let best = plans.iter().map(|plan| plan.work).fold(f64::INFINITY, f64::min);
        let is_close = plans.iter().filter(|plan| plan.work < CLOSE_CALL * best).count() > 1;
        if is_close && (effort as f64) < (CLOSE_CALL_SHARES * self.planning_share * best).min(most_effort as f64) {
            effort += plans.iter_mut().map(SearchPlan::sample).sum::<u64>();
        }
        (plans, effort)
    }

    /// The cheapest plan that sampling within `most_effort` finds. It depends on neither threads nor timing.
    /// Every call must give the same group.
    pub(super) fn cheapest(&self, group: &[Permutation], most_effort: u64, run: &Run) -> Result<SearchPlan> {
        if let Some(plan) = self.settled.get() {
            return Ok(plan.clone());
        }
        let plan = self.compare(group, most_effort, run)?;
        if most_effort >= FULL_SAMPLES_FROM && self.planning_share * plan.at_most() <= most_effort as f64 {
            self.settled.get_or_init(|| plan.clone());
        }
        Ok(plan)
    }

    fn compare(&self, group: &[Permutation], most_effort: u64, run: &Run) -> Result<SearchPlan> {
        let mut candidates = Breaking::candidates(&self.cover, group, MOST_BREAKINGS).enumerate().peekable();
        let mut none = Some(Breaking::none());
        // Breaking nothing has its turn in the middle.
        let mut breakings = std::iter::from_fn(move || {
            let is_early = |&(nth, _): &(usize, Breaking)| nth < MOST_BREAKINGS / 2 || none.is_none();
            candidates.next_if(is_early).map(|(_, breaking)| breaking).or_else(|| none.take())
        });
        let first = breakings.next().expect("breaking nothing is always a way");
        if let Some(plan) = self.without_comparing(&first, run) {
            return Ok(plan);
        }
        let (mut plans, mut effort) = self.first_look(&first, most_effort, run);
        let mut untried =
            breakings.flat_map(|breaking| self.engines(run).map(move |own| SearchPlan::new(own, breaking.clone())));
        let least = |plans: &[SearchPlan], by: fn(&SearchPlan) -> f64| {
            (0..plans.len())
                .min_by(|&a, &b| by(&plans[a]).total_cmp(&by(&plans[b])))
                .expect("one engine always applies")
        };
        loop {
            run.check()?;
            let leader = least(&plans, SearchPlan::at_most);
            let affordable = (self.planning_share * plans[leader].at_most()).min(most_effort as f64);
            // The least of many rough estimates is often a lucky one, so it never unseats a proven plan unchecked.
            let is_upstart = !plans[leader].is_proven() && plans.iter().any(SearchPlan::is_proven);
            if plans[leader].work.is_infinite() || (effort as f64 > affordable && !is_upstart) {
                return Ok(SearchPlan::chosen(plans, leader));
            }
            // The leader comes first; then new plans; then any that could still win.
            let next = if !plans[leader].is_proven() {
                leader
            } else if let Some(plan) = untried.next() {
                plans.push(plan);
                plans.len() - 1
            } else {
                match least(&plans, SearchPlan::at_least) {
                    rival if rival != leader => rival,
                    _ => return Ok(SearchPlan::chosen(plans, leader)),
                }
            };
            effort += plans[next].sample();
        }
    }
}

impl SearchPlan {
    fn new((engine, search): &Ready, breaking: Breaking) -> Self {
        let parts = breaking.tasks(*engine == Engine::Scan);
        let tasks = parts.iter().flat_map(|(_, tasks)| tasks).cloned().collect();
        let (engine, search) = (*engine, search.clone());
        Self { engine, search, breaking, tasks, work: f64::INFINITY, runner_up: None, parts, samples: 0 }
    }

    fn chosen(mut plans: Vec<Self>, leader: usize) -> Self {
        let plan = plans.swap_remove(leader);
        plans.retain(|other| other.engine != plan.engine);
        Self { runner_up: plans.into_iter().min_by(|a, b| a.at_most().total_cmp(&b.at_most())).map(Box::new), ..plan }
    }

    /// The likely work of some other tasks, on this plan's engine.
    pub(super) fn sample_of(&self, tasks: &[Task]) -> f64 {
        estimate(&*self.search, tasks, Sampling::quick(first_width(self.engine), 0)).work
    }

    /// Doubles the sample, and returns the effort that took.
    fn sample(&mut self) -> u64 {
        self.sample_more(self.samples.max(first_width(self.engine)))
    }

    fn sample_more(&mut self, width: usize) -> u64 {
        let (mut work, mut effort) = (0.0, 0);
        for (share, tasks) in &self.parts {
            // Parts too small for a single sample wait until the sample is larger.
            let width = (share * width as f64 + 0.75) as usize;
            if width > 0 {
                let sample = estimate(&*self.search, tasks, Sampling::quick(width, self.samples as u64));
                (work, effort) = (work + sample.work, effort + sample.effort);
            }
        }
        let weight = width as f64 / (self.samples + width) as f64;
        self.work = if self.samples == 0 { work } else { (1.0 - weight) * self.work + weight * work };
        self.samples += width;
        effort.max(1)
    }

    fn is_proven(&self) -> bool {
        self.samples >= LEADER_WIDTHS * first_width(self.engine)
    }

    fn at_most(&self) -> f64 {
        self.work * doubt(self.engine, self.samples)
    }

    fn at_least(&self) -> f64 {
        self.work / doubt(self.engine, self.samples)
    }

    /// Whether what `other` has counted is a head start for this plan.
    pub(super) fn walks_the_tree_of(&self, other: &Self) -> bool {
        !self.tasks.is_empty() && (self.engine, self.breaking.lead()) == (other.engine, other.breaking.lead())
    }

    /// Whether there is a solution, if that much work tells.
    pub(super) fn probe(&self, work: u64, run: &Run) -> Result<Option<bool>> {
        let mut tally = Tally::new(self.tasks.clone());
        while tally.found == 0 && !tally.pending.is_empty() && tally.work < work {
            run.check()?;
            tally.try_within(&*self.search, tally.work + tally.work / 4 + MILLISECOND / 10);
        }
        Ok((tally.found > 0 || tally.pending.is_empty()).then_some(tally.found > 0))
    }

    /// For `-v`. `name` says what an item is.
    pub(super) fn describe(&self, name: impl Fn(u32) -> String) -> String {
        if self.tasks.is_empty() {
            return "engine: none; nothing is left to search".into();
        }
        let symmetry = self.breaking.lead().map(|item| format!(", with symmetry broken on {}", name(item)));
        let reason = match self.work {
            work if work.is_finite() => format!("its sampled tree is the cheapest, at about {work:.0e} units of work"),
            _ => "no tree is small enough to sample, and it is the best at first solutions".into(),
        };
        format!("engine: {}{}; {reason}", self.engine, symmetry.unwrap_or_default())
    }
}

/// The scan's nodes are cheaper to sample, and it takes more of them for the same [`doubt`].
fn first_width(engine: Engine) -> usize {
    if engine == Engine::Scan { 96 } else { 24 }
}

/// The factor by which an estimate may well be off. The constants are guesses from trials: the scan finds dead ends
/// late, so its trees are more lopsided and its samples more often miss the large branches.
fn doubt(engine: Engine, samples: usize) -> f64 {
    1.0 + if engine == Engine::Scan { 14.0 } else { 6.0 } / (samples as f64).sqrt()
}
