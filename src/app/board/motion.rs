//! Pieces that slide along their route, or follow the pointer.

use super::{
    components::{At, Dragged, Fallen, Layer, Owner, Piece, Pose, Selected},
    placement::Placement,
    playback::{GameEvent, Jumped, MoveStarted},
};
use crate::app::{art::along, prelude::*};

#[derive(Component)]
struct Slide {
    route: Vec<Point>,
    start: Millis,
    length: Millis,
}

pub(super) fn plugin(app: &mut App) {
    let systems =
        (stop_slides.run_if(on_message::<Jumped>.or_eager(on_message::<GameEvent>)), start_slides, lift);
    app.add_systems(Update, systems.chain().in_set(AppSet::Effects).run_if(resource_exists::<Placement>));
}

fn stop_slides(pieces: Query<Entity, With<Slide>>, mut commands: Commands) {
    for piece in &pieces {
        commands.entity(piece).remove::<Slide>();
    }
}

fn start_slides(
    mut started: MessageReader<MoveStarted>,
    pieces: Query<(Entity, &Piece, &At), Without<Fallen>>,
    now: Res<Now>,
    mut commands: Commands,
) {
    for MoveStarted { route, length } in started.read().filter(|started| started.route.len() > 1) {
        if let Some((piece, ..)) = pieces.iter().find(|(.., at)| at.0 == route[0]) {
            commands.entity(piece).insert(Slide { route: route.clone(), start: **now, length: *length });
        }
    }
}

type Moving = (&'static At, Option<&'static Slide>, Option<&'static Dragged>, Has<Selected>);

fn lift(
    mut pieces: Query<(Moving, &mut Pose, &mut Layer), With<Owner>>,
    placement: Res<Placement>,
    now: Res<Now>,
) {
    for ((at, slide, dragged, is_selected), mut pose, mut layer) in &mut pieces {
        let sliding = slide.filter(|slide| slide.route[0] == at.0).map(|Slide { route, start, length }| {
            let share =
                EaseFunction::QuadraticInOut.sample_clamped((**now - *start).0 as f32 / length.0 as f32);
            along(&placement.geometry.path(route), share)
        });
        let position = sliding.or(dragged.map(|dragged| dragged.0));
        let lifted = Pose { position, scale: if position.is_some() { 1.1 } else { 1.0 }, ..*pose };
        pose.set_if_neq(lifted);
        // A selected piece stands above its own traced route.
        layer.set_if_neq(if position.is_some() || is_selected { Layer::Lifted } else { Layer::Pieces });
    }
}
