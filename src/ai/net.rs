//! A small neural network over sparse inputs, with two hidden layers.

/// Inputs for several runs at once. They form a tree, so that what runs share is summed only once.
#[derive(Clone, Default)]
pub struct Inputs {
    pub values: Vec<(u16, f32)>,
    pub nodes: Vec<Node>,
    next: u16,
}

#[derive(Clone, Copy)]
pub struct Node {
    /// Its parent is the last node before it that is one less deep.
    pub depth: u8,
    /// Each leaf is one run.
    pub is_leaf: bool,
    pub end: u32,
}

pub const MOST_DEPTH: usize = 3;

/// Inputs are numbered in the order in which they are written, so that order is part of the weights' format.
impl Inputs {
    pub fn start(&mut self, first_input: u16) {
        self.next = first_input;
    }

    /// Ends a node, whose inputs must all lie below `limit`.
    pub fn close(&mut self, depth: u8, is_leaf: bool, limit: u16) {
        assert!(self.next <= limit, "inputs up to {} pass {limit}", self.next);
        self.nodes.push(Node { depth, is_leaf, end: self.values.len() as u32 });
    }

    #[inline]
    pub fn value(&mut self, value: f32) {
        self.values([value]);
    }

    /// Zeros are left out, without a branch that the processor would have to guess.
    #[inline(always)]
    pub fn values<const N: usize>(&mut self, values: [f32; N]) {
        let (before, first) = (self.values.len(), self.next);
        self.values.extend_from_slice(&[(0, 0.0); N]);
        let (room, mut count) = (&mut self.values[before..], 0);
        for (offset, &value) in (0..).zip(&values) {
            room[count] = (first + offset, value);
            count += usize::from(value != 0.0);
        }
        self.values.truncate(before + count);
        self.next += N as u16;
    }

    #[inline]
    pub fn flag(&mut self, on: bool) {
        self.value(f32::from(u8::from(on)));
    }

    /// One of `count` inputs is on; the last stands for anything beyond it too.
    #[inline]
    pub fn one_of(&mut self, index: usize, count: usize) {
        self.values.push((self.next + index.min(count - 1) as u16, 1.0));
        self.next += count as u16;
    }

    #[inline]
    pub fn maybe(&mut self, index: Option<usize>, count: usize) {
        match index {
            Some(index) => self.one_of(index, count),
            None => self.skip(count),
        }
    }

    /// A count by its order of magnitude: nothing for 0, then 1, 2–3, 4–7 and so on.
    #[inline]
    pub fn magnitude(&mut self, amount: u32, count: usize) {
        self.maybe(amount.checked_ilog2().map(|power| power as usize), count);
    }

    #[inline]
    pub fn skip(&mut self, count: usize) {
        self.next += count as u16;
    }
}

/// Weights are stored as 16-bit numbers of this many to one.
pub const SCALE: f32 = 4096.0;

pub fn weights_of(bytes: &[u8]) -> Vec<f32> {
    bytes.as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) / SCALE).collect()
}

/// `A` and `B` are the widths of the hidden layers, in multiples of four.
#[derive(Clone)]
pub struct Net<const A: usize, const B: usize, const OUT: usize> {
    /// The second layer and its bias, the output layer and its bias, then a row for each input.
    pub weights: Vec<f32>,
}

/// What one run computed, which training needs.
pub struct Activations<const A: usize, const B: usize, const OUT: usize> {
    pub first: [f32; A],
    pub second: [f32; B],
    pub output: [f32; OUT],
}

impl<const A: usize, const B: usize, const OUT: usize> Net<A, B, OUT> {
    pub const OUTPUT_AT: usize = (A + 1) * B;
    pub const INPUT_AT: usize = Self::OUTPUT_AT + (B + 1) * OUT;

    pub fn from_bytes(bytes: &[u8]) -> Self {
        Self { weights: weights_of(bytes) }
    }

