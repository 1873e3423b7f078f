//! A game as a client without rules draws it. An exported page holds the same steps.
//!
//! A piece goes by the point on which it began.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use siguo_rules::{Move, Outcome, Point, Rank, Seat, Signal};

use crate::wire;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Story {
    /// The number of the first of these steps. They replace any that the client has from there on.
    pub from: usize,
    pub steps: Vec<Step>,
    /// What each other seat is to the client's, such as "Partner". It comes with step 0.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub roles: BTreeMap<Seat, String>,
    /// The moves that the client's seat would have if it were to move now.
    #[serde(default, with = "wire")]
    pub reach: Vec<Move>,
    /// The calls that it can make now.
    #[serde(default, with = "wire", skip_serializing_if = "Vec::is_empty")]
    pub calls: Vec<Signal>,
}

/// What one action has done. Step 0 shows every piece.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// How many moves have been made.
    pub moves: u32,
    #[serde(rename = "move", default, skip_serializing_if = "Option::is_none")]
    pub motion: Option<Motion>,
    /// Pieces of which more is known than before.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shown: Vec<Sighting>,
    /// Pieces that have left the board.
    #[serde(default, with = "wire", skip_serializing_if = "Vec::is_empty")]
    pub gone: Vec<Point>,
    /// The move in words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// Whatever else has happened, in words.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub remarks: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Motion {
    #[serde(with = "wire")]
    pub piece: Point,
    /// With both ends.
    #[serde(with = "wire")]
    pub route: Vec<Point>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fight: Option<Fight>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fight {
    #[serde(with = "wire")]
    pub defender: Point,
    #[serde(with = "wire")]
    pub outcome: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sighting {
    #[serde(with = "wire")]
    pub piece: Point,
    /// Its owner. In the flip game, that is `west` while it has none.
    pub seat: Seat,
    /// The seat whose colour it has, where that is another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub paint: Option<Seat>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rank: Option<Rank>,
}

/// A finished game, summed up for one client.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settlement {
    /// Such as "Victory".
    pub verdict: String,
    pub cause: String,
    /// The piece of the client's, or else of the winners', that did most.
    #[serde(default, with = "wire")]
    pub best: Option<Point>,
    /// The number of the step that decided the game.
    pub moment: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ExportFormat {
    /// A page that any browser plays.
    Html,
    /// A replay that Siguo opens.
    Ron,
}
