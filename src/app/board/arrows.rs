//! Arrows for moves that are pointed out.

use std::collections::HashMap;

use siguo_rules::{Move, Played, PointSet, route};

use super::{
    components::{Layer, Picture, Pose, add_board_message, despawn_all, init_board_resource},
    playback::Playback,
};
use crate::app::{art::Arrow, prelude::*};

/// One of each kind at most, with the pieces that its route goes round.
#[derive(Resource, Default)]
pub struct Arrows(HashMap<Arrow, (Move, PointSet)>);

/// A list writes this in every frame in which the pointer is on a move.
#[derive(Message)]
pub struct PointedMove(pub Played);

#[derive(Component)]
pub(super) struct ArrowSprite;

pub(super) fn plugin(app: &mut App) {
    init_board_resource::<Arrows>(app);
    add_board_message::<PointedMove>(app);
    let redraw = (despawn_all::<ArrowSprite>, spawn.run_if(resource_exists::<Playback>)).chain();
    let systems = (follow_pointer, redraw.run_if(resource_changed::<Arrows>)).chain();
    app.add_systems(Update, systems.after(AppSet::Effects).before(AppSet::Draw));
}

impl Arrows {
    /// Counts as a change only if it is one.
    pub fn show(arrows: &mut ResMut<Self>, kind: Arrow, wanted: Option<(Move, PointSet)>) {
        match wanted {
            _ if arrows.0.get(&kind) == wanted.as_ref() => {}
            Some(arrow) => drop(arrows.0.insert(kind, arrow)),
            None => drop(arrows.0.remove(&kind)),
        }
    }
}

fn follow_pointer(mut pointed: MessageReader<PointedMove>, mut arrows: ResMut<Arrows>) {
    let wanted = pointed.read().last().map(|PointedMove(played)| (played.step, played.occupied));
    Arrows::show(&mut arrows, Arrow::Pointed, wanted);
}

fn spawn(arrows: Res<Arrows>, view: Res<Playback>, mut commands: Commands) {
    for (&kind, &(step, occupied)) in &arrows.0 {
        let picture = Picture::Arrow(kind, route(view.board(), occupied, step));
        commands.spawn((ArrowSprite, picture, Pose::default(), Layer::Badges));
    }
}
