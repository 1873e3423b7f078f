//! Keeps a live game on disk, and tries again when the disk fails.

use super::{Plan, Update, slot::Slot};
use crate::{
    files::{
        disk::DiskFault,
        games::{Game, GameId, Unfinished},
        profile::Award,
    },
    rules::{Ending, Millis},
    table::Table,
};

/// How often a running clock is saved, and a failed save tried again.
const INTERVAL: Millis = Millis::from_seconds(3);

/// A game that is over, and what came of it.
#[derive(Clone, Debug)]
pub struct Conclusion {
    /// Its name in the collection, or `None` if it could not be kept.
    pub id: Option<GameId>,
    pub game: Game,
    pub award: Option<Award>,
}

pub(super) struct Keeper {
    slot: Slot,
    pub game: Game,
    /// Nobody continues a game between computers, so only its end is kept.
    resumable: bool,
    last_try: Millis,
    failing: bool,
    warned: bool,
    concluded: bool,
}

impl Keeper {
    pub fn new(slot: Slot, game: Game) -> Self {
        let resumable = !Plan::of(&game).humans().is_empty();
        Self {
            slot,
            game,
            resumable,
            last_try: Millis::ZERO,
            failing: false,
            warned: false,
            concluded: false,
        }
    }

    /// When to save though nothing has happened, on the clock that `save` is given.
    pub fn due(&self, clock_runs: bool) -> Option<Millis> {
        (self.failing || clock_runs && self.resumable).then_some(self.last_try + INTERVAL)
    }

    /// Returns what the window is to be told, after the events that were saved.
    pub fn save(&mut self, table: &Table, state: &Unfinished, now: Millis) -> Vec<Update> {
        self.last_try = now;
        if !self.concluded {
            self.game.record.clone_from(table.record());
            self.game.unfinished = Some(state.clone());
        }
        let (fault, conclusion) = match table.flow().ending {
            Some(_) if self.concluded && !self.failing => (None, None),
            Some(ending) => self.conclude(ending),
            None => {
                let fault = self.resumable.then(|| self.slot.write(&self.game, None).err()).flatten();
                self.failing = fault.is_some();
                (fault, None)
            }
        };
        let warning = fault.filter(|_| !std::mem::replace(&mut self.warned, true));
        let conclusion = conclusion.map(|conclusion| Update::Concluded(Box::new(conclusion)));
        warning.map(Update::Unsaved).into_iter().chain(conclusion).collect()
    }

    fn conclude(&mut self, ending: Ending) -> (Option<DiskFault>, Option<Conclusion>) {
        let (settlement, conclusion) = self.slot.conclude(&mut self.game, ending);
        self.failing = !settlement.complete;
        (settlement.fault, (!std::mem::replace(&mut self.concluded, true)).then_some(conclusion))
    }
}
