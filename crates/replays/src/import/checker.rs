//! Turns each record of a QQ replay into an action, and compares what follows.

use siguo_rules::{
    Action, BySeat, Defeat, Ending, Entry, Event, Millis, Progress, Record, Refusal, Ruling, Seat, Setup,
    Viewer,
};
use siguo_table::Table;

use super::{Mismatch, Tally};
use crate::qq::{Finish, Loss, MoveNote, Note};

pub(super) struct Checker {
    table: Table,
    progress: Progress,
    /// Defeats that the referee has ruled and the file has yet to record.
    unrecorded: BySeat<Option<Defeat>>,
    /// How many of the table's entries the file agrees with.
    verified: usize,
    tally: Tally,
}

impl Checker {
    pub fn new(setup: Setup) -> Self {
        Self {
            table: Table::new(setup),
            progress: Progress::starting_with(setup.first),
            unrecorded: BySeat::default(),
            verified: 0,
            tally: Tally::default(),
        }
    }

    /// Gives the ending, if the notes reach one.
    pub fn follow(&mut self, notes: &[Note]) -> Result<Option<Ending>, Mismatch> {
        let mut ending = None;
        for (place, &note) in notes.iter().enumerate() {
            if !matches!(note, Note::Defeat { .. } | Note::Departure { .. }) {
                self.expect_defeats_recorded()?;
            }
            match note {
                Note::Move(note) => self.play(note, &notes[place + 1..])?,
                Note::Timeout { seat, count } => self.time_out(seat, count)?,
                Note::Defeat { seat, loss } => self.defeat(seat, loss)?,
                Note::Departure { seat } => self.depart(seat)?,
                Note::End(finish) => ending = Some(self.end(finish)?),
            }
            self.verified = self.table.record().entries.len();
        }
        Ok(ending)
    }

    pub fn into_verified(self) -> (Record, Tally) {
        let mut record = self.table.record().clone();
        record.entries.truncate(self.verified);
        (record, self.tally)
    }

    fn play(&mut self, note: MoveNote, later: &[Note]) -> Result<(), Mismatch> {
        let (mover, step) = (self.progress.turn_state.turn, note.step);
        let traps = note.outcome.is_some() && self.defender_is_ruled_stuck(note, later);
        let action = if traps { Action::Ruling(Ruling::Trap(step)) } else { Action::Move(step) };
        let (choices, first_event) = (self.table.count_choices(), self.table.event_count());
        self.enter(mover, action).map_err(|refusal| Mismatch::IllegalMove { seat: mover, step, refusal })?;

        let (mut ruled, mut attacker_flag, mut defender_flag) = (None, None, None);
        for event in self.table.events(Viewer::Spectator, first_event) {
            match event {
                Event::Moved { outcome, .. } => ruled = outcome,
                Event::FlagShown { seat, at } if seat == mover => attacker_flag = Some(at),
                Event::FlagShown { at, .. } => defender_flag = Some(at),
                _ => {}
            }
        }
        if ruled != note.outcome {
            return Err(Mismatch::WrongOutcome { step, recorded: note.outcome, ruled });
        }
        if (attacker_flag, defender_flag, defender_flag.is_some())
            != (note.attacker_flag, note.defender_flag, note.defending_commander_fell)
        {
            return Err(Mismatch::WrongFlag { step });
        }
        self.tally.moves += 1;
        self.tally.fights += usize::from(ruled.is_some());
        self.tally.choices += choices;
        Ok(())
    }

    /// Whether the defeats recorded straight after an attack include the defender's, for having no move.
    fn defender_is_ruled_stuck(&self, attack: MoveNote, later: &[Note]) -> bool {
        let mut aftermath =
            later.iter().take_while(|note| matches!(note, Note::Defeat { .. } | Note::Departure { .. }));
        aftermath.any(|note| match *note {
            Note::Defeat { seat, loss: Loss::NoMove } => {
                let board = self.table.view(Viewer::Spectator);
                board.piece_at(attack.step.to).is_some_and(|piece| piece.id.seat() == seat)
            }
            _ => false,
        })
    }

    fn time_out(&mut self, seat: Seat, recorded: u8) -> Result<(), Mismatch> {
        self.enter(seat, Action::Pass).map_err(|refusal| Mismatch::RefusedTimeout { seat, refusal })?;
        match self.progress.seats[seat].timeouts {
            ruled if ruled == recorded => Ok(()),
            ruled => Err(Mismatch::WrongTimeoutCount { seat, recorded, ruled }),
        }
    }

    fn defeat(&mut self, seat: Seat, loss: Loss) -> Result<(), Mismatch> {
        let (recorded, action) = match loss {
            Loss::FlagTaken => (Defeat::FlagTaken, None),
            Loss::NoMove => (Defeat::Blocked, Some(Action::Ruling(Ruling::Blocked))),
            Loss::Timeouts => (Defeat::Timeouts, Some(Action::Pass)),
            Loss::Surrendered => (Defeat::Surrendered, Some(Action::Surrender)),
            Loss::Left => (Defeat::Left, Some(Action::Ruling(Ruling::Left))),
        };
        if let (None, Some(action)) = (self.unrecorded[seat], action) {
            self.enter(seat, action).map_err(|refusal| Mismatch::RefusedDefeat {
                seat,
                recorded,
                refusal,
            })?;
        }
        match self.unrecorded[seat].take() {
            Some(ruled) if ruled == recorded => Ok(()),
            Some(Defeat::NothingMobile) if loss == Loss::NoMove => Ok(()),
            _ => Err(Mismatch::WrongDefeat { seat, recorded }),
        }
    }

    fn depart(&self, seat: Seat) -> Result<(), Mismatch> {
        let is_free = self.progress.seats[seat].defeat.is_some() || self.progress.turn_state.ending.is_some();
        if is_free { Ok(()) } else { Err(Mismatch::LeftStanding { seat }) }
    }

    fn end(&mut self, recorded: Finish) -> Result<Ending, Mismatch> {
        let wrong = Mismatch::WrongEnding { recorded, ruled: self.progress.turn_state.ending };
        let ruling = match recorded {
            Finish::Win => None,
            Finish::Draw => Some(Ruling::Draw),
            Finish::Abandoned => Some(Ruling::Abandoned),
        };
        if let (None, Some(ruling)) = (self.progress.turn_state.ending, ruling) {
            self.enter(self.progress.turn_state.turn, Action::Ruling(ruling)).map_err(|_| wrong)?;
        }
        match (recorded, self.progress.turn_state.ending) {
            (Finish::Win, Some(ending @ Ending::Won { .. }))
            | (Finish::Draw, Some(ending @ (Ending::AgreedDraw | Ending::QuietDraw)))
            | (Finish::Abandoned, Some(ending @ Ending::Void { .. })) => Ok(ending),
            _ => Err(wrong),
        }
    }

    fn expect_defeats_recorded(&self) -> Result<(), Mismatch> {
        let missing = self.unrecorded.iter().find_map(|(seat, &ruled)| Some((seat, ruled?)));
        missing.map_or(Ok(()), |(seat, ruled)| Err(Mismatch::MissingDefeat { seat, ruled }))
    }

    fn enter(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        let first_event = self.table.event_count();
        self.table.enter(Entry { at: Millis::ZERO, seat, action })?;
        for event in self.table.events(Viewer::Spectator, first_event) {
            match event {
                Event::Defeated { seat, cause } => self.unrecorded[seat] = Some(cause),
                Event::Settled(progress) => self.progress = progress,
                _ => {}
            }
        }
        Ok(())
    }
}
