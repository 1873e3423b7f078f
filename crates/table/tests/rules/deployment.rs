//! The army, and where it may stand.

use fastrand::Rng;
use siguo_rules::{Cell, Layout, LayoutError, Rank};

fn layout() -> Layout {
    let signs = "司军师师旅 旅团团 营营连连 连炸炸 排兵兵兵雷 排旗雷排雷".chars().filter(|&sign| sign != ' ');
    let ranks: Vec<Rank> =
        signs.map(|sign| Rank::ALL.into_iter().find(|rank| rank.sign() == sign).unwrap()).collect();
    Layout::new(ranks.try_into().unwrap()).unwrap()
}

fn swap(a: (usize, usize), b: (usize, usize)) -> Result<Layout, LayoutError> {
    layout().swapped(Cell::new(a.0, a.1), Cell::new(b.0, b.1))
}

#[test]
fn an_army_is_25_pieces_in_the_set_numbers() {
    assert_eq!(Rank::ALL.map(Rank::count), [1, 1, 2, 2, 2, 2, 3, 3, 3, 2, 3, 1]);
    let mut ranks = layout().ranks();
    ranks[1] = Rank::Commander;
    assert_eq!(Layout::new(ranks), Err(LayoutError::WrongCount { rank: Rank::Commander, found: 2 }));
}

#[test]
fn camps_start_empty() {
    assert_eq!(swap((0, 0), (1, 1)), Err(LayoutError::PieceInCamp(Cell::new(1, 1))));
    assert_eq!(layout().to_string(), "司军师师旅\n旅○团○团\n营营○连连\n连○炸○炸\n排兵兵兵雷\n排旗雷排雷");
}

#[test]
fn a_bomb_stands_anywhere_but_in_the_front_row() {
    assert_eq!(swap((3, 2), (0, 3)), Err(LayoutError::BombInFront(Cell::new(0, 3))));
    assert!(swap((3, 2), (1, 0)).is_ok());
}

#[test]
fn mines_stand_in_the_last_two_rows() {
    assert_eq!(swap((4, 4), (3, 0)), Err(LayoutError::MineTooFarForward(Cell::new(3, 0))));
    assert!(swap((5, 4), (4, 0)).is_ok());
}

#[test]
fn the_flag_stands_in_either_headquarters() {
    assert_eq!(swap((5, 1), (5, 0)), Err(LayoutError::FlagOutsideHeadquarters(Cell::new(5, 0))));
    assert!(swap((5, 1), (5, 3)).is_ok());
}

#[test]
fn random_layouts_and_their_mirror_images_are_legal() {
    for seed in 0..200 {
        let layout = Layout::random(&mut Rng::with_seed(seed));
        assert_eq!(Layout::new(layout.ranks()), Ok(layout));
        assert_eq!(Layout::new(layout.mirrored().ranks()).map(|image| image.mirrored()), Ok(layout));
    }
}
