//! A computer as a guest, for one game or for a tournament.

use std::{
    sync::{Arc, mpsc::channel},
    time::{Duration, Instant},
};

use siguo_ai::{
    Entered, Entrant, Place,
    knowledge::{Deduction, Observer},
};
use siguo_language::{Describe, Language, tr};
use siguo_protocol::{
    Denial, Goal, Request, Ticket, TurnStamp,
    club::{Deed, PageName, TournamentId},
};
use siguo_rules::{
    Action, Defeat, Ending, GameState, Rank, RuleSet, Rules, Seat, TableOptions, View, Viewer, draw,
};
use siguo_session::{
    ClientConfig, ClientState, ConnectionError, Notice, Question, Status, SystemClock, secret,
};
use siguo_storage::store::Store;

use super::{cards, client, invitation::Invitation};

/// For a host that has gone.
const PATIENCE: Duration = Duration::from_secs(180);

enum Task {
    Wait,
    SayReady(Seat),
    Think(Seat, Question, Box<View>),
    Finish(Result<Ending, ConnectionError>),
}

pub struct Bot {
    pub store: Store,
    pub invitation: Invitation,
    pub player: Box<dyn Entrant>,
    pub name: String,
}

pub enum BotError {
    Connection(ConnectionError),
    /// Its engine cannot play by the table's rules.
    OtherRules,
    /// Its engine has failed, and it has left the table.
    Failed(Defeat),
}

impl From<ConnectionError> for BotError {
    fn from(error: ConnectionError) -> Self {
        Self::Connection(error)
    }
}

impl Describe for BotError {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Connection(error) => error.describe(language),
            Self::OtherRules => tr!(language, "join-other-rules"),
            Self::Failed(cause) => tr!(language, "join-engine-failed", cause = cause.describe(language)),
        }
    }
}

/// It hears each change of the connection, and of the seat.
type Report<'a> = &'a mut dyn FnMut(&Status, Option<Seat>);

impl Bot {
    pub fn play_one_game(&self, report: Report) -> Result<Ending, BotError> {
        let (secret, _lock) = cards::computers_secret(&self.store, &self.invitation, &self.name);
        self.visit(secret, None, report)?.ok_or(ConnectionError::Garbled.into())
    }

    /// Enters a club's tournament of duels, and plays its games until it is over.
    pub fn play_tournament(
        &self,
        tournament: TournamentId,
        report: Report,
        mut played: impl FnMut(Ending),
    ) -> Result<(), BotError> {
        let (secret, _lock) = cards::computers_secret(&self.store, &self.invitation, &self.name);
        loop {
            match self.visit(secret, Some(tournament), report) {
                Ok(Some(ending)) => played(ending),
                Ok(None) => return Ok(()),
                // Its table has been called off.
                Err(BotError::Connection(ConnectionError::Denied(
                    Denial::Closed | Denial::Summoned | Denial::NoSuchTable,
                ))) => {}
                Err(error) => return Err(error),
            }
        }
    }

    /// An entrant of the championship opens its own table at a club, since few others have those rules.
    fn goal(&self) -> Goal {
        match self.invitation.table {
            None if !self.player.can_play(&Rules::default()) => {
                Goal::Open { options: TableOptions::like(&Rules::of(RuleSet::Contest)), listed: true }
            }
            table => Goal::FreeSeat(table),
        }
    }

