//! How a seat goes out, and how a game ends.

use serde::{Deserialize, Serialize};

use super::{Event, Field, Game, Millis, Refusal, Seat, SeatSet, SurrenderLock, combat::Fight, movement};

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

impl Defeat {
    pub const ALL: [Self; 6] =
        [Self::FlagTaken, Self::NothingMobile, Self::Timeouts, Self::Blocked, Self::Surrendered, Self::Left];
}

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

/// Judges the defender, then the mover. `trap` is a recorded ruling that a walled-in defender is out.
#[inline]
pub fn judge_move(game: &mut impl Game, mover: Seat, fight: Option<Fight>, trap: bool) {
    if let Some(Fight { defender, flag_fell }) = fight {
        if flag_fell {
            eliminate(game, defender, Defeat::FlagTaken);
        } else if !movement::has_mobile_piece(game, defender) {
            eliminate(game, defender, Defeat::NothingMobile);
        } else if trap && !movement::has_move(game, defender) {
            eliminate(game, defender, Defeat::Blocked);
        }
    }
    if !game.is_over() && !movement::has_mobile_piece(game, mover) {
        eliminate(game, mover, Defeat::NothingMobile);
    }
}

/// Takes a seat's pieces off, and ends the game if it was the last of its side.
pub fn eliminate(game: &mut impl Game, seat: Seat, cause: Defeat) {
    game.status_mut(seat).defeat = Some(cause);
    for point in game.occupancy()[seat] {
        game.remove(point);
    }
    game.report(Event::Defeated { seat, cause });
    if !partner_stands(game, seat) {
        end(game, Ending::Won { winners: game.rules().enemies(seat), last: seat, cause });
    }
}

/// A standing player leaves.
pub fn escape(game: &mut impl Game, seat: Seat) {
    if partner_stands(game, seat) {
        end(game, Ending::Void { leaver: Some(seat) });
    } else {
        eliminate(game, seat, Defeat::Left);
    }
}

pub fn partner_stands(field: &impl Field, seat: Seat) -> bool {
    field.rules().partner(seat).is_some_and(|partner| field.standing().contains(partner))
}

pub fn end(game: &mut impl Game, ending: Ending) {
    let flow = game.flow_mut();
    flow.ending = Some(ending);
    flow.offer = None;
    game.report(Event::Ended(ending));
}

pub fn check_surrender(field: &impl Field, now: Millis) -> Result<(), Refusal> {
    let moves = field.flow().moves;
    match field.rules().surrender_lock {
        SurrenderLock::Seconds(lock) if now < Millis::from_seconds(lock.into()) => {
            Err(Refusal::SurrenderInSeconds((Millis::from_seconds(lock.into()) - now).whole_seconds()))
        }
        SurrenderLock::Moves(lock) if moves < lock.into() => {
            Err(Refusal::SurrenderInMoves(u32::from(lock) - moves))
        }
        _ => Ok(()),
    }
}
