//! A network in floating point, which can learn: the forward pass and back-propagation.

use siguo_ai::net::{Inputs, MOST_DEPTH, SCALE, Shape, Weights, fixed, raise_to};
use wide::f32x8;

/// Leaves whose errors are all smaller than this are not worth taking back through the network.
const NEGLIGIBLE: f32 = 2e-4;

/// `A` and `B` are the widths of the hidden layers. The weights are in the order of their file.
#[derive(Clone)]
pub struct FloatNet<const A: usize, const B: usize, const OUT: usize> {
    pub weights: Vec<f32>,
}

/// What the forward pass computed for each leaf.
pub struct Pass<const A: usize, const B: usize, const OUT: usize> {
    hidden: Vec<([f32; A], [f32; B])>,
    /// To be replaced by their errors before the backward pass.
    pub outputs: Vec<[f32; OUT]>,
}

impl<const A: usize, const B: usize, const OUT: usize> FloatNet<A, B, OUT> {
    const OUTPUTS_AT: usize = Self::shape(0).outputs_at();
    const INPUTS_AT: usize = Self::shape(0).inputs_at();

    const fn shape(inputs: usize) -> Shape {
        Shape { inputs, first: A, second: B, outputs: OUT }
    }

    pub fn random(inputs: usize, rng: &mut fastrand::Rng) -> Self {
        let spread = |index| match index {
            _ if index < Self::OUTPUTS_AT => (6.0 / A as f32).sqrt(),
            _ if index < Self::INPUTS_AT => 0.2,
            _ => 0.06,
        };
        let weight = |index| (rng.f32() * 2.0 - 1.0) * spread(index);
        Self { weights: (0..Self::shape(inputs).weights()).map(weight).collect() }
    }

    /// Gives the same outputs as `stored`. If that is narrower, the new units start with no say.
    pub fn widened(stored: &Weights, rng: &mut fastrand::Rng) -> Self {
        let old = stored.shape;
        assert!(old.first <= A && old.second <= B && old.outputs == OUT, "{old:?} cannot be made narrower");
        let mut net = Self::random(old.inputs, rng);
        let values: Vec<f32> = stored.values.iter().map(|&value| f32::from(value) / SCALE).collect();
        // A layer's last row is its bias.
        let copy_layer = |new: &mut [f32], width: usize, old: &[f32], old_width: usize| {
            let rows = new.len() / width;
            new.chunks_mut(width).for_each(|row| row[..old_width].fill(0.0));
            let places = (0..old.len() / old_width - 1).chain([rows - 1]);
            for (place, row) in places.zip(old.chunks(old_width)) {
                new[place * width..][..old_width].copy_from_slice(row);
            }
        };
        copy_layer(&mut net.weights[..Self::OUTPUTS_AT], B, &values[..old.outputs_at()], old.second);
        let outputs = &values[old.outputs_at()..old.inputs_at()];
        copy_layer(&mut net.weights[Self::OUTPUTS_AT..Self::INPUTS_AT], OUT, outputs, OUT);
        let rows = net.weights[Self::INPUTS_AT..].chunks_mut(A);
        for (new, row) in rows.zip(values[old.inputs_at()..].chunks(old.first)) {
            new[..old.first].copy_from_slice(row);
        }
        net
    }

    pub fn stored(&self) -> Weights {
        let shape = Self::shape((self.weights.len() - Self::INPUTS_AT) / A);
        Weights { shape, values: self.weights.iter().map(|&weight| fixed(weight)).collect() }
    }

    pub fn forward(&self, inputs: &Inputs) -> Pass<A, B, OUT> {
        let rows = self.weights[Self::INPUTS_AT..].as_chunks::<A>().0;
        let leaves = inputs.nodes.len();
        let mut pass = Pass { hidden: Vec::with_capacity(leaves), outputs: Vec::with_capacity(leaves) };
        let (mut sums, mut start) = ([[0.0; A]; MOST_DEPTH + 1], 0);
        for node in &inputs.nodes {
            let mut sum = sums[usize::from(node.depth)];
            for &(input, value) in &inputs.values[start..node.end as usize] {
                add_scaled(&mut sum, &rows[usize::from(input)], f32::from(value) / SCALE);
            }
            start = node.end as usize;
            if node.is_leaf {
                let first = rectify(sum);
                let second = rectify(layer(&self.weights, &first));
                pass.outputs.push(layer(&self.weights[Self::OUTPUTS_AT..], &second));
                pass.hidden.push((first, second));
            } else {
                sums[usize::from(node.depth) + 1] = sum;
            }
        }
        pass
    }