    /// Until a game has ended, or without one the tournament.
    fn visit(
        &self,
        secret: Ticket,
        tournament: Option<TournamentId>,
        report: Report,
    ) -> Result<Option<Ending>, BotError> {
        let (wake, changes) = channel();
        let config = ClientConfig {
            name: self.name.clone(),
            title: Rank::Engineer,
            language: Language::En,
            layout: None,
            is_person: false,
            archive: Arc::new(self.store.clone()),
            store: self.store.clone(),
            clock: Arc::new(SystemClock::default()),
            wake: Arc::new(move || wake.send(()).unwrap_or_default()),
        };
        let goal = tournament.is_none().then(|| self.goal());
        let (client, _) = client::join_as(config, secret, goal, self.invitation.clone());
        let (mut mind, mut known, mut connected_at, mut unasked) =
            (Mind::default(), None, Instant::now(), tournament);
        let result = loop {
            let (state, notices) = (client.state(), client.take_notices());
            let denial = notices
                .iter()
                .find_map(|notice| if let Notice::Denied(denial) = *notice { Some(denial) } else { None });
            if let Some(denial @ (Denial::NeedsPartner | Denial::NotFound)) = denial {
                break Err(ConnectionError::Denied(denial).into());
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
                Task::Finish(result) => {
                    mind.finish(&state);
                    break result.map(Some).map_err(BotError::from);
                }
                Task::Wait if connected_at.elapsed() > PATIENCE => {
                    return Err(ConnectionError::Unreachable(state.obstacle.clone()).into());
                }
                Task::Wait => _ = (changes.recv_timeout(Duration::from_secs(1)), changes.try_iter().count()),
                Task::SayReady(seat) => match mind.take_seat(self.player.as_ref(), &state, seat) {
                    Ok(Entered { layout, .. }) => {
                        layout.iter().for_each(|&army| client.send(Request::Deploy { seat: None, army }));
                        client.send(Request::ready(true));
                    }
                    Err(error) => break Err(error),
                },
                Task::Think(seat, question, view) => {
                    match mind.answer(self.player.as_ref(), &state, seat, question, &view) {
                        Ok(request) => client.send(request),
                        Err(error) => break Err(error),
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
    player: Option<(Place, Entered)>,
    observer: Option<Observer>,
    /// Of the game that `observer` follows.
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
                    (self.observer, self.answered) = (None, None);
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
                me.seats.iter().next().filter(|_| is_due).map_or(Task::Wait, Task::SayReady)
            }
            _ => Task::Wait,
        }
    }

    /// Starts the player, or starts it again if its place at the table has changed.
    fn take_seat(
        &mut self,
        entrant: &dyn Entrant,
        state: &ClientState,
        seat: Seat,
    ) -> Result<&mut Entered, BotError> {
        let rules = state.roster.rules;
        if !entrant.can_play(&rules) {
            return Err(BotError::OtherRules);
        }
        // The player who came first moves first.
        let moves_first =
            state.roster.members.iter().find_map(|member| member.seats.iter().next()) == Some(seat);
        let seed = self.player.as_ref().map_or_else(secret::number, |(place, _)| place.seed);
        let place = Place { rules, seat, moves_first, seed };
        self.player.take_if(|(taken, _)| *taken != place && !state.roster.playing);
        let (_, entered) = self.player.get_or_insert_with(|| (place, entrant.enter(place)));
        entered.computer.failure().map_or(Ok(entered), |cause| Err(BotError::Failed(cause)))
    }

    fn answer(
        &mut self,
        entrant: &dyn Entrant,
        state: &ClientState,
        seat: Seat,
        question: Question,
        view: &View,
    ) -> Result<Request, BotError> {
        let observer = self.observer.get_or_insert_with(|| Observer::new(*view.rules()));
        observer.follow(view);
        if !Deduction::can_play(view, &observer.memory, seat) {
            return Err(ConnectionError::Garbled.into());
        }
        self.answered = Some(question);
        match question.answer(self.take_seat(entrant, state, seat)?.computer.as_mut(), view) {
            Action::Forfeit(cause) => Err(BotError::Failed(cause)),
            action => Ok(Request::act(action, TurnStamp::of(view.turn_state()))),
        }
    }

    fn finish(&mut self, state: &ClientState) {
        if let Some(((place, entered), game)) = self.player.as_mut().zip(state.game.as_ref()) {
            entered.computer.finish(&game.view(Viewer::Seat(place.seat)));
        }
    }
}
