//! The levels that play by learnt judgement.

use super::{
    Budget, Computer,
    judgement::{self, Choices, Outlook, PolicyNet},
    knowledge::{Beliefs, Observer},
    models, net,
    search::Search,
};
use crate::rules::{Field, Move, Position, Seat, View};

const DRAW_WORLDS: u16 = 32;
/// It takes a draw when it expects less than this, or a little more in a game that has gone quiet.
const DRAW_BELOW: f32 = 0.42;
const QUIET_DRAW_BELOW: f32 = 0.55;
const QUIET_MOVES: u32 = 40;

#[derive(Clone, Copy)]
pub enum Method {
    /// Draws a move from a policy, without looking ahead.
    Instinct {
        policy: &'static PolicyNet,
        temperature: f32,
    },
    Search(Budget),
}

pub struct Learnt {
    seat: Seat,
    method: Method,
    rng: fastrand::Rng,
    observer: Option<Observer>,
}

impl Learnt {
    pub fn new(seat: Seat, seed: u64, method: Method) -> Self {
        Self { seat, method, rng: fastrand::Rng::with_seed(seed), observer: None }
    }
}

fn observe<'a>(observer: &'a mut Option<Observer>, view: &View) -> (&'a Observer, Beliefs) {
    let observer = observer.get_or_insert_with(|| Observer::new(*view.rules()));
    observer.follow(view);
    (observer, Beliefs::new(&models::BELIEFS, view, observer))
}

impl Computer for Learnt {
    fn choose(&mut self, view: &View) -> Option<Move> {
        let (observer, beliefs) = observe(&mut self.observer, view);
        match self.method {
            Method::Instinct { policy, temperature } => {
                let choices =
                    Choices::new(&Outlook::of_view(view, self.seat, &beliefs, &observer.memory), false);
                choices.moves.get(net::pick(&choices.shares(policy, temperature), self.rng.f32())).copied()
            }
            Method::Search(budget) => {
                let search = Search { view, seat: self.seat, observer, beliefs: &beliefs };
                let mut candidates = search.candidates();
                if candidates.len() > 1 {
                    search.weigh(&mut candidates, budget, true, &mut self.rng.fork());
                }
                candidates.first().map(|best| best.step)
            }
        }
    }

    fn set_budget(&mut self, new: Budget) {
        if let Method::Search(budget) = &mut self.method {
            *budget = new;
        }
    }

    fn accepts_draw(&mut self, view: &View) -> bool {
        let (observer, beliefs) = observe(&mut self.observer, view);
        let in_a_world = |_| {
            judgement::score(
                &models::VALUE,
                &Position::of_view(view, &beliefs.sample(&mut self.rng)),
                &observer.memory,
                self.seat,
            )
        };
        let expected = (0..DRAW_WORLDS).map(in_a_world).sum::<f32>() / f32::from(DRAW_WORLDS);
        let partner_offers =
            view.flow().offer.is_some_and(|offer| view.rules().side(self.seat).contains(offer.by));
        expected
            < if partner_offers || view.flow().quiet_moves >= QUIET_MOVES {
                QUIET_DRAW_BELOW
            } else {
                DRAW_BELOW
            }
    }
}
