//! A computer at a live table. It thinks in a pool of threads, so clocks and people never wait for it.

use std::{
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
    sync::{
        Arc, LazyLock,
        mpsc::{Receiver, sync_channel},
    },
    thread,
};

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::{
    ai::{Budget, Computer},
    rules::{Action, Millis, Seat, SeatSet, TurnState, View, Viewer, draw},
    table::Table,
};

/// A thread for each core, shared by every table of the process.
static POOL: LazyLock<ThreadPool> = LazyLock::new(|| {
    ThreadPoolBuilder::new().thread_name(|_| "computer".into()).build().expect("threads can be started")
});

/// Called from the pool when a computer has an answer.
pub type Answered = Arc<dyn Fn() + Send + Sync>;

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
            Self::Move { .. } => computer.choose(view).map_or(Action::Pass, Action::Move),
            Self::Draw { .. } if computer.accepts_draw(view) => Action::AcceptDraw,
            Self::Draw { .. } => Action::RefuseDraw,
        }
    }

    pub(super) fn asked_at(self) -> Millis {
        match self {
            Self::Move { turn_started, .. } => turn_started,
            Self::Draw { lapses } => lapses - draw::OFFER_LASTS,
        }
    }
}

/// It goes to the pool with each question, and comes back with the answer.
struct Player {
    computer: Box<dyn Computer>,
    view: View,
    answer: Option<(Question, Action)>,
}

pub struct ComputerSeat {
    player: Option<Box<Player>>,
    thinking: Option<Receiver<thread::Result<Box<Player>>>>,
}

impl ComputerSeat {
    pub fn new(seat: Seat, computer: Box<dyn Computer>, table: &Table) -> Self {
        let player = Player { computer, view: table.view(Viewer::Seat(seat)), answer: None };
        Self { player: Some(Box::new(player)), thinking: None }
    }

    /// The answer, if it has one. If not, it thinks.
    pub fn ask(
        &mut self,
        question: Question,
        budget: Budget,
        table: &Table,
        answered: &Answered,
    ) -> Option<Action> {
        if let Some(outcome) = self.thinking.as_ref().and_then(|thinking| thinking.try_recv().ok()) {
            // A computer's panic is its room's.
            self.player = Some(outcome.unwrap_or_else(|panic| resume_unwind(panic)));
        }
        if let Some((_, action)) = self.player.as_ref()?.answer.filter(|&(asked, _)| asked == question) {
            return Some(action);
        }
        let (mut player, answered, (reply, thinking)) =
            (self.player.take()?, answered.clone(), sync_channel(1));
        table.update(&mut player.view);
        player.computer.set_budget(budget);
        self.thinking = Some(thinking);
        POOL.spawn_fifo(move || {
            let _ = reply.send(catch_unwind(AssertUnwindSafe(|| {
                player.answer = Some((question, question.answer(player.computer.as_mut(), &player.view)));
                player
            })));
            answered();
        });
        None
    }

    /// Drops the answer that has been played.
    pub fn forget(&mut self) {
        self.player.iter_mut().for_each(|player| player.answer = None);
    }
}
