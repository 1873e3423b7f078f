//! What an opponent can use against a layout.

use serde::{Deserialize, Serialize};
use siguo_language::{Describe, Language, tr};
use siguo_rules::{Cell, Draft, Layout, Rank};

use crate::{home, home::Flank};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Weakness {
    /// This piece, a brigadier at most, stands in front of the flag.
    LightGuard(Rank),
    /// The cell in front of the flag has no mine, and no bomb touches it.
    LoneGuard(Rank),
    CommanderInFront,
    /// It stands on a flank's railway behind this many of its own pieces.
    CommanderQueued(usize),
    /// The strongest piece of a flank's first four rows, a major general at most.
    OutrankedFlank(Flank, Rank),
    FlankWithoutBomb(Flank),
    /// The piece on a front corner, a colonel at most.
    LightCorner(Flank, Rank),
}

impl Weakness {
    /// Every weakness that the layout has.
    pub fn all_of(layout: Layout) -> Vec<Self> {
        let draft = Draft::from(layout);
        let cell_of = |rank| home::cells_of(&draft, rank).next().expect("an army has every rank");
        let mut weaknesses = Vec::new();

        let door = Cell::new(4, cell_of(Rank::Flag).column());
        match layout.at(door) {
            Some(Rank::Mine | Rank::Bomb) | None => {}
            Some(guard) if guard >= Rank::Brigadier => weaknesses.push(Self::LightGuard(guard)),
            Some(_) if home::neighbours(door).any(|cell| layout.at(cell) == Some(Rank::Bomb)) => {}
            Some(guard) => weaknesses.push(Self::LoneGuard(guard)),
        }
        let commander = cell_of(Rank::Commander);
        match (commander.row(), commander.column()) {
            (0, _) => weaknesses.push(Self::CommanderInFront),
            (ahead @ 2.., 0 | 4) => weaknesses.push(Self::CommanderQueued(ahead)),
            _ => {}
        }
        for flank in Flank::ALL {
            let ranks: Vec<Rank> = flank.posts().filter_map(|cell| layout.at(cell)).collect();
            let strongest = ranks.iter().copied().min().filter(|&rank| rank >= Rank::MajorGeneral);
            weaknesses.extend(strongest.map(|rank| Self::OutrankedFlank(flank, rank)));
            if !home::cells_of(&draft, Rank::Bomb).any(|cell| flank.holds(cell)) {
                weaknesses.push(Self::FlankWithoutBomb(flank));
            }
            if ranks[0] >= Rank::Colonel {
                weaknesses.push(Self::LightCorner(flank, ranks[0]));
            }
        }
        weaknesses
    }
}

impl Describe for Weakness {
    fn describe(&self, language: Language) -> String {
        let name = |thing: &dyn Describe| thing.describe(language).to_lowercase();
        match self {
            Self::LightGuard(rank) => tr!(language, "weakness-light-guard", rank = name(rank)),
            Self::LoneGuard(rank) => tr!(language, "weakness-lone-guard", rank = name(rank)),
            Self::CommanderInFront => tr!(language, "weakness-commander-in-front"),
            Self::CommanderQueued(ahead) => tr!(language, "weakness-commander-queued", ahead = *ahead),
            Self::OutrankedFlank(flank, rank) => {
                tr!(language, "weakness-outranked-flank", flank = name(flank), rank = name(rank))
            }
            Self::FlankWithoutBomb(flank) => tr!(language, "weakness-no-bomb", flank = name(flank)),
            Self::LightCorner(flank, rank) => {
                tr!(language, "weakness-light-corner", flank = name(flank), rank = name(rank))
            }
        }
    }
}
