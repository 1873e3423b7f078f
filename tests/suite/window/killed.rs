//! Kills a real process at random moments. The process is this test binary, running the whole app headless.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    time::Duration,
};

use siguo::{
    app::{board::Role, settings::TableChoice},
    files::{profile::Profile, store::Store},
    host::{Collection, Eyes, Sitting, Timeline},
    rules::{Millis, Seat},
};

use super::driver::{Driver, unclocked};

const HOME: &str = "SIGUO_TEST_VICTIM_HOME";
const KILLS: u32 = 50;

/// Names the position on the screen by where each piece stands.
fn position(driver: &Driver) -> String {
    let geometry = driver.geometry();
    let pieces = driver.props().iter().filter(|prop| matches!(prop.role, Role::Piece(_)));
    pieces.filter_map(|prop| geometry.point_at(prop.centre)).map(|point| point.to_string()).collect()
}

/// Plays for ever, and prints each position in which the screen asks for a move.
fn victim(home: &Path) -> ! {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut driver = Driver::at(home);
    driver.change_settings(|settings| settings.table = TableChoice { duel: true, ..unclocked() });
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
        driver.settle();
        driver.press("Home");
    }
}

/// Every position of every game on disk, finished or not.
fn kept_positions(store: &Store) -> Vec<String> {
    let files =
        ["saves", "replays"].into_iter().filter_map(|folder| store.path(folder).read_dir().ok()).flatten();
    let games = files
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|end| end == "ron"));
    let positions = games.flat_map(|path| {
        let timeline = Timeline::new(&siguo::files::games::read(&path).unwrap().record);
        (0..=timeline.last_step()).map(move |step| {
            let view = timeline.view(step, Eyes::FaceUp);
            view.pieces()
                .filter(|piece| piece.fate == siguo::rules::Fate::Alive)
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
        command.args([
            "--exact",
            "--nocapture",
            "window::killed::no_move_that_was_shown_is_lost_in_50_kills",
        ]);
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
    let unfinished = Sitting::latest(&store);
    let saves = store
        .path("saves")
        .read_dir()
        .unwrap()
        .filter(|entry| entry.as_ref().unwrap().path().extension().is_some_and(|end| end == "ron"));
    assert_eq!(saves.count(), usize::from(unfinished.is_some()));
    let credited = Profile::load(&store).ok().unwrap().totals().games();
    assert_eq!(credited as usize, Collection::open(&store).games().len());
}
