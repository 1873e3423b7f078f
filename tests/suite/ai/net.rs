//! The networks' arithmetic, and their files.

use fastrand::Rng;
use siguo_ai::net::{Inputs, Net, SCALE, Shape, Weights};

const INPUTS: usize = 40;
const OUTPUTS: usize = 3;

fn weights(first: usize, second: usize, most: i16, rng: &mut Rng) -> Weights {
    let shape = Shape { inputs: INPUTS, first, second, outputs: OUTPUTS };
    Weights { shape, values: (0..shape.weights()).map(|_| rng.i16(-most..=most)).collect() }
}

/// Two leaves that share a parent. Also returns all that each leaf is told.
fn inputs(most: f32, rng: &mut Rng) -> (Inputs, [Vec<f32>; 2]) {
    let [shared, left, right] = [(); 3].map(|()| [(); INPUTS / 2].map(|()| (rng.f32() * 2.0 - 1.0) * most));
    let mut inputs = Inputs::default();
    inputs.values(shared);
    inputs.close(0, false, INPUTS as u16 / 2);
    for leaf in [left, right] {
        inputs.start(INPUTS as u16 / 2);
        inputs.values(leaf);
        inputs.close(1, true, INPUTS as u16);
    }
    (inputs, [left, right].map(|leaf| [shared, leaf].concat()))
}

/// `rows` has a row for each value, and then perhaps one of biases.
fn layer(values: &[f32], rows: &[i16], width: usize) -> Vec<f32> {
    let terms = || values.iter().chain(&[1.0]).zip(rows.chunks(width));
    (0..width).map(|unit| terms().map(|(value, row)| value * f32::from(row[unit]) / SCALE).sum()).collect()
}

#[test]
fn integers_come_near_to_the_same_network_in_floating_point() {
    let mut rng = Rng::with_seed(1);
    for (first, second) in [(64, 16), (128, 32), (256, 48)] {
        let (weights, (inputs, leaves)) = (weights(first, second, 1500, &mut rng), inputs(2.0, &mut rng));
        let (shape, values) = (weights.shape, &weights.values);
        let rectify = |units: Vec<f32>| units.into_iter().map(|unit| unit.max(0.0)).collect::<Vec<_>>();
        let outputs = Net::<OUTPUTS>::new(&weights).outputs(&inputs);
        assert_eq!(outputs.len(), leaves.len());
        for (outputs, leaf) in outputs.iter().zip(leaves) {
            let units = rectify(layer(&leaf, &values[shape.inputs_at()..], first));
            let units = rectify(layer(&units, &values[..shape.outputs_at()], second));
            let exact = layer(&units, &values[shape.outputs_at()..shape.inputs_at()], OUTPUTS);
            assert!(outputs.iter().zip(&exact).all(|(a, b)| (a - b).abs() < 0.03), "{outputs:?} {exact:?}");
        }
    }
}

#[test]
fn vector_instructions_give_the_portable_result_even_where_sums_overflow() {
    let mut rng = Rng::with_seed(2);
    for round in 0..60 {
        let (most_weight, most_input) = [(1500, 2.0), (i16::MAX, 20.0)][round % 2];
        let net = Net::<OUTPUTS>::new(&weights(64 << (round % 3), 32, most_weight, &mut rng));
        let (inputs, _) = inputs(most_input, &mut rng);
        assert_eq!(net.outputs(&inputs), net.portable_outputs(&inputs), "round {round}");
    }
}

#[test]
fn a_file_is_read_only_if_it_is_whole_and_of_this_version() {
    let weights = weights(64, 16, i16::MAX, &mut Rng::with_seed(3));
    let bytes = weights.to_bytes();
    assert_eq!(Weights::from_bytes(&bytes), Some(weights));
    for length in [0, 4, 13, bytes.len() - 2, bytes.len() - 1] {
        assert_eq!(Weights::from_bytes(&bytes[..length]), None, "cut to {length}");
    }
    for at in 0..14 {
        let mut damaged = bytes.clone();
        damaged[at] ^= 2;
        assert_eq!(Weights::from_bytes(&damaged), None, "byte {at}");
    }
}
