//! The trained weights. `docs/development/training.md` says how to rebuild them.

use std::sync::{Arc, LazyLock};

use siguo_rules::{Rank, Rules, Seating};

use super::{
    layout_prior::LayoutPrior,
    net::{Net, Weights},
};

pub type BeliefNet = Net<{ Rank::COUNT }>;
pub type PolicyNet = Net<1>;
pub type ValueNet = Net<1>;

macro_rules! model {
    ($name:literal) => {
        Net::new(
            &Weights::from_bytes(include_bytes!(concat!("../../../assets/models/", $name, ".bin")))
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
    pub four: ActorCritic,
    /// A duel is different enough to gain by networks of its own.
    pub duel: ActorCritic,
}

/// The networks that self-play trains.
#[derive(Clone)]
pub struct ActorCritic {
    /// It began as [`Models::people`].
    pub policy: PolicyNet,
    /// Who wins a position when `policy` plays it, by the armies and the flags.
    pub value: ValueNet,
    /// What each piece adds to that, where it stands.
    pub pieces: ValueNet,
}

pub static BUILT_IN: LazyLock<Arc<Models>> = LazyLock::new(|| {
    Arc::new(Models {
        beliefs: model!("beliefs"),
        layouts: LayoutPrior::from_bytes(include_bytes!("../../../assets/models/layouts.bin")),
        people: model!("people"),
        four: ActorCritic { policy: model!("policy"), value: model!("value"), pieces: model!("pieces") },
        duel: ActorCritic {
            policy: model!("duel-policy"),
            value: model!("duel-value"),
            pieces: model!("duel-pieces"),
        },
    })
});

/// Who wins a position, between people.
pub static CHANCES: LazyLock<ValueNet> = LazyLock::new(|| model!("chances"));

impl Models {
    pub const FILES: [&str; 8] = [
        "beliefs.bin",
        "people.bin",
        "policy.bin",
        "value.bin",
        "pieces.bin",
        "duel-policy.bin",
        "duel-value.bin",
        "duel-pieces.bin",
    ];

    pub fn under(&self, rules: &Rules) -> &ActorCritic {
        if rules.seating == Seating::Four { &self.four } else { &self.duel }
    }

    /// Replaces the network of one of [`Self::FILES`]. `None` if the weights have other inputs or outputs.
    pub fn replace(&mut self, file: &str, weights: &Weights) -> Option<()> {
        fn replace<const OUT: usize>(net: &mut Net<OUT>, weights: &Weights) -> Option<()> {
            let fits = (weights.shape.inputs, weights.shape.outputs) == (net.shape.inputs, OUT);
            fits.then(|| *net = Net::new(weights))
        }
        let Self { beliefs, people, four, duel, .. } = self;
        let [four, duel] = [four, duel].map(|nets| [&mut nets.policy, &mut nets.value, &mut nets.pieces]);
        match Self::FILES.iter().position(|&name| name == file)? {
            0 => replace(beliefs, weights),
            at => replace([people].into_iter().chain(four).chain(duel).nth(at - 1)?, weights),
        }
    }
}
