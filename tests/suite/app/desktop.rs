//! Keys, small screens, a hidden window and a crash.

use std::{fs, sync::mpsc::channel, time::Duration};

use bevy::prelude::State;
use bevy_egui::egui::{Event, Key, Modifiers, PointerButton, vec2};
use siguo::app::{
    art::Hint, connection::Connection, settings::TextSize, states::Screen, turn_alarm::TurnAlarm,
};
use siguo_language::Language;
use siguo_rules::{Millis, TableOptions};

use super::{
    driver::{Driver, no_clock, point, table, unclocked},
    replays::reviewing,
};

fn screen(driver: &Driver) -> Screen {
    **driver.world().resource::<State<Screen>>()
}

#[test]
fn escape_goes_back_from_each_screen_that_opens_no_socket() {
    let mut driver = Driver::new();
    for label in ["Quick game", "Set up a table", "Host a table", "Learn", "Layouts", "Replays", "Career"] {
        driver.press(label);
        assert_ne!(screen(&driver), Screen::Home);
        driver.keys(&[Key::Escape]);
        assert_eq!(screen(&driver), Screen::Home, "{label}");
    }
}

#[test]
fn alt_with_the_left_arrow_goes_back_even_where_the_arrow_has_a_use() {
    let mut driver = reviewing();
    let (key, modifiers) = (Key::ArrowLeft, Modifiers::ALT);
    driver.frame(vec![Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }]);
    driver.settle();
    assert_eq!(screen(&driver), Screen::Play);
}

#[test]
fn escape_takes_one_step_at_a_time() {
    let mut driver = Driver::playing(unclocked());
    let steps: [fn(&mut Driver); 4] = [
        |driver| driver.touch("i6"),
        |driver| driver.press("Leave"),
        |driver| driver.keys(&[Key::F1]),
        |driver| driver.click(driver.place(point("f9")), PointerButton::Secondary),
    ];
    for step in steps {
        step(&mut driver);
        driver.settle();
        driver.keys(&[Key::Escape]);
        assert!(driver.shows("Your move") && driver.hinted(Hint::Selected).is_empty());
        assert!(!["Cancel", "Anywhere", "Rub out"].iter().any(|text| driver.shows(text)));
    }
    driver.keys(&[Key::Escape]);
    assert!(driver.shows("Paused"));
    driver.keys(&[Key::Escape]);
    assert!(driver.shows("Continue"));

    driver.press("Layouts");
    driver.type_into("Name", "typed, and left by Escape");
    driver.press("Export");
    driver.keys(&[Key::Escape]);
    assert_eq!(screen(&driver), Screen::Studio);
}

#[test]
fn large_text_says_why_it_cannot_apply_in_a_small_window() {
    let mut driver = Driver::new();
    driver.size = vec2(1093.0, 540.0);
    driver.settle();
    for label in ["Settings", "Large"] {
        driver.press(label);
    }
    assert!(driver.shows("needs a larger window"));
    driver.size = vec2(1920.0, 1080.0);
    driver.settle();
    assert!(!driver.shows("needs a larger window"));
}

#[test]
fn a_window_that_gets_no_frames_still_calls_its_player() {
    let mut driver = Driver::playing(table(TableOptions { duel: true, ..no_clock() }));
    let (call, calls) = channel();
    let (frame_drawn, frames) = channel();
    let frames = std::sync::Mutex::new(frames);
    // On Windows a call waits for the window's thread, so a frame must not wait for the call.
    driver.world().resource::<TurnAlarm>().set_call(move || {
        call.send(false).unwrap();
        call.send(frames.lock().unwrap().recv_timeout(Duration::from_secs(60)).is_ok()).unwrap();
    });
    driver.press("Pass");
    assert!(calls.try_recv().is_err());
    crate::support::eventually(|| {
        driver.clock.advance(Millis(100));
        driver.world().resource::<Connection>().client().upgrade().unwrap().sync();
        calls.recv_timeout(Duration::from_millis(10)).is_ok()
    });
    driver.run_until("Your move");
    frame_drawn.send(()).unwrap();
    assert_eq!(calls.recv(), Ok(true));
}

#[test]
fn a_game_is_begun_and_looked_up_by_keys_alone() {
    let mut driver = Driver::deploying(unclocked());
    driver.keys(&[Key::G]);
    driver.keys(&[Key::R]);
    assert!(driver.shows("Your move") && driver.shows("Commander") && driver.has_asked_for_attention);
    driver.keys(&[Key::P]);
    assert!(driver.shows("Paused"));
    driver.keys(&[Key::F1]);
    assert!(driver.shows("Order of ranks") && !driver.shows("keys-"));
    driver.keys(&[Key::Escape, Key::F11]);
    assert!(!driver.shows("Order of ranks") && driver.settings().full_screen);
}

#[test]
fn no_text_size_leaves_less_room_than_the_screens_are_made_for() {
    for room in [0.5, 1.0, 1.7, 3.4] {
        let [small, normal, large] = TextSize::ALL.map(|size| size.zoom(room));
        assert!(small < normal && normal <= large && large <= room + 0.01 && (room <= 1.0 || normal < large));
    }
}

#[test]
fn the_start_after_a_crash_tells_of_it_once() {
    let driver = Driver::new();
    fs::write(driver.home().join("crash.untold"), "").unwrap();
    let driver = driver.restart(Some(Language::En));
    assert!(driver.shows("closed last time") && driver.shows("crash.log"));
    assert!(!driver.restart(Some(Language::En)).shows("closed last time"));
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_desktop_it_says_so_and_leaves_a_log() {
    let home = tempfile::TempDir::new().unwrap();
    let output = crate::support::siguo().env_clear().env("SIGUO_HOME", home.path()).output().unwrap();
    let error = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1) && error.contains("found no desktop") && !error.contains("panicked"),
        "{error}"
    );
    assert!(fs::read_to_string(home.path().join("crash.log")).unwrap().contains("event loop"));
}
