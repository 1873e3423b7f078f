//! Keeps the pieces in line with the view or the draft.

use siguo_rules::{Cell, Event, Fate, Marks, PieceId};

use super::{
    components::{
        At, Fallen, Marked, OnBoard, Owner, Paint, Picture, Piece, Pose, init_board_resource, reconcile,
    },
    placement::ShownDraft,
    playback::Playback,
};
use crate::app::{art::Face, prelude::*};

/// The guesses that the board shows.
#[derive(Resource, Default, PartialEq)]
pub struct ShownMarks(pub Marks);

/// A piece of a draft, which has no identity but its cell.
#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
#[require(OnBoard)]
struct DraftPiece(Cell);

const DIMMED: Color32 = Color32::from_gray(175);

pub(super) fn plugin(app: &mut App) {
    init_board_resource::<ShownMarks>(app);
    let of_game = (spawn_pieces, follow_view).chain().run_if(resource_exists_and_changed::<Playback>);
    let of_draft = (spawn_draft, follow_draft).chain().run_if(resource_exists_and_changed::<ShownDraft>);
    let marks =
        follow_marks.run_if(resource_changed::<ShownMarks>.or_eager(resource_exists_and_changed::<Playback>));
    app.add_systems(Update, (of_game, of_draft, marks, show_faces).chain().in_set(AppSet::Entities));
    app.add_observer(stick_note).add_observer(take_note);
}

fn spawn_pieces(view: Res<Playback>, pieces: Query<(Entity, &Piece)>, mut commands: Commands) {
    reconcile(&mut commands, &pieces, view.pieces().map(|piece| Piece(piece.id)));
}

type Shown = ((&'static Owner, &'static At, &'static Face), &'static Pose, &'static Visibility, Has<Fallen>);

fn follow_view(view: Res<Playback>, pieces: Query<(Entity, &Piece, Option<Shown>)>, mut commands: Commands) {
    let view = view.shown();
    let dimmed = [defeated_armies(view), never_flipped(view)].concat();
    for (entity, &Piece(id), shown) in &pieces {
        let piece = view.piece(id);
        let is_dimmed = dimmed.contains(&id);
        let has_fallen = piece.fate != Fate::Alive;
        let standing = (Owner(piece.owner), At(piece.at), Face::from(piece.rank));
        let visibility = if has_fallen && !is_dimmed { Visibility::Hidden } else { Visibility::Inherited };
        let pose = Pose { tint: if is_dimmed { DIMMED } else { Color32::WHITE }, ..default() };
        let wanted = (standing, pose.tint, visibility, has_fallen);
        if shown.is_none_or(|((owner, at, face), pose, visibility, fallen)| {
            ((*owner, *at, *face), pose.tint, *visibility, fallen) != wanted
        }) {
            let mut entity = commands.entity(entity);
            entity.insert((standing, Paint(piece.paint), pose, visibility));
            if has_fallen {
                entity.insert(Fallen)
            } else {
                entity.remove::<Fallen>()
            };
        }
    }
}

/// Once the game is over they are shown where they last stood, the latest on top.
fn defeated_armies(view: &View) -> Vec<PieceId> {
    let (mut taken, mut shown) = (view.occupancy().all(), Vec::new());
    for event in view.events().iter().rev().take_while(|_| view.is_over()) {
        let &Event::Defeated { seat, .. } = event else { continue };
        for piece in view.army(seat).filter(|piece| piece.fate == Fate::Withdrawn) {
            if !taken.contains(piece.at) {
                taken.insert(piece.at);
                shown.push(piece.id);
            }
        }
    }
    shown
}

/// The end of a flip game uncovers them.
fn never_flipped(view: &View) -> Vec<PieceId> {
    let points =
        view.flip().filter(|_| view.is_over()).into_iter().flat_map(|flip| flip.position.face_down().iter());
    points.filter_map(|at| Some(view.piece_at(at)?.id)).collect()
}

fn spawn_draft(draft: Res<ShownDraft>, pieces: Query<(Entity, &DraftPiece)>, mut commands: Commands) {
    reconcile(&mut commands, &pieces, draft.pieces().map(|(cell, _)| DraftPiece(cell)));
}

fn follow_draft(draft: Res<ShownDraft>, pieces: Query<(Entity, &DraftPiece)>, mut commands: Commands) {
    for (entity, &DraftPiece(cell)) in &pieces {
        let at = At(Point::in_home(Seat::South, cell));
        commands.entity(entity).insert((
            Owner(Seat::South),
            Paint(Seat::South),
            at,
            Face::from(draft.at(cell)),
        ));
    }
}

fn follow_marks(
    marks: Res<ShownMarks>,
    pieces: Query<(Entity, &Piece, &Face, Option<&Marked>)>,
    mut commands: Commands,
) {
    for (entity, Piece(id), face, shown) in &pieces {
        match marks.0.0.get(id).filter(|_| *face == Face::Hidden).copied().map(Marked) {
            wanted if wanted.as_ref() == shown => {}
            Some(mark) => drop(commands.entity(entity).insert(mark)),
            None => drop(commands.entity(entity).remove::<Marked>()),
        }
    }
}

fn show_faces(pieces: Query<(Entity, &Paint, &Face), Changed<Face>>, mut commands: Commands) {
    for (entity, paint, &face) in &pieces {
        commands.entity(entity).insert(Picture::Tile(paint.0, face));
    }
}

fn stick_note(marked: On<Insert, Marked>, marks: Query<&Marked>, mut commands: Commands) -> Result {
    let note = (Picture::Note(marks.get(marked.entity)?.0), Transform::from_xyz(0.0, 0.0, 0.5));
    commands.entity(marked.entity).despawn_children().with_child(note);
    Ok(())
}

fn take_note(unmarked: On<Remove, Marked>, children: Query<&Children>, mut commands: Commands) {
    children.iter_descendants(unmarked.entity).for_each(|note| commands.entity(note).try_despawn());
}
