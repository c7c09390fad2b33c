//! A count under way: a pass for each prime, until their product exceeds a bound and the last one changes nothing.
//!
//! That last residue is a spare. A fault in any pass would show in it, but for a chance of about 2^-31.

use std::collections::BTreeMap;

use dashu_int::ops::{BitTest, RemEuclid};

use super::Dense;
use super::arithmetic::LARGEST_MODULUS;
use super::kernel::Array;
use super::pass::{BOUND, Pass, Place};
use crate::algebra::{Field, Lift};
use crate::cpu::Instructions;
use crate::engines::search::MILLISECOND;
use crate::text::Message;
use crate::{Error, Result, Run, UBig, memory};

/// Where the loose bound takes so many primes, a pass that finds a tight one is likely to save more than itself.
const PRIMES_WORTH_A_BOUND: usize = 5;
/// The share of the loose bound that the tight one is taken to be, until it is known.
const LIKELY_TIGHTNESS: f64 = 0.6;
/// Threads take a pass each if the array is this small, and otherwise share one.
const SMALL_ARRAY: u64 = 4 << 20;
/// The program and the tables of a row.
const BYTES_BESIDE: u64 = 4 << 20;

/// For each modulus, the remainder of each count. For 0, the bits that the pass for the bound has found.
pub(crate) type Residues = BTreeMap<u32, Vec<u32>>;

#[derive(Clone, Copy)]
pub(crate) enum Precision {
    Exact,
    /// Any numbers with the right remainders will do, as long as they are not all 0 by chance.
    Modulo(u32),
    /// Of the primes of [`product_of_primes`], every `count`th from the one at `index` on. The numbers of all shares
    /// add up to the counts, modulo that product.
    Share {
        index: usize,
        count: usize,
    },
}

impl Precision {
    pub(crate) fn modulo(modulus: Option<&UBig>) -> Self {
        let small = modulus.and_then(|modulus| u32::try_from(modulus).ok());
        small.filter(|modulus| (2..=LARGEST_MODULUS).contains(modulus)).map_or(Self::Exact, Self::Modulo)
    }
}

/// So many primes tell apart the numbers of so many bits and their negatives. Each has over 30.99 bits.
fn primes_for(bits: usize) -> usize {
    ((bits as u64 + 1) * 100).div_ceil(3099) as usize
}

fn primes(count: usize) -> impl Iterator<Item = u32> {
    (0..count).map(|nth| Field::nth_narrow(nth).prime() as u32)
}

/// Of those that shards deal among them for counts of so many bits, the spare one included.
pub(crate) fn product_of_primes(bits: usize) -> UBig {
    primes(primes_for(bits) + 1).map(UBig::from).product()
}

/// It is whole between steps.
pub(crate) struct Counting {
    pub(crate) dense: Dense,
    precision: Precision,
    residues: Residues,
    /// The moduli that are thought to be needed and are not begun, the next one last.
    waiting: Vec<u32>,
    passes: Vec<Pass>,
    /// The array of the pass that finished last, as clearing one is quicker than allocating it.
    used: Option<Array>,
    pub(super) instructions: Instructions,
}

impl Counting {
    pub(crate) fn new(dense: Dense, precision: Precision) -> Self {
        let (residues, instructions) = (Residues::new(), Instructions::best());
        let mut counting =
            Self { dense, precision, residues, waiting: Vec::new(), passes: Vec::new(), used: None, instructions };
        counting.plan();
        counting
    }

    /// `false` if they cannot be this count's.
    pub(crate) fn take_residues(&mut self, residues: Residues) -> bool {
        let is_sound = |(&modulus, values): (&u32, &Vec<u32>)| {
            values.len() == self.dense.values(modulus) && values.iter().all(|&own| modulus == BOUND || own < modulus)
        };
        let are_sound = residues.iter().all(is_sound);
        if are_sound {
            self.residues = residues;
            self.plan();
        }
        are_sound
    }

