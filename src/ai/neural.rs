//! The levels that play by neural networks.

use std::sync::Arc;

use super::{
    Budget, Computer,
    evaluation::{Choices, Features},
    knowledge::{Beliefs, Observer},
    models::{Models, PolicyNet},
    search::Search,
};
use crate::rules::{GameState, Move, Seat, View};

const DRAW_WORLDS: u16 = 32;
/// It takes a draw when it expects less than this, or a little more in a game that has gone quiet.
const DRAW_BELOW: f32 = 0.42;
const QUIET_DRAW_BELOW: f32 = 0.55;
const QUIET_MOVES: u32 = 40;

#[derive(Clone, Copy)]
pub enum Method {
    /// Draws a move from a policy, without looking ahead.
    Policy {
        policy: fn(&Models) -> &PolicyNet,
        temperature: f32,
    },
    Search(Budget),
}

pub struct NeuralPlayer {
    seat: Seat,
    method: Method,
    models: Arc<Models>,
    rng: fastrand::Rng,
    observer: Option<Observer>,
}

impl NeuralPlayer {
    pub fn new(seat: Seat, seed: u64, method: Method, models: Arc<Models>) -> Self {
        Self { seat, method, models, rng: fastrand::Rng::with_seed(seed), observer: None }
    }
}

fn observe<'a>(observer: &'a mut Option<Observer>, view: &View, models: &Models) -> (&'a Observer, Beliefs) {
    let observer = observer.get_or_insert_with(|| Observer::new(*view.rules()));
    observer.follow(view);
    (observer, Beliefs::new(&models.beliefs, view, observer))
}

impl Computer for NeuralPlayer {
    fn choose(&mut self, view: &View) -> Option<Move> {
        let (observer, beliefs) = observe(&mut self.observer, view, &self.models);
        match self.method {
            Method::Policy { policy, temperature } => {
                let features = Features::of_view(view, self.seat, &beliefs, &observer.memory);
                Choices::new(&features, false).sample(policy(&self.models), temperature, &mut self.rng)
            }
            Method::Search(budget) => {
                let search =
                    Search { view, seat: self.seat, observer, beliefs: &beliefs, models: &self.models };
                search.best(budget, &mut self.rng.fork())
            }
        }
    }

    fn start_from(&mut self, observer: &Observer) {
        self.observer = Some(observer.clone());
    }

    fn set_budget(&mut self, new: Budget) {
        if let Method::Search(budget) = &mut self.method {
            *budget = new;
        }
    }

    fn accepts_draw(&mut self, view: &View) -> bool {
        let (observer, beliefs) = observe(&mut self.observer, view, &self.models);
        let search = Search { view, seat: self.seat, observer, beliefs: &beliefs, models: &self.models };
        let expected = search.expected_score(DRAW_WORLDS, &mut self.rng);
        let partner_offers =
            view.turn_state().offer.is_some_and(|offer| view.rules().side(self.seat).contains(offer.by));
        let has_reason = partner_offers || view.turn_state().quiet_moves >= QUIET_MOVES;
        expected < if has_reason { QUIET_DRAW_BELOW } else { DRAW_BELOW }
    }
}
