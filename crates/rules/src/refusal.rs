//! Why the referee refuses an action. `language` has the messages.

use serde::{Deserialize, Serialize};

use super::{Rank, flip};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    GameOver,
    NotStanding,
    NotYourTurn,
    Move(MoveError),
    SurrenderInSeconds(u64),
    SurrenderInMoves(u32),
    /// These rules have no draw by agreement.
    NoOffers,
    OfferPending,
    OfferInTurns(u8),
    NothingToAnswer,
    NotAnImportedGame,
    StillHasMove,
    /// A later release's referee has a reason that this one does not know.
    Other,
}

/// Why a move is illegal. Each cause follows from what the mover already knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MoveError {
    NotYourPiece,
    NeverMoves(Rank),
    InHeadquarters,
    OntoOwnSide,
    CampOccupied,
    OnlyEngineersTurn,
    PathBlocked,
    OutOfReach,
    Flip(flip::Illegal),
}
