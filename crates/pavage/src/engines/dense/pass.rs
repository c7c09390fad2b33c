//! The sweeps for one modulus, or for the bound, in steps that are short however large the array is.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::Dense;
use super::arithmetic::{Action, Arithmetic};
use super::ending::{Ending, Reading};
use super::kernel::{Array, Kernel};
use super::layout::Move;
use crate::cpu::Instructions;

/// Whatever changes the steps of a row must raise this, so that an array in a checkpoint is not misread.
pub(super) const VERSION: u32 = 1;
/// It stands for the bound among the moduli.
pub(super) const BOUND: u32 = 0;
/// A block of more entries is laid move by move, and then part by part.
const ENTRIES_PER_STEP: usize = if cfg!(test) { 1 << 12 } else { 1 << 24 };
/// The floats of the bound are divided by a power of two once some of so many samples has over so many bits.
const SAMPLES: usize = 1024;
const MOST_BITS: u32 = 24;

/// How far a pass has come.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Place {
    pub(super) modulus: u32,
    /// There is one for each point and board.
    sweep: usize,
    row: usize,
    step: usize,
    /// For the bound: how often its floats were halved before this row, and will be in it.
    halvings: u32,
    next_halvings: u32,
    /// What has been read so far, for each point or row. For the bound, the most bits of any.
    pub(super) values: Vec<u32>,
}

/// The `nth` block of a level, with one of its moves or else with all that is left to do in it.
#[derive(Clone, Copy)]
struct Step {
    level: usize,
    nth: usize,
    only_move: Option<usize>,
}

pub(super) struct Pass {
    pub(super) place: Place,
    pub(super) array: Array,
    /// The cells of each column in the rows before this one.
    passed: Vec<usize>,
    /// Those of this row.
    levels: Vec<Vec<Move>>,
    steps: Vec<Step>,
    /// The moves of the last rows of this sweep, one for each label, after which those of equal rows repeat.
    recent: VecDeque<Vec<Vec<Move>>>,
}

impl Pass {
    /// The array is all zeros.
    pub(super) fn new(dense: &Dense, modulus: u32, array: Array) -> Self {
        let place = Place { modulus, values: vec![0; dense.values(modulus)], ..Place::default() };
        let mut pass = Self::unplanned(place, array, Vec::new());
        pass.begin_sweep(dense);
        pass
    }

    fn unplanned(place: Place, array: Array, passed: Vec<usize>) -> Self {
        Self { place, array, passed, levels: Vec::new(), steps: Vec::new(), recent: VecDeque::new() }
    }

    /// `None` if no pass can be at that place.
    pub(super) fn resumed(dense: &Dense, place: Place, array: Array) -> Option<Self> {
        let Place { modulus, sweep, row, step, .. } = place;
        let rows = &dense.boards.get(sweep % dense.boards.len().max(1))?.0;
        let passed = dense.layout.passed(rows.get(..row)?);
        let is_sound = sweep < dense.sweeps(modulus)
            && place.values.len() == dense.values(modulus)
            && place.next_halvings < f32::MAX_EXP as u32 - 1
            && (modulus == BOUND || array.get().iter().chain(&place.values).all(|&entry| entry < modulus));
        let mut pass = is_sound.then(|| Self::unplanned(place, array, passed))?;
        pass.plan_row(dense);
        (step <= pass.steps.len()).then_some(pass)
    }

    pub(super) fn is_finished(&self, dense: &Dense) -> bool {
        self.place.sweep == dense.sweeps(self.place.modulus)
    }

    /// In rows, of which the reading at the end of a sweep is one.
    pub(super) fn done(&self, dense: &Dense) -> f64 {
        let rows = dense.boards.first().map_or(0, |(sites, _)| sites.len() + 1);
        let Place { sweep, row, step, .. } = self.place;
        (sweep * rows + row) as f64 + step as f64 / (self.steps.len() + 1) as f64
    }

    fn arithmetic(&self, dense: &Dense) -> Arithmetic {
        match self.place.modulus {
            BOUND => Arithmetic::Bounding,
            modulus => Arithmetic::Modulo { modulus, point: (self.place.sweep / dense.boards.len()) as u32 },
        }
    }

    fn begin_sweep(&mut self, dense: &Dense) {
        self.passed = vec![0; dense.layout.width];
        self.recent.clear();
        self.place = Place { row: 0, step: 0, halvings: 0, next_halvings: 0, ..std::mem::take(&mut self.place) };
        if !self.is_finished(dense) {
            self.array.get_mut()[0] = self.arithmetic(dense).entry([1, 0], 1);
            self.plan_row(dense);
        }
    }

