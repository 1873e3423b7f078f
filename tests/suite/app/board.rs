//! Clicks, drags and keys on the board.

use bevy_egui::egui::{Key, PointerButton, Rect, pos2, vec2};
use siguo::app::art::{Face, Geometry, Hint};
use siguo_rules::{BoardKind, Millis, Point, Rank, Seat};

use super::driver::{Driver, point, unclocked};

fn find(driver: &Driver, rank: Rank) -> Point {
    driver.tiles().into_iter().find(|(_, tile)| tile.1 == Face::Known(rank)).unwrap().0
}

#[test]
fn pieces_swap_by_click_and_by_drag_at_every_scale() {
    for (scale, size) in [(1.0, vec2(1024.0, 640.0)), (1.5, vec2(1280.0, 720.0)), (2.0, vec2(1024.0, 640.0))]
    {
        let mut driver = Driver::deploying(unclocked());
        (driver.scale, driver.size) = (scale, size);
        driver.settle();
        let before = driver.tiles();
        let (a, b) = (point("g6"), point("i6"));
        assert_ne!(before[&a], before[&b]);
        driver.touch("g6");
        driver.touch("i6");
        assert_eq!((driver.tiles()[&a], driver.tiles()[&b]), (before[&b], before[&a]));
        driver.drag(driver.place(a), driver.place(b));
        assert_eq!(driver.tiles(), before);
    }
}

#[test]
fn an_illegal_swap_says_why_and_changes_nothing() {
    let mut driver = Driver::deploying(unclocked());
    let before = driver.tiles();
    for (rank, to, why) in [
        (Rank::Bomb, "i6", "A bomb may not stand in the front row"),
        (Rank::Mine, "i6", "Mines go only in the last two rows"),
        (Rank::Flag, "i6", "The flag must stand in a headquarters"),
        (Rank::Major, "i4", "Camps start empty"),
        (Rank::Major, "i9", "Pieces start in your own home"),
    ] {
        driver.touch_point(find(&driver, rank));
        driver.touch(to);
        assert!(driver.shows(why), "{why}");
        assert_eq!(driver.tiles(), before);
    }
    driver.press("Shuffle");
    assert_ne!(driver.tiles(), before);
}

#[test]
fn a_refused_move_says_why_in_place() {
    let mut driver = Driver::playing(unclocked());
    driver.touch_point(find(&driver, Rank::Mine));
    driver.settle();
    assert!(driver.shows("A Mine never moves"));
    driver.touch("i6");
    driver.touch("a9");
    assert!(driver.shows("Too far"));
}

#[test]
fn touching_another_seats_piece_shows_and_sounds_nothing() {
    let mut driver = Driver::playing(unclocked());
    let (pictures, texts) = (driver.pictures(), driver.texts());
    driver.heard.clear();
    for (at, _) in driver.tiles().into_iter().filter(|(_, tile)| tile.0 != Seat::South) {
        driver.touch_point(at);
        assert_eq!((driver.pictures(), driver.texts()), (pictures.clone(), texts.clone()));
    }
    assert_eq!(driver.heard, []);
}

#[test]
fn a_move_can_be_made_with_keys_alone_and_slides_to_its_point() {
    let mut driver = Driver::playing(unclocked());
    driver.keys(&[Key::ArrowUp, Key::Enter]);
    assert_eq!(driver.hinted(Hint::Selected), [point("i6")]);
    let mover = driver.tiles()[&point("i6")];
    driver.keys(&[Key::ArrowUp, Key::ArrowUp, Key::ArrowUp, Key::Enter]);
    for on_the_way in ["i7", "i9", "i11"] {
        driver.wait(Millis(5), |driver| driver.tiles().get(&point(on_the_way)) == Some(&mover));
    }
    driver.wait(Millis(200), |driver| driver.shows(" i6→i11"));
}

#[test]
fn a_click_on_a_dialog_does_not_reach_the_board() {
    let mut driver = Driver::playing(unclocked());
    driver.press("Leave");
    driver.touch("i6");
    assert_eq!(driver.hinted(Hint::Selected), []);

    let mut driver = Driver::playing(unclocked());
    driver.touch("i6");
    driver.click(driver.place(point("f7")), PointerButton::Secondary);
    driver.settle();
    let under = driver.geometry().point_at(driver.find("Rub out"));
    assert!(
        under.is_some_and(|under| driver.tiles().get(&under).is_some_and(|tile| tile.0 == Seat::South)),
        "{under:?}"
    );
    driver.press("Rub out");
    assert_eq!(driver.hinted(Hint::Selected), []);
}

#[test]
fn every_corner_of_every_tile_hits_its_point_from_every_seat() {
    for scale in [1.0, 1.5, 2.0] {
        for (bottom, turned) in Seat::ALL.into_iter().flat_map(|seat| [(seat, false), (seat, true)]) {
            let geometry = Geometry::fit(
                Rect::from_min_max(pos2(0.0, 0.0), pos2(792.0, 640.0)) * scale,
                BoardKind::Cross,
                bottom,
                turned,
            );
            for point in Point::all() {
                let tile = Rect::from_center_size(geometry.centre(point), geometry.tile_at(point));
                assert_eq!([tile.min, tile.max].map(|corner| geometry.point_at(corner)), [Some(point); 2]);
            }
        }
    }
}
