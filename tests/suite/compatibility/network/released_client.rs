//! Released clients at `siguo serve`.

use std::fs;

use data_encoding::HEXLOWER;
use tempfile::TempDir;

use super::{GAME, join, messages::*, peer::Stream, recorded_connections, serve};
use crate::{
    compatibility::{copy_of, recording, sample},
    support::{folder_of, namespace::isolated},
};

/// Partners open by QQ's rules, with two minutes a move.
const OPTIONS: Options = Options {
    duel: false,
    board: 0,
    mode: 1,
    rules: 1,
    move_seconds: Some(120),
    quiet_draw: true,
    tracker: true,
    stand_in: false,
};

/// What one connection has been told.
#[derive(Default)]
struct Told {
    table: u64,
    roster: Roster,
    begun: Option<(Rules, Option<Seat>)>,
    events: Vec<Event>,
    replay: Option<String>,
}

impl Told {
    fn hear(&mut self, message: ToClient) {
        match message {
            ToClient::Entered { table, .. } => self.table = table,
            ToClient::Roster(roster) => self.roster = roster,
            ToClient::Begun { rules, seat, .. } => self.begun = Some((rules, seat)),
            ToClient::Events { events, .. } => self.events.extend(events),
            ToClient::Replay(text) => self.replay = Some(text),
            _ => {}
        }
    }

    fn layouts(&self) -> [Layout; 4] {
        let last = self.events.iter().rev().find_map(|event| match event {
            Event::Revealed(layouts) => Some(layouts),
            _ => None,
        });
        last.unwrap().map(Option::unwrap)
    }

    fn actions(&self) -> Vec<(Seat, Action)> {
        let cause = |event: &Event| match *event {
            Event::Moved(seat, step, _) => Some((seat, Action::Move(step))),
            Event::TimedOut(seat) => Some((seat, Action::Pass)),
            Event::DrawOffered(seat) => Some((seat, Action::OfferDraw)),
            Event::DrawAccepted(seat) => Some((seat, Action::AcceptDraw)),
            Event::DrawRefused(seat) => Some((seat, Action::RefuseDraw)),
            Event::Defeated(seat, Defeat::Surrendered) => Some((seat, Action::Surrender)),
            _ => None,
        };
        self.events.iter().filter_map(cause).collect()
    }

    fn events_without_times(&self) -> Vec<Event> {
        let mut events = self.events.clone();
        for event in &mut events {
            if let Event::Settled(progress, _) = event {
                progress.turn_started = 0;
                progress.offer.iter_mut().for_each(|offer| offer.lapses = 0);
            }
        }
        events
    }

    /// A released client refuses a replay with any field that it does not know.
    fn replay_without_times(&self) -> Vec<&str> {
        let lines = self.replay.as_ref().unwrap().lines().map(str::trim);
        let lines = lines.filter(|line| !line.starts_with("date:"));
        lines.map(|line| line.trim_start_matches(|sign| "\"0123456789.".contains(sign))).collect()
    }
}

struct Client {
    stream: Stream,
    told: Told,
    frames: String,
}

impl Client {
    fn connect() -> Self {
        Self { stream: Stream::to_server(), told: Told::default(), frames: String::new() }
    }

    fn ask_to_enter(&mut self, goal: Goal, ticket: Ticket, layout: Layout) {
        let name = format!("玩家{}", ticket[0]);
        self.stream.send(&ToServer::Enter { goal, ticket, name, title: 5, layout, settled: None });
    }

    fn enter(goal: Goal, ticket: Ticket, layout: Layout) -> Self {
        let mut client = Self::connect();
        client.ask_to_enter(goal, ticket, layout);
        client.wait_until(|told| !told.roster.members.is_empty());
        client
    }

    fn next(&mut self) -> ToClient {
        let (message, frame) = self.stream.receive::<ToClient>();
        self.frames += &(HEXLOWER.encode(&frame) + "\n");
        self.told.hear(message.clone());
        message
    }

    fn wait_until(&mut self, is_so: impl Fn(&Told) -> bool) {
        while !is_so(&self.told) {
            let message = self.next();
            assert!(!matches!(message, ToClient::Refused(_) | ToClient::Farewell(_)), "{message:?}");
        }
    }

