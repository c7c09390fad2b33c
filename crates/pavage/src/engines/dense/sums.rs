//! The innermost loops. They are inlined where the instructions are chosen, and vectorised there.

use super::arithmetic::{Action, Arithmetic};
use super::layout::Move;
use super::transpose::{LANES, Vector};

impl Arithmetic {
    #[inline(always)]
    pub(super) fn add(self, action: Action, pairs: impl Pairs) {
        let float = f32::from_bits;
        match (self, action) {
            (Self::Modulo { modulus, .. }, Action::Add) => pairs.combine(|a, b| reduced(a + b, modulus)),
            (Self::Modulo { modulus, .. }, Action::Subtract) => {
                pairs.combine(|a, b| reduced(a + (modulus - b), modulus));
            }
            (Self::Modulo { modulus, .. }, Action::AddMultiple(factor)) => {
                let times = multiplier(factor, modulus);
                pairs.combine(|a, b| reduced(a + times(b), modulus));
            }
            (Self::Bounding, Action::Add) => pairs.combine(|a, b| (float(a) + float(b)).to_bits()),
            (Self::Bounding, Action::AddMultiple(factor)) => {
                pairs.combine(|a, b| (float(a) + float(b) * float(factor)).to_bits());
            }
            _ => unreachable!("a bound never subtracts, and a scaling has no source"),
        }
    }

    #[inline(always)]
    pub(super) fn scale<'a>(self, factor: u32, targets: impl Iterator<Item = &'a mut [u32]>) {
        for target in targets {
            match self {
                _ if factor == 0 => target.fill(0),
                Self::Modulo { modulus, .. } => {
                    let times = multiplier(factor, modulus);
                    target.iter_mut().for_each(|own| *own = times(*own));
                }
                Self::Bounding => {
                    // A product that is too small to be a normal float is rounded up to one.
                    let times = |own| (f32::from_bits(own) * f32::from_bits(factor)).max(f32::MIN_POSITIVE).to_bits();
                    target.iter_mut().for_each(|own| *own = if *own == 0 { 0 } else { times(*own) });
                }
            }
        }
    }
}

/// Of a value below twice the modulus.
#[inline(always)]
fn reduced(value: u32, modulus: u32) -> u32 {
    value.min(value.wrapping_sub(modulus))
}

/// Shoup's product: one division here estimates every quotient to within 1.
#[inline(always)]
fn multiplier(factor: u32, modulus: u32) -> impl Fn(u32) -> u32 {
    let ratio = ((u64::from(factor) << 32) / u64::from(modulus)) as u32;
    move |value| {
        let quotient = ((u64::from(value) * u64::from(ratio)) >> 32) as u32;
        reduced(value.wrapping_mul(factor).wrapping_sub(quotient.wrapping_mul(modulus)), modulus)
    }
}

/// Targets, each with its source.
pub(super) trait Pairs {
    /// Replaces each entry of each target by what `sum` makes of it and of its source.
    fn combine(self, sum: impl Fn(u32, u32) -> u32);
}

/// Pairs of slices of any length.
pub(super) struct Slices<I>(pub(super) I);

impl<'a, I: Iterator<Item = (&'a [u32], &'a mut [u32])>> Pairs for Slices<I> {
    #[inline(always)]
    fn combine(self, sum: impl Fn(u32, u32) -> u32) {
        for (source, target) in self.0 {
            let (Some(&own), Some(&more)) = (target.last_chunk(), source.last_chunk()) else {
                target.iter_mut().zip(source).for_each(|(own, &more)| *own = sum(*own, more));
                continue;
            };
            // The last vector may overlap the one before it, so it is read first and written last.
            let (last, before) = (in_each_lane(own, more, &sum), target.len() - 1);
            for (own, &more) in target[..before].as_chunks_mut().0.iter_mut().zip(source.as_chunks().0) {
                *own = in_each_lane(*own, more, &sum);
            }
            *target.last_chunk_mut().expect("it had one") = last;
        }
    }
}

/// Those of a move that is made in every lane at once.
pub(super) struct InLanes<'a>(pub(super) &'a mut [Vector], pub(super) &'a Move);

impl Pairs for InLanes<'_> {
    #[inline(always)]
    fn combine(self, sum: impl Fn(u32, u32) -> u32) {
        let Self(lanes, &Move { period, from, to, length, .. }) = self;
        // The longer of the two loops goes inside.
        if length * period <= lanes.len() {
            for offset in 0..length {
                for part in lanes.chunks_exact_mut(period) {
                    part[to + offset] = in_each_lane(part[to + offset], part[from + offset], &sum);
                }
            }
        } else {
            for part in lanes.chunks_exact_mut(period) {
                let (source, target) = ends(part, from, to, length);
                for (own, &more) in target.iter_mut().zip(source) {
                    *own = in_each_lane(*own, more, &sum);
                }
            }
        }
    }
}

#[inline(always)]
fn in_each_lane(mut own: Vector, more: Vector, sum: impl Fn(u32, u32) -> u32) -> Vector {
    for lane in 0..LANES {
        own[lane] = sum(own[lane], more[lane]);
    }
    own
}

/// The source and the target of a move in one of its periods.
#[inline(always)]
pub(super) fn ends<T>(part: &mut [T], from: usize, to: usize, length: usize) -> (&[T], &mut [T]) {
    let (first, second) = part.split_at_mut(from.max(to));
    match from < to {
        true => (&first[from..][..length], &mut second[..length]),
        false => (&second[..length], &mut first[to..][..length]),
    }
}
