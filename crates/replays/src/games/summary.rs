//! A game in brief, for a list.

use std::{collections::BTreeSet, fmt::Write};

use serde::{Deserialize, Serialize};
use siguo_rules::{Action, BySeat, Ending, Entry, Rules, Seat, Setup};

use super::{Game, GameId, Player, action_line::Untimed};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub id: GameId,
    pub date: i64,
    pub players: BySeat<Option<Player>>,
    pub owner: String,
    pub source: String,
    pub rules: Rules,
    #[serde(with = "super::result")]
    pub ending: Option<Ending>,
    pub moves: u32,
    pub starred: bool,
    pub tags: Vec<String>,
    pub damaged: bool,
}

impl Summary {
    pub fn of(id: GameId, game: &Game, ending: Option<Ending>) -> Self {
        Self {
            id,
            date: game.date,
            players: game.players.clone(),
            owner: game.owner.clone(),
            source: game.source.clone(),
            rules: game.record.setup.rules,
            ending,
            moves: game.record.entries.iter().filter(|entry| entry.action.step().is_some()).count() as u32,
            starred: game.starred,
            tags: game.tags.clone(),
            damaged: game.damage.is_some(),
        }
    }

    /// Of the one person who played it here, or else of the one player with one of these names.
    pub fn my_seat(&self, my_names: &BTreeSet<String>) -> Option<Seat> {
        let is_mine =
            |&seat: &Seat| self.players[seat].as_ref().is_some_and(|player| player.is_one_of(my_names));
        let mut seats = Seat::ALL.into_iter().filter(is_mine);
        seats.next().filter(|_| seats.next().is_none())
    }

    pub fn my_score(&self, my_names: &BTreeSet<String>) -> Option<f64> {
        self.ending?.score(self.my_seat(my_names)?)
    }
}

/// A hash of a game, whatever its names, times and comments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint {
    /// Of the rules and layouts, which a copy that is cut short has too.
    pub setup: u64,
    pub actions: u64,
    pub action_count: usize,
}

impl Fingerprint {
    pub fn new(setup: &Setup, entries: &[Entry]) -> Self {
        let mut start = serde_json::to_string(&setup.rules).expect("rules are plain data");
        start.extend(Seat::ALL.into_iter().filter_map(|seat| setup.secret(seat)));
        // A QQ file that is cut just after an attack does not yet say that it was a trap.
        let plain = |entry: &Entry| Entry {
            action: entry.action.step().map_or(entry.action, Action::Move),
            ..*entry
        };
        let mut actions = String::new();
        for entry in entries {
            write!(actions, "{},", Untimed(plain(entry))).expect("a string takes any text");
        }
        Self { setup: hash(&start), actions: hash(&actions), action_count: entries.len() }
    }
}

/// FNV-1a, since the standard hasher may change between releases.
fn hash(text: &str) -> u64 {
    text.bytes()
        .fold(0xCBF2_9CE4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3))
}
