//! A computer as a guest, for one game or for a tournament.

use std::{
    sync::{Arc, mpsc::channel},
    time::{Duration, Instant},
};

use siguo_ai::{
    Budget, Computer, Personality,
    knowledge::{Deduction, Observer},
};
use siguo_language::Language;
use siguo_protocol::{
    Denial, Goal, Request, Ticket, TurnStamp,
    club::{Deed, PageName, TournamentId},
};
use siguo_rules::{Ending, GameState, Rank, Seat, View, Viewer, draw};
use siguo_session::{
    ClientConfig, ClientState, ConnectionError, Notice, Question, Status, SystemClock, secret,
};
use siguo_storage::store::Store;

use super::{cards, client, invitation::Invitation};

/// For a host that has gone.
const PATIENCE: Duration = Duration::from_secs(180);

enum Task {
    Wait,
    SayReady,
    Think(Seat, Question, Box<View>),
    Finish(Result<Ending, ConnectionError>),
}

pub struct Bot {
    pub store: Store,
    pub invitation: Invitation,
    pub personality: Personality,
    pub name: String,
}

/// It hears each change of the connection, and of the seat.
type Report<'a> = &'a mut dyn FnMut(&Status, Option<Seat>);

impl Bot {
    pub fn play_one_game(&self, report: Report) -> Result<Ending, ConnectionError> {
        let (secret, _lock) = cards::computers_secret(&self.store, &self.invitation, &self.name);
        self.visit(secret, None, report)?.ok_or(ConnectionError::Garbled)
    }

    /// Enters a club's tournament of duels, and plays its games until it is over.
    pub fn play_tournament(
        &self,
        tournament: TournamentId,
        report: Report,
        mut played: impl FnMut(Ending),
    ) -> Result<(), ConnectionError> {
        let (secret, _lock) = cards::computers_secret(&self.store, &self.invitation, &self.name);
        loop {
            match self.visit(secret, Some(tournament), report) {
                Ok(Some(ending)) => played(ending),
                Ok(None) => return Ok(()),
                // Its table has been called off.
                Err(ConnectionError::Denied(Denial::Closed | Denial::Summoned | Denial::NoSuchTable)) => {}
                Err(error) => return Err(error),
            }
        }
    }

    /// Until a game has ended, or without one the tournament.
    fn visit(
        &self,
        secret: Ticket,
        tournament: Option<TournamentId>,
        report: Report,
    ) -> Result<Option<Ending>, ConnectionError> {
        let (wake, changes) = channel();
        let config = ClientConfig {
            name: self.name.clone(),
            title: Rank::Engineer,
            language: Language::En,
            layout: Some(self.personality.deploy(&mut fastrand::Rng::with_seed(secret::number()))),
            is_person: false,
            archive: Arc::new(self.store.clone()),
            store: self.store.clone(),
            clock: Arc::new(SystemClock::default()),
            wake: Arc::new(move || wake.send(()).unwrap_or_default()),
        };
        let goal = tournament.is_none().then_some(Goal::FreeSeat(self.invitation.table));
        let (client, _) = client::join_as(config, secret, goal, self.invitation.clone());
        let (mut mind, mut known, mut connected_at, mut unasked) =
            (Mind::default(), None, Instant::now(), tournament);
        let result = loop {
            let (state, notices) = (client.state(), client.take_notices());
            let denial = notices
                .iter()
                .find_map(|notice| if let Notice::Denied(denial) = *notice { Some(denial) } else { None });
            if let Some(denial @ (Denial::NeedsPartner | Denial::NotFound)) = denial {
                break Err(ConnectionError::Denied(denial));
            }
            // Whatever kept its action from being played may be over now.
            if denial.is_some() || notices.iter().any(|notice| matches!(notice, Notice::Refused(_))) {
                mind.answered = None;
            }
            if let Some(tournament) = unasked.take_if(|_| state.status == Status::Lobby) {
                client.send(Request::club(Deed::Open { page: PageName::Tournament { tournament } }));
                client.send(Request::club(Deed::Enlist { tournament, partner: None }));
            }
            // The page of a tournament that is over no longer changes.
            if state.status == Status::Lobby
                && state.club.iter().flat_map(|club| &club.page).any(|page| page.again.is_none())
            {
                break Ok(None);
            }
            let task = mind.task(&state);
            let place = (state.status.clone(), state.seats().iter().next());
            if matches!(place.0, Status::AtTable | Status::Lobby) {
                connected_at = Instant::now();
            }
            if known.as_ref() != Some(&place) {
                report(&place.0, place.1);
                (known, mind.said_ready) = (Some(place), None);
            }
            match task {
                Task::Finish(result) => break result.map(Some),
                Task::Wait if connected_at.elapsed() > PATIENCE => {
                    return Err(ConnectionError::Unreachable(state.obstacle.clone()));
                }
                Task::Wait => _ = (changes.recv_timeout(Duration::from_secs(1)), changes.try_iter().count()),
                Task::SayReady => client.send(Request::ready(true)),
                Task::Think(seat, question, view) => {
                    match mind.answer(self.personality, seat, question, &view) {
                        Some(request) => client.send(request),
                        None => break Err(ConnectionError::Garbled),
                    }
                }
            }
        };
        let _ = client.leave().map(std::thread::JoinHandle::join);
        result
    }
}

