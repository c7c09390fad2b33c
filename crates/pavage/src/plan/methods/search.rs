//! A search engine as a method. It walks one tree, and spends a small part of its work on sampling that and the
//! trees that other ways to break symmetry would give. It moves to another if that looks shorter than what is left.

use std::sync::Arc;

use super::trees::{Tree, Trees};
use super::{Answer, Goal, Method, Outlook, SETTING_UP, SMALL_PROBLEM, Step};
use crate::cover::Cover;
use crate::engines::bitset::Bitset;
use crate::engines::scan::Scan;
use crate::engines::search::{Forecast, Search, Tally};
use crate::engines::sparse::Sparse;
use crate::plan::Subject;
use crate::plan::shares::{FEASIBLE, LEAST_SHARE, LONGEST_TURN, LUCKY_SHARE, TIED_SHARE};
use crate::text::Message;
use crate::{Engine, Result, Run};

const ENGINES: [Engine; 3] = [Engine::Bitset, Engine::Sparse, Engine::Scan];
/// Sampling may take this share of the shortest tree's work.
const SAMPLING_SHARE: f64 = LEAST_SHARE / 2.0;

pub(crate) struct Searching<'a> {
    pub(crate) engine: Engine,
    goal: Goal,
    subject: Arc<Subject<'a>>,
    /// The others wait for the first to settle a small problem.
    is_first: bool,
    is_outclassed: bool,
    /// `None` before the first step.
    search: Option<Arc<dyn Search>>,
    trees: Trees,
    /// What is left of the tree that it walks.
    pub(crate) tally: Tally,
    /// The work of the checkpoint that it began from.
    earlier: u64,
    walking: u64,
    sampling: u64,
    forecast: Forecast,
}

