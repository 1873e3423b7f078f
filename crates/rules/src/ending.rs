//! Why a seat is out, and how a game ended.

use serde::{Deserialize, Serialize};

use super::{Seat, SeatSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Defeat {
    FlagTaken,
    NothingMobile,
    Timeouts,
    Blocked,
    Surrendered,
    Left,
}

crate::enum_words!(Defeat: FlagTaken = "flag_taken", NothingMobile = "nothing_mobile", Timeouts = "timeouts",
    Blocked = "blocked", Surrendered = "surrendered", Left = "left");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Ending {
    /// `last` is the seat whose defeat ended the game.
    Won {
        winners: SeatSet,
        last: Seat,
        cause: Defeat,
    },
    AgreedDraw,
    QuietDraw,
    /// Nobody scores. An imported game does not say who left.
    Void {
        leaver: Option<Seat>,
    },
}

impl Ending {
    pub fn winners(self) -> SeatSet {
        match self {
            Self::Won { winners, .. } => winners,
            _ => SeatSet::EMPTY,
        }
    }

    /// 1 for a win, ½ for a draw, 0 for a loss; nothing for a void game.
    pub fn score(self, seat: Seat) -> Option<f64> {
        match self {
            Self::Won { winners, .. } => Some(f64::from(winners.contains(seat))),
            Self::AgreedDraw | Self::QuietDraw => Some(0.5),
            Self::Void { .. } => None,
        }
    }
}
