//! Exact decimal numbers, as users write them in tables.

mod list;
mod parse;

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Mul, Sub};

use dashu_int::ops::{BitTest, SquareRoot, UnsignedAbs};
use dashu_int::{IBig, UBig};
use serde::{Serialize, Serializer};

pub use list::Numbers;
pub(crate) use list::{Exact, Values, with_values};
pub(crate) use parse::parse_short;

/// An integer or decimal of any size. It compares, adds, multiplies and prints exactly, and is a string in JSON.
///
/// ```
/// use pavage::Number;
///
/// let (a, b): (Number, Number) = ("0.1".parse()?, "0.2".parse()?);
/// assert_eq!((&a + &b).to_string(), "0.3");
/// assert_eq!("1e3".parse::<Number>()?, Number::from(1000));
/// # Ok::<(), pavage::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Number {
    digits: IBig,
    /// The value is `digits / 10^places`, so 1e30 has -30 places.
    places: i32,
}

fn power_of_ten(exponent: u32) -> IBig {
    10u128.checked_pow(exponent).map_or_else(|| IBig::from(10).pow(exponent as usize), IBig::from)
}

impl Number {
    pub(crate) const ZERO: Self = Self { digits: IBig::ZERO, places: 0 };

    #[inline]
    pub(crate) fn new(digits: impl Into<IBig>, places: i32) -> Self {
        Self { digits: digits.into(), places }
    }

    /// The value, if it is whole.
    pub fn to_integer(&self) -> Option<IBig> {
        let whole = self.truncated();
        (Self::from(whole.clone()) == *self).then_some(whole)
    }

    /// The nearest float, which is infinite past the range of floats.
    pub fn to_f64(&self) -> f64 {
        format!("{}e{}", self.digits, -self.places).parse().expect("digits and an exponent make a float")
    }

    pub(crate) fn is_zero(&self) -> bool {
        self.digits.is_zero()
    }

    pub(crate) fn is_positive(&self) -> bool {
        self.digits > IBig::ZERO
    }

    /// What share this is of `whole`, closely enough to draw, even where neither fits a float. Of 0, it is 0.
    pub(crate) fn share_of(&self, whole: &Self) -> f64 {
        const BITS: usize = 24;
        if whole.is_zero() {
            return 0.0;
        }
        self.aligned(whole, |part, whole| (part << BITS) / whole).to_f64().value() / f64::from(1 << BITS)
    }

    /// The least of 1, 2 and 5 times a power of ten that covers this much in at most so many steps.
    pub(crate) fn round_step(&self, most_steps: u32) -> Self {
        let start = self.places + 2 - self.digits.to_string().len() as i32;
        let mut steps = (0..).flat_map(|zeros| [1, 2, 5].map(|digit| Self::new(digit, start - zeros)));
        steps.find(|step| step * &most_steps.max(1).into() >= *self).expect("the steps grow without end")
    }

    /// The whole part.
    pub(crate) fn truncated(&self) -> IBig {
        if self.places > 0 { &self.digits / power_of_ten(self.places as u32) } else { self.digits_at(0) }
    }

    pub(crate) fn places(&self) -> i32 {
        self.places
    }

    /// The digits when written with `places` places, which is at least as many as it has.
    pub(crate) fn digits_at(&self, places: i32) -> IBig {
        &self.digits * power_of_ten(places.abs_diff(self.places))
    }

    #[inline]
    fn aligned<T>(&self, other: &Self, work: impl FnOnce(&IBig, &IBig) -> T) -> T {
        match self.places.cmp(&other.places) {
            Ordering::Equal => work(&self.digits, &other.digits),
            Ordering::Less => work(&self.digits_at(other.places), &other.digits),
            Ordering::Greater => work(&self.digits, &other.digits_at(self.places)),
        }
    }

    /// The base-2 logarithm of the size, give or take 2.
    fn magnitude(&self) -> i64 {
        self.digits.bit_len() as i64 - i64::from(self.places) * 3_321_928 / 1_000_000
    }

    /// The quotient, to be shown rather than computed with.
    pub(crate) fn divided_by(&self, divisor: usize) -> Rounded {
        let places = self.places.max(0) + 2 * Rounded::DIGITS as i32;
        let (dividend, divisor) = (self.digits_at(places), IBig::from(divisor));
        Rounded { is_exact: (&dividend % &divisor).is_zero(), value: Self::new(dividend / divisor, places) }
    }

