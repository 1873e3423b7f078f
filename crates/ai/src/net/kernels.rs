//! The two loops in which a network spends its time. Every processor's version gives the same integers.

/// The first layer is summed this many units at a time, and the second in groups.
pub const BLOCK: usize = 64;
pub const GROUP: usize = 16;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Block(pub [i16; BLOCK]);

/// From two neighbours in the first layer to each unit of a group.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct PairWeights(pub [[i16; 2]; GROUP]);

pub type BlockWeights = [PairWeights; BLOCK / 2];

pub trait Kernels: Copy {
    /// Adds each input's row times its value, with every product divided by 2¹⁵ and rounded.
    fn add_rows(self, sum: &mut Block, rows: &[Block], values: &[(u16, i16)]);
    /// Adds the products of a block, which has been rectified, with its weights.
    fn add_products(self, sums: &mut [i32; GROUP], block: &Block, weights: &BlockWeights);
}

#[derive(Clone, Copy)]
pub struct Portable;

impl Kernels for Portable {
    fn add_rows(self, sum: &mut Block, rows: &[Block], values: &[(u16, i16)]) {
        for &(input, value) in values {
            for (sum, &weight) in sum.0.iter_mut().zip(&rows[usize::from(input)].0) {
                *sum = sum.saturating_add(((i32::from(weight) * i32::from(value) + (1 << 14)) >> 15) as i16);
            }
        }
    }

    fn add_products(self, sums: &mut [i32; GROUP], block: &Block, weights: &BlockWeights) {
        for (pair, weights) in block.0.as_chunks::<2>().0.iter().zip(weights) {
            for (sum, weights) in sums.iter_mut().zip(&weights.0) {
                let [left, right] = [0, 1].map(|side| i32::from(pair[side]) * i32::from(weights[side]));
                *sum = sum.wrapping_add(left + right);
            }
        }
    }
}

#[cfg(target_arch = "x86_64")]
pub use avx2::Vector;
#[cfg(target_arch = "aarch64")]
pub use neon::Vector;

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use bytemuck::{cast, cast_ref};

    use super::{Block, BlockWeights, GROUP, Kernels};

    /// Proof that the processor has AVX2.
    #[derive(Clone, Copy)]
    pub struct Vector(());

    impl Vector {
        pub fn detect() -> Option<Self> {
            is_x86_feature_detected!("avx2").then_some(Self(()))
        }
    }

    impl Kernels for Vector {
        #[inline(always)]
        fn add_rows(self, sum: &mut Block, rows: &[Block], values: &[(u16, i16)]) {
            let mut lanes: [__m256i; 4] = cast(sum.0);
            for &(input, value) in values {
                let row: [__m256i; 4] = cast(rows[usize::from(input)].0);
                for (lane, weights) in lanes.iter_mut().zip(row) {
                    // SAFETY: `self` exists.
                    *lane = unsafe {
                        _mm256_adds_epi16(*lane, _mm256_mulhrs_epi16(weights, _mm256_set1_epi16(value)))
                    };
                }
            }
            sum.0 = cast(lanes);
        }

        #[inline(always)]
        fn add_products(self, sums: &mut [i32; GROUP], block: &Block, weights: &BlockWeights) {
            let mut lanes: [__m256i; 2] = cast(*sums);
            for (&pair, weights) in cast_ref::<_, [i32; 32]>(&block.0).iter().zip(weights) {
                for (lane, weights) in lanes.iter_mut().zip(cast::<_, [__m256i; 2]>(weights.0)) {
                    // SAFETY: `self` exists.
                    *lane = unsafe {
                        _mm256_add_epi32(*lane, _mm256_madd_epi16(weights, _mm256_set1_epi32(pair)))
                    };
                }
            }
            *sums = cast(lanes);
        }
    }
}

#[cfg(target_arch = "aarch64")]
mod neon {
    use std::arch::{aarch64::*, is_aarch64_feature_detected};

    use bytemuck::{cast, cast_ref};

    use super::{Block, BlockWeights, GROUP, Kernels};

    /// Proof that the processor has NEON.
    #[derive(Clone, Copy)]
    pub struct Vector(());

    impl Vector {
        pub fn detect() -> Option<Self> {
            is_aarch64_feature_detected!("neon").then_some(Self(()))
        }
    }

    impl Kernels for Vector {
        #[inline(always)]
        fn add_rows(self, sum: &mut Block, rows: &[Block], values: &[(u16, i16)]) {
            let mut lanes: [int16x8_t; 8] = cast(sum.0);
            for &(input, value) in values {
                let row: [int16x8_t; 8] = cast(rows[usize::from(input)].0);
                for (lane, weights) in lanes.iter_mut().zip(row) {
                    // SAFETY: `self` exists.
                    *lane = unsafe { vqaddq_s16(*lane, vqrdmulhq_n_s16(weights, value)) };
                }
            }
            sum.0 = cast(lanes);
        }

        #[inline(always)]
        fn add_products(self, sums: &mut [i32; GROUP], block: &Block, weights: &BlockWeights) {
            // A pair's two products are summed apart, and joined at the end.
            let mut lanes: [int32x4_t; 8] = cast([[0; 2]; GROUP]);
            for (&pair, weights) in cast_ref::<_, [i32; 32]>(&block.0).iter().zip(weights) {
                for (lane, weights) in lanes.iter_mut().zip(cast::<_, [int16x4_t; 8]>(weights.0)) {
                    // SAFETY: `self` exists.
                    *lane = unsafe { vmlal_s16(*lane, weights, cast([pair; 2])) };
                }
            }
            for (sum, [left, right]) in sums.iter_mut().zip(cast::<_, [[i32; 2]; GROUP]>(lanes)) {
                *sum = sum.wrapping_add(left.wrapping_add(right));
            }
        }
    }
}
