//! Holds one of our own files against the referee, since a person may have edited it.

use siguo_rules::{Ending, Entry, Event, Record, Viewer};

use super::{CheckError, Mismatch, Tally};
use crate::{
    games::{Reading, StoredError},
    rewind,
};

/// A record as far as the referee accepts it.
pub struct Refereed {
    pub accepted: usize,
    pub tally: Tally,
    pub ending: Option<Ending>,
    pub error: Option<CheckError>,
}

pub fn referee(record: &Record) -> Refereed {
    let (mut tally, mut choices) = (Tally::default(), 0);
    let (table, refusal) = rewind::replay_with(record.setup, &record.entries, |table| {
        // A move's choices count once it has been accepted.
        tally.choices += choices;
        let next = record.entries.get(table.record().entries.len());
        choices = next.and_then(|entry| entry.action.step()).map_or(0, |_| table.count_choices());
    });
    let accepted = table.record().entries.len();
    let cause = refusal.map(|refusal| {
        let Entry { seat, action, .. } = record.entries[accepted];
        let other = Mismatch::RefusedAction { number: accepted + 1, seat, refusal };
        action.step().map_or(other, |step| Mismatch::IllegalMove { seat, step, refusal })
    });
    tally.moves = table.turn_state().moves as usize;
    let is_fight = |event: &Event| matches!(event, Event::Moved { outcome: Some(_), .. });
    tally.fights = table.events(Viewer::Spectator, 0).filter(is_fight).count();
    let error = cause.map(|cause| CheckError { after_moves: tally.moves, cause });
    Refereed { accepted, tally, ending: table.turn_state().ending, error }
}

/// Cuts the game at the first refused entry, and puts the referee's ending for the file's.
pub fn judge(reading: &mut Reading) -> Tally {
    let Refereed { accepted, tally, ending: ruled, error } = referee(&reading.game.record);
    let misstated = reading.stated.filter(|&stated| Some(stated) != ruled);
    let misstated = misstated.map(|stated| Mismatch::WrongResult { stated, ruled });
    if let Some(error) = error.or(misstated.map(|cause| CheckError { after_moves: tally.moves, cause })) {
        reading.game.record.entries.truncate(accepted);
        reading.game.damage = Some(StoredError::of(&error));
        reading.whole = false;
    }
    reading.stated = ruled;
    tally
}