#[derive(Default)]
struct Mind {
    player: Option<(Box<dyn Computer>, Observer)>,
    /// Of the game that `player` follows.
    generation: Option<u32>,
    answered: Option<Question>,
    said_ready: Option<Instant>,
}

impl Mind {
    fn task(&mut self, state: &ClientState) -> Task {
        let game = state.game.as_ref().and_then(|game| Some((game, game.seats.iter().next()?)));
        match (game, &state.status, state.myself()) {
            (Some((game, _)), ..) if game.conclusion.is_some() => {
                Task::Finish(game.public().turn_state().ending.ok_or(ConnectionError::Garbled))
            }
            (_, Status::Closed(error), _) => Task::Finish(Err(error.clone())),
            (Some((game, seat)), Status::AtTable, _) => {
                if self.generation.replace(game.generation) != Some(game.generation) {
                    (self.player, self.answered) = (None, None);
                }
                let question = Question::of(game.public().turn_state(), draw::awaited(game.public()), seat);
                let think = |question| Task::Think(seat, question, Box::new(game.view(Viewer::Seat(seat))));
                question
                    .filter(|_| question != self.answered && state.roster.stop.is_none())
                    .map_or(Task::Wait, think)
            }
            (None, Status::AtTable, Some(me)) if me.seats.is_empty() => {
                Task::Finish(Err(ConnectionError::Denied(Denial::NoSeat)))
            }
            (None, Status::AtTable, Some(me)) if me.ready.is_empty() && !state.roster.playing => {
                // The answer to the last time may still be on its way.
                let is_due = self.said_ready.is_none_or(|at| at.elapsed() > Duration::from_millis(500));
                self.said_ready = if is_due { Some(Instant::now()) } else { self.said_ready };
                if is_due { Task::SayReady } else { Task::Wait }
            }
            _ => Task::Wait,
        }
    }

    /// `None` if the game makes no sense.
    fn answer(
        &mut self,
        personality: Personality,
        seat: Seat,
        question: Question,
        view: &View,
    ) -> Option<Request> {
        let (computer, observer) = self.player.get_or_insert_with(|| {
            (personality.seated(seat, secret::number(), Budget::Full), Observer::new(*view.rules()))
        });
        observer.follow(view);
        Deduction::can_play(view, &observer.memory, seat).then_some(())?;
        self.answered = Some(question);
        Some(Request::act(question.answer(computer.as_mut(), view), TurnStamp::of(view.turn_state())))
    }
}
