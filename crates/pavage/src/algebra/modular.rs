//! Arithmetic modulo large primes, and the way back from remainders to integers.

use std::sync::Mutex;

use dashu_int::{IBig, UBig};
use num_modular::{ModularCoreOps, ModularPow, ModularUnaryOps};

/// The integers modulo a prime below 2^62. Values are always reduced.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Field(u64);

impl Field {
    /// Every prime of [`Self::nth`] is above 2 to this power.
    pub(crate) const BITS: usize = 61;

    /// The primes are the same on every run, in descending order.
    pub(crate) fn nth(index: usize) -> Self {
        static FOUND: Mutex<Vec<u64>> = Mutex::new(Vec::new());
        Self::nth_below(2 << Self::BITS, index, &FOUND)
    }

    /// The same for the primes below 2^31.
    pub(crate) fn nth_narrow(index: usize) -> Self {
        static FOUND: Mutex<Vec<u64>> = Mutex::new(Vec::new());
        Self::nth_below(1 << 31, index, &FOUND)
    }

    fn nth_below(limit: u64, index: usize, found: &Mutex<Vec<u64>>) -> Self {
        let mut found = found.lock().expect("no holder panics");
        while found.len() <= index {
            let mut below = (limit / 2..found.last().copied().unwrap_or(limit)).rev();
            found.push(below.find(|&number| primal_check::miller_rabin(number)).expect("there are enough primes"));
        }
        Self(found[index])
    }

    pub(crate) fn prime(self) -> u64 {
        self.0
    }

    pub(crate) fn reduce(self, value: u64) -> u64 {
        value % self.0
    }

    /// Adds the prime to a value that has wrapped below zero, without a branch.
    #[inline(always)]
    fn unwrapped(self, value: u64) -> u64 {
        value.wrapping_add(self.0 & (value >> 63).wrapping_neg())
    }

    #[inline(always)]
    pub(crate) fn add(self, a: u64, b: u64) -> u64 {
        self.unwrapped((a + b).wrapping_sub(self.0))
    }

    #[inline(always)]
    pub(crate) fn sub(self, a: u64, b: u64) -> u64 {
        self.unwrapped(a.wrapping_sub(b))
    }

    pub(crate) fn neg(self, a: u64) -> u64 {
        self.sub(0, a)
    }

    pub(crate) fn mul(self, a: u64, b: u64) -> u64 {
        a.mulm(b, &self.0)
    }

    /// `a` is not zero.
    pub(crate) fn inverse(self, a: u64) -> u64 {
        if a == 1 || a == self.0 - 1 { a } else { a.invm(&self.0).expect("only zero has no inverse") }
    }

    /// Half of the primes have one.
    pub(crate) fn root_of_minus_one(self) -> Option<u64> {
        let mut candidates =
            (2..self.0).map(|base| base.powm((self.0 - 1) / 4, &self.0)).take_while(|_| self.0 % 4 == 1);
        candidates.find(|&root| self.mul(root, root) == self.0 - 1)
    }

    /// The coefficients of the polynomial that has these values at 0, 1, 2, .., by Newton's divided differences.
    pub(crate) fn interpolated(self, mut values: Vec<u64>) -> Vec<u64> {
        for order in 1..values.len() {
            let inverse = self.inverse(order as u64);
            for at in (order..values.len()).rev() {
                values[at] = self.mul(self.sub(values[at], values[at - 1]), inverse);
            }
        }
        for point in (0..values.len()).rev() {
            for at in point..values.len() - 1 {
                values[at] = self.sub(values[at], self.mul(point as u64, values[at + 1]));
            }
        }
        values
    }

