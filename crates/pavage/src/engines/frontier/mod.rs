//! Counts without listing: the transfer-matrix or broken-profile method, for any cover without colours.
//!
//! Cells are covered in the order of a sweep. Partial solutions that cover the same cells and have used the same
//! pieces can be finished in the same ways, so they are one *state*, with a number of ways to reach it. A state
//! waits at its first open position, and is not touched until the sweep gets there. Then equal states are merged,
//! hopeless ones dropped, and the rest make every move that fits.

mod batch;
mod key;
mod layer;
mod order;
mod pass;
mod sample;
mod sieve;
mod snapshot;
mod store;
mod sweep;
mod table;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use sample::Sampler;
pub(crate) use snapshot::{Stage, State};
pub(crate) use sweep::Sweep;

use self::key::to_big;
use self::layer::Layer;
use self::order::power_of_two;
use self::pass::{Action, Findings};
use self::sieve::Sieve;
use crate::{Error, ErrorKind, Result, Run, UBig, memory};

/// Work, in the search's units, for each word of an entry and for each move of a position.
const WORK_PER_WORD: u64 = 8;
const WORK_PER_MOVE: u64 = 150;
/// How many of the positions ahead the forecast looks at. It takes the rest to be like those.
const FORECAST_SAMPLES: usize = 64;
/// The most doublings of the states that one bit of breadth is taken to bring.
const STEEPEST_GROWTH: f64 = 2.0;
/// While each step doubles the states, at least this many times the next step's work is taken to be left. A guess.
const STILL_DOUBLING: f64 = 20.0;

/// A count under way. It is whole between steps, and after a step that a limit has stopped.
pub(crate) struct Frontier {
    sweep: Arc<Sweep>,
    position: usize,
    layer: Layer,
    /// The count of the regions that are done, by which all ways are to be multiplied.
    factor: UBig,
    /// The work so far, and that of a recent step.
    work: u64,
    step_work: f64,
    /// The entries so far, those of them that repeated a state, and the states that could go on.
    entries: u64,
    repeats: u64,
    states: u64,
    /// The most entries at one position.
    most_entries: usize,
}

impl Frontier {
    pub(crate) fn new(sweep: &Arc<Sweep>) -> Self {
        let mut frontier = Self::empty(sweep, 0);
        frontier.layer.insert(0, &vec![0; sweep.key_words()], &UBig::ONE);
        frontier
    }

    fn empty(sweep: &Arc<Sweep>, position: usize) -> Self {
        let layer = Layer::new(sweep.key_words(), 12 * sweep.cover.use_count());
        Self {
            sweep: sweep.clone(),
            position,
            layer,
            factor: UBig::ONE,
            work: 0,
            step_work: 0.0,
            entries: 0,
            repeats: 0,
            states: 0,
            most_entries: 0,
        }
    }

    /// The count, once no step is left.
    pub(crate) fn total(&self) -> Option<UBig> {
        (self.position == self.sweep.length() || self.layer.is_empty_from(0)).then(|| {
            let finished = self.layer.entries(0).filter(|(key, _)| self.sweep.accepts(key));
            finished.map(|(_, ways)| to_big(ways)).sum::<UBig>() * &self.factor
        })
    }

    /// Takes the remaining steps.
    #[cfg(test)]
    pub(crate) fn finish(&mut self, run: &Run) -> Result<UBig> {
        loop {
            if let Some(total) = self.total() {
                return Ok(total);
            }
            self.step(run)?;
        }
    }

    /// Moves on by one position. Only call it while there is no [`Self::total`].
    pub(crate) fn step(&mut self, run: &Run) -> Result<()> {
        self.advance(false, run).map(drop)
    }

    fn advance(&mut self, record: bool, run: &Run) -> Result<Findings> {
        run.check()?;
        self.factor_out();
        let (entries, mut findings) = (self.layer.entry_count(0), Findings::default());
        self.most_entries = self.most_entries.max(entries);
        let mut work = WORK_PER_WORD * (entries * self.layer.format().stride()) as u64;
        if entries > 0 {
            let (moves, sieve) = (self.sweep.moves(self.position), Sieve::new(&self.sweep, self.position, entries));
            let action = || Action::Advance { moves: &moves, sieve: &sieve, window: &self.sweep.window_mask, record };
            let layer = &mut self.layer;
            let outcome =
                layer.fit_parts(entries, run).and_then(|()| match layer.pass(0, action(), &mut findings, run) {
                    // States that wait further on are stored once for each way in, until they are merged.
                    Err(stop) if stop.kind() == ErrorKind::MemoryLimit && !record => {
                        layer.compact(run).and_then(|()| layer.pass(0, action(), &mut findings, run))
                    }
                    outcome => outcome,
                });
            outcome.map_err(|stop| self.with_need(stop, run))?;
            work += moves.len() as u64 * (WORK_PER_MOVE + findings.states as u64 / 32);
        }
        self.layer.shift();
        self.position += 1;
        self.work += work;
        self.step_work += (work as f64 - self.step_work) / 4.0;
        self.entries += entries as u64;
        self.repeats += findings.repeats as u64;
        self.states += findings.states as u64;
        if run.wants_progress() && (work > 100_000 || self.position.is_multiple_of(256)) {
            run.progress(self.progress());
        }
        Ok(findings)
    }

