//! The trained weights. `docs/computer.md` says how to rebuild them.

use std::sync::{Arc, LazyLock};

use super::{
    layout_prior::LayoutPrior,
    net::{Net, Weights},
};
use crate::rules::Rank;

pub type BeliefNet = Net<{ Rank::COUNT }>;
pub type PolicyNet = Net<1>;
pub type ValueNet = Net<1>;

macro_rules! model {
    ($name:literal) => {
        Net::new(
            &Weights::from_bytes(include_bytes!(concat!("../../assets/models/", $name, ".bin")))
                .expect("the built-in networks are sound"),
        )
    };
}

/// The networks that a computer plays by.
#[derive(Clone)]
pub struct Models {
    /// Ranks, from how people and computers deploy and move.
    pub beliefs: BeliefNet,
    pub layouts: LayoutPrior,
    /// The moves that people make.
    pub people: PolicyNet,
    /// `people` after self-play.
    pub policy: PolicyNet,
    /// Who wins a position when `policy` plays it, by the armies and the flags.
    pub value: ValueNet,
    /// What each piece adds to that, where it stands.
    pub pieces: ValueNet,
}

pub static BUILT_IN: LazyLock<Arc<Models>> = LazyLock::new(|| {
    let (beliefs, people, policy) = (model!("beliefs"), model!("people"), model!("policy"));
    let layouts = LayoutPrior::from_bytes(include_bytes!("../../assets/models/layouts.bin"));
    Arc::new(Models { beliefs, layouts, people, policy, value: model!("value"), pieces: model!("pieces") })
});

/// Who wins a position, between people.
pub static CHANCES: LazyLock<ValueNet> = LazyLock::new(|| model!("chances"));

impl Models {
    pub const FILES: [&str; 5] = ["beliefs.bin", "people.bin", "policy.bin", "value.bin", "pieces.bin"];

    /// Replaces the network of one of [`Self::FILES`]. `None` if the weights have other inputs or outputs.
    pub fn replace(&mut self, file: &str, weights: &Weights) -> Option<()> {
        fn replace<const OUT: usize>(net: &mut Net<OUT>, weights: &Weights) -> Option<()> {
            let fits = (weights.shape.inputs, weights.shape.outputs) == (net.shape.inputs, OUT);
            fits.then(|| *net = Net::new(weights))
        }
        match Self::FILES.iter().position(|&name| name == file)? {
            0 => replace(&mut self.beliefs, weights),
            at => replace(
                [&mut self.people, &mut self.policy, &mut self.value, &mut self.pieces][at - 1],
                weights,
            ),
        }
    }
}
