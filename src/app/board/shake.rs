//! The board shakes at a fight, and harder when a commander or a seat falls.

use siguo_rules::Event;

use super::{
    components::init_board_resource,
    playback::{GameEvent, Playback},
};
use crate::app::prelude::*;

const LENGTH: f32 = 320.0;

#[derive(Resource, Default)]
pub(super) struct Shake {
    /// In tiles, as is the strength.
    pub offset: Vec2,
    strength: f32,
    start: Millis,
}

pub(super) fn plugin(app: &mut App) {
    init_board_resource::<Shake>(app);
    app.add_systems(
        Update,
        (start.run_if(resource_exists::<Playback>), swing).chain().in_set(AppSet::Effects),
    );
}

fn start(mut events: MessageReader<GameEvent>, view: Res<Playback>, mut shake: ResMut<Shake>, now: Res<Now>) {
    for event in events.read().filter(|_| view.is_live()) {
        shake.strength = match **event {
            Event::Moved { outcome: Some(_), .. } => 0.07,
            Event::FlagShown { .. } | Event::Defeated { .. } => 0.22,
            _ => continue,
        };
        shake.start = **now;
    }
}

fn swing(mut shake: ResMut<Shake>, now: Res<Now>, settings: Res<Settings>, ctx: Res<UiContext>) {
    let share = (**now - shake.start).0 as f32 / LENGTH;
    if share >= 1.0 || settings.reduced_motion || shake.strength == 0.0 {
        *shake = default();
    } else {
        shake.offset = vec2((share * 23.0).sin(), (share * 31.0).sin()) * shake.strength * (1.0 - share);
        ctx.request_repaint();
    }
}
