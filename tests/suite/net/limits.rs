//! Guests who break the protocol or its limits.

use proptest::prelude::*;
use siguo_language::{Describe, Language};
use siguo_net::{frame, frame::FrameError};
use siguo_protocol::{Denial, Entrance, Goal, Request, ServerMessage, TurnStamp};
use siguo_rules::{
    Action, GameState, Move,
    Seat::{North, South},
    TableOptions,
};
use siguo_session::{ConnectionError, limits};

use super::support::{Club, denied, entry, unclocked};
use crate::support::{
    seeded::cases,
    stage,
    stage::{ARMY, at},
};

const fn farewell(denial: Denial) -> Option<ServerMessage> {
    Some(ServerMessage::Farewell { reason: denial })
}

#[test]
fn another_version_is_told_ours_and_nothing_else() {
    let mut peer = Club::new().pipe();
    peer.write(b"siguo\x01\x00");
    assert_eq!((peer.read(7), peer.read(1)), (Some(b"siguo\x02\x00".to_vec()), None));
}

#[test]
fn a_guest_learns_which_side_has_to_update() {
    for (version, advice) in
        [(1, "older Siguo (protocol 1; yours is 2), and needs to update"), (3, "Please update yours")]
    {
        let greeting = [&b"siguo"[..], &[version, 0]].concat();
        let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
        assert_eq!(
            runtime.block_on(frame::greet(&mut &greeting[..], &mut Vec::new())),
            Err(FrameError::Version(version.into()))
        );
        assert!(
            ConnectionError::Version { theirs: version.into(), ours: siguo_protocol::VERSION }
                .describe(Language::En)
                .contains(advice)
        );
    }
}

#[test]
fn a_malformed_or_oversized_frame_ends_its_own_connection_and_changes_nothing() {
    let club = Club::new();
    let mut peers = club.begin(club.table(unclocked()));
    let (before, goal) = (peers[0].view().clone(), Goal::Table(peers[0].table));
    let too_long = format!("{{\"type\":\"list\"{}}}\n", " ".repeat(limits::LINE_TO_HOST));
    for bytes in [
        b"{\"type\":\"act\",\"action\":\"g6-z99\"}\n".to_vec(),
        b"{\"type\":\"say\",\"text\":\"\xff\"}\n".to_vec(),
        b"\n".to_vec(),
        [&[b'['; 2000][..], b"\n"].concat(),
        too_long.into_bytes(),
        vec![b'x'; limits::LINE_TO_HOST],
        frame::encode(&Request::Enter(entry(1, goal))),
    ] {
        peers[0].write(&bytes);
        assert_eq!(peers[0].last_words(), farewell(Denial::Malformed));
        peers[0] = club.enter(1, goal);
        assert_eq!(peers[0].view(), &before);
    }
}

#[test]
fn a_later_releases_field_is_skipped_and_its_request_denied() {
    let club = Club::new();
    let mut peer = club.enter(1, Goal::FreeSeat(None));
    peer.write(b"{\"type\":\"dance\",\"steps\":[1]}\r\n");
    assert_eq!(peer.sync(), denied(Denial::UnknownRequest));
    peer.write(b"{\"mood\":{\"is\":\"good\"},\"type\":\"ready\",\"ready\":true}\n");
    peer.sync();
    assert!(peer.roster.is_ready(South));
}

#[test]
fn a_flood_is_cut_off_but_quick_turns_are_not() {
    let club = Club::new();
    let peers = club.begin(club.table(unclocked()));
    let act = frame::encode(&Request::act(Action::AcceptDraw, TurnStamp::of(peers[1].view().turn_state())));
    let mut flooder = club.enter(5, Goal::Table(peers[0].table));
    flooder.write(&act.repeat(61));
    assert_eq!(flooder.last_words(), farewell(Denial::TooFast));

    let mut peers = club.begin(
        club.table_with(TableOptions { duel: true, quiet_draw: false, ..unclocked() }, |number, goal| {
            Entrance { army: Some(stage::layout(ARMY)), ..entry(10 + number, goal) }
        }),
    );
    for number in 0..200 {
        let (mover, seat) = (&mut peers[number % 2], [South, North][number % 2]);
        while mover.view().moves().len() < number {
            mover.next().unwrap();
        }
        let mut ends = [at(seat, 0, 0), at(seat, 1, 1)];
        ends.rotate_left(number / 2 % 2);
        let action = Action::Move(Move { from: ends[0], to: ends[1] });
        mover.send(&Request::act(action, TurnStamp::of(mover.view().turn_state())));
    }
}

