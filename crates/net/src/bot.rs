//! A computer as a guest, for one game.

use std::{
    sync::{Arc, mpsc::channel},
    time::{Duration, Instant},
};

use siguo_ai::{
    Budget, Computer, Personality,
    knowledge::{Deduction, Observer},
};
use siguo_rules::{Ending, GameState, Rank, Seat, View, Viewer, draw};
use siguo_session::{
    ClientConfig, ClientState, ConnectionError, Denial, Notice, Question, Request, Status, SystemClock,
    TurnStamp, secret,
};
use siguo_storage::store::Store;

use super::{client, invitation::Invitation};

/// Longer than a host keeps a seat.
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
        store,
        clock: Arc::new(SystemClock::default()),
        wake: Box::new(move || wake.send(()).unwrap_or_default()),
    };
    let (client, _) = client::join(config, invitation, true);
    let (mut bot, mut known, mut connected_at) = (Bot::default(), None, Instant::now());
    let result = loop {
        let (task, place) = {
            let mut state = client.state();
            (bot.task(&mut state), (state.status.clone(), state.myself().and_then(|me| me.seat)))
        };
        if place.0 == Status::AtTable {
            connected_at = Instant::now();
        }
        if known.as_ref() != Some(&place) {
            report(&place.0, place.1);
            (known, bot.said_ready) = (Some(place), None);
        }
        match task {
            Task::Finish(result) => break result,
            Task::Wait if connected_at.elapsed() > PATIENCE => return Err(ConnectionError::Unreachable),
            Task::Wait => drop((changes.recv_timeout(Duration::from_secs(1)), changes.try_iter().count())),
            Task::SayReady => drop(client.send(Request::Ready(true))),
            Task::Think(seat, question, view) => match bot.answer(personality, seat, question, &view) {
                Some(request) => drop(client.send(request)),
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
    fn task(&mut self, state: &mut ClientState) -> Task {
        if state.notices.drain(..).any(|notice| matches!(notice, Notice::Refused(_))) {
            self.answered = None;
        }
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
                question.filter(|_| question != self.answered).map_or(Task::Wait, think)
            }
            (None, Status::AtTable, Some(me)) if me.seat.is_none() => {
                Task::Finish(Err(ConnectionError::Denied(Denial::NoSeat)))
            }
            (None, Status::AtTable, Some(me)) if !me.ready && !state.roster.playing => {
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
        Some(Request::Act(question.answer(computer.as_mut(), view), TurnStamp::of(view.turn_state())))
    }
}
