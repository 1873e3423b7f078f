//! A computer at a live table. It thinks in a pool of threads, so clocks and people never wait for it.

use std::{
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
    sync::{
        Arc,
        mpsc::{Receiver, sync_channel},
    },
    thread,
};

use siguo_ai::{Budget, Computer, Personality, PlayStyle, Voice};
use siguo_rules::{Action, Call, Millis, Reply, Seat, SeatSet, Signal, TurnState, View, Viewer, draw};
use siguo_table::Table;

use crate::machine::Machine;

/// Where a room's computers think.
pub struct Thinking {
    pub machine: Arc<dyn Machine>,
    /// Called from there when one of them has an answer.
    pub answered: Arc<dyn Fn() + Send + Sync>,
}

/// Identifies what was asked, so that an answer which comes too late is dropped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Move { turn_started: Millis, moves: u32 },
    Draw { lapses: Millis },
}

impl Question {
    /// What the table wants of a seat. `asked` are those who are to answer an offer of a draw now.
    pub fn of(turn_state: &TurnState, asked: SeatSet, seat: Seat) -> Option<Self> {
        match turn_state.offer {
            Some(offer) if asked.contains(seat) => Some(Self::Draw { lapses: offer.lapses }),
            _ if turn_state.turn == seat && turn_state.ending.is_none() => {
                Some(Self::Move { turn_started: turn_state.turn_started, moves: turn_state.moves })
            }
            _ => None,
        }
    }

    pub fn answer(self, computer: &mut dyn Computer, view: &View) -> Action {
        match self {
            Self::Move { .. } => computer.act(view),
            Self::Draw { .. } if computer.accepts_draw(view) => Action::AcceptDraw,
            Self::Draw { .. } => Action::RefuseDraw,
        }
    }

    pub(crate) fn asked_at(self) -> Millis {
        match self {
            Self::Move { turn_started, .. } => turn_started,
            Self::Draw { lapses } => lapses - draw::OFFER_LASTS,
        }
    }
}

/// It goes to the pool with each question, and comes back with the answer.
struct Mind {
    computer: Box<dyn Computer>,
    view: View,
    answer: Option<(Question, Action)>,
    /// To be said once that answer has been played.
    remark: Option<Signal>,
    reply: Option<Reply>,
}

pub struct ComputerSeat {
    mind: Option<Box<Mind>>,
    returning: Option<Receiver<thread::Result<Box<Mind>>>>,
    style: Option<PlayStyle>,
    seed: u64,
    /// Its partner is a person who may be called.
    pub may_call: bool,
    /// From its partner, and not yet heard.
    pub call: Option<(Call, Voice)>,
}

impl ComputerSeat {
    pub fn new(seat: Seat, personality: Personality, seed: u64, table: &Table) -> Self {
        Self {
            style: personality.style,
            seed,
            ..Self::of_engine(seat, personality.seated(seat, seed, Budget::Full), table)
        }
    }

    pub fn of_engine(seat: Seat, computer: Box<dyn Computer>, table: &Table) -> Self {
        let view = table.view(Viewer::Seat(seat));
        let mind = Some(Box::new(Mind { computer, view, answer: None, remark: None, reply: None }));
        Self { mind, returning: None, style: None, seed: 0, may_call: false, call: None }
    }

    /// An engine is told how its game ended and given time to quit, which the room must not wait for.
    pub fn retire(mut self, table: &Table, thinking: &Thinking) {
        self.idle_mind();
        if let Some(mut mind) = self.mind.take() {
            table.update(&mut mind.view);
            thinking.machine.think(Box::new(move || mind.computer.finish(&mind.view)));
        }
    }

    /// The answer, if it has one. If not, it thinks.
    pub fn ask(
        &mut self,
        question: Question,
        budget: Budget,
        table: &Table,
        thinking: &Thinking,
    ) -> Option<Action> {
        if let Some((_, action)) = self.idle_mind()?.answer.filter(|&(asked, _)| asked == question) {
            return Some(action);
        }
        let may_call = self.may_call && matches!(question, Question::Move { .. });
        self.think(table, thinking, move |Mind { computer, view, answer, remark, .. }| {
            computer.set_budget(budget);
            *answer = Some((question, question.answer(computer.as_mut(), view)));
            *remark = may_call.then(|| computer.speak(view)).flatten();
        });
        None
    }

    /// Its reply to a call, once it has one.
    pub fn listen(&mut self, table: &Table, thinking: &Thinking) -> Option<Reply> {
        let reply = self.idle_mind()?.reply.take();
        if let Some((call, voice)) = self.call.take() {
            self.think(table, thinking, move |mind| {
                mind.reply = Some(mind.computer.hear(&mind.view, call, voice));
                // It thinks again about a move that it has not made yet.
                (mind.answer, mind.remark) = (None, None);
            });
        }
        reply
    }

    /// Drops the answer that has been played, and returns what goes with it.
    pub fn finish_turn(&mut self) -> Option<Signal> {
        let mind = self.mind.as_mut()?;
        mind.answer = None;
        mind.remark.take()
    }

    /// How long it seems to think. A character varies around `pace`, by chance and by what everyone can see.
    pub fn pause(&self, pace: Millis, turn_state: &TurnState) -> Millis {
        let Some(style) = self.style else { return pace };
        let mut rng = fastrand::Rng::with_seed(self.seed ^ u64::from(turn_state.moves)).fork();
        let moment = match turn_state {
            TurnState { moves: ..12, .. } => 0.7,
            TurnState { quiet_moves: 0, .. } => 1.25,
            _ => 0.9,
        };
        let temper = match style {
            PlayStyle::Patient => 1.2,
            PlayStyle::Blitz => 0.75,
            PlayStyle::Bluff => 1.0,
        };
        Millis((pace.0 as f32 * moment * temper * (0.55 + 1.8 * rng.f32() * rng.f32())) as u64)
    }

    fn idle_mind(&mut self) -> Option<&mut Mind> {
        if let Some(outcome) = self.returning.as_ref().and_then(|returning| returning.try_recv().ok()) {
            // A computer's panic is its room's.
            self.mind = Some(outcome.unwrap_or_else(|panic| resume_unwind(panic)));
        }
        self.mind.as_deref_mut()
    }

    fn think(&mut self, table: &Table, thinking: &Thinking, work: impl FnOnce(&mut Mind) + Send + 'static) {
        let Some(mut mind) = self.mind.take() else { return };
        let (sender, returning) = sync_channel(1);
        let answered = thinking.answered.clone();
        table.update(&mut mind.view);
        self.returning = Some(returning);
        thinking.machine.think(Box::new(move || {
            let _ = sender.send(catch_unwind(AssertUnwindSafe(|| {
                work(&mut mind);
                mind
            })));
            answered();
        }));
    }
}
