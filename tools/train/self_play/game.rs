//! One game of the policy against itself, with the credit that each move deserves.

use fastrand::Rng;
use siguo_ai::{
    evaluation::{Appraisal, Choices},
    league::Tactic,
    models::Models,
    net,
    search::World,
};
use siguo_arena::Simulation;
use siguo_rules::{GameState, Move, Seat, SeatSet, Setup};

use crate::simulation::ending;

/// The share of games in which one seat moves as people do, so that the policy learns to play beside them.
const WITH_A_PERSON: f32 = 0.08;
/// The share in which a whole side plays by a tactic of the league.
const AGAINST_THE_LEAGUE: f32 = 0.16;
/// In games: what it costs to take a move back, and what a fight earns just before the draw for lack of fights.
/// Whoever attacks first is worse off, so without these the policy learns to wait for that draw.
const UNDO_COST: f32 = 0.006;
const FIGHT_BONUS: f32 = 0.08;
/// The bonus begins after this many quiet moves, and rises evenly until that draw.
const PATIENCE: f32 = 10.0;
const QUIET_DRAW: f32 = 70.0;

pub struct Ply {
    is_first_side: bool,
    pub appraisal: Appraisal,
    /// The critic's, of the mover's score.
    pub estimate: f32,
    /// What the critic should have said.
    pub target: f32,
    /// With the index of the move made. `None` if another network than the policy chose.
    pub choices: Option<(Choices, usize)>,
    /// How much better the move turned out than the critic expected.
    pub advantage: f32,
}

pub struct Game {
    pub plies: Vec<Ply>,
    /// Of south's side.
    pub score: f32,
    /// Of the side that learns, in a game against a rival.
    pub score_against_rival: f32,
}

/// Who plays the seats that do not learn.
#[derive(Clone, Copy)]
enum Other<'a> {
    Rival(&'a Models),
    League(Tactic),
}

fn liveliness(world: &World, step: Move) -> f32 {
    let turn_state = world.position.turn_state();
    if world.position.piece_at(step.to).is_some() {
        let drawing_moves = if world.position.rules().contest { 0 } else { turn_state.quiet_moves };
        return FIGHT_BONUS * (drawing_moves as f32 - PATIENCE).max(0.0) / (QUIET_DRAW - PATIENCE);
    }
    let undoes = world.memory.recent[turn_state.turn][0] == Some(Move { from: step.to, to: step.from });
    if undoes { -UNDO_COST } else { 0.0 }
}

impl Game {
    /// With a `rival`, its policy plays one side, and only the other learns.
    pub fn play(models: &Models, rival: Option<&Models>, setup: Setup, rng: &mut Rng) -> Self {
        let nets = models.under(&setup.rules);
        let chosen = rng.choice(setup.rules.seats().iter().collect::<Vec<_>>()).expect("a seat that plays");
        let other = match (rival, rng.f32()) {
            (Some(rival), _) => Some((setup.rules.side(chosen), Other::Rival(rival))),
            (None, draw) if draw < WITH_A_PERSON => {
                Some((SeatSet::of(chosen), Other::League(Tactic::People)))
            }
            (None, draw) if draw < WITH_A_PERSON + AGAINST_THE_LEAGUE => rng
                .choice(Tactic::TRAINED_AGAINST)
                .map(|tactic| (setup.rules.side(chosen), Other::League(tactic))),
            _ => None,
        };
        let (mut simulation, mut plies) = (Simulation::new(setup, models), Vec::new());
        while !simulation.is_over() {
            let world = &simulation.world;
            let seat = world.position.turn_state().turn;
            let side = setup.rules.side(seat);
            let mut appraisal = world.appraisal();
            if let Some((seats, _)) = other {
                // One weak seat of two is half an edge.
                let edge = seats.len() as f32 / side.len() as f32;
                appraisal.give_edge(if side.contains(chosen) { -edge } else { edge });
            }
            let features = world.features();
            let choices = Choices::new(&features, false);
            let other = other.filter(|(seats, _)| seats.contains(seat)).map(|(_, other)| other);
            let by_policy = |models: &Models, rng: &mut Rng| {
                net::pick(&choices.shares(&models.under(&setup.rules).policy, 1.0), rng.f32())
            };
            let made = match other {
                None => by_policy(models, rng),
                Some(Other::Rival(rival)) => by_policy(rival, rng),
                Some(Other::League(tactic)) => tactic.choose(&features, &choices, models, rng),
            };
            let step = choices.moves[made];
            plies.push(Ply {
                is_first_side: side.contains(Seat::South),
                estimate: net::sigmoid(appraisal.logit(nets)),
                appraisal,
                target: 0.5,
                choices: other.is_none().then_some((choices, made)),
                advantage: liveliness(world, step),
            });
            simulation.play(step);
        }
        let ending = ending(&simulation);
        let score = |seat| ending.score(seat).expect("nobody leaves") as f32;
        Self { plies, score: score(Seat::South), score_against_rival: 1.0 - score(chosen) }
    }

    /// Works back from the result, by generalised advantage estimation. Each lambda says how far credit
    /// reaches back from the result rather than from the critic.
    pub fn give_credit(&mut self, policy_lambda: f32, value_lambda: f32) {
        let mut returns = [self.score; 2];
        for ply in self.plies.iter_mut().rev() {
            let for_mover = |score: f32| if ply.is_first_side { score } else { 1.0 - score };
            let [for_policy, for_value] = returns.map(for_mover);
            for (total, lambda) in returns.iter_mut().zip([policy_lambda, value_lambda]) {
                *total = lambda * *total + (1.0 - lambda) * for_mover(ply.estimate);
            }
            ply.target = for_value;
            ply.advantage += for_policy - ply.estimate;
        }
    }
}
