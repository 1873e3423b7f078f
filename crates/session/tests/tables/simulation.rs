//! Whole games under every kind of fault at once. `SIGUO_SEEDS=100000` runs more of them.

use std::collections::BTreeMap;

use fastrand::Rng;
use rayon::prelude::*;
use siguo_protocol::{Request, Roster, ServerMessage, TurnStamp, decode};
use siguo_replays::rewind;
use siguo_rules::{
    Action, BySeat, Event, GameState, Layout, Millis, Mode, Rank, RuleSet, Seat, SeatSet, TableOptions,
    Viewer, draw, movement,
};
use siguo_session::{Input, Obstacle, RoomKind, Status};

use crate::world::World;

const STEPS: usize = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fault {
    Cut,
    /// The guest connects again while the host still has the old connection.
    SecondConnection,
    RepeatedRequest,
    GuestKilled,
    HostKilled,
    HostKilledWhileWriting,
    Sleep,
    FullDisk,
    LongAbsence,
}

const FAULTS: [Fault; 9] = {
    use Fault::*;
    [
        Cut,
        SecondConnection,
        RepeatedRequest,
        GuestKilled,
        HostKilled,
        HostKilledWhileWriting,
        Sleep,
        FullDisk,
        LongAbsence,
    ]
};

struct Run {
    world: World,
    rng: Rng,
    has_begun: bool,
    /// How many of each struck during the game.
    faults: BTreeMap<Fault, usize>,
}

impl Run {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed).fork();
        let options = TableOptions {
            duel: rng.u8(..3) == 0,
            mode: rng.choice([Mode::Dark, Mode::Dark, Mode::Partners, Mode::Open]).unwrap(),
            rules: rng.choice(RuleSet::ALL).unwrap(),
            move_seconds: rng.choice([Some(15), Some(30), None]).unwrap(),
            ..TableOptions::default()
        };
        let kind = if rng.bool() { RoomKind::Hosted } else { RoomKind::Server };
        let mut world = World::new(seed, kind, options, if options.duel { 2 } else { rng.usize(2..=4) });
        if rng.bool() {
            world.invite("watcher");
        }
        Self { world, rng, has_begun: false, faults: BTreeMap::new() }
    }

    fn step(&mut self) {
        let Self { world, rng, .. } = self;
        let guest = rng.usize(..world.guests.len());
        let wire = rng.usize(..world.wires.len().max(1));
        match rng.u8(..100) {
            0..20 if wire < world.wires.len() => while rng.u8(..8) > 0 && world.pass_down(wire) {},
            20..32 if wire < world.wires.len() => _ = world.pass_up(wire),
            32..42 => _ = world.machine.run_job(),
            42..50 => world.advance(Millis(rng.u64(..if self.has_begun { 2000 } else { 500 }))),
            50..62 if world.host.is_none() => world.start_host(),
            50..62 if !world.is_connected(guest) => world.connect(guest),
            50..54 => world.fill_disk(false),
            62..74 => world.settle(),
            74..98 => (guest / 2..world.guests.len()).for_each(|guest| self.play(guest, false)),
            98.. => {
                let fault = rng.choice(FAULTS).unwrap();
                self.strike(fault, guest, wire);
            }
            _ => {}
        }
    }

    fn strike(&mut self, fault: Fault, guest: usize, wire: usize) {
        let world = &mut self.world;
        let is_running = self.has_begun && (0..world.guests.len()).all(|guest| world.result(guest).is_none());
        match fault {
            Fault::Cut if wire < world.wires.len() => world.cut(wire, Obstacle::NoAnswer),
            Fault::SecondConnection => world.connect(guest),
            Fault::RepeatedRequest if wire < world.wires.len() => {
                let mut waiting = world.wires[wire].up.lock().unwrap();
                let again = waiting.clone();
                waiting.extend(again);
            }
            Fault::GuestKilled => world.restart_guest(guest),
            Fault::HostKilled => world.kill_host(),
            Fault::HostKilledWhileWriting => {
                world.fill_disk(true);
                world.machine.run_job();
                world.kill_host();
                world.fill_disk(false);
            }
            Fault::Sleep => world.clock.sleep(Millis::from_seconds(600)),
            Fault::FullDisk => world.fill_disk(true),
            Fault::LongAbsence if is_running && world.is_connected(0) && guest > 0 => {
                world.drop_guest(guest);
                (0..5).for_each(|_| world.advance(Millis::from_seconds(25)));
            }
            _ => return,
        }
        *self.faults.entry(fault).or_default() += usize::from(is_running);
    }

    /// What the guest's player does, going by what they have been told.
    fn play(&mut self, guest: usize, gives_up: bool) {
        let state = self.world.state(guest);
        self.has_begun |= state.game.is_some();
        let game = state.game.as_ref().filter(|game| !game.seats.is_empty() && !game.public().is_over());
        let request = match game {
            None if self.has_begun || state.myself().is_none_or(|me| me.ready == me.seats) => return,
            None => Request::ready(true),
            Some(_) if state.roster.stop.is_some() => Request::Pause { on: false },
            Some(_) => {
                let (seat, view) = (self.world.seat(guest), self.world.view(guest));
                let act = |action| Request::act(action, TurnStamp::of(view.turn_state()));
                let moves = movement::legal_moves(&view, seat);
                let attack =
                    moves.iter().find(|step| view.piece_at(step.to).is_some()).filter(|_| self.rng.bool());
                match self.rng.u16(..600) {
                    _ if gives_up => act(Action::Leave),
                    _ if draw::awaited(&view).contains(seat) => act(Action::AcceptDraw),
                    0 => act(Action::OfferDraw),
                    1 => act(Action::Surrender),
                    2 => Request::StandIn { on: self.rng.bool() },
                    3..20 => Request::Pause { on: true },
                    _ if view.turn_state().turn != seat => return,
                    _ => act(attack
                        .or(self.rng.choice(&moves))
                        .map_or(Action::Pass, |&step| Action::Move(step))),
                }
            }
        };
        self.world.guests[guest].core.handle(Input::Request(request));
    }

    /// Everything works again, and the game is brought to an end.
    fn finish(&mut self, players: usize) {
        self.world.fill_disk(false);
        if self.world.host.is_none() {
            self.world.start_host();
        }
        for _ in 0..200 {
            for guest in 0..self.world.guests.len() {
                if !self.world.is_connected(guest) {
                    self.world.connect(guest);
                }
                self.world.settle();
                self.play(guest, true);
                self.world.guests[guest].core.handle(Input::Request(Request::Skip));
            }
            self.world.wait(1);
            if (0..players).all(|guest| self.world.result(guest).is_some()) {
                return;
            }
        }
        let statuses: Vec<&Status> =
            self.world.guests.iter().map(|guest| &guest.core.state().status).collect();
        panic!("not every player has a result: {statuses:?}, {:?}", self.world.roster());
    }
}

