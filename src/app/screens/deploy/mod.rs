//! A table before its game, local or on a network: arranging an army, and saying ready.

mod army;
mod options;
mod picker;
mod seats;
mod table;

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
    let online =
        |connection: Option<Res<Connection>>| connection.is_some_and(|table| !table.state().is_local);
    let panels = (table::panel.run_if(online), army::panel, connection::name_players.run_if(not(online)));
    app.add_panels(Screen::Deploy, panels).on_back(Screen::Deploy, connection::ask_to_leave);
    app.add_systems(OnExit(Screen::Deploy), board::clear);
    app.add_plugins((army::plugin, options::plugin, picker::plugin));
}

/// People who share the screen deploy one after another, each behind the curtain.
fn choose_seat(connection: Res<Connection>, mut active: ResMut<ActiveSeat>) {
    let state = connection.state();
    let seats = state.seats();
    let unready = seats.iter().find(|&seat| state.roster.seated(seat).is_some_and(|member| !member.ready));
    let seat = unready.or(active.seat.filter(|&seat| seats.contains(seat))).or(seats.iter().next());
    if seat != active.seat {
        *active = ActiveSeat { seat, curtain: seats.len() > 1 };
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
