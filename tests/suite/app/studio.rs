//! The layout studio.

use std::fs;

use bevy_egui::egui::{Key, PointerButton, vec2};
use egui_phosphor::regular as icon;
use siguo::app::art::{Face, Hint};
use siguo_language::Language;
use siguo_layouts::{LayoutStore, library};
use siguo_rules::{Draft, Layout, Point, Rank, Seat};
use siguo_storage::store::Store;

use super::driver::{Driver, point};

fn studio() -> Driver {
    let mut driver = Driver::new();
    driver.press("Layouts");
    driver
}

fn on_screen(driver: &Driver) -> Draft {
    let tiles = driver.tiles();
    Draft::from_fn(|cell| match tiles.get(&Point::in_home(Seat::South, cell)) {
        Some(&(_, Face::Known(rank))) => Some(rank),
        _ => None,
    })
}

fn stored(driver: &Driver) -> Vec<(String, Layout)> {
    let mine = LayoutStore::open(&Store::at(driver.home()));
    mine.items().iter().map(|item| (item.saved.name.clone(), item.saved.layout)).collect()
}

#[test]
fn a_layout_is_built_from_the_tray_filled_round_its_pins_and_undone() {
    let mut driver = studio();
    driver.press(icon::ERASER);
    let flag_in_tray = driver.find("×1") - vec2(0.0, 24.0);
    driver.click(flag_in_tray, PointerButton::Primary);
    driver.settle();
    assert_eq!(driver.hinted(Hint::Step), [point("h1"), point("j1")]);
    driver.touch("g6");
    assert!(driver.shows("The flag must stand in a headquarters"));
    driver.touch("j1");
    let commander_in_tray = driver.find("×2") - vec2(42.0 * 9.0, 24.0);
    driver.drag(commander_in_tray, driver.place(point("i2")));
    let placed = on_screen(&driver);
    assert_eq!(placed.pieces().map(|(_, rank)| rank).collect::<Vec<_>>(), [Rank::Commander, Rank::Flag]);

    let fills = [(); 2].map(|()| {
        driver.press("Fill in");
        on_screen(&driver)
    });
    assert_ne!(fills[0], fills[1]);
    for filled in fills {
        assert!(
            filled.finished().is_some() && placed.pieces().all(|(cell, rank)| filled.at(cell) == Some(rank))
        );
    }
    driver.press(icon::FLIP_HORIZONTAL);
    assert_eq!(on_screen(&driver), fills[1].mirrored());
    for before in [fills[1], fills[0], placed] {
        driver.press(icon::ARROW_U_UP_LEFT);
        assert_eq!(on_screen(&driver), before);
    }
    driver.press(icon::ARROW_U_UP_RIGHT);
    assert_eq!(on_screen(&driver), fills[0]);
}

#[test]
fn an_unfinished_draft_survives_the_window_and_is_not_replaced_unasked() {
    let mut driver = studio();
    driver.touch("g6");
    driver.keys(&[Key::Delete]);
    driver.type_into("Name", "半成品");
    let draft = on_screen(&driver);
    assert_eq!(draft.pieces().count(), 24);

    let mut driver = driver.restart(Some(Language::En));
    driver.press("Layouts");
    assert!(driver.shows("半成品"));
    driver.press("New");
    assert!(driver.shows("Replace the draft?"));
    driver.press("Cancel");
    assert_eq!(on_screen(&driver), draft);
}

#[test]
fn a_saved_layout_is_renamed_deleted_brought_back_and_made_the_default() {
    let mut driver = studio();
    let layout = on_screen(&driver).finished().unwrap();
    driver.type_into("Name", "../CON 🎉");
    driver.press("Save");
    driver.press("My layouts (1)");
    driver.type_into("../CON 🎉", "!");
    driver.press(icon::TRASH);
    assert_eq!(stored(&driver), []);
    driver.press("Undo delete");
    assert_eq!(stored(&driver), [("../CON 🎉!".to_owned(), layout)]);
    driver.press(icon::CHECK_CIRCLE);

    let mut driver = driver.restart(Some(Language::En));
    driver.press("Quick game");
    assert_eq!(on_screen(&driver).finished(), Some(layout));
}

#[test]
fn at_a_table_a_layout_is_picked_in_two_clicks_or_edited_and_brought_back() {
    let mut driver = Driver::new();
    driver.press("Quick game");
    let entry = &library::all()[3];
    driver.press("Choose a layout");
    driver.press(&entry.name(Language::En));
    assert_eq!(on_screen(&driver).finished(), Some(entry.layout));
    for label in ["Edit or save in the studio", icon::FLIP_HORIZONTAL, "Use at this table", "Ready"] {
        driver.press(label);
    }
    assert_eq!(on_screen(&driver).finished(), Some(entry.layout.mirrored()));
}

#[test]
fn copy_and_improve_makes_a_library_layout_mine() {
    let mut driver = studio();
    driver.press("Library");
    driver.press("Copy and improve");
    let entry = &library::all()[0];
    assert_eq!(stored(&driver), [(entry.name(Language::En).to_string(), entry.layout)]);
    assert_eq!(on_screen(&driver).finished(), Some(entry.layout));
}

#[test]
fn a_pasted_page_adds_the_good_notices_the_duplicate_and_offers_to_repair_the_bad() {
    let [good, other] = [0, 50].map(|place| library::all()[place].layout);
    let bad = other.to_string().replacen('司', "炸", 1);
    let mut driver = studio();
    driver.paste(&format!("{good}\n\n{good}\n\n{bad}"));
    driver.wait_for("Added: 1 · Duplicates: 1 · With faults: 1");
    driver.press("Repair");
    assert_eq!(on_screen(&driver).count(Rank::Bomb), 3);
    assert_eq!(driver.hinted(Hint::Attack).len(), 3);
}

#[test]
fn a_layout_typed_into_the_paste_box_is_imported() {
    let layout = library::all()[7].layout;
    let mut driver = studio();
    driver.press("Paste text");
    driver.paste(&layout.to_string());
    driver.press("Import");
    driver.wait_for("Added: 1");
    assert_eq!(stored(&driver), [("Layout 1".to_owned(), layout)]);
}

#[test]
fn a_dropped_folder_is_imported_and_searched_and_a_damaged_file_of_mine_is_kept() {
    let mut driver = Driver::new();
    let (folder, damaged) = (driver.home().join("traded"), driver.home().join("layouts/old.ron"));
    for (path, bytes) in [
        (folder.join("alpha.jql"), siguo_layouts::to_jql(&library::all()[0].layout)),
        (folder.join("deeper/beta.txt"), library::all()[1].layout.to_string().into_bytes()),
        (damaged.clone(), b"(version: 1, na".to_vec()),
    ] {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    driver.drop_file(&folder);
    driver.wait_for("Added: 2");
    driver.press("Done");
    assert!(driver.shows("old.ron") && damaged.exists());
    driver.type_into("Name, tag or note", "gamma");
    assert!(driver.shows("Nothing matches"));
}

#[test]
fn a_trial_can_be_cancelled_and_keeps_its_score_until_the_layout_changes() {
    let mut driver = studio();
    driver.press("Lab");
    driver.press("Test this layout");
    driver.wait_for("95% interval");
    driver.press("Cancel");
    driver.wait_for("Test this layout");
    assert!(driver.shows("% ±") && !driver.shows("over 1000 games"));
    driver.press(icon::FLIP_HORIZONTAL);
    assert!(!driver.shows("% ±"));
}
