//! How a game ends by the championship's rules.

use siguo_rules::{
    Action, Defeat, Ending, GameState, Position, Refusal, RuleSet, Rules, Seat, Seat::*, SeatSet, contest,
};
use siguo_test_support::{
    scene::{Scene, scene_under},
    table::{TableExt, table},
};

const RULES: Rules = Rules::of(RuleSet::Contest);

fn lost(last: Seat, cause: Defeat) -> Option<Ending> {
    Some(Ending::Won { winners: SeatSet::of(last.opposite()), last, cause })
}

fn ending(position: Position) -> Option<Ending> {
    position.turn_state().ending
}

#[test]
fn whoever_makes_the_31st_move_without_a_fight_loses() {
    let thirty = scene_under(RULES, "south: major g6; north: captain g12").after_idle_turns(30);
    assert!(contest::must_attack(&thirty) && !thirty.is_over());
    assert_eq!(ending(thirty.after_idle_turns(1)), lost(South, Defeat::NoFight));
    // A fight starts the count again, and now the other side has the odd moves.
    let fought = thirty.after("g6-g12");
    assert_eq!(ending(fought.after_idle_turns(30)), None);
    assert_eq!(ending(fought.after_idle_turns(31)), lost(North, Defeat::NoFight));
}

#[test]
fn having_no_move_is_judged_before_the_flag_and_for_both_sides_is_a_draw() {
    let last_pieces = scene_under(RULES, "south only: major g6; north only: major g12");
    assert_eq!(ending(last_pieces.after("g6-g12")), Some(Ending::Deadlock));
    assert_eq!(
        ending(scene_under(RULES, "south: major j16").after("j16-j17")),
        lost(North, Defeat::FlagTaken)
    );
    let with_its_last = scene_under(RULES, "south only: major j16").after("j16-j17");
    assert_eq!(ending(with_its_last), lost(South, Defeat::NothingMobile));
}

#[test]
fn no_draw_is_offered_and_a_lost_turn_loses() {
    let mut table = table(RULES);
    assert_eq!(table.act(0, South, Action::OfferDraw), Err(Refusal::NoOffers));
    table.act(0, South, Action::Pass).unwrap();
    assert_eq!(table.turn_state().ending, lost(South, Defeat::OutOfTime));
}
