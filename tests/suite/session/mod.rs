//! Local games, through the same client as the window's.

mod calls;
mod campaign;
mod career;
mod clock;
mod credit;
mod damage;
#[cfg(unix)]
mod engine;
mod faults;
mod flip;
mod profile;
mod resume;
mod rewind;
mod seats;

use std::{fs, path::PathBuf, sync::Arc};

use siguo_ai::Level;
use siguo_career::{Award, Career, Profile};
use siguo_protocol::{Request, TurnStamp};
use siguo_replays::games;
use siguo_rules::{
    Action, BoardKind, BySeat, GameState, Millis, Refusal, Seat, TableOptions, View, Viewer, movement,
};
use siguo_session::{
    Client, ClientConfig, Clock, Conclusion, LocalGame, Notice, Occupant, TableSetup, UnfinishedGame,
    unfinished_games,
};
use siguo_storage::store::Store;
use tempfile::TempDir;

use crate::{
    net::support::config,
    support::{TestClock, eventually},
};

fn home() -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let store = Store::at(folder.path());
    (folder, store)
}

/// Its clock allows the wait for a surrender.
fn duel() -> TableOptions {
    TableOptions { duel: true, board: BoardKind::Classic, move_seconds: Some(120), ..TableOptions::default() }
}

fn setup(options: TableOptions, humans: &[Seat]) -> TableSetup {
    let occupant = |seat| {
        if humans.contains(&seat) { Occupant::Human } else { Occupant::Computer(Level::Soldier.plain()) }
    };
    TableSetup { options, occupants: BySeat::from_fn(occupant), ..TableSetup::default() }
}

fn begin(store: &Store, options: TableOptions, humans: &[Seat]) -> Screen {
    begin_at(store, setup(options, humans))
}

/// As if these actions had ended the saved game just before its process died.
fn finish_with(store: &Store, actions: &[&str]) -> Profile {
    let lines: String = actions.iter().map(|action| format!("90.000 {action}\n")).collect();
    fs::write(only_journal(store), fs::read_to_string(only_journal(store)).unwrap() + &lines).unwrap();
    assert!(unfinished(store).is_empty() && files(store, "saves", "table").is_empty());
    Profile::load(store).unwrap()
}

fn begin_at(store: &Store, setup: TableSetup) -> Screen {
    let screen = Screen::open(store, LocalGame::New { setup, seed: 1 });
    setup
        .humans()
        .iter()
        .for_each(|seat| screen.client.send(Request::Ready { seat: Some(seat), ready: true }));
    screen.client.sync();
    screen
}

fn unfinished(store: &Store) -> Vec<UnfinishedGame> {
    let (games, errors) = unfinished_games(store, &Career::new(store.clone()));
    assert!(errors.is_empty(), "{errors:?}");
    games
}

fn resume(store: &Store) -> Screen {
    Screen::open(store, LocalGame::Resume(unfinished(store).remove(0)))
}

fn files(store: &Store, folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(store.path(folder)).into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect()
}

fn only_journal(store: &Store) -> PathBuf {
    let [path] = files(store, "saves", "table").try_into().expect("exactly one journal");
    path
}

/// The game as it would go on if the process died now.
fn after_a_kill(store: &Store) -> (TempDir, Screen) {
    let folder = crate::support::folder_of(&[("saves/copy.table", &fs::read(only_journal(store)).unwrap())]);
    let screen = resume(&Store::at(folder.path()));
    (folder, screen)
}

/// A local client, seen from its first seat.
struct Screen {
    client: Client,
    clock: Arc<TestClock>,
    career: Arc<Career>,
}

/// A finished game, as the window has it.
struct Outcome {
    /// In the collection.
    id: Option<games::GameId>,
    game: games::Game,
    award: Option<Award>,
}

impl Screen {
    fn open(store: &Store, game: LocalGame) -> Self {
        let clock = Arc::new(TestClock::default());
        let career = Arc::new(Career::new(store.clone()));
        let config = ClientConfig { archive: career.clone(), ..config("老王", store, clock.clone()) };
        Self { client: Client::local(config, game).unwrap(), clock, career }
    }

    fn seat(&self) -> Option<Seat> {
        self.client.state().seats().iter().next()
    }

    fn view(&self) -> View {
        let viewer = self.seat().map_or(Viewer::Spectator, Viewer::Seat);
        self.client.state().game.as_ref().unwrap().view(viewer)
    }

    fn moves(&self) -> u32 {
        self.view().turn_state().moves
    }

    fn notices(&self) -> Vec<Notice> {
        self.client.take_notices()
    }

    fn ask(&self, request: Request) {
        self.client.send(request);
        self.client.sync();
    }

    fn wait(&self, seconds: u64) {
        self.clock.advance(Millis::from_seconds(seconds));
        self.client.sync();
    }

    fn time_left(&self) -> Millis {
        let view = self.view();
        view.turn_state().deadline(view.rules()).unwrap()
            - self.client.state().game.as_ref().unwrap().time.at(self.clock.now())
    }

    fn act(&self, action: Action) {
        self.ask(Request::act(action, TurnStamp::of(self.view().turn_state())));
    }

    /// Thinks for a second and moves, then waits for its next turn.
    fn play(&self, rounds: usize) {
        self.ask(Request::Pause { on: false });
        let is_due = || Some(self.view().turn_state().turn) == self.seat();
        eventually(is_due);
        for _ in 0..rounds {
            self.wait(1);
            self.act(Action::Move(movement::legal_moves(&self.view(), self.seat().unwrap())[0]));
            eventually(is_due);
        }
    }

    fn concluded(&self) -> Outcome {
        let conclusion = || self.client.state().game.as_ref().unwrap().conclusion.clone();
        eventually(|| conclusion().is_some());
        self.client.sync();
        let Conclusion { name, is_collected, game, .. } = (*conclusion().unwrap()).clone();
        Outcome { award: self.career.award(&name), id: is_collected.then_some(name), game }
    }

    fn surrender(&self) -> Outcome {
        self.ask(Request::Pause { on: false });
        self.wait(90);
        self.act(Action::Surrender);
        self.concluded()
    }
}
