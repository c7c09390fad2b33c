//! Points and directions in a printer's space: to the right, to the back, and up.

use std::array::from_fn;
use std::iter::Sum;
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Vector(pub(super) [f64; 3]);

impl Vector {
    pub(super) fn dot(self, other: Self) -> f64 {
        (0..3).map(|axis| self.0[axis] * other.0[axis]).sum()
    }

    pub(super) fn cross(self, Self(other): Self) -> Self {
        let own = self.0;
        Self(from_fn(|axis| own[(axis + 1) % 3] * other[(axis + 2) % 3] - own[(axis + 2) % 3] * other[(axis + 1) % 3]))
    }

    pub(super) fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub(super) fn unit(self) -> Self {
        self * (1.0 / self.length())
    }

    /// Towards whoever sees the triangle anticlockwise, and twice as long as its area.
    pub(super) fn across([a, b, c]: [Self; 3]) -> Self {
        (b - a).cross(c - a)
    }
}

impl Add for Vector {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(from_fn(|axis| self.0[axis] + other.0[axis]))
    }
}

impl Sub for Vector {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Vector {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self(self.0.map(|along| along * factor))
    }
}

impl Sum for Vector {
    fn sum<I: Iterator<Item = Self>>(vectors: I) -> Self {
        vectors.fold(Self::default(), Add::add)
    }
}
