//! How a game ends by the rules of China's computer-games championship, which are for duels.

use super::{Defeat, Ending, GameState, GameStateMut, Seat, defeat, movement};

/// In the championship's order: no move, then the flag, then the move too many without a fight.
pub fn judge_move(game: &mut impl GameStateMut, mover: Seat, flag_fell: bool) {
    let other = mover.opposite();
    let (loser, cause) = match [mover, other].map(|seat| movement::has_move(game, seat)) {
        [false, false] => return defeat::end(game, Ending::Deadlock),
        [false, true] => (mover, why_stuck(game, mover)),
        _ if flag_fell => (other, Defeat::FlagTaken),
        [true, false] => (other, why_stuck(game, other)),
        _ if quiet_moves_left(game) == Some(0) => (mover, Defeat::NoFight),
        _ => return,
    };
    defeat::eliminate(game, loser, cause);
}

fn why_stuck(game: &impl GameState, seat: Seat) -> Defeat {
    if movement::has_mobile_piece(game, seat) { Defeat::Blocked } else { Defeat::NothingMobile }
}

/// Up to and including the one that loses. `None` under other rules.
#[inline]
pub fn quiet_moves_left(game: &impl GameState) -> Option<u32> {
    let limit = game.rules().quiet_draw.filter(|_| game.rules().contest)?;
    Some(u32::from(limit).saturating_sub(game.turn_state().quiet_moves))
}

/// Whether the seat to move loses unless it attacks.
#[inline]
pub fn must_attack(game: &impl GameState) -> bool {
    quiet_moves_left(game) == Some(1)
}
