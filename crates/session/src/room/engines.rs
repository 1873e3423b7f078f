//! Starts someone's engine for the next game, which waits for it.

use std::sync::mpsc::{Receiver, sync_channel};

use siguo_ai::{Entered, Place};
use siguo_rules::{BySeat, Seat};

use super::Room;

pub type Engines = BySeat<Option<Entered>>;
pub type StartingEngines = Receiver<Engines>;

impl Room {
    /// `None` while they are starting. At a table without any, there is nothing to wait for.
    pub(super) fn started_engines(&mut self, first: Seat) -> Option<Engines> {
        let Some((engine, seats)) = self.state.engine.clone() else { return Some(Engines::default()) };
        if let Some(starting) = &self.starting_engines {
            return starting.try_recv().ok().inspect(|_| self.starting_engines = None);
        }
        let (sender, receiver) = sync_channel(1);
        let rules = self.state.rules;
        let seeds =
            self.state.next_seeds.unwrap_or_else(|| BySeat::from_fn(|_| self.thinking.machine.seed()));
        let answered = self.thinking.answered.clone();
        self.thinking.machine.think(Box::new(move || {
            let enter =
                |seat| engine.enter(Place { rules, seat, moves_first: seat == first, seed: seeds[seat] });
            let _ = sender.send(BySeat::from_fn(|seat| seats.contains(seat).then(|| enter(seat))));
            answered();
        }));
        self.starting_engines = Some(receiver);
        None
    }
}
