//! What the marshal does in staged positions. The cells hold the pieces of [`crate::support::stage::ARMY`].

use siguo_ai::{
    Level, analysis,
    analysis::{Advice, Claim, Reason},
    evaluation::Features,
    knowledge::{Beliefs, Observer},
    search::LoneRaid,
};
use siguo_rules::{
    GameState, Mode, Move, PointKind, Rank,
    Seat::{North, South, West},
    movement,
};

use crate::support::stage::{Stage, at};

#[track_caller]
fn in_every_mode(stage: impl Fn(Stage) -> Stage, right: impl Fn(&Stage, Move) -> bool) {
    for mode in Mode::DEPLOYED {
        let stage = stage(Stage::new(mode));
        stage.level_plays(Level::Marshal, 4, |step| right(&stage, step));
    }
}

#[test]
fn takes_a_flag_that_it_can() {
    in_every_mode(|stage| stage.carry(at(South, 2, 1), at(West, 4, 1)), |_, step| step.to == at(West, 5, 1));
}

#[test]
fn takes_a_raider_next_to_its_flag() {
    in_every_mode(|stage| stage.carry(at(West, 2, 1), at(South, 4, 1)), |_, step| step.to == at(South, 4, 1));
}

#[test]
fn takes_a_raider_next_to_its_partners_flag() {
    let raid =
        |stage: Stage| stage.carry(at(South, 0, 2), at(North, 3, 1)).carry(at(West, 2, 1), at(North, 4, 1));
    // In four dark it cannot know that the flag is on that side.
    for mode in [Mode::Partners, Mode::Open] {
        raid(Stage::new(mode)).level_plays(Level::Marshal, 4, |step| step.to == at(North, 4, 1));
    }
}

#[test]
fn stops_a_strong_raider_with_the_one_piece_that_can() {
    // West's commander has taken a major in the doorway, beside which stand a captain and a bomb.
    let raid = |stage: Stage| {
        let stage = stage.carry(at(West, 3, 2), at(South, 4, 1)).carry(at(South, 4, 0), at(South, 4, 1));
        stage.carry(at(South, 3, 2), at(South, 3, 1)).carry(at(West, 1, 4), at(South, 4, 1))
    };
    in_every_mode(raid, |_, step| step == Move { from: at(South, 3, 1), to: at(South, 4, 1) });
}

#[test]
fn bombs_a_piece_that_beat_its_major_general() {
    let bombing = Move { from: at(South, 1, 0), to: at(South, 0, 0) };
    in_every_mode(|stage| stage.carry(at(West, 1, 4), at(South, 0, 0)), |_, step| step == bombing);
}

#[test]
fn keeps_a_bomb_from_a_small_piece() {
    // West's lieutenant has taken an engineer, and stands beside a bomb.
    let beside_bomb = |stage: Stage| {
        stage
            .carry(at(South, 0, 0), at(South, 1, 1))
            .carry(at(South, 2, 1), at(South, 0, 0))
            .carry(at(West, 0, 3), at(South, 0, 0))
    };
    in_every_mode(beside_bomb, |_, step| step != Move { from: at(South, 1, 0), to: at(South, 0, 0) });
}

#[test]
fn throws_nothing_at_a_piece_known_to_be_stronger() {
    let restless = |stage: Stage| {
        stage.carry(at(West, 2, 0), at(South, 0, 2)).settle(|progress| progress.turn_state.quiet_moves = 65)
    };
    in_every_mode(restless, |_, step| step.to != at(South, 0, 2));
}

#[test]
fn freezes_nothing_in_a_headquarters_that_holds_no_flag() {
    let stage = Stage::new(Mode::Open).carry(at(South, 0, 2), at(West, 4, 3));
    stage.level_plays(Level::Marshal, 4, |step| step.to.kind() != PointKind::Headquarters);
}

#[test]
fn in_a_quiet_opening_it_shows_no_engineer_and_stirs_no_back_row() {
    let engineer_in_front =
        |stage: Stage| stage.carry(at(South, 0, 2), at(South, 1, 1)).carry(at(South, 2, 1), at(South, 0, 2));
    for mode in [Mode::Dark, Mode::Partners] {
        let stage = engineer_in_front(Stage::new(mode));
        let (view, occupied) = (&stage.0, stage.0.occupancy().all());
        let turns =
            |step: Move| !movement::reach(view.board(), &occupied, step.from, false).contains(step.to);
        assert!(movement::legal_moves(view, South).into_iter().any(turns));
        stage.level_plays(Level::Marshal, 8, |step| !turns(step) && step.from.home().unwrap().1.row() < 4);
    }
}

