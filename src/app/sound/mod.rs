//! Plays the sounds that the screens ask for. Without a sound device nothing is heard and nothing fails.

mod synth;

use bevy::{audio::Volume, platform::collections::HashMap, prelude::*};

use super::Shell;
use crate::rules::Millis;

/// Longer than any sound.
const LIFE: Millis = Millis::from_seconds(4);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Start,
    Select,
    Move,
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
}

/// Bevy only removes a sound that has played, which none does without a device.
#[derive(Component)]
pub struct Expires(Millis);

pub fn play_sounds(
    mut shell: NonSendMut<Shell>,
    mut made: Local<HashMap<Sound, Handle<AudioSource>>>,
    mut sources: ResMut<Assets<AudioSource>>,
    playing: Query<(Entity, &Expires)>,
    mut commands: Commands,
) {
    let desk = &mut shell.desk;
    for (entity, _) in playing.iter().filter(|(_, expires)| expires.0 < desk.now) {
        commands.entity(entity).despawn();
    }
    for sound in desk.sounds.drain(..).filter(|_| !desk.settings.muted) {
        let source =
            made.entry(sound).or_insert_with(|| sources.add(AudioSource { bytes: sound.wav().into() }));
        // Squared, since loudness is heard on a curve.
        let volume = Volume::Linear((f32::from(desk.settings.volume.min(100)) / 100.0).powi(2));
        commands.spawn((
            AudioPlayer(source.clone()),
            PlaybackSettings::ONCE.with_volume(volume),
            Expires(desk.now + LIFE),
        ));
    }
}
