//! What the board's entities are made of.

use std::collections::HashSet;

use siguo_rules::{Mark, Outcome, PieceId};

use crate::app::{
    art::{Arrow, Face, Flourish, Hint, TrailEnd},
    prelude::*,
};

/// Leaves with the board.
#[derive(Component, Default)]
pub struct OnBoard;

/// The board has been taken away.
#[derive(Event)]
pub struct Cleared;

/// A point of the board.
#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
#[require(OnBoard)]
pub struct Node(pub Point);

/// A piece of a game. It stays for the whole game, [`Fallen`] or not.
#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
#[require(OnBoard)]
pub struct Piece(pub PieceId);

#[derive(Component, Clone, Copy, PartialEq)]
pub struct Owner(pub Seat);

/// The seat whose colour a piece has.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Paint(pub Seat);

#[derive(Component, Clone, Copy, PartialEq)]
#[require(Pose)]
pub struct At(pub Point);

/// The piece has left the board.
#[derive(Component)]
pub struct Fallen;

/// The guess pencilled on a piece.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Marked(pub Mark);

#[derive(Component)]
pub struct Selected;

/// The piece follows the pointer, which is here in physical pixels.
#[derive(Component)]
pub struct Dragged(pub Pos2);

/// What an entity looks like, at any size and in any theme and language.
#[derive(Component, Clone, Debug, PartialEq)]
pub enum Picture {
    Board,
    Tile(Seat, Face),
    Note(Mark),
    Hint(Hint),
    Badge(Outcome),
    Trail(Seat, Vec<Point>, TrailEnd),
    Arrow(Arrow, Vec<Point>),
    Flourish(Flourish),
}

/// How an entity departs from standing plainly on its point.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(OnBoard, Layer, Transform, Visibility)]
pub struct Pose {
    /// In physical pixels, in place of its point.
    pub position: Option<Pos2>,
    /// In tiles.
    pub shift: Vec2,
    pub scale: f32,
    /// Less than 1 while a tile turns over.
    pub width: f32,
    pub tint: Color32,
}

impl Default for Pose {
    fn default() -> Self {
        Self { position: None, shift: Vec2::ZERO, scale: 1.0, width: 1.0, tint: Color32::WHITE }
    }
}

/// Back to front.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Board,
    Trails,
    LastMoves,
    Pieces,
    #[default]
    Hints,
    Badges,
    Lifted,
    Effects,
    Words,
}

/// Keeps exactly one entity for each wanted key.
pub fn reconcile<K: Component + Copy + Eq + std::hash::Hash>(
    commands: &mut Commands,
    existing: &Query<(Entity, &K)>,
    wanted: impl IntoIterator<Item = K>,
) {
    let mut missing: HashSet<K> = wanted.into_iter().collect();
    for (entity, key) in existing {
        if !missing.remove(key) {
            commands.entity(entity).despawn();
        }
    }
    commands.spawn_batch(missing);
}

pub fn despawn_all<C: Component>(entities: Query<Entity, With<C>>, mut commands: Commands) {
    entities.iter().for_each(|entity| commands.entity(entity).despawn());
}

/// Adds a resource that goes back to its default when the board is taken away.
pub fn init_board_resource<R: Resource + Default>(app: &mut App) {
    app.init_resource::<R>()
        .add_observer(|_: On<Cleared>, mut commands: Commands| commands.insert_resource(R::default()));
}

/// Adds a message that the next screen never finds unread.
pub fn add_board_message<M: Message>(app: &mut App) {
    app.add_message::<M>().add_observer(|_: On<Cleared>, mut messages: ResMut<Messages<M>>| messages.clear());
}
