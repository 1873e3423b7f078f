//! A room's game: the referee, its clock, and the computers that play or stand in.

use siguo_ai::{Budget, Voice};
use siguo_replays::games::ACTION_LIMIT;
use siguo_rules::{Action, BySeat, Call, Entry, Event, Millis, Refusal, Seat, SeatSet, Signal, Viewer};
use siguo_table::Table;

use super::engines::Engines;
use crate::{
    clock::PlayTime,
    computer::{ComputerSeat, Question, Thinking},
    state::Deal,
};

/// A dropped player's stand-in does not wait for its countdown if the turn has only this long left.
const LAST_MOMENT: Millis = Millis::from_seconds(2);

pub struct LiveGame {
    pub table: Table,
    pub time: PlayTime,
    /// The seats that computers play at present.
    computers: BySeat<Option<ComputerSeat>>,
    /// People's seats that computers are to play.
    pub stood_in: SeatSet,
    /// The seats of people whose connections are lost.
    pub away: SeatSet,
    /// What the computers have to say to their partners.
    pub signals: Vec<(Seat, Signal)>,
    pub is_skipping: bool,
    /// How many of its events are saved or due to be.
    pub noted: usize,
    /// How many of them have been sent.
    pub told: usize,
}

impl LiveGame {
    /// Its clock stands at the start of the turn.
    pub fn new(table: Table) -> Self {
        Self {
            time: PlayTime::stopped(table.turn_state().turn_started),
            computers: BySeat::default(),
            stood_in: SeatSet::EMPTY,
            away: SeatSet::EMPTY,
            signals: Vec::new(),
            is_skipping: false,
            noted: 0,
            told: 0,
            table,
        }
    }

    /// A game whose events so far are on the disk.
    pub fn resumed(table: Table, clock: Millis) -> Self {
        let events = table.event_count();
        Self { time: PlayTime::stopped(clock), noted: events, told: events, ..Self::new(table) }
    }

    pub fn entries(&self) -> &[Entry] {
        &self.table.record().entries
    }

    pub fn is_over(&self) -> bool {
        self.table.turn_state().ending.is_some()
    }

    pub fn is_told(&self) -> bool {
        self.told == self.table.event_count()
    }

    pub fn set_running(&mut self, is_running: bool, now: Millis) {
        self.time = PlayTime::new(self.time.at(now), is_running, now);
    }

    /// Nobody stands in a game that is over.
    pub fn standing(&self) -> SeatSet {
        // The events of every action close with the seats' progress.
        let last = self.table.events(Viewer::Spectator, self.table.event_count() - 1).next();
        let is_out =
            |seat| matches!(last, Some(Event::Settled(progress)) if progress.seats[seat].defeat.is_some());
        self.table.rules().seats().iter().filter(|&seat| !self.is_over() && !is_out(seat)).collect()
    }

    /// Rules on timeouts up to `now`. The clock waits for a computer, and for a dropped player's stand-in.
    pub fn advance(&mut self, now: Millis) {
        while let Some(due) = self.table.next_deadline().filter(|&due| due <= self.time.at(now)) {
            let turn_state = self.table.turn_state();
            if turn_state.deadline(self.table.rules()) == Some(due)
                && (self.has_computer(turn_state.turn) || self.away.contains(turn_state.turn))
            {
                self.time = PlayTime::new(due - Millis(1), self.time.is_running(), now);
            } else {
                self.table.advance_to(due);
            }
        }
    }

    pub fn act(&mut self, seat: Seat, action: Action, now: Millis) -> Result<(), Refusal> {
        self.advance(now);
        // A game that could not be read back ends while there is room for its last timeouts.
        let action =
            if self.table.record().entries.len() + 100 < ACTION_LIMIT { action } else { Action::Leave };
        self.table.submit(Entry { at: self.time.at(now), seat, action })
    }

    pub fn seat_engines(&mut self, mut engines: Engines) {
        let seated = |seat| Some(ComputerSeat::of_engine(seat, engines[seat].take()?.computer, &self.table));
        self.computers = BySeat::from_fn(seated);
    }

