//! The game's sounds. Any system plays one by writing a [`Sound`] message.

mod synth;

use bevy::prelude::*;
pub use synth::SAMPLE_RATE;

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Start,
    Select,
    Move,
    Flip,
    Win,
    Loss,
    Trade,
    CommanderFell,
    FlagShown,
    Defeat,
    YourTurn,
    LastSeconds,
    Victory,
    Draw,
    Refused,
    Alarm,
    Call,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>();
}
