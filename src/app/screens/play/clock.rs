//! The countdown of a turn.

use siguo_rules::{Refusal, defeat};

use super::feed::{LiveGame, is_playing};
use crate::app::{
    board::{LAST_SECONDS, TurnClock},
    prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(UiPass, count_down.in_set(UiSet::Panels).run_if(is_playing));
}

/// Ticks through the last seconds, and wakes the window when a number on it will change.
fn count_down(
    mut game: LiveGame,
    mut clocks: Query<&mut TurnClock>,
    ctx: Res<UiContext>,
    mut ticked: Local<Option<u64>>,
) {
    let (view, now) = (game.view.view(), game.play_time());
    let left = view.turn_state().deadline(view.rules()).map(|deadline| deadline - now);
    clocks.iter_mut().for_each(|mut clock| clock.0 = left.zip(view.rules().move_time()));
    if !game.feed.time.is_running() || view.is_over() {
        return;
    }
    let offer = view.turn_state().offer.map(|offer| offer.lapses - now);
    let is_locked = matches!(defeat::check_surrender(view, now), Err(Refusal::SurrenderInSeconds(_)));
    // One beat serves every countdown, so a still window draws once a second.
    if let Some(span) = left.or(offer).or(is_locked.then_some(Millis(1000 - now.0 % 1000))) {
        wake_in(&ctx, Millis((span.0 + 999) % 1000 + 1));
    }
    let is_mine = game.player() == Some(view.turn_state().turn);
    let second =
        left.map(Millis::whole_seconds).filter(|second| is_mine && (1..=LAST_SECONDS).contains(second));
    if std::mem::replace(&mut *ticked, second) != second && second.is_some() {
        game.commands.write_message(Sound::LastSeconds);
    }
}
