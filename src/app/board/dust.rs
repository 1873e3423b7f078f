//! Dust where a piece falls in a fight.

use std::f32::consts::TAU;

use siguo_rules::Fate;

use super::{components::At, effect::Effect, placement::Placement, playback::PieceFell};
use crate::app::{
    art::canvas::{Canvas, circle},
    prelude::*,
    sprites,
};

const PUFFS: u8 = 7;

#[derive(Resource)]
struct Puff(Handle<Image>);

impl FromWorld for Puff {
    fn from_world(world: &mut World) -> Self {
        let (mut canvas, disc) = (Canvas::centred(Vec2::splat(64.0)), circle(Pos2::ZERO, 14.0));
        let colour = theme::hex(0xcdbb9a).gamma_multiply(0.6);
        canvas.glow(&disc, 16.0, colour);
        canvas.fill(&disc, colour);
        Self(world.resource_mut::<Assets<Image>>().add(sprites::texture(canvas.pixmap)))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Puff>();
    app.add_systems(Update, raise.in_set(AppSet::Effects).run_if(resource_exists::<Placement>));
}

fn raise(
    mut fallen: MessageReader<PieceFell>,
    puff: Res<Puff>,
    placement: Res<Placement>,
    mut commands: Commands,
) {
    let size = bevy::math::Vec2::splat(placement.geometry.tile.vec().y);
    for piece in fallen.read().filter(|piece| piece.fate != Fate::Withdrawn) {
        for number in 0..PUFFS {
            let drift = Vec2::angled(TAU * f32::from(number) / f32::from(PUFFS)) * vec2(1.1, 0.7);
            let effect =
                Effect { scale: [0.4, 1.2], drift, ease: EaseFunction::CubicOut, ..Effect::lasting(700) };
            commands.spawn((
                Sprite { image: puff.0.clone(), custom_size: Some(size), ..default() },
                At(piece.at),
                effect,
            ));
        }
    }
}