#[test]
fn a_guest_who_never_reads_is_cut_off_and_holds_nobody_up() {
    let club = Club::new();
    let mut leader = club.enter(1, Goal::FreeSeat(None));
    let _deaf = club.enter(2, Goal::FreeSeat(None));
    leader.sync();
    let is_present = |roster: &siguo_protocol::Roster| roster.members[1].present;
    let changes = (0..2 * limits::BACKLOG).take_while(|_| {
        club.clock.advance(siguo_rules::Millis(600));
        leader.request(Request::ready(false));
        is_present(&leader.roster)
    });
    assert!((limits::BACKLOG / 4..limits::BACKLOG).contains(&changes.count()));
}

#[test]
fn names_chat_members_and_tables_have_their_limits() {
    let club = Club::new();
    let named =
        |length| club.try_entry(Entrance { name: "名".repeat(length), ..entry(1, Goal::FreeSeat(None)) });
    assert_eq!(named(17).err(), Some(Denial::NameTooLong));
    let mut peer = named(16).unwrap();
    let mut say = |length| {
        peer.send(&Request::Say { text: "字".repeat(length) });
        vec![peer.next().unwrap()]
    };
    assert_eq!(say(limits::CHAT + 1), denied(Denial::ChatTooLong));
    assert!((0..4).all(|_| matches!(say(limits::CHAT)[..], [ServerMessage::Line(_)])));
    assert_eq!(say(1), denied(Denial::ChatTooFast));

    let goal = Goal::Table(peer.table);
    let admitted: Vec<_> = (2..=25).map(|number| club.try_entry(entry(number, goal)).err()).collect();
    assert_eq!((admitted[22], admitted[23]), (None, Some(Denial::TableFull)));

    let open = |number: usize| {
        let ticket = siguo_protocol::Ticket((number as u128).to_le_bytes());
        club.try_entry(Entrance { ticket, ..entry(0, Goal::Open { options: unclocked(), listed: false }) })
            .err()
    };
    assert!((1..limits::TABLES).all(|number| open(number).is_none()));
    assert_eq!(open(limits::TABLES), Some(Denial::TooManyTables));
}

#[test]
fn a_silent_connection_is_ended() {
    let club = Club::new();
    let (mut ungreeted, mut greeted) = (club.pipe(), club.greeted());
    greeted.write(b"{");
    assert_eq!((ungreeted.read(7).is_some(), ungreeted.read(1)), (true, None));
    assert_eq!(greeted.last_words(), farewell(Denial::TooSlow));
}

proptest! {
    #![proptest_config(cases(64))]

    /// Each line is one of the protocol's own examples, with some bytes changed or some part of it replaced.
    #[test]
    fn no_line_harms_the_host_or_another_connection(seed: u64, begun: bool) {
        let club = Club::new();
        let mut peers = club.table(unclocked());
        if begun {
            peers = club.begin(peers);
        }
        let mut bystander = club.enter(9, Goal::Open { options: unclocked(), listed: false });
        let goal = Goal::Table(peers[0].table);
        let mut rng = fastrand::Rng::with_seed(seed);
        for _ in 0..12 {
            let line = siguo_test_support::protocol::mangled("client", &mut rng);
            // Its answer is the one that `sync` waits for.
            if matches!(siguo_protocol::decode(&line), Ok(Request::List)) {
                continue;
            }
            peers[0].write(&[&line[..], b"\n"].concat());
            let farewell = peers[0].sync().into_iter().find(|told| matches!(told, ServerMessage::Farewell { .. }));
            if siguo_protocol::decode::<Request>(&line).is_err() {
                prop_assert_eq!(&farewell, &Some(ServerMessage::Farewell { reason: Denial::Malformed }));
            }
            club.clock.advance(siguo_rules::Millis(1000));
            if farewell.is_some() {
                let Ok(again) = club.try_entry(entry(1, goal)) else { break };
                peers[0] = again;
            }
        }
        prop_assert_eq!(bystander.sync(), []);
        prop_assert_eq!(club.restarted().registry.tables(), 2);
        // The leader may have sent some away, but never for a fault of the table's.
        let closed = ServerMessage::Farewell { reason: Denial::Closed };
        prop_assert!(peers[1..].iter_mut().all(|peer| !peer.sync().contains(&closed)));
    }
}
