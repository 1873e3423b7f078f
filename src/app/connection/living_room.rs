//! A table at which this screen is the shared board, and each player's hand is on their phone.

use siguo_protocol::Request;

use super::Connection;
use crate::app::prelude::*;

/// The table has just been opened, and its host has yet to give up the seat that they were given.
#[derive(Resource)]
pub(super) struct OnlyWatching;

pub(super) fn plugin(app: &mut App) {
    let is_due = resource_exists::<OnlyWatching>.and_then(resource_exists::<Connection>);
    app.add_systems(Update, stand_up.in_set(AppSet::Respond).run_if(is_due));
    app.add_systems(OnEnter(Screen::Home), remove::<OnlyWatching>);
}

fn stand_up(connection: Res<Connection>, mut commands: Commands) {
    if connection.state().myself().is_some() {
        connection.send(Request::Sit { seat: None });
        commands.remove_resource::<OnlyWatching>();
    }
}
