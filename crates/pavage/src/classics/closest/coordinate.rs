//! Exact squared distances for each form that a list keeps its numbers in.

use crate::Number;

pub(super) trait Coordinate: Copy + Ord + Send + Sync {
    type Square: Ord + Clone + Send + Sync;

    /// The square of the difference.
    fn gap(self, other: Self) -> Self::Square;

    fn sum(a: Self::Square, b: Self::Square) -> Self::Square;
}

impl Coordinate for i64 {
    type Square = u128;

    fn gap(self, other: Self) -> u128 {
        u128::from(self.abs_diff(other)).pow(2)
    }

    fn sum(a: u128, b: u128) -> u128 {
        a + b
    }
}

impl Coordinate for i128 {
    /// The high and the low 128 bits.
    type Square = (u128, u128);

    fn gap(self, other: Self) -> Self::Square {
        let gap = self.abs_diff(other);
        let (high, low) = (gap >> 64, gap & u128::from(u64::MAX));
        let cross = high * low;
        Self::sum((high * high, low * low), (cross >> 63, cross << 65))
    }

    fn sum(a: Self::Square, b: Self::Square) -> Self::Square {
        let (low, carry) = a.1.overflowing_add(b.1);
        (a.0 + b.0 + u128::from(carry), low)
    }
}

impl Coordinate for &Number {
    type Square = Number;

    fn gap(self, other: Self) -> Number {
        let gap = self - other;
        &gap * &gap
    }

    fn sum(a: Number, b: Number) -> Number {
        &a + &b
    }
}

/// A coordinate under which the distance is the greater of the two differences.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Greatest<C>(pub(super) C);

impl<C: Coordinate> Coordinate for Greatest<C> {
    type Square = C::Square;

    fn gap(self, other: Self) -> C::Square {
        self.0.gap(other.0)
    }

    fn sum(a: C::Square, b: C::Square) -> C::Square {
        a.max(b)
    }
}
