//! What an entry of the array means, and what can be done to it.

use super::weights::Weight;

/// Two remainders then add up within a word.
pub(super) const LARGEST_MODULUS: u32 = 1 << 31;

#[derive(Clone, Copy)]
pub(super) enum Arithmetic {
    /// Remainders, where each counted piece is a factor of `point`.
    Modulo { modulus: u32, point: u32 },
    /// The bits of floats, with every weight made positive and whole. That bounds the count from above.
    Bounding,
}

/// The factors are entries too.
#[derive(Clone, Copy)]
pub(super) enum Action {
    Add,
    Subtract,
    AddMultiple(u32),
    /// It has no source.
    Scale(u32),
}

impl Arithmetic {
    /// The same where each piece stands for two.
    pub(super) fn for_pairs(self) -> Self {
        match self {
            Self::Modulo { modulus, point } => Self::Modulo { modulus, point: self.add_multiple(0, point, point) },
            Self::Bounding => self,
        }
    }

    /// A divisor is 1, or 2 if the modulus is odd.
    pub(super) fn entry(self, [all, counted]: Weight, divisor: i32) -> u32 {
        match self {
            Self::Modulo { modulus, point } => {
                let (value, modulus) =
                    (i64::from(all) + i64::from(counted) * (i64::from(point) - 1), i64::from(modulus));
                let value = value.rem_euclid(modulus * i64::from(divisor));
                ((value + value % i64::from(divisor) * modulus) / i64::from(divisor) % modulus) as u32
            }
            Self::Bounding => (all.unsigned_abs().div_ceil(divisor as u32) as f32).to_bits(),
        }
    }

    /// `None` if it would change nothing.
    pub(super) fn action(self, weight: Weight, divisor: i32, only_scales: bool) -> Option<Action> {
        let (factor, one) = (self.entry(weight, divisor), self.entry([1, 0], 1));
        match self {
            _ if only_scales => (factor != one).then_some(Action::Scale(factor)),
            _ if factor == 0 => None,
            _ if factor == one => Some(Action::Add),
            Self::Modulo { modulus, .. } if factor == modulus - 1 => Some(Action::Subtract),
            _ => Some(Action::AddMultiple(factor)),
        }
    }

    pub(super) fn add_multiple(self, sum: u32, value: u32, factor: u32) -> u32 {
        match self {
            Self::Modulo { modulus, .. } => {
                ((u64::from(sum) + u64::from(value) * u64::from(factor)) % u64::from(modulus)) as u32
            }
            Self::Bounding => (f32::from_bits(sum) + f32::from_bits(value) * f32::from_bits(factor)).to_bits(),
        }
    }
}
