//! The sounds of a game's events.

use siguo_rules::{Event, Outcome};

use super::playback::{GameEvent, Playback};
use crate::app::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play.in_set(AppSet::Effects).run_if(resource_exists::<Playback>));
}

fn play(mut events: MessageReader<GameEvent>, view: Res<Playback>, mut sounds: MessageWriter<Sound>) {
    for event in events.read() {
        sounds.write_batch(match **event {
            Event::Moved { outcome: None, .. } => vec![Sound::Move],
            Event::Moved { outcome: Some(Outcome::AttackerWon), .. } => vec![Sound::Win],
            Event::Moved { outcome: Some(Outcome::AttackerFell), .. } => vec![Sound::Loss],
            Event::Moved { outcome: Some(Outcome::BothFell), .. } => vec![Sound::Trade],
            Event::ColourTaken { .. } => vec![Sound::FlagShown],
            Event::FlagShown { .. } => vec![Sound::CommanderFell, Sound::FlagShown],
            Event::Defeated { .. } if !view.is_over() => vec![Sound::Defeat],
            Event::DrawOffered { .. } => vec![Sound::Draw],
            _ => continue,
        });
    }
}
