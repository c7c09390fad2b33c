//! Puts up to eight leaves of equal size side by side, one in each lane of a vector, and back.

#![allow(unsafe_code, reason = "the compiler does not find the shuffles that transpose a square of entries")]

use crate::cpu::Instructions;

pub(super) const LANES: usize = 8;
pub(super) type Vector = [u32; LANES];

pub(super) fn into_lanes(leaves: &[u32], lanes: &mut [Vector], instructions: Instructions) {
    let size = lanes.len();
    if size < LANES || leaves.len() < LANES * size {
        for (lane, leaf) in leaves.chunks(size).enumerate() {
            lanes.iter_mut().zip(leaf).for_each(|(vector, &entry)| vector[lane] = entry);
        }
        return;
    }
    instructions.run(
        #[inline(always)]
        || {
            for at in squares(size) {
                let mut square = [[0; LANES]; LANES];
                for (lane, row) in square.iter_mut().enumerate() {
                    row.copy_from_slice(&leaves[lane * size + at..][..LANES]);
                }
                lanes[at..][..LANES].copy_from_slice(&transposed(square, instructions));
            }
        },
    );
}

pub(super) fn out_of_lanes(lanes: &[Vector], leaves: &mut [u32], instructions: Instructions) {
    let size = lanes.len();
    if size < LANES || leaves.len() < LANES * size {
        for (lane, leaf) in leaves.chunks_mut(size).enumerate() {
            lanes.iter().zip(leaf).for_each(|(vector, entry)| *entry = vector[lane]);
        }
        return;
    }
    instructions.run(
        #[inline(always)]
        || {
            for at in squares(size) {
                let square = transposed(*lanes[at..].first_chunk().expect("a square starts there"), instructions);
                for (lane, row) in square.iter().enumerate() {
                    leaves[lane * size + at..][..LANES].copy_from_slice(row);
                }
            }
        },
    );
}

/// Where each square starts. The last may overlap the one before it.
#[inline(always)]
fn squares(size: usize) -> impl Iterator<Item = usize> {
    (0..size.div_ceil(LANES)).map(move |nth| (nth * LANES).min(size - LANES))
}

#[inline(always)]
fn transposed(square: [Vector; LANES], instructions: Instructions) -> [Vector; LANES] {
    match instructions {
        Instructions::Portable => std::array::from_fn(|row| std::array::from_fn(|column| square[column][row])),
        // SAFETY: both are proof of AVX2, and any eight words are a vector.
        #[cfg(target_arch = "x86_64")]
        Instructions::Avx2(_) | Instructions::Avx512(_) => unsafe {
            use std::arch::x86_64::*;
            use std::mem::transmute;

            let mut rows = transmute::<[Vector; LANES], [__m256i; LANES]>(square);
            for _ in 0..2 {
                for half in rows.as_chunks_mut::<4>().0 {
                    let [a, b, c, d] = *half;
                    let (low, high) = (_mm256_unpacklo_epi32(a, c), _mm256_unpackhi_epi32(a, c));
                    *half = [low, high, _mm256_unpacklo_epi32(b, d), _mm256_unpackhi_epi32(b, d)];
                }
            }
            for row in 0..4 {
                let (a, b) = (rows[row], rows[row + 4]);
                (rows[row], rows[row + 4]) =
                    (_mm256_permute2x128_si256(a, b, 0x20), _mm256_permute2x128_si256(a, b, 0x31));
            }
            transmute::<[__m256i; LANES], [Vector; LANES]>(rows)
        },
    }
}
