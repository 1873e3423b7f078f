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

fn spawn(drawings: Res<Drawings>, mut commands: Commands) {
    let (circles, arrows): (Vec<Move>, Vec<Move>) =
        drawings.0.iter().partition(|shape| shape.from == shape.to);
    for circle in circles {
        commands.spawn((Drawn, Picture::Hint(Hint::Circled), At(circle.to)));
    }
    if !arrows.is_empty() {
        let ends = arrows.iter().flat_map(|arrow| [arrow.from, arrow.to]).collect();
        commands.spawn((Drawn, Picture::Arrow(Arrow::Drawn, ends)));
    }
}
