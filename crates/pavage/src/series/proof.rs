//! Finds the generating function modulo primes, and then proves it in integers against the transfer matrix.
//!
//! Let `T` be the matrix and `v` the start. Along with the sequence's own recurrence we guess one, `R`, that the
//! vectors `T^n v` obey. If `R(T) v = 0` holds exactly, it goes on holding for every `n`, and the same calculation
//! gives the generating function as a fraction over `R`. Cross-multiplying shows that the guessed fraction equals it.
//! No shorter recurrence exists, because it would also hold modulo the primes, where ours is the shortest.

use std::ops::AddAssign;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use super::formula::Formula;
use super::transfer::Transfer;
use crate::algebra::{Field, Lift, Polynomial, Rational, Shortest};
use crate::{IBig, Result, Run};

/// A guess is taken up once it has predicted this many terms. Each proof that fails doubles it.
const FIRST_MARGIN: usize = 8;

/// `None` if the vectors obey no recurrence of at most `most_order`.
pub(super) fn find(transfer: &Transfer, most_order: usize, run: &Run) -> Result<Option<Formula>> {
    let mut guess = Guess { of_vectors: Lifted::new(0), of_terms: Lifted::new(0) };
    match guess.prove(transfer, most_order, run) {
        Ok(is_proved) => Ok(is_proved.then(|| guess.formula())),
        Err(stop) if guess.of_terms.is_steady && stop.kind().is_a_limit() => {
            Ok(Some(guess.formula().left_unproved(stop)))
        }
        Err(stop) => Err(stop),
    }
}

struct Guess {
    /// The denominator `R`.
    of_vectors: Lifted,
    /// The numerator, and then the denominator, which has one coefficient more.
    of_terms: Lifted,
}

impl Guess {
    fn prove(&mut self, transfer: &Transfer, most_order: usize, run: &Run) -> Result<bool> {
        let (threads, mut margin, mut primes) = (run.thread_count().min(8), FIRST_MARGIN, 0);
        run.check_memory(threads as u64 * transfer.working_bytes(1), message!("the transfer matrix"))?;
        loop {
            let modulo = |nth| recurrences(transfer, nth, margin, most_order, run);
            let batch: Vec<_> = run.parallel(|| (primes..primes + threads).into_par_iter().map(modulo).collect())?;
            for found in batch {
                let Some([of_vectors, of_terms]) = found else {
                    return Ok(false);
                };
                let fraction: Vec<u64> = of_terms.numerator().chain(of_terms.denominator().iter().copied()).collect();
                self.of_vectors.take_in(Field::nth(primes), of_vectors.denominator());
                self.of_terms.take_in(Field::nth(primes), &fraction);
                primes += 1;
            }
            let coefficients = self.of_vectors.lift.values().len() + self.of_terms.lift.values().len();
            run.check_memory(coefficients as u64 * primes as u64 * 8, message!("the recurrence"))?;
            if self.of_vectors.is_steady && self.of_terms.is_steady {
                let order = self.of_vectors.lift.values().len() - 1;
                run.detail(message!(
                    "{primes} primes suggest that the states obey a recurrence of order {order}",
                    primes,
                    order
                ));
                if self.holds(transfer, run)? {
                    return Ok(true);
                }
                *self = Self { of_vectors: Lifted::new(0), of_terms: Lifted::new(0) };
                margin *= 2;
            }
        }
    }

    fn formula(&self) -> Formula {
        let values = self.of_terms.lift.values();
        let (numerator, denominator) = values.split_at(values.len() / 2);
        Formula::new(numerator.to_vec(), denominator.to_vec())
    }

    fn holds(&self, transfer: &Transfer, run: &Run) -> Result<bool> {
        match exact_fraction(transfer, self.of_vectors.lift.values(), run)? {
            Some(exact) => exact.equals(&self.formula().fraction(), run),
            None => Ok(false),
        }
    }
}

/// The generating function over this denominator, if the vectors obey it. Horner's rule works out `R(T) v`, and
/// passes the numerator's coefficients on the way.
pub(super) fn exact_fraction(transfer: &Transfer, denominator: &[IBig], run: &Run) -> Result<Option<Rational>> {
    let (mut ways, mut numerator) = (transfer.start(IBig::ZERO), Vec::<IBig>::new());
    for (power, coefficient) in denominator.iter().enumerate() {
        let words = ways.iter().map(|own| own.as_sign_words().1.len()).max().unwrap_or(0);
        run.check_memory(transfer.working_bytes(words), message!("the proof of the recurrence"))?;
        transfer.advance(&mut ways, |sum, more| sum.add_assign(more), run)?;
        ways[0] += coefficient;
        numerator.push(transfer.finished(&ways).sum());
        run.progress(power as f64 / denominator.len() as f64);
    }
    let [above, below] = [numerator, denominator.to_vec()].map(Polynomial::from_coefficients);
    Ok(ways.iter().all(IBig::is_zero).then(|| Rational::new(above, below)))
}

/// Modulo one prime: the recurrences of a random sum of the vectors' entries, and of the terms.
fn recurrences(
    transfer: &Transfer,
    nth_prime: usize,
    margin: usize,
    most_order: usize,
    run: &Run,
) -> Result<Option<[Shortest; 2]>> {
    let (field, mut random) = (Field::nth(nth_prime), ChaCha8Rng::seed_from_u64(nth_prime as u64));
    let weights: Vec<u64> = (0..transfer.states()).map(|_| field.reduce(random.random())).collect();
    let [mut of_vectors, mut of_terms] = [field; 2].map(Shortest::new);
    let mut ways = transfer.start(1);
    while of_vectors.spare_terms() < margin {
        of_vectors.push(field.dot(weights.iter().zip(&ways)));
        of_terms.push(transfer.finished(&ways).fold(0, |sum, &more| field.add(sum, more)));
        if of_vectors.length() > most_order {
            return Ok(None);
        }
        transfer.advance(&mut ways, |sum, &more| *sum = field.add(*sum, more), run)?;
    }
    Ok(Some([of_vectors, of_terms]))
}

/// The coefficients of a recurrence, as far as the primes so far tell.
struct Lifted {
    lift: Lift,
    /// Whether the last prime changed nothing.
    is_steady: bool,
}

impl Lifted {
    fn new(count: usize) -> Self {
        Self { lift: Lift::new(count), is_steady: false }
    }

    /// An unlucky prime gives a recurrence that is too short, so only the longest count.
    fn take_in(&mut self, field: Field, remainders: &[u64]) {
        if remainders.len() > self.lift.values().len() {
            *self = Self::new(remainders.len());
        }
        if remainders.len() == self.lift.values().len() {
            self.is_steady = self.lift.agree_with(field, remainders);
        }
    }
}
