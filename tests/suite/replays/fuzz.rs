//! Seeded damage to both kinds of replay, followed through to the viewer's timeline and the exports.

use fastrand::Rng;
use siguo_language::{Describe, Language};
use siguo_replays::{
    Perspective, Timeline, export, games,
    games::{Game, Unfinished},
};
use siguo_rules::{Action, Entry, Millis, Seat, Seating};

use super::{SAMPLE, edited, open, sample};
use crate::support::qq::QqGame;

const WORDS: &str = "( ) [ ] { } \" \\ , : // /* \n 0 1 255 65535 18446744073709551615 -1 1e999 None Some(0) south \
    west east four west_east classic open as_recorded out_on_turn(0) pass leave play_on trap ruled_blocked \
    ruled_left offer_draw accept_draw surrender a7 q17 i9 雷 \0";

/// Whether the bytes gave a game.
fn follow(bytes: &[u8]) -> bool {
    let opened = match open(bytes) {
        Ok(opened) => opened,
        Err(error) => {
            assert!(!error.describe(Language::Zh).is_ascii());
            return false;
        }
    };
    let timeline = Timeline::new(&opened.game.record);
    assert_eq!(timeline.last_step(), opened.game.record.entries.len());
    for perspective in Seat::ALL.map(Perspective::Seat).into_iter().chain([Perspective::FaceUp]) {
        assert_eq!(timeline.view(timeline.last_step(), perspective).moves().len(), opened.tally.moves);
    }
    assert!(export::to_text(&opened.game, Language::En).lines().count() > opened.tally.moves);
    assert_eq!(open(export::to_ron(&opened.game)).unwrap().game, Game { unfinished: None, ..opened.game });
    true
}

fn damage(bytes: &mut Vec<u8>, rng: &mut Rng) {
    let place = rng.usize(..=bytes.len());
    let end = (place + rng.usize(..40)).min(bytes.len());
    match rng.u8(..8) {
        0 => bytes.truncate(place),
        1 => drop(bytes.drain(place..end)),
        2 => drop(bytes.splice(place..place, bytes[place..end].to_vec())),
        3 => bytes[place..end].fill_with(|| rng.u8(..)),
        _ => bytes[place..end].iter_mut().take(1).for_each(|byte| *byte = rng.u8(..17)),
    }
}

fn reword(text: &str, rng: &mut Rng) -> String {
    let words: Vec<&str> = text.split(|sign: char| !sign.is_alphanumeric() && sign != '_').collect();
    let old = rng.choice(words.into_iter().filter(|word| !word.is_empty()).collect::<Vec<_>>()).unwrap();
    let place = rng.choice(text.match_indices(old).collect::<Vec<_>>()).unwrap().0;
    [&text[..place], rng.choice(WORDS.split(' ').collect::<Vec<_>>()).unwrap(), &text[place + old.len()..]]
        .concat()
}

fn some_read_and_some_are_refused(cases: usize, mut case: impl FnMut(&mut Rng) -> Vec<u8>) {
    let mut rng = Rng::with_seed(1);
    let read = (0..cases).filter(|_| follow(&case(&mut rng))).count();
    assert!(read > cases / 20 && read < cases, "{read} of {cases}");
}

#[test]
fn damaged_bytes_of_either_kind() {
    let qq = [Seating::Four, Seating::WestEast].map(|seating| QqGame::seeded(seating, 1).bytes());
    let ron = export::to_ron(&open(&qq[1]).unwrap().game).into_bytes();
    some_read_and_some_are_refused(500, |rng| {
        let mut bytes = rng.choice([&qq[0], &qq[1], &ron]).unwrap().clone();
        (0..rng.u8(1..4)).for_each(|_| damage(&mut bytes, rng));
        bytes
    });
}

#[test]
fn changed_words_in_our_own_file() {
    let in_progress = games::to_ron(&Game { unfinished: Some(Unfinished::default()), ..sample() }, None);
    some_read_and_some_are_refused(3000, |rng| {
        let text = rng.choice([SAMPLE, &in_progress]).unwrap().to_owned();
        (0..rng.u8(1..3)).fold(text, |text, _| reword(&text, rng)).into_bytes()
    });
}

#[test]
fn stray_actions_in_a_sound_file() {
    use siguo_rules::{Action::*, Ruling::*};
    let rulings = [Blocked, Left, Draw, Abandoned, PlayOn].map(Action::Ruling);
    let strays = [&rulings[..], &[Pass, OfferDraw, AcceptDraw, RefuseDraw, Surrender, Leave]].concat();
    let (sound, mut rng) = (open(QqGame::seeded(Seating::Four, 2).bytes()).unwrap().game, Rng::with_seed(1));
    for _ in 0..200 {
        let mut game = sound.clone();
        game.record.entries.truncate(rng.usize(..60));
        for second in 0..6 {
            let (seat, action) = (rng.choice(Seat::ALL).unwrap(), *rng.choice(&strays).unwrap());
            game.record.entries.push(Entry { at: Millis::from_seconds(second * 20), seat, action });
        }
        assert!(follow(games::to_ron(&game, None).as_bytes()));
    }
}

/// The shapes that take a careless parser time in the square of their length.
#[test]
fn long_runs() {
    for (start, run, end) in [
        ("owner: \"", "\\n", "\","),
        ("x: [", "1,", "],"),
        ("x: [", "1.5,", "],"),
        ("x: [", "(a),", "],"),
        ("x: [", "\"\\n\",", "],"),
        ("x: ", "(", ""),
        ("x: ", "Some(", ""),
        ("x: r", "#", ""),
        ("x: r#\"", "\\n\"", "#,"),
        ("x: ['\"', \"", "\\n", "\"],"),
        ("x: ", "9", ","),
        ("", "/*", ""),
        ("", "a:1,", ""),
    ] {
        let filler = format!("{start}{}{end} version:", run.repeat(500_000 / run.len()));
        let opened = open(edited("version:", &filler));
        assert!(opened.ok().is_none_or(|opened| opened.skipped.is_some()), "{run}");
    }
}
