//! Arithmetic on rows of numbers, for the networks' inputs and outputs.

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
