//! A tournament's entrants, rounds and results. It knows nothing of time, tables or the disk.

mod pairing;
mod standings;

use serde::{Deserialize, Serialize};
use siguo_language::{Language, tr};
use siguo_protocol::{
    Denial, TableId,
    club::{Decision, GameKind, PersonId},
};
use siguo_rules::{Ending, Seat};
use siguo_session::secret;

pub use self::standings::Standing;

pub const MOST_ENTRANTS: usize = 64;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tournament {
    pub name: String,
    pub kind: GameKind,
    /// Or else a round robin.
    pub is_swiss: bool,
    /// In the order of entry, by which pairings name them.
    pub entrants: Vec<Entrant>,
    pub rounds: Vec<Vec<Pairing>>,
    pub is_over: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entrant {
    /// One, or a fixed pair.
    pub people: Vec<PersonId>,
    pub has_withdrawn: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pairing {
    /// It sits south.
    pub first: usize,
    /// `None` for a bye.
    pub second: Option<usize>,
    pub table: TableId,
    pub result: Option<Decision>,
    /// The club's number for the game, if one was played.
    pub game: Option<i64>,
}

impl Tournament {
    pub fn new(name: String, kind: GameKind, is_swiss: bool) -> Self {
        Self { name, kind, is_swiss, entrants: Vec::new(), rounds: Vec::new(), is_over: false }
    }

    pub fn stage(&self, language: Language) -> String {
        match self.rounds.len() {
            _ if self.is_over => tr!(language, "tournament-over"),
            0 => tr!(language, "tournament-open", count = self.entrants.len()),
            round => tr!(language, "tournament-round-of", round = round, count = self.round_count()),
        }
    }

    pub fn entrant_of(&self, person: PersonId) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.people.contains(&person))
    }

    pub fn takes_entries(&self) -> bool {
        self.rounds.is_empty() && self.entrants.len() < MOST_ENTRANTS
    }

    /// Any earlier entry of theirs goes.
    pub fn enlist(&mut self, people: Vec<PersonId>) -> Result<(), Denial> {
        self.takes_entries().then_some(()).ok_or(Denial::EntriesClosed)?;
        (people.len() == if self.kind.is_duel() { 1 } else { 2 })
            .then_some(())
            .ok_or(Denial::NeedsPartner)?;
        people.iter().for_each(|&person| self.withdraw(person));
        self.entrants.push(Entrant { people, has_withdrawn: false });
        Ok(())
    }

    /// They are paired no more. A game of this round is still theirs to play or to miss.
    pub fn withdraw(&mut self, person: PersonId) {
        let is_theirs = |entrant: &Entrant| entrant.people.contains(&person);
        if self.rounds.is_empty() {
            self.entrants.retain(|entrant| !is_theirs(entrant));
        }
        self.entrants.iter_mut().for_each(|entrant| entrant.has_withdrawn |= is_theirs(entrant));
    }

    pub fn start(&mut self) -> Result<(), Denial> {
        self.rounds.is_empty().then_some(()).ok_or(Denial::EntriesClosed)?;
        (self.entrants.len() >= 2).then_some(()).ok_or(Denial::TooFewEntrants)?;
        self.advance();
        Ok(())
    }

    /// A Swiss has enough for one entrant alone to win them all, and one more if there is room.
    pub fn round_count(&self) -> usize {
        let all_play_all = self.entrants.len().next_multiple_of(2).saturating_sub(1);
        let knock_out = self.entrants.len().next_power_of_two().ilog2() as usize;
        if self.is_swiss {
            (knock_out + usize::from(self.entrants.len() > 8)).min(all_play_all)
        } else {
            all_play_all
        }
    }

    /// The games of this round that have no result yet.
    pub fn open_pairings(&self) -> impl Iterator<Item = &Pairing> {
        self.rounds.last().into_iter().flatten().filter(|pairing| pairing.result.is_none())
    }

    /// Pairs the next round or ends the tournament, once every game has a result.
    pub fn advance(&mut self) {
        if self.is_over || self.open_pairings().next().is_some() {
            return;
        }
        let pairs = match self.is_swiss {
            _ if self.rounds.len() == self.round_count() => None,
            true => pairing::swiss(self),
            false => Some(pairing::round_robin(self)),
        };
        let pairing = |(first, second): (usize, Option<usize>)| Pairing {
            first,
            second,
            table: TableId(secret::number()),
            result: second.is_none().then_some(Decision::First),
            game: None,
        };
        self.is_over = pairs.is_none();
        self.rounds.extend(pairs.map(|pairs| pairs.into_iter().map(pairing).collect()));
    }

    /// Sets a result or corrects it. Both numbers count from 1.
    pub fn decide(&mut self, round: usize, board: usize, result: Decision) -> Result<(), Denial> {
        let pairing =
            self.rounds.get_mut(round.wrapping_sub(1)).and_then(|round| round.get_mut(board.wrapping_sub(1)));
        pairing.filter(|pairing| pairing.second.is_some()).ok_or(Denial::NotFound)?.result = Some(result);
        Ok(())
    }

    /// Only a table's first game counts, and not against the organiser's word. Whoever voids a game loses it.
    pub fn note_game(&mut self, table: TableId, game: i64, ending: Ending) {
        let result = match (ending, ending.score(Seat::South)) {
            (Ending::Void { leaver: Some(Seat::South) }, _) | (_, Some(0.0)) => Decision::Second,
            (Ending::Void { leaver: Some(Seat::North) }, _) if !self.kind.is_duel() => Decision::Second,
            (Ending::Void { leaver: Some(_) }, _) | (_, Some(1.0)) => Decision::First,
            (_, Some(_)) => Decision::Draw,
            (_, None) => Decision::Neither,
        };
        for pairing in self.rounds.iter_mut().flatten().filter(|pairing| pairing.table == table) {
            pairing.game.get_or_insert(game);
            pairing.result.get_or_insert(result);
        }
    }

    /// The two sides' people, the first side's first.
    pub fn sides(&self, pairing: &Pairing) -> [Vec<PersonId>; 2] {
        [Some(pairing.first), pairing.second]
            .map(|place| place.map(|place| self.entrants[place].people.clone()).unwrap_or_default())
    }
}
