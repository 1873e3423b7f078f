//! Learning: the tutorial, tactics, the puzzles and the rules in pictures.

mod exercise;
mod handbook;
mod page;
mod puzzles;
mod selection;
mod tutorial;

use crate::app::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((page::plugin, tutorial::plugin, puzzles::plugin, handbook::plugin));
    app.on_back(Screen::Learn, go_to(Screen::Home));
}
