//! Remarks on a layout, each held against the results of real games.

mod evidence;
mod findings;

pub use evidence::{Estimate, Evidence};
use serde::{Deserialize, Serialize};
use siguo_language::{Describe, Language, tr};
use siguo_rules::{Cell, Draft, Rank};

use super::home::Flank;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    /// Real players who do this score less, beyond chance.
    Weakness,
    Note,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    OpenFlag,
    FrozenPiece,
    WalledIn,
    BombBehind,
    LightFlank,
    EngineersBack,
}

impl Kind {
    pub const ALL: [Self; 6] = [
        Self::OpenFlag,
        Self::FrozenPiece,
        Self::WalledIn,
        Self::BombBehind,
        Self::LightFlank,
        Self::EngineersBack,
    ];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub kind: Kind,
    pub tone: Tone,
    /// What it points at, its subject first.
    pub cells: Vec<Cell>,
    subject: Option<Rank>,
}

/// Weaknesses first. Of an unfinished draft it says only what holds however the draft is finished.
pub fn of(draft: &Draft) -> Vec<Advice> {
    let of_kind = |kind: Kind| {
        let tone = kind.evidence().tone();
        kind.find(draft).into_iter().map(move |cells| Advice {
            kind,
            tone,
            subject: draft.at(cells[0]),
            cells,
        })
    };
    let mut advice: Vec<Advice> = Kind::ALL.into_iter().flat_map(of_kind).collect();
    advice.sort_by_key(|advice| advice.tone);
    advice
}

impl Advice {
    /// How many real players do this, and how they scored.
    pub fn evidence(&self, language: Language) -> String {
        self.kind.evidence().describe(language)
    }
}

impl Describe for Advice {
    fn describe(&self, language: Language) -> String {
        let rank = self.subject.map(|rank| rank.describe(language).to_lowercase());
        let flank = Flank::of(self.cells[0]).map(|flank| flank.describe(language));
        match self.kind {
            Kind::OpenFlag => tr!(language, "advice-open-flag"),
            Kind::FrozenPiece => tr!(language, "advice-frozen-piece", rank = rank),
            Kind::WalledIn => tr!(language, "advice-walled-in", rank = rank),
            Kind::BombBehind => tr!(language, "advice-bomb-behind"),
            Kind::LightFlank => tr!(language, "advice-light-flank", flank = flank),
            Kind::EngineersBack => tr!(language, "advice-engineers-back"),
        }
    }
}
