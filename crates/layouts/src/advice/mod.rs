//! Remarks on a layout: blunders, each with a swap that mends it, and the ideas of the styles, each with its price.

mod evidence;
mod findings;

pub use evidence::{Estimate, Evidence};
use serde::{Deserialize, Serialize};
use siguo_language::{Describe, Language, tr};
use siguo_rules::{Cell, Draft, Layout, Rank};

use super::{home::Flank, placement};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    Warning,
    /// What a style does on purpose.
    Idea,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// A piece of worth in a headquarters.
    FrozenPiece,
    /// One that its own mines shut in.
    WalledIn,
    /// The commander or the general, so far back that it comes into play late or never.
    BuriedLeader,
    /// No mine stands beside the flag, and that is no bluff.
    OpenFlag,
    LightFlank,
    BombBehind,
    Fortress,
    FalseFlag,
    FalseMine,
    EmptyFort,
}

siguo_rules::enum_words!(Kind: FrozenPiece = "frozen-piece", WalledIn = "walled-in", BuriedLeader = "buried-leader",
    OpenFlag = "open-flag", LightFlank = "light-flank", BombBehind = "bomb-behind", Fortress = "fortress",
    FalseFlag = "false-flag", FalseMine = "false-mine", EmptyFort = "empty-fort");

impl Kind {
    pub fn tone(self) -> Tone {
        if self < Self::BombBehind { Tone::Warning } else { Tone::Idea }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub kind: Kind,
    /// What it points at, its subject first.
    pub cells: Vec<Cell>,
    subject: Option<Rank>,
}

/// The gravest first, and the ideas last. Of an unfinished draft it says only what holds however the draft is finished.
pub fn of(draft: &Draft) -> Vec<Advice> {
    let of_kind = |kind: Kind| {
        kind.find(draft).into_iter().map(move |cells| Advice { kind, subject: draft.at(cells[0]), cells })
    };
    let mut advice: Vec<Advice> = Kind::ALL.into_iter().flat_map(of_kind).collect();
    advice.sort_by_key(|advice| std::cmp::Reverse(advice.gravity()));
    advice
}

/// How grave all of a layout's warnings are together. It is 0 for a layout without any.
pub fn burden(layout: Layout) -> u32 {
    of(&layout.into()).iter().map(Advice::gravity).sum()
}

impl Advice {
    /// Only for putting warnings in order. To lose a piece for the whole game is worse than to have it late.
    fn gravity(&self) -> u32 {
        let worth = match self.subject {
            Some(Rank::Commander) => 40,
            Some(Rank::General) => 30,
            Some(Rank::MajorGeneral | Rank::Bomb) => 24,
            Some(Rank::Brigadier) => 7,
            _ => 3,
        };
        match self.kind {
            Kind::FrozenPiece => worth + 1,
            Kind::WalledIn => worth,
            Kind::BuriedLeader => worth / 2,
            Kind::OpenFlag => 11,
            Kind::LightFlank => 5,
            _ => 0,
        }
    }

    /// For a warning: the swap that removes it and leaves the least else to warn of. Of several such,
    /// it is the one that puts the two pieces where people most often do.
    pub fn remedy(&self, layout: Layout) -> Option<[Cell; 2]> {
        let count = |layout: Layout| self.kind.find(&layout.into()).len();
        let is_mended = |swapped: Layout| {
            count(swapped) < count(layout)
                && self.kind.find(&swapped.into()).iter().all(|cells| cells[0] != self.cells[0])
        };
        let rarity = |layout: Layout| {
            layout.pieces().map(|(cell, rank)| -(placement::share(rank, cell) + 1e-4).ln()).sum::<f32>()
        };
        let mended =
            layout.swaps().filter(|&(_, swapped)| self.kind.tone() == Tone::Warning && is_mended(swapped));
        let costs = mended.map(|(cells, swapped)| (cells, burden(swapped), rarity(swapped)));
        costs.min_by(|a, b| a.1.cmp(&b.1).then(a.2.total_cmp(&b.2))).map(|(cells, ..)| cells)
    }
}

impl Describe for Advice {
    fn describe(&self, language: Language) -> String {
        let rank = self.subject.map(|rank| rank.describe(language).to_lowercase());
        let flank = Flank::of(self.cells[0]).map(|flank| flank.describe(language));
        tr!(language, &format!("advice-{}", self.kind), rank = rank, flank = flank)
    }
}
