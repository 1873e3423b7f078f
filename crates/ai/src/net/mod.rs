//! A small neural network over sparse inputs, with two hidden layers. It runs on integers, so every machine
//! gets the same outputs.

mod floats;
mod inputs;
mod kernels;
mod weights;

use std::array;

pub use floats::{add_scaled, best, pick, raise_to, sigmoid, softmax};
pub use inputs::{Inputs, MOST_DEPTH};
use kernels::{BLOCK, Block, BlockWeights, GROUP, Kernels, PairWeights, Portable};
use weights::MOST_BLOCKS;
pub use weights::{SCALE, Shape, Weights, fixed};

/// A hidden unit's value is a number of this many to one: two factors of [`SCALE`], less the kernel's 2¹⁵.
const UNIT: i32 = 512;

/// Weights, laid out for the kernels.
#[derive(Clone)]
pub struct Net<const OUT: usize> {
    pub shape: Shape,
    /// For each block of the first layer, a row for each input.
    rows: Vec<Vec<Block>>,
    groups: Vec<Group<OUT>>,
    output_bias: [i32; OUT],
}

/// Some units of the second layer.
#[derive(Clone)]
struct Group<const OUT: usize> {
    from_blocks: Vec<BlockWeights>,
    bias: [i32; GROUP],
    to_outputs: [[i32; GROUP]; OUT],
}

impl<const OUT: usize> Net<OUT> {
    pub fn new(&Weights { shape, ref values }: &Weights) -> Self {
        assert_eq!(shape.outputs, OUT);
        let first = |input, unit| values[shape.inputs_at() + input * shape.first + unit];
        let second = |from, unit| values[from * shape.second + unit];
        let output = |from, unit| i32::from(values[shape.outputs_at() + from * OUT + unit]);
        let blocks = || (0..shape.first).step_by(BLOCK);
        let rows = |block| {
            (0..shape.inputs).map(|input| Block(array::from_fn(|unit| first(input, block + unit)))).collect()
        };
        let group = |group: usize| {
            let pair = |from| {
                PairWeights(array::from_fn(|unit| [from, from + 1].map(|from| second(from, group + unit))))
            };
            Group {
                from_blocks: blocks().map(|block| array::from_fn(|at| pair(block + 2 * at))).collect(),
                bias: array::from_fn(|unit| i32::from(second(shape.first, group + unit)) * UNIT),
                to_outputs: array::from_fn(|to| array::from_fn(|unit| output(group + unit, to))),
            }
        };
        Self {
            shape,
            rows: blocks().map(rows).collect(),
            groups: (0..shape.second).step_by(GROUP).map(group).collect(),
            output_bias: array::from_fn(|to| output(shape.second, to) * UNIT),
        }
    }

    /// One for each leaf of the inputs.
    pub fn outputs(&self, inputs: &Inputs) -> Vec<[f32; OUT]> {
        #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
        if let Some(vector) = kernels::Vector::detect() {
            // SAFETY: the processor has just been seen to have the feature.
            return unsafe { self.vector_outputs(vector, inputs) };
        }
        self.portable_outputs(inputs)
    }

    pub fn portable_outputs(&self, inputs: &Inputs) -> Vec<[f32; OUT]> {
        self.run(Portable, inputs)
    }

    #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
    #[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
    #[cfg_attr(target_arch = "aarch64", target_feature(enable = "neon"))]
    fn vector_outputs(&self, vector: kernels::Vector, inputs: &Inputs) -> Vec<[f32; OUT]> {
        self.run(vector, inputs)
    }

    #[inline(always)]
    fn run(&self, kernels: impl Kernels, inputs: &Inputs) -> Vec<[f32; OUT]> {
        let mut outputs = Vec::with_capacity(inputs.nodes.len());
        let (mut sums, mut start) = ([[Block([0; BLOCK]); MOST_BLOCKS]; MOST_DEPTH + 1], 0);
        for node in &inputs.nodes {
            let (depth, values) = (usize::from(node.depth), &inputs.values[start..node.end as usize]);
            start = node.end as usize;
            for (block, rows) in self.rows.iter().enumerate() {
                let mut sum = sums[depth][block];
                kernels.add_rows(&mut sum, rows, values);
                if node.is_leaf {
                    sum.0.iter_mut().for_each(|unit| *unit = (*unit).max(0));
                }
                sums[depth + 1][block] = sum;
            }
            if node.is_leaf {
                outputs.push(self.upper_layers(kernels, &sums[depth + 1]));
            }
        }
        outputs
    }

    #[inline(always)]
    fn upper_layers(&self, kernels: impl Kernels, first: &[Block]) -> [f32; OUT] {
        let mut outputs = self.output_bias;
        for group in &self.groups {
            let mut sums = group.bias;
            for (block, weights) in first.iter().zip(&group.from_blocks) {
                kernels.add_products(&mut sums, block, weights);
            }
            for (output, weights) in outputs.iter_mut().zip(&group.to_outputs) {
                for (&sum, &weight) in sums.iter().zip(weights) {
                    *output = output.wrapping_add((sum.max(0) / SCALE as i32).wrapping_mul(weight));
                }
            }
        }
        outputs.map(|output| output as f32 / (SCALE * UNIT as f32))
    }
}
