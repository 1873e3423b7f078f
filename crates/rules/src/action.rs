//! What a seat can do, when it may, and the record of what was done.

use serde::{Deserialize, Serialize};

use super::{
    BlockedRule, BySeat, Defeat, GameState, Layout, Millis, Move, Refusal, Rules, Seat, defeat, draw, flip,
    movement,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Action {
    Move(Move),
    /// A timeout, chosen or not.
    Pass,
    OfferDraw,
    AcceptDraw,
    RefuseDraw,
    Surrender,
    Leave,
    /// Whoever runs the seat's engine has seen it fail.
    Forfeit(Defeat),
    Ruling(Ruling),
}

/// A decision of the referee that ran an imported game. A live table refuses these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Ruling {
    /// An attack after which the defender, if it has no move, is out before the attacker is judged.
    Trap(Move),
    /// The seat has no move and is out.
    Blocked,
    /// The seat left and is out; its partner plays on.
    Left,
    Draw,
    Abandoned,
    /// The other referee hands over to ours, and no ruling can follow.
    PlayOn,
}

impl Action {
    pub fn step(self) -> Option<Move> {
        match self {
            Self::Move(step) | Self::Ruling(Ruling::Trap(step)) => Some(step),
            _ => None,
        }
    }

    pub fn takes_turn(self) -> bool {
        self == Self::Pass || self.step().is_some()
    }

    /// A seat's own view is enough to answer this, so a screen asks the same question as the referee.
    pub fn check(self, field: &impl GameState, seat: Seat, now: Millis) -> Result<(), Refusal> {
        if field.is_over() {
            return Err(Refusal::GameOver);
        }
        if !field.standing().contains(seat) {
            return Err(Refusal::NotStanding);
        }
        if self.takes_turn() && field.turn_state().turn != seat {
            return Err(Refusal::NotYourTurn);
        }
        match self {
            Self::Ruling(_) if field.blocked_rule() != BlockedRule::AsRecorded => {
                Err(Refusal::NotAnImportedGame)
            }
            Self::Move(step) | Self::Ruling(Ruling::Trap(step)) => {
                movement::check(field, seat, step).map_err(Refusal::Move)
            }
            Self::Ruling(Ruling::Blocked) if movement::has_move(field, seat) => Err(Refusal::StillHasMove),
            Self::OfferDraw => draw::check_offer(field, seat),
            Self::AcceptDraw | Self::RefuseDraw if !draw::awaited(field).contains(seat) => {
                Err(Refusal::NothingToAnswer)
            }
            Self::Surrender => defeat::check_surrender(field, now),
            _ => Ok(()),
        }
    }
}

/// A game before its first move. It has a layout for each seat of `rules`, or else a shuffle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Setup {
    pub rules: Rules,
    pub first: Seat,
    pub layouts: BySeat<Option<Layout>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shuffle: Option<flip::Shuffle>,
}

impl Setup {
    pub fn new(rules: Rules, first: Seat, mut layout: impl FnMut(Seat) -> Layout) -> Self {
        let layouts = BySeat::from_fn(|seat| rules.seats().contains(seat).then(|| layout(seat)));
        Self { rules, first, layouts, shuffle: None }
    }

    pub fn shuffled(rules: Rules, first: Seat, shuffle: flip::Shuffle) -> Self {
        Self { rules, first, layouts: BySeat::default(), shuffle: Some(shuffle) }
    }

    /// For one that was read from a file, or told by another program.
    pub fn is_sound(&self) -> bool {
        let Self { rules, first, layouts, shuffle } = self;
        let deploys = |seat| rules.has_layouts() && rules.seats().contains(seat);
        let is_dealt = layouts.iter().all(|(seat, layout)| layout.is_some() == deploys(seat));
        rules.is_playable()
            && rules.seats().contains(*first)
            && is_dealt
            && shuffle.is_none() == rules.has_layouts()
    }

    /// As text, what is hidden of a seat's pieces at the start: its layout, or the shuffle.
    pub fn secret(&self, seat: Seat) -> Option<String> {
        let shuffle = self.shuffle.filter(|_| self.rules.seats().contains(seat));
        self.layouts[seat].map(|layout| layout.to_string()).or(shuffle.map(String::from))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Entry {
    pub at: Millis,
    pub seat: Seat,
    pub action: Action,
}

/// All that is needed to play a game again.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Record {
    pub setup: Setup,
    pub entries: Vec<Entry>,
}
