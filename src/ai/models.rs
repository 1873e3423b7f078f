//! The learnt weights, which `examples/train` rebuilds.

use std::sync::LazyLock;

use super::{
    judgement::{PolicyNet, ValueNet},
    knowledge::BeliefNet,
};

macro_rules! model {
    ($name:literal) => {
        LazyLock::new(|| {
            super::net::Net::from_bytes(include_bytes!(concat!("../../assets/models/", $name, ".bin")))
        })
    };
}

/// Ranks, from how people deploy and move.
pub static BELIEFS: LazyLock<BeliefNet> = model!("beliefs");
/// The moves that people make.
pub static PEOPLE: LazyLock<PolicyNet> = model!("people");
/// Who wins a position, between people.
pub static CHANCES: LazyLock<ValueNet> = model!("chances");
/// [`PEOPLE`] after self-play.
pub static POLICY: LazyLock<PolicyNet> = model!("policy");
/// Who wins a position when [`POLICY`] plays it.
pub static VALUE: LazyLock<ValueNet> = model!("value");
