//! A computer as a guest, for one game.

use std::{
    sync::{Arc, mpsc::channel},
    time::{Duration, Instant},
};

use siguo_ai::{
    Budget, Computer, Personality,
    knowledge::{Deduction, Observer},
};
use siguo_protocol::{Denial, Request, TurnStamp};
use siguo_rules::{Ending, GameState, Rank, Seat, View, Viewer, draw};
use siguo_session::{
    ClientConfig, ClientState, ConnectionError, Notice, Question, Status, SystemClock, secret,
};
use siguo_storage::store::Store;

use super::{client, invitation::Invitation};

/// For a host that has gone.
const PATIENCE: Duration = Duration::from_secs(180);

enum Task {
    Wait,
    SayReady,
    Think(Seat, Question, Box<View>),
    Finish(Result<Ending, ConnectionError>),
}

/// `report` hears each change of the connection, and of the seat.
pub fn play_one_game(
    store: Store,
    invitation: Invitation,
    personality: Personality,
    mut report: impl FnMut(&Status, Option<Seat>),
) -> Result<Ending, ConnectionError> {
    let (wake, changes) = channel();
    let config = ClientConfig {
        name: personality.to_string(),
        title: Rank::Engineer,
        layout: Some(personality.deploy(&mut fastrand::Rng::with_seed(secret::number()))),
        is_person: false,
        archive: Arc::new(store.clone()),
        store,
        clock: Arc::new(SystemClock::default()),
        wake: Arc::new(move || wake.send(()).unwrap_or_default()),
    };
    let (client, _) = client::join(config, invitation, true);
    let (mut bot, mut known, mut connected_at) = (Bot::default(), None, Instant::now());
    let result = loop {
        let state = client.state();
        // Whatever kept its action from being played may be over now.
        if client.take_notices().iter().any(|notice| matches!(notice, Notice::Refused(_) | Notice::Denied(_)))
        {
            bot.answered = None;
        }
        let task = bot.task(&state);
        let place = (state.status.clone(), state.seats().iter().next());
        if place.0 == Status::AtTable {
            connected_at = Instant::now();
        }
        if known.as_ref() != Some(&place) {
            report(&place.0, place.1);
            (known, bot.said_ready) = (Some(place), None);
        }
        match task {
            Task::Finish(result) => break result,
            Task::Wait if connected_at.elapsed() > PATIENCE => {
                return Err(ConnectionError::Unreachable(state.obstacle.clone()));
            }
            Task::Wait => drop((changes.recv_timeout(Duration::from_secs(1)), changes.try_iter().count())),
            Task::SayReady => client.send(Request::ready(true)),
            Task::Think(seat, question, view) => match bot.answer(personality, seat, question, &view) {
                Some(request) => client.send(request),
                None => break Err(ConnectionError::Garbled),
            },
        }
    };
    let _ = client.leave().map(std::thread::JoinHandle::join);
    result
}

#[derive(Default)]
struct Bot {
    player: Option<(Box<dyn Computer>, Observer)>,
    /// Of the game that `player` follows.
    generation: Option<u32>,
    answered: Option<Question>,
    said_ready: Option<Instant>,
}

impl Bot {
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
