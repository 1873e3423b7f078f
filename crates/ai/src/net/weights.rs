//! A network's weights, and their file: `SGNN`, then 16-bit numbers for the version, the shape and the weights.

use super::kernels::{BLOCK, GROUP};

const MAGIC: &[u8] = b"SGNN";
const VERSION: u16 = 1;
pub(super) const MOST_BLOCKS: usize = 4;

/// Weights and inputs are 16-bit numbers of this many to one.
pub const SCALE: f32 = 4096.0;

#[inline(always)]
pub fn fixed(value: f32) -> i16 {
    const MOST: f32 = i16::MAX as f32;
    // Adding 1.5 × 2²³ leaves the rounded number in the low bits, which unlike `as` compiles to vector code.
    ((value * SCALE).clamp(-MOST, MOST) + 12_582_912.0).to_bits() as i16
}

/// The widths of a network's four layers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub inputs: usize,
    pub first: usize,
    pub second: usize,
    pub outputs: usize,
}

/// The weights are the second layer's and its bias, the output layer's and its bias, then a row for each input.
impl Shape {
    pub const fn outputs_at(self) -> usize {
        (self.first + 1) * self.second
    }

    pub const fn inputs_at(self) -> usize {
        self.outputs_at() + (self.second + 1) * self.outputs
    }

    pub const fn weights(self) -> usize {
        self.inputs_at() + self.inputs * self.first
    }

    fn can_run(self) -> bool {
        (self.first.is_multiple_of(BLOCK) && (1..=MOST_BLOCKS).contains(&(self.first / BLOCK)))
            && (self.second.is_multiple_of(GROUP) && self.second > 0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    pub shape: Shape,
    pub values: Vec<i16>,
}

impl Weights {
    /// `None` unless it is a whole file of this version, in a shape that can be run.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (pairs, []) = bytes.strip_prefix(MAGIC)?.as_chunks::<2>() else { return None };
        let (header, pairs) = pairs.split_first_chunk::<5>()?;
        let [version, inputs, first, second, outputs] = header.map(|pair| u16::from_le_bytes(pair).into());
        let shape = Shape { inputs, first, second, outputs };
        let values = pairs.iter().map(|&pair| i16::from_le_bytes(pair).max(-i16::MAX)).collect();
        (version == usize::from(VERSION) && shape.can_run() && pairs.len() == shape.weights())
            .then_some(Self { shape, values })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let Shape { inputs, first, second, outputs } = self.shape;
        let header = [VERSION.into(), inputs, first, second, outputs].map(|number| number as i16);
        let numbers = header.iter().chain(&self.values).flat_map(|number| number.to_le_bytes());
        MAGIC.iter().copied().chain(numbers).collect()
    }
}
