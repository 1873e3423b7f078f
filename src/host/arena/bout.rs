//! One game of a match.

use std::time::{Duration, Instant};

use super::{Tally, contender::Seated};
use crate::{
    host::engine::Forfeit,
    rules::{Action, BySeat, Entry, Millis, Seat, SeatSet, Setup, View, Viewer},
    table::Table,
};

const SLOW: Duration = Duration::from_secs(1);

pub struct Bout {
    pub table: Table,
    /// The seats of the contender whose score is counted.
    pub side: SeatSet,
    pub forfeit: Option<(Seat, Forfeit)>,
    slow_moves: u64,
}

impl Bout {
    /// Plays to the end. No time passes at the table, so nobody runs out of it.
    pub fn play(
        setup: Setup,
        side: SeatSet,
        seated: impl FnMut(Seat, &View) -> Result<Seated, Forfeit>,
    ) -> Self {
        let mut bout = Self { table: Table::new(setup), side, forfeit: None, slow_moves: 0 };
        let mut players = BySeat::default();
        if let Err((seat, forfeit)) = bout.run(&mut players, seated) {
            bout.forfeit = Some((seat, forfeit));
            for seat in setup.rules.side(seat).iter() {
                // A seat that is out already has nothing to give up.
                let _ = bout.table.submit(Entry { at: Millis::ZERO, seat, action: Action::Surrender });
            }
        }
        for (player, view) in players.0.iter_mut().flatten() {
            if let Seated::Engine(engine) = player {
                bout.table.update(view);
                engine.follow(view);
            }
        }
        bout
    }

    fn run(
        &mut self,
        players: &mut BySeat<Option<(Seated, View)>>,
        mut seated: impl FnMut(Seat, &View) -> Result<Seated, Forfeit>,
    ) -> Result<(), (Seat, Forfeit)> {
        for seat in self.table.rules().seats().iter() {
            let view = self.table.view(Viewer::Seat(seat));
            players[seat] = Some((seated(seat, &view).map_err(|forfeit| (seat, forfeit))?, view));
        }
        while self.table.flow().ending.is_none() {
            let (seat, asked) = (self.table.flow().turn, Instant::now());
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
