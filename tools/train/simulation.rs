//! Quick games between networks, with no search.

use fastrand::Rng;
use siguo::{
    ai::{
        models::Models,
        net,
        search::{BELIEFS_EVERY, World},
    },
    layouts,
    layouts::library,
    rules::{
        Action, BoardKind, BySeat, Ending, Entry, GameState, Layout, Millis, Mode, Move, RuleSet, Rules,
        Seating, Setup,
    },
};

use crate::people::{RealGame, Watched};

pub struct Simulation<'a> {
    pub world: World,
    watched: Watched,
    models: &'a Models,
}

/// Any mode and board, mostly with `usual` layouts.
pub fn deal(usual: impl Fn(&mut Rng) -> Layout, rng: &mut Rng) -> Setup {
    let mut rules = Rules { move_seconds: None, ..Rules::of(RuleSet::ALL[rng.usize(..2)]) };
    match rng.u8(..100) {
        0..40 => {}
        40..62 => rules.mode = Mode::Partners,
        62..76 => rules.mode = Mode::Open,
        draw => {
            (rules.seating, rules.board) = (Seating::SouthNorth, BoardKind::ALL[rng.usize(..2)]);
            rules.mode = if draw < 96 { Mode::Dark } else { Mode::Open };
        }
    }
    let first = rng.choice(rules.seats().iter().collect::<Vec<_>>()).expect("a seat that plays");
    Setup::new(rules, first, |_| match rng.u8(..20) {
        0..12 => usual(rng),
        12..15 => library::all()[rng.usize(..library::all().len())].layout,
        _ => layouts::deploy(rng),
    })
}

fn world_of(watched: &Watched, models: &Models) -> World {
    let (table, view) = (&watched.table, &watched.views[watched.table.turn_state().turn]);
    World::of_game(&table.record().setup, view, &watched.observer, models)
}

impl<'a> Simulation<'a> {
    pub fn new(setup: Setup, models: &'a Models) -> Self {
        let watched = Watched::new(setup);
        Self { world: world_of(&watched, models), watched, models }
    }

    pub fn play(&mut self, step: Move) {
        let seat = self.world.position.turn_state().turn;
        self.world.play(step);
        self.watched.enter(Entry { at: Millis::ZERO, seat, action: Action::Move(step) });
        let position = &self.world.position;
        let is_due = (position.turn_state().moves as usize + 1).is_multiple_of(BELIEFS_EVERY);
        if is_due && !position.is_over() && position.rules().mode != Mode::Open {
            self.world = world_of(&self.watched, self.models);
        }
    }

    pub fn ending(&self) -> Ending {
        self.watched.table.turn_state().ending.expect("the referee agrees that it is over")
    }
}

/// A game in which each seat moves as people do, as the policy does, or in between.
pub fn mixed_game(setup: Setup, models: &Models, rng: &mut Rng) -> RealGame {
    let schooling = BySeat::from_fn(|_| (rng.f32() * 1.6 - 0.3).clamp(0.0, 1.0));
    let mut simulation = Simulation::new(setup, models);
    while !simulation.world.position.is_over() {
        let (choices, seat) = (simulation.world.choices(), simulation.world.position.turn_state().turn);
        let policy = if rng.f32() < schooling[seat] { &models.policy } else { &models.people };
        simulation.play(choices.moves[net::pick(&choices.shares(policy, 0.8), rng.f32())]);
    }
    RealGame { record: simulation.watched.table.record().clone(), ending: simulation.ending() }
}
