//! One game of a match.

use std::time::{Duration, Instant};

use siguo_ai::Voice;
use siguo_rules::{Action, BySeat, Entry, Millis, Seat, SeatSet, Setup, Signal, Spoken, View, Viewer};
use siguo_table::Table;

use super::{Tally, contender::Seated};
use crate::engine::Forfeit;

const SLOW: Duration = Duration::from_secs(1);

type Players = BySeat<Option<(Seated, View)>>;

pub struct ArenaGame {
    pub table: Table,
    /// The seats of the contender whose score is counted.
    pub side: SeatSet,
    pub forfeit: Option<Forfeited>,
    /// Those that engines have given.
    pub names: BySeat<Option<String>>,
    pub calls: Vec<Spoken>,
    slow_moves: u64,
}

pub struct Forfeited {
    pub seat: Seat,
    pub cause: Forfeit,
    /// The latest lines that were exchanged with its engine.
    pub log: Vec<String>,
}

impl ArenaGame {
    /// Plays to the end. No time passes at the table, so nobody runs out of it.
    pub fn play(setup: Setup, side: SeatSet, mut players: BySeat<Option<Seated>>, calls: bool) -> Self {
        let names = BySeat::from_fn(|seat| Some(players[seat].as_ref()?.engine()?.name.clone()));
        let table = Table::new(setup);
        let mut players =
            BySeat::from_fn(|seat| Some((players[seat].take()?, table.view(Viewer::Seat(seat)))));
        let mut game = Self { table, side, forfeit: None, names, calls: Vec::new(), slow_moves: 0 };
        while game.table.turn_state().ending.is_none() {
            match forfeited(&players) {
                Some(forfeited) => game.rule_on(forfeited),
                None => game.take_turn(&mut players, calls),
            }
        }
        for (player, view) in players.0.iter_mut().flatten() {
            game.table.update(view);
            player.computer().finish(view);
        }
        game
    }

    /// The engine's whole side loses.
    fn rule_on(&mut self, forfeited: Forfeited) {
        let action = Action::Forfeit(forfeited.cause.defeat());
        // Its own seat goes last, so that the ending names it. A partner who is out has nothing to give up.
        let partner = self.table.rules().partner(forfeited.seat);
        for seat in partner.into_iter().chain([forfeited.seat]) {
            let action = if seat == forfeited.seat { action } else { Action::Surrender };
            let _ = self.table.submit(Entry { at: Millis::ZERO, seat, action });
        }
        self.forfeit = Some(forfeited);
    }

    fn take_turn(&mut self, players: &mut Players, calls: bool) {
        let seat = self.table.turn_state().turn;
        let (player, view) = players[seat].as_mut().expect("only seats that play get a turn");
        let computer = player.computer();
        self.table.update(view);
        let asked = Instant::now();
        let action = computer.act(view);
        if computer.failure().is_some() {
            return;
        }
        self.slow_moves += u64::from(self.side.contains(seat) && asked.elapsed() > SLOW);
        let signal = (calls && self.side.contains(seat)).then(|| computer.speak(view)).flatten();
        self.table.submit(Entry { at: Millis::ZERO, seat, action }).expect("only legal moves are chosen");
        signal.into_iter().for_each(|signal| self.pass_on(players, seat, signal));
    }

    fn pass_on(&mut self, players: &mut Players, seat: Seat, signal: Signal) {
        let Some((partner, view)) = &mut players[seat.opposite()] else { return };
        self.table.update(view);
        if partner.engine().is_none() && signal.fits(view, seat) {
            let moves = view.moves().len() as u32;
            self.calls.push(Spoken { moves, seat, signal });
            if let Signal::Call(call) = signal {
                let signal = Signal::Reply(partner.computer().hear(view, call, Voice::Computer));
                self.calls.push(Spoken { moves, seat: seat.opposite(), signal });
            }
        }
    }

    pub fn tally(&self) -> Tally {
        Tally {
            forfeits: self.forfeit.is_some().into(),
            slow_moves: self.slow_moves,
            ..Tally::of(&self.table.view(Viewer::Spectator), self.side)
        }
    }
}

fn forfeited(players: &Players) -> Option<Forfeited> {
    players.iter().find_map(|(seat, player)| {
        let engine = player.as_ref()?.0.engine()?;
        Some(Forfeited { seat, cause: engine.forfeit.clone()?, log: engine.log() })
    })
}