    /// The square root of the absolute value, to be shown rather than computed with.
    pub(crate) fn root(&self) -> Rounded {
        let places = self.places.max(0) / 2 + 2 * Rounded::DIGITS as i32;
        let square: UBig = self.digits_at(2 * places).unsigned_abs();
        let root = square.sqrt();
        Rounded { is_exact: root.sqr() == square, value: Self::new(root, places) }
    }
}

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        // Aligning 1e-300 with 1e300 is slow, and their sizes alone tell them apart.
        if self.places.abs_diff(other.places) > 38 && !self.is_zero() && !other.is_zero() {
            match self.magnitude() - other.magnitude() {
                5.. => return self.digits.cmp(&IBig::ZERO),
                ..=-5 => return IBig::ZERO.cmp(&other.digits),
                _ => {}
            }
        }
        self.aligned(other, IBig::cmp)
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Number {}

impl Add for &Number {
    type Output = Number;

    #[inline]
    fn add(self, other: Self) -> Number {
        Number::new(self.aligned(other, |a, b| a + b), self.places.max(other.places))
    }
}

impl Sub for &Number {
    type Output = Number;

    #[inline]
    fn sub(self, other: Self) -> Number {
        Number::new(self.aligned(other, |a, b| a - b), self.places.max(other.places))
    }
}

impl Mul for &Number {
    type Output = Number;

    #[inline]
    fn mul(self, other: Self) -> Number {
        Number::new(&self.digits * &other.digits, self.places + other.places)
    }
}

macro_rules! from_integers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Number {
            fn from(integer: $integer) -> Self {
                Self::new(integer, 0)
            }
        }
    )*};
}

from_integers!(i32, i64, i128, u32, u64, u128, usize, IBig, UBig);

impl Number {
    /// Appends plain digits, with no exponent and no zeros after the last decimal that counts.
    pub(crate) fn write_to(&self, text: &mut String) {
        let start = text.len() + usize::from(self.digits < IBig::ZERO);
        match i64::try_from(&self.digits) {
            Ok(0) => return text.push('0'),
            Ok(short) => *text += itoa::Buffer::new().format(short),
            Err(_) => *text += &self.digits.to_string(),
        }
        let places = self.places.unsigned_abs() as usize;
        match self.places {
            0 => {}
            ..0 => *text += &"0".repeat(places),
            _ => {
                text.insert_str(start, &"0".repeat((start + places + 1).saturating_sub(text.len())));
                text.insert(text.len() - places, '.');
                text.truncate(text.trim_end_matches('0').trim_end_matches('.').len());
            }
        }
    }

    fn with_text<T>(&self, work: impl FnOnce(&str) -> T) -> T {
        if let (0, Ok(short)) = (self.places, i64::try_from(&self.digits)) {
            return work(itoa::Buffer::new().format(short));
        }
        let mut text = String::with_capacity(24);
        self.write_to(&mut text);
        work(&text)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.with_text(|text| f.pad_integral(!text.starts_with('-'), "", text.trim_start_matches('-')))
    }
}

impl fmt::Debug for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.with_text(|text| serializer.serialize_str(text))
    }
}

/// A mean or a root, whose decimals may never end. It prints in full if they do, and otherwise after "about".
pub(crate) struct Rounded {
    value: Number,
    is_exact: bool,
}

impl Rounded {
    /// More significant digits than a float holds.
    const DIGITS: u32 = 20;
    const SHOWN_DIGITS: i32 = 6;

    pub(crate) fn to_f64(&self) -> f64 {
        self.value.to_f64()
    }

    /// Rounded to six decimals, or to six significant digits if it is below 1.
    fn shown(&self) -> Number {
        if self.is_exact {
            return self.value.clone();
        }
        let leading_zeros = self.value.places - self.value.digits.to_string().len() as i32;
        let places = Self::SHOWN_DIGITS + leading_zeros.max(0);
        let shifted = Number::new(self.value.digits.clone(), self.value.places - places);
        Number::new((&shifted + &Number::new(5, 1)).truncated(), places)
    }
}

impl fmt::Display for Rounded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.is_exact { "" } else { "about " }, self.shown())
    }
}

/// A JSON number, or a string where a float would lose whole units or read as 0.
impl Serialize for Rounded {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let float = self.to_f64();
        if self.value.is_zero() || (float.is_normal() && float.abs() < 2f64.powi(53)) {
            serializer.serialize_f64(float)
        } else {
            self.shown().serialize(serializer)
        }
    }
}

#[cfg(test)]
pub(crate) mod tests;
