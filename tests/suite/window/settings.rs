//! Settings, languages and fonts.

use std::fs;

use bevy_egui::egui::Key;
use siguo::{
    app::{
        settings::{Pace, Settings},
        sound::Sound,
        theme::{Theme, fonts},
    },
    files::store,
    language::Language,
    rules::{BoardKind, RuleSet},
};
use skrifa::{FontRef, MetadataProvider};

use super::driver::Driver;

const SAMPLE: &str = include_str!("../../samples/settings-1.ron");

#[test]
fn language_settings_and_the_table_survive_a_restart() {
    let mut driver = Driver::new();
    for label in ["Settings", "Paper", "Mute", "Done", "Set up a table", "Two", "QQ"] {
        driver.press(label);
    }
    driver.keys(&[Key::Escape]);
    driver.press("简体中文");
    let driver = driver.restart(None);
    let settings = &driver.shell().desk.settings;
    assert!(driver.shows("快速开始"));
    assert_eq!(
        (settings.theme, settings.muted, settings.table.duel, settings.table.rules),
        (Theme::Paper, true, true, RuleSet::Qq)
    );
}

#[test]
fn the_sample_of_version_1_opens_whole_however_an_editor_saved_it() {
    let settings: Settings = store::from_ron(SAMPLE.as_bytes()).unwrap();
    assert_eq!((settings.language, settings.volume, settings.pace), (Some(Language::Zh), 35, Pace::Fast));
    assert_eq!((settings.table.board, settings.table.move_seconds), (BoardKind::Classic, Some(60)));
    let windows = format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.as_bytes(), &utf16] {
        assert_eq!(store::from_ron(bytes).as_ref(), Ok(&settings));
    }
}

#[test]
fn damaged_or_newer_settings_are_reported_and_kept() {
    for (text, kept_as, cause) in [
        (&SAMPLE[..60], "settings.damaged-1", "is damaged"),
        ("(version: 99, novelty: 1)", "settings.ron", "A newer Siguo"),
    ] {
        let driver = Driver::new();
        fs::write(driver.home().join("settings.ron"), text).unwrap();
        let mut driver = driver.restart(Some(Language::En));
        assert!(driver.shows(cause), "{:?}", driver.texts());
        driver.press("简体中文");
        assert_eq!(fs::read_to_string(driver.home().join(kept_as)).unwrap(), text);
    }
}

#[test]
fn the_embedded_font_has_every_character_of_both_languages_and_of_names() {
    let font = FontRef::new(fonts::TEXT).unwrap();
    let texts = Language::ALL.into_iter().flat_map(Language::sources).chain(&["張堃"]);
    let missing: String = texts
        .flat_map(|text| text.chars())
        .filter(|&c| c != '\n' && font.charmap().map(c).is_none())
        .collect();
    assert_eq!(missing, "");
}

#[test]
fn every_sound_is_audible_and_ends_in_silence() {
    use Sound::*;
    for sound in [
        Start,
        Select,
        Move,
        Win,
        Loss,
        Trade,
        CommanderFell,
        FlagShown,
        Defeat,
        YourTurn,
        LastSeconds,
        Victory,
        Draw,
        Refused,
    ] {
        let wav = sound.wav();
        let samples: Vec<i16> =
            hound::WavReader::new(&wav[..]).unwrap().samples().map(Result::unwrap).collect();
        assert!(samples.iter().any(|sample| sample.abs() > 4000), "{sound:?}");
        assert!(samples.last().unwrap().abs() < 100, "{sound:?}");
    }
}
