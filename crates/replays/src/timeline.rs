//! A recorded game, open at any step and from any perspective.

use siguo_rules::{Diagram, Event, Move, PieceId, Point, Rank, Record, Rules, Seat, View, Viewer};
use siguo_table::Table;

use super::rewind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Perspective {
    FaceUp,
    Seat(Seat),
}

/// Step 0 is the start, and each entry of the record is one more.
#[derive(Clone)]
pub struct Timeline {
    rules: Rules,
    places: Vec<(PieceId, Point)>,
    /// The first event of each seat, the only one in which they differ.
    openings: [Event; 4],
    face_up: Event,
    events: Vec<Event>,
    /// For each step, how many events and how many moves there have been.
    steps: Vec<(usize, u32)>,
}

fn counts(table: &Table) -> (usize, u32) {
    (table.event_count(), table.turn_state().moves)
}

impl Timeline {
    /// Stops at an entry that the referee refuses.
    pub fn new(record: &Record) -> Self {
        Self::branching(record, record.entries.len(), &[])
    }

    /// The game up to a step, and then other moves, by any seats. It stops at an illegal one.
    pub fn branching(record: &Record, step: usize, moves: &[Move]) -> Self {
        let (mut steps, entries) = (Vec::new(), &record.entries[..step.min(record.entries.len())]);
        let (table, _) = rewind::replay_with(record.setup, entries, |table| steps.push(counts(table)));
        Self::continuing(table, PieceId::starts(record.setup.rules.seats()), steps, moves)
    }

    /// The same from a position that has passed [`Diagram::check`].
    pub fn staged(rules: Rules, diagram: &Diagram, moves: &[Move]) -> Self {
        let (setup, places) = diagram.stage(rules);
        let table = Table::staged(setup, places.clone());
        let steps = vec![counts(&table)];
        Self::continuing(table, places, steps, moves)
    }

    fn continuing(
        mut table: Table,
        places: Vec<(PieceId, Point)>,
        mut steps: Vec<(usize, u32)>,
        moves: &[Move],
    ) -> Self {
        steps.extend(moves.iter().map_while(|&step| table.play_freely(step).ok().map(|()| counts(&table))));
        let opening =
            |seat| table.events(Viewer::Seat(seat), 0).next().expect("a table starts with its deployment");
        Self {
            rules: *table.rules(),
            places,
            openings: Seat::ALL.map(opening),
            face_up: Event::Revealed(table.record().setup.layouts),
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
        let mut view = View::staged(self.rules, viewer, &self.places);
        view.apply(opening);
        view.extend(self.events[1..self.steps[step].0].iter().copied());
        view
    }

    /// Every piece's, by [`PieceId::index`].
    pub fn ranks(&self) -> [Rank; PieceId::COUNT] {
        let mut ranks = [Rank::Flag; PieceId::COUNT];
        for piece in self.view(0, Perspective::FaceUp).pieces() {
            ranks[piece.id.index()] = piece.rank.expect("the view is face up");
        }
        ranks
    }

    /// What a seat knew at a step, without the ranks that the end of the game uncovers.
    pub fn knowledge(&self, step: usize, seat: Seat) -> View {
        let mut view = View::staged(self.rules, Viewer::Seat(seat), &self.places);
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

    /// The move that leads from a step to the next, if a move does.
    pub fn move_after(&self, step: usize) -> Option<(Seat, Move)> {
        self.events_after(step).iter().find_map(|event| match *event {
            Event::Moved { seat, step, .. } => Some((seat, step)),
            _ => None,
        })
    }

    /// The seat to move.
    pub fn turn_at(&self, step: usize) -> Option<Seat> {
        let turn = |event: &Event| {
            if let Event::Settled(progress) = event { Some(progress.turn_state.turn) } else { None }
        };
        self.events[..self.steps[step].0].iter().rev().find_map(turn)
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
