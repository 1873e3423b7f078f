//! The trained weights. `docs/computer.md` says how to rebuild them.

use std::sync::LazyLock;

use super::net::Net;
use crate::rules::Rank;

pub type BeliefNet = Net<64, 32, { Rank::COUNT }>;
pub type PolicyNet = Net<64, 16, 1>;
pub type ValueNet = Net<64, 16, 1>;

macro_rules! model {
    ($name:literal) => {
        LazyLock::new(|| Net::from_bytes(include_bytes!(concat!("../../assets/models/", $name, ".bin"))))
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
