//! Holding a QQ replay's claims against the referee.

use siguo::{
    files::qq::Damage,
    host::import::{self, Cause, Fault},
    language::{Describe, Language},
    rules::{Defeat, Refusal, Seat::*, Seating},
};

use crate::support::{
    qq::{EVENT, HEADER, MOVE, QqGame, coordinates, event, parse_qq},
    scene::point,
};

type Bytes = [u8; 10];

/// A game that has such a record, and the place of the first.
fn game_with(wanted: impl Fn(&Bytes) -> bool) -> (QqGame, usize) {
    let mut games = (0..100).map(|seed| QqGame::seeded(Seating::Four, seed));
    games.find_map(|game| game.records.iter().position(&wanted).map(|place| (game, place))).unwrap()
}

/// Eight moves, after which north is to move, and then these records.
fn opening_then(records: &[Bytes]) -> Result<String, Cause> {
    let mut game = QqGame::seeded(Seating::Four, 1);
    assert_eq!(game.moves_before(8), 8);
    game.records.splice(8.., records.iter().copied());
    game.checked().result.map(|ending| ending.to_string()).map_err(|fault| fault.cause)
}

/// Also sees that the record holds the game up to the fault at `place`, and nothing after.
fn fault_at(game: &QqGame, place: usize) -> Fault {
    let checked = game.checked();
    let moves = checked.record.entries.iter().filter(|entry| entry.action.step().is_some()).count();
    assert!(game.played.entries.starts_with(&checked.record.entries));
    let fault = checked.result.unwrap_err();
    assert_eq!([moves, checked.tally.moves, fault.after_moves], [game.moves_before(place); 3]);
    fault
}

#[test]
fn a_sound_file_gives_back_the_game_that_was_played() {
    for seating in [Seating::Four, Seating::SouthNorth, Seating::WestEast] {
        for game in (0..20).map(|seed| QqGame::seeded(seating, seed)) {
            let checked = game.checked();
            assert_eq!(checked.result, Ok(game.ending));
            let turns = |record: &siguo::rules::Record| {
                let turns = record.entries.iter().filter(|entry| entry.action.takes_turn());
                turns.map(|entry| (entry.seat, entry.action.step())).collect::<Vec<_>>()
            };
            assert_eq!(turns(&checked.record), turns(&game.played));
        }
    }
}

#[test]
fn an_illegal_move_is_reported_with_its_number_and_cause_in_both_languages() {
    let mut game = QqGame::seeded(Seating::Four, 1);
    let place = game.place_of_move(5);
    game.records[place][2..6].copy_from_slice([point("h1"), point("h2")].map(coordinates).as_flattened());
    let fault = fault_at(&game, place);
    assert_eq!(
        fault.describe(Language::En),
        "Move 5 (h1-h2): illegal move by North. The mover has no piece there"
    );
    assert_eq!(fault.describe(Language::Zh), "第 5 步（h1-h2）：北方走法违规，那里没有己方的棋子");
}

#[test]
fn every_wrong_outcome_is_reported() {
    for truth in 0..4 {
        let (sound, place) = game_with(|record| record[..2] == [MOVE, truth]);
        for lie in (0..4).filter(|&lie| lie != truth) {
            let mut game = sound.clone();
            game.records[place][1] = lie;
            let text = fault_at(&game, place).describe(Language::En);
            let words = ["no fight", "the attacker won", "the attacker fell", "both fell"];
            let (lie, truth) = (words[usize::from(lie)], words[usize::from(truth)]);
            assert!(text.starts_with(&format!("Move {} (", game.moves_before(place) + 1)), "{text}");
            assert!(text.ends_with(&format!("The file says \"{lie}\", the rules say \"{truth}\"")), "{text}");
        }
    }
}

