//! Kills a real process at random moments. The process is this test binary, running the whole app headless.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    sync::Arc,
    time::Duration,
};

use bevy::prelude::Without;
use siguo::app::board::{At, Fallen, Piece};
use siguo_career::{Career, Profile};
use siguo_replays::{Collection, Perspective, Timeline};
use siguo_rules::{Fate, GameState, Millis, Seat, TableOptions, View};
use siguo_session::{Client, LocalGame};
use siguo_storage::store::Store;

use super::driver::{Driver, no_clock, table};
use crate::net::support::config;

const HOME: &str = "SIGUO_TEST_VICTIM_HOME";
const KILLS: u32 = 50;

/// Names the position on the screen by where each piece stands.
fn position(driver: &Driver) -> String {
    let mut pieces = driver.query::<(&Piece, &At), Without<Fallen>, _>(|(piece, at)| Some((piece.0, at.0)));
    pieces.sort();
    pieces.into_iter().map(|(_, at)| at.to_string()).collect()
}

/// Plays for ever, and prints each position in which the screen asks for a move.
fn victim(home: &Path) -> ! {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut driver = Driver::at(home);
    driver.waits_for_table = false;
    driver.change_settings(|settings| settings.table = table(TableOptions { duel: true, ..no_clock() }));
    loop {
        let way =
            if driver.shows("Continue") { &["Continue"][..] } else { &["Set up a table", "Start", "Ready"] };
        way.iter().for_each(|label| driver.press(label));
        println!("\nplaying");
        loop {
            driver.wait(Millis(400), |driver| driver.shows("Your move") || driver.shows("Rematch"));
            if driver.shows("Rematch") {
                break;
            }
            println!("shown {}", position(&driver));
            driver.make_a_move(Seat::South, &mut rng);
        }
        driver.wait_for(" points");
        while !driver.shows("Quick game") {
            driver.keys(&[bevy_egui::egui::Key::Escape]);
        }
    }
}

/// Every position of every game on disk, finished or not.
fn kept_positions(store: &Store) -> Vec<String> {
    let resumed =
        siguo_session::unfinished_games(store, &Career::new(store.clone())).0.into_iter().map(|game| {
            let client = Client::local(config("", store, Arc::default()), LocalGame::Resume(game)).unwrap();
            client.state().game.as_ref().unwrap().public().clone()
        });
    let mut games: Vec<View> = resumed.collect();
    let collection = Collection::open(store);
    games.extend(collection.games().iter().map(|game| {
        let timeline = Timeline::new(&collection.load(&game.id).unwrap().record);
        timeline.view(timeline.last_step(), Perspective::FaceUp)
    }));
    let positions = games.iter().flat_map(|game| {
        let mut view = View::new(*game.rules(), game.viewer());
        game.events().iter().map(move |&event| {
            view.apply(event);
            view.pieces()
                .filter(|piece| piece.fate == Fate::Alive)
                .map(|piece| piece.at.to_string())
                .collect()
        })
    });
    positions.collect()
}

#[test]
fn no_move_that_was_shown_is_lost_in_50_kills() {
    if let Some(home) = std::env::var_os(HOME) {
        victim(Path::new(&home));
    }
    let home = tempfile::TempDir::new().unwrap();
    let (store, mut rng) = (Store::at(home.path()), fastrand::Rng::with_seed(50));
    let mut shown = Vec::new();
    for _ in 0..KILLS {
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.args(["--exact", "--nocapture", "app::killed::no_move_that_was_shown_is_lost_in_50_kills"]);
        let mut child = command.env(HOME, home.path()).stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        assert!(lines.any(|line| line == "playing"), "the game did not come back");
        std::thread::sleep(Duration::from_micros(rng.u64(..120_000)));
        assert_eq!(child.try_wait().unwrap(), None, "it died by itself");
        child.kill().unwrap();
        child.wait().unwrap();

        shown.extend(lines.filter_map(|line| Some(line.strip_prefix("shown ")?.to_owned())));
        let kept = kept_positions(&store);
        assert!(shown.iter().all(|position| kept.contains(position)));
    }
    assert!(shown.len() >= 10, "too few moves were played to show anything");

    // A new game is only started when none can be continued, so each is either this one or credited once.
    assert!(siguo_session::unfinished_games(&store, &Career::new(store.clone())).0.len() <= 1);
    let credited = Profile::load(&store).ok().unwrap().totals().games();
    assert_eq!(credited as usize, Collection::open(&store).games().len());
}
