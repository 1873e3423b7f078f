//! Holding a QQ replay's claims against the referee.

use siguo_language::{Describe, Language};
use siguo_replays::{
    export, import,
    import::{CheckError, Mismatch},
    qq::RecordError,
};
use siguo_rules::{Defeat, Refusal, Seat::*, Seating};
use siguo_table::Table;

use crate::support::{
    qq::{EVENT, HEADER, MOVE, QqGame, coordinates, event, parse_qq},
    scene::point,
    table::TableExt,
};

type Bytes = [u8; 10];

/// A game that has such a record, and the place of the first.
fn game_with(wanted: impl Fn(&Bytes) -> bool) -> (QqGame, usize) {
    let mut games = (0..100).map(|seed| QqGame::seeded(Seating::Four, seed));
    games.find_map(|game| game.records.iter().position(&wanted).map(|place| (game, place))).unwrap()
}

/// Eight moves, after which north is to move, and then these records.
fn opening_then(records: &[Bytes]) -> Result<String, Mismatch> {
    let mut game = QqGame::seeded(Seating::Four, 1);
    assert_eq!(game.moves_before(8), 8);
    game.records.splice(8.., records.iter().copied());
    game.checked().result.map(|ending| ending.to_string()).map_err(|error| error.cause)
}

/// Also sees that the record holds the game up to the fault at `place`, and nothing after.
fn error_at(game: &QqGame, place: usize) -> CheckError {
    let checked = game.checked();
    let moves = checked.record.entries.iter().filter(|entry| entry.action.step().is_some()).count();
    assert!(game.played.entries.starts_with(&checked.record.entries));
    let error = checked.result.unwrap_err();
    assert_eq!([moves, checked.tally.moves, error.after_moves], [game.moves_before(place); 3]);
    error
}

#[test]
fn a_sound_file_gives_back_the_game_that_was_played() {
    for seating in [Seating::Four, Seating::SouthNorth, Seating::WestEast] {
        for game in (0..20).map(|seed| QqGame::seeded(seating, seed)) {
            let checked = game.checked();
            assert_eq!(checked.result, Ok(game.ending));
            let turns = |record: &siguo_rules::Record| {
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
    let error = error_at(&game, place);
    assert_eq!(
        error.describe(Language::En),
        "Move 5 (h1-h2): illegal move by North. The mover has no piece there"
    );
    assert_eq!(error.describe(Language::Zh), "第 5 步（h1-h2）：黄方走法违规，那里没有己方的棋子");
}

#[test]
fn every_wrong_outcome_is_reported() {
    for truth in 0..4 {
        let (sound, place) = game_with(|record| record[..2] == [MOVE, truth]);
        for lie in (0..4).filter(|&lie| lie != truth) {
            let mut game = sound.clone();
            game.records[place][1] = lie;
            let text = error_at(&game, place).describe(Language::En);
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
        assert!(matches!(error_at(&game, place).cause, Mismatch::WrongFlag { .. }));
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
    assert_eq!(opening_then(&[]), Err(Mismatch::NoEnding));
}

#[test]
fn a_record_that_means_nothing_stops_the_game_there() {
    let off_the_board = [MOVE, 0, 200, 6, 5, 6, 0, 0, 0, 0];
    for record in [[0; 10], off_the_board, event(9, North, 0), event(3, North, 5), event(5, North, 3)] {
        assert_eq!(opening_then(&[record]), Err(Mismatch::Damaged(RecordError::BadRecord { number: 9 })));
    }
}

#[test]
fn a_timeout_is_checked_for_its_seat_and_its_count() {
    let out_of_turn = Mismatch::RefusedTimeout { seat: East, refusal: Refusal::NotYourTurn };
    assert_eq!(opening_then(&[event(2, East, 1)]), Err(out_of_turn));
    let miscounted = Mismatch::WrongTimeoutCount { seat: North, recorded: 2, ruled: 1 };
    assert_eq!(opening_then(&[event(2, North, 2)]), Err(miscounted));
}

#[test]
fn a_defeat_that_did_not_happen_is_reported() {
    let wrong = |recorded| Err(Mismatch::WrongDefeat { seat: North, recorded });
    assert_eq!(opening_then(&[event(3, North, 1)]), wrong(Defeat::FlagTaken));
    assert_eq!(opening_then(&[event(3, North, 3)]), wrong(Defeat::Timeouts));
    let free =
        Mismatch::RefusedDefeat { seat: East, recorded: Defeat::Blocked, refusal: Refusal::StillHasMove };
    assert_eq!(opening_then(&[event(3, East, 2)]), Err(free));
    assert_eq!(opening_then(&[event(4, East, 0)]), Err(Mismatch::LeftStanding { seat: East }));
}

#[test]
fn a_defeat_that_the_file_leaves_out_is_reported() {
    let (mut game, place) = game_with(|record| record[..2] == [EVENT, 3] && record[3] == 1);
    game.records.remove(place);
    assert!(matches!(error_at(&game, place).cause, Mismatch::MissingDefeat { ruled: Defeat::FlagTaken, .. }));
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
    assert!(matches!(too_soon, Err(Mismatch::WrongEnding { ruled: None, .. })));
    let drawn = opening_then(&[event(3, West, 4), event(3, East, 4), event(5, West, 2)]).unwrap_err();
    assert_eq!(
        drawn.describe(Language::En),
        "wrong ending. The file says \"draw\", the rules say \"South+North won\""
    );
}

#[test]
fn a_game_may_be_abandoned_on_the_move_that_reaches_the_quiet_limit_but_not_after() {
    for seating in [Seating::Four, Seating::SouthNorth] {
        let mut game = QqGame::quiet(seating);
        assert_eq!((game.checked().tally.moves, game.checked().result), (71, Ok(game.ending)));
        for detail in [1, 6, 7] {
            game.records[71] = event(5, North, detail);
            let opened = super::open(game.bytes()).unwrap();
            assert_eq!(
                (&opened.game.damage, opened.ending.unwrap().to_string()),
                (&None, "abandoned".into())
            );
            assert_eq!(super::open(export::to_ron(&opened.game)).unwrap(), opened);
        }
        let mut setup = game.played.setup;
        setup.rules.quiet_draw = None;
        let mut table = Table::new(setup);
        table.idle(0, 71);
        let step = table.idle_move();
        let ([a, b], [c, d]) = (coordinates(step.from), coordinates(step.to));
        game.records.insert(71, [MOVE, 0, a, b, c, d, 0, 0, 0, 0]);
        assert_eq!(game.checked().result.unwrap_err().after_moves, 71);
    }
}
