//! Checks a host at the end of a game: that the armies are those it committed to, and that it judged rightly.

use siguo_language::{Describe, Language, tr};
use siguo_protocol::{Commitment, DealId, Salt};
use siguo_replays::rewind;
use siguo_rules::{BySeat, Event, Layout, Record, Seat, Viewer};

use crate::seal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    /// The seat's army at the end is not the one that it began with.
    ArmyChanged(Seat),
    /// With these armies, something would have gone otherwise than it was told. It has the move's number.
    Misjudged(usize),
}

impl Describe for Foul {
    fn describe(&self, language: Language) -> String {
        match *self {
            Self::ArmyChanged(seat) => tr!(language, "foul-army", seat = seat.describe(language)),
            Self::Misjudged(number) => tr!(language, "foul-judgement", number = number),
        }
    }
}

/// What a client has been told of one game, on any of its connections.
pub struct Witness {
    pub game: DealId,
    pub commitments: BySeat<Option<Commitment>>,
    /// Those of the events that decide a game, each as it was first told.
    facts: Vec<Event>,
    /// How many of them have been told on this connection.
    heard: usize,
}

fn is_fact(event: &Event) -> bool {
    use Event::*;
    matches!(
        event,
        Moved { .. }
            | Flipped { .. }
            | FlagShown { .. }
            | TimedOut { .. }
            | Blocked { .. }
            | Defeated { .. }
            | Ended(_)
    )
}

impl Witness {
    pub fn new(game: DealId, commitments: BySeat<Option<Commitment>>) -> Self {
        Self { game, commitments, facts: Vec::new(), heard: 0 }
    }

    /// The game is told again from its start. What was told before stands.
    pub fn rewind(&mut self) {
        self.heard = 0;
    }

    pub fn hear(&mut self, event: Event) {
        if is_fact(&event) {
            self.heard += 1;
            if self.heard > self.facts.len() {
                self.facts.push(event);
            }
        }
    }

    /// `shown` are the armies that the client saw during the game, and `told` the events of this connection.
    pub fn audit(
        &self,
        record: &Record,
        salts: &BySeat<Option<Salt>>,
        shown: &BySeat<Option<Layout>>,
        told: &[Event],
    ) -> Result<(), Foul> {
        for seat in record.setup.rules.seats().iter() {
            let army = record.setup.layouts[seat];
            let commitment = salts[seat].and_then(|salt| seal::commit(salt, &record.setup, seat));
            if commitment.is_none() || commitment != self.commitments[seat] || shown[seat].or(army) != army {
                return Err(Foul::ArmyChanged(seat));
            }
        }
        let (referee, _) = rewind::replay(record.setup, &record.entries);
        let truth: Vec<Event> = referee.events(Viewer::Spectator, 0).filter(is_fact).collect();
        let latest: Vec<Event> = told.iter().copied().filter(is_fact).collect();
        if let Some(facts) = [&self.facts, &latest].into_iter().find(|&facts| *facts != truth) {
            let agreed = facts.iter().zip(&truth).take_while(|(told, ruled)| told == ruled);
            let moves = agreed.filter(|(event, _)| matches!(event, Event::Moved { .. })).count();
            return Err(Foul::Misjudged(moves + 1));
        }
        Ok(())
    }
}
