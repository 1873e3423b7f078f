//! The trained weights. `docs/computer.md` says how to rebuild them.

use std::sync::{Arc, LazyLock};

use super::net::Net;
use crate::rules::Rank;

pub type BeliefNet = Net<64, 32, { Rank::COUNT }>;
pub type PolicyNet = Net<64, 16, 1>;
pub type ValueNet = Net<64, 16, 1>;

macro_rules! model {
    ($name:literal) => {
        Net::from_bytes(include_bytes!(concat!("../../assets/models/", $name, ".bin")))
    };
}

/// The networks that a computer plays by.
#[derive(Clone)]
pub struct Models {
    /// Ranks, from how people deploy and move.
    pub beliefs: BeliefNet,
    /// The moves that people make.
    pub people: PolicyNet,
    /// `people` after self-play.
    pub policy: PolicyNet,
    /// Who wins a position when `policy` plays it.
    pub value: ValueNet,
}

pub static BUILT_IN: LazyLock<Arc<Models>> = LazyLock::new(|| {
    let (beliefs, people) = (model!("beliefs"), model!("people"));
    Arc::new(Models { beliefs, people, policy: model!("policy"), value: model!("value") })
});

/// Who wins a position, between people.
pub static CHANCES: LazyLock<ValueNet> = LazyLock::new(|| model!("chances"));

impl Models {
    /// Each network's weights, with the name of their file.
    pub fn files(&mut self) -> [(&'static str, &mut Vec<f32>); 4] {
        [
            ("beliefs.bin", &mut self.beliefs.weights),
            ("people.bin", &mut self.people.weights),
            ("policy.bin", &mut self.policy.weights),
            ("value.bin", &mut self.value.weights),
        ]
    }
}
