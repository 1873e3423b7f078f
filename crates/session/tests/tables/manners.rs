//! Pauses, stand-ins on request, names, partners, and what a change of rules tells.

use siguo_protocol::{Content, Denial, Request, ServerMessage, Stop, decode};
use siguo_rules::{Action, Cell, GameState, Layout, Mode, Seat, Seat::*, TableOptions, movement};
use siguo_session::{Notice, RoomKind};

use crate::world::{World, army, duel, unclocked};

#[test]
fn a_pause_takes_every_players_word_and_any_player_ends_it() {
    let mut world = World::playing(TableOptions::default(), 3);
    let watcher = world.invite("watcher");
    world.ask(watcher, Request::Pause { on: true });
    assert_eq!(world.notices(watcher), [Notice::Denied(Denial::NotPlaying)]);
    (0..2).for_each(|guest| world.ask(guest, Request::Pause { on: true }));
    assert!(world.roster().stop.is_none() && world.member(West).wants_pause);
    world.wait(20);
    world.ask(2, Request::Pause { on: true });
    assert!(world.roster().stop.is_none() && !world.member(West).wants_pause, "a request lapses");
    (0..2).for_each(|guest| world.ask(guest, Request::Pause { on: true }));
    world.wait(300);
    world.make_move(0);
    assert_eq!(
        (world.roster().stop, world.notices(0)),
        (Some(Stop::Paused), vec![Notice::Denied(Denial::Stopped)])
    );
    world.ask(1, Request::Pause { on: false });
    world.wait(9);
    assert_eq!(world.view(0).status(South).timeouts, 0);
    world.wait(1);
    assert_eq!(world.view(0).status(South).timeouts, 1);
}

#[test]
fn a_computer_plays_a_seat_that_is_handed_to_it_until_it_is_taken_back() {
    let mut world = World::playing(duel(), 2);
    world.ask(1, Request::StandIn { on: true });
    world.make_move(0);
    world.wait(1);
    assert_eq!((world.moves(0), world.member(North).stand_in), (2, true));
    world.ask(1, Request::StandIn { on: false });
    world.make_move(0);
    world.wait(60);
    assert_eq!((world.moves(0), world.member(North).stand_in), (3, false));
}

#[test]
fn a_table_of_friends_has_no_help_and_takes_no_marks() {
    let mut world = World::playing(duel(), 2);
    let marks = Request::Marks { seat: South, marks: Default::default() };
    for request in [Request::TakeBack, Request::Hinted, Request::Pace { time: Default::default() }, marks] {
        world.ask(0, request);
        assert_eq!(world.notices(0), [Notice::Denied(Denial::NotAllowed)]);
    }
}

#[test]
fn names_at_a_table_differ_and_stay_so_for_whoever_comes_back() {
    let mut world = World::new(1, RoomKind::Hosted, unclocked(), 1);
    let long = "十六个字的名字十六个字的名字十六";
    for name in ["小李", "小李", "小 李", "GUEST 0", long, long, "", ""] {
        world.invite(name);
    }
    world.bring_back(2);
    let names: Vec<&str> = world.roster().members.iter().map(|member| member.name.as_str()).collect();
    assert_eq!(
        names,
        ["guest 0", "小李", "小李 2", "小 李 3", "GUEST 0 2", long, "十六个字的名字十六个字的名 2", "", ""]
    );
}

#[test]
fn changing_partners_goes_through_every_pairing_between_games() {
    let mut world = World::new(1, RoomKind::Hosted, unclocked(), 4);
    let partners = [(); 3].map(|()| {
        world.ask(1, Request::ready(true));
        world.ask(0, Request::ChangePartners);
        assert!(Seat::ALL.iter().all(|&seat| !world.roster().is_ready(seat)));
        assert_eq!(
            world.state(1).seats().iter().map(|seat| world.state(1).layout(seat)).next(),
            Some(Some(army(1)))
        );
        world.member(North).name.clone()
    });
    assert_eq!(partners, ["guest 1", "guest 3", "guest 2"]);
    (0..4).for_each(|guest| world.ask(guest, Request::ready(true)));
    world.ask(0, Request::ChangePartners);
    assert_eq!(world.notices(0), [Notice::Denied(Denial::InGame)]);
}

#[test]
fn a_change_of_rules_says_what_they_were_and_are() {
    let mut world = World::new(1, RoomKind::Hosted, unclocked(), 2);
    world.ask(1, Request::ready(true));
    world.ask(0, Request::Options { options: unclocked() });
    assert!(world.roster().is_ready(West), "nothing has changed");
    let options = TableOptions { mode: Mode::Open, ..unclocked() };
    world.ask(0, Request::Options { options });
    let change = Content::RulesChanged { before: unclocked().rules(), after: options.rules() };
    assert_eq!(
        (&world.state(1).chat.last().unwrap().content, world.roster().is_ready(West)),
        (&change, false)
    );
}

fn differences(one: Layout, other: Layout) -> usize {
    one.ranks().into_iter().zip(other.ranks()).filter(|(a, b)| a != b).count()
}

#[test]
fn an_army_counts_as_seen_while_most_of_it_is_one_that_was() {
    let mut world = World::playing(duel(), 2);
    world.act(0, Action::Leave);
    let mut rng = fastrand::Rng::with_seed(1);
    let mut layout = army(1);
    while differences(layout, army(1)) <= 12 {
        assert!(world.state(1).is_army_seen);
        let [one, other] = [(); 2].map(|()| rng.choice(Cell::SLOTS).unwrap());
        layout = layout.swapped(one, other).unwrap_or(layout);
        world.wait(1);
        world.ask(1, Request::deploy(layout));
    }
    assert!(!world.state(1).is_army_seen);
    world.ask(1, Request::deploy(army(1)));
    assert!(world.state(1).is_army_seen);
}

#[test]
fn only_the_seat_to_move_is_told_its_legal_moves() {
    let mut world = World::playing(unclocked(), 4);
    for mover in [0, 1, 2, 3, 0] {
        for guest in 0..4 {
            let last = decode(world.transcripts[guest].lock().unwrap().last().unwrap().as_bytes()).unwrap();
            let told = if let ServerMessage::Turn { moves, .. } = last { Some(moves) } else { None };
            let legal = movement::legal_moves(&world.view(guest), world.seat(guest)).to_vec();
            assert_eq!(told, (guest == mover).then_some(legal));
        }
        world.make_move(mover);
    }
}
