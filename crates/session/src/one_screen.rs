//! Opens a game at one screen: a room of its own, and its one client.

use std::sync::Arc;

use siguo_ai::{Entrant, Level, Personality, PlayStyle};
use siguo_protocol::{DealId, Goal, Request, TableId, Ticket};
use siguo_replays::{
    games::{CallLine, Game, Player, Unfinished, marks},
    rewind,
};
use siguo_rules::{BlockedRule, BySeat, Layout, RuleSet, Rules, Seat, Setup};

use crate::{
    archive,
    client::{Client, ClientConfig, Membership, Transport},
    journal::{JournalFile, SavedTable},
    machine::ThisMachine,
    registry::RoomRegistry,
    saves::{ResumeError, UnfinishedGame},
    seal::{Seal, TicketHash},
    secret,
    setup::{Occupant, TableSetup},
    state::{Chair, Deal, TableState},
};

/// No other client can reach such a room, so its ticket need not be a secret.
pub(crate) const OWNER: Ticket = Ticket([0; 16]);

pub enum LocalGame {
    New {
        setup: TableSetup,
        seed: u64,
    },
    /// It is practice, and is not saved for later: an engine cannot be told to take up a game again.
    WithEngine {
        setup: TableSetup,
        seed: u64,
        engine: Arc<dyn Entrant>,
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

struct OwnRoom(Arc<RoomRegistry>);

impl Transport for OwnRoom {}

impl Drop for OwnRoom {
    /// So that the game can be continued as soon as its client is gone.
    fn drop(&mut self) {
        self.0.release();
    }
}

impl Client {
    /// Its state is filled on return, and its clock is paused.
    pub fn local(config: ClientConfig, game: LocalGame) -> Result<Self, ResumeError> {
        let folder = archive::saves_folder(&config.store);
        let new_journal = || JournalFile::new(&folder).with_own_lock();
        let (saved, journal) = match game {
            LocalGame::Resume(game) => game.open()?,
            LocalGame::New { setup, seed } => {
                (SavedTable::new(seeded(setup, seed, config.layout), &[], false), new_journal())
            }
            LocalGame::WithEngine { setup, seed, engine } => {
                let engine = Some((engine, setup.seats_of(Occupant::Engine)));
                (
                    SavedTable::new(TableState { engine, ..seeded(setup, seed, config.layout) }, &[], false),
                    new_journal(),
                )
            }
            LocalGame::PlayOn { game, entries, seat, level, seed } => {
                (practice(&game, entries, seat, level, seed), new_journal())
            }
        };
        let goal = Goal::Table(saved.state.id);
        let is_new = saved.table.is_none();
        let machine = Arc::new(ThisMachine(folder.clone()));
        let registry = RoomRegistry::of_one(saved, Box::new(journal), machine, config.clock.clone());
        let client = Self::start(config, Membership::new(OWNER), Some(goal), |inbox| {
            inbox.connect_to(registry.clone());
            OwnRoom(registry.clone())
        });
        client.sync();
        if is_new && client.begin_unless_deploying() {
            client.sync();
        }
        registry.keep_ticking();
        Ok(client)
    }

    /// At one screen: starts the next game, if nobody there has an army to arrange first. Returns whether it did.
    pub fn begin_unless_deploying(&self) -> bool {
        let state = self.state();
        let seats = state.seats();
        if seats.is_empty() {
            self.send(Request::ready(true));
        } else if state.roster.rules.has_layouts() {
            return false;
        }
        seats.iter().for_each(|seat| self.send(Request::Ready { seat: Some(seat), ready: true }));
        true
    }
}

/// Its one member holds every person's seat, or watches if there is none.
fn table(rules: Rules, seats: BySeat<Option<(Occupant, Option<Layout>)>>) -> TableState {
    let mut state = TableState::new(TableId(0), rules);
    let owner = state.members.add(TicketHash::of(OWNER));
    state.chairs.0 = BySeat::from_fn(|seat| match seats[seat] {
        Some((Occupant::Human, army)) => Chair::person(owner, army),
        Some((Occupant::Computer(personality), army)) => Chair::Computer { personality, army },
        Some((Occupant::Engine, army)) => Chair::Computer { personality: Personality::default(), army },
        None => Chair::Free,
    });
    let own = state.chairs.seats_of(owner);
    state.members.get_mut(owner).army = own.iter().find_map(|seat| state.chairs.0[seat].army());
    state.calls = own.len() <= 1;
    state
}

/// The same seed gives the same layouts and computers. The host starts from `layout`, if there is one.
fn seeded(setup: TableSetup, seed: u64, layout: Option<Layout>) -> TableState {
    let mut rng = fastrand::Rng::with_seed(seed);
    let seeds = BySeat::from_fn(|_| rng.u64(..));
    let deploy = |seat| match setup.occupants[seat] {
        Occupant::Human | Occupant::Engine => siguo_layouts::deploy(&mut rng.fork()),
        Occupant::Computer(personality) => personality.deploy(&mut rng.fork()),
    };
    let mut armies = Setup::new(setup.rules(), setup.host(), deploy).layouts;
    if let Some(host) = setup.humans().iter().next() {
        armies[host] = layout.or(armies[host]);
    }
    let state = table(
        setup.rules(),
        BySeat::from_fn(|seat| armies[seat].map(|army| (setup.occupants[seat], Some(army)))),
    );
    TableState {
        calls: state.calls && setup.calls,
        campaign: setup.campaign,
        next_seeds: Some(seeds),
        next_shuffle: setup.is_seed_known.then(|| rng.u64(..)),
        is_seed_known: setup.is_seed_known,
        ..state
    }
}

fn practice(game: &Game, entries: usize, seat: Seat, level: Level, seed: u64) -> SavedTable {
    let mut rng = fastrand::Rng::with_seed(seed);
    let table = rewind::reshuffled(rewind::reopen(&game.record, entries), || rng.u64(..));
    let player = |other: Seat| match (other.index() + 4 - seat.index()) % 4 {
        0 => Player::Human,
        place => Player::Computer(level.with(PlayStyle::ALL[place - 1]).to_string()),
    };
    let seeds = BySeat::from_fn(|_| rng.u64(..));
    let unfinished =
        Some(Unfinished { clock: table.turn_state().turn_started, seeds, marks: BySeat::default() });
    let game = Game { assisted: true, unfinished, ..Game::new(table.record().clone(), player) };
    SavedTable { state: continuing(&game), table: Some(table), is_damaged: false }
}

/// A table at which a game from a game file goes on.
pub(crate) fn continuing(game: &Game) -> TableState {
    let setup = game.record.setup;
    let unfinished = game.unfinished.clone().unwrap_or_default();
    let player = |player: Option<Player>| match player? {
        Player::Named(_) => Some(Player::Computer(Level::default().word().into())),
        player => Some(player),
    };
    let deal = Deal {
        date: game.date,
        players: BySeat(game.players.0.clone().map(player)),
        holders: BySeat::from_fn(|seat| {
            (game.players[seat] == Some(Player::Human)).then(|| TicketHash::of(OWNER))
        }),
        calls: game.calls.iter().copied().map(CallLine).collect(),
        clock: unfinished.clock,
        assisted: game.assisted,
        // When games were saved as game files, one with help did not count at all.
        practice: game.assisted,
        marks: BySeat(unfinished.marks.0.each_ref().map(marks::write)),
        ..Deal::new(DealId(secret::number()), setup, unfinished.seeds)
    };
    let occupant = |seat| deal.computer(seat).map_or(Occupant::Human, Occupant::Computer);
    let seats = BySeat::from_fn(|seat| {
        setup.rules.seats().contains(seat).then(|| (occupant(seat), setup.layouts[seat]))
    });
    let state = table(rules_of_rematch(setup.rules), seats);
    TableState { campaign: game.campaign, deal: Some((deal, Seal::new([]))), ..state }
}

/// A rematch keeps the last game's rules, which may be an imported game's, but under our own referee.
pub(crate) fn rules_of_rematch(rules: Rules) -> Rules {
    match rules.blocked {
        BlockedRule::AsRecorded => Rules { blocked: Rules::of(RuleSet::Qq).blocked, ..rules },
        BlockedRule::OutOnTurn(_) => rules,
    }
}