    /// Adds to `gradient`, from the errors that have replaced the outputs of `pass`.
    pub fn backward(&self, inputs: &Inputs, pass: &Pass<A, B, OUT>, gradient: &mut [f32]) {
        let mut leaves = pass.hidden.iter().zip(&pass.outputs).rev();
        // Going backwards, a node comes after all its children, whose errors have been summed for it.
        let mut from_children = [[0.0; A]; MOST_DEPTH + 1];
        for (number, node) in inputs.nodes.iter().enumerate().rev() {
            let depth = usize::from(node.depth);
            let error = match node.is_leaf.then(|| leaves.next()).flatten() {
                Some((_, error)) if error.iter().all(|error| error.abs() < NEGLIGIBLE) => continue,
                Some(((first, second), error)) => {
                    let at = Self::OUTPUTS_AT;
                    let error = back(&self.weights[at..], &mut gradient[at..], second, error);
                    back(&self.weights, gradient, first, &error)
                }
                None => std::mem::replace(&mut from_children[depth + 1], [0.0; A]),
            };
            add_scaled(&mut from_children[depth], &error, 1.0);
            let start = number.checked_sub(1).map_or(0, |before| inputs.nodes[before].end as usize);
            let rows = gradient[Self::INPUTS_AT..].as_chunks_mut::<A>().0;
            for &(input, value) in &inputs.values[start..node.end as usize] {
                add_scaled(&mut rows[usize::from(input)], &error, f32::from(value) / SCALE);
            }
        }
    }
}

#[inline(always)]
fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], scale: f32) {
    let ((sums, last_sums), (row, last)) = (sum.as_chunks_mut::<8>(), row.as_chunks::<8>());
    for (sum, &row) in sums.iter_mut().zip(row) {
        *sum = f32x8::from(row).mul_add(f32x8::splat(scale), f32x8::from(*sum)).to_array();
    }
    last_sums.iter_mut().zip(last).for_each(|(sum, weight)| *sum += weight * scale);
}

#[inline(always)]
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let ((a, last_a), (b, last_b)) = (a.as_chunks::<8>(), b.as_chunks::<8>());
    let lanes = a.iter().zip(b).fold(f32x8::ZERO, |sum, (&a, &b)| f32x8::from(a).mul_add(b.into(), sum));
    last_a.iter().zip(last_b).fold(lanes.reduce_add(), |sum, (a, b)| sum + a * b)
}

#[inline(always)]
fn rectify<const N: usize>(mut sums: [f32; N]) -> [f32; N] {
    raise_to(&mut sums, &[0.0; N]);
    sums
}

/// The units that are not zero, found without a branch that the processor would have to guess.
#[inline(always)]
fn active<const N: usize>(values: &[f32; N]) -> impl Iterator<Item = usize> {
    let (mut found, mut count) = ([0_u16; N], 0);
    for (index, &value) in (0..).zip(values) {
        found[count] = index;
        count += usize::from(value > 0.0);
    }
    (0..count).map(move |at| found[at].into())
}

#[inline(always)]
fn layer<const FROM: usize, const TO: usize>(weights: &[f32], values: &[f32; FROM]) -> [f32; TO] {
    let rows = &weights.as_chunks::<TO>().0[..=FROM];
    let mut sum = rows[FROM];
    active(values).for_each(|from| add_scaled(&mut sum, &rows[from], values[from]));
    sum
}

/// Takes an error back through one layer and the rectifier before it.
#[inline(always)]
fn back<const FROM: usize, const TO: usize>(
    weights: &[f32],
    gradient: &mut [f32],
    values: &[f32; FROM],
    error: &[f32; TO],
) -> [f32; FROM] {
    let (rows, gradient) = (weights.as_chunks::<TO>().0, gradient.as_chunks_mut::<TO>().0);
    add_scaled(&mut gradient[FROM], error, 1.0);
    let mut before = [0.0; FROM];
    for from in active(values) {
        add_scaled(&mut gradient[from], error, values[from]);
        before[from] = dot(&rows[from], error);
    }
    before
}
