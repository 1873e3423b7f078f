//! Styles of play. Each leans a level towards some moves, and leaves the choice to it.

use serde::{Deserialize, Serialize};
use siguo_layouts::home::Flank;
use siguo_rules::{Move, Rank, Seat, View};

use super::evaluation::{Exchange, Features};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlayStyle {
    Patient,
    Blitz,
    Bluff,
}

siguo_rules::enum_words!(PlayStyle: Patient = "patient", Blitz = "blitz", Bluff = "bluff");
siguo_language::named_by_key!(PlayStyle => "manner");

/// The opening lasts this many moves.
const OPENING: usize = 48;
/// The fights a move that each aims at in the opening. People have 0.35.
const PATIENT_RATE: f32 = 0.28;
const BLITZ_RATE: f32 = 0.72;

/// A style in one position.
pub struct Leaning {
    style: PlayStyle,
    /// How strongly it wants a fight now, or if negative, wants none.
    appetite: f32,
    /// Where its commander started.
    flank: Option<Flank>,
}

impl Leaning {
    pub fn new(style: PlayStyle, view: &View, seat: Seat) -> Self {
        let moves = view.moves();
        let fights = moves.iter().take(OPENING).filter(|played| played.fight.is_some()).count() as f32;
        // Going by the fights so far makes it work alike for bold levels and for cautious ones.
        let behind = |rate: f32| rate * moves.len() as f32 - fights;
        let appetite = match style {
            PlayStyle::Patient if moves.len() < OPENING => {
                (behind(PATIENT_RATE) * 0.8 - 1.5).clamp(-5.0, 0.0)
            }
            PlayStyle::Blitz if moves.len() < OPENING => (behind(BLITZ_RATE) * 0.6 + 1.5).clamp(0.5, 5.5),
            PlayStyle::Blitz => 0.5,
            _ => 0.0,
        };
        let commander = view.army(seat).find(|piece| piece.rank == Some(Rank::Commander));
        Self { style, appetite, flank: commander.and_then(|piece| Flank::of(piece.id.cell())) }
    }

    pub fn bias(&self, features: &Features, step: Move) -> f32 {
        match self.style {
            PlayStyle::Patient => self.patient(features, step),
            PlayStyle::Blitz => self.blitz(features, step),
            PlayStyle::Bluff => bluff(features, step),
        }
    }

    /// It starts few fights, but takes what is sure and throws out intruders.
    fn patient(&self, features: &Features, Move { from, to }: Move) -> f32 {
        if !features.enemies.contains(to) {
            return 0.0;
        }
        let is_sure = Exchange::attacking(features.rank(from), features.odds(to)).wins > 0.95;
        self.appetite * if is_sure || features.is_at_home(to) { 0.4 } else { 1.0 }
    }

    fn blitz(&self, features: &Features, Move { from, to }: Move) -> f32 {
        let started = Flank::of(features.id(from).cell());
        let is_spearhead = self.flank.is_none() || started == self.flank;
        let makes_contact = !(features.reach.without(to, from) & features.enemies).is_empty();
        self.appetite
            * match (is_spearhead, features.enemies.contains(to)) {
                (true, true) => 1.0,
                (true, false) => f32::from(makes_contact) * 0.3,
                (false, true) => f32::from(features.is_at_home(to)) * 0.6,
                (false, false) => 0.0,
            }
    }
}

/// Small pieces stalk enemies that have won fights, as only a big piece or a bomb should, and a big piece
/// among the mines keeps as still as one.
fn bluff(features: &Features, Move { from, to }: Move) -> f32 {
    let (rank, piece, memory) = (features.rank(from), features.id(from), features.memory);
    let is_victor = |at| memory.wins[features.id(at).index()] > 0;
    let stalks = (features.reach.without(to, from) & features.enemies).iter().any(is_victor);
    match rank {
        _ if features.enemies.contains(to) => 0.0,
        _ if rank <= Rank::Brigadier && piece.cell().row() >= 4 && memory.moves[piece.index()] == 0 => -1.5,
        Rank::Major | Rank::Captain | Rank::Lieutenant if stalks => 2.0,
        _ => 0.0,
    }
}
