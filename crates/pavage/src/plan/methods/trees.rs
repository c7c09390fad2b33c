//! The trees that one engine could walk, one for each way to break symmetry, and what samples say of their sizes.

use super::SMALL_PROBLEM;
use crate::engines::search::{HOPELESS, Sampling, Search, Task, estimate};
use crate::engines::symmetry::Breaking;
use crate::plan::Subject;
use crate::plan::shares::LUCKY_SHARE;
use crate::{Engine, Result, Run};

/// The nodes per level of a tree's first sample, of one that is believed, and of one that is not widened again.
const FIRST_WIDTH: usize = 24;
const BELIEVED_WIDTH: usize = 4 * FIRST_WIDTH;
const FULL_WIDTH: usize = 128 * FIRST_WIDTH;
/// How many times its sample a tree takes, in the median of trials, as samples miss the rare large branches.
const SHORTFALL: f64 = 1.7;
/// A tree that has run far past its estimate is taken to have this many times its work so far still to do.
const MOST_OVERRUN: f64 = 8.0;

pub(crate) struct Tree {
    pub(in crate::plan) breaking: Breaking,
    /// Its tasks in groups, each with its likely share of the work.
    groups: Vec<(f64, Vec<Task>)>,
    /// The nodes per level of all whole samples together, and their mean.
    width: usize,
    work: f64,
    /// The effort of the latest sample.
    effort: u64,
    /// What a sample had reached when its effort ran out.
    least_work: Option<f64>,
}

impl Tree {
    fn new(breaking: Breaking, groups: Vec<(f64, Vec<Task>)>) -> Self {
        Self { breaking, groups, width: 0, work: f64::INFINITY, effort: 0, least_work: None }
    }

    pub(crate) fn tasks(&self) -> Vec<Task> {
        self.groups.iter().flat_map(|(_, tasks)| tasks).cloned().collect()
    }

    pub(crate) fn work(&self) -> Option<f64> {
        (self.width > 0).then_some(self.work)
    }

    pub(crate) fn least_work(&self) -> Option<f64> {
        self.least_work
    }

    /// The further it has run past its estimate, the longer it is taken to go on. If it is too deep to sample, the
    /// levels that were reached count until the walk has come near their size.
    pub(super) fn left(&self, done: u64) -> Option<f64> {
        let done = done as f64;
        let left = self.work().map(|work| (work - done).max(done * (done / self.at_most()).powi(2).min(MOST_OVERRUN)));
        left.or(self.least_work.filter(|&least| least * LUCKY_SHARE > done))
    }

    /// The factor by which the estimate may well be off, going by trials.
    fn doubt(&self) -> f64 {
        1.0 + 6.0 / (self.width.max(1) as f64).sqrt()
    }

    pub(super) fn at_most(&self) -> f64 {
        self.work * self.doubt()
    }

    /// Doubles the sample, or if the last was cut short its effort, and returns the effort that took.
    fn sample(&mut self, engine: Engine, search: &dyn Search, run: &Run) -> Result<u64> {
        // The scan's nodes are cheaper, and its trees more lopsided.
        let widening = if engine == Engine::Scan { 4.0 } else { 1.0 };
        let (width, mut work, mut effort, mut is_cut_short) = (self.width.max(FIRST_WIDTH), 0.0, 1, false);
        for (share, tasks) in &self.groups {
            // Groups too small for a single node wait until the sample is wider.
            if let width @ 1.. = (share * widening * width as f64 + 0.75) as usize {
                let sampling = Sampling::quick(width, self.width as u64);
                let most_effort = (3 * SMALL_PROBLEM / 2).max(4 * self.effort);
                let sample = estimate(search, tasks, Sampling { most_effort, ..sampling }, run)?;
                (work, effort) = (work + SHORTFALL * sample.work, effort + sample.effort);
                is_cut_short |= sample.is_cut_short;
            }
        }
        if is_cut_short {
            self.least_work = Some(work);
        } else {
            self.work = if self.width == 0 { work } else { self.work.midpoint(work) };
            self.width += width;
        }
        self.effort = effort;
        Ok(effort)
    }
}