    pub fn outputs(&self, inputs: &Inputs) -> Vec<[f32; OUT]> {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has just been seen to have AVX2.
            return unsafe { self.outputs_with_avx2(inputs) };
        }
        self.outputs_anywhere(inputs)
    }

    /// The same sums in the same order, eight at a time.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn outputs_with_avx2(&self, inputs: &Inputs) -> Vec<[f32; OUT]> {
        self.outputs_anywhere(inputs)
    }

    #[inline(always)]
    fn outputs_anywhere(&self, inputs: &Inputs) -> Vec<[f32; OUT]> {
        let mut outputs = Vec::with_capacity(inputs.nodes.len());
        self.run(inputs, |run| outputs.push(run.output));
        outputs
    }

    #[inline(always)]
    pub fn run(&self, inputs: &Inputs, mut each_leaf: impl FnMut(Activations<A, B, OUT>)) {
        let rows = self.weights[Self::INPUT_AT..].as_chunks::<A>().0;
        let (mut sums, mut start) = ([[0.0; A]; MOST_DEPTH + 1], 0);
        for node in &inputs.nodes {
            let mut sum = sums[usize::from(node.depth)];
            for &(input, value) in &inputs.values[start..node.end as usize] {
                add_scaled(&mut sum, &rows[usize::from(input)], value);
            }
            start = node.end as usize;
            if node.is_leaf {
                let first = rectify(sum);
                let second = rectify(layer::<A, B>(&self.weights, &first));
                each_leaf(Activations {
                    first,
                    second,
                    output: layer(&self.weights[Self::OUTPUT_AT..], &second),
                });
            } else {
                sums[usize::from(node.depth) + 1] = sum;
            }
        }
    }
}

#[inline(always)]
fn layer<const FROM: usize, const TO: usize>(weights: &[f32], values: &[f32; FROM]) -> [f32; TO] {
    let rows = &weights.as_chunks::<TO>().0[..=FROM];
    // Four running sums, since each addition to one has to wait for the last.
    let mut sums = [rows[FROM], [0.0; TO], [0.0; TO], [0.0; TO]];
    for (rows, values) in rows.as_chunks::<4>().0.iter().zip(values.as_chunks::<4>().0) {
        for lane in 0..4 {
            add_scaled(&mut sums[lane], &rows[lane], values[lane]);
        }
    }
    let [mut total, second, third, fourth] = sums;
    for index in 0..TO {
        total[index] = (total[index] + second[index]) + (third[index] + fourth[index]);
    }
    total
}

#[inline(always)]
fn rectify<const N: usize>(mut sums: [f32; N]) -> [f32; N] {
    raise_to(&mut sums, &[0.0; N]);
    sums
}

/// Unlike `f32::max`, it spends nothing on what is not a number.
#[inline(always)]
pub fn raise_to<const N: usize>(most: &mut [f32; N], other: &[f32; N]) {
    for index in 0..N {
        most[index] = if most[index] > other[index] { most[index] } else { other[index] };
    }
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], scale: f32) {
    for index in 0..N {
        sum[index] += row[index] * scale;
    }
}

/// Turns scores into shares that add up to one.
pub fn softmax(scores: &mut [f32]) {
    let top = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = (*score - top).exp());
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= total);
}

pub fn sigmoid(score: f32) -> f32 {
    1.0 / (1.0 + (-score).exp())
}

/// An index with the chance that its share gives it. `draw` is from 0 up to 1.
pub fn pick(shares: &[f32], mut draw: f32) -> usize {
    let is_reached = |share: &f32| {
        draw -= share;
        draw < 0.0
    };
    shares.iter().position(is_reached).unwrap_or_else(|| best(shares))
}

pub fn best(scores: &[f32]) -> usize {
    (0..scores.len()).max_by(|&a, &b| scores[a].total_cmp(&scores[b])).unwrap_or(0)
}
