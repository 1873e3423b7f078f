//! A table's game, but for its actions. It holds every army, so it is saved only sealed.

use serde::{Deserialize, Serialize};
use siguo_ai::Personality;
use siguo_protocol::{DealId, GameResult, GameStart, Participant, Salt};
use siguo_replays::games::{CallLine, Player, marks::MarksFile};
use siguo_rules::{BySeat, Entry, Millis, Seat, SeatSet, Setup};

use crate::{
    seal,
    seal::{Seal, Sealed, TicketHash, Unopened},
    secret,
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Deal {
    pub id: DealId,
    /// Unix seconds.
    pub date: i64,
    pub setup: Setup,
    pub players: BySeat<Option<Player>>,
    /// Whose each person's seat is.
    pub holders: BySeat<Option<TicketHash>>,
    /// Those of them whose tickets open the sealed game.
    pub guests: Vec<TicketHash>,
    pub salts: BySeat<Salt>,
    /// For the computers, and for any stand-in.
    pub seeds: BySeat<u64>,
    pub calls: Vec<CallLine>,
    /// The time since the start of play, when it was saved.
    pub clock: Millis,
    pub assisted: bool,
    pub practice: bool,
    /// A `marshal` had to hurry, since the game was skipped to its end.
    #[serde(default)]
    pub hurried: bool,
    /// Its people are not named until it ends.
    #[serde(default)]
    pub is_veiled: bool,
    pub marks: BySeat<MarksFile>,
    /// Set when the game ends.
    pub absent: SeatSet,
}

impl Deal {
    /// It has no players yet.
    pub fn new(id: DealId, setup: Setup, seeds: BySeat<u64>) -> Self {
        Self {
            id,
            date: jiff::Timestamp::now().as_second(),
            setup,
            players: BySeat::default(),
            holders: BySeat::default(),
            guests: Vec::new(),
            salts: BySeat::from_fn(|_| Salt(secret::bytes())),
            seeds,
            calls: Vec::new(),
            clock: Millis::ZERO,
            assisted: false,
            practice: false,
            hurried: false,
            is_veiled: false,
            marks: BySeat::default(),
            absent: SeatSet::EMPTY,
        }
    }

    pub fn to_text(&self) -> String {
        ron::to_string(self).expect("a deal is plain data")
    }

    pub fn open(sealed: &Sealed, ticket: Option<siguo_protocol::Ticket>) -> Result<(Self, Seal), Unopened> {
        let (seal, text) = sealed.open(ticket)?;
        let deal = ron::de::from_bytes(&text).ok().filter(|deal: &Self| deal.setup.is_sound());
        Ok((deal.ok_or(Unopened::Damaged)?, seal))
    }

    pub fn seats_of(&self, ticket: &TicketHash) -> SeatSet {
        Seat::ALL.into_iter().filter(|&seat| self.holders[seat].as_ref() == Some(ticket)).collect()
    }

    pub fn has_people(&self) -> bool {
        self.holders.0.iter().any(Option::is_some)
    }

    /// A level that this release does not have is played by the usual one.
    pub fn computer(&self, seat: Seat) -> Option<Personality> {
        let Some(Player::Computer(word)) = &self.players[seat] else { return None };
        Some(word.parse().unwrap_or_default())
    }

    /// For a client that has these seats.
    pub fn start(&self, seats: SeatSet) -> GameStart {
        let participant = |player: &Player| match player {
            Player::Computer(word) => Participant { name: String::new(), computer: Some(word.clone()) },
            Player::Named(name) if !self.is_veiled => Participant { name: name.clone(), computer: None },
            _ => Participant { name: String::new(), computer: None },
        };
        let players =
            self.players.iter().filter_map(|(seat, player)| Some((seat, participant(player.as_ref()?))));
        let marks = seats.iter().map(|seat| (seat, self.marks[seat].clone()));
        GameStart {
            game: self.id,
            rules: self.setup.rules,
            date: self.date,
            seats,
            shown: Vec::new(),
            players: players.collect(),
            commitments: BySeat::from_fn(|seat| seal::commit(self.salts[seat], &self.setup, seat)),
            assisted: self.assisted,
            practice: self.practice,
            marks: marks.filter(|(_, marks)| !marks.is_empty()).collect(),
        }
    }

    /// Only for a game that is over.
    pub fn result(&self, actions: &[Entry]) -> GameResult {
        let name = |(seat, player): (Seat, &Option<Player>)| match player {
            Some(Player::Named(name)) if self.is_veiled => Some((seat, name.clone())),
            _ => None,
        };
        GameResult {
            names: self.players.iter().filter_map(name).collect(),
            first: self.setup.first,
            actions: actions.to_vec(),
            salts: BySeat::from_fn(|seat| {
                self.setup.rules.seats().contains(seat).then_some(self.salts[seat])
            }),
            calls: self.calls.iter().map(|line| line.0).collect(),
            absent: self.absent,
            hurried: self.hurried,
            assisted: self.assisted,
        }
    }
}
