//! Whose turn it is: passing the screen between people, calling the player, and sending their move.

use siguo_rules::{Action, Event, Viewer};

use super::{
    calls::Pointing,
    feed::{Feed, LiveGame, is_playing},
    pause::Paused,
};
use crate::app::{
    board::{BoardRequest, GameEvent, InputMode, Playback, Refused},
    connection::ActiveSeat,
    prelude::*,
    window::RequestAttention,
};

pub(super) fn plugin(app: &mut App) {
    let follow = (call_at_start.run_if(resource_added::<Feed>), hand_over, call_player).chain();
    app.add_systems(
        Update,
        (
            follow.in_set(AppSet::Follow),
            allow_input.in_set(AppSet::Entities),
            send_moves.in_set(AppSet::Respond),
        )
            .run_if(is_playing),
    );
}

fn call_at_start(view: Res<Playback>, mut commands: Commands) {
    if !view.is_over() {
        commands.write_message(Sound::Start);
        commands.write_message(RequestAttention);
    }
}

/// Gives the screen to the person whose turn it is, behind a curtain if they see other things.
fn hand_over(view: Res<Playback>, feed: Res<Feed>, mut active: ResMut<ActiveSeat>) {
    let (turn, rules) = (view.turn_state().turn, view.rules());
    if view.is_over() {
        active.curtain = false;
    } else if feed.seats.contains(turn) && active.seat != Some(turn) {
        let curtain = rules.visible_to(active.viewer()) != rules.visible_to(Viewer::Seat(turn));
        *active = ActiveSeat { seat: Some(turn), curtain };
    }
}

fn call_player(
    mut events: MessageReader<GameEvent>,
    view: Res<Playback>,
    feed: Res<Feed>,
    mut commands: Commands,
) {
    let passes_turn = |event: &&GameEvent| {
        matches!(***event, Event::Moved { .. } | Event::TimedOut { .. } | Event::Defeated { .. })
    };
    if events.read().filter(passes_turn).count() > 0
        && !view.is_over()
        && feed.seats.contains(view.turn_state().turn)
    {
        commands.write_message(Sound::YourTurn);
        commands.write_message(RequestAttention);
    }
}

fn allow_input(game: LiveGame, pointing: Option<Res<Pointing>>, mut mode: ResMut<InputMode>) {
    *mode = match pointing {
        _ if !game.view.is_live() => InputMode::Off,
        Some(_) => InputMode::Point,
        None => InputMode::Move(game.player()),
    };
}

fn send_moves(mut requests: MessageReader<BoardRequest>, mut game: LiveGame, paused: Res<Paused>) {
    for request in requests.read() {
        match *request {
            BoardRequest::Move(_, step) if paused.0 => {
                let why = tr!(game.language, "play-paused");
                game.commands.trigger(Refused { at: step.to, why });
            }
            BoardRequest::Move(seat, step) => game.act(seat, Action::Move(step)),
            _ => {}
        }
    }
}
