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
    /// It made the move too many without a fight, which loses by the championship's rules.
    NoFight,
    OutOfTime,
    IllegalMove,
    IllegalLayout,
    /// Its engine exited.
    Crashed,
    /// Its engine wrote more than any answer needs.
    Flooded,
}

impl Defeat {
    /// Whether an engine can lose by it through no event on the board.
    pub const fn is_forfeit(self) -> bool {
        matches!(
            self,
            Self::OutOfTime | Self::IllegalMove | Self::IllegalLayout | Self::Crashed | Self::Flooded
        )
    }
}

crate::enum_words!(Defeat: FlagTaken = "flag_taken", NothingMobile = "nothing_mobile", Timeouts = "timeouts",
    Blocked = "blocked", Surrendered = "surrendered", Left = "left", NoFight = "no_fight",
    OutOfTime = "out_of_time", IllegalMove = "illegal_move", IllegalLayout = "illegal_layout",
    Crashed = "crashed", Flooded = "flooded");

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
    /// Neither side can move, which is a draw by the championship's rules.
    Deadlock,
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
            Self::AgreedDraw | Self::QuietDraw | Self::Deadlock => Some(0.5),
            Self::Void { .. } => None,
        }
    }
}