    /// Goes on with a pass whose entries `fill` reads. `false` if it cannot be this count's.
    pub(crate) fn take_pass(
        &mut self,
        place: Place,
        fill: impl FnOnce(&mut [u32]) -> Result<()>,
        run: &Run,
    ) -> Result<bool> {
        // A pass may have been begun before the bound showed that it is not needed.
        let Some(waiting) = self.waiting.iter().position(|&own| own == place.modulus) else { return Ok(true) };
        let mut array = self.allocate(run)?;
        fill(array.get_mut())?;
        let Some(pass) = Pass::resumed(&self.dense, place, array) else { return Ok(false) };
        self.waiting.remove(waiting);
        self.passes.push(pass);
        Ok(true)
    }

    pub(crate) fn is_share(&self) -> bool {
        matches!(self.precision, Precision::Share { .. })
    }

    pub(crate) fn residues(&self) -> &Residues {
        &self.residues
    }

    /// Of the passes under way, the one that is furthest.
    pub(crate) fn first_pass(&self) -> Option<(&Place, &[u32])> {
        self.passes.first().map(|pass| (&pass.place, pass.array.get()))
    }

    fn bits(&self) -> usize {
        self.residues.get(&BOUND).map_or(self.dense.loose_bits, |found| self.dense.tight_bits(found[0]))
    }

    /// The modulus that was asked for, if it serves as far as is known.
    fn single_modulus(&self) -> Option<u32> {
        let Precision::Modulo(modulus) = self.precision else { return None };
        let serves = self.residues.get(&modulus).is_none_or(|values| values.iter().any(|&own| own > 0));
        serves.then_some(modulus)
    }

    fn plan(&mut self) {
        let (bits, loose) = (self.bits(), primes_for(self.dense.loose_bits));
        let is_done = |modulus: u32| self.residues.contains_key(&modulus);
        let mut wanted = match (self.single_modulus(), self.precision) {
            (Some(modulus), _) => vec![modulus],
            (_, Precision::Share { index, count }) => primes(loose + 1).skip(index).step_by(count).collect(),
            _ if loose >= PRIMES_WORTH_A_BOUND && !is_done(BOUND) => {
                [BOUND].into_iter().chain(primes(primes_for((LIKELY_TIGHTNESS * bits as f64) as usize) + 1)).collect()
            }
            _ => {
                let needed = primes_for(bits);
                let lacks_a_spare = primes(needed).all(is_done) && !self.lifted(needed, |_| true).1;
                Vec::from_iter(primes(needed + usize::from(lacks_a_spare)))
            }
        };
        wanted.retain(|&own| !is_done(own) && self.passes.iter().all(|pass| pass.place.modulus != own));
        wanted.reverse();
        self.waiting = wanted;
    }

    /// The numbers that have the remainders of those among the first primes that `is_own`, and 0 for the others; and
    /// whether the last prime changed none.
    fn lifted(&self, count: usize, is_own: impl Fn(usize) -> bool) -> (Lift, bool) {
        let (mut lift, mut agreed) = (Lift::new(self.dense.values(1)), false);
        for (nth, prime) in primes(count).enumerate() {
            let (field, mut values) = (Field::nth_narrow(nth), vec![0; self.dense.values(prime)]);
            if is_own(nth) {
                values = self.residues[&prime].iter().copied().map(u64::from).collect();
            }
            agreed = lift.agree_with(field, &if self.dense.degree > 0 { field.interpolated(values) } else { values });
        }
        (lift, agreed)
    }

    /// The counts, once no step is left.
    pub(crate) fn totals(&self) -> Option<Result<Vec<UBig>>> {
        (self.waiting.is_empty() && self.passes.is_empty()).then(|| {
            if let Some(modulus) = self.single_modulus() {
                return Ok(self.residues[&modulus].iter().copied().map(UBig::from).collect());
            }
            if let Precision::Share { index, count } = self.precision {
                let (bits, product) = (self.dense.loose_bits, product_of_primes(self.dense.loose_bits));
                let (lift, _) = self.lifted(primes_for(bits) + 1, |nth| nth % count == index);
                return Ok(lift.values().iter().map(|own| own.rem_euclid(product.as_ibig())).collect());
            }
            let done = primes(self.residues.len()).take_while(|own| self.residues.contains_key(own)).count();
            let (lift, agreed) = self.lifted(done, |_| true);
            let count = |own| UBig::try_from(own).ok().filter(|own| agreed && own.bit_len() <= self.bits());
            lift.values().iter().cloned().map(count).collect::<Option<_>>().ok_or_else(|| {
                Error::input(message!("the spare residue contradicts the others, so one of them is wrong")).with_help(
                    message!("count again from the start, and if that fails too, test this machine's memory"),
                )
            })
        })
    }

