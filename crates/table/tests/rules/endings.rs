//! Every kind of ending names its cause and uncovers the board.

use siguo_rules::{
    Action, BoardKind, Defeat, Ending, Event, Fate, GameState, Progress, RuleSet, Rules, Seat::*,
};
use siguo_table::Table;
use siguo_test_support::{
    scene::duel,
    seeded::{deal, playout},
    table::{TableExt, table, viewers},
};

fn cause(ending: Option<Ending>) -> Option<Defeat> {
    match ending? {
        Ending::Won { cause, .. } => Some(cause),
        _ => None,
    }
}

/// Gives the ending that every viewer was told.
fn uncovered(table: &Table) -> Option<Ending> {
    let (layouts, ending) = (table.record().setup.layouts, table.turn_state().ending);
    for view in viewers().map(|viewer| table.view(viewer)) {
        assert!(view.events().contains(&Event::Ended(ending?)) && view.turn_state().ending == ending);
        for piece in view.pieces() {
            assert_eq!(piece.rank, Some(layouts[piece.id.seat()]?.rank_of(piece.id)));
        }
    }
    ending
}

fn duel_after(play: impl FnOnce(&mut Table)) -> Option<Ending> {
    let mut table = table(duel(BoardKind::Classic));
    play(&mut table);
    uncovered(&table)
}

#[test]
fn a_win_on_the_board_does() {
    for set in RuleSet::OF_THE_HALLS {
        let rules = Rules { blocked: Rules::of(set).blocked, quiet_draw: None, ..duel(BoardKind::Classic) };
        for defeat in [Defeat::FlagTaken, Defeat::NothingMobile, Defeat::Blocked] {
            let mut games = (0..500).map(|seed| (deal(rules, seed), playout(&deal(rules, seed), seed)));
            let (setup, (moves, _)) =
                games.find(|(_, (_, end))| cause(end.turn_state().ending) == Some(defeat)).unwrap();
            let mut table = Table::new(setup);
            table.play(&moves);
            assert_eq!(cause(uncovered(&table)), Some(defeat));
        }
    }
}

#[test]
fn timeouts_surrender_and_escape_do() {
    assert_eq!(cause(duel_after(|table| table.wait_until(1000))), Some(Defeat::Timeouts));
    let gives_up = |action| cause(duel_after(|table| table.act(90, North, action).unwrap()));
    assert_eq!(gives_up(Action::Surrender), Some(Defeat::Surrendered));
    assert_eq!(gives_up(Action::Leave), Some(Defeat::Left));
}

#[test]
fn draws_and_void_games_do() {
    assert_eq!(duel_after(|table| table.idle(0, 70)), Some(Ending::QuietDraw));
    let agreed = duel_after(|table| {
        table
            .act(0, South, Action::OfferDraw)
            .and_then(|()| table.act(0, North, Action::AcceptDraw))
            .unwrap();
    });
    assert_eq!(agreed, Some(Ending::AgreedDraw));

    let mut four = table(Rules::default());
    four.act(0, West, Action::Leave).unwrap();
    assert_eq!(uncovered(&four), Some(Ending::Void { leaver: Some(West) }));
}

#[test]
fn a_rematch_starts_clean() {
    let mut first = table(Rules::default());
    first.play(&playout(&first.record().setup, 1).0[..100]);
    first.wait_until(10_000);
    let rematch = Table::new(first.record().setup).public();
    assert_eq!(*rematch.progress(), Progress::starting_with(South));
    assert!(
        rematch
            .pieces()
            .all(|piece| (piece.fate, piece.rank, piece.at) == (Fate::Alive, None, piece.id.start()))
    );
}
