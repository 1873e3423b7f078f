//! A computer as a guest, for one game.

use std::{
    sync::{Arc, mpsc::channel},
    time::{Duration, Instant},
};

use super::{Guest, Kit, Mirror, Notice, Status, Trouble, Visitor};
use crate::{
    ai::{
        self, Computer, Level,
        knowledge::{Deduction, Observer},
    },
    files::store::Store,
    host::{SystemClock, computer_seat::Question},
    net::{self, Denial, Invitation, Order, TurnStamp},
    rules::{Ending, Field, Rank, Seat, View},
};

/// Longer than a host keeps a seat.
const PATIENCE: Duration = Duration::from_secs(180);

enum Task {
    Wait,
    SayReady,
    Think(Seat, Box<View>),
    Finish(Result<Ending, Trouble>),
}

/// `report` hears each change of the connection, and of the seat.
pub fn play_one_game(
    store: Store,
    invitation: Invitation,
    level: Level,
    mut report: impl FnMut(&Status, Option<Seat>),
) -> Result<Ending, Trouble> {
    let (mut rng, (wake, changes)) = (fastrand::Rng::with_seed(net::secret_number()), channel());
    let visitor = Visitor {
        name: level.word().into(),
        title: Rank::Engineer,
        layout: ai::deploy(&mut rng),
        is_person: false,
    };
    let wake = Box::new(move || wake.send(()).unwrap_or_default());
    let guest =
        Guest::join(Kit { visitor, store, clock: Arc::new(SystemClock::default()), wake }, invitation, true);
    let (mut player, mut known, mut connected_at) = (Player::default(), None, Instant::now());
    let result = loop {
        let (task, state) = {
            let mut mirror = guest.mirror();
            (player.task(&mut mirror), (mirror.status.clone(), mirror.myself().and_then(|me| me.seat)))
        };
        if state.0 == Status::AtTable {
            connected_at = Instant::now();
        }
        if known.as_ref() != Some(&state) {
            report(&state.0, state.1);
            (known, player.said_ready) = (Some(state), None);
        }
        match task {
            Task::Finish(result) => break result,
            Task::Wait if connected_at.elapsed() > PATIENCE => return Err(Trouble::Unreachable),
            Task::Wait => drop((changes.recv_timeout(Duration::from_secs(1)), changes.try_iter().count())),
            Task::SayReady => drop(guest.order(Order::Ready(true))),
            Task::Think(seat, view) => match player.answer(level, seat, &view, rng.u64(..)) {
                Some(order) => drop(guest.order(order)),
                None => break Err(Trouble::Garbled),
            },
        }
    };
    let _ = guest.leave().map(std::thread::JoinHandle::join);
    result
}

#[derive(Default)]
struct Player {
    /// With the telling of the game that it follows.
    mind: Option<(Box<dyn Computer>, Observer)>,
    telling: Option<u32>,
    asked: Option<Question>,
    said_ready: Option<Instant>,
}

impl Player {
    fn task(&mut self, mirror: &mut Mirror) -> Task {
        if mirror.notices.drain(..).any(|notice| matches!(notice, Notice::Refused(_))) {
            self.asked = None;
        }
        let game = mirror.game.as_ref().and_then(|game| Some((game, game.seat?)));
        match (game, &mirror.status, mirror.myself()) {
            (Some((game, _)), ..) if game.conclusion.is_some() => {
                Task::Finish(game.view.flow().ending.ok_or(Trouble::Garbled))
            }
            (_, Status::Over(trouble), _) => Task::Finish(Err(trouble.clone())),
            (Some((game, seat)), Status::AtTable, _) if !game.view.events().is_empty() => {
                if self.telling.replace(game.telling) != Some(game.telling) {
                    (self.mind, self.asked) = (None, None);
                }
                match (Question::of(&game.view, seat), self.asked) {
                    (Some(question), asked) if asked != Some(question) => {
                        Task::Think(seat, Box::new(game.view.clone()))
                    }
                    _ => Task::Wait,
                }
            }
            (None, Status::AtTable, Some(me)) if me.seat.is_none() => {
                Task::Finish(Err(Trouble::Told(Denial::NoSeat)))
            }
            (None, Status::AtTable, Some(me)) if !me.ready && !mirror.roster.playing => {
                // The answer to the last time may still be on its way.
                let is_due = self.said_ready.is_none_or(|at| at.elapsed() > Duration::from_millis(500));
                self.said_ready = if is_due { Some(Instant::now()) } else { self.said_ready };
                if is_due { Task::SayReady } else { Task::Wait }
            }
            _ => Task::Wait,
        }
    }

    /// `None` if the game makes no sense.
    fn answer(&mut self, level: Level, seat: Seat, view: &View, seed: u64) -> Option<Order> {
        let (computer, observer) =
            self.mind.get_or_insert_with(|| (level.seated(seat, seed), Observer::new(*view.rules())));
        observer.follow(view);
        Deduction::can_play(view, &observer.memory, seat).then_some(())?;
        self.asked = Question::of(view, seat);
        Some(Order::Act(self.asked?.answer(computer.as_mut(), view), TurnStamp::of(view.flow())))
    }
}