#[test]
fn does_not_block_its_partner_at_an_open_flag() {
    // North's commander is two steps from West's flag, and South's lieutenant could step in between.
    let race = |stage: Stage| {
        stage
            .carry(at(North, 3, 2), at(West, 4, 1))
            .carry(at(North, 1, 4), at(West, 3, 1))
            .carry(at(North, 1, 0), at(West, 4, 2))
            .carry(at(South, 0, 3), at(West, 2, 2))
    };
    in_every_mode(race, |stage, step| {
        step.to != at(West, 4, 1) || stage.0.rank_at(step.from) != Some(Rank::Lieutenant)
    });
}

#[test]
fn a_hint_gives_a_reason_only_when_the_search_bears_it_out() {
    let reason = |stage: Stage, from, to| Advice::of(&stage.0, Move { from, to }).reason;
    let at_the_flag = |mode| Stage::new(mode).carry(at(South, 2, 1), at(West, 4, 1));
    let sure = reason(at_the_flag(Mode::Open), at(West, 4, 1), at(West, 5, 1));
    assert_eq!(sure, Some(Reason { claim: Claim::TakesFlag, percent: 100 }));
    let guess = reason(at_the_flag(Mode::Dark), at(West, 4, 1), at(West, 5, 1));
    assert!(matches!(guess, Some(Reason { claim: Claim::TakesFlag, percent: ..100 })), "{guess:?}");

    // West's engineer has cleared the mine before the flag. Its commander there is more than South's major can stop.
    let raid = || Stage::new(Mode::Open).carry(at(West, 2, 1), at(South, 4, 1));
    let claim = |stage| reason(stage, at(South, 4, 0), at(South, 4, 1)).map(|reason| reason.claim);
    assert_eq!(claim(raid()), Some(Claim::SavesFlag(South)));
    assert_eq!(
        claim(
            raid()
                .carry(at(West, 1, 4), at(South, 4, 2))
                .carry(at(South, 4, 1), at(West, 2, 1))
                .carry(at(South, 4, 2), at(South, 4, 1))
        ),
        None
    );
    assert_eq!(reason(Stage::new(Mode::Dark), at(South, 2, 1), at(South, 2, 2)), None);
}

#[test]
fn live_analysis_gives_three_moves_and_follows_a_supposed_rank() {
    let think = |view: &_| analysis::think(view, |opinion| opinion.done < 0.1).moves;
    // An enemy steps beside South's commander, onto a point that has been left empty.
    let stage =
        Stage::new(Mode::Dark).carry(at(South, 0, 4), at(South, 1, 3)).carry(at(West, 2, 0), at(South, 0, 4));
    let (attack, raider) =
        (Move { from: at(South, 1, 4), to: at(South, 0, 4) }, stage.0.piece_at(at(South, 0, 4)).unwrap().id);
    let [general, bomb] = [Rank::General, Rank::Bomb].map(|rank| {
        let mut view = stage.0.clone();
        view.suppose(raider, rank);
        think(&view)
    });
    assert!(general.len() == 3 && general.iter().any(|scored| scored.step == attack), "{general:?}");
    assert!(bomb[0].step != attack && bomb[0].score < general[0].score, "{bomb:?}");
    let open = think(&Stage::new(Mode::Open).0);
    assert!(open.len() == 3 && open.iter().all(|scored| (0.2..0.8).contains(&scored.score)), "{open:?}");
}

#[test]
fn meets_a_commander_that_is_three_moves_from_an_open_flag() {
    // The mine in the doorway is gone, and West's commander has taken South's general. One bomb can get back in time.
    let stage = Stage::new(Mode::Dark)
        .carry(at(West, 1, 0), at(South, 4, 1))
        .carry(at(South, 3, 2), at(South, 1, 3))
        .carry(at(South, 2, 0), at(South, 1, 1))
        .carry(at(West, 1, 4), at(South, 1, 1))
        .carry(at(South, 1, 1), at(South, 4, 3));
    let observer = Observer::of(&stage.0);
    let beliefs = Beliefs::observed(&stage.0, &observer);
    let features = Features::of_view(&stage.0, South, &beliefs, &observer.memory);
    let raid = LoneRaid::new(&features, at(South, 4, 3), Rank::Commander).unwrap();
    let bombing = Move { from: at(South, 1, 3), to: at(South, 2, 2) };
    assert!(raid.length() == Some(3) && raid.succeeds() && raid.is_stopped_by(bombing));
    assert!(!raid.is_stopped_by(Move { from: at(South, 0, 1), to: at(South, 1, 1) }));
    stage.level_plays(Level::Marshal, 4, |step| raid.is_stopped_by(step));
}
