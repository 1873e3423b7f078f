//! A table's rules, as data.

use serde::{Deserialize, Serialize};

use super::{BoardKind, Millis, Seat, SeatSet, Viewer, flip};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    Dark,
    Partners,
    Open,
    /// See [`flip`].
    Flip,
}

crate::enum_words!(Mode: Dark = "dark", Partners = "partners", Open = "open", Flip = "flip");

impl Mode {
    /// Those in which each player deploys an army.
    pub const DEPLOYED: [Self; 3] = [Self::Dark, Self::Partners, Self::Open];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seating {
    #[default]
    Four,
    SouthNorth,
    /// Only on the cross.
    WestEast,
}

crate::enum_words!(Seating: Four = "four", SouthNorth = "south_north", WestEast = "west_east");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Clockwise,
    CounterClockwise,
}

crate::enum_words!(Direction: Clockwise = "clockwise", CounterClockwise = "counter_clockwise");

/// What happens to a seat that has mobile pieces but no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BlockedRule {
    /// It is skipped, and is out on this blocked turn.
    OutOnTurn(u8),
    /// Another referee ran the game, and the record carries its [`Ruling`](super::Ruling)s.
    AsRecorded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SurrenderLock {
    None,
    Seconds(u16),
    Moves(u16),
}

/// The presets that a player chooses from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RuleSet {
    #[default]
    Classic,
    Qq,
    /// Of China's computer-games championship: a dark duel on the classic board.
    Contest,
}

crate::enum_words!(RuleSet: Classic = "classic", Qq = "qq", Contest = "contest");

impl RuleSet {
    /// Those that any mode and board can be played by.
    pub const OF_THE_HALLS: [Self; 2] = [Self::Classic, Self::Qq];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub board: BoardKind,
    pub seating: Seating,
    pub mode: Mode,
    pub direction: Direction,
    pub blocked: BlockedRule,
    /// This many moves in a row without a fight are a draw.
    pub quiet_draw: Option<u16>,
    pub surrender_lock: SurrenderLock,
    pub move_seconds: Option<u16>,
    /// Players may see what the computer deduces of hidden pieces.
    #[serde(default = "allowed")]
    pub tracker: bool,
    /// Games end as in [`contest`](super::contest): the move that reaches `quiet_draw` loses, and so does a timeout.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub contest: bool,
    #[serde(default, skip_serializing_if = "flip::Options::is_usual")]
    pub flip: flip::Options,
}

const fn allowed() -> bool {
    true
}

impl Rules {
    /// The halls' are four dark on the cross, at 30 seconds a move.
    pub const fn of(set: RuleSet) -> Self {
        let classic = Self {
            board: BoardKind::Cross,
            seating: Seating::Four,
            mode: Mode::Dark,
            direction: Direction::Clockwise,
            blocked: BlockedRule::OutOnTurn(5),
            quiet_draw: Some(70),
            surrender_lock: SurrenderLock::Seconds(90),
            move_seconds: Some(30),
            tracker: true,
            contest: false,
            flip: flip::Options::USUAL,
        };
        match set {
            RuleSet::Classic => classic,
            RuleSet::Qq => Self {
                direction: Direction::CounterClockwise,
                blocked: BlockedRule::OutOnTurn(1),
                quiet_draw: Some(71),
                surrender_lock: SurrenderLock::Moves(20),
                ..classic
            },
            RuleSet::Contest => Self {
                board: BoardKind::Classic,
                seating: Seating::SouthNorth,
                blocked: BlockedRule::OutOnTurn(1),
                quiet_draw: Some(31),
                surrender_lock: SurrenderLock::None,
                move_seconds: None,
                contest: true,
                ..classic
            },
        }
    }

    pub const fn of_flip(options: flip::Options) -> Self {
        Self {
            board: BoardKind::Classic,
            seating: Seating::SouthNorth,
            mode: Mode::Flip,
            blocked: BlockedRule::OutOnTurn(1),
            tracker: false,
            flip: options,
            ..Self::of(RuleSet::Classic)
        }
    }

    /// Whether each player brings an army. If not, the table shuffles both.
    pub fn has_layouts(&self) -> bool {
        self.mode != Mode::Flip
    }

    /// The preset that these rules were made from.
    pub const fn set(&self) -> RuleSet {
        match self.direction {
            _ if self.contest => RuleSet::Contest,
            Direction::Clockwise => RuleSet::Classic,
            Direction::CounterClockwise => RuleSet::Qq,
        }
    }

    /// For a game that was played in the QQ hall, whose files have no clock times.
    pub const fn imported_from_qq(seating: Seating) -> Self {
        Self {
            seating,
            blocked: BlockedRule::AsRecorded,
            surrender_lock: SurrenderLock::None,
            move_seconds: None,
            ..Self::of(RuleSet::Qq)
        }
    }

    pub const fn seats(&self) -> SeatSet {
        match self.seating {
            Seating::Four => SeatSet::ALL,
            Seating::SouthNorth => SeatSet::of(Seat::South).with(Seat::North),
            Seating::WestEast => SeatSet::of(Seat::West).with(Seat::East),
        }
    }

    pub const fn partner(&self, seat: Seat) -> Option<Seat> {
        match self.seating {
            Seating::Four => Some(seat.opposite()),
            _ => None,
        }
    }

    /// The seat and its partner.
    pub const fn side(&self, seat: Seat) -> SeatSet {
        match self.partner(seat) {
            Some(partner) => SeatSet::of(seat).with(partner),
            None => SeatSet::of(seat),
        }
    }

    pub const fn enemies(&self, seat: Seat) -> SeatSet {
        self.seats().minus(self.side(seat))
    }

    /// Whose ranks a viewer sees while the game lasts.
    pub const fn visible_to(&self, viewer: Viewer) -> SeatSet {
        match (self.mode, viewer) {
            (Mode::Open, _) => self.seats(),
            (Mode::Flip, _) | (_, Viewer::Spectator) => SeatSet::EMPTY,
            (Mode::Partners, Viewer::Seat(seat)) => self.side(seat),
            (Mode::Dark, Viewer::Seat(seat)) => SeatSet::of(seat),
        }
    }

    /// Enemies stay covered even in an open game, or the last to deploy would deploy against them.
    pub fn visible_in_deployment(&self, viewer: Viewer) -> SeatSet {
        Self { mode: if self.mode == Mode::Open { Mode::Partners } else { self.mode }, ..*self }
            .visible_to(viewer)
    }

    /// The next seat round the table, whether or not anyone sits there.
    pub const fn after(&self, seat: Seat) -> Seat {
        match self.direction {
            Direction::Clockwise => seat.clockwise(1),
            Direction::CounterClockwise => seat.clockwise(3),
        }
    }

    /// The classic board has only south and north, and so has the championship. The flip game is on that board.
    pub fn is_playable(&self) -> bool {
        if self.mode == Mode::Flip && (self.board == BoardKind::Cross || self.contest) {
            return false;
        }
        self.seating == Seating::SouthNorth || self.board == BoardKind::Cross && !self.contest
    }

    pub fn move_time(&self) -> Option<Millis> {
        self.move_seconds.map(|seconds| Millis::from_seconds(seconds.into()))
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::of(RuleSet::Classic)
    }
}
