//! A table before its game: arranging an army, and saying ready.

mod army;
mod options;
mod panel;
mod picker;
mod seats;

use crate::app::{
    board,
    board::{BottomSeat, InputMode, Playback},
    connection,
    connection::{ActiveSeat, Connection},
    prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (choose_seat, show_table).chain().in_set(AppSet::Follow).run_if(in_state(Screen::Deploy)),
    );
    app.add_panels(Screen::Deploy, (panel::show, connection::name_players));
    app.on_back(Screen::Deploy, connection::ask_to_leave);
    app.add_systems(OnExit(Screen::Deploy), board::clear);
    app.add_plugins((army::plugin, options::plugin, picker::plugin, seats::plugin));
}

/// People who share the screen deploy one after another, each behind the curtain.
fn choose_seat(connection: Res<Connection>, mut active: ResMut<ActiveSeat>) {
    let state = connection.state();
    let seats = state.seats();
    let unready = seats.iter().find(|&seat| !state.roster.is_ready(seat));
    let seat = unready.or(active.seat.filter(|&seat| seats.contains(seat))).or(seats.iter().next());
    if seat != active.seat {
        *active = ActiveSeat { seat, curtain: seats.len() > 1 && state.roster.rules.has_layouts() };
    }
}

fn show_table(
    connection: Res<Connection>,
    active: Res<ActiveSeat>,
    shown: Option<Res<Playback>>,
    mut commands: Commands,
) {
    let view = connection.state().deployment_view(active.viewer());
    if shown.is_none_or(|shown| *shown.view() != view) {
        commands.insert_resource(Playback::new(view));
    }
    commands.insert_resource(BottomSeat(active.seat.unwrap_or(Seat::South)));
    commands.insert_resource(active.seat.map_or(InputMode::Off, InputMode::Swap));
}