    /// Takes the remaining steps.
    pub(crate) fn finish(mut self, run: &Run) -> Result<Vec<UBig>> {
        loop {
            if let Some(totals) = self.totals() {
                run.detail(message!("engine: dense, {manner}", manner = self.describe()));
                return totals;
            }
            self.step(run)?;
            run.progress(self.progress());
        }
    }

    /// Fails unless there is room for one more array.
    pub(crate) fn check_memory(&self, run: &Run) -> Result<()> {
        let bytes = self.dense.bytes() * (self.passes.len() as u64 + 1) + BYTES_BESIDE.min(self.dense.bytes());
        run.check_memory(bytes, message!("the dense engine's array"))
    }

    fn allocate(&self, run: &Run) -> Result<Array> {
        self.check_memory(run)?;
        Ok(Array::zeros(self.dense.entries() as usize))
    }

    /// Works for a millisecond or a few. Only call it until there are [`Self::totals`].
    pub(crate) fn step(&mut self, run: &Run) -> Result<()> {
        run.check()?;
        let side_by_side = if self.dense.bytes() <= SMALL_ARRAY { run.thread_count() } else { 1 };
        while self.passes.len() < side_by_side
            && let Some(&modulus) = self.waiting.last()
        {
            let array = match self.used.take() {
                Some(used) => used.cleared(),
                None if self.passes.is_empty() || self.check_memory(run).is_ok() => self.allocate(run)?,
                None => break,
            };
            self.passes.push(Pass::new(&self.dense, modulus, array));
            self.waiting.pop();
        }
        let (dense, instructions, is_parallel) =
            (&self.dense, self.instructions, self.passes.len() < run.thread_count());
        let rows = MILLISECOND as f64 / dense.work_per_row();
        run.map(self.passes.iter_mut().collect(), |pass| {
            let until = pass.done(dense) + rows;
            while !pass.is_finished(dense) && pass.done(dense) < until {
                pass.advance(dense, instructions, is_parallel);
            }
        })?;
        let mut has_found_the_bound = false;
        for Pass { place, array, .. } in self.passes.extract_if(.., |pass| pass.is_finished(dense)) {
            has_found_the_bound |= place.modulus == BOUND;
            self.residues.insert(place.modulus, place.values);
            self.used = Some(array);
        }
        if has_found_the_bound || (self.waiting.is_empty() && self.passes.is_empty()) {
            self.plan();
        }
        Ok(())
    }

    fn work_of(&self, modulus: u32) -> f64 {
        self.dense.work_per_sweep() * if modulus == BOUND { 1 } else { self.dense.degree + 1 } as f64
    }

    fn work_in_passes(&self) -> f64 {
        self.passes.iter().map(|pass| pass.done(&self.dense)).sum::<f64>() * self.dense.work_per_row()
    }

    pub(crate) fn work(&self) -> f64 {
        self.residues.keys().map(|&own| self.work_of(own)).sum::<f64>() + self.work_in_passes()
    }

    pub(crate) fn work_left(&self) -> f64 {
        let moduli = self.waiting.iter().chain(self.passes.iter().map(|pass| &pass.place.modulus));
        (moduli.map(|&own| self.work_of(own)).sum::<f64>() - self.work_in_passes()).max(0.0)
    }

    pub(crate) fn progress(&self) -> f64 {
        self.work() / (self.work() + self.work_left() + 1.0)
    }

    /// What its arrays take.
    pub(crate) fn bytes(&self) -> u64 {
        self.dense.bytes() * (self.passes.len() as u64 + u64::from(self.used.is_some()))
    }

    /// How far it has come.
    pub(crate) fn describe(&self) -> Message {
        message!(
            "with {labels} labels and {size}, after {done} of {passes} passes",
            labels = self.dense.layout.letters,
            size = memory::describe(self.dense.bytes()),
            done = self.residues.len(),
            passes = self.residues.len() + self.passes.len() + self.waiting.len()
        )
    }
}
