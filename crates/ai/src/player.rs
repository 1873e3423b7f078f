//! A computer in a seat: its level chooses the moves, leaning as its style and its partner's call would have it.

use std::sync::Arc;

use fastrand::Rng;
use siguo_rules::{Call, GameState, Move, Reply, Seat, Signal, View, defeat};

use super::{
    Budget, Computer, Level, PlayStyle, Voice,
    computer::Bias,
    evaluation::{Choices, Features},
    flip,
    knowledge::{Beliefs, Observer},
    models::Models,
    net,
    partner::{Caller, Order},
    search::Search,
    soldier::Soldier,
    style::Leaning,
};
use crate::computer::GENERALS_NODES;

/// How much `officer` heeds the self-play policy, beside the moves of people.
const OFFICERS_SCHOOLING: f32 = 0.175;
/// Negative, so that of the moves that people make it leans to the worse.
const RECRUITS_SCHOOLING: f32 = -0.05;
/// How much `colonel` heeds the moves of people, beside the self-play policy. It keeps the level at its strength.
const COLONELS_HABITS: f32 = 1.6;
const DRAW_WORLDS: u16 = 32;
/// It takes a draw when it expects less than this, or a little more in a game that has gone quiet.
const DRAW_BELOW: f32 = 0.42;
const QUIET_DRAW_BELOW: f32 = 0.55;
const QUIET_MOVES: u32 = 40;

pub struct Player {
    level: Level,
    style: Option<PlayStyle>,
    seat: Seat,
    budget: Budget,
    models: Arc<Models>,
    rng: Rng,
    observer: Option<Observer>,
    order: Option<Order>,
    /// Why it has not done what it agreed to.
    excuse: Option<Reply>,
    caller: Caller,
}

impl Player {
    pub fn new(
        level: Level,
        style: Option<PlayStyle>,
        seat: Seat,
        seed: u64,
        budget: Budget,
        models: Arc<Models>,
    ) -> Self {
        let (rng, caller) = (Rng::with_seed(seed), Caller::default());
        Self { level, style, seat, budget, models, rng, observer: None, order: None, excuse: None, caller }
    }

    /// Lets `think` see all that the seat knows.
    fn with_knowledge<T>(
        &mut self,
        view: &View,
        think: impl FnOnce(&mut Self, &Search, &Features) -> T,
    ) -> T {
        let mut observer = self.observer.take().unwrap_or_else(|| Observer::new(*view.rules()));
        observer.follow(view);
        let (models, seat) = (self.models.clone(), self.seat);
        let beliefs = match self.level {
            Level::Recruit => Beliefs::forgetful(&models, view, &observer),
            _ => Beliefs::new(&models, view, &observer),
        };
        let search = Search { view, seat, observer: &observer, beliefs: &beliefs, models: &models };
        let result = think(self, &search, &Features::of_view(view, seat, &beliefs, &observer.memory));
        self.observer = Some(observer);
        result
    }

    fn choose_leaning(&mut self, search: &Search, features: &Features) -> Option<Move> {
        let order = self.order.take().filter(|_| defeat::partner_stands(search.view, self.seat));
        let plan = order.map(|order| order.plan(features, &Choices::new(features, false).moves));
        let leaning = self.style.map(|style| Leaning::new(style, search.view, self.seat));
        let called =
            |step| plan.iter().flatten().flatten().find(|(own, _)| *own == step).map(|&(_, bias)| bias);
        let styled = |step| leaning.as_ref().map_or(0.0, |leaning| leaning.bias(features, step));
        let step =
            self.choose_by_level(search, features, &|step| called(step).unwrap_or_else(|| styled(step)))?;
        match (order, &plan) {
            (_, Some(Err(Reply::NoNeed))) => {}
            (Some(order), Some(plan)) if order.is_new() && called(step).is_none() => {
                self.excuse = Some(plan.as_ref().err().copied().unwrap_or(Reply::TooCostly));
            }
            _ => self.order = order.and_then(Order::after_a_turn),
        }
        Some(step)
    }

