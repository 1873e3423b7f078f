//! The order of play, surrender and escape.

use siguo_rules::{
    Action, BoardKind, Defeat, Ending, GameState, Refusal, RuleSet, Rules, Ruling, Seat, Seat::*, Setup,
};
use siguo_table::Table;
use siguo_test_support::{
    scene::duel,
    seeded::deal,
    table::{TableExt, table},
};

fn unhurried() -> Table {
    table(Rules { move_seconds: None, ..Rules::default() })
}

fn next_movers<const N: usize>(mut table: Table) -> [Seat; N] {
    std::array::from_fn(|_| {
        let seat = table.turn_state().turn;
        table.idle(0, 1);
        seat
    })
}

#[test]
fn the_host_moves_first_then_play_goes_clockwise_or_by_qq_rules_the_other_way() {
    let hosted_by_west = |set| Table::new(Setup { first: West, ..deal(Rules::of(set), 1) });
    assert_eq!(next_movers(hosted_by_west(RuleSet::Classic)), [West, North, East, South, West]);
    assert_eq!(next_movers(hosted_by_west(RuleSet::Qq)), [West, South, East, North, West]);
}

#[test]
fn two_players_alternate_on_either_board_and_an_empty_seat_cannot_act() {
    for board in BoardKind::ALL {
        assert_eq!(next_movers(table(duel(board))), [South, North, South]);
        assert_eq!(table(duel(board)).act(0, West, Action::Leave), Err(Refusal::NotStanding));
    }
}

#[test]
fn a_refused_action_changes_nothing() {
    let mut table = unhurried();
    let (before, step) = (table.public(), table.idle_move());
    assert_eq!(table.act(0, West, Action::Move(step)), Err(Refusal::NotYourTurn));
    assert_eq!(table.act(0, North, Action::Pass), Err(Refusal::NotYourTurn));
    for ruling in [Ruling::Trap(step), Ruling::Blocked, Ruling::Left, Ruling::Draw, Ruling::Abandoned] {
        assert_eq!(table.act(0, South, Action::Ruling(ruling)), Err(Refusal::NotAnImportedGame));
    }
    assert_eq!((table.public(), table.record().entries.len()), (before, 0));
}

#[test]
fn surrender_is_locked_for_ninety_seconds_and_then_allowed_out_of_turn() {
    let mut table = unhurried();
    assert_eq!(table.act(0, West, Action::Surrender), Err(Refusal::SurrenderInSeconds(90)));
    assert_eq!(table.act(89, West, Action::Surrender), Err(Refusal::SurrenderInSeconds(1)));
    assert_eq!(table.act(90, West, Action::Surrender), Ok(()));
    assert_eq!(table.public().status(West).defeat, Some(Defeat::Surrendered));
    assert_eq!(next_movers(table), [South, North, East, South]);
}

#[test]
fn by_qq_rules_surrender_is_locked_for_twenty_moves() {
    let mut table = table(Rules { move_seconds: None, ..Rules::of(RuleSet::Qq) });
    table.idle(500, 19);
    assert_eq!(table.act(500, South, Action::Surrender), Err(Refusal::SurrenderInMoves(1)));
    table.idle(500, 1);
    assert_eq!(table.act(500, South, Action::Surrender), Ok(()));
    assert_eq!(table.turn_state().turn, East);
}

#[test]
fn leaving_a_standing_partner_voids_the_game_and_nobody_scores() {
    let mut table = unhurried();
    table.act(0, East, Action::Leave).unwrap();
    assert_eq!(table.turn_state().ending, Some(Ending::Void { leaver: Some(East) }));
    assert_eq!(Seat::ALL.map(|seat| table.turn_state().ending.unwrap().score(seat)), [None; 4]);
    assert_eq!(table.act(0, South, Action::Pass), Err(Refusal::GameOver));
}

#[test]
fn leaving_when_ones_partner_is_out_or_in_a_duel_loses() {
    let mut four = unhurried();
    four.act(90, West, Action::Surrender).unwrap();
    four.act(90, East, Action::Leave).unwrap();
    assert_eq!(
        Seat::ALL.map(|seat| four.turn_state().ending.unwrap().score(seat).unwrap()),
        [1., 0., 1., 0.]
    );

    let mut two = table(duel(BoardKind::Classic));
    two.act(0, South, Action::Leave).unwrap();
    assert_eq!(two.turn_state().ending.unwrap().to_string(), "north");
}

#[test]
fn a_defeated_players_leaving_does_not_touch_the_game() {
    let mut table = unhurried();
    table.act(90, West, Action::Surrender).unwrap();
    let before = table.public();
    assert_eq!(table.act(91, West, Action::Leave), Err(Refusal::NotStanding));
    assert_eq!(table.public(), before);
}
