//! Runs a table in real time for the people at this screen and the computers beside them.

use std::{
    sync::{
        Arc,
        mpsc::{Receiver, Sender},
    },
    time::{Duration, Instant},
};

use super::{
    Clock, Occupant, Plan, PlayTime, Request, Sitting, Update, computer_seat::ComputerSeat, keeper::Keeper,
    rewind,
};
use crate::{
    files::games::Unfinished,
    rules::{Entry, Millis, Refusal, Seat, Viewer},
    table::Table,
};

/// While a game is skipped to its end, its moves are saved and told this often.
const BATCH: Duration = Duration::from_millis(100);

pub(super) enum Inbound {
    Request(Request),
    /// One of the computers has an answer ready.
    Answered,
    Close,
}

pub(super) struct LiveTable {
    table: Table,
    plan: Plan,
    state: Unfinished,
    keeper: Keeper,
    computers: Vec<ComputerSeat>,
    inbox: Sender<Inbound>,
    clock: Arc<dyn Clock>,
    time: PlayTime,
    pace: Millis,
    events_told: usize,
    told_at: Instant,
    tell: Box<dyn Fn(Update) + Send>,
}

impl LiveTable {
    pub fn new(
        Sitting { slot, game, table, plan, state, .. }: Sitting,
        clock: Arc<dyn Clock>,
        inbox: Sender<Inbound>,
        tell: Box<dyn Fn(Update) + Send>,
    ) -> Self {
        let mut live = Self {
            table,
            plan,
            time: PlayTime::paused_at(state.clock),
            state,
            keeper: Keeper::new(slot, game),
            computers: Vec::new(),
            inbox,
            clock,
            pace: Millis::ZERO,
            events_told: 0,
            told_at: Instant::now(),
            tell,
        };
        live.start_over(None);
        live
    }

    pub fn run(mut self, inbound: &Receiver<Inbound>) {
        loop {
            let message = match self.next_wait() {
                Some(span) => inbound.recv_timeout(self.clock.sleep_for(span)).ok(),
                None => inbound.recv().ok(),
            };
            match message {
                Some(Inbound::Close) => return self.save_and_tell(None),
                Some(Inbound::Request(request)) => self.serve(request),
                Some(Inbound::Answered) | None => {}
            }
            self.publish();
            self.play_due_answer();
            self.table.advance_to(self.now());
            self.publish();
        }
    }

    fn now(&self) -> Millis {
        self.time.at(self.clock.now())
    }

    fn save_due(&self) -> Option<Millis> {
        self.keeper.due(self.time.is_running() && self.table.next_deadline().is_some())
    }

    fn next_wait(&self) -> Option<Millis> {
        let answers = self.computers.iter().filter_map(|computer| computer.due(self.pace));
        let play = answers.chain(self.table.next_deadline()).min().filter(|_| self.time.is_running());
        let save = self.save_due().map(|due| due - self.clock.now());
        play.map(|due| due - self.now()).into_iter().chain(save).min()
    }

    fn serve(&mut self, request: Request) {
        match request {
            Request::Act(seat, action) if self.plan.humans().contains(seat) => {
                if let Err(refusal) = self.table.submit(Entry { at: self.now(), seat, action }) {
                    (self.tell)(Update::Refused(refusal));
                }
            }
            Request::Marks(seat, marks) if self.plan.humans().contains(seat) => {
                self.state.marks[seat] = marks;
                self.save_and_tell(None);
            }
            Request::TakeBack(seat) if self.plan.only_human() == Some(seat) => self.take_back(seat),
            Request::Act(..) | Request::Marks(..) | Request::TakeBack(_) => {}
            Request::Assisted => {
                self.keeper.game.assisted |= self.table.flow().ending.is_none();
                self.save_and_tell(None);
            }
            Request::Run(running) => {
                self.time.set_running(running, self.clock.now());
                if !running {
                    self.save_and_tell(None);
                }
                (self.tell)(Update::Time(self.time));
            }
            Request::Pace(pace) => self.pace = pace,
        }
    }

    fn take_back(&mut self, seat: Seat) {
        if self.table.flow().ending.is_some() {
            (self.tell)(Update::Refused(Refusal::GameOver));
        } else if let Some(table) = rewind::take_back(self.table.record(), seat) {
            let running = self.time.is_running();
            self.time = PlayTime::paused_at(table.flow().turn_started);
            self.time.set_running(running, self.clock.now());
            (self.table, self.events_told, self.keeper.game.assisted) = (table, 0, true);
            self.start_over(Some(Update::Rewound));
        }
    }

    /// Seats computers that remember nothing, and tells the whole game so far.
    fn start_over(&mut self, preface: Option<Update>) {
        let seated = self.plan.rules.seats().iter().filter_map(|seat| {
            let Occupant::Computer(level) = self.plan.occupants[seat] else { return None };
            let computer = level.seated(seat, self.state.seeds[seat]);
            let inbox = self.inbox.clone();
            Some(ComputerSeat::new(seat, computer, &self.table, move || drop(inbox.send(Inbound::Answered))))
        });
        self.computers = seated.collect();
        self.save_and_tell(preface);
        (self.tell)(Update::Time(self.time));
        self.publish();
    }

    fn play_due_answer(&mut self) {
        let (at, pace) = (self.now(), self.pace);
        let is_due = |computer: &&mut ComputerSeat| computer.due(pace).is_some_and(|due| due <= at);
        if self.time.is_running()
            && let Some(computer) = self.computers.iter_mut().find(is_due)
            && let Some(action) = computer.take_answer()
        {
            // A refusal means that the table changed meanwhile, and the computer is asked again.
            let _ = self.table.submit(Entry { at, seat: computer.seat, action });
        }
    }

    fn publish(&mut self) {
        self.computers.iter_mut().for_each(|computer| computer.follow(&self.table));
        let has_news = self.events_told < self.table.event_count();
        if has_news && !self.is_batching() || self.save_due().is_some_and(|due| due <= self.clock.now()) {
            self.save_and_tell(None);
        }
    }

    /// The people are out and have asked for the end, and the computers are sure to move again at once.
    fn is_batching(&self) -> bool {
        let humans = self.plan.humans();
        self.pace == Millis::ZERO
            && self.time.is_running()
            && self.table.flow().ending.is_none()
            && self.told_at.elapsed() < BATCH
            && !humans.is_empty()
            && self.computers.first().is_some_and(|computer| humans.minus(computer.standing()) == humans)
    }

    /// The only way that events reach the window, so it never shows what a crash could undo.
    fn save_and_tell(&mut self, preface: Option<Update>) {
        self.state.clock = self.now();
        let outcome = self.keeper.save(&self.table, &self.state, self.clock.now());
        let first = std::mem::replace(&mut self.events_told, self.table.event_count());
        let events = (first < self.events_told).then(|| {
            let viewers = self.plan.humans().iter().map(Viewer::Seat).chain([Viewer::Spectator]);
            Update::Events(
                viewers.map(|viewer| (viewer, self.table.events(viewer, first).collect())).collect(),
            )
        });
        preface.into_iter().chain(events).chain(outcome).for_each(&self.tell);
        self.told_at = Instant::now();
    }
}