pub(super) struct Trees {
    /// The first breaks no symmetry.
    trees: Vec<Tree>,
    walked: usize,
    /// How many ways to break symmetry have been asked for; `None` once there are no more.
    breakings: Option<usize>,
}

impl Trees {
    pub(super) fn new() -> Self {
        Self { breakings: Some(0), ..Self::only(vec![Task::whole()]) }
    }

    pub(super) fn only(tasks: Vec<Task>) -> Self {
        Self { trees: vec![Tree::new(Breaking::none(), vec![(1.0, tasks)])], walked: 0, breakings: None }
    }

    /// A tree whose work is known well enough, and which is not sampled.
    pub(super) fn sized(tasks: Vec<Task>, work: f64) -> Self {
        let mut trees = Self::only(tasks);
        (trees.trees[0].width, trees.trees[0].work) = (FULL_WIDTH, work);
        trees
    }

    pub(super) fn walked(&self) -> &Tree {
        &self.trees[self.walked]
    }

    pub(super) fn shortest(&self) -> &Tree {
        &self.trees[self.shortest_believed()]
    }

    /// The least of many rough estimates is often a lucky one, so those do not count.
    fn shortest_believed(&self) -> usize {
        self.least(|tree| if tree.width < BELIEVED_WIDTH { f64::INFINITY } else { tree.at_most() })
    }

    /// Of trees that have no estimate, the one with the likeliest breaking.
    fn least(&self, by: impl Fn(&Tree) -> f64) -> usize {
        let trees = (1..self.trees.len()).chain([0]);
        trees.min_by(|&a, &b| by(&self.trees[a]).total_cmp(&by(&self.trees[b]))).expect("there is always a tree")
    }

    /// The tree to sample next: the shortest until it is believed, then a new one, then any that could be shorter.
    fn next(&self) -> Option<usize> {
        let shortest = self.least(Tree::at_most);
        match &self.trees[shortest] {
            _ if self.breakings == Some(0) => Some(self.trees.len()),
            tree if tree.work().is_some_and(|work| work >= HOPELESS) => None,
            tree if tree.width < BELIEVED_WIDTH => Some(shortest),
            _ if self.breakings.is_some() => Some(self.trees.len()),
            _ => Some(self.least(|tree| tree.work().map_or(0.0, |work| work / tree.doubt())))
                .filter(|&own| self.trees[own].width < FULL_WIDTH),
        }
    }

    /// A guess at what [`Self::sample`] would take, unless it has nothing to learn.
    pub(super) fn next_effort(&self, setting_up: u64) -> Option<u64> {
        Some(self.trees.get(self.next()?).map_or(SMALL_PROBLEM + setting_up, |tree| 2 * tree.effort))
    }

    pub(super) fn sample(&mut self, engine: Engine, search: &dyn Search, subject: &Subject, run: &Run) -> Result<u64> {
        if let Some(nth) = self.breakings.filter(|_| self.next() == Some(self.trees.len())) {
            let breaking = subject.breaking(nth, run)?;
            self.breakings = breaking.is_some().then_some(nth + 1);
            if let Some(breaking) = breaking {
                let mut tree = Tree::new(breaking.clone(), breaking.tasks(engine == Engine::Scan));
                let effort = tree.sample(engine, search, run)?;
                self.trees.push(tree);
                return Ok(effort);
            }
        }
        let next = self.next().expect("a sample is due");
        self.trees[next].sample(engine, search, run)
    }

    pub(super) fn sample_walked(&mut self, engine: Engine, search: &dyn Search, run: &Run) -> Result<u64> {
        self.trees[self.walked].sample(engine, search, run)
    }

    /// Returns whether it did, as it does if that is shorter than `longest` and than what `done` leaves of this one.
    pub(super) fn move_to_shortest(&mut self, done: u64, longest: f64) -> bool {
        let (shortest, walked) = (self.shortest_believed(), self.walked());
        let is_shorter = self.trees[shortest].at_most() < (walked.at_most() - done as f64).min(longest);
        let is_first_breaking = self.walked == 0 && walked.work().is_none() && longest.is_infinite();
        let moves = shortest != self.walked && (is_shorter || is_first_breaking);
        self.walked = if moves { shortest } else { self.walked };
        moves
    }
}
