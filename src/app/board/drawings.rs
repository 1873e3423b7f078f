//! The player's own arrows and circles.

use siguo_rules::Move;

use super::components::{At, Layer, Picture, Pose, despawn_all, init_board_resource};
use crate::app::{
    art::{Arrow, Hint},
    prelude::*,
};

/// An arrow from a point to itself is a circle.
#[derive(Resource, Default, PartialEq)]
pub struct Drawings(pub Vec<Move>);

#[derive(Component)]
#[require(Pose, Layer::Badges)]
struct Drawn;

pub(super) fn plugin(app: &mut App) {
    init_board_resource::<Drawings>(app);
    let systems = (despawn_all::<Drawn>, spawn).chain().run_if(resource_changed::<Drawings>);
    app.add_systems(Update, systems.in_set(AppSet::Effects));
}

/// Each with its place, if it has just one.
pub(super) fn pictures(shapes: &[Move]) -> impl Iterator<Item = (Picture, Option<At>)> {
    let (circles, arrows): (Vec<Move>, Vec<Move>) = shapes.iter().partition(|shape| shape.from == shape.to);
    let ends = arrows.iter().flat_map(|arrow| [arrow.from, arrow.to]).collect();
    let arrows = (!arrows.is_empty()).then_some((Picture::Arrow(Arrow::Drawn, ends), None));
    circles.into_iter().map(|circle| (Picture::Hint(Hint::Circled), Some(At(circle.to)))).chain(arrows)
}

fn spawn(drawings: Res<Drawings>, mut commands: Commands) {
    for (picture, at) in pictures(&drawings.0) {
        match at {
            Some(at) => commands.spawn((Drawn, picture, at)),
            None => commands.spawn((Drawn, picture)),
        };
    }
}
