//! Who is shown whose army before a game.

use std::collections::BTreeSet;

use proptest::prelude::*;
use siguo_protocol::{Goal, Request, Roster, ServerMessage};
use siguo_rules::{Layout, Mode, Seat, Seat::*, TableOptions};

use super::support::{Club, Peer, layout, unclocked};
use crate::support::seeded::cases;

fn rules(duel: bool, mode: Mode) -> Request {
    Request::Options { options: TableOptions { duel, mode, ..unclocked() } }
}

#[test]
fn a_change_of_rules_shows_the_host_nothing_of_a_guest_who_was_ready_under_others() {
    let club = Club::new();
    let mut peers = club.table(TableOptions { duel: true, ..unclocked() });
    peers[1].request(Request::ready(true));
    peers[0].request(rules(false, Mode::Partners));
    peers[1].request(Request::deploy(layout(9)));
    peers[0].sync();
    assert_eq!((peers[0].partners_layout(), peers[1].seat()), (None, Some(North)));
    peers[0].request(rules(true, Mode::Dark));
    club.sync(&mut peers);
    assert!(!peers[1].is_seen);
}

#[test]
fn partners_who_have_agreed_see_each_other_deploy_and_both_are_told_when_that_ends() {
    for mode in [Mode::Partners, Mode::Open] {
        for ending in [Request::Sit { seat: None }, rules(true, mode), rules(false, Mode::Dark)] {
            let club = Club::new();
            let mut peers = club.table(TableOptions { mode, ..unclocked() });
            peers[0].request(Request::ready(true));
            peers[2].request(Request::ready(true));
            peers[2].request(Request::deploy(layout(9)));
            club.sync(&mut peers);
            let shown: Vec<_> = peers.iter().map(|peer| peer.partners_layout()).collect();
            assert_eq!(shown, [Some(layout(9)), None, Some(layout(1)), None]);
            peers[2].request(Request::ready(true));
            peers[0].request(ending);
            club.sync(&mut peers);
            assert_eq!(Vec::from_iter(peers.iter().map(|peer| peer.is_seen)), [true, false, true, false]);
            assert!(!peers[2].roster.is_ready(North));
        }
    }
}

#[derive(Clone, Debug)]
enum Step {
    Ask(Request),
    Deploy,
    Reconnect,
    /// Leaves, and a newcomer enters.
    Replace,
}

fn step() -> impl Strategy<Value = (usize, Step)> {
    let (seat, mode) = (prop::sample::select(&Seat::ALL[..]), prop::sample::select(&Mode::DEPLOYED[..]));
    let fill =
        |(seat, is_filled): (_, bool)| Request::Fill { seat, computer: is_filled.then(|| "soldier".into()) };
    let step = prop_oneof![
        8 => Just(Step::Ask(Request::ready(true))),
        1 => Just(Step::Ask(Request::ready(false))),
        4 => prop::option::of(seat.clone()).prop_map(|seat| Step::Ask(Request::Sit { seat })),
        3 => (prop::bool::weighted(0.3), mode).prop_map(|(duel, mode)| Step::Ask(rules(duel, mode))),
        1 => (seat, any::<bool>()).prop_map(move |choice| Step::Ask(fill(choice))),
        2 => Just(Step::Deploy),
        1 => Just(Step::Reconnect),
        1 => Just(Step::Replace),
    ];
    (0..3_usize, step)
}

/// A guest, and what the test has seen happen to their army.
struct Guest {
    number: u8,
    peer: Peer,
    army: Layout,
    agreed_to: Option<u8>,
    seen_by: BTreeSet<u8>,
    is_told: bool,
}

impl Guest {
    fn enter(club: &Club, number: u8, goal: Goal) -> Self {
        let (peer, army) = (club.enter(number, goal), layout(number));
        Self { number, peer, army, agreed_to: None, seen_by: BTreeSet::new(), is_told: false }
    }
}

/// The guest to whom the rules show this one's army.
fn viewer(roster: &Roster, guests: &[Guest], owner: usize) -> Option<u8> {
    let shows = roster.rules.partner(South).is_some() && roster.rules.mode != Mode::Dark;
    let partner =
        roster.seated(roster.member(guests[owner].peer.me)?.seat()?.opposite()).filter(|_| shows)?;
    guests.iter().find(|guest| guest.peer.me == partner.id).map(|guest| guest.number)
}

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn an_army_is_shown_only_as_agreed_and_its_owner_learns_when_it_is_known_to_others(steps in prop::collection::vec(step(), 30)) {
        let club = Club::new();
        let options = TableOptions { mode: Mode::Partners, ..unclocked() };
        let mut guests = vec![Guest::enter(&club, 1, Goal::Open { options, listed: false })];
        let goal = Goal::Table(guests[0].peer.table);
        guests.extend([2, 3].map(|number| Guest::enter(&club, number, goal)));
        for ((mut actor, step), fresh) in steps.into_iter().zip(10..) {
            club.let_pass(3);
            let mut told = vec![Vec::new(); 3];
            if matches!(step, Step::Ask(Request::Options { .. } | Request::Fill { .. })) {
                let leader = guests.iter_mut().map(|guest| &mut guest.peer).position(|peer| {
                    peer.sync();
                    peer.roster.leader == peer.me
                });
                actor = leader.unwrap();
            }
            let guest = &mut guests[actor];
            match &step {
                Step::Ask(request) => told[actor] = guest.peer.request(request.clone()),
                Step::Deploy if guest.peer.seat().is_none() => {}
                Step::Deploy => {
                    (guest.army, guest.seen_by, guest.is_told) = (layout(fresh), BTreeSet::new(), false);
                    told[actor] = guest.peer.request(Request::deploy(guest.army));
                }
                Step::Reconnect => {
                    guest.peer = club.greeted();
                    guest.peer.send(&Request::Enter(super::support::entry(guest.number, goal)));
                    told[actor] = guest.peer.sync();
                    prop_assert_eq!(guest.peer.is_seen, guest.is_told);
                }
                Step::Replace => {
                    guest.peer.request(Request::Leave);
                    *guest = Guest::enter(&club, fresh, goal);
                }
            }
            guests.iter_mut().zip(&mut told).for_each(|(guest, told)| told.extend(guest.peer.sync()));
            let roster = guests[0].peer.roster.clone();
            for owner in 0..3 {
                let (allowed, numbers): (_, Vec<u8>) = (viewer(&roster, &guests, owner), guests.iter().map(|guest| guest.number).collect());
                let guest = &mut guests[owner];
                let agrees = owner == actor && matches!(step, Step::Ask(Request::Ready { ready: true, .. }));
                guest.agreed_to = allowed.filter(|_| agrees || guest.agreed_to == allowed);
                let shows = |told: &ServerMessage| matches!(told, ServerMessage::Armies { armies, .. } if armies.0.contains(&Some(guest.army)));
                let viewers: Vec<u8> = numbers.iter().zip(&told).filter(|&(&number, told)| number != guest.number && told.iter().any(shows)).map(|(&number, _)| number).collect();
                for number in viewers {
                    prop_assert_eq!(Some(number), guest.agreed_to);
                    guest.seen_by.insert(number);
                }
                guest.is_told |= guest.peer.is_seen;
                prop_assert!(guest.is_told || guest.seen_by.iter().all(|&number| Some(number) == allowed));
                // The start of a game shows it too.
                let is_ready = roster.playing || !roster.member(guest.peer.me).unwrap().ready.is_empty();
                prop_assert!(!is_ready || guest.agreed_to == allowed);
            }
            if roster.playing {
                break;
            }
        }
    }
}