impl<'a> Searching<'a> {
    /// Each engine, or the one that the run forces. With a `given` tally they go on from that, and break no symmetry.
    pub(crate) fn all(subject: &Arc<Subject<'a>>, goal: Goal, given: Option<&Tally>, run: &Run) -> Vec<Method<'a>> {
        let has_bitsets = Bitset::check(&subject.cover).is_ok();
        let forced = run.forced_engine().filter(|own| given.is_none() || ENGINES.contains(own));
        let applies = |&engine: &Engine| forced.map_or(has_bitsets || engine != Engine::Bitset, |own| own == engine);
        let engines = ENGINES.into_iter().filter(applies);
        let method = |(nth, engine)| {
            let trees = given.map_or_else(Trees::new, |tally| Trees::only(tally.pending.clone()));
            let tally = given.cloned().unwrap_or_else(|| Tally::new(trees.walked().tasks()));
            Method::Search(Box::new(Self {
                engine,
                goal,
                subject: subject.clone(),
                is_first: nth == 0,
                is_outclassed: nth > 0 && is_outclassed(engine, &subject.cover),
                search: None,
                trees,
                earlier: tally.work,
                tally: Tally { work: 0, ..tally },
                walking: 0,
                sampling: 0,
                forecast: Forecast::default(),
            }))
        };
        engines.enumerate().map(method).collect()
    }

    /// Only after the first step.
    pub(crate) fn search(&self) -> &Arc<dyn Search> {
        self.search.as_ref().expect("it has been set up")
    }

    pub(crate) fn shortest_tree(&self) -> &Tree {
        self.trees.shortest()
    }

    pub(crate) fn walked_tree(&self) -> &Tree {
        self.trees.walked()
    }

    /// Leaves it with just these tasks to count.
    pub(crate) fn restrict_to(&mut self, tally: Tally, likely_work: f64) {
        (self.trees, self.tally, self.goal) = (Trees::sized(tally.pending.clone(), likely_work), tally, Goal::Count);
    }

    pub(crate) fn work(&self) -> u64 {
        self.earlier + self.walking + self.sampling
    }

    fn setting_up(&self) -> u64 {
        SETTING_UP * self.subject.cover.use_count() as u64
    }

    fn left(&self) -> Option<f64> {
        self.trees.walked().left(self.tally.work)
    }

    /// The effort of the next sample, if one is due.
    fn sample_due(&self) -> Option<u64> {
        let effort = self.trees.next_effort(self.setting_up())?;
        let worthwhile = SAMPLING_SHARE * self.trees.shortest().at_most().max(self.walking as f64);
        // Samples can be far off, so the walk is never kept waiting for long; least of all where it may be lucky.
        let in_step = if self.goal.is_count() { 1.0 / LUCKY_SHARE } else { LUCKY_SHARE } * self.walking as f64;
        ((self.sampling + effort / 2) as f64 <= worthwhile.min(in_step)).then_some(effort)
    }

    fn next_walk(&self) -> u64 {
        (self.walking / 3).clamp(SMALL_PROBLEM / 4, LONGEST_TURN)
    }

    pub(super) fn outlook(&self) -> Outlook {
        let next_step = match (&self.search, self.is_first) {
            (None, true) => 0,
            (None, false) => SMALL_PROBLEM + self.setting_up(),
            (Some(_), _) => self.sample_due().unwrap_or(self.next_walk()),
        };
        let left = self.left().filter(|_| !self.is_outclassed);
        let least_share = match (self.goal.is_count(), self.engine == Engine::Sparse && !self.is_first) {
            // A sample is right on average, so it is almost never too high by this much.
            (true, _) if self.is_outclassed || left > Some(FEASIBLE) => LEAST_SHARE / 4.0,
            (false, true) if self.is_outclassed => LEAST_SHARE,
            (true, _) if left.is_some() => LEAST_SHARE,
            (true, _) | (false, true) => TIED_SHARE,
            (false, false) => LUCKY_SHARE,
        };
        let has_seen_a_solution = self.tally.found > 0;
        Outlook { work: self.work(), next_step, left, least_share, bytes: 0, has_seen_a_solution }
    }

    pub(super) fn step(&mut self, run: &Run) -> Result<Step> {
        let Some(search) = self.search.clone() else {
            let cover = &self.subject.cover;
            let search: Result<Arc<dyn Search>, _> = match self.engine {
                Engine::Scan => Scan::new(cover).map(|scan| Arc::new(scan) as _),
                Engine::Bitset => Bitset::new(cover).map(|bitset| Arc::new(bitset.branching_on_counters()) as _),
                _ => Ok(Arc::new(Sparse::new(cover.clone()))),
            };
            return search.map_or_else(
                |why| Ok(Step::Declined(why)),
                |search| {
                    self.search = Some(search);
                    self.step(run)
                },
            );
        };
        if self.sample_due().is_some() {
            self.sampling += self.trees.sample(self.engine, &*search, &self.subject, run)?;
            // Where no list would ever be finished, a tree matters only for how soon it has a solution.
            let longest = if self.goal.is_count() { f64::INFINITY } else { FEASIBLE };
            if self.trees.move_to_shortest(self.tally.work, longest) {
                self.tally = Tally::new(self.trees.walked().tasks());
            }
            return Ok(Step::Open);
        }
        let before = self.tally.work;
        let step = self.walk(&*search, before + self.next_walk(), run);
        self.walking += self.tally.work - before;
        step
    }

    fn walk(&mut self, search: &dyn Search, until: u64, run: &Run) -> Result<Step> {
        // Depth first is the quickest way to a solution. Where the whole tree will soon be done, all threads help.
        let is_end_near = self.left().is_some_and(|left| left * LEAST_SHARE < self.tally.work as f64);
        match self.goal {
            Goal::Count => self.tally.advance(search, until, run)?,
            Goal::RepeatableCount => self.tally.try_in_lanes(search, until, run)?,
            _ if is_end_near && self.tally.work > LONGEST_TURN => {
                return Ok(self.tally.seek_in_lanes(search, until, run)?.into());
            }
            _ => return Ok(self.tally.seek(search, until, run)?.into()),
        }
        let is_done = self.tally.pending.is_empty();
        Ok(if is_done { Step::Answered(Answer::of_count(self.tally.found.into())) } else { Step::Open })
    }

    pub(super) fn manner(&self) -> Option<Message> {
        let lead = self.trees.walked().breaking.lead()?;
        Some(message!("with symmetry broken on {item}", item = self.subject.item_name(lead)))
    }

    pub(super) fn report(&mut self, run: &Run) -> Result<()> {
        let search = self.search().clone();
        self.forecast.report(&*search, &self.tally.pending, self.earlier + self.tally.work, run)
    }
}

/// Whether the first engine is known to be faster, whatever samples say. This one then never leads.
fn is_outclassed(engine: Engine, cover: &Cover) -> bool {
    match engine {
        // In trials it has never won on a broad cover, and its samples are least to be trusted there.
        Engine::Scan => cover.is_broad(),
        // Unless an item needs several uses, it branches as the bitsets do, and takes longer over each node.
        _ => cover.items.iter().all(|item| item.most == 1 || item.least == 0),
    }
}
