//! The referee: a world of piece, node and player entities, and one system for each rule.
//!
//! It is given the time and never reads a clock. True ranks leave only through [`Table::events`].

mod entities;
mod projection;
mod systems;

use bevy_ecs::prelude::*;
use entities::{GameStatus, Log};
use siguo_rules::{
    Action, Entry, Event, Millis, Move, PieceId, Point, Record, Refusal, Rules, Setup, TurnState, View,
    Viewer,
};
use systems::PendingAction;

pub struct Table {
    world: World,
    schedule: Schedule,
    record: Record,
    places: Vec<(PieceId, Point)>,
    /// The latest time that the clock has been run up to.
    now: Millis,
}

impl Table {
    pub fn new(setup: Setup) -> Self {
        Self::staged(setup, PieceId::starts(setup.rules.seats()))
    }

    /// With only these pieces; a seat without any is out. Its record does not replay.
    pub fn staged(setup: Setup, places: Vec<(PieceId, Point)>) -> Self {
        let mut world = World::new();
        entities::spawn(&mut world, &setup, &places);
        world.init_resource::<PendingAction>();
        let record = Record { setup, entries: Vec::new() };
        Self { world, schedule: systems::schedule(), record, places, now: Millis::ZERO }
    }

    pub fn rules(&self) -> &Rules {
        &self.record.setup.rules
    }

    pub fn turn_state(&self) -> &TurnState {
        &self.world.resource::<GameStatus>().turn_state
    }

    /// It holds all that is hidden, so it is for storage and never for a seat in a game that still runs.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// A live action: the clock is run up to its time first, so a late move finds its turn gone.
    /// One stamped in the past counts as made now, or it would take time from the next seat's clock.
    pub fn submit(&mut self, entry: Entry) -> Result<(), Refusal> {
        self.advance_to(entry.at);
        self.enter(Entry { at: self.now, ..entry })
    }

    /// An action from a record, whose timeouts are entries of their own.
    pub fn enter(&mut self, entry: Entry) -> Result<(), Refusal> {
        self.run(entry.at, Some(entry))?;
        self.record.entries.push(entry);
        Ok(())
    }

    /// For study: a move by whichever seat has the piece, in turn or not. The record then does not replay.
    pub fn play_freely(&mut self, step: Move) -> Result<(), Refusal> {
        self.world
            .run_system_cached_with(systems::give_turn, step.from)
            .expect("the table has all that a referee needs");
        let TurnState { turn: seat, turn_started: at, .. } = *self.turn_state();
        self.enter(Entry { at, seat, action: Action::Move(step) })
    }

    /// Rules on every timeout and lapsed offer up to `now`, each at its own time.
    pub fn advance_to(&mut self, now: Millis) {
        self.now = self.now.max(now);
        while let Some(at) = self.next_deadline().filter(|&at| at <= now) {
            let ruled = if self.turn_state().deadline(self.rules()) == Some(at) {
                self.enter(Entry { at, seat: self.turn_state().turn, action: Action::Pass })
            } else {
                self.run(at, None)
            };
            ruled.expect("the seat to move may always pass");
        }
    }

    /// When time alone will next change something.
    pub fn next_deadline(&self) -> Option<Millis> {
        let turn_state = self.turn_state();
        turn_state.deadline(self.rules()).into_iter().chain(turn_state.offer.map(|offer| offer.lapses)).min()
    }

    /// How many legal moves the seat to move has. It depends on hidden ranks, so no seat is told.
    pub fn count_choices(&mut self) -> usize {
        self.world.run_system_cached(systems::count_choices).expect("the table has all that a referee needs")
    }

    pub fn event_count(&self) -> usize {
        self.world.resource::<Log>().0.len()
    }

    /// What a viewer is told, from event number `first` on. Numbers are the same for all viewers.
    pub fn events(&self, viewer: Viewer, first: usize) -> impl Iterator<Item = Event> {
        let log = self.world.resource::<Log>().0.get(first..).unwrap_or_default();
        log.iter().map(move |entry| projection::project(entry, &self.record.setup, viewer))
    }

    pub fn view(&self, viewer: Viewer) -> View {
        let mut view = View::staged(*self.rules(), viewer, &self.places);
        self.update(&mut view);
        view
    }

    /// Gives a view the events that it has not had yet.
    pub fn update(&self, view: &mut View) {
        view.extend(self.events(view.viewer(), view.events().len()));
    }

    fn run(&mut self, now: Millis, entry: Option<Entry>) -> Result<(), Refusal> {
        *self.world.resource_mut::<PendingAction>() = PendingAction::new(now, entry);
        self.schedule.run(&mut self.world);
        self.world.resource::<PendingAction>().refusal.map_or(Ok(()), Err)
    }
}
