//! Opens a local game: a room of its own, and its one client.

use std::sync::Arc;

use siguo_ai::{Level, PlayStyle};
use siguo_replays::{
    games::{Game, Player, Unfinished},
    rewind,
};
use siguo_rules::{BySeat, Seat};

use super::{
    client::{Client, ClientConfig, Membership, Transport},
    finished,
    journal::{Journal, SavedTable},
    messages::{Goal, Ticket},
    registry::RoomRegistry,
    room::RoomKind,
    saves::{ResumeError, UnfinishedGame},
    seats::Seats,
    setup::TableSetup,
};

pub enum LocalGame {
    New {
        setup: TableSetup,
        seed: u64,
    },
    Resume(UnfinishedGame),
    /// A new, unrated game from the first `entries` of a record, against computers of `level`.
    PlayOn {
        game: Box<Game>,
        entries: usize,
        seat: Seat,
        level: Level,
        seed: u64,
    },
}

struct LocalRoom(Arc<RoomRegistry>);

impl Transport for LocalRoom {}

impl Drop for LocalRoom {
    /// So that the game can be continued as soon as its client is gone.
    fn drop(&mut self) {
        self.0.release();
    }
}

impl Client {
    /// Its state is filled on return, and its clock is paused.
    pub fn local(config: ClientConfig, game: LocalGame) -> Result<Self, ResumeError> {
        let folder = finished::saves_folder(&config.store);
        let (saved, journal) = match game {
            LocalGame::Resume(game) => game.open()?,
            LocalGame::New { setup, seed } => (
                SavedTable::new(Seats::seeded(setup, seed, config.layout), &[], false),
                Journal::new(&folder, true),
            ),
            LocalGame::PlayOn { game, entries, seat, level, seed } => {
                let (table, mut rng) =
                    (rewind::reopen(&game.record, entries), fastrand::Rng::with_seed(seed));
                let player = |other: Seat| match (other.index() + 4 - seat.index()) % 4 {
                    0 => Player::Human,
                    place => Player::Computer(level.with(PlayStyle::ALL[place - 1]).to_string()),
                };
                let (clock, seeds) = (table.turn_state().turn_started, BySeat::from_fn(|_| rng.u64(..)));
                let unfinished = Some(Unfinished { clock, seeds, marks: BySeat::default() });
                let game = Game { assisted: true, unfinished, ..Game::new(table.record().clone(), player) };
                let saved =
                    SavedTable { seats: Seats::continuing(&game), table: Some(table), is_damaged: false };
                (saved, Journal::new(&folder, true))
            }
        };
        let ticket = saved.seats.leader().map_or_else(Ticket::random, |leader| leader.ticket);
        let (goal, registry) =
            (Goal::Table(saved.seats.id), RoomRegistry::new(folder, RoomKind::Local, config.clock.clone()));
        registry.add(&mut registry.rooms(), saved, journal);
        let client = Self::start(config, Membership::new(ticket), Some(goal), true, |inbox| {
            inbox.connect_to(registry.clone());
            LocalRoom(registry.clone())
        });
        client.sync();
        registry.keep_ticking();
        Ok(client)
    }
}
