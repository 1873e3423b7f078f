//! Gradient descent by Adam.

use rayon::prelude::*;
use siguo::ai::net::Inputs;

use crate::float_net::FloatNet;

/// A batch is always cut into this many parts, so that the result does not depend on the number of cores.
const PARTS: usize = 4;

pub struct Learner<const A: usize, const B: usize, const OUT: usize> {
    pub net: FloatNet<A, B, OUT>,
    /// A running mean of the weights, which smooths out the noise of single batches.
    pub mean: FloatNet<A, B, OUT>,
    momentum: Vec<f32>,
    variance: Vec<f32>,
    steps: i32,
}

#[derive(Clone, Copy)]
pub struct Pace {
    pub rate: f32,
    /// The pull of the weights towards zero.
    pub decay: f32,
    /// The share by which a step moves the running mean.
    pub averaging: f32,
}

impl<const A: usize, const B: usize, const OUT: usize> Learner<A, B, OUT> {
    pub fn new(net: FloatNet<A, B, OUT>) -> Self {
        let zeros = vec![0.0; net.weights.len()];
        Self { mean: net.clone(), net, momentum: zeros.clone(), variance: zeros, steps: 0 }
    }

    pub fn no_gradient(&self) -> Vec<f32> {
        vec![0.0; self.net.weights.len()]
    }

    /// One step. `lesson` turns a sample's outputs into their errors, and returns its loss. Returns the mean loss.
    pub fn step<T: Sync>(
        &mut self,
        batch: &[T],
        pace: Pace,
        inputs: impl Fn(&T) -> &Inputs + Sync,
        lesson: impl Fn(&T, &mut [[f32; OUT]]) -> f32 + Sync,
    ) -> f32 {
        let part = |samples: &[T]| {
            let (mut loss, mut gradient) = (0.0, self.no_gradient());
            for sample in samples {
                let mut pass = self.net.forward(inputs(sample));
                loss += lesson(sample, &mut pass.outputs);
                self.net.backward(inputs(sample), &pass, &mut gradient);
            }
            (loss, gradient)
        };
        let (losses, parts): (Vec<f32>, Vec<_>) =
            batch.par_chunks(batch.len().div_ceil(PARTS)).map(part).unzip();
        self.descend(parts.iter(), batch.len(), pace);
        losses.iter().sum::<f32>() / batch.len() as f32
    }

    /// By gradients that together are the sum over this many samples.
    pub fn descend<'a>(&mut self, parts: impl Iterator<Item = &'a Vec<f32>>, samples: usize, pace: Pace) {
        let mut sum = self.no_gradient();
        parts.for_each(|part| sum.iter_mut().zip(part).for_each(|(sum, part)| *sum += part));
        self.steps += 1;
        let correction = (1.0 - 0.995_f32.powi(self.steps)).sqrt() / (1.0 - 0.9_f32.powi(self.steps));
        let moments = self.momentum.iter_mut().zip(&mut self.variance);
        let weights = self.net.weights.iter_mut().zip(&mut self.mean.weights);
        for (((weight, mean), (momentum, variance)), sum) in weights.zip(moments).zip(sum) {
            let gradient = sum / samples as f32;
            // The small constants keep unused inputs' averages from turning subnormal, which is slow.
            *momentum = 0.9 * *momentum + 0.1 * gradient + 1e-20;
            *variance = 0.995 * *variance + 0.005 * gradient * gradient + 1e-20;
            *weight -= pace.rate * (correction * *momentum / (variance.sqrt() + 1e-6) + pace.decay * *weight);
            *mean += pace.averaging * (*weight - *mean);
        }
    }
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
