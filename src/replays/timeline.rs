//! A recorded game, open at any step and from any perspective.

use super::rewind;
use crate::rules::{Event, Record, Rules, Seat, View, Viewer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Perspective {
    FaceUp,
    Seat(Seat),
}

/// Step 0 is the start, and each entry of the record is one more.
pub struct Timeline {
    rules: Rules,
    /// The first event of each seat, the only one in which they differ.
    openings: [Event; 4],
    face_up: Event,
    events: Vec<Event>,
    /// For each step, how many events and how many moves there have been.
    steps: Vec<(usize, u32)>,
}

impl Timeline {
    /// Stops at an entry that the referee refuses.
    pub fn new(record: &Record) -> Self {
        let mut steps = Vec::new();
        let (table, _) = rewind::replay_with(record.setup, &record.entries, |table| {
            steps.push((table.event_count(), table.turn_state().moves));
        });
        let opening =
            |seat| table.events(Viewer::Seat(seat), 0).next().expect("a table starts with its deployment");
        Self {
            rules: record.setup.rules,
            openings: Seat::ALL.map(opening),
            face_up: Event::Revealed(record.setup.layouts),
            events: table.events(Viewer::Spectator, 0).collect(),
            steps,
        }
    }

    pub fn last_step(&self) -> usize {
        self.steps.len() - 1
    }

    pub fn view(&self, step: usize, perspective: Perspective) -> View {
        let (viewer, opening) = match perspective {
            Perspective::FaceUp => (Viewer::Spectator, self.face_up),
            Perspective::Seat(seat) => (Viewer::Seat(seat), self.openings[seat.index()]),
        };
        let mut view = View::new(self.rules, viewer);
        view.apply(opening);
        view.extend(self.events[1..self.steps[step].0].iter().copied());
        view
    }

    /// What a seat knew at a step, without the ranks that the end of the game uncovers.
    pub fn knowledge(&self, step: usize, seat: Seat) -> View {
        let mut view = View::new(self.rules, Viewer::Seat(seat));
        view.apply(self.openings[seat.index()]);
        self.advance_knowledge(&mut view, step);
        view
    }

    /// Brings a view from [`Self::knowledge`] to a later step, at the cost of only the steps between.
    pub fn advance_knowledge(&self, view: &mut View, step: usize) {
        let news = self.events[view.events().len()..self.steps[step].0].iter().copied();
        view.extend(news.filter(|event| !matches!(event, Event::Revealed(_))));
    }

    /// The last step before the move that follows `moves`: lost turns may lie between the two.
    pub fn step_before_next(&self, moves: u32) -> usize {
        match moves < self.moves_at(self.last_step()) {
            true => self.step_of_move(moves + 1) - 1,
            false => self.step_of_move(moves),
        }
    }

    /// What leads from a step to the next.
    pub fn events_after(&self, step: usize) -> &[Event] {
        self.steps.get(step + 1).map_or(&[], |next| &self.events[self.steps[step].0..next.0])
    }

    pub fn moves_at(&self, step: usize) -> u32 {
        self.steps[step].1
    }

    /// The step at which a move, counted from 1, has just been made.
    pub fn step_of_move(&self, number: u32) -> usize {
        self.steps.partition_point(|&(_, moves)| moves < number).min(self.last_step())
    }

    /// The steps at which a fight has just been fought.
    pub fn fights(&self) -> impl DoubleEndedIterator<Item = usize> {
        let is_fight = |event: &Event| matches!(event, Event::Moved { outcome: Some(_), .. });
        (1..=self.last_step()).filter(move |&step| self.events_after(step - 1).iter().any(is_fight))
    }
}
