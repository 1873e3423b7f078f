//! A flip game that is saved, taken back and counted.

use siguo_rules::{Mode, Move, Seat::South, flip::Tile};

use super::*;

fn begin_flip(store: &Store) -> Screen {
    let options = TableOptions { mode: Mode::Flip, ..duel() };
    Screen::open(store, LocalGame::New { setup: setup(options, &[South]), seed: 1 })
}

fn tile_after_flip(screen: &Screen, flip: Move) -> Option<Tile> {
    screen.act(Action::Move(flip));
    screen.view().events().iter().find_map(|event| match *event {
        siguo_rules::Event::Flipped { at, tile, .. } if at == flip.to => Some(tile),
        _ => None,
    })
}

#[test]
fn a_take_back_tells_nothing_of_the_piece_that_was_flipped() {
    let (_folder, store) = home();
    let screen = begin_flip(&store);
    screen.play(1);
    let before = screen.view();
    let flip = movement::legal_moves(&before, South)[0];
    let tiles = std::collections::HashSet::<Tile>::from_iter((0..12).map(|_| {
        let tile = tile_after_flip(&screen, flip).unwrap();
        screen.play(0);
        screen.ask(Request::TakeBack);
        assert_eq!(screen.view(), before);
        tile
    }));
    assert!(tiles.len() > 3, "{tiles:?}");
}

#[test]
fn it_is_resumed_with_the_same_pieces_which_its_save_does_not_spell_out() {
    let (_folder, store) = home();
    let screen = begin_flip(&store);
    screen.play(3);
    assert!(!fs::read_to_string(only_journal(&store)).unwrap().contains(['红', '黄']));
    let (_copy, resumed) = after_a_kill(&store);
    resumed.play(0);
    assert_eq!(resumed.view().moves(), screen.view().moves());
    let flip = movement::legal_moves(&screen.view(), South)[0];
    assert_eq!(tile_after_flip(&resumed, flip).unwrap(), tile_after_flip(&screen, flip).unwrap());
}

#[test]
fn it_is_counted_apart_and_earns_no_points() {
    let (_folder, store) = home();
    let screen = begin_flip(&store);
    screen.play(2);
    assert!(screen.surrender().game.record.setup.shuffle.is_some());
    let profile = Profile::load(&store).unwrap();
    let counted = Vec::from_iter(profile.by_mode().into_iter().map(|(kind, stats)| (kind, stats.games())));
    assert_eq!((counted, profile.points(), profile.by_layout().len()), (vec![((true, Mode::Flip), 1)], 0, 0));
}
