//! The forms of a game's events, and of the referee's refusals.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use siguo_rules::{
    BySeat, Defeat, Ending, Event, Layout, Millis, Move, MoveError, Offer, Outcome, Point, Progress, Rank,
    Refusal, Seat, SeatSet, Status, TurnState, flip,
};

use super::Wire;
use crate::wire;

#[derive(Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum EventForm {
    Revealed {
        #[serde(with = "wire")]
        armies: BySeat<Option<Layout>>,
    },
    Moved {
        seat: Seat,
        #[serde(rename = "move", with = "wire")]
        step: Move,
        #[serde(default, with = "wire", skip_serializing_if = "Option::is_none")]
        fight: Option<Outcome>,
    },
    FlagShown {
        seat: Seat,
        #[serde(with = "wire")]
        at: Point,
    },
    Flipped {
        seat: Seat,
        #[serde(with = "wire")]
        at: Point,
        colour: flip::Colour,
        rank: Rank,
    },
    ColourTaken {
        seat: Seat,
        colour: flip::Colour,
    },
    Uncovered {
        shuffle: flip::Shuffle,
    },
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
    Ended {
        #[serde(with = "wire")]
        ending: Ending,
    },
    Settled(ProgressForm),
    /// A later release's event.
    #[serde(other, skip_serializing)]
    Unknown,
}

impl Wire for Vec<Event> {
    type Form = Vec<EventForm>;

    fn to_form(&self) -> Self::Form {
        self.iter().copied().map(EventForm::of).collect()
    }

    fn from_form(forms: Self::Form) -> Result<Self, &'static str> {
        Ok(forms.into_iter().filter_map(EventForm::event).collect())
    }
}

impl EventForm {
    fn of(event: Event) -> Self {
        match event {
            Event::Revealed(armies) => Self::Revealed { armies },
            Event::Moved { seat, step, outcome } => Self::Moved { seat, step, fight: outcome },
            Event::FlagShown { seat, at } => Self::FlagShown { seat, at },
            Event::Flipped { seat, at, tile: flip::Tile { colour, rank } } => {
                Self::Flipped { seat, at, colour, rank }
            }
            Event::ColourTaken { seat, colour } => Self::ColourTaken { seat, colour },
            Event::Uncovered(shuffle) => Self::Uncovered { shuffle },
            Event::TimedOut { seat } => Self::TimedOut { seat },
            Event::Blocked { seat } => Self::Blocked { seat },
            Event::Defeated { seat, cause } => Self::Defeated { seat, cause },
            Event::DrawOffered { seat } => Self::DrawOffered { seat },
            Event::DrawAccepted { seat } => Self::DrawAccepted { seat },
            Event::DrawRefused { seat } => Self::DrawRefused { seat },
            Event::DrawLapsed => Self::DrawLapsed,
            Event::Ended(ending) => Self::Ended { ending },
            Event::Settled(progress) => Self::Settled(ProgressForm::of(progress)),
        }
    }

