//! What the soldier does in staged positions. The cells hold the pieces of [`crate::support::stage::ARMY`].

use siguo_rules::{
    Millis, Mode, Move, Offer, Progress, Seat,
    Seat::{East, North, South, West},
    SeatSet,
};

use crate::support::stage::{Stage, at};

/// The seat's mine in front of its flag is gone, with one of `bomber`'s bombs.
fn with_open_door(mode: Mode, seat: Seat, bomber: Seat) -> Stage {
    Stage::new(mode).carry(at(bomber, 3, 2), at(seat, 4, 1))
}

#[test]
fn takes_a_flag_that_it_can() {
    for mode in Mode::DEPLOYED {
        let stage = Stage::new(mode).carry(at(South, 2, 1), at(West, 4, 1));
        stage.always_plays(|step| step.to == at(West, 5, 1));
    }
}

#[test]
fn heads_for_an_open_flag() {
    for mode in Mode::DEPLOYED {
        let stage = with_open_door(mode, West, North).carry(at(South, 0, 4), at(West, 3, 1));
        stage.always_plays(|step| step.to == at(West, 4, 1));
    }
}

#[test]
fn takes_a_raider_next_to_its_flag() {
    for mode in Mode::DEPLOYED {
        let stage = Stage::new(mode).carry(at(West, 2, 1), at(South, 4, 1));
        stage.always_plays(|step| step.to == at(South, 4, 1));
    }
}

#[test]
fn takes_a_raider_next_to_its_partners_flag() {
    for mode in Mode::DEPLOYED {
        let stage = Stage::new(mode).carry(at(South, 0, 2), at(North, 3, 1));
        stage.carry(at(West, 2, 1), at(North, 4, 1)).always_plays(|step| step.to == at(North, 4, 1));
    }
}

#[test]
fn shuts_the_way_to_its_flag() {
    for mode in Mode::DEPLOYED {
        let stage = with_open_door(mode, South, West).carry(at(East, 0, 3), at(South, 3, 1));
        stage.always_plays(|step| step.to == at(South, 4, 1));
    }
}

#[test]
fn bombs_a_piece_that_beat_its_major_general() {
    for mode in Mode::DEPLOYED {
        let stage = Stage::new(mode).carry(at(West, 1, 4), at(South, 0, 0));
        stage.always_plays(|step| step == Move { from: at(South, 1, 0), to: at(South, 0, 0) });
    }
}

#[test]
fn throws_nothing_at_a_piece_known_to_be_stronger() {
    for mode in Mode::DEPLOYED {
        let stage = Stage::new(mode).carry(at(West, 2, 0), at(South, 0, 2));
        let restless = stage.settle(|progress| progress.turn_state.quiet_moves = 65);
        restless.always_plays(|step| step.to != at(South, 0, 2));
    }
}

#[test]
fn keeps_out_of_a_headquarters_that_holds_no_flag() {
    let stage = Stage::new(Mode::Open).carry(at(South, 0, 2), at(West, 4, 3));
    stage.always_plays(|step| step.to != at(West, 5, 3));
}

#[test]
fn takes_the_other_headquarters_for_the_flag_once_one_has_fallen() {
    let stage = Stage::new(Mode::Dark).carry(at(North, 1, 0), at(West, 5, 3));
    let stage = stage.carry(at(North, 3, 2), at(West, 5, 2)).carry(at(South, 1, 4), at(West, 5, 2));
    stage.always_plays(|step| step.to == at(West, 5, 1));
}

fn offer_by(by: Seat) -> impl FnOnce(&mut Progress) {
    move |progress| {
        progress.turn_state.offer = Some(Offer { by, lapses: Millis::ZERO, agreed: SeatSet::of(by) })
    }
}

#[test]
fn answers_a_draw_by_who_is_ahead() {
    let stalled = |progress: &mut Progress| progress.turn_state.quiet_moves = 50;
    for mode in Mode::DEPLOYED {
        let even = || Stage::new(mode);
        assert!(!even().settle(offer_by(West)).accepts_draw());
        assert!(even().settle(offer_by(West)).settle(stalled).accepts_draw());
        assert!(even().settle(offer_by(North)).accepts_draw());
        assert!(even().defeat(North).settle(offer_by(West)).accepts_draw());
        assert!(!even().defeat(East).settle(offer_by(West)).settle(stalled).accepts_draw());
        assert!(!even().defeat(East).settle(offer_by(North)).accepts_draw());
    }
}
