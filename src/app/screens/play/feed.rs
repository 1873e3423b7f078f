//! Passes what the table tells this client to the board.

use siguo_protocol::{DealId, Request, TurnStamp};
use siguo_rules::{Action, SeatSet, Viewer};
use siguo_session::PlayTime;

use crate::app::{
    board::{BottomSeat, FriendsNames, Playback},
    connection::{ActiveSeat, Connection, Table},
    prelude::*,
};

/// The game on the board.
#[derive(Resource)]
pub(super) struct Feed {
    pub game: DealId,
    /// It changes when the game is told anew, as after a take-back.
    pub generation: u32,
    /// How many of its events the board has been given.
    passed: usize,
    /// The seats of the people at this screen.
    pub seats: SeatSet,
    pub time: PlayTime,
}

/// The table as the game's screen sees it.
#[derive(SystemParam, Deref, DerefMut)]
pub(super) struct LiveGame<'w, 's> {
    #[deref]
    pub table: Table<'w, 's>,
    pub view: Res<'w, Playback>,
    pub feed: Res<'w, Feed>,
    pub now: Res<'w, Now>,
    pub names: Res<'w, FriendsNames>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        receive.after(AppSet::Receive).before(AppSet::Playback).run_if(in_state(Screen::Play)),
    );
    app.add_systems(Update, change_viewer.after(AppSet::Follow).before(AppSet::Entities).run_if(is_playing));
    app.add_systems(
        OnExit(Screen::Play),
        (remove::<Feed>, |mut active: ResMut<ActiveSeat>| *active = default()),
    );
}

/// The screen has its game.
pub(super) fn is_playing(feed: Option<Res<Feed>>) -> bool {
    feed.is_some()
}

impl LiveGame<'_, '_> {
    /// The person at the screen, while they are still in the game.
    pub fn player(&self) -> Option<Seat> {
        self.active.seat.filter(|&seat| !self.view.is_over() && self.view.standing().contains(seat))
    }

    /// That person, or another at this screen who is still in the game.
    pub fn standing_person(&self) -> Option<Seat> {
        self.player().or(self
            .view
            .standing()
            .iter()
            .find(|&seat| self.feed.seats.contains(seat) && !self.view.is_over()))
    }

    pub fn play_time(&self) -> Millis {
        self.feed.time.at(**self.now)
    }

    /// What the seat is called: by a friend's name, or else by its colour.
    pub fn name(&self, seat: Seat) -> String {
        self.names.of(seat, &self.view, *self.language)
    }

    pub fn act(&mut self, seat: Seat, action: Action) {
        let turn = Some(TurnStamp::of(self.view.turn_state()));
        self.table.ask(Request::Act { seat: Some(seat), action, turn });
    }
}

fn receive(
    connection: Res<Connection>,
    shown: Option<ResMut<Feed>>,
    playback: Option<ResMut<Playback>>,
    mut active: ResMut<ActiveSeat>,
    mut commands: Commands,
) {
    let state = connection.state();
    let Some(game) = &state.game else { return };
    let (events, seats) = (game.events(), game.seats);
    match shown.zip(playback) {
        Some((feed, _)) if feed.game != game.id => commands.set_state(Screen::Play),
        Some((mut feed, mut playback)) if feed.generation == game.generation => {
            if events.len() > feed.passed {
                playback.queue(&events[feed.passed..]);
            }
            (feed.passed, feed.time) = (events.len(), game.time);
        }
        _ => {
            if active.seat.is_none_or(|seat| !seats.contains(seat)) || seats.len() > 1 {
                let view = game.public();
                let seat =
                    Some(view.turn_state().turn).filter(|&seat| seats.contains(seat)).or(seats.iter().next());
                let sight = |seat| game.rules.visible_to(Viewer::Seat(seat));
                *active = ActiveSeat {
                    seat,
                    curtain: !view.is_over()
                        && seats.iter().any(|other| Some(sight(other)) != seat.map(sight)),
                };
            }
            commands.insert_resource(Playback::new(game.view(active.viewer())));
            let generation = game.generation;
            commands.insert_resource(Feed {
                game: game.id,
                generation,
                passed: events.len(),
                seats,
                time: game.time,
            });
        }
    }
}

fn change_viewer(
    connection: Res<Connection>,
    active: Res<ActiveSeat>,
    mut playback: ResMut<Playback>,
    mut bottom: ResMut<BottomSeat>,
) {
    let state = connection.state();
    // Two who share a flip game see the same, so the board stays as it is when the screen changes hands.
    let is_shared = state.seats().len() > 1 && !playback.rules().has_layouts();
    let viewer = if is_shared { Viewer::Spectator } else { active.viewer() };
    bottom.0 = active.seat.filter(|_| !is_shared).unwrap_or(Seat::South);
    if playback.viewer() != viewer
        && let Some(game) = &state.game
    {
        let view = game.view_after(viewer, playback.events().len());
        playback.replace_view(view);
    }
}
