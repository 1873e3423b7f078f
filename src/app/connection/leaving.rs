//! Leaving a table, and the question that comes first if that costs something.

use siguo_net::Invitation;
use siguo_protocol::Denial;
use siguo_session::{ConnectionError, Obstacle, Status};

use super::{Connection, OpenTable};
use crate::app::prelude::*;

/// The keys of the question's title, body and button.
#[derive(Resource)]
struct Leaving([&'static str; 3]);

/// The club whose table has just been left.
#[derive(Resource)]
struct BackToHall(Invitation);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        return_to_hall.run_if(in_state(Screen::Home).and_then(resource_exists::<BackToHall>)),
    );
    let is_asking = resource_exists::<Leaving>.and_then(resource_exists::<Connection>);
    app.add_systems(UiPass, confirm.in_set(UiSet::Dialogs).run_if(is_asking));
    app.add_systems(OnEnter(Screen::Home), remove::<Leaving>);
}

/// What the player should know before they go.
fn price(connection: &Connection) -> Option<Leaving> {
    let state = &connection.state;
    let running = state.game.as_ref().filter(|game| !game.public().is_over() && !game.seats.is_empty());
    let is_returning = state.table.is_some() && state.myself().is_none();
    let has_host_gone = state.status != Status::AtTable && state.obstacle != Obstacle::Offline;
    let asking = |body| Some(Leaving(["leave-title", body, "net-leave"]));
    match running {
        _ if connection.permissions().clock || matches!(state.status, Status::Closed(_)) => None,
        _ if connection.is_host() && state.roster.members.len() > 1 => {
            Some(Leaving(["close-title", "close-body", "close-deed"]))
        }
        None if is_returning => asking("leave-returning-body"),
        None => None,
        Some(_) if has_host_gone => asking("leave-host-gone-body"),
        Some(game) if game.seats.iter().any(|seat| game.public().standing().contains(seat)) => {
            asking("leave-returning-body")
        }
        Some(_) => asking("leave-out-body"),
    }
}

/// Asks first if leaving costs something.
pub fn leave(connection: Res<Connection>, mut commands: Commands) {
    match price(&connection) {
        Some(question) => commands.insert_resource(question),
        None => go_home(&connection, &mut commands),
    }
}

/// For a key, which may be pressed once too often: another's table is not left without a question.
pub fn ask_to_leave(connection: Res<Connection>, mut commands: Commands) {
    if connection.is_host() || connection.permissions().clock || price(&connection).is_some() {
        commands.run_system_cached(leave);
    } else {
        commands.insert_resource(Leaving(["leave-title", "leave-body", "net-leave"]));
    }
}

fn confirm(
    ui: Res<RootUi>,
    leaving: Res<Leaving>,
    connection: Res<Connection>,
    language: Res<Language>,
    mut commands: Commands,
) {
    let Some(answer) = widgets::confirm(&ui, *language, leaving.0) else { return };
    commands.remove_resource::<Leaving>();
    if answer == Answer::Yes {
        go_home(&connection, &mut commands);
    }
}

/// A game whose clock is the player's is kept for later. A club's table is left for its hall.
pub(super) fn go_home(connection: &Connection, commands: &mut Commands) {
    if !connection.permissions().clock {
        connection.client.leave();
    }
    let state = &connection.state;
    let is_welcome = match &state.status {
        Status::Closed(ConnectionError::Denied(denial)) => {
            matches!(denial, Denial::Removed | Denial::Closed | Denial::Summoned | Denial::NoSuchTable)
        }
        status => *status == Status::AtTable,
    };
    if let Some(hall) = connection
        .remote
        .as_ref()
        .filter(|_| state.club.is_some() && is_welcome)
        .and_then(|remote| remote.entrance())
    {
        commands.insert_resource(BackToHall(hall));
    }
    commands.set_state(Screen::Home);
}

fn return_to_hall(hall: Res<BackToHall>, mut commands: Commands) {
    commands.queue(OpenTable::Join(hall.0.clone()));
    commands.remove_resource::<BackToHall>();
}
