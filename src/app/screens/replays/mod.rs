//! The screen of all my games.

mod filter;
mod import;
mod list;
mod rows;

use crate::app::{connection::Connection, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((list::plugin, import::plugin)).on_back(Screen::Replays, go_to(Screen::Home));
    app.add_systems(OnEnter(Screen::Replays), remove::<Connection>);
}
