//! The dialogs that open over any screen.

mod about;
mod keys;
mod phone_link;
mod settings;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((settings::plugin, keys::plugin, about::plugin, phone_link::plugin));
}
