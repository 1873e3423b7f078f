//! Carries out an attack: removes the fallen, and shows the flag of a fallen commander.

use super::{Event, GameStateMut, Move, Outcome, Rank, Seat, flip};

/// What the rules of defeat need to know of a fight.
#[derive(Clone, Copy, Debug)]
pub struct Fight {
    pub defender: Seat,
    pub flag_fell: bool,
}

/// Fights out a legal attack.
pub fn resolve(game: &mut impl GameStateMut, seat: Seat, step: Move) -> Fight {
    let (Some(attacking), Some(defending), Some(defender)) =
        (game.rank_at(step.from), game.rank_at(step.to), game.occupancy().owner(step.to))
    else {
        unreachable!("a legal attack has a piece at each end");
    };
    let is_flip = game.flip().is_some();
    let outcome = if is_flip { flip::Position::outcome } else { Outcome::of }(attacking, defending);
    if outcome.defender_falls() {
        game.remove(step.to);
    }
    if outcome.attacker_falls() {
        game.remove(step.from);
    } else {
        game.relocate(step);
    }
    game.report(Event::Moved { seat, step, outcome: Some(outcome) });
    if defending == Rank::Commander && outcome.defender_falls() && !is_flip {
        show_flag(game, defender);
    }
    if attacking == Rank::Commander && outcome.attacker_falls() && !is_flip {
        show_flag(game, seat);
    }
    Fight { defender, flag_fell: defending == Rank::Flag }
}

fn show_flag(game: &mut impl GameStateMut, seat: Seat) {
    game.status_mut(seat).commander_fallen = true;
    let flag = game.occupancy()[seat].iter().find(|&point| game.rank_at(point) == Some(Rank::Flag));
    if let Some(at) = flag {
        game.report(Event::FlagShown { seat, at });
    }
}
