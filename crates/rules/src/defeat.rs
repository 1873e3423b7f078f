//! When a seat goes out, and when that ends the game.

use super::{
    Defeat, Ending, Event, GameState, GameStateMut, Millis, Refusal, Seat, SurrenderLock, combat::Fight,
    contest, movement,
};

/// Judges the defender, then the mover. `trap` is a recorded ruling that a walled-in defender is out.
#[inline]
pub fn judge_move(game: &mut impl GameStateMut, mover: Seat, fight: Option<Fight>, trap: bool) {
    if game.rules().contest {
        return contest::judge_move(game, mover, fight.is_some_and(|fight| fight.flag_fell));
    }
    // A side may yet turn pieces up, so it is judged for its moves only when its turn comes.
    if game.flip().is_some() {
        let taken = fight.filter(|fight| fight.flag_fell);
        return taken.into_iter().for_each(|fight| eliminate(game, fight.defender, Defeat::FlagTaken));
    }
    if let Some(Fight { defender, flag_fell }) = fight {
        if flag_fell {
            eliminate(game, defender, Defeat::FlagTaken);
        } else if !movement::has_mobile_piece(game, defender) {
            eliminate(game, defender, Defeat::NothingMobile);
        } else if trap && !movement::has_move(game, defender) {
            eliminate(game, defender, Defeat::Blocked);
        }
    }
    if !game.is_over() && !movement::has_mobile_piece(game, mover) {
        eliminate(game, mover, Defeat::NothingMobile);
    }
}

/// Takes a seat's pieces off, and ends the game if it was the last of its side.
pub fn eliminate(game: &mut impl GameStateMut, seat: Seat, cause: Defeat) {
    game.status_mut(seat).defeat = Some(cause);
    for point in game.occupancy()[seat] {
        game.remove(point);
    }
    game.report(Event::Defeated { seat, cause });
    if !partner_stands(game, seat) {
        end(game, Ending::Won { winners: game.rules().enemies(seat), last: seat, cause });
    }
}

/// A standing player leaves.
pub fn escape(game: &mut impl GameStateMut, seat: Seat) {
    if partner_stands(game, seat) {
        end(game, Ending::Void { leaver: Some(seat) });
    } else {
        eliminate(game, seat, Defeat::Left);
    }
}

pub fn partner_stands(field: &impl GameState, seat: Seat) -> bool {
    field.rules().partner(seat).is_some_and(|partner| field.standing().contains(partner))
}

pub fn end(game: &mut impl GameStateMut, ending: Ending) {
    let turn_state = game.turn_state_mut();
    turn_state.ending = Some(ending);
    turn_state.offer = None;
    game.report(Event::Ended(ending));
}

pub fn check_surrender(field: &impl GameState, now: Millis) -> Result<(), Refusal> {
    let moves = field.turn_state().moves;
    match field.rules().surrender_lock {
        SurrenderLock::Seconds(lock) if now < Millis::from_seconds(lock.into()) => {
            Err(Refusal::SurrenderInSeconds((Millis::from_seconds(lock.into()) - now).whole_seconds()))
        }
        SurrenderLock::Moves(lock) if moves < lock.into() => {
            Err(Refusal::SurrenderInMoves(u32::from(lock) - moves))
        }
        _ => Ok(()),
    }
}
