//! One far term of a rational generating function, by Bostan and Mori's halving.
//!
//! Multiplying `P(x) / Q(x)` above and below by `Q(-x)` leaves only even powers below. The even and the odd terms of
//! the series then come from the even and the odd part of the numerator, so the wanted index halves. Nothing is
//! divided, so it works for every modulus.

use dashu_int::ops::{BitTest, RemEuclid};
use dashu_int::{IBig, UBig};

use super::Polynomial;
use crate::limits::EXACT_DIGITS;
use crate::{Error, Result, Run};

/// The power series `numerator / denominator`, where the denominator's constant is 1.
#[derive(Clone, Debug)]
pub(crate) struct Rational {
    numerator: Polynomial,
    denominator: Polynomial,
}

pub(crate) fn check_modulus(modulus: Option<&UBig>) -> Result<()> {
    match modulus {
        Some(modulus) if modulus.is_zero() => Err(Error::input(message!("the modulus must be at least 1"))),
        _ => Ok(()),
    }
}

/// The remainder, if there is a modulus.
pub(crate) fn reduced(value: &UBig, modulus: Option<&UBig>) -> UBig {
    modulus.map_or_else(|| value.clone(), |modulus| value % modulus)
}

impl Rational {
    /// The recurrence `a(n) = c1 a(n-1) + .. + cd a(n-d)` has the denominator `1 - c1 x - .. - cd x^d`.
    pub(crate) fn new(numerator: Polynomial, denominator: Polynomial) -> Self {
        assert!(denominator.constant().is_one(), "the denominator's constant must be 1");
        Self { numerator, denominator }
    }

    /// The coefficient of `x^index`: exact, or its least remainder that is not negative.
    pub(crate) fn term(&self, mut index: u128, modulus: Option<&UBig>, run: &Run) -> Result<IBig> {
        check_modulus(modulus)?;
        let mut series = self.clone().reduced(modulus);
        while index > 0 {
            if modulus.is_none() {
                EXACT_DIGITS.check(series.least_digits(index, self.denominator.degree())).map_err(|_| {
                    EXACT_DIGITS
                        .exceeded()
                        .with_help(message!("ask for a remainder with {@mod}, such as {@mod=1000000007}"))
                })?;
            }
            series = series.halved(index, run)?.reduced(modulus);
            index /= 2;
        }
        let term = series.numerator.constant();
        Ok(match modulus {
            Some(modulus) => term.rem_euclid(modulus.as_ibig()).into(),
            None => term,
        })
    }

    /// Whether the two are the same series.
    pub(crate) fn equals(&self, other: &Self, run: &Run) -> Result<bool> {
        let across = |above: &Self, below: &Self| above.numerator.times(&below.denominator, u128::MAX, run);
        Ok(across(self, other)? == across(other, self)?)
    }

    fn reduced(self, modulus: Option<&UBig>) -> Self {
        Self { numerator: self.numerator.reduced(modulus), denominator: self.denominator.reduced(modulus) }
    }

    /// A series that has at `index / 2` what this one has at `index`. Later terms are not kept right.
    fn halved(self, index: u128, run: &Run) -> Result<Self> {
        let ((p_even, p_odd), (q_even, q_odd)) = (self.numerator.halves(), self.denominator.halves());
        let end = index / 2 + 1;
        // a b - x^shift c d
        let cross = |[a, b, c, d]: [&Polynomial; 4], shift: u128| -> Result<Polynomial> {
            Ok(a.times(b, end, run)?.minus_shifted(c.times(d, end - shift, run)?, shift))
        };
        let numerator = match index % 2 {
            0 => cross([&p_even, &q_even, &p_odd, &q_odd], 1)?,
            _ => cross([&p_odd, &q_even, &p_even, &q_odd], 0)?,
        };
        Ok(Self { numerator, denominator: cross([&q_even, &q_even, &q_odd, &q_odd], 1)? })
    }

    /// A lower bound on the digits of `r^index`, where `r` is the rate at which the terms grow.
    ///
    /// The coefficient of `x^j` in a denominator of this order is at most `(order r)^j`. Each halving squares `r`, so
    /// the bound is sharp after a few of them, while the numbers are still small.
    fn least_digits(&self, index: u128, order: u128) -> u128 {
        let rate_bits = |(power, coefficient): &(u128, IBig)| {
            (coefficient.bit_len().saturating_sub(1) as u128).checked_div(*power).unwrap_or(0)
        };
        let bits = self.denominator.terms().iter().map(rate_bits).max().unwrap_or(0);
        bits.saturating_sub(order.bit_len() as u128).saturating_mul(index) / 10 * 3
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn series(numerator: &[i64], recurrence: &[i64]) -> Rational {
        let denominator = std::iter::once(1).chain(recurrence.iter().map(|c| -c));
        Rational::new(Polynomial::from_coefficients(numerator.to_vec()), Polynomial::from_coefficients(denominator))
    }

    fn step_by_step(numerator: &[i64], recurrence: &[i64], index: usize) -> IBig {
        let mut terms: Vec<IBig> = Vec::new();
        for n in 0..=index {
            let earlier: IBig = terms.iter().rev().zip(recurrence).map(|(term, c)| term * c).sum();
            terms.push(earlier + numerator.get(n).unwrap_or(&0));
        }
        terms.swap_remove(index)
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn far_terms_follow_the_recurrence(
            numerator in prop::collection::vec(-9..9i64, 0..40),
            recurrence in prop::collection::vec(-9..9i64, 0..30),
            index in 0..200usize,
            modulus in prop_oneof![1..20u128, 1..u128::MAX],
        ) {
            let (series, run) = (series(&numerator, &recurrence), Run::new());
            let expected = step_by_step(&numerator, &recurrence, index);
            prop_assert_eq!(&series.term(index as u128, None, &run).unwrap(), &expected);
            let remainder = series.term(index as u128, Some(&modulus.into()), &run).unwrap();
            prop_assert_eq!(remainder, expected.rem_euclid(IBig::from(modulus)).into());
        }
    }

    #[test]
    fn a_term_too_large_to_hold_is_refused_but_slow_growth_is_not() {
        let (far, run) = (10u128.pow(18), Run::new());
        for recurrence in [&[1, 1][..], &[0, 0, 2]] {
            let error = series(&[1], recurrence).term(far, None, &run).unwrap_err();
            assert!(error.message().contains("digits"), "{error}");
        }
        assert_eq!(series(&[1], &[2, -1]).term(far, None, &run).unwrap(), IBig::from(far + 1));
    }

    #[test]
    fn a_modulus_of_zero_is_refused() {
        assert!(series(&[1], &[1]).term(5, Some(&UBig::ZERO), &Run::new()).is_err());
    }
}
