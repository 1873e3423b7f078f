//! Gradient descent.

use rayon::prelude::*;
use siguo_ai::net::Inputs;

use crate::{float_net::FloatNet, soap::Soap};

/// A batch is always cut into this many parts, so that the result does not depend on the number of cores.
const PARTS: usize = 4;

pub struct Learner<const A: usize, const B: usize, const OUT: usize> {
    pub net: FloatNet<A, B, OUT>,
    /// A running mean of the weights, which smooths out the noise of single batches.
    pub mean: FloatNet<A, B, OUT>,
    /// In the order of the weights.
    layers: [Soap; 3],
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
        let layers = [Soap::new(A + 1, B), Soap::new(B + 1, OUT), Soap::new(net.stored().shape.inputs, A)];
        Self { mean: net.clone(), net, layers }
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
        sum.iter_mut().for_each(|sum| *sum /= samples as f32);
        let mut rest = &mut sum[..];
        for layer in &mut self.layers {
            layer
                .precondition(rest.split_off_mut(..layer.weights()).expect("the layers make up the network"));
        }
        for ((weight, mean), step) in self.net.weights.iter_mut().zip(&mut self.mean.weights).zip(sum) {
            *weight -= pace.rate * (step + pace.decay * *weight);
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