fn is_fact(event: &Event) -> bool {
    matches!(event, Event::Moved { .. } | Event::TimedOut { .. } | Event::Defeated { .. } | Event::Ended(_))
}

/// Follows one connection as an eavesdropper would, against what the game really was.
fn check_transcript(lines: &[String], truth: &[Event]) {
    let mut roster = Roster::default();
    let mut me = Default::default();
    let mut seats = SeatSet::EMPTY;
    let mut facts: Vec<Event> = Vec::new();
    for line in lines {
        let mut armies = 0;
        let mut check = |shown: &BySeat<Option<Layout>>, allowed: SeatSet| {
            for seat in Seat::ALL.into_iter().filter(|&seat| shown[seat].is_some()) {
                assert!(allowed.contains(seat), "{seat}'s army was sent: {line}");
                armies += 1;
            }
        };
        let viewer = |seats: SeatSet| seats.iter().next().map_or(Viewer::Spectator, Viewer::Seat);
        match decode(line.as_bytes()).unwrap() {
            ServerMessage::Entered { you, .. } => me = you,
            ServerMessage::Roster(next) => roster = next,
            ServerMessage::Armies { armies, .. } => {
                check(&armies, roster.rules.visible_in_deployment(viewer(roster.member(me).unwrap().seats)));
            }
            ServerMessage::Game(start) => {
                (seats, roster.rules, facts) = (start.seats, start.rules, Vec::new())
            }
            ServerMessage::Events { events, .. } => {
                for event in events {
                    match event {
                        Event::Revealed(shown) if matches!(facts.last(), Some(Event::Ended(_))) => {
                            check(&shown, SeatSet::ALL)
                        }
                        Event::Revealed(shown) => check(&shown, roster.rules.visible_to(viewer(seats))),
                        _ => facts.extend(Some(event).filter(is_fact)),
                    }
                }
                assert!(truth.starts_with(&facts), "something that was told is not in the game: {line}");
            }
            ServerMessage::Result(_) => assert_eq!(facts, truth),
            _ => {}
        }
        // No rank is anywhere else in the line. A refusal may name the mover's own.
        let signs = line.chars().filter(|&sign| Rank::of_sign(sign).is_some()).count();
        assert_eq!(signs, 25 * armies, "{line}");
    }
}

/// Returns the faults that struck during the game, and how many moves it had.
fn simulate(seed: u64) -> (BTreeMap<Fault, usize>, usize) {
    let mut run = Run::new(seed);
    let players = run.world.roster().members.iter().filter(|member| member.seat().is_some()).count();
    (0..STEPS).for_each(|_| run.step());
    run.finish(players);

    let world = &run.world;
    let (game, ending) = world.result(0).unwrap();
    for guest in 0..world.guests.len() {
        for (kept, kept_ending) in world.guests[guest].folder.games.lock().unwrap().iter() {
            assert_eq!((&kept.record, *kept_ending, kept.absent), (&game.record, ending, game.absent));
            assert_eq!(kept.damage, None, "an honest host was accused");
        }
        assert_eq!(world.forfeits(guest), []);
    }
    let (referee, refusal) = rewind::replay(game.record.setup, &game.record.entries);
    assert_eq!((refusal, referee.turn_state().ending), (None, Some(ending)));
    let truth: Vec<Event> = referee.events(Viewer::Spectator, 0).filter(is_fact).collect();
    world.transcripts.iter().for_each(|lines| check_transcript(&lines.lock().unwrap(), &truth));
    (run.faults.clone(), referee.turn_state().moves as usize)
}

#[test]
fn no_told_move_is_lost_all_agree_on_the_result_and_no_rank_leaks() {
    let seeds: u64 = std::env::var("SIGUO_SEEDS").map_or(1000, |seeds| seeds.parse().unwrap());
    let named =
        |seed| std::panic::catch_unwind(|| simulate(seed)).unwrap_or_else(|_| panic!("with seed {seed}"));
    let runs: Vec<_> = (0..seeds).into_par_iter().map(named).collect();
    let moves: usize = runs.iter().map(|(_, moves)| moves).sum();
    let struck =
        FAULTS.map(|fault| (fault, runs.iter().filter_map(|(faults, _)| faults.get(&fault)).sum::<usize>()));
    println!("{seeds} games, {moves} moves, faults during play: {struck:?}");
    assert!(
        moves > 10 * runs.len() && struck.iter().all(|&(_, count)| count > runs.len() / 10),
        "too little happened"
    );
}
