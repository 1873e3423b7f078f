//! Why a hint is a good move. A reason is a claim about what follows, and is given only if the lines show it.

use serde::{Deserialize, Serialize};
use siguo_language::{Describe, Language, tr};
use siguo_rules::{GameState, Outcome, Rank, Seat};

use super::{
    comparison::{Comparison, Pair},
    outlook::Line,
};

/// In commanders: about a colonel.
const NOTABLE_MATERIAL: f32 = 0.18;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Claim {
    TakesFlag,
    SavesFlag(Seat),
    WinsFlag(Seat),
    ClearsMine,
    /// A brigadier or better.
    Bombs,
    WinsFight,
    SavesPiece(Rank),
    WinsMaterial,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    pub claim: Claim,
    /// Of the worlds, those in which it holds after the move.
    pub percent: u8,
}

impl Claim {
    fn holds(self, seat: Seat, line: &Line) -> bool {
        let fell = |piece| line.fallen().any(|fallen| fallen == piece);
        let attack =
            line.fights.first().filter(|fight| fight.in_move == 0 && fight.attacker.0.seat() == seat);
        let attack = attack.map(|fight| (fight.attacker.1, fight.defender.1, fight.outcome));
        match self {
            Self::TakesFlag => matches!(attack, Some((_, Rank::Flag, _))),
            Self::SavesFlag(owner) => !fell((owner, Rank::Flag)),
            Self::WinsFlag(owner) => fell((owner, Rank::Flag)),
            Self::ClearsMine => matches!(attack, Some((Rank::Engineer | Rank::Bomb, Rank::Mine, _))),
            Self::Bombs => matches!(attack, Some((Rank::Bomb, target, _)) if target <= Rank::Brigadier),
            Self::WinsFight => matches!(attack, Some((.., Outcome::AttackerWon))),
            Self::SavesPiece(rank) => !fell((seat, rank)),
            Self::WinsMaterial => false,
        }
    }

    /// 1 if the pair of lines shows it, −1 if it shows the reverse, and otherwise 0.
    fn support(self, pair: &Pair) -> f32 {
        let holds = |line| f32::from(self.holds(pair.seat(), line));
        match self {
            Self::WinsMaterial => {
                let material = pair.material();
                f32::from(material >= NOTABLE_MATERIAL) - f32::from(material <= -NOTABLE_MATERIAL)
            }
            _ => holds(&pair.line) - holds(&pair.other),
        }
    }
}

impl Reason {
    /// The weightiest claim that the lines bear out.
    pub fn of(comparison: &Comparison) -> Option<Self> {
        let first = comparison.0.first()?;
        let (seat, rules, material) = (first.seat(), first.start.rules(), comparison.mean(Pair::material));
        // Each with the least support that it needs.
        let mut claims = vec![(Claim::TakesFlag, 0.1)];
        claims.extend(rules.side(seat).iter().map(|owner| (Claim::SavesFlag(owner), 0.2)));
        claims.extend(rules.enemies(seat).iter().map(|owner| (Claim::WinsFlag(owner), 0.2)));
        claims.push((Claim::ClearsMine, 0.4));
        if material > 0.0 {
            claims.extend([(Claim::Bombs, 0.5), (Claim::WinsFight, 0.6)]);
            let worth_saving = Rank::ALL
                .into_iter()
                .filter(|&rank| rank <= Rank::Colonel || matches!(rank, Rank::Bomb | Rank::Engineer));
            claims.extend(worth_saving.map(|rank| (Claim::SavesPiece(rank), 0.3)));
            claims.push((Claim::WinsMaterial, 0.3));
        }
        claims.into_iter().find_map(|(claim, least)| {
            let support = comparison.mean(|pair| claim.support(pair));
            let chance = comparison.mean(|pair| claim.holds(seat, &pair.line).into());
            let is_in_vain = matches!(claim, Claim::SavesFlag(_) | Claim::SavesPiece(_)) && chance < 0.5;
            (support >= least && !is_in_vain).then_some(Self { claim, percent: (chance * 100.0) as u8 })
        })
    }
}

impl Reason {
    /// Also for a move that has no single reason.
    pub fn explain(reason: Option<Self>, language: Language) -> String {
        reason.map_or_else(|| tr!(language, "reason-none"), |reason| reason.describe(language))
    }
}

impl Describe for Reason {
    fn describe(&self, language: Language) -> String {
        let percent = self.percent;
        let of_seat = |key, seat: Seat| tr!(language, key, seat = seat.describe(language));
        match self.claim {
            Claim::TakesFlag if percent == 100 => tr!(language, "reason-takes-flag"),
            Claim::TakesFlag => tr!(language, "reason-tries-flag", percent = percent),
            Claim::SavesFlag(seat) => of_seat("reason-saves-flag", seat),
            Claim::WinsFlag(seat) => of_seat("reason-wins-flag", seat),
            Claim::ClearsMine => tr!(language, "reason-clears-mine", percent = percent),
            Claim::Bombs => tr!(language, "reason-bombs", percent = percent),
            Claim::WinsFight => tr!(language, "reason-wins", percent = percent),
            Claim::SavesPiece(rank) => {
                tr!(language, "reason-saves-piece", rank = language.rank_name(rank))
            }
            Claim::WinsMaterial => tr!(language, "reason-material"),
        }
    }
}
