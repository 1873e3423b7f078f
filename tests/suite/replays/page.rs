//! The web page of a game, in a real browser.

use siguo_language::Language;
use siguo_replays::{
    export::{PAGE_LIMIT, to_page},
    games::{COMMENT_LIMIT, Game, Player},
};
use siguo_rules::{Action, Entry, GameState, Millis, Position, Record, Rules};

use crate::support::seeded::{deal, playout};

const HOSTILE: &str = "</script><img src=x onerror=alert(1)><!-- /*GAME*/ &amp;";

fn game() -> Game {
    let setup = deal(Rules::default(), 5);
    let mut position = Position::start(&setup);
    let entry = |step| {
        let seat = position.turn_state().turn;
        position.play(step);
        Entry { at: Millis::ZERO, seat, action: Action::Move(step) }
    };
    let entries = playout(&setup, 5).0.into_iter().map(entry).collect();
    Game {
        comments: [(3, HOSTILE.into())].into(),
        ..Game::new(Record { setup, entries }, |_| Player::Named(HOSTILE.into()))
    }
}

#[test]
fn a_page_past_its_limit_is_refused() {
    let mut game = game();
    assert!(to_page(&game, Language::Zh).unwrap().len() < PAGE_LIMIT / 4);
    game.comments = (0..200).map(|number| (number, "炸".repeat(COMMENT_LIMIT))).collect();
    assert!(to_page(&game, Language::Zh).is_err());
}

#[test]
fn a_page_has_a_board_without_any_script() {
    let page = to_page(&game(), Language::Zh).unwrap();
    let before_scripts = page.split("<script").next().unwrap();
    assert!(before_scripts.contains("<svg") && before_scripts.matches('司').count() >= 4);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Chromium, Node.js and root"]
fn a_browser_steps_through_the_game_by_any_seats_eyes_and_shows_comments_as_text() {
    use serde_json::{Value, json};
    use siguo_replays::{Perspective, Timeline};
    use siguo_rules::{Fate, Seat};

    use crate::support::{browser, folder_of};

    let game = game();
    let folder = folder_of(&[("game.html", to_page(&game, Language::En).unwrap().as_bytes())]);
    let found: Value =
        serde_json::from_str(&browser::run("exported_page.js", &[&folder.path().join("game.html")])).unwrap();
    let view = Timeline::new(&game.record).view(150, Perspective::Seat(Seat::West));
    let living = Vec::from_iter(view.pieces().filter(|piece| piece.fate == Fate::Alive));
    let later = [living.len(), living.iter().filter(|piece| piece.rank.is_some()).count()];
    let comment = json!([HOSTILE, format!("South · {HOSTILE}"), 0]);
    assert_eq!(found, json!({ "start": [100, 100], "comment": comment, "later": later, "faults": [] }));
}
