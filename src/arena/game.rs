//! One game of a match.

use std::time::{Duration, Instant};

use super::{Tally, contender::Seated};
use crate::{
    arena::engine::Forfeit,
    rules::{Action, BySeat, Entry, Millis, Seat, SeatSet, Setup, View, Viewer},
    table::Table,
};

const SLOW: Duration = Duration::from_secs(1);

pub struct ArenaGame {
    pub table: Table,
    /// The seats of the contender whose score is counted.
    pub side: SeatSet,
    pub forfeit: Option<(Seat, Forfeit)>,
    slow_moves: u64,
}

impl ArenaGame {
    /// Plays to the end. No time passes at the table, so nobody runs out of it.
    pub fn play(setup: Setup, side: SeatSet, mut players: BySeat<Option<Seated>>) -> Self {
        let mut game = Self { table: Table::new(setup), side, forfeit: None, slow_moves: 0 };
        let mut players =
            BySeat::from_fn(|seat| Some((players[seat].take()?, game.table.view(Viewer::Seat(seat)))));
        if let Err((seat, forfeit)) = game.run(&mut players) {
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

    fn run(&mut self, players: &mut BySeat<Option<(Seated, View)>>) -> Result<(), (Seat, Forfeit)> {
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
            self.table.submit(Entry { at: Millis::ZERO, seat, action }).expect("only legal moves are chosen");
        }
        Ok(())
    }

    pub fn tally(&self) -> Tally {
        Tally {
            forfeits: self.forfeit.is_some().into(),
            slow_moves: self.slow_moves,
            ..Tally::of(&self.table.view(Viewer::Spectator), self.side)
        }
    }
}
