//! Who wins a fight, and what follows from it.

use serde::{Deserialize, Serialize};

use super::{Event, Game, Move, Rank, Seat};

/// All that a fight shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Outcome {
    AttackerWon,
    AttackerFell,
    BothFell,
}

impl Outcome {
    pub const ALL: [Self; 3] = [Self::AttackerWon, Self::AttackerFell, Self::BothFell];

    #[inline]
    pub fn of(attacker: Rank, defender: Rank) -> Self {
        match (attacker, defender) {
            (Rank::Bomb, _) | (_, Rank::Bomb) => Self::BothFell,
            (_, Rank::Flag) | (Rank::Engineer, Rank::Mine) => Self::AttackerWon,
            (_, Rank::Mine) => Self::AttackerFell,
            _ => match attacker.strength().cmp(&defender.strength()) {
                std::cmp::Ordering::Greater => Self::AttackerWon,
                std::cmp::Ordering::Equal => Self::BothFell,
                std::cmp::Ordering::Less => Self::AttackerFell,
            },
        }
    }

    pub fn attacker_falls(self) -> bool {
        self != Self::AttackerWon
    }

    pub fn defender_falls(self) -> bool {
        self != Self::AttackerFell
    }
}

/// What the rules of defeat need to know of a fight.
#[derive(Clone, Copy, Debug)]
pub struct Fight {
    pub defender: Seat,
    pub flag_fell: bool,
}

/// Fights out a legal attack.
pub fn resolve(game: &mut impl Game, seat: Seat, step: Move) -> Fight {
    let (Some(attacking), Some(defending), Some(defender)) =
        (game.rank_at(step.from), game.rank_at(step.to), game.occupancy().owner(step.to))
    else {
        unreachable!("a legal attack has a piece at each end");
    };
    let outcome = Outcome::of(attacking, defending);
    if outcome.defender_falls() {
        game.remove(step.to);
    }
    if outcome.attacker_falls() {
        game.remove(step.from);
    } else {
        game.relocate(step);
    }
    game.report(Event::Moved { seat, step, outcome: Some(outcome) });
    if defending == Rank::Commander && outcome.defender_falls() {
        show_flag(game, defender);
    }
    if attacking == Rank::Commander && outcome.attacker_falls() {
        show_flag(game, seat);
    }
    Fight { defender, flag_fell: defending == Rank::Flag }
}

fn show_flag(game: &mut impl Game, seat: Seat) {
    game.status_mut(seat).commander_fallen = true;
    let flag = game.occupancy()[seat].iter().find(|&point| game.rank_at(point) == Some(Rank::Flag));
    if let Some(at) = flag {
        game.report(Event::FlagShown { seat, at });
    }
}
