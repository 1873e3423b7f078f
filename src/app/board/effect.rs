//! Plays effects: entities that grow, drift and fade, and are then despawned.

use super::{
    components::{Layer, Pose, despawn_all},
    playback::Jumped,
};
use crate::app::prelude::*;

/// Spawn it with a [`Picture`] or a `Sprite`, and an [`At`]. It is dropped if the player wants less motion.
#[derive(Component, Clone)]
#[require(Pose, Layer::Effects, Started)]
pub struct Effect {
    pub delay: Millis,
    pub length: Millis,
    /// At the start, and at the end.
    pub scale: [f32; 2],
    /// In tiles, down and to the right.
    pub drift: Vec2,
    pub ease: EaseFunction,
    /// It is seen during its delay too.
    pub stands_in: bool,
    /// It fades only at its very end.
    pub holds: bool,
}

impl Effect {
    pub const fn lasting(millis: u64) -> Self {
        let ease = EaseFunction::Linear;
        Self {
            delay: Millis::ZERO,
            length: Millis(millis),
            scale: [1.0; 2],
            drift: Vec2::ZERO,
            ease,
            stands_in: false,
            holds: false,
        }
    }
}

#[derive(Component, Default)]
struct Started(Option<Millis>);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, despawn_all::<Effect>.in_set(AppSet::Entities).run_if(on_message::<Jumped>));
    app.add_systems(Update, animate.after(AppSet::Effects).before(AppSet::Draw));
}

fn animate(
    mut effects: Query<(Entity, &Effect, &mut Started, &mut Pose)>,
    now: Res<Now>,
    settings: Res<Settings>,
    ctx: Res<UiContext>,
    mut commands: Commands,
) {
    for (entity, effect, mut started, mut pose) in &mut effects {
        let start = *started.0.get_or_insert(**now + effect.delay);
        let share = (**now - start).0 as f32 / effect.length.0 as f32;
        if share >= 1.0 || settings.reduced_motion {
            commands.entity(entity).despawn();
            continue;
        }
        let eased = effect.ease.sample_clamped(share);
        let opacity = if **now < start && !effect.stands_in {
            0.0
        } else {
            1.0 - share.powi(if effect.holds { 8 } else { 2 })
        };
        (pose.scale, pose.shift) = (effect.scale[0].lerp(effect.scale[1], eased), effect.drift * eased);
        pose.tint = Color32::WHITE.gamma_multiply(opacity);
        ctx.request_repaint();
    }
}
