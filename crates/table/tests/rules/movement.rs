//! Where pieces may go, and the reason given when they may not.

use siguo_rules::{BoardKind, MoveError::*, Rank};
use siguo_test_support::scene::{Scene, duel, points, scene, scene_under};

#[test]
fn on_a_road_a_piece_goes_one_step_and_diagonally_only_by_a_camp() {
    assert_eq!(scene("south: major i5").targets("i5"), points("i6 h5 j5 i4"));
    assert_eq!(scene("south: major i4").targets("i4"), points("h5 i5 j5 h4 j4 h3 i3 j3"));
}

#[test]
fn on_the_railway_a_piece_runs_along_any_one_line() {
    assert_eq!(scene("south: major i9").targets("i9"), points("i6 i7 i11 i12 f9 g9 k9 l9"));
    assert_eq!(scene("south: major g2").verdict("g2-g16"), Ok(()));
}

#[test]
fn a_run_stops_at_the_first_piece_and_may_attack_it() {
    let scene = scene("south: major g2; west: captain g9");
    assert_eq!(scene.verdict("g2-g9"), Ok(()));
    assert_eq!(scene.verdict("g2-g11"), Err(PathBlocked));
}

#[test]
fn any_piece_follows_an_arc_and_the_centres_corner_does_not_block_it() {
    assert_eq!(scene("south: major k2; east: captain k7").verdict("k2-p7"), Ok(()));
    assert_eq!(scene("south: major k2; east: captain l7").verdict("k2-p7"), Err(PathBlocked));
}

#[test]
fn an_arc_is_entered_only_from_the_flank() {
    assert_eq!(scene("south: major j6").verdict("j6-l7"), Err(OnlyEngineersTurn));
    assert_eq!(scene("south: major k6").verdict("k6-l8"), Err(OnlyEngineersTurn));
}

#[test]
fn only_an_engineer_turns_corners_and_not_past_a_piece() {
    assert_eq!(scene("south: commander i2").verdict("i2-b9"), Err(OnlyEngineersTurn));
    assert_eq!(scene("south: engineer i2").verdict("i2-b9"), Ok(()));
    assert_eq!(scene("south: engineer i2, mine h2, mine j2").verdict("i2-b9"), Err(PathBlocked));
}

#[test]
fn a_road_step_and_a_run_never_combine() {
    assert_eq!(scene("south: engineer i5").verdict("i5-i7"), Err(OutOfReach));
    assert_eq!(scene("south: engineer i7").verdict("i7-i5"), Err(OutOfReach));
}

#[test]
fn a_move_never_ends_on_ones_own_side() {
    let scene = scene("south: major i6, captain h6; north: captain j6");
    assert_eq!(scene.verdict("i6-h6"), Err(OntoOwnSide));
    assert_eq!(scene.verdict("i6-j6"), Err(OntoOwnSide));
}

#[test]
fn anyone_may_enter_an_empty_camp_and_nobody_an_occupied_one() {
    let scene = scene("south: commander f9; west: engineer e8");
    assert_eq!(scene.verdict("f9-e10"), Ok(()));
    assert_eq!(scene.verdict("f9-e8"), Err(CampOccupied));
}

#[test]
fn mines_the_flag_and_other_seats_pieces_cannot_be_moved() {
    let scene = scene("south: mine g2; north: major i9");
    assert_eq!(scene.verdict("g2-g3"), Err(NeverMoves(Rank::Mine)));
    assert_eq!(scene.verdict("h1-h2"), Err(NeverMoves(Rank::Flag)));
    assert_eq!(scene.verdict("i9-i7"), Err(NotYourPiece));
    assert_eq!(scene.verdict("i7-i6"), Err(NotYourPiece));
}

#[test]
fn every_mobile_rank_freezes_in_anyones_headquarters() {
    for rank in Rank::ALL.into_iter().filter(|rank| rank.is_mobile()) {
        for (door, headquarters) in [("j2", "j1"), ("b8", "a8"), ("h16", "h17"), ("p10", "q10")] {
            let entered = scene(&format!("south: {rank} {door}")).after(&format!("{door}-{headquarters}"));
            assert_eq!(
                entered.after_idle_turns(3).verdict(&format!("{headquarters}-{door}")),
                Err(InHeadquarters)
            );
        }
    }
}

#[test]
fn in_a_duel_on_the_cross_the_empty_homes_are_open_and_the_seat_opposite_is_the_enemy() {
    let scene = scene_under(duel(BoardKind::Cross), "south: major g6; north: captain g12");
    assert_eq!(scene.verdict("g6-b7"), Ok(()));
    assert_eq!(scene.verdict("g6-g12"), Ok(()));
}

#[test]
fn the_classic_board_is_crossed_by_three_rails_between_two_mountains() {
    let classic = |text| scene_under(duel(BoardKind::Classic), text);
    assert_eq!(classic("south: major g2").verdict("g2-g16"), Ok(()));
    assert_eq!(classic("south: major k6").verdict("k6-k12"), Ok(()));
    assert_eq!(classic("south: major i6").targets("i6"), points("g6 h6 j6 k6 h5 i5 j5 i12"));
    assert_eq!(classic("south: major h6").verdict("h6-h12"), Err(OnlyEngineersTurn));
    assert_eq!(classic("south: engineer i6").verdict("i6-i7"), Err(OutOfReach));
}
