//! The dialog that starts a new game from the middle of a replay.

use siguo_ai::Level;
use siguo_replays::games::Game;
use siguo_rules::{Action, Entry, Record};
use siguo_session::LocalGame;

use super::transport::Transport;
use crate::app::{
    board::Playback,
    connection::{Connection, OpenTable},
    prelude::*,
    random::Rng,
    states::{PracticeOrigin, ViewedGame},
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
    app.add_systems(PreUpdate, come_back.run_if(resource_exists::<PracticeOrigin>));
}

/// Whatever would lead home from the game leads back to the replay.
fn come_back(
    origin: Res<PracticeOrigin>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let (NextState::Pending(wanted) | NextState::PendingIfNeq(wanted)) = *next else { return };
    if wanted == Screen::Home && *screen == Screen::Play {
        next.set(Screen::Viewer);
        commands.insert_resource(origin.0.clone());
        commands.remove_resource::<Connection>();
    }
    // A rematch is a game like any other.
    if ![Screen::Play, Screen::Viewer].contains(&wanted) {
        commands.remove_resource::<PracticeOrigin>();
    }
}

/// The game as far as the position that is shown. `None` for a variation that no game could take, since it
/// was set up by hand or has a seat move out of turn.
pub(super) fn record(game: &Game, transport: &Transport) -> Option<Record> {
    let Transport { line, step, .. } = transport;
    let fork = transport.game_step().min(*step);
    let mut entries = game.record.entries.get(..fork).filter(|_| !line.is_staged)?.to_vec();
    let at = entries.last().map_or(Millis::ZERO, |last| last.at);
    for step in fork..*step {
        let (seat, made) = line.timeline.move_after(step)?;
        (line.timeline.turn_at(step) == Some(seat)).then_some(())?;
        entries.push(Entry { at, seat, action: Action::Move(made) });
    }
    Some(Record { setup: game.record.setup, entries })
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
            widgets::choice(
                ui,
                &mut choice.seat,
                standing.iter().map(|&seat| (seat, language.seat_name(seat, view.rules()))),
            )
        });
        widgets::field(ui, tr!(language, "play-on-level"), |ui| {
            widgets::choice_of(ui, language, &mut choice.level, &Level::ALL)
        });
        let may_start = standing.contains(&choice.seat) && !view.is_over();
        widgets::dialog_buttons(ui, language, Button::new(tr!(language, "setup-start")).primary(), may_start)
    });
    if let Some(record) = (answer == Some(Answer::Yes)).then(|| record(&viewed.game, &transport)).flatten() {
        let PlayOn { seat, level } = *choice;
        let entries = record.entries.len();
        let game = Box::new(Game { record, ..viewed.game.clone() });
        commands
            .insert_resource(PracticeOrigin(ViewedGame { step: transport.game_step(), ..viewed.clone() }));
        commands.queue(OpenTable::Local(LocalGame::PlayOn { game, entries, seat, level, seed: rng.u64(..) }));
    }
    if answer.is_some() || dismissed {
        commands.remove_resource::<PlayOn>();
    }
}
