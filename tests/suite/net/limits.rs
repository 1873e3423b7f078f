//! Guests who break the protocol or its limits.

use proptest::prelude::*;
use siguo_language::{Describe, Language};
use siguo_net::{frame, frame::FrameError};
use siguo_rules::{
    Action, GameState, Move,
    Seat::{North, South},
    TableOptions,
};
use siguo_session::{
    ClientMessage, ConnectionError, Denial, EnterRequest, Goal, Request, ServerMessage, TurnStamp, Words,
    limits,
};

use super::support::{Club, denied, entry, unclocked};
use crate::support::{
    seeded::cases,
    stage,
    stage::{ARMY, at},
};

const fn farewell(denial: Denial) -> Option<ServerMessage> {
    Some(ServerMessage::Farewell(denial))
}

#[test]
fn another_version_is_told_ours_and_nothing_else() {
    let mut peer = Club::new().pipe();
    peer.write(b"siguo\x02\x00");
    assert_eq!((peer.read(7), peer.read(1)), (Some(b"siguo\x01\x00".to_vec()), None));
}

#[test]
fn a_guest_learns_which_side_has_to_update() {
    for (version, advice) in
        [(0, "older Siguo (protocol 0; yours is 1), and needs to update"), (2, "Please update yours")]
    {
        let greeting = [&b"siguo"[..], &[version, 0]].concat();
        let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
        assert_eq!(
            runtime.block_on(frame::greet(&mut &greeting[..], &mut Vec::new())),
            Err(FrameError::Version(version.into()))
        );
        assert!(
            ConnectionError::Version { theirs: version.into(), ours: frame::VERSION }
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
    let mut off_the_board = frame::encode(&ClientMessage::Request(Request::Act(
        peers[0].any_move(),
        TurnStamp::of(before.turn_state()),
    )));
    off_the_board[8] = 129;
    let too_long = (limits::FRAME_TO_SERVER as u32 + 1).to_le_bytes().to_vec();
    for bytes in [
        off_the_board,
        too_long,
        u32::MAX.to_le_bytes().to_vec(),
        frame::encode(&ClientMessage::Enter(entry(1, goal))),
    ] {
        peers[0].write(&bytes);
        assert_eq!(peers[0].last_words(), farewell(Denial::Malformed));
        peers[0] = club.enter(1, goal);
        assert_eq!(peers[0].view(), &before);
    }
}

#[test]
fn a_flood_is_cut_off_but_quick_turns_are_not() {
    let club = Club::new();
    let peers = club.begin(club.table(unclocked()));
    let act = frame::encode(&ClientMessage::Request(Request::Act(
        Action::AcceptDraw,
        TurnStamp::of(peers[1].view().turn_state()),
    )));
    let mut flooder = club.enter(5, Goal::Table(peers[0].table));
    flooder.write(&act.repeat(61));
    assert_eq!(flooder.last_words(), farewell(Denial::TooFast));

    let mut peers = club.begin(
        club.table_with(TableOptions { duel: true, quiet_draw: false, ..unclocked() }, |number, goal| {
            EnterRequest { layout: stage::layout(ARMY), ..entry(10 + number, goal) }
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
        mover.send(&ClientMessage::Request(Request::Act(action, TurnStamp::of(mover.view().turn_state()))));
    }
}

#[test]
fn a_guest_who_never_reads_is_cut_off_and_holds_nobody_up() {
    let club = Club::new();
    let mut leader = club.enter(1, Goal::FreeSeat(None));
    let _deaf = club.enter(2, Goal::FreeSeat(None));
    leader.sync();
    let is_present = |roster: &siguo_session::Roster| roster.members[1].present;
    let changes = (0..2 * limits::BACKLOG).take_while(|_| {
        club.clock.advance(siguo_rules::Millis(600));
        leader.request(Request::Ready(false));
        is_present(&leader.roster)
    });
    assert!((limits::BACKLOG / 2..limits::BACKLOG).contains(&changes.count()));
}

#[test]
fn names_chat_members_and_tables_have_their_limits() {
    let club = Club::new();
    let named = |length| {
        club.try_entry(EnterRequest { name: "名".repeat(length), ..entry(1, Goal::FreeSeat(None)) })
    };
    assert_eq!(named(17).err(), Some(Denial::NameTooLong));
    let mut peer = named(16).unwrap();
    let mut say = |length| {
        peer.send(&ClientMessage::Request(Request::Say(Words::Text("字".repeat(length)))));
        vec![peer.next().unwrap()]
    };
    assert_eq!(say(limits::CHAT + 1), denied(Denial::ChatTooLong));
    assert!((0..4).all(|_| matches!(say(limits::CHAT)[..], [ServerMessage::Said(_)])));
    assert_eq!(say(1), denied(Denial::ChatTooFast));

    let goal = Goal::Table(peer.table);
    let admitted: Vec<_> = (2..=25).map(|number| club.try_entry(entry(number, goal)).err()).collect();
    assert_eq!((admitted[22], admitted[23]), (None, Some(Denial::TableFull)));

    let open = |number: usize| {
        let ticket = siguo_session::Ticket((number as u128).to_le_bytes());
        club.try_entry(EnterRequest {
            ticket,
            ..entry(0, Goal::Open { options: unclocked(), listed: false })
        })
        .err()
    };
    assert!((1..limits::TABLES).all(|number| open(number).is_none()));
    assert_eq!(open(limits::TABLES), Some(Denial::TooManyTables));
}

#[test]
fn a_silent_connection_is_ended() {
    let club = Club::new();
    let (mut ungreeted, mut greeted) = (club.pipe(), club.greeted());
    greeted.write(&[9, 0]);
    assert_eq!((ungreeted.read(7).is_some(), ungreeted.read(1)), (true, None));
    assert_eq!(greeted.last_words(), farewell(Denial::TooSlow));
}

proptest! {
    #![proptest_config(cases(64))]

    /// Small numbers, since most of those are some variant's.
    #[test]
    fn no_request_harms_the_host(requests in prop::collection::vec(prop::collection::vec(0..8_u8, 1..14), 1..12), begun: bool) {
        let club = Club::new();
        let mut peers = club.table(unclocked());
        if begun {
            peers = club.begin(peers);
        }
        let mut bystander = club.enter(9, Goal::FreeSeat(None));
        for request in requests.iter().filter_map(|bytes| postcard::from_bytes(bytes).ok()) {
            peers[0].send(&ClientMessage::Request(request));
        }
        club.sync(&mut peers);
        prop_assert_eq!(bystander.sync(), []);
        prop_assert_eq!(club.restarted().registry.tables(), 2);
        let is_served = peers[1..].iter_mut().filter_map(|peer| {
            peer.send(&ClientMessage::List);
            peer.next()
        });
        prop_assert!(is_served.count() > 0);
    }
}
