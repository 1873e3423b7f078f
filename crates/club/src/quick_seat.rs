//! Finds a game for those who wait, with sides as even as their ratings allow.

use siguo_ai::Level;
use siguo_language::{Describe, Language, tr};
use siguo_protocol::{
    Denial, TableId,
    club::{Deed, GameKind, Note, PersonId},
};
use siguo_rules::Millis;
use siguo_session::secret;

use crate::{club::State, error::Result, fixtures::Sitter, pages::action};

/// After so long, computers are offered.
const PATIENCE: Millis = Millis::from_seconds(20);

/// One member, or two who play together.
#[derive(Clone)]
pub struct Party {
    pub people: Vec<PersonId>,
    kind: GameKind,
    /// Of its people together.
    strength: f64,
    since: Millis,
}

impl State {
    pub fn seek(&mut self, people: Vec<PersonId>, kind: GameKind) -> Result<()> {
        let mut strength = 0.0;
        for &person in &people {
            let member = self.guest(person)?.member.clone();
            strength += self.database.rating(&member, kind)?.rating;
            self.stop_seeking(person);
        }
        self.queue.push(Party { people, kind, strength, since: self.now() });
        Ok(())
    }

    pub fn stop_seeking(&mut self, person: PersonId) {
        self.queue.retain(|party| !party.people.contains(&person));
    }

    /// Opens a table wherever enough people wait for one kind of game. The longest wait goes first.
    pub fn seat_waiting(&mut self) -> Result<()> {
        for kind in GameKind::ALL {
            while let Some(parties) = self.full_table(kind) {
                let sides =
                    even_sides(&parties, kind).map(|side| side.into_iter().map(Sitter::Member).collect());
                self.open_quick_table(kind, sides)?;
            }
        }
        Ok(())
    }

    /// The first party that can have one, with those nearest to it in strength.
    fn full_table(&self, kind: GameKind) -> Option<Vec<Party>> {
        let waiting = Vec::from_iter(self.queue.iter().filter(|party| party.kind == kind));
        let each = |party: &Party| party.strength / party.people.len() as f64;
        waiting.iter().find_map(|&first| {
            let mut others =
                Vec::from_iter(waiting.iter().copied().filter(|other| other.people != first.people));
            others.sort_by(|a, b| (each(a) - each(first)).abs().total_cmp(&(each(b) - each(first)).abs()));
            let (mut table, mut free) = (Vec::new(), 2 * side_size(kind));
            for party in [first].into_iter().chain(others) {
                if party.people.len() <= free {
                    free -= party.people.len();
                    table.push(party.clone());
                }
            }
            (free == 0).then_some(table)
        })
    }

    /// The club's computers nearest to the party's strength take the other seats.
    pub fn take_computers(&mut self, me: PersonId) -> Result<()> {
        let now = self.now();
        let is_due = |party: &&Party| party.people.contains(&me) && now - party.since >= PATIENCE;
        let Party { people, kind, strength, .. } =
            self.queue.iter().find(is_due).cloned().ok_or(Denial::NotAllowed)?;
        let offered = Level::ALL.into_iter().filter(|level| level.plain().hurried() == level.plain());
        let level = offered
            .min_by_key(|level| level.elo().abs_diff(strength as i32 / people.len() as i32))
            .unwrap_or_default();
        let side = |people: Vec<PersonId>| {
            people
                .into_iter()
                .map(Sitter::Member)
                .chain(std::iter::repeat(Sitter::Computer(level)))
                .take(side_size(kind))
                .collect()
        };
        self.open_quick_table(kind, [side(people), side(Vec::new())])
    }

    fn open_quick_table(&mut self, kind: GameKind, sides: [Vec<Sitter>; 2]) -> Result<()> {
        let table = TableId(secret::number());
        self.open_fixture(table, kind, &sides, kind == GameKind::FourDark)?;
        for sitter in sides.into_iter().flatten() {
            if let Sitter::Member(person) = sitter {
                self.stop_seeking(person);
            }
        }
        Ok(())
    }

    pub fn queue_note(&self, me: PersonId, language: Language) -> Option<Note> {
        let party = self.queue.iter().find(|party| party.people.contains(&me))?;
        let waiting: usize =
            self.queue.iter().filter(|other| other.kind == party.kind).map(|other| other.people.len()).sum();
        let computers = (self.now() - party.since >= PATIENCE)
            .then(|| action(language, "note-computers", Deed::TakeComputers).lit());
        Some(Note {
            text: tr!(
                language,
                "note-seeking",
                kind = party.kind.describe(language),
                count = waiting,
                seats = 2 * side_size(party.kind)
            ),
            actions: [action(language, "cancel", Deed::StopSeeking).into()]
                .into_iter()
                .chain(computers)
                .collect(),
        })
    }
}

fn side_size(kind: GameKind) -> usize {
    if kind.is_duel() { 1 } else { 2 }
}

/// Of the ways to part a full table into sides, with no party split, the one with the least difference in strength.
fn even_sides(parties: &[Party], kind: GameKind) -> [Vec<PersonId>; 2] {
    let side = |bits: u32| {
        parties.iter().enumerate().filter(move |(place, _)| bits >> place & 1 == 1).map(|(_, party)| party)
    };
    let people = |bits| Vec::from_iter(side(bits).flat_map(|party| party.people.iter().copied()));
    let gap = |&bits: &u32| {
        (side(bits).map(|party| party.strength).sum::<f64>()
            - side(!bits).map(|party| party.strength).sum::<f64>())
        .abs()
    };
    let even = (0..1 << parties.len()).filter(|&bits| people(bits).len() == side_size(kind));
    let best = even.min_by(|a, b| gap(a).total_cmp(&gap(b))).expect("no party is larger than a side");
    [people(best), people(!best)]
}