    /// The sum of the pairs' products.
    pub(crate) fn dot<'a>(self, pairs: impl Iterator<Item = (&'a u64, &'a u64)>) -> u64 {
        let prime = u128::from(self.0);
        // Taking the prime from the high word whenever it is reached leaves room for the next product.
        let sum = pairs.fold(0_u128, |sum, (&a, &b)| {
            let sum = sum + u128::from(a) * u128::from(b);
            u128::from(self.add((sum >> 64) as u64, 0)) << 64 | u128::from(sum as u64)
        });
        (sum % prime) as u64
    }

    /// `target += factor * source`, as far as both reach.
    pub(crate) fn add_multiple(self, target: &mut [u64], source: &[u64], factor: u64) {
        let pairs = target.iter_mut().zip(source);
        match factor {
            0 => {}
            1 => pairs.for_each(|(sum, &value)| *sum = self.add(*sum, value)),
            _ if factor == self.0 - 1 => pairs.for_each(|(sum, &value)| *sum = self.sub(*sum, value)),
            _ => {
                // Shoup's product: one division here estimates every quotient to within 1.
                let ratio = ((u128::from(factor) << 64) / u128::from(self.0)) as u64;
                for (sum, &value) in pairs {
                    let quotient = ((u128::from(value) * u128::from(ratio)) >> 64) as u64;
                    let product = value.wrapping_mul(factor).wrapping_sub(quotient.wrapping_mul(self.0));
                    *sum = self.add(*sum, self.add(product, 0));
                }
            }
        }
    }
}

/// Integers rebuilt from their remainders, a prime at a time (the Chinese remainder theorem).
///
/// Each is the one nearest to zero that has its remainders, so it is right once the product of the primes is more
/// than twice its size.
pub(crate) struct Lift {
    values: Vec<IBig>,
    modulus: UBig,
}

impl Lift {
    pub(crate) fn new(count: usize) -> Self {
        Self { values: vec![IBig::ZERO; count], modulus: UBig::ONE }
    }

    pub(crate) fn values(&self) -> &[IBig] {
        &self.values
    }

    /// Takes in the remainders for a new prime. Returns whether the values had them already.
    pub(crate) fn agree_with(&mut self, field: Field, remainders: &[u64]) -> bool {
        let Field(prime) = field;
        let inverse = field.inverse(&self.modulus % prime);
        let mut agreed = true;
        for (value, &wanted) in self.values.iter_mut().zip(remainders) {
            let present = field.unwrapped((&*value % prime as i64) as u64);
            let steps = field.mul(field.sub(wanted, present), inverse) as i64;
            agreed &= steps == 0;
            *value += self.modulus.as_ibig() * if steps as u64 > prime / 2 { steps - prime as i64 } else { steps };
        }
        self.modulus *= prime;
        agreed
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    fn values() -> impl Strategy<Value = u64> {
        let Field(prime) = Field::nth(0);
        prop_oneof![0..3_u64, prime - 3..prime, 0..prime]
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn sums_of_products_match_big_integers(pairs in vec((values(), values()), 0..60), factor in values()) {
            let field = Field::nth(0);
            let (mut left, right): (Vec<u64>, Vec<u64>) = pairs.iter().copied().unzip();
            let exact: UBig = pairs.iter().map(|&(a, b)| UBig::from(a) * b).sum();
            prop_assert_eq!(field.dot(left.iter().zip(&right)), exact % field.0);
            field.add_multiple(&mut left, &right, factor);
            let expected: Vec<u64> = pairs.iter().map(|&(a, b)| (UBig::from(b) * factor + a) % field.0).collect();
            prop_assert_eq!(left, expected);
        }

        #[test]
        fn an_integer_comes_back_from_its_remainders(value: i128) {
            let mut lift = Lift::new(1);
            let mut feed = |field: Field| lift.agree_with(field, &[value.rem_euclid(field.0.into()) as u64]);
            let agreed = [0, 1, 2, 3].map(|nth| feed(Field::nth(nth)));
            prop_assert_eq!((agreed[0], agreed[3]), (value == 0, true));
            prop_assert_eq!(lift.values(), [IBig::from(value)]);
        }
    }
}
