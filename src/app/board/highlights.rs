//! Lights nodes: the selected piece and where it may go, what a screen points out, and a suggested move.

use siguo_rules::{Cell, Move};

use super::{
    arrows::Arrows,
    components::{At, Layer, Node, Picture, Pose, init_board_resource, reconcile},
    input::{Army, Cursor, InputMode, check_placement, reach},
    playback::Playback,
};
use crate::app::{
    art::{Arrow, Art, Hint},
    prelude::*,
};

/// What the screen points out, where nothing else is lit.
#[derive(Resource, Default, PartialEq)]
pub struct Highlights(pub Vec<(Point, Hint)>);

/// A hint.
#[derive(Resource, Default, PartialEq)]
pub struct Suggestion(pub Option<Move>);

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
#[require(Picture::Hint(Hint::Cursor), Layer::Badges, Pose)]
struct KeyboardCursor;

pub(super) fn plugin(app: &mut App) {
    init_board_resource::<Highlights>(app);
    init_board_resource::<Suggestion>(app);
    let systems = (light_nodes, show_cursor, suggest.run_if(resource_exists::<Playback>));
    app.add_systems(Update, systems.in_set(AppSet::Effects));
}

/// Where a piece may go.
pub fn targets(view: &View, from: Point) -> impl Iterator<Item = (Point, Hint)> {
    let hint = |point| if view.piece_at(point).is_some() { Hint::Attack } else { Hint::Step };
    reach(view, from).iter().map(move |point| (point, hint(point)))
}

fn light_nodes(
    nodes: Query<(Entity, &Node, Option<&Picture>)>,
    army: Army,
    mode: Res<InputMode>,
    playback: Option<Res<Playback>>,
    highlights: Res<Highlights>,
    mut commands: Commands,
) {
    let selected = army.selected();
    let places = |seat, allowed: &dyn Fn(Point) -> bool| -> Vec<(Point, Hint)> {
        let home = Cell::all().map(|cell| Point::in_home(seat, cell)).filter(|&to| allowed(to));
        home.map(|to| (to, if army.at(to).is_some() { Hint::Swap } else { Hint::Step })).collect()
    };
    let options = match (*mode, selected, &playback) {
        (InputMode::Move(Some(_)) | InputMode::Analyse, Some(from), Some(view)) => {
            targets(view, from).collect()
        }
        (InputMode::Swap(seat), Some(from), _) => places(seat, &|to| army.check_swap(from, to).is_ok()),
        (InputMode::Place(rank), ..) => places(Seat::South, &|to| check_placement(rank, to).is_ok()),
        _ => Vec::new(),
    };
    let lit = selected.map(|at| (at, Hint::Selected));
    for (entity, &Node(point), shown) in &nodes {
        let hint = lit.iter().chain(&options).chain(&highlights.0).find(|(at, _)| *at == point);
        match hint.map(|&(_, hint)| Picture::Hint(hint)) {
            wanted if wanted.as_ref() == shown => {}
            Some(picture) => drop(commands.entity(entity).insert((picture, At(point)))),
            None => drop(commands.entity(entity).remove::<(Picture, Art, Sprite)>()),
        }
    }
}

fn show_cursor(cursor: Res<Cursor>, shown: Query<(Entity, &KeyboardCursor)>, mut commands: Commands) {
    match (cursor.0, shown.single()) {
        (Some(at), Ok((entity, _))) => drop(commands.entity(entity).insert(At(at))),
        (Some(at), Err(_)) => drop(commands.spawn((KeyboardCursor, At(at)))),
        (None, _) => reconcile(&mut commands, &shown, None),
    }
}

fn suggest(suggestion: Res<Suggestion>, view: Res<Playback>, mut arrows: ResMut<Arrows>) {
    Arrows::show(&mut arrows, Arrow::Hint, suggestion.0.map(|step| (step, view.occupancy().all())));
}