#[test]
fn a_flag_left_out_misplaced_or_shown_without_cause_is_reported() {
    let (sound, place) =
        game_with(|record| record[0] == MOVE && record[6..8] == [0, 0] && record[8..] != [0, 0]);
    let edits: [fn(&mut Bytes); 4] = [
        |record| record[8..].fill(0),
        |record| record[8..].fill(8),
        |record| record[6..8].fill(8),
        |record| record[1] = 3,
    ];
    for edit in edits {
        let mut game = sound.clone();
        edit(&mut game.records[place]);
        assert!(matches!(fault_at(&game, place).cause, Cause::WrongFlag { .. }));
    }
}

#[test]
fn a_cut_table_keeps_the_game_up_to_the_cut() {
    let game = QqGame::seeded(Seating::Four, 1);
    let (found, promised) = (game.place_of_move(41), game.records.len());
    let checked = import::check(&parse_qq(&game.bytes()[..HEADER + 10 * found + 7]).unwrap());
    assert_eq!(checked.record.entries, game.played.entries[..found]);
    assert_eq!(
        checked.result.unwrap_err().describe(Language::En),
        format!("After move 40: the file is cut short: it holds {found} of its {promised} records")
    );
    assert_eq!(opening_then(&[]), Err(Cause::NoEnding));
}

#[test]
fn a_record_that_means_nothing_stops_the_game_there() {
    let off_the_board = [MOVE, 0, 200, 6, 5, 6, 0, 0, 0, 0];
    for record in [[0; 10], off_the_board, event(9, North, 0), event(3, North, 5), event(5, North, 3)] {
        assert_eq!(opening_then(&[record]), Err(Cause::Damaged(Damage::BadRecord { number: 9 })));
    }
}

#[test]
fn a_timeout_is_checked_for_its_seat_and_its_count() {
    let out_of_turn = Cause::RefusedTimeout { seat: East, refusal: Refusal::NotYourTurn };
    assert_eq!(opening_then(&[event(2, East, 1)]), Err(out_of_turn));
    let miscounted = Cause::WrongTimeoutCount { seat: North, recorded: 2, ruled: 1 };
    assert_eq!(opening_then(&[event(2, North, 2)]), Err(miscounted));
}

#[test]
fn a_defeat_that_did_not_happen_is_reported() {
    let wrong = |recorded| Err(Cause::WrongDefeat { seat: North, recorded });
    assert_eq!(opening_then(&[event(3, North, 1)]), wrong(Defeat::FlagTaken));
    assert_eq!(opening_then(&[event(3, North, 3)]), wrong(Defeat::Timeouts));
    let free = Cause::RefusedDefeat { seat: East, recorded: Defeat::Blocked, refusal: Refusal::StillHasMove };
    assert_eq!(opening_then(&[event(3, East, 2)]), Err(free));
    assert_eq!(opening_then(&[event(4, East, 0)]), Err(Cause::LeftStanding { seat: East }));
}

#[test]
fn a_defeat_that_the_file_leaves_out_is_reported() {
    let (mut game, place) = game_with(|record| record[..2] == [EVENT, 3] && record[3] == 1);
    game.records.remove(place);
    assert!(matches!(fault_at(&game, place).cause, Cause::MissingDefeat { ruled: Defeat::FlagTaken, .. }));
}

#[test]
fn surrenders_departures_draws_and_abandonment_are_taken_as_recorded() {
    let both_out = [event(3, West, 4), event(4, West, 0), event(3, East, 6), event(5, East, 4)];
    assert_eq!(opening_then(&both_out).unwrap(), "south+north");
    for (detail, result) in [(2, "draw"), (1, "abandoned"), (6, "abandoned"), (7, "abandoned")] {
        assert_eq!(opening_then(&[event(5, North, detail)]).unwrap(), result);
    }
}

#[test]
fn an_ending_must_follow_from_the_defeats() {
    let too_soon = opening_then(&[event(3, West, 4), event(5, West, 4)]);
    assert!(matches!(too_soon, Err(Cause::WrongEnding { ruled: None, .. })));
    let drawn = opening_then(&[event(3, West, 4), event(3, East, 4), event(5, West, 2)]).unwrap_err();
    assert_eq!(
        drawn.describe(Language::En),
        "wrong ending. The file says \"draw\", the rules say \"South+North won\""
    );
}
