//! The size of a search tree, from a sample of it.
//!
//! This is Knuth's estimate with a population: go down level by level, and whenever a level has too many nodes,
//! keep an even sample that stands for all of them. Floats here only choose a method, never an answer.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{MILLISECOND, Progress, Search, Task};
use crate::{Result, Run};

/// What it costs to look at one node of the sample, beyond the node's own work.
const VISIT: u64 = 800;

/// Past centuries of work, a larger figure tells nothing more.
pub(crate) const HOPELESS: f64 = 1e20;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Estimate {
    /// The work in the levels that were reached, up to [`HOPELESS`].
    pub(crate) work: f64,
    /// Whether the effort ran out above the lowest level, so that the tree holds more.
    pub(crate) is_cut_short: bool,
    /// The work that the estimate itself took.
    pub(crate) effort: u64,
}

/// How closely to look.
#[derive(Clone, Copy)]
pub(crate) struct Sampling {
    /// How many nodes to follow down the tree.
    pub(crate) width: usize,
    /// A subtree that ends within this much work is measured whole, and takes no place in the next level's sample.
    pub(crate) glance: u64,
    pub(crate) seed: u64,
    pub(crate) most_effort: u64,
}

impl Sampling {
    pub(crate) fn quick(width: usize, seed: u64) -> Self {
        Self::with_glance(width, 3_000, seed)
    }

    /// With the effort for about a hundred levels.
    pub(crate) fn with_glance(width: usize, glance: u64, seed: u64) -> Self {
        Self { width, glance, seed, most_effort: (width as u64 * 100 * (glance + VISIT)).max(5 * MILLISECOND) }
    }
}

/// The result does not depend on the number of threads.
pub(crate) fn estimate(search: &dyn Search, tasks: &[Task], sampling: Sampling, run: &Run) -> Result<Estimate> {
    let Sampling { width, glance, seed, most_effort } = sampling;
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let (mut level, mut stands_for) = (tasks.to_vec(), 1.0);
    let mut estimate = Estimate { work: 0.0, is_cut_short: false, effort: 0 };
    // Levels are too short to wake the threads for each.
    run.on_own_threads(|| {
        while !level.is_empty() {
            run.check()?;
            if level.len() > width {
                // Evenly spaced from a random start: every node is as likely, and every branch gets its share.
                let start = random.random_range(0..level.len());
                stands_for *= level.len() as f64 / width as f64;
                level = (0..width).map(|nth| level[(start + nth * level.len()) / width].clone()).collect();
            }
            for (mut progress, effort) in run.map(std::mem::take(&mut level), |task| visit(search, &task, glance))? {
                estimate.work += stands_for * progress.work as f64;
                estimate.effort += effort;
                level.append(&mut progress.rest);
            }
            if estimate.work > HOPELESS {
                return Ok(Estimate { work: HOPELESS, ..estimate });
            }
            if estimate.effort > most_effort {
                return Ok(Estimate { is_cut_short: !level.is_empty(), ..estimate });
            }
        }
        Ok(estimate)
    })
}

/// A task's whole subtree if that ends within `glance`, or else its root's branches; and the effort that took.
fn visit(search: &dyn Search, task: &Task, glance: u64) -> (Progress, u64) {
    let overhead = VISIT + task.retracing() / 32;
    let effort = |progress: &Progress| overhead + progress.work + progress.set_up;
    let whole = task.advance(search, glance, false);
    let glancing = effort(&whole);
    if whole.rest.is_empty() {
        return (whole, glancing);
    }
    let (root, skips) = task.open(search);
    let both = glancing + effort(&root) + skips as u64 * overhead;
    (root, both)
}

/// Reports how far a search has come, from the work done and samples of the work left.
#[derive(Default)]
pub(crate) struct Forecast {
    reports: u64,
    samples: u64,
    /// A moving average, as single samples jump about.
    total: f64,
}

impl Forecast {
    pub(crate) fn report(&mut self, search: &dyn Search, pending: &[Task], done: u64, run: &Run) -> Result<()> {
        if !run.wants_progress() {
            return Ok(());
        }
        self.reports += 1;
        // All threads wait for a sample, so most reports make do with the last.
        if self.reports.is_power_of_two() || self.reports.is_multiple_of(8) || done as f64 >= self.total {
            let sample = estimate(search, pending, Sampling::quick(128, self.samples), run)?;
            let left = if sample.is_cut_short { HOPELESS } else { sample.work };
            self.samples += 1;
            self.total += (done as f64 + left - self.total) / self.samples.min(4) as f64;
        }
        run.progress((done as f64 / self.total).clamp(f64::MIN_POSITIVE, 0.99));
        Ok(())
    }
}
