//! Finds the game to continue, and opens it.

use std::{io::ErrorKind, path::PathBuf};

use super::{
    Plan, Sitting, rewind,
    slot::{Flag, Slot},
};
use crate::{
    files::{
        ReadError,
        disk::{self, DiskFault},
        games::{self, Damage, Game, GameId},
        lock::Lock,
        store::{RonFault, Store},
    },
    language::{Describe, Language},
    rules::Rules,
    table::Table,
    tr,
};

/// A game that waits to be continued.
#[derive(Clone, Debug, PartialEq)]
pub struct Saved {
    pub rules: Rules,
    pub moves: u32,
    /// If not, `rules` and `moves` say nothing, and [`Sitting::resume`] tells what is wrong.
    pub readable: bool,
    id: GameId,
}

#[derive(Debug)]
pub enum ResumeError {
    InUse,
    Unreadable { flaw: Flaw, kept: Option<PathBuf> },
}

#[derive(Debug)]
pub enum Flaw {
    File(ReadError),
    /// Only a part of it can be read.
    Part(Damage),
    /// The referee refuses this entry, counted from 1.
    Entry(usize),
}

impl Flaw {
    fn is_damage(&self) -> bool {
        !matches!(
            self,
            Self::File(ReadError::Disk(DiskFault::Io(_)) | ReadError::Ron(RonFault::Newer { .. }))
        )
    }
}

impl Describe for ResumeError {
    fn describe(&self, language: Language) -> String {
        let Self::Unreadable { flaw, kept } = self else { return tr!(language, "save-in-use") };
        let cause = match flaw {
            Flaw::File(error) => error.describe(language),
            Flaw::Part(damage) => damage.describe(language),
            Flaw::Entry(number) => tr!(language, "save-bad-entry", number = number),
        };
        match kept {
            Some(kept) => tr!(language, "save-set-aside", cause = cause, path = kept.display().to_string()),
            None => tr!(language, "save-unreadable", cause = cause),
        }
    }
}

impl Sitting {
    /// The unfinished game played last that no running copy holds.
    /// On the way it collects and credits any game whose process died at its end.
    pub fn latest(store: &Store) -> Option<Saved> {
        let mut latest = None;
        for mut slot in Slot::all(store) {
            if (latest.is_none() || slot.has(Flag::Ending)) && !Lock::is_held(&slot.path) {
                latest = latest.or(examine(&mut slot));
            }
        }
        latest
    }

    /// A damaged save is set aside and a newer one left alone. Either is reported once.
    pub fn resume(store: &Store, saved: &Saved) -> Result<Self, ResumeError> {
        let mut slot = Slot::new(store, saved.id.clone());
        // A folder that cannot be written is for the first save to report.
        if slot.hold().is_err_and(|error| error.kind() == ErrorKind::WouldBlock) {
            return Err(ResumeError::InUse);
        }
        match load(&slot) {
            Ok((game, table)) => Ok(Self::new(slot, game, table)),
            Err(flaw) => {
                let kept = flaw.is_damage().then(|| disk::set_aside(&slot.path).ok()).flatten();
                if slot.path.exists() {
                    slot.raise(Flag::Reported)
                } else {
                    slot.clear()
                }
                Err(ResumeError::Unreadable { flaw, kept })
            }
        }
    }
}

fn load(slot: &Slot) -> Result<(Game, Table), Flaw> {
    let game = games::read(&slot.path).map_err(Flaw::File)?;
    if let Some(damage) = game.damage {
        return Err(Flaw::Part(damage));
    }
    let table = rewind::replay(&game.record, usize::MAX);
    match table.record().entries.len() {
        accepted if accepted < game.record.entries.len() => Err(Flaw::Entry(accepted + 1)),
        _ => Ok((game, table)),
    }
}

fn examine(slot: &mut Slot) -> Option<Saved> {
    let id = slot.id.clone();
    let Ok((game, table)) = load(slot) else {
        let is_news = slot.path.exists() && !slot.has(Flag::Reported);
        return is_news.then(|| Saved { rules: Rules::default(), moves: 0, readable: false, id });
    };
    let Some(ending) = table.flow().ending else {
        let saved = Saved { rules: *table.rules(), moves: table.flow().moves, readable: true, id };
        return (!Plan::of(&game).humans().is_empty()).then_some(saved);
    };
    slot.hold().ok()?;
    // Another copy may have settled it between the reading and the lock.
    match load(slot) {
        Ok((mut game, _)) => drop(slot.settle(&mut game, ending)),
        Err(_) if !slot.path.exists() => slot.clear(),
        Err(_) => {}
    }
    None
}
