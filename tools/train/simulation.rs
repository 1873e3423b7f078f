//! The games that the networks play to learn from.

use fastrand::Rng;
use siguo_ai::{models::Models, net};
use siguo_arena::Simulation;
use siguo_layouts::library;
use siguo_rules::{BoardKind, BySeat, Ending, GameState, Layout, Mode, RuleSet, Rules, Seating, Setup};

use crate::people::RealGame;

/// Each number has its own networks.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Players {
    #[value(name = "2")]
    Two,
    #[value(name = "4")]
    Four,
}

/// Any mode and board, mostly with `usual` layouts.
pub fn deal(players: Players, usual: impl Fn(&mut Rng) -> Layout, rng: &mut Rng) -> Setup {
    let mut rules = Rules { move_seconds: None, ..Rules::of(RuleSet::OF_THE_HALLS[rng.usize(..2)]) };
    rules.mode = match (players, rng.u8(..100)) {
        (Players::Four, 0..53) | (Players::Two, 0..92) => Mode::Dark,
        (Players::Four, 53..82) => Mode::Partners,
        _ => Mode::Open,
    };
    if players == Players::Two {
        (rules.seating, rules.board) = (Seating::SouthNorth, BoardKind::ALL[rng.usize(..2)]);
        if rng.u8(..100) < 20 {
            rules = Rules::of(RuleSet::Contest);
        }
    }
    let first = rng.choice(rules.seats().iter().collect::<Vec<_>>()).expect("a seat that plays");
    Setup::new(rules, first, |_| match rng.u8(..20) {
        0..12 => usual(rng),
        12..15 => library::all()[rng.usize(..library::all().len())].layout,
        _ => siguo_layouts::deploy(rng),
    })
}

pub fn ending(game: &Simulation) -> Ending {
    game.table.turn_state().ending.expect("the referee agrees that it is over")
}

/// A game in which each seat moves as people do, as the policy does, or in between.
pub fn mixed_game(setup: Setup, models: &Models, rng: &mut Rng) -> RealGame {
    let schooling = BySeat::from_fn(|_| (rng.f32() * 1.6 - 0.3).clamp(0.0, 1.0));
    let mut simulation = Simulation::new(setup, models);
    while !simulation.is_over() {
        let (choices, seat) = (simulation.world.choices(), simulation.world.position.turn_state().turn);
        let policy =
            if rng.f32() < schooling[seat] { &models.under(&setup.rules).policy } else { &models.people };
        simulation.play(choices.moves[net::pick(&choices.shares(policy, 0.8), rng.f32())]);
    }
    RealGame { record: simulation.table.record().clone(), ending: ending(&simulation) }
}
