//! The board, which play, replays, lessons and the editor share.
//!
//! A screen inserts a [`Playback`] or a [`ShownDraft`], sets the [`InputMode`], and reads [`BoardRequest`]s.
//! Nodes, pieces and players are entities that follow what it inserted.

mod animation;
mod announcements;
mod arrows;
mod banner;
mod components;
mod drawings;
mod dust;
mod effect;
mod fights;
mod highlights;
mod input;
mod motion;
mod painter;
mod pictures;
mod pieces;
mod placement;
mod playback;
mod players;
mod refusal;
mod seat_cards;
mod shake;
mod snapshot;
mod sounds;
mod speech;
mod trails;
mod tray;
mod turning;

use bevy::prelude::*;

pub use self::{
    animation::{Scene, to_gif},
    arrows::{Arrows, PointedMove},
    banner::Banner,
    components::{At, Dragged, Fallen, Layer, Marked, Node, OnBoard, Owner, Picture, Piece, Pose, Selected},
    drawings::Drawings,
    effect::Effect,
    highlights::{Highlights, Suggestion, targets},
    input::{BoardRequest, InputMode, Pointed},
    pieces::ShownMarks,
    placement::{BottomSeat, Placement, ShownDraft},
    playback::{GameEvent, PieceFell, Playback},
    players::{FriendsNames, Mood, NamePlate, Player, TurnClock},
    refusal::Refused,
    seat_cards::{LAST_SECONDS, place as card_place},
    snapshot::Snapshot,
    speech::{Say, Speech, Tone},
    trails::TracedPiece,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((playback::plugin, placement::plugin, pieces::plugin, players::plugin, pictures::plugin));
    app.add_plugins((input::plugin, highlights::plugin, arrows::plugin, drawings::plugin, refusal::plugin));
    app.add_plugins((seat_cards::plugin, tray::plugin, speech::plugin, banner::plugin));
    // What answers the game's events.
    app.add_plugins(motion::plugin);
    app.add_plugins(turning::plugin);
    app.add_plugins(effect::plugin);
    app.add_plugins(fights::plugin);
    app.add_plugins(shake::plugin);
    app.add_plugins(dust::plugin);
    app.add_plugins(trails::plugin);
    app.add_plugins(sounds::plugin);
    app.add_plugins(announcements::plugin);
}

/// Takes the board away. Every state that shows one runs this on exit.
pub fn clear(world: &mut World, entities: &mut QueryState<Entity, With<OnBoard>>) {
    for entity in entities.iter(world).collect::<Vec<_>>() {
        world.despawn(entity);
    }
    world.remove_resource::<Playback>();
    world.remove_resource::<ShownDraft>();
    world.remove_resource::<Placement>();
    world.trigger(components::Cleared);
}
