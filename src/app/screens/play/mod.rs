//! A game in progress, local or on a network.

mod clock;
mod controls;
mod feed;
mod hint;
mod losses;
mod marks;
mod offer;
mod panel;
mod pause;
mod question;
mod result;
mod tracker;
mod turns;

use crate::app::{board, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        feed::plugin,
        turns::plugin,
        clock::plugin,
        pause::plugin,
        panel::plugin,
        question::plugin,
    ));
    app.add_plugins((marks::plugin, tracker::plugin, hint::plugin, result::plugin));
    app.add_systems(OnExit(Screen::Play), board::clear);
}
