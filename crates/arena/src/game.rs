//! One game of a match.

use std::time::{Duration, Instant};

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
    pub forfeit: Option<(Seat, Forfeit)>,
    pub calls: Vec<Spoken>,
    slow_moves: u64,
}

impl ArenaGame {
    /// Plays to the end. No time passes at the table, so nobody runs out of it.
    pub fn play(setup: Setup, side: SeatSet, mut players: BySeat<Option<Seated>>, calls: bool) -> Self {
        let mut game =
            Self { table: Table::new(setup), side, forfeit: None, calls: Vec::new(), slow_moves: 0 };
        let mut players =
            BySeat::from_fn(|seat| Some((players[seat].take()?, game.table.view(Viewer::Seat(seat)))));
        if let Err((seat, forfeit)) = game.run(&mut players, calls) {
            game.forfeit = Some((seat, forfeit));
            for seat in setup.rules.side(seat).iter() {
                // A seat that is out already has nothing to give up.
                let _ = game.table.submit(Entry { at: Millis::ZERO, seat, action: Action::Surrender });
            }
        }
        for (player, view) in players.0.iter_mut().flatten() {
            if let Seated::Engine(engine) = player {
                game.table.update(view);
                engine.follow(view);
            }
        }
        game
    }

    fn run(&mut self, players: &mut Players, calls: bool) -> Result<(), (Seat, Forfeit)> {
        for seat in Seat::ALL {
            if let Some((Seated::Engine(engine), _)) = &mut players[seat] {
                engine.greet(*self.table.rules()).map_err(|forfeit| (seat, forfeit))?;
            }
        }
        while self.table.turn_state().ending.is_none() {
            let (seat, asked) = (self.table.turn_state().turn, Instant::now());
            let (player, view) = players[seat].as_mut().expect("only seats that play get a turn");
            self.table.update(view);
            let action = player.choose(view).map_err(|forfeit| (seat, forfeit))?;
            self.slow_moves += u64::from(self.side.contains(seat) && asked.elapsed() > SLOW);
            let speaker = player.computer().filter(|_| calls && self.side.contains(seat));
            let signal = speaker.and_then(|computer| computer.speak(view));
            self.table.submit(Entry { at: Millis::ZERO, seat, action }).expect("only legal moves are chosen");
            signal.into_iter().for_each(|signal| self.pass_on(players, seat, signal));
        }
        Ok(())
    }

    fn pass_on(&mut self, players: &mut Players, seat: Seat, signal: Signal) {
        let Some((partner, view)) = &mut players[seat.opposite()] else { return };
        self.table.update(view);
        if let Some(partner) = partner.computer().filter(|_| signal.fits(view, seat)) {
            let moves = view.moves().len() as u32;
            self.calls.push(Spoken { moves, seat, signal });
            if let Signal::Call(call) = signal {
                let signal = Signal::Reply(partner.hear(view, call));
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
