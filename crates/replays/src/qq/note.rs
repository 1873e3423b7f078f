//! One ten-byte record of a QQ replay: what its referee says happened.

use siguo_layouts::qq;
use siguo_rules::{Move, Outcome, Point, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    Move(MoveNote),
    Timeout {
        seat: Seat,
        count: u8,
    },
    Defeat {
        seat: Seat,
        loss: Loss,
    },
    /// A defeated player left the room.
    Departure {
        seat: Seat,
    },
    End(Finish),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveNote {
    pub step: Move,
    pub outcome: Option<Outcome>,
    pub attacker_flag: Option<Point>,
    pub defender_flag: Option<Point>,
    pub defending_commander_fell: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    FlagTaken,
    /// Blocked, or with nothing mobile.
    NoMove,
    Timeouts,
    Surrendered,
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// The winners are not stored.
    Win,
    Draw,
    Abandoned,
}

impl Note {
    pub(super) const SIZE: usize = 10;

    pub(super) fn parse(bytes: &[u8; Self::SIZE]) -> Option<Self> {
        match *bytes {
            [0x5F, flags, ref points @ ..] => move_note(flags, points.as_chunks().0).map(Self::Move),
            [0xF5, 2, colour, count, ..] => Some(Self::Timeout { seat: qq::seat(colour)?, count }),
            [0xF5, 3, colour, detail, ..] => {
                Some(Self::Defeat { seat: qq::seat(colour)?, loss: loss(detail)? })
            }
            [0xF5, 4, colour, ..] => Some(Self::Departure { seat: qq::seat(colour)? }),
            [0xF5, 5, _, 2, ..] => Some(Self::End(Finish::Draw)),
            [0xF5, 5, _, 4 | 8, ..] => Some(Self::End(Finish::Win)),
            [0xF5, 5, _, 1 | 6 | 7, ..] => Some(Self::End(Finish::Abandoned)),
            _ => None,
        }
    }
}

fn move_note(flags: u8, points: &[[u8; 2]]) -> Option<MoveNote> {
    const OUTCOMES: [Option<Outcome>; 4] =
        [None, Some(Outcome::AttackerWon), Some(Outcome::AttackerFell), Some(Outcome::BothFell)];
    let shown_flag = |bytes| if bytes == [0, 0] { Some(None) } else { qq::point(bytes).map(Some) };
    Some(MoveNote {
        step: Move { from: qq::point(points[0])?, to: qq::point(points[1])? },
        outcome: OUTCOMES[usize::from(flags & 0b11)],
        attacker_flag: shown_flag(points[2])?,
        defender_flag: shown_flag(points[3])?,
        defending_commander_fell: flags & 1 << 6 != 0,
    })
}

fn loss(detail: u8) -> Option<Loss> {
    match detail {
        1 => Some(Loss::FlagTaken),
        2 => Some(Loss::NoMove),
        3 => Some(Loss::Timeouts),
        4 => Some(Loss::Surrendered),
        6 => Some(Loss::Left),
        _ => None,
    }
}
