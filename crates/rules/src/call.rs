//! What partners may say to each other during a game. None of it names a rank or changes the game.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{GameState, Point, PointSet, Seat, UnknownWord, defeat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Call {
    Attack(Seat),
    Defend,
    Hold,
    ClearMine(Point),
    Bomb(Point),
    /// The partner's piece on this point is in the way.
    LetPass(Point),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Agreed,
    /// Also when the piece for the job has fallen, which would tell a rank.
    OutOfReach,
    FlagInDanger,
    TooCostly,
    NoNeed,
}

crate::enum_words!(Reply: Agreed = "agreed", OutOfReach = "out_of_reach", FlagInDanger = "flag_in_danger",
    TooCostly = "too_costly", NoNeed = "no_need");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Signal {
    Call(Call),
    Reply(Reply),
}

/// A signal in a game's record, written as `37 south bomb g7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spoken {
    /// How many moves had been made.
    pub moves: u32,
    pub seat: Seat,
    pub signal: Signal,
}

impl Call {
    pub const fn word(self) -> &'static str {
        match self {
            Self::Attack(_) => "attack",
            Self::Defend => "defend",
            Self::Hold => "hold",
            Self::ClearMine(_) => "clear_mine",
            Self::Bomb(_) => "bomb",
            Self::LetPass(_) => "let_pass",
        }
    }

    pub const fn place(self) -> Option<Point> {
        match self {
            Self::ClearMine(at) | Self::Bomb(at) | Self::LetPass(at) => Some(at),
            _ => None,
        }
    }

    /// Whether it makes sense by what everyone can see.
    pub fn fits(self, field: &impl GameState, caller: Seat) -> bool {
        let (enemies, occupancy, board) = (field.rules().enemies(caller), field.occupancy(), field.board());
        let is_on = |points: PointSet, at| (points - board.headquarters).contains(at);
        match self {
            Self::Attack(enemy) => enemies.contains(enemy) && field.standing().contains(enemy),
            Self::Defend | Self::Hold => true,
            Self::ClearMine(at) => at.home().is_some_and(|(owner, cell)| {
                cell.row() >= 4 && enemies.contains(owner) && is_on(occupancy[owner], at)
            }),
            Self::Bomb(at) => is_on(occupancy.of(enemies), at),
            Self::LetPass(at) => is_on(occupancy[caller.opposite()], at),
        }
    }
}

impl Signal {
    /// Both partners must still be in the game.
    pub fn fits(self, field: &impl GameState, seat: Seat) -> bool {
        let may_talk =
            !field.is_over() && field.standing().contains(seat) && defeat::partner_stands(field, seat);
        may_talk && if let Self::Call(call) = self { call.fits(field, seat) } else { true }
    }
}

/// As in `bomb g7`.
impl fmt::Display for Signal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Reply(reply) => write!(f, "{reply}"),
            Self::Call(call @ Call::Attack(enemy)) => write!(f, "{} {enemy}", call.word()),
            Self::Call(call) => {
                f.write_str(call.word())?;
                call.place().map_or(Ok(()), |at| write!(f, " {at}"))
            }
        }
    }
}

impl FromStr for Signal {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        let lower = text.to_ascii_lowercase();
        Ok(match *lower.split_whitespace().collect::<Vec<_>>() {
            ["attack", enemy] => Self::Call(Call::Attack(enemy.parse()?)),
            ["defend"] => Self::Call(Call::Defend),
            ["hold"] => Self::Call(Call::Hold),
            ["clear_mine", at] => Self::Call(Call::ClearMine(at.parse()?)),
            ["bomb", at] => Self::Call(Call::Bomb(at.parse()?)),
            ["let_pass", at] => Self::Call(Call::LetPass(at.parse()?)),
            [reply] => Self::Reply(reply.parse()?),
            _ => return Err(UnknownWord(text.into())),
        })
    }
}

impl fmt::Display for Spoken {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}", self.moves, self.seat, self.signal)
    }
}

impl FromStr for Spoken {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        let unknown = || UnknownWord(text.into());
        let words: Vec<&str> = text.split_whitespace().collect();
        let [moves, seat, said @ ..] = words.as_slice() else { return Err(unknown()) };
        Ok(Self {
            moves: moves.parse().map_err(|_| unknown())?,
            seat: seat.parse()?,
            signal: said.join(" ").parse()?,
        })
    }
}
