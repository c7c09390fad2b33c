//! All states of a count under way, in stores whose format follows their number and the size of their ways.

use std::sync::Mutex;

use rayon::prelude::*;

use super::key::{bit_length, from_big};
use super::pass::{Action, Findings, Pass, Worker};
use super::store::Format;
use crate::{Result, Run, UBig};

/// A part of this many entries is merged within a core's own cache.
const PART_ENTRIES: usize = 8192;
/// With more piles than this allows, writing to them misses the cache.
const MOST_PART_BITS: u32 = 10;

/// The count is the sum, over all entries, of their ways times the ways to finish from their state. Every
/// operation keeps that true, even one that a limit cuts short.
pub(super) struct Layer {
    /// Never empty, and all of one format.
    workers: Vec<Worker>,
    /// No entry's ways have more bits.
    longest: usize,
    /// Bytes that the count holds elsewhere.
    pub(super) bytes_beside: usize,
}

impl Layer {
    pub(super) fn new(key_words: usize, bytes_beside: usize) -> Self {
        let format = Format { key_words, ways_words: 1, part_bits: 0 };
        Self { workers: vec![Worker::new(format)], longest: 0, bytes_beside }
    }

    pub(super) fn format(&self) -> Format {
        self.workers[0].store.format
    }

    pub(super) fn bytes(&self) -> usize {
        self.bytes_beside + self.workers.iter().map(Worker::bytes).sum::<usize>()
    }

    /// How many positions, from the layer's own on, may hold entries.
    pub(super) fn depth(&self) -> usize {
        self.workers.iter().map(|worker| worker.store.depth()).max().unwrap_or(0)
    }

    pub(super) fn entry_count(&self, ahead: usize) -> usize {
        self.workers.iter().map(|worker| worker.store.entry_count(ahead)).sum()
    }

    pub(super) fn is_empty_from(&self, ahead: usize) -> bool {
        (ahead..self.depth()).all(|ahead| self.entry_count(ahead) == 0)
    }

    /// The keys and ways of the states that stand `ahead` positions past the layer's.
    pub(super) fn entries(&self, ahead: usize) -> impl Iterator<Item = (&[u64], &[u64])> {
        self.workers.iter().flat_map(move |worker| worker.store.entries(ahead))
    }

    pub(super) fn insert(&mut self, ahead: usize, key: &[u64], ways: &UBig) {
        let (mut ways, format) = (from_big(ways), self.format());
        if ways.len() > format.ways_words {
            self.workers.iter_mut().for_each(|own| own.store.reformat(Format { ways_words: ways.len(), ..format }));
        }
        ways.resize(self.format().ways_words, 0);
        self.longest = self.longest.max(bit_length(&ways));
        self.workers[0].store.push(ahead, key, &ways);
    }

    /// Moves on to the next position, once this one is empty.
    pub(super) fn shift(&mut self) {
        self.workers.iter_mut().for_each(|worker| worker.store.shift());
    }

    /// Splits the piles more or less finely, to suit a position with this many entries.
    pub(super) fn fit_parts(&mut self, entries: usize, run: &Run) -> Result<()> {
        let format = self.format();
        let wanted = entries.div_ceil(PART_ENTRIES).next_power_of_two().ilog2().min(MOST_PART_BITS);
        // Positions differ in size, and each change rewrites the layer.
        if wanted > format.part_bits + 1 || (format.part_bits == 0 && wanted > 0) {
            self.reformat(Format { part_bits: (wanted + 1).min(MOST_PART_BITS), ..format }, run)?;
        } else if format.part_bits > 0 && (0..self.depth()).all(|ahead| self.entry_count(ahead) < 16 * format.parts()) {
            self.reformat(Format { part_bits: 0, ..format }, run)?;
        }
        Ok(())
    }

    fn reformat(&mut self, format: Format, run: &Run) -> Result<()> {
        let stored = self.bytes() - self.bytes_beside;
        super::check_memory(self.bytes_beside + stored / self.format().stride() * format.stride(), run)?;
        self.on_each_worker(run, |worker| {
            worker.store.reformat(format);
            Ok(())
        })
    }

    /// Small layers stay on this thread, which spares a small puzzle from starting any.
    fn on_each_worker(&mut self, run: &Run, work: impl Fn(&mut Worker) -> Result<()> + Sync) -> Result<()> {
        if self.workers.len() == 1 || self.format().part_bits == 0 {
            return self.workers.iter_mut().try_for_each(work);
        }
        run.parallel(|| self.workers.par_iter_mut().with_max_len(1).try_for_each(&work))
    }

    /// Merges the entries of one position and acts on them. `findings` gains what was done, even after a failure.
    pub(super) fn pass(&mut self, ahead: usize, action: Action, findings: &mut Findings, run: &Run) -> Result<()> {
        // A sum of n numbers is longer than the longest of them by at most the bits of n.
        let ways_words = (self.longest + bit_length(&[self.entry_count(ahead) as u64])).div_ceil(64);
        if ways_words > self.format().ways_words {
            self.reformat(Format { ways_words: ways_words + ways_words / 8, ..self.format() }, run)?;
        }
        let format = self.format();
        let threads = if format.part_bits == 0 { 1 } else { run.thread_count().min(format.parts()) };
        self.workers.resize_with(threads.max(self.workers.len()), || Worker::new(format));

        let (held, mut parts) = (self.bytes().into(), vec![Vec::new(); format.parts()]);
        self.workers.iter_mut().for_each(|worker| worker.store.take(ahead, &mut parts));
        let parts = Mutex::new(parts.into_iter().enumerate().filter(|(_, chunks)| !chunks.is_empty()).collect());
        let pass = Pass { ahead, action, parts, held, run };
        let outcome = self.on_each_worker(run, |worker| worker.work(&pass));

        for (part, chunks) in pass.parts.into_inner().expect("no holder panics") {
            self.workers[0].store.put_back(ahead, part, chunks);
        }
        for mut found in self.workers.iter_mut().map(|worker| std::mem::take(&mut worker.findings)) {
            self.longest = self.longest.max(found.longest);
            findings.repeats += found.repeats;
            findings.states += found.states;
            findings.children += found.children;
            findings.recorded.append(&mut found.recorded);
        }
        outcome
    }

    /// Leaves one entry for each state.
    pub(super) fn compact(&mut self, run: &Run) -> Result<()> {
        (0..self.depth()).try_for_each(|ahead| self.pass(ahead, Action::Keep, &mut Findings::default(), run))
    }
}
