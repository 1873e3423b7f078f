//! The last move of each seat, or every move of one piece.

use std::collections::HashSet;

use siguo_rules::{PieceId, Played, SeatSet, route};

use super::{
    components::{At, Layer, Picture, Pose, despawn_all, init_board_resource},
    playback::Playback,
};
use crate::app::{
    art::{Hint, TrailEnd},
    prelude::*,
};

/// A piece and its moves, shown in place of the last moves.
#[derive(Resource, Default, PartialEq)]
pub struct TracedPiece(pub Option<(PieceId, Vec<Played>)>);

#[derive(Component)]
struct Trail;

pub(super) fn plugin(app: &mut App) {
    init_board_resource::<TracedPiece>(app);
    let changed = resource_exists_and_changed::<Playback>.or_eager(resource_changed::<TracedPiece>);
    let systems = (despawn_all::<Trail>, (last_moves, traced_piece).run_if(resource_exists::<Playback>));
    app.add_systems(Update, systems.chain().in_set(AppSet::Effects).run_if(changed));
}

pub(super) fn picture(view: &View, played: &Played, end: TrailEnd) -> Picture {
    Picture::Trail(view.paint_of(played.seat), route(view.board(), played.occupied, played.step), end)
}

/// Of each seat still standing, and the very last move in any case.
fn last_moves(view: Res<Playback>, traced: Res<TracedPiece>, mut commands: Commands) {
    let view = view.shown();
    let Some(last) = view.moves().last().filter(|_| traced.0.is_none()) else { return };
    let (mut wanted, mut badged) = (view.standing().with(last.seat), Vec::new());
    for played in view.moves().iter().rev() {
        let (seat, to) = (played.seat, played.step.to);
        if !wanted.contains(seat) {
            continue;
        }
        wanted = wanted.minus(SeatSet::of(seat));
        let stands = view.piece_at(to).is_some_and(|piece| piece.id == played.piece);
        let pose =
            Pose { tint: Color32::from_white_alpha(if played == last { 255 } else { 170 }), ..default() };
        let end = if stands { TrailEnd::Dot } else { TrailEnd::Cross };
        commands.spawn((Trail, picture(view, played, end), At(to), pose, Layer::Trails));
        if stands {
            commands.spawn((
                Trail,
                Picture::Hint(Hint::LastMove(view.paint_of(seat))),
                At(to),
                Layer::LastMoves,
            ));
        }
        if let Some((_, outcome)) = played.fight.filter(|_| !badged.contains(&to)) {
            badged.push(to);
            commands.spawn((Trail, Picture::Badge(outcome), At(to), Layer::Badges));
        }
    }
}

fn traced_piece(view: Res<Playback>, traced: Res<TracedPiece>, mut commands: Commands) {
    let Some((piece, moves)) = &traced.0 else { return };
    let mut drawn = HashSet::new();
    for played in moves.iter().filter(|played| drawn.insert(played.step)) {
        // Over the other pieces, which did not stand there then.
        commands.spawn((Trail, picture(&view, played, TrailEnd::Dot), At(played.step.to), Layer::Hints));
    }
    commands.spawn((Trail, Picture::Hint(Hint::Cursor), At(piece.start()), Layer::Badges));
}
