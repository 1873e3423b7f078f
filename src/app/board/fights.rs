//! The effects of a fight, of a commander's fall, and of an army's defeat.

use super::{
    components::{At, Layer, Picture},
    effect::Effect,
    playback::{GameEvent, PieceFell, Playback},
};
use crate::{
    app::{art::Hint, prelude::*},
    rules::{Event, Fate},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (burst, fade).in_set(AppSet::Effects).run_if(resource_exists::<Playback>));
}

fn burst(mut events: MessageReader<GameEvent>, view: Res<Playback>, mut commands: Commands) {
    let burst = |at, delay, length| {
        let (scale, ease) = ([0.3, 0.3 + length as f32 / 400.0], EaseFunction::CubicOut);
        (
            Picture::Hint(Hint::Burst),
            At(at),
            Effect { delay: Millis(delay), scale, ease, ..Effect::lasting(length) },
        )
    };
    for event in events.read() {
        match **event {
            Event::Moved { step, outcome: Some(_), .. } => drop(commands.spawn(burst(step.to, 0, 320))),
            Event::FlagShown { at, .. } => {
                commands.spawn_batch(view.moves().last().map(|played| burst(played.step.to, 150, 600)));
                commands.spawn_batch([500, 800, 1100].map(|delay| {
                    let effect = Effect { delay: Millis(delay), scale: [0.6, 2.0], ..Effect::lasting(800) };
                    (Picture::Hint(Hint::Ripple), At(at), effect)
                }));
            }
            _ => {}
        }
    }
}

fn fade(mut fallen: MessageReader<PieceFell>, view: Res<Playback>, mut commands: Commands) {
    for (piece, place) in fallen.read().zip(0..) {
        let effect = match piece.fate {
            Fate::Withdrawn if view.is_over() => continue,
            Fate::Withdrawn => {
                Effect { delay: Millis(200 + place * 30), drift: vec2(0.0, 0.8), ..Effect::lasting(600) }
            }
            _ => Effect { drift: vec2(0.0, -0.7), ..Effect::lasting(450) },
        };
        let tile = Picture::Tile(piece.id.seat(), piece.rank.into());
        commands.spawn((
            tile,
            At(piece.at),
            Layer::Lifted,
            Effect { scale: [1.0, 0.7], stands_in: true, ..effect },
        ));
    }
}
