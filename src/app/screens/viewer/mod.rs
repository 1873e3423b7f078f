//! The replay viewer.

mod analysis;
mod clip;
mod comments;
mod export;
mod fallen;
mod graph;
mod life;
mod mode;
mod panel;
mod play_on;
mod review;
mod set_up;
mod study;
mod transport;
mod variations;

use siguo_replays::games;

use self::mode::{Mode, Tab};
use crate::app::{
    board,
    board::{BottomSeat, InputMode, NamePlate},
    connection::Connection,
    prelude::*,
    states::ViewedGame,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        mode::plugin,
        transport::plugin,
        graph::plugin,
        life::plugin,
        panel::plugin,
        play_on::plugin,
    ));
    app.add_plugins((study::plugin, variations::plugin, analysis::plugin, set_up::plugin));
    app.add_plugins((review::plugin, fallen::plugin, clip::plugin));
    app.add_systems(OnEnter(Screen::Viewer), enter).add_systems(OnExit(Screen::Viewer), board::clear);
    app.add_systems(OnEnter(Mode::Replay), |mut mode: ResMut<InputMode>| *mode = InputMode::Analyse);
    app.add_panels(Screen::Viewer, name_players).on_back(Mode::Replay, go_back);
}

fn enter(viewed: Res<ViewedGame>, settings: Res<Settings>, language: Res<Language>, mut commands: Commands) {
    let game = &viewed.game;
    if let Some(error) = &game.damage {
        commands.write_message(Notice::Warning(tr!(
            language,
            "replay-damaged",
            cause = error.describe(*language)
        )));
    }
    let (seats, study) = (game.record.setup.rules.seats(), &game.study);
    let mine = seats
        .iter()
        .find(|&seat| game.players[seat].as_ref().is_some_and(|player| player.is_one_of(&settings.my_names)));
    // It opens at a finding when a game of practice returns there.
    let found = study.findings.iter().find(|finding| finding.step == viewed.step && viewed.step > 0);
    if found.is_some() {
        commands.insert_resource(Tab::Review);
    }
    let wanted =
        found.map(|finding| finding.seat).into_iter().chain(mine).chain(study.reviewed.iter().copied());
    commands.insert_resource(BottomSeat(
        wanted.chain(seats.iter()).find(|&seat| seats.contains(seat)).unwrap_or(Seat::South),
    ));
}

fn name_players(
    viewed: Res<ViewedGame>,
    language: Res<Language>,
    mut players: Query<(&board::Player, &mut NamePlate)>,
) {
    for (&board::Player(seat), mut plate) in &mut players {
        if let Some(player) = &viewed.game.players[seat] {
            plate.name = words::player_name(player, seat, &viewed.game.owner, *language);
            plate.computer =
                if let games::Player::Computer(word) = player { word.parse().ok() } else { None };
        }
    }
}

/// To the table that the game was just played at, or else to the list.
fn go_back(connection: Option<Res<Connection>>, mut next: ResMut<NextState<Screen>>) {
    next.set(connection.map_or(Screen::Replays, |connection| connection.screen()));
}
