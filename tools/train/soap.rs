//! The SOAP optimiser (Vyas and others, 2024): Adam, in the eigenbases of a layer's gradients.
//!
//! Many inputs of these networks say nearly the same, and plain Adam is slow to learn what tells them apart.

use nalgebra::DMatrix;

type Matrix = DMatrix<f32>;

const MOMENTUM: f32 = 0.9;
/// How much of the gradients' variances and covariances is kept at each step.
const MEMORY: f32 = 0.99;
/// A basis takes as long to find as dozens of steps.
const STEPS_A_BASIS: u32 = 128;
/// As a share of the mean gradient. Directions with less than this hold little but rounding errors.
const DAMPING: f32 = 0.003;

/// For one layer's weights.
pub struct Soap {
    /// The units' side of the matrix, and the inputs'.
    sides: [Side; 2],
    momentum: Matrix,
    /// In the eigenbases.
    variance: Matrix,
    steps: u32,
}

struct Side {
    covariance: Matrix,
    /// Its eigenvectors in columns, and the same in rows.
    basis: Matrix,
    inverse: Matrix,
}

impl Side {
    fn new(size: usize) -> Self {
        let identity = Matrix::identity(size, size);
        Self { covariance: Matrix::zeros(size, size), basis: identity.clone(), inverse: identity }
    }

    /// The eigenvectors are in the order of their values, so that each variance still fits its direction.
    fn find_basis(&mut self) {
        let size = self.covariance.nrows();
        let floor = Matrix::identity(size, size) * (1e-7 * self.covariance.trace() / size as f32 + 1e-20);
        let eigen = (&self.covariance + floor).cast::<f64>().symmetric_eigen();
        let mut order = Vec::from_iter(0..size);
        order.sort_by(|&a, &b| eigen.eigenvalues[b].total_cmp(&eigen.eigenvalues[a]));
        self.basis = eigen.eigenvectors.select_columns(&order).cast();
        self.inverse = self.basis.transpose();
    }
}

impl Soap {
    pub fn new(inputs: usize, units: usize) -> Self {
        let zeros = Matrix::zeros(units, inputs);
        Self { sides: [units, inputs].map(Side::new), momentum: zeros.clone(), variance: zeros, steps: 0 }
    }

    pub fn weights(&self) -> usize {
        self.momentum.len()
    }

    /// Turns a gradient, which has a row of units for each input, into a step of about one for each weight.
    pub fn precondition(&mut self, values: &mut [f32]) {
        let gradient = Matrix::from_column_slice(self.momentum.nrows(), self.momentum.ncols(), values);
        let ([units, inputs], transposed) = (&mut self.sides, gradient.transpose());
        units.covariance.gemm(1.0 - MEMORY, &gradient, &transposed, MEMORY);
        inputs.covariance.gemm(1.0 - MEMORY, &transposed, &gradient, MEMORY);
        self.steps += 1;
        if self.steps.is_power_of_two() || self.steps.is_multiple_of(STEPS_A_BASIS) {
            rayon::join(|| units.find_basis(), || inputs.find_basis());
        }

        let rotated = |matrix: &Matrix| &units.inverse * matrix * &inputs.basis;
        // The small constants keep unused inputs' averages from turning subnormal, which is slow.
        self.momentum.zip_apply(&gradient, |mean, new| *mean += (1.0 - MOMENTUM) * (new - *mean) + 1e-15);
        self.variance.zip_apply(&rotated(&gradient), |mean, new| {
            *mean += (1.0 - MEMORY) * (new * new - *mean) + 1e-20
        });
        let filled = |kept: f32| 1.0 - kept.powi(self.steps as i32);
        let (correction, damping) =
            (filled(MEMORY).sqrt() / filled(MOMENTUM), DAMPING * self.variance.mean().sqrt());
        // Just after a change of basis, a direction may have more momentum than its variance knows of.
        let step = rotated(&self.momentum).zip_map(&self.variance, |momentum, variance| {
            (correction * momentum / (variance.sqrt() + damping)).clamp(-1.0, 1.0)
        });
        values.copy_from_slice((&units.basis * step * &inputs.inverse).as_slice());
    }
}
