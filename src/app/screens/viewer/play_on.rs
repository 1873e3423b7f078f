//! The dialog that starts a new game from the middle of a replay.

use super::transport::Transport;
use crate::{
    ai::Level,
    app::{board::Playback, connection::OpenTable, prelude::*, random::Rng, states::ViewedGame},
    session::LocalGame,
};

#[derive(Resource, Clone, Copy)]
pub(super) struct PlayOn {
    seat: Seat,
    level: Level,
}

impl PlayOn {
    pub fn at(seat: Seat) -> Self {
        Self { seat, level: Level::default() }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_dialog::<PlayOn, _>(Screen::Viewer, show);
}

fn show(
    ui: Res<RootUi>,
    mut choice: ResMut<PlayOn>,
    (viewed, view): (Res<ViewedGame>, Res<Playback>),
    mut transport: ResMut<Transport>,
    mut rng: ResMut<Rng>,
    language: Res<Language>,
    mut commands: Commands,
) {
    let (language, standing) = (*language, view.standing().iter().collect::<Vec<_>>());
    transport.is_playing = false;
    let (answer, dismissed) = widgets::dialog(&ui, "play on", 420.0, |ui| {
        widgets::heading(ui, tr!(language, "play-on"));
        widgets::hint(ui, tr!(language, "play-on-about", moves = transport.moves()));
        widgets::field(ui, tr!(language, "play-on-seat"), |ui| {
            widgets::choice_of(ui, language, &mut choice.seat, &standing)
        });
        widgets::field(ui, tr!(language, "play-on-level"), |ui| {
            widgets::choice_of(ui, language, &mut choice.level, &Level::ALL)
        });
        let may_start = standing.contains(&choice.seat) && !view.is_over();
        widgets::dialog_buttons(ui, language, Button::new(tr!(language, "setup-start")).primary(), may_start)
    });
    if answer == Some(Answer::Yes) {
        let (game, PlayOn { seat, level }) = (Box::new(viewed.game.clone()), *choice);
        commands.queue(OpenTable::Local(LocalGame::PlayOn {
            game,
            entries: transport.step,
            seat,
            level,
            seed: rng.u64(..),
        }));
    }
    if answer.is_some() || dismissed {
        commands.remove_resource::<PlayOn>();
    }
}
