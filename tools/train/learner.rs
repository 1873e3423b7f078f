//! Gradient descent for the game's networks: back-propagation and Adam.

use std::path::PathBuf;

use rayon::prelude::*;
use siguo::ai::net::{Inputs, MOST_DEPTH, Net, SCALE, add_scaled};

/// A batch is always cut into this many parts, so that the result does not depend on the number of cores.
const PARTS: usize = 4;

pub struct Learner<const A: usize, const B: usize, const OUT: usize> {
    pub net: Net<A, B, OUT>,
    momentum: Vec<f32>,
    variance: Vec<f32>,
    steps: i32,
}

fn path(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(format!("assets/models/{name}.bin"))
}

pub fn load<const A: usize, const B: usize, const OUT: usize>(name: &str) -> Net<A, B, OUT> {
    Net::from_bytes(&std::fs::read(path(name)).expect("an earlier stage wrote this model"))
}

impl<const A: usize, const B: usize, const OUT: usize> Learner<A, B, OUT> {
    pub fn new(inputs: u16, rng: &mut fastrand::Rng) -> Self {
        let spread = |index| match index {
            _ if index < Net::<A, B, OUT>::OUTPUT_AT => (6.0 / A as f32).sqrt(),
            _ if index < Net::<A, B, OUT>::INPUT_AT => 0.2,
            _ => 0.06,
        };
        let count = Net::<A, B, OUT>::INPUT_AT + usize::from(inputs) * A;
        Self::resume(Net {
            weights: (0..count).map(|index| (rng.f32() * 2.0 - 1.0) * spread(index)).collect(),
        })
    }

    pub fn resume(net: Net<A, B, OUT>) -> Self {
        let zeros = vec![0.0; net.weights.len()];
        Self { net, momentum: zeros.clone(), variance: zeros, steps: 0 }
    }

    pub fn approach(&mut self, other: &Self, share: f32) {
        self.net
            .weights
            .iter_mut()
            .zip(&other.net.weights)
            .for_each(|(own, other)| *own += share * (other - *own));
    }

    pub fn save(&self, name: &str) {
        let stored =
            self.net.weights.iter().flat_map(|weight| ((weight * SCALE).round() as i16).to_le_bytes());
        siguo::storage::disk::write(&path(name), &stored.collect::<Vec<u8>>())
            .expect("the model can be written");
    }

    /// One step. `lesson` turns a sample's outputs into their gradients, and returns its loss. Returns the mean loss.
    pub fn step<T: Sync>(
        &mut self,
        batch: &[T],
        (rate, decay): (f32, f32),
        inputs: impl Fn(&T) -> &Inputs + Sync,
        lesson: impl Fn(&T, &mut [[f32; OUT]]) -> f32 + Sync,
    ) -> f32 {
        let part = |samples: &[T]| {
            let mut gradient = vec![0.0; self.net.weights.len()];
            let loss = samples
                .iter()
                .map(|sample| self.learn(inputs(sample), |outputs| lesson(sample, outputs), &mut gradient));
            (loss.sum::<f32>(), gradient)
        };
        let parts: Vec<(f32, Vec<f32>)> = batch.par_chunks(batch.len().div_ceil(PARTS)).map(part).collect();
        self.steps += 1;
        let correction = (1.0 - 0.995_f32.powi(self.steps)).sqrt() / (1.0 - 0.9_f32.powi(self.steps));
        for (index, weight) in self.net.weights.iter_mut().enumerate() {
            let gradient = parts.iter().map(|(_, part)| part[index]).sum::<f32>() / batch.len() as f32;
            // The small constants keep unused inputs' averages from turning subnormal, which is slow.
            self.momentum[index] = 0.9 * self.momentum[index] + 0.1 * gradient + 1e-20;
            self.variance[index] = 0.995 * self.variance[index] + 0.005 * gradient * gradient + 1e-20;
            *weight -= rate
                * (correction * self.momentum[index] / (self.variance[index].sqrt() + 1e-6)
                    + decay * *weight);
        }
        parts.iter().map(|(loss, _)| loss).sum::<f32>() / batch.len() as f32
    }

    fn learn(
        &self,
        inputs: &Inputs,
        lesson: impl FnOnce(&mut [[f32; OUT]]) -> f32,
        gradient: &mut [f32],
    ) -> f32 {
        let mut runs = Vec::with_capacity(inputs.nodes.len());
        self.net.run(inputs, |run| runs.push(run));
        let mut errors: Vec<[f32; OUT]> = runs.iter().map(|run| run.output).collect();
        let loss = lesson(&mut errors);

        let (output_at, input_at) = (Net::<A, B, OUT>::OUTPUT_AT, Net::<A, B, OUT>::INPUT_AT);
        let mut leaves = runs.iter().zip(errors).rev();
        // Going backwards, a node comes after all its children, whose errors have been summed for it.
        let mut from_children = [[0.0; A]; MOST_DEPTH + 1];
        for (number, node) in inputs.nodes.iter().enumerate().rev() {
            let depth = usize::from(node.depth);
            let error = match node.is_leaf.then(|| leaves.next()).flatten() {
                Some((_, error)) if error.iter().all(|error| error.abs() < 2e-4) => continue,
                Some((run, error)) => {
                    let second =
                        back(&self.net.weights[output_at..], &mut gradient[output_at..], &run.second, &error);
                    back(&self.net.weights, gradient, &run.first, &second)
                }
                None => std::mem::replace(&mut from_children[depth + 1], [0.0; A]),
            };
            add_scaled(&mut from_children[depth], &error, 1.0);
            let start = number.checked_sub(1).map_or(0, |before| inputs.nodes[before].end as usize);
            let rows = gradient[input_at..].as_chunks_mut::<A>().0;
            for &(input, value) in &inputs.values[start..node.end as usize] {
                add_scaled(&mut rows[usize::from(input)], &error, value);
            }
        }
        loss
    }
}

/// Takes an error back through one layer and the rectifier before it.
fn back<const FROM: usize, const TO: usize>(
    weights: &[f32],
    gradient: &mut [f32],
    values: &[f32; FROM],
    error: &[f32; TO],
) -> [f32; FROM] {
    let (rows, gradient) = (weights.as_chunks::<TO>().0, gradient.as_chunks_mut::<TO>().0);
    add_scaled(&mut gradient[FROM], error, 1.0);
    let mut before = [0.0; FROM];
    for from in (0..FROM).filter(|&from| values[from] > 0.0) {
        add_scaled(&mut gradient[from], error, values[from]);
        before[from] = rows[from].iter().zip(error).map(|(weight, error)| weight * error).sum();
    }
    before
}

/// Falls in a straight line to a twentieth of `peak`, as `done` goes from 0 to 1.
pub fn falling(peak: f32, done: f32) -> f32 {
    peak * (1.0 - 0.95 * done)
}

/// Goes through the samples in shuffled batches. `step` is told how much of the whole is done.
pub fn epochs<T>(
    samples: &mut [T],
    count: usize,
    batch: usize,
    rng: &mut fastrand::Rng,
    mut step: impl FnMut(&[T], f32) -> f32,
) {
    let batches = samples.len().div_ceil(batch);
    for epoch in 0..count {
        rng.shuffle(samples);
        let losses = samples
            .chunks(batch)
            .enumerate()
            .map(|(number, batch)| step(batch, (epoch * batches + number) as f32 / (count * batches) as f32));
        eprintln!("epoch {}: loss {:.4}", epoch + 1, losses.sum::<f32>() / batches as f32);
    }
}
