//! The replay viewer.

mod comments;
mod export;
mod graph;
mod life;
mod panel;
mod play_on;
mod review;
mod transport;

use crate::{
    app::{
        board,
        board::{BottomSeat, InputMode, NamePlate},
        connection::Connection,
        prelude::*,
        states::ViewedGame,
    },
    replays::games,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        transport::plugin,
        graph::plugin,
        life::plugin,
        review::plugin,
        panel::plugin,
        play_on::plugin,
    ));
    app.add_systems(OnEnter(Screen::Viewer), enter).add_systems(OnExit(Screen::Viewer), board::clear);
    app.add_panels(Screen::Viewer, name_players).on_back(Screen::Viewer, go_back);
}

fn enter(viewed: Res<ViewedGame>, language: Res<Language>, mut commands: Commands) {
    let game = &viewed.game;
    if let Some(error) = &game.damage {
        commands.write_message(Notice::Warning(tr!(
            language,
            "replay-damaged",
            cause = error.describe(*language)
        )));
    }
    let seats = game.record.setup.rules.seats();
    let mine = seats.iter().find(|&seat| game.players[seat] == Some(games::Player::Human));
    commands.insert_resource(BottomSeat(mine.or(seats.iter().next()).unwrap_or(Seat::South)));
    commands.insert_resource(InputMode::Inspect);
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