    fn wait_for(&mut self, message: &ToClient) {
        while self.next() != *message {}
    }

    fn wait_for_actions(&mut self, count: usize) {
        self.wait_until(|told| !told.events.is_empty() && told.actions().len() >= count);
    }

    fn order(&mut self, order: Order) {
        self.stream.send(&ToServer::Order(order));
    }

    fn act(&mut self, action: Action) {
        let progress = latest_progress(&self.told.events).unwrap();
        self.order(Order::Act(action, (progress.moves, progress.turn_started)));
    }

    fn tables(&mut self) -> Vec<Listing> {
        self.stream.send(&ToServer::List);
        loop {
            if let ToClient::Tables(tables) = self.next() {
                return tables;
            }
        }
    }
}

fn server_without_tables() -> TempDir {
    folder_of(&[("server/identity.ron", &fs::read(sample("data-1/server/identity.ron")).unwrap())])
}

fn recorded_game() -> Told {
    let mut told = Told::default();
    recorded_connections().pop().unwrap().into_iter().for_each(|message| told.hear(message));
    told
}

#[test]
#[ignore = "needs a network namespace"]
fn four_play_a_whole_game_and_rejoin_after_a_lost_connection_and_a_killed_server() {
    isolated(|| {
        let (home, recorded) = (server_without_tables(), recorded_game());
        let (layouts, actions) = (recorded.layouts(), recorded.actions());
        let enter = |goal, seat: Seat| Client::enter(goal, [seat; 16], layouts[usize::from(seat)]);
        let play = |clients: &mut Vec<Client>, from: usize, until: usize| {
            for (count, (seat, action)) in actions.iter().enumerate().take(until).skip(from) {
                clients.iter_mut().for_each(|client| client.wait_for_actions(count));
                clients[usize::from(*seat)].act(action.clone());
            }
            clients.iter_mut().for_each(|client| client.wait_for_actions(until));
        };
        let (third, mut souths_frames) = (actions.len() / 3, Vec::new());

        let server = serve(home.path());
        let mut clients = vec![enter(Goal::Open { options: OPTIONS, listed: true }, SOUTH)];
        let table = Goal::Table(clients[0].told.table);
        clients.extend([WEST, NORTH, EAST].map(|seat| enter(table.clone(), seat)));
        clients[0].order(Order::Ready(true));
        clients[0].wait_until(|told| told.roster.members[0].ready);
        clients[1].order(Order::Say(Words::Text("开始吧".into())));
        clients[1..].iter_mut().for_each(|client| client.order(Order::Ready(true)));
        play(&mut clients, 0, third);

        souths_frames.push(clients.remove(0).frames);
        clients.insert(0, enter(table.clone(), SOUTH));
        play(&mut clients, third, 2 * third);

        drop(server);
        let _server = serve(home.path());
        souths_frames.push(clients.remove(0).frames);
        clients = [SOUTH, WEST, NORTH, EAST].map(|seat| enter(table.clone(), seat)).into();
        play(&mut clients, 2 * third, actions.len());

        clients.iter_mut().for_each(|client| client.wait_until(|told| told.replay.is_some()));
        clients[0].order(Order::Leave);
        clients[0].wait_for(&ToClient::Farewell(Denial::Left));
        souths_frames.push(clients[0].frames.clone());
        recording::record_if_asked(GAME, &souths_frames.join("\n"));

        assert_eq!(clients[0].told.begun, recorded.begun);
        assert_eq!(clients[0].told.events_without_times(), recorded.events_without_times());
        for client in &clients {
            assert_eq!(client.told.replay_without_times(), recorded.replay_without_times());
        }
    });
}

