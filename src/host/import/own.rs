//! Holds one of our own files against the referee, since a person may have edited it.

use super::{Cause, Fault, Tally};
use crate::{
    files::games::{Damage, Reading},
    rules::{Ending, Event, Record, Viewer},
    table::Table,
};

/// A record as far as the referee accepts it.
pub struct Refereed {
    pub accepted: usize,
    pub tally: Tally,
    pub ending: Option<Ending>,
    pub fault: Option<Fault>,
}

pub fn referee(record: &Record) -> Refereed {
    let (mut table, mut tally, mut cause) = (Table::new(record.setup), Tally::default(), None);
    for &entry in &record.entries {
        let (seat, step) = (entry.seat, entry.action.step());
        let choices = if step.is_some() { table.count_choices() } else { 0 };
        if let Err(refusal) = table.enter(entry) {
            let other = Cause::RefusedAction { number: table.record().entries.len() + 1, seat, refusal };
            cause = Some(step.map_or(other, |step| Cause::IllegalMove { seat, step, refusal }));
            break;
        }
        tally.moves += usize::from(step.is_some());
        tally.choices += choices;
    }
    let is_fight = |event: &Event| matches!(event, Event::Moved { outcome: Some(_), .. });
    tally.fights = table.events(Viewer::Spectator, 0).filter(is_fight).count();
    let fault = cause.map(|cause| Fault { after_moves: tally.moves, cause });
    Refereed { accepted: table.record().entries.len(), tally, ending: table.flow().ending, fault }
}

/// Cuts the game at the first refused entry, and puts the referee's ending for the file's.
pub fn judge(reading: &mut Reading) -> Tally {
    let Refereed { accepted, tally, ending: ruled, fault } = referee(&reading.game.record);
    let misstated = reading.stated.filter(|&stated| Some(stated) != ruled);
    let misstated = misstated.map(|stated| Cause::WrongResult { stated, ruled });
    if let Some(fault) = fault.or(misstated.map(|cause| Fault { after_moves: tally.moves, cause })) {
        reading.game.record.entries.truncate(accepted);
        reading.game.damage = Some(Damage::of(&fault));
        reading.whole = false;
    }
    reading.stated = ruled;
    tally
}
