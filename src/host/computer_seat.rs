//! A computer at a live table. It thinks on its own thread, so clocks and people never wait for it.

use std::sync::mpsc::{Receiver, Sender, channel};

use crate::{
    ai::Computer,
    rules::{Action, Field, Millis, Seat, SeatSet, View, Viewer, draw},
    table::Table,
};

/// Identifies what was asked, so that an answer which comes too late is dropped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Question {
    Move { turn_started: Millis, moves: u32 },
    Draw { lapses: Millis },
}

impl Question {
    /// What the table wants of a seat, if anything.
    pub fn of(view: &View, seat: Seat) -> Option<Self> {
        let flow = view.flow();
        match flow.offer {
            Some(offer) if draw::awaited(view).contains(seat) => Some(Self::Draw { lapses: offer.lapses }),
            _ if flow.turn == seat && flow.ending.is_none() => {
                Some(Self::Move { turn_started: flow.turn_started, moves: flow.moves })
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
}

pub(super) struct ComputerSeat {
    pub seat: Seat,
    view: View,
    questions: Sender<(Question, View)>,
    /// Its own line, so that no answer outlives the seat when a move is taken back.
    answers: Receiver<Action>,
    asked: Option<Question>,
    answer: Option<Action>,
}

impl ComputerSeat {
    pub fn new(
        seat: Seat,
        mut computer: Box<dyn Computer>,
        table: &Table,
        answered: impl Fn() + Send + 'static,
    ) -> Self {
        let (questions, asked) = channel::<(Question, View)>();
        let (reply, answers) = channel();
        std::thread::spawn(move || {
            for (question, view) in asked {
                let _ = reply.send(question.answer(computer.as_mut(), &view));
                answered();
            }
        });
        Self { seat, view: table.view(Viewer::Seat(seat)), questions, answers, asked: None, answer: None }
    }

    /// Catches up with the table, and starts thinking if it is wanted.
    pub fn follow(&mut self, table: &Table) {
        table.update(&mut self.view);
        self.answer = self.answers.try_recv().ok().or(self.answer);
        let question = Question::of(&self.view, self.seat);
        if self.answer.is_some() && self.asked != question {
            self.take_answer();
        }
        if let (None, Some(question)) = (self.asked, question) {
            self.asked = Some(question);
            let _ = self.questions.send((question, self.view.clone()));
        }
    }

    pub fn standing(&self) -> SeatSet {
        self.view.standing()
    }

    /// When its answer is to be played, if it has one.
    pub fn due(&self, pace: Millis) -> Option<Millis> {
        match self.asked.filter(|_| self.answer.is_some())? {
            Question::Move { turn_started, .. } => Some(turn_started + pace),
            Question::Draw { lapses } => Some(lapses - draw::OFFER_LASTS + pace),
        }
    }

    pub fn take_answer(&mut self) -> Option<Action> {
        self.asked = None;
        self.answer.take()
    }
}