#[test]
#[ignore = "needs a network namespace"]
fn every_order_before_a_game_has_its_effect() {
    isolated(|| {
        let (home, layouts) = (server_without_tables(), recorded_game().layouts());
        let _server = serve(home.path());
        let mut host = Client::enter(Goal::Open { options: OPTIONS, listed: true }, [1; 16], layouts[0]);
        let mut guest = Client::enter(Goal::FreeSeat(None), [2; 16], layouts[1]);
        let table = host.told.table;

        guest.order(Order::Manage(Manage::Lock(true)));
        guest.wait_for(&ToClient::Denied(Denial::NotLeader));
        guest.order(Order::Sit(Some(SOUTH)));
        guest.wait_for(&ToClient::Denied(Denial::SeatTaken));
        guest.order(Order::Sit(Some(NORTH)));
        // The release showed a partner the layout without this consent.
        guest.order(Order::Ready(true));
        guest.order(Order::Deploy(layouts[2]));
        host.wait_for(&ToClient::PartnersLayout(Some(layouts[2])));
        guest.order(Order::Say(Words::Phrase(3)));
        let said = loop {
            if let ToClient::Said { name, seat, words, .. } = host.next() {
                break (name, seat, words);
            }
        };
        assert_eq!(said, ("玩家2".into(), Some(NORTH), Words::Phrase(3)));

        let options = Options { move_seconds: None, stand_in: true, ..OPTIONS };
        host.order(Order::Manage(Manage::Options(options)));
        host.order(Order::Manage(Manage::Fill(EAST, Some("officer".into()))));
        host.order(Order::Manage(Manage::Lock(true)));
        guest.wait_until(|told| told.roster.locked);
        assert_eq!(guest.told.roster.computers, [None, None, None, Some("officer".into())]);

        let mut latecomer = Client::connect();
        let listing =
            Listing { table, leader: "玩家1".into(), options, free_seats: 1, playing: false, locked: true };
        assert_eq!(latecomer.tables(), [listing]);
        latecomer.ask_to_enter(Goal::Table(table), [3; 16], layouts[3]);
        latecomer.wait_for(&ToClient::Denied(Denial::Locked));

        host.order(Order::Manage(Manage::Remove(guest.told.roster.members[1].id)));
        guest.wait_for(&ToClient::Farewell(Denial::Removed));
    });
}

#[test]
#[ignore = "needs a network namespace"]
fn the_released_journals_and_rejoin_record_carry_their_game_on() {
    isolated(|| {
        let home = copy_of("data-1");
        let _server = serve(home.path());
        let options = Options { mode: 0, rules: 0, move_seconds: None, ..OPTIONS };
        let duel = Options { duel: true, board: 1, move_seconds: Some(60), ..options };
        let mut tables = Client::connect().tables();
        tables.sort_by_key(|listing| listing.playing);
        assert_eq!(
            tables,
            [
                Listing {
                    table: 2067341701817322600,
                    leader: "小张".into(),
                    options: duel,
                    free_seats: 1,
                    playing: false,
                    locked: true
                },
                Listing {
                    table: 18444271375659670276,
                    leader: "老王".into(),
                    options,
                    free_seats: 0,
                    playing: true,
                    locked: false
                },
            ]
        );

        let ticket = [190, 17, 179, 239, 75, 186, 239, 98, 71, 175, 225, 76, 21, 44, 150, 95];
        let mut west = Client::enter(Goal::Table(tables[1].table), ticket, recorded_game().layouts()[0]);
        west.wait_for_actions(8);
        let Roster { members, computers, .. } = &west.told.roster;
        let people: Vec<_> = members.iter().map(|member| (member.name.as_str(), member.seat)).collect();
        assert_eq!(people, [("老王", Some(SOUTH)), ("小李", Some(WEST))]);
        assert_eq!(*computers, [None, None, Some("soldier".into()), Some("recruit".into())]);
        let layout = [4, 7, 5, 7, 4, 7, 9, 1, 6, 0, 9, 2, 2, 8, 6, 3, 10, 8, 3, 8, 10, 11, 10, 6, 5];
        assert_eq!(west.told.events[0], Event::Revealed([None, Some(layout), None, None]));
        let moves = [(4, 90), (34, 0), (64, 126), (91, 96), (90, 92), (39, 0), (69, 30), (93, 98)];
        let expected = (0..4).cycle().zip(moves.map(Action::Move));
        assert_eq!(west.told.actions(), expected.collect::<Vec<_>>());

        // The table is full, so only the ticket in the rejoin record can seat this program.
        let _south = join(home.path());
        west.wait_for_actions(9);
        assert!(matches!(west.told.actions()[8], (SOUTH, Action::Move(_))));
    });
}