    fn event(self) -> Option<Event> {
        Some(match self {
            Self::Revealed { armies } => Event::Revealed(armies),
            Self::Moved { seat, step, fight } => Event::Moved { seat, step, outcome: fight },
            Self::FlagShown { seat, at } => Event::FlagShown { seat, at },
            Self::Flipped { seat, at, colour, rank } => {
                Event::Flipped { seat, at, tile: flip::Tile { colour, rank } }
            }
            Self::ColourTaken { seat, colour } => Event::ColourTaken { seat, colour },
            Self::Uncovered { shuffle } => Event::Uncovered(shuffle),
            Self::TimedOut { seat } => Event::TimedOut { seat },
            Self::Blocked { seat } => Event::Blocked { seat },
            Self::Defeated { seat, cause } => Event::Defeated { seat, cause },
            Self::DrawOffered { seat } => Event::DrawOffered { seat },
            Self::DrawAccepted { seat } => Event::DrawAccepted { seat },
            Self::DrawRefused { seat } => Event::DrawRefused { seat },
            Self::DrawLapsed => Event::DrawLapsed,
            Self::Ended { ending } => Event::Ended(ending),
            Self::Settled(form) => Event::Settled(form.progress()),
            Self::Unknown => return None,
        })
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// One follows every action, so whatever has its first value is left out.
#[derive(Serialize, Deserialize)]
pub struct ProgressForm {
    turn: Seat,
    started: Millis,
    moves: u32,
    quiet_moves: u32,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    seats: BTreeMap<Seat, StatusForm>,
    #[serde(skip_serializing_if = "Option::is_none")]
    offer: Option<OfferForm>,
    #[serde(default, with = "wire", skip_serializing_if = "Option::is_none")]
    ending: Option<Ending>,
    #[serde(default, skip_serializing_if = "is_default")]
    played_on: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StatusForm {
    #[serde(skip_serializing_if = "is_default")]
    timeouts: u8,
    #[serde(skip_serializing_if = "is_default")]
    blocked_turns: u8,
    #[serde(skip_serializing_if = "is_default")]
    offer_wait: u8,
    #[serde(skip_serializing_if = "is_default")]
    commander_fallen: bool,
    #[serde(skip_serializing_if = "is_default")]
    defeat: Option<Defeat>,
}

#[derive(Serialize, Deserialize)]
struct OfferForm {
    by: Seat,
    lapses: Millis,
    #[serde(with = "wire")]
    agreed: SeatSet,
}

impl ProgressForm {
    fn of(Progress { turn_state, seats }: Progress) -> Self {
        let TurnState { turn, turn_started: started, moves, quiet_moves, offer, ending, played_on } =
            turn_state;
        let form = |(seat, &Status { timeouts, blocked_turns, offer_wait, commander_fallen, defeat })| {
            (seat, StatusForm { timeouts, blocked_turns, offer_wait, commander_fallen, defeat })
        };
        let seats = seats.iter().filter(|(_, status)| !is_default(*status)).map(form).collect();
        let offer = offer.map(|Offer { by, lapses, agreed }| OfferForm { by, lapses, agreed });
        Self { turn, started, moves, quiet_moves, seats, offer, ending, played_on }
    }

    fn progress(self) -> Progress {
        let Self { turn, started: turn_started, moves, quiet_moves, mut seats, offer, ending, played_on } =
            self;
        let status = |seat| {
            let StatusForm { timeouts, blocked_turns, offer_wait, commander_fallen, defeat } =
                seats.remove(&seat).unwrap_or_default();
            Status { timeouts, blocked_turns, offer_wait, commander_fallen, defeat }
        };
        let offer = offer.map(|OfferForm { by, lapses, agreed }| Offer { by, lapses, agreed });
        let turn_state = TurnState { turn, turn_started, moves, quiet_moves, offer, ending, played_on };
        Progress { turn_state, seats: BySeat::from_fn(status) }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "result", rename_all = "snake_case")]
pub enum EndingForm {
    Won {
        #[serde(with = "wire")]
        winners: SeatSet,
        last: Seat,
        cause: Defeat,
    },
    AgreedDraw,
    QuietDraw,
    Deadlock,
    Void {
        leaver: Option<Seat>,
    },
}

impl Wire for Ending {
    type Form = EndingForm;

    fn to_form(&self) -> EndingForm {
        match *self {
            Self::Won { winners, last, cause } => EndingForm::Won { winners, last, cause },
            Self::AgreedDraw => EndingForm::AgreedDraw,
            Self::QuietDraw => EndingForm::QuietDraw,
            Self::Deadlock => EndingForm::Deadlock,
            Self::Void { leaver } => EndingForm::Void { leaver },
        }
    }

    fn from_form(form: EndingForm) -> Result<Self, &'static str> {
        Ok(match form {
            EndingForm::Won { winners, last, cause } => Self::Won { winners, last, cause },
            EndingForm::AgreedDraw => Self::AgreedDraw,
            EndingForm::QuietDraw => Self::QuietDraw,
            EndingForm::Deadlock => Self::Deadlock,
            EndingForm::Void { leaver } => Self::Void { leaver },
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum RefusalForm {
    GameOver,
    NotStanding,
    SurrenderInSeconds {
        seconds: u64,
    },
    SurrenderInMoves {
        moves: u32,
    },
    NoOffers,
    OfferPending,
    OfferInTurns {
        turns: u8,
    },
    NothingToAnswer,
    NotAnImportedGame,
    StillHasMove,
    NotYourPiece,
    NeverMoves {
        rank: Rank,
    },
    InHeadquarters,
    OntoOwnSide,
    CampOccupied,
    OnlyEngineersTurn,
    PathBlocked,
    OutOfReach,
    Flip {
        rule: flip::Illegal,
    },
    NotYourTurn,
    /// A later release's reason.
    #[serde(other)]
    Other,
}

impl Wire for Refusal {
    type Form = RefusalForm;

    fn to_form(&self) -> RefusalForm {
        match *self {
            Self::GameOver => RefusalForm::GameOver,
            Self::NotStanding => RefusalForm::NotStanding,
            Self::NotYourTurn => RefusalForm::NotYourTurn,
            Self::SurrenderInSeconds(seconds) => RefusalForm::SurrenderInSeconds { seconds },
            Self::SurrenderInMoves(moves) => RefusalForm::SurrenderInMoves { moves },
            Self::NoOffers => RefusalForm::NoOffers,
            Self::OfferPending => RefusalForm::OfferPending,
            Self::OfferInTurns(turns) => RefusalForm::OfferInTurns { turns },
            Self::NothingToAnswer => RefusalForm::NothingToAnswer,
            Self::NotAnImportedGame => RefusalForm::NotAnImportedGame,
            Self::StillHasMove => RefusalForm::StillHasMove,
            Self::Move(MoveError::NotYourPiece) => RefusalForm::NotYourPiece,
            Self::Move(MoveError::NeverMoves(rank)) => RefusalForm::NeverMoves { rank },
            Self::Move(MoveError::InHeadquarters) => RefusalForm::InHeadquarters,
            Self::Move(MoveError::OntoOwnSide) => RefusalForm::OntoOwnSide,
            Self::Move(MoveError::CampOccupied) => RefusalForm::CampOccupied,
            Self::Move(MoveError::OnlyEngineersTurn) => RefusalForm::OnlyEngineersTurn,
            Self::Move(MoveError::PathBlocked) => RefusalForm::PathBlocked,
            Self::Move(MoveError::OutOfReach) => RefusalForm::OutOfReach,
            Self::Move(MoveError::Flip(rule)) => RefusalForm::Flip { rule },
            Self::Other => RefusalForm::Other,
        }
    }

    fn from_form(form: RefusalForm) -> Result<Self, &'static str> {
        Ok(match form {
            RefusalForm::GameOver => Self::GameOver,
            RefusalForm::NotStanding => Self::NotStanding,
            RefusalForm::NotYourTurn => Self::NotYourTurn,
            RefusalForm::SurrenderInSeconds { seconds } => Self::SurrenderInSeconds(seconds),
            RefusalForm::SurrenderInMoves { moves } => Self::SurrenderInMoves(moves),
            RefusalForm::NoOffers => Self::NoOffers,
            RefusalForm::OfferPending => Self::OfferPending,
            RefusalForm::OfferInTurns { turns } => Self::OfferInTurns(turns),
            RefusalForm::NothingToAnswer => Self::NothingToAnswer,
            RefusalForm::NotAnImportedGame => Self::NotAnImportedGame,
            RefusalForm::StillHasMove => Self::StillHasMove,
            RefusalForm::NotYourPiece => Self::Move(MoveError::NotYourPiece),
            RefusalForm::NeverMoves { rank } => Self::Move(MoveError::NeverMoves(rank)),
            RefusalForm::InHeadquarters => Self::Move(MoveError::InHeadquarters),
            RefusalForm::OntoOwnSide => Self::Move(MoveError::OntoOwnSide),
            RefusalForm::CampOccupied => Self::Move(MoveError::CampOccupied),
            RefusalForm::OnlyEngineersTurn => Self::Move(MoveError::OnlyEngineersTurn),
            RefusalForm::PathBlocked => Self::Move(MoveError::PathBlocked),
            RefusalForm::OutOfReach => Self::Move(MoveError::OutOfReach),
            RefusalForm::Flip { rule } => Self::Move(MoveError::Flip(rule)),
            RefusalForm::Other => Self::Other,
        })
    }
}
