//! A game in progress.

mod calls;
mod clock;
mod confetti;
mod controls;
mod danger;
mod feed;
mod help;
mod highlights;
mod hint;
mod look_back;
mod losses;
mod marks;
mod offer;
mod panel;
mod pause;
mod promotion;
mod question;
mod queue;
mod result;
mod settlement;
mod stand_in;
mod talk;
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
    app.add_plugins((marks::plugin, hint::plugin, help::plugin, look_back::plugin, queue::plugin));
    app.add_plugins((calls::plugin, talk::plugin, danger::plugin, highlights::plugin));
    app.add_plugins((result::plugin, confetti::plugin, promotion::plugin, settlement::plugin));
    app.add_systems(OnExit(Screen::Play), board::clear);
}
