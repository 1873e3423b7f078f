//! Runs a table in real time for the people at this screen and the computers beside them.

use std::sync::{
    Arc,
    mpsc::{Receiver, Sender},
};

use super::{Clock, Deployment, Occupant, PlayTime, Request, Update, computer_seat::ComputerSeat};
use crate::{
    rules::{Action, Entry, Millis, Seat, SeatSet, Viewer},
    table::Table,
};

pub(super) enum Inbound {
    Request(Request),
    Answer(Seat, Action),
    Close,
}

pub(super) struct LiveTable {
    table: Table,
    humans: SeatSet,
    computers: Vec<ComputerSeat>,
    clock: Arc<dyn Clock>,
    time: PlayTime,
    pace: Millis,
    events_told: usize,
    tell: Box<dyn Fn(Update) + Send>,
}

impl LiveTable {
    pub fn new(
        Deployment { plan, setup, seeds }: &Deployment,
        clock: Arc<dyn Clock>,
        inbox: &Sender<Inbound>,
        tell: Box<dyn Fn(Update) + Send>,
    ) -> Self {
        let table = Table::new(*setup);
        let computers = plan.rules.seats().iter().filter_map(|seat| match plan.occupants[seat] {
            Occupant::Human => None,
            Occupant::Computer(level) => {
                Some(ComputerSeat::new(seat, level.seated(seat, seeds[seat]), &table, inbox.clone()))
            }
        });
        let mut live = Self {
            computers: computers.collect(),
            table,
            humans: plan.humans(),
            clock,
            time: PlayTime::default(),
            pace: Millis::ZERO,
            events_told: 0,
            tell,
        };
        live.publish();
        live
    }

    pub fn run(mut self, inbound: &Receiver<Inbound>) {
        loop {
            let message = match self.next_due() {
                Some(due) => inbound.recv_timeout(self.clock.sleep_for(due - self.now())).ok(),
                None => inbound.recv().ok(),
            };
            match message {
                Some(Inbound::Close) => return,
                Some(Inbound::Request(request)) => self.serve(request),
                Some(Inbound::Answer(seat, action)) => {
                    self.computers.iter_mut().filter(|c| c.seat == seat).for_each(|c| c.answered(action));
                }
                None => {}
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

    fn next_due(&self) -> Option<Millis> {
        let answers = self.computers.iter().filter_map(|computer| computer.due(self.pace));
        answers.chain(self.table.next_deadline()).min().filter(|_| self.time.is_running())
    }

    fn serve(&mut self, request: Request) {
        match request {
            Request::Act(seat, action) if self.humans.contains(seat) => {
                if let Err(refusal) = self.table.submit(Entry { at: self.now(), seat, action }) {
                    (self.tell)(Update::Refused(refusal));
                }
            }
            Request::Act(..) => {}
            Request::Run(running) => {
                self.time.set_running(running, self.clock.now());
                (self.tell)(Update::Time(self.time));
            }
            Request::Pace(pace) => self.pace = pace,
        }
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
        let first = std::mem::replace(&mut self.events_told, self.table.event_count());
        if first < self.events_told {
            let viewers = self.humans.iter().map(Viewer::Seat).chain([Viewer::Spectator]);
            let events = viewers.map(|viewer| (viewer, self.table.events(viewer, first).collect()));
            (self.tell)(Update::Events(events.collect()));
        }
    }
}
