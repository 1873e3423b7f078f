//! What a table tells those who sit at it.

use super::{BySeat, Defeat, Ending, Layout, Move, Outcome, Point, Progress, Seat, flip};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The only event that differs between viewers: first the armies that one may see, last all of them.
    Revealed(BySeat<Option<Layout>>),
    Moved {
        seat: Seat,
        step: Move,
        outcome: Option<Outcome>,
    },
    /// The seat's commander fell in the fight just told.
    FlagShown {
        seat: Seat,
        at: Point,
    },
    /// What the flip just told has shown.
    Flipped {
        seat: Seat,
        at: Point,
        tile: flip::Tile,
    },
    /// That flip has settled the colours.
    ColourTaken {
        seat: Seat,
        colour: flip::Colour,
    },
    /// How the pieces of a flip game lay. It comes only when the game is over.
    Uncovered(flip::Shuffle),
    TimedOut {
        seat: Seat,
    },
    Blocked {
        seat: Seat,
    },
    Defeated {
        seat: Seat,
        cause: Defeat,
    },
    DrawOffered {
        seat: Seat,
    },
    DrawAccepted {
        seat: Seat,
    },
    DrawRefused {
        seat: Seat,
    },
    DrawLapsed,
    Ended(Ending),
    /// Closes the events of each action, so that no view has to count turns or timeouts for itself.
    Settled(Progress),
}

impl Event {
    /// Whether a move list gives it a line beside the moves.
    pub fn is_remark(&self) -> bool {
        !matches!(
            self,
            Self::Moved { .. }
                | Self::Flipped { .. }
                | Self::Uncovered(_)
                | Self::Revealed(_)
                | Self::Settled(_)
                | Self::Ended(_)
        )
    }
}