    /// Where a region ends, one state is left. Its ways become a factor, so that the next region's start short.
    fn factor_out(&mut self) {
        let Some((key, _)) = self.layer.entries(0).next() else { return };
        if self.layer.entries(0).all(|(other, _)| other == key) && self.layer.is_empty_from(1) {
            let mut layer = Layer::new(key.len(), self.layer.bytes_beside);
            layer.insert(0, key, &UBig::ONE);
            let ways: UBig = self.layer.entries(0).map(|(_, ways)| to_big(ways)).sum();
            if !ways.is_one() {
                self.factor *= ways;
                self.layer = layer;
            }
        }
    }

    pub(crate) fn work(&self) -> u64 {
        self.work
    }

    /// The share of the positions that lie behind.
    pub(crate) fn way_gone(&self) -> f64 {
        self.position as f64 / self.sweep.length() as f64
    }

    /// Whether states have come together often enough to gain on a search.
    pub(crate) fn merges(&self) -> bool {
        20 * self.repeats > self.entries
    }

    /// A forecast from the states that are waiting now and the breadth of the sweep ahead.
    pub(crate) fn likely_work_left(&self) -> f64 {
        let breadth = &self.sweep.order.breadth[self.position..];
        let entries = self.layer.entry_count(0);
        let next = entries as f64 * (WORK_PER_WORD * self.layer.format().stride() as u64) as f64;
        let step_work = self.step_work.max(next / 2.0);
        // Growth is hard to foresee, and too high a forecast would lose a race that it should win.
        let share = |&later: &f64| match later - breadth[0] {
            more if more > 0.0 => self.growth(breadth[0] + more / 2.0),
            less => power_of_two(less),
        };
        let stride = breadth.len().div_ceil(FORECAST_SAMPLES).max(1);
        let by_breadth = step_work * stride as f64 * breadth.iter().step_by(stride).map(share).sum::<f64>();
        // Where items have no geometry, breadth says little.
        if entries > 2 * self.most_entries { by_breadth.max(STILL_DOUBLING * next) } else { by_breadth }
    }

    /// How many times the present states there would be at this breadth, judging by how they have grown so far.
    fn growth(&self, breadth: f64) -> f64 {
        let now = self.sweep.order.breadth[self.position].max(1.0);
        let bits = f64::from(self.most_entries.max(1).ilog2());
        power_of_two((bits / now).min(STEEPEST_GROWTH) * (breadth - now).max(0.0))
    }

    fn progress(&self) -> f64 {
        let done = self.work as f64;
        (done / (done + self.likely_work_left())).min(self.way_gone())
    }

    /// For `-v`.
    pub(crate) fn describe(&self) -> String {
        let (position, length, window) = (self.position, self.sweep.length(), self.sweep.window);
        format!(
            "{} states ({} entries) in {position} of {length} steps, with a window of {window} cells",
            self.states, self.entries
        )
    }

    /// Adds to a memory limit what the widest layer would take, judging by how the layers have grown so far.
    fn with_need(&self, stop: Error, run: &Run) -> Error {
        if stop.kind() != ErrorKind::MemoryLimit {
            return stop;
        }
        let widest = self.sweep.order.breadth[self.position..].iter().copied().fold(0.0, f64::max);
        let need = 2.0 * (self.layer.bytes() as f64).max(run.memory_allowed() as f64) * self.growth(widest);
        let need = if need < 1e15 {
            format!("roughly {} or more", memory::describe(need as u64))
        } else {
            "over 1000 TB".into()
        };
        let (step, length, allowed) = (self.position + 1, self.sweep.length(), memory::describe(run.memory_allowed()));
        let message = format!(
            "the frontier passed the memory limit of {allowed} at cell {step} of {length} and would need {need}, \
             so the answer is unknown"
        );
        Error::new(ErrorKind::MemoryLimit, message).with_help("raise --memory-limit, or try a narrower board")
    }
}

/// Allows for what the allocator cannot reuse at once, and for the program itself.
fn check_memory(bytes: usize, run: &Run) -> Result<()> {
    run.check_memory((bytes + bytes / 4 + (bytes / 4).min(8 << 20)) as u64, "the frontier")
}