    /// Computers play their own seats, and those that they stand in for.
    pub fn seat_computers(&mut self, deal: &Deal, calls: bool, thinking: &Thinking, now: Millis) {
        let standing = self.standing();
        let turn_state = *self.table.turn_state();
        let is_ending =
            turn_state.deadline(self.table.rules()).is_some_and(|due| due - self.time.at(now) <= LAST_MOMENT);
        for seat in Seat::ALL {
            let is_urgent = is_ending && seat == turn_state.turn && self.away.contains(seat);
            let stand_in = (is_urgent || self.stood_in.contains(seat)).then(Default::default);
            let personality = deal.computer(seat).or(stand_in);
            if let Some(computer) = self.computers[seat].take_if(|_| !standing.contains(seat)) {
                computer.retire(&self.table, thinking);
            }
            let seated = self.computers[seat].take();
            self.computers[seat] = personality.filter(|_| standing.contains(seat)).map(|personality| {
                let new = || ComputerSeat::new(seat, personality, deal.seeds[seat], &self.table);
                let mut computer = seated.unwrap_or_else(new);
                computer.may_call = calls
                    && deal.setup.rules.partner(seat).is_some_and(|partner| deal.holders[partner].is_some());
                computer
            });
        }
    }

    /// Does nothing if a person plays the seat.
    pub fn call_computer(&mut self, seat: Seat, call: Call, voice: Voice) {
        self.computers[seat].iter_mut().for_each(|computer| computer.call = Some((call, voice)));
    }

    pub fn has_computer(&self, seat: Seat) -> bool {
        self.computers[seat].is_some()
    }

    /// Each takes about `pace` over its turn, so that people can follow the game.
    pub fn let_computers_play(&mut self, pace: Millis, budget: Budget, thinking: &Thinking, now: Millis) {
        for seat in Seat::ALL {
            let reply =
                self.computers[seat].as_mut().and_then(|computer| computer.listen(&self.table, thinking));
            self.signals.extend(reply.map(|reply| (seat, Signal::Reply(reply))));
        }
        while let Some((seat, action)) = self.due_action(pace, budget, thinking, now) {
            let remark = self.computers[seat].as_mut().and_then(ComputerSeat::finish_turn);
            self.signals.extend(remark.map(|signal| (seat, signal)));
            if self.act(seat, action, now).is_err() {
                return;
            }
        }
    }

    fn due_action(
        &mut self,
        pace: Millis,
        budget: Budget,
        thinking: &Thinking,
        now: Millis,
    ) -> Option<(Seat, Action)> {
        let (turn_state, standing) = (*self.table.turn_state(), self.standing());
        let people: SeatSet = standing.iter().filter(|&seat| self.computers[seat].is_none()).collect();
        let awaited = turn_state.offer.map_or(SeatSet::EMPTY, |offer| standing.minus(offer.agreed));
        // With a person on each side a draw is up to the people, and the computers go along with them.
        let people_decide = people.iter().any(|seat| !people.minus(self.table.rules().side(seat)).is_empty());
        let is_undecided = people_decide && people.iter().any(|seat| awaited.contains(seat));
        let asked = if is_undecided { SeatSet::EMPTY } else { awaited };
        standing.iter().find_map(|seat| {
            let (computer, question) =
                (self.computers[seat].as_mut()?, Question::of(&turn_state, asked, seat)?);
            let action = match question {
                Question::Draw { .. } if people_decide => return Some((seat, Action::AcceptDraw)),
                _ => computer.ask(question, budget, &self.table, thinking)?,
            };
            // A slow pace must leave a computer its turn.
            let latest =
                turn_state.deadline(self.table.rules()).map_or(Millis(u64::MAX), |due| due - Millis(1));
            let is_due =
                (question.asked_at() + computer.pause(pace, &turn_state)).min(latest) <= self.time.at(now);
            (is_due && self.time.is_running()).then_some((seat, action))
        })
    }
}
