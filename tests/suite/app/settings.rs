//! Settings, languages and fonts.

use std::fs;

use bevy_egui::egui::Key;
use egui_phosphor::regular as icon;
use siguo::app::{
    settings::{Pace, Settings},
    sound::Sound,
    theme::{Theme, fonts},
};
use siguo_language::Language;
use siguo_layouts::LayoutStore;
use siguo_rules::{BoardKind, RuleSet, Seat};
use siguo_session::Occupant;
use siguo_storage::{store, store::Store};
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
    let settings = driver.settings();
    assert!(driver.shows("快速开始"));
    assert_eq!(
        (settings.theme, settings.muted, settings.table.options.duel, settings.table.options.rules),
        (Theme::Paper, true, true, RuleSet::Qq)
    );
}

#[test]
fn the_sample_of_version_1_opens_whole_however_an_editor_saved_it() {
    let settings: Settings = store::from_ron(SAMPLE.as_bytes()).unwrap();
    assert_eq!((settings.language, settings.volume, settings.pace), (Some(Language::Zh), 35, Pace::Fast));
    assert_eq!(
        (settings.table.options.board, settings.table.options.move_seconds),
        (BoardKind::Classic, Some(60))
    );
    let windows = format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.as_bytes(), &utf16] {
        assert_eq!(store::from_ron(bytes).as_ref(), Ok(&settings));
    }
}

#[test]
fn the_sample_of_version_2_opens_whole() {
    let settings: Settings = store::from_ron(include_bytes!("../../samples/settings-2.ron")).unwrap();
    assert!(settings.theme == Theme::Hall && settings.hanzi_tiles);
    assert!(!settings.coordinates && !settings.talk && !settings.table.calls);
    assert_eq!(settings.table.occupants[Seat::West], Occupant::Computer("general/bluff".parse().unwrap()));
}

#[test]
fn the_sample_of_version_3_opens_whole() {
    let settings: Settings = store::from_ron(include_bytes!("../../samples/settings-3.ron")).unwrap();
    let flip = settings.table.rules().flip;
    assert!(flip.first_flip_decides && flip.flag_taker == siguo_rules::flip::FlagTaker::Lowest);
    assert_eq!(
        (settings.table.occupants[Seat::North], &*settings.engine),
        (Occupant::Engine, "contest:./entrant")
    );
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
        Flip,
        Alarm,
        Call,
    ] {
        let samples = sound.samples();
        assert!(samples.iter().any(|sample| sample.abs() > 0.12), "{sound:?}");
        assert!(samples.last().unwrap().abs() < 0.003, "{sound:?}");
    }
}

#[test]
fn two_windows_on_one_folder_keep_each_others_changes() {
    let home = tempfile::TempDir::new().unwrap();
    let mut first = Driver::at(home.path());
    for label in ["Layouts", "Save", "My layouts (1)"] {
        first.press(label);
    }
    let mut second = Driver::at(first.home());
    for label in ["Layouts", "My layouts (1)", icon::CHECK_CIRCLE] {
        second.press(label);
    }
    second.type_into("Notes", "from the second");
    let store = Store::at(second.home());
    for label in [icon::STAR, "Back", "简体中文"] {
        first.press(label);
    }
    let settings = first.restart(None).settings().clone();
    drop(second);
    let item = LayoutStore::open(&store).items()[0].clone();
    assert_eq!((settings.language, settings.default_layout), (Some(Language::Zh), Some(item.id)));
    assert_eq!((item.saved.notes.as_str(), item.saved.favourite), ("from the second", true));
}