    fn choose_by_level(&mut self, search: &Search, features: &Features, bias: Bias) -> Option<Move> {
        let budget = match (self.level, self.budget) {
            (Level::Recruit, _) => return self.choose_as_people_do(features, RECRUITS_SCHOOLING, bias),
            (Level::Soldier, _) => return Soldier(self.seat).choose(search.view, bias, &mut self.rng),
            (Level::Officer, _) => return self.choose_as_people_do(features, OFFICERS_SCHOOLING, bias),
            (Level::Colonel, _) => return self.first_choice(features, bias),
            (Level::General, budget) => budget.at_most(GENERALS_NODES),
            (Level::Marshal, budget) => budget,
        };
        search.best(budget, bias, &mut self.rng.fork())
    }

    fn first_choice(&self, features: &Features, bias: Bias) -> Option<Move> {
        let choices = Choices::new(features, false);
        let mut scores = choices.scores(&self.models.under(&features.rules).policy);
        for ((score, habit), &step) in
            scores.iter_mut().zip(choices.scores(&self.models.people)).zip(&choices.moves)
        {
            *score += COLONELS_HABITS * habit + bias(step);
        }
        choices.moves.get(net::best(&scores)).copied()
    }

    /// Draws from the moves that people would make, so that its mistakes are theirs.
    fn choose_as_people_do(&mut self, features: &Features, schooling: f32, bias: Bias) -> Option<Move> {
        let choices = Choices::new(features, false);
        let mut scores = choices.scores(&self.models.people);
        for ((score, schooled), &step) in scores
            .iter_mut()
            .zip(choices.scores(&self.models.under(&features.rules).policy))
            .zip(&choices.moves)
        {
            *score += schooling * schooled + bias(step);
        }
        net::softmax(&mut scores);
        choices.moves.get(net::pick(&scores, self.rng.f32())).copied()
    }
}

impl Computer for Player {
    fn choose(&mut self, view: &View) -> Option<Move> {
        match (self.level, self.style, self.order) {
            _ if view.flip().is_some() => {
                flip::choose(self.level, self.budget, view, self.seat, &mut self.rng)
            }
            // It has no use for beliefs, which would take most of its time.
            (Level::Soldier, None, None) => Soldier(self.seat).choose(view, &|_| 0.0, &mut self.rng),
            _ => self.with_knowledge(view, Self::choose_leaning),
        }
    }

    fn start_from(&mut self, observer: &Observer) {
        self.observer = Some(observer.clone());
    }

    fn set_budget(&mut self, budget: Budget) {
        self.budget = budget;
    }

    fn accepts_draw(&mut self, view: &View) -> bool {
        let expected = match self.level {
            _ if view.flip().is_some() => flip::chance(view, self.seat),
            Level::Soldier => return Soldier(self.seat).accepts_draw(view),
            _ => self.with_knowledge(view, |me, search, _| search.expected_score(DRAW_WORLDS, &mut me.rng)),
        };
        let partner_offers =
            view.turn_state().offer.is_some_and(|offer| view.rules().side(self.seat).contains(offer.by));
        let has_reason = partner_offers || view.turn_state().quiet_moves >= QUIET_MOVES;
        expected < if has_reason { QUIET_DRAW_BELOW } else { DRAW_BELOW }
    }

    fn hear(&mut self, view: &View, call: Call, voice: Voice) -> Reply {
        if !call.fits(view, self.seat.opposite()) {
            return Reply::NoNeed;
        }
        let order = Order::new(call, voice, view);
        let reply = self.with_knowledge(view, |_, search, features| order.reply(features, search.policy()));
        (self.order, self.excuse) = ((reply == Reply::Agreed).then_some(order), None);
        reply
    }

    fn speak(&mut self, view: &View) -> Option<Signal> {
        let excuse = self.excuse.take().map(Signal::Reply);
        excuse.or_else(|| {
            self.with_knowledge(view, |me, _, features| me.caller.call(features)).map(Signal::Call)
        })
    }
}
