//! How a seat goes out on the board, and who then wins.

use siguo_rules::{
    BoardKind, Defeat, Ending, GameState, Position, Rank, RuleSet, Rules, Seat, Seat::*, combat, defeat,
    movement,
};
use siguo_test_support::scene::{Scene, duel, scene, scene_under, step};

const WALLED_IN_WEST: &str = "west only: captain a11, mine b11";

fn result(position: &Position) -> Option<String> {
    position.turn_state().ending.map(|ending| ending.to_string())
}

fn defeat_of(position: &Position, seat: Seat) -> Option<Defeat> {
    position.status(seat).defeat
}

#[test]
fn every_mobile_rank_takes_a_flag_and_its_whole_army_leaves_but_the_game_goes_on() {
    for rank in Rank::ALL.into_iter().filter(|rank| rank.is_mobile()) {
        let after = scene(&format!("south: {rank} b10; west: commander i9")).after("b10-a10");
        assert_eq!(defeat_of(&after, West), Some(Defeat::FlagTaken));
        assert!(after.occupancy()[West].is_empty());
        assert_eq!((result(&after), after.turn_state().turn), (None, North));
    }
}

#[test]
fn the_last_side_standing_wins_with_its_fallen_partner() {
    let after =
        scene("south: major b10; north: major p8; east: major h2").after("b10-a10").after_idle_turns(1);
    let after = after.after("h2-h1");
    assert_eq!((defeat_of(&after, South), result(&after)), (Some(Defeat::FlagTaken), None));
    assert_eq!(result(&after.after("p8-q8")).unwrap(), "south+north");
}

#[test]
fn one_flag_decides_a_duel_on_either_board() {
    for board in BoardKind::ALL {
        let after = scene_under(duel(board), "south: major j16").after("j16-j17");
        assert_eq!(result(&after).unwrap(), "south");
    }
}

#[test]
fn a_seat_with_nothing_mobile_is_out_at_once_even_out_of_turn() {
    let after = scene("south: major i7; east only: captain i9, mine p7, commander q10").after("i7-i9");
    assert_eq!((defeat_of(&after, East), after.turn_state().turn), (Some(Defeat::NothingMobile), West));
}

#[test]
fn moving_ones_last_mobile_piece_into_a_headquarters_loses() {
    let after = scene("south only: major j2").after("j2-j1");
    assert_eq!(defeat_of(&after, South), Some(Defeat::NothingMobile));
}

#[test]
fn the_defender_is_judged_first_so_trading_the_last_two_pieces_wins_for_the_attacker() {
    let after =
        scene_under(duel(BoardKind::Cross), "south only: major i7; north only: major i9").after("i7-i9");
    assert_eq!((result(&after).unwrap().as_str(), defeat_of(&after, South)), ("south", None));
}

#[test]
fn while_both_partners_stand_one_fight_can_put_two_seats_out() {
    let after = scene("south only: major b10").after("b10-a10");
    assert_eq!(defeat_of(&after, West), Some(Defeat::FlagTaken));
    assert_eq!(defeat_of(&after, South), Some(Defeat::NothingMobile));
    assert_eq!((result(&after), after.turn_state().turn), (None, North));
}

#[test]
fn a_blocked_seat_is_skipped_and_is_out_on_its_fifth_blocked_turn() {
    let once = scene(WALLED_IN_WEST).after_idle_turns(1);
    assert_eq!(
        (once.turn_state().turn, once.status(West).blocked_turns, once.status(West).timeouts),
        (North, 1, 0)
    );
    let four_times = once.after_idle_turns(9);
    assert_eq!((four_times.status(West).blocked_turns, defeat_of(&four_times, West)), (4, None));
    assert_eq!(defeat_of(&four_times.after_idle_turns(3), West), Some(Defeat::Blocked));
}

#[test]
fn blocked_turns_add_up_over_the_game_and_a_freed_seat_moves_again() {
    let freed = scene(&format!("north: engineer c11; {WALLED_IN_WEST}")).after_idle_turns(1).after("c11-b11");
    let after = freed.after_idle_turns(2);
    assert_eq!((after.turn_state().turn, after.status(West).blocked_turns), (West, 1));
}

#[test]
fn by_qq_rules_a_blocked_seat_is_out_as_soon_as_its_turn_comes() {
    let after = scene_under(Rules::of(RuleSet::Qq), WALLED_IN_WEST).after_idle_turns(3);
    assert_eq!((defeat_of(&after, West), after.turn_state().turn), (Some(Defeat::Blocked), South));
}

#[test]
fn in_an_imported_game_a_trapped_defender_is_out_before_the_attacker_is_judged() {
    let winner = |trap| {
        let text = "south only: major i7; north only: major i9, captain k17, mine k16";
        let mut position = scene_under(duel(BoardKind::Cross), text);
        assert!(movement::advance(&mut position, South, step("i7-i9")));
        let fight = combat::resolve(&mut position, South, step("i7-i9"));
        defeat::judge_move(&mut position, South, Some(fight), trap);
        result(&position).unwrap()
    };
    assert_eq!([winner(true), winner(false)], ["south", "north"]);
}

#[test]
fn seventy_quiet_moves_draw_or_seventy_one_by_qq_rules() {
    for (set, limit) in [(RuleSet::Classic, 70), (RuleSet::Qq, 71)] {
        let almost = scene_under(Rules::of(set), "").after_idle_turns(limit - 1);
        assert_eq!(almost.turn_state().ending, None);
        assert_eq!(almost.after_idle_turns(1).turn_state().ending, Some(Ending::QuietDraw));
    }
}

#[test]
fn a_fight_restarts_the_quiet_count_and_a_timeout_does_not_add_to_it() {
    let mut position = scene("south: major i7; west: captain i9").after_idle_turns(68).after("i7-i9");
    position = position.after_idle_turns(69);
    position.pass();
    assert_eq!(position.turn_state().ending, None);
    assert_eq!(position.after_idle_turns(1).turn_state().ending, Some(Ending::QuietDraw));
}

#[test]
fn a_table_may_switch_the_quiet_draw_off() {
    let rules = Rules { quiet_draw: None, ..Rules::default() };
    assert_eq!(scene_under(rules, "").after_idle_turns(200).turn_state().ending, None);
}
