//! The screen of all my games, and of the players in them.

mod coaching;
mod dossier;
mod filter;
mod import;
mod list;
mod players;
mod rows;
mod tab;

use crate::app::{connection::Connection, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((tab::plugin, list::plugin, players::plugin, import::plugin, coaching::plugin))
        .on_back(Screen::Replays, go_to(Screen::Home));
    app.add_systems(OnEnter(Screen::Replays), remove::<Connection>);
}