    fn plan_row(&mut self, dense: &Dense) {
        let (layout, arithmetic) = (&dense.layout, dense.ending.for_sweeping(self.arithmetic(dense)));
        self.steps.clear();
        let (rows, nth) = (&dense.boards[self.place.sweep % dense.boards.len()].0, self.place.row);
        let Some(row) = rows.get(nth) else { return };
        let earlier = if self.recent.len() == layout.letters { self.recent.pop_front() } else { None };
        let repeated = earlier.filter(|_| rows[nth - layout.letters..nth].iter().all(|own| own == row));
        self.levels = repeated.unwrap_or_else(|| layout.moves(row, &self.passed, arithmetic));
        self.recent.push_back(self.levels.clone());
        if self.place.next_halvings > 0 {
            let (size, factor) = (layout.leaf_entries(), 1.0_f32.to_bits() - (self.place.next_halvings << 23));
            let halving = Move { period: size, from: 0, to: 0, length: size, action: Action::Scale(factor) };
            self.levels[layout.stack_level + 1].push(halving);
        }
        let mut pending = vec![(0, 0)];
        while let Some((level, nth)) = pending.pop() {
            if level == layout.stack_level || self.block_size(dense, level) <= ENTRIES_PER_STEP {
                self.steps.push(Step { level, nth, only_move: None });
            } else {
                self.steps.extend((0..self.levels[level].len()).map(|own| Step { level, nth, only_move: Some(own) }));
                pending.extend((0..layout.letters).rev().map(|digit| (level + 1, nth * layout.letters + digit)));
            }
        }
    }

    fn block_size(&self, dense: &Dense, level: usize) -> usize {
        self.array.get().len() / dense.layout.letters.pow(level as u32)
    }

    /// Takes the next step.
    pub(super) fn advance(&mut self, dense: &Dense, instructions: Instructions, is_parallel: bool) {
        let rows = &dense.boards[self.place.sweep % dense.boards.len()].0;
        if let Some(&Step { level, nth, only_move }) = self.steps.get(self.place.step) {
            let (size, arithmetic) = (self.block_size(dense, level), self.arithmetic(dense));
            let kernel = Kernel { layout: &dense.layout, levels: &self.levels, arithmetic, instructions, is_parallel };
            let block = &mut self.array.get_mut()[nth * size..][..size];
            match only_move {
                Some(own) => kernel.make(block, &self.levels[level][own], nth),
                None => kernel.lay(block, level, nth),
            }
            self.place.step += 1;
        } else if let Some(row) = rows.get(self.place.row) {
            self.passed.iter_mut().zip(row).for_each(|(passed, site)| *passed += usize::from(site.is_cell()));
            self.place.halvings += self.place.next_halvings;
            if matches!(dense.ending, Ending::Edge { after_each_row: true }) {
                self.read(dense, self.place.row);
            }
            (self.place.row, self.place.step, self.place.next_halvings) = (self.place.row + 1, 0, self.halvings_due());
            self.plan_row(dense);
        } else {
            if !matches!(dense.ending, Ending::Edge { after_each_row: true }) {
                self.read(dense, self.place.sweep / dense.boards.len());
            }
            self.place.sweep += 1;
            if !self.is_finished(dense) {
                self.array.get_mut().fill(0);
            }
            self.begin_sweep(dense);
        }
    }

    /// Any number would keep the bound true. A poor one only loosens it, or makes it infinite.
    fn halvings_due(&self) -> u32 {
        let entries = if self.place.modulus == BOUND { self.array.get() } else { &[] };
        let samples = entries.iter().step_by((entries.len() / SAMPLES) | 1);
        let bits = samples.map(|&entry| bits(entry).unwrap_or(0)).max().unwrap_or(0);
        if bits > MOST_BITS { bits.min(f32::MAX_EXP as u32 - 2) } else { 0 }
    }

    fn read(&mut self, dense: &Dense, slot: usize) {
        let (arithmetic, weight) = (self.arithmetic(dense), dense.boards[self.place.sweep % dense.boards.len()].1);
        let reading = Reading { layout: &dense.layout, entries: self.array.get(), passed: &self.passed, arithmetic };
        let (value, factor, values) =
            (dense.ending.read(&reading), arithmetic.entry(weight, 1), &mut self.place.values);
        match arithmetic {
            Arithmetic::Modulo { .. } => values[slot] = arithmetic.add_multiple(values[slot], value, factor),
            Arithmetic::Bounding => {
                let bits = bits(arithmetic.add_multiple(0, value, factor));
                values[0] = values[0].max(bits.map_or(u32::MAX, |bits| bits.saturating_add(self.place.halvings)));
            }
        }
    }
}

/// Of the whole part of a float, unless it is not finite.
fn bits(entry: u32) -> Option<u32> {
    f32::from_bits(entry).is_finite().then(|| (entry >> 23).saturating_sub(126))
}

impl Dense {
    pub(super) fn sweeps(&self, modulus: u32) -> usize {
        self.boards.len() * if modulus == BOUND { 1 } else { self.degree + 1 }
    }

    pub(super) fn values(&self, modulus: u32) -> usize {
        match self.ending {
            _ if modulus == BOUND => 1,
            Ending::Edge { after_each_row: true } => self.boards[0].0.len(),
            _ => self.degree + 1,
        }
    }

    /// No count has more bits, if the pass for the bound has found so many.
    ///
    /// The floats are never negative or too small to be normal, so a rounding takes at most 2^-24 from one, and 2^23
    /// roundings take under a bit. An entry is rounded twice for each move, and the ending adds up at most 2^22 in turn.
    pub(super) fn tight_bits(&self, found: u32) -> usize {
        let cells = self.boards.first().map_or(0, |(sites, _)| sites.len() * self.layout.width);
        let roundings = 2 * (cells as u64 + 1) * self.layout.rewrite_count() as u64 + (1 << 22);
        let spare = roundings.div_ceil(1 << 23) + u64::from(self.boards.len().next_power_of_two().ilog2());
        (u64::from(found) + spare).min(self.loose_bits as u64) as usize
    }
}
