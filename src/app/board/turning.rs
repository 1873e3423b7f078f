//! A flipped piece: it rises, trembles, turns edge on, and comes down face up.

use std::f32::consts::{FRAC_PI_2, TAU};

use super::{
    components::{At, Fallen, Layer, Piece, Pose},
    playback::{Jumped, MoveStarted},
};
use crate::app::prelude::*;

/// In milliseconds: from edge on to flat, and before that from flat to edge on.
const HALF_TURN: f32 = 140.0;

#[derive(Component)]
struct Turning {
    start: Millis,
    /// When it is edge on, and the view gets its face.
    length: Millis,
}

pub(super) fn plugin(app: &mut App) {
    let systems = (stop.run_if(on_message::<Jumped>), start, turn).chain();
    app.add_systems(Update, systems.after(AppSet::Effects).before(AppSet::Draw));
}

fn stop(mut pieces: Query<&mut Turning>) {
    pieces
        .iter_mut()
        .for_each(|mut turning| *turning = Turning { start: Millis::ZERO, length: Millis::ZERO });
}

fn start(
    mut started: MessageReader<MoveStarted>,
    pieces: Query<(Entity, &Piece, &At), Without<Fallen>>,
    now: Res<Now>,
    mut commands: Commands,
) {
    for MoveStarted { route, length } in started.read() {
        if let Some((piece, ..)) = pieces.iter().find(|(.., at)| *route == [at.0]) {
            commands.entity(piece).insert(Turning { start: **now, length: *length });
            commands.write_message(Sound::Flip);
        }
    }
}

fn turn(
    mut pieces: Query<(Entity, &Turning, &mut Pose, &mut Layer)>,
    now: Res<Now>,
    ctx: Res<UiContext>,
    mut commands: Commands,
) {
    for (piece, turning, mut pose, mut layer) in &mut pieces {
        let elapsed = (**now - turning.start).0 as f32;
        let from_edge = ((elapsed - turning.length.0 as f32) / HALF_TURN).clamp(-1.0, 1.0);
        let height = (elapsed / HALF_TURN).min(1.0) * (1.0 - from_edge.max(0.0));
        pose.width = (from_edge.abs() * FRAC_PI_2).sin();
        pose.scale = 1.0 + 0.3 * height;
        pose.shift = vec2(0.03 * (TAU * elapsed / 90.0).sin(), -0.15) * height;
        *layer = Layer::Lifted;
        if from_edge >= 1.0 {
            commands.entity(piece).remove::<Turning>();
        }
        ctx.request_repaint();
    }
}
