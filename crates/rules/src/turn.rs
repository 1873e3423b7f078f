//! Whose turn it is, and turns that are lost.

use super::{BlockedRule, Defeat, Ending, Event, GameStateMut, Millis, Seat, defeat, movement};

pub const TIMEOUT_LIMIT: u8 = 5;

/// The seat to move runs out of time, or passes.
pub fn time_out(game: &mut impl GameStateMut, seat: Seat) {
    game.status_mut(seat).timeouts += 1;
    game.report(Event::TimedOut { seat });
    if game.rules().contest {
        defeat::eliminate(game, seat, Defeat::OutOfTime);
    } else if game.status(seat).timeouts >= TIMEOUT_LIMIT {
        defeat::eliminate(game, seat, Defeat::Timeouts);
    }
}

/// Ends the turn and gives the next to the first standing seat that can move.
#[inline]
pub fn pass_on(game: &mut impl GameStateMut, now: Millis) {
    let quiet_moves = game.turn_state().quiet_moves;
    if !game.is_over() && game.rules().quiet_draw.is_some_and(|limit| quiet_moves >= limit.into()) {
        defeat::end(game, Ending::QuietDraw);
    }
    while !game.is_over() {
        let mut seat = game.turn_state().turn;
        let offer_wait = &mut game.status_mut(seat).offer_wait;
        *offer_wait = offer_wait.saturating_sub(1);

        let standing = game.standing();
        seat = game.rules().after(seat);
        while !standing.contains(seat) {
            seat = game.rules().after(seat);
        }
        let turn_state = game.turn_state_mut();
        (turn_state.turn, turn_state.turn_started) = (seat, now);

        match game.blocked_rule() {
            BlockedRule::OutOnTurn(limit) if !movement::has_move(game, seat) => skip(game, seat, limit),
            _ => return,
        }
    }
}

/// Our referee takes over an imported game, in which the seat to move may be blocked.
pub fn play_on(game: &mut impl GameStateMut, now: Millis) {
    game.turn_state_mut().played_on = true;
    let seat = game.turn_state().turn;
    if let BlockedRule::OutOnTurn(limit) = game.blocked_rule()
        && !movement::has_move(game, seat)
    {
        skip(game, seat, limit);
        pass_on(game, now);
    }
}

fn skip(game: &mut impl GameStateMut, seat: Seat, limit: u8) {
    game.status_mut(seat).blocked_turns += 1;
    game.report(Event::Blocked { seat });
    if game.status(seat).blocked_turns >= limit {
        defeat::eliminate(game, seat, Defeat::Blocked);
    }
}
