//! A move that is made ready while others think, and played when the turn comes.

use siguo_rules::{Action, Move, PieceId, movement};

use super::{
    feed::{LiveGame, is_playing},
    pause::Paused,
};
use crate::app::{
    art::Arrow,
    board::{Arrows, BoardRequest},
    prelude::*,
};

#[derive(Resource, Default)]
pub(super) struct Queue(pub Option<Queued>);

#[derive(Clone, Copy)]
pub(super) struct Queued {
    seat: Seat,
    step: Move,
    /// On its two points, when it was queued.
    pieces: [Option<PieceId>; 2],
    generation: u32,
}

pub(super) fn plugin(app: &mut App) {
    app.scope_resource::<Queue>(Screen::Play);
    app.add_systems(Update, (take, play).chain().in_set(AppSet::Respond).run_if(is_playing));
}

fn pieces(view: &View, step: Move) -> [Option<PieceId>; 2] {
    [step.from, step.to].map(|at| view.piece_at(at).map(|piece| piece.id))
}

fn take(mut requests: MessageReader<BoardRequest>, game: LiveGame, mut queue: ResMut<Queue>) {
    for request in requests.read() {
        if let BoardRequest::Queue(seat, step) = *request {
            queue.0 = Some(Queued {
                seat,
                step,
                pieces: pieces(&game.view, step),
                generation: game.feed.generation,
            });
        } else if let BoardRequest::Move(..) = request {
            queue.0 = None;
        }
    }
}

fn play(mut game: LiveGame, mut queue: ResMut<Queue>, paused: Res<Paused>, mut arrows: ResMut<Arrows>) {
    if let Some(Queued { seat, step, pieces: expected, generation }) = queue.0 {
        let is_due = game.view.turn_state().turn == seat && game.view.is_idle() && !paused.0;
        let is_blocked = is_due && movement::check(game.view.view(), seat, step).is_err();
        if game.player() != Some(seat) || game.feed.generation != generation {
            queue.0 = None;
        } else if is_blocked || pieces(&game.view, step) != expected {
            let notice = Notice::Info(tr!(game.language, "queue-dropped"));
            game.commands.write_message(notice);
            queue.0 = None;
        } else if is_due {
            game.act(seat, Action::Move(step));
            queue.0 = None;
        }
    }
    let shown = queue.0.filter(|_| game.view.is_live());
    Arrows::show(&mut arrows, Arrow::Queued, shown.map(|queued| (queued.step, game.view.occupancy().all())));
}
