//! Calls at a local table.

use siguo_protocol::Denial;
use siguo_replays::export;
use siguo_rules::{Call, Reply, Seat::*, Signal, Spoken};

use super::*;

fn calls(screen: &Screen) -> Vec<Spoken> {
    screen.client.state().game.as_ref().unwrap().calls.clone()
}

#[test]
fn a_computer_answers_at_once_and_the_replay_keeps_both_lines_across_a_restart() {
    let (_folder, store) = home();
    let screen = begin(&store, TableOptions { move_seconds: None, ..TableOptions::default() }, &[South]);
    screen.ask(Request::Call { signal: Signal::Call(Call::Defend) });
    eventually(|| calls(&screen).len() == 2);
    let said = calls(&screen);
    assert_eq!(said[1], Spoken { moves: 0, seat: North, signal: Signal::Reply(Reply::NoNeed) });
    drop(screen);

    finish_with(&store, &["west surrender", "east surrender"]);
    let [path] = files(&store, "replays", "ron").try_into().unwrap();
    let game = games::read(&path).unwrap();
    assert_eq!(game.calls, said);
    let text = export::to_ron(&game);
    assert!(text.contains("\"0 south defend\""), "{text}");
}

#[test]
fn a_call_is_refused_where_it_is_off_shared_or_senseless() {
    let four = setup(TableOptions::default(), &[South]);
    for (table, call) in [
        (TableSetup { calls: false, ..four }, Call::Hold),
        (setup(TableOptions::default(), &[South, West]), Call::Hold),
        (setup(duel(), &[South]), Call::Hold),
        (four, Call::Attack(North)),
        (four, Call::Bomb("g6".parse().unwrap())),
        (four, Call::ClearMine("f7".parse().unwrap())),
    ] {
        let (_folder, store) = home();
        let screen = begin_at(&store, table);
        screen.ask(Request::Call { signal: Signal::Call(call) });
        assert!(matches!(screen.notices()[..], [Notice::Denied(Denial::NoCalls)]), "{call:?}");
        assert_eq!(calls(&screen), []);
    }
}

#[test]
fn every_signal_reads_back_from_its_line() {
    let at = "f7".parse().unwrap();
    let calls = [
        Call::Attack(East),
        Call::Defend,
        Call::Hold,
        Call::ClearMine(at),
        Call::Bomb(at),
        Call::LetPass(at),
    ];
    for signal in calls.map(Signal::Call).into_iter().chain(Reply::ALL.map(Signal::Reply)) {
        let spoken = Spoken { moves: 37, seat: South, signal };
        assert_eq!(format!(" {spoken} ").to_uppercase().parse(), Ok(spoken));
    }
    assert!(
        ["", "3 south", "3 south bomb", "3 south bomb z99", "x south hold"]
            .iter()
            .all(|line| line.parse::<Spoken>().is_err())
    );
}
