//! The search engines that apply to a cover, and plans to run them.

use std::cell::OnceCell;
use std::sync::Arc;

use super::breaking::Breaking;
use crate::cover::Cover;
use crate::engines::bitset::Bitset;
use crate::engines::scan::Scan;
use crate::engines::search::{Sampling, Search, Task, estimate};
use crate::engines::sparse::Sparse;
use crate::engines::{Declined, Engine};
use crate::{Result, Run};

/// A leader is believed once its sample is this many times the first.
const LEADER_WIDTHS: usize = 4;
/// A sample this narrow tells only the order of magnitude.
pub(super) const GLIMPSE: usize = 4;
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
}

fn set_up(engine: Engine, cover: &Arc<Cover>) -> Result<Ready, Declined> {
    Ok(match engine {
        Engine::Scan => (engine, Arc::new(Scan::new(cover)?)),
        Engine::Bitset => (engine, Arc::new(Bitset::new(cover)?.branching_on_counters())),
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
        Ok(Self { cover: cover.clone(), first, others })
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

    pub(super) fn cover(&self) -> &Cover {
        &self.cover
    }

    pub(super) fn engine_count(&self, run: &Run) -> usize {
        self.engines(run).count()
    }

    /// The engine that looks cheapest for tasks that are given.
    pub(super) fn best_for(&self, tasks: &[Task], run: &Run) -> Result<Arc<dyn Search>> {
        let mut plans = Vec::new();
        for mut plan in self.each_with(Breaking::none(), run) {
            plan.parts = vec![(1.0, tasks.to_vec())];
            plan.widen_sample(plan.proving_width(), run)?;
            plans.push(plan);
        }
        let best = plans.into_iter().min_by(|a, b| a.at_most().total_cmp(&b.at_most()));
        Ok(best.expect("one engine always applies").search)
    }

    /// The plan to try before any planning: no symmetry, and the engine that finds first solutions best.
    pub(super) fn plain(&self) -> SearchPlan {
        self.first_with(Breaking::none())
    }

    pub(super) fn first_with(&self, breaking: Breaking) -> SearchPlan {
        SearchPlan::new(&self.first, breaking)
    }

    /// A plan for each engine, with nothing sampled yet.
    pub(super) fn each_with(&self, breaking: Breaking, run: &Run) -> impl Iterator<Item = SearchPlan> + use<'_> {
        self.engines(run).map(move |engine| SearchPlan::new(engine, breaking.clone()))
    }
}

impl SearchPlan {
    fn new((engine, search): &Ready, breaking: Breaking) -> Self {
        let parts = breaking.tasks(*engine == Engine::Scan);
        let tasks = parts.iter().flat_map(|(_, tasks)| tasks).cloned().collect();
        let (engine, search) = (*engine, search.clone());
        Self { engine, search, breaking, tasks, work: f64::INFINITY, runner_up: None, parts, samples: 0 }
    }

    /// The scan's nodes are cheaper to sample, and it takes more of them for the same [`Self::doubt`].
    pub(super) fn first_width(&self) -> usize {
        if self.engine == Engine::Scan { 96 } else { 24 }
    }

    pub(super) fn proving_width(&self) -> usize {
        LEADER_WIDTHS * self.first_width()
    }

    pub(super) fn samples(&self) -> usize {
        self.samples
    }

    /// How many times its sample a search takes, in the median of trials. Samples miss the rare large branches, and
    /// for the bitsets also the repacking and the endgames that give up.
    fn shortfall(&self) -> f64 {
        if self.engine == Engine::Bitset { 1.7 } else { 1.15 }
    }

    /// The factor by which the estimate may well be off. The constants are guesses from trials: the scan finds dead
    /// ends late, so its trees are more lopsided and its samples more often miss the large branches.
    fn doubt(&self) -> f64 {
        1.0 + if self.engine == Engine::Scan { 14.0 } else { 6.0 } / (self.samples as f64).sqrt()
    }

    /// The likely work of some other tasks, on this plan's engine.
    pub(super) fn sample_of(&self, tasks: &[Task], run: &Run) -> Result<f64> {
        Ok(self.shortfall() * estimate(&*self.search, tasks, Sampling::quick(self.first_width(), 0), run)?.work)
    }

    /// Returns the effort that took.
    pub(super) fn double_sample(&mut self, run: &Run) -> Result<u64> {
        self.widen_sample((2 * self.samples).max(self.first_width()), run)
    }

    /// Samples on until the estimate rests on so many nodes per level, and returns the effort that took.
    pub(super) fn widen_sample(&mut self, samples: usize, run: &Run) -> Result<u64> {
        let Some(width) = samples.checked_sub(self.samples).filter(|&more| more > 0) else { return Ok(0) };
        let (mut work, mut effort) = (0.0, 0);
        for (share, tasks) in &self.parts {
            // Parts too small for a single sample wait until the sample is larger.
            let width = (share * width as f64 + 0.75) as usize;
            if width > 0 {
                let sample = estimate(&*self.search, tasks, Sampling::quick(width, self.samples as u64), run)?;
                (work, effort) = (work + self.shortfall() * sample.work, effort + sample.effort);
            }
        }
        let weight = width as f64 / samples as f64;
        self.work = if self.samples == 0 { work } else { (1.0 - weight) * self.work + weight * work };
        self.samples = samples;
        Ok(effort.max(1))
    }

    pub(super) fn is_proven(&self) -> bool {
        self.samples >= self.proving_width()
    }

    pub(super) fn at_most(&self) -> f64 {
        self.work * self.doubt()
    }

    pub(super) fn at_least(&self) -> f64 {
        self.work / self.doubt()
    }

    /// Whether what `other` has counted is a head start for this plan.
    pub(super) fn walks_the_tree_of(&self, other: &Self) -> bool {
        (self.engine, self.breaking.lead()) == (other.engine, other.breaking.lead())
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
