//! Keeps an entity for each seat in play.

use siguo_ai::Personality;
use siguo_rules::BySeat;

use super::{
    components::{OnBoard, init_board_resource, reconcile},
    playback::Playback,
};
use crate::app::prelude::*;

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
#[require(OnBoard, NamePlate, TurnClock)]
pub struct Player(pub Seat);

/// Written by the screen. A player without a name has no card.
#[derive(Component, Default, PartialEq)]
pub struct NamePlate {
    pub name: String,
    pub title: String,
    pub computer: Option<Personality>,
    /// They run the table.
    pub leads: bool,
    /// In place of the title, for a player who is not there to play.
    pub alert: Option<String>,
    /// In place of the tallies, before a game.
    pub status: Option<(String, Mood)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Plain,
    Good,
    Bad,
}

/// What people at a table of friends are called in place of their seats.
#[derive(Resource, Default, PartialEq)]
pub struct FriendsNames(pub BySeat<Option<String>>);

impl FriendsNames {
    pub fn of(&self, seat: Seat, view: &View, language: Language) -> String {
        self.0[seat].clone().unwrap_or_else(|| language.seat_name(seat, view.rules()))
    }
}

/// Written by a screen whose table has a clock: the time left for a move, and the whole of it.
#[derive(Component, Default)]
pub struct TurnClock(pub Option<(Millis, Millis)>);

#[derive(Component)]
pub struct ToMove;

#[derive(Component)]
pub struct Standing {
    pub status: siguo_rules::Status,
    pub pieces: usize,
}

pub(super) fn plugin(app: &mut App) {
    init_board_resource::<FriendsNames>(app);
    let systems = (spawn_players, follow_view).chain().run_if(resource_exists_and_changed::<Playback>);
    app.add_systems(Update, systems.in_set(AppSet::Entities));
}

fn spawn_players(view: Res<Playback>, players: Query<(Entity, &Player)>, mut commands: Commands) {
    reconcile(&mut commands, &players, view.rules().seats().iter().map(Player));
}

fn follow_view(view: Res<Playback>, players: Query<(Entity, &Player)>, mut commands: Commands) {
    let is_in_play = view.has_begun() && !view.is_over();
    for (entity, &Player(seat)) in &players {
        let mut player = commands.entity(entity);
        let face_down = view.flip().map_or(0, |flip| match flip.position.colour_of(seat) {
            Some(colour) => {
                Rank::ALL.into_iter().map(|rank| usize::from(flip.position.hidden(colour, rank))).sum()
            }
            None => Rank::army().count(),
        });
        let pieces = view.occupancy()[seat].len() + face_down;
        player.insert(Standing { status: view.status(seat), pieces });
        if is_in_play && view.turn_state().turn == seat {
            player.insert(ToMove)
        } else {
            player.remove::<ToMove>()
        };
    }
}
