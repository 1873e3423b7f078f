//! Tunes the policy by playing: proximal policy optimisation, with a critic that sees every rank.

use rayon::prelude::*;
use siguo::{
    ai::{
        Level,
        evaluation::{Choices, Features, VALUE_INPUTS, situation},
        knowledge::Beliefs,
        models::{BeliefNet, PolicyNet, ValueNet},
        net,
        net::Inputs,
    },
    layouts,
    layouts::library,
    rules::{
        Action, BoardKind, BySeat, Entry, Layout, Millis, Mode, Move, RuleSet, Rules, Seat, Seating, Setup,
    },
};

use crate::{
    imitation::value_lesson,
    learner,
    learner::Learner,
    people::{RealGame, Watched},
};

const GAMES_A_ROUND: u64 = 96;
const BATCH: usize = 1024;
/// The critic learns alone at first, since its advice is worth nothing yet.
const WARM_UP_ROUNDS: u64 = 4;
/// The weights that are kept are a running mean, which each round moves by this share. It smooths out the
/// noise of single games.
const AVERAGING: f32 = 0.03;
const CLIP: f32 = 0.2;
/// In games: a draw is a little worse than even for both sides, and so is taking a move back.
const DRAW_COST: f32 = 0.12;
const UNDO_COST: f32 = 0.004;

#[derive(clap::Args, Clone, Copy)]
pub struct Course {
    rounds: u64,
    #[arg(long, default_value_t = 0.001)]
    rate: f32,
    /// How far, for each move, credit reaches back from the result rather than from the critic
    #[arg(long, default_value_t = 0.93)]
    lambda: f32,
    /// The pull towards the moves of people, which keeps play varied and mannerly
    #[arg(long, default_value_t = 0.015)]
    anchor: f32,
    #[arg(long, default_value_t = 5)]
    seed: u64,
    /// Go on from the tuned models rather than from those of people
    #[arg(long)]
    resume: bool,
}

struct Lesson {
    choices: Choices,
    made: usize,
    share: f32,
    of_people: Vec<f32>,
    advantage: f32,
}

struct Ply {
    is_first_side: bool,
    situation: Inputs,
    /// For its mover: first the critic's estimate, then the target for it.
    score: f32,
    lesson: Option<Lesson>,
}

struct Players<'a> {
    beliefs: &'a BeliefNet,
    people: &'a PolicyNet,
    policy: &'a PolicyNet,
    value: &'a ValueNet,
    layouts: &'a [Layout],
}

struct Outcome {
    plies: Vec<Ply>,
    against_soldier: bool,
    score: f32,
}

pub fn train(games: &[RealGame], Course { rounds, rate, lambda, anchor, seed, resume }: Course) {
    let (beliefs, people) = (learner::load("beliefs"), learner::load("people"));
    let mut policy = Learner::resume(learner::load(if resume { "policy" } else { "people" }));
    let mut value = Learner::resume(learner::load(if resume { "value" } else { "chances" }));
    let (mut mean_policy, mut mean_value) =
        (Learner::resume(policy.net.clone()), Learner::resume(value.net.clone()));
    let layouts: Vec<Layout> = games.iter().flat_map(|game| game.record.setup.layouts.0).flatten().collect();
    let (mut rng, mut log) = (fastrand::Rng::with_seed(seed), Vec::new());
    for round in 0..rounds {
        let players = Players {
            beliefs: &beliefs,
            people: &people,
            policy: &policy.net,
            value: &value.net,
            layouts: &layouts,
        };
        let seeds: Vec<u64> = (0..GAMES_A_ROUND).map(|_| rng.u64(..)).collect();
        let outcomes: Vec<Outcome> = seeds.into_par_iter().map(|seed| players.play(seed, lambda)).collect();
        log.extend(
            outcomes.iter().map(|outcome| (outcome.against_soldier, outcome.score, outcome.plies.len())),
        );
        let mut plies: Vec<Ply> = outcomes.into_iter().flat_map(|outcome| outcome.plies).collect();
        rng.shuffle(&mut plies);

        let done = round as f32 / rounds as f32;
        for batch in plies.chunks(BATCH / 4) {
            value.step(
                batch,
                (learner::falling(0.001, done), 0.01),
                |ply| &ply.situation,
                |ply, outputs| value_lesson(ply.score, outputs),
            );
        }
        let lessons: Vec<Lesson> = plies.into_iter().filter_map(|ply| ply.lesson).collect();
        let spread = (lessons.iter().map(|lesson| lesson.advantage.powi(2)).sum::<f32>()
            / lessons.len() as f32)
            .sqrt();
        for batch in lessons.chunks_exact(BATCH).filter(|_| resume || round >= WARM_UP_ROUNDS) {
            policy.step(
                batch,
                (learner::falling(rate, done), 0.05),
                |lesson| &lesson.choices.inputs,
                |lesson, outputs| improve(lesson, spread, anchor, outputs),
            );
        }
        mean_policy.approach(&policy, AVERAGING);
        mean_value.approach(&value, AVERAGING);
        if (round + 1) % 20 == 0 || round + 1 == rounds {
            report(round + 1, &std::mem::take(&mut log));
            mean_policy.save("policy");
            mean_value.save("value");
        }
    }
}

fn report(round: u64, log: &[(bool, f32, usize)]) {
    let (soldier, own): (Vec<&(bool, f32, usize)>, Vec<_>) = log.iter().partition(|game| game.0);
    let score = soldier.iter().map(|game| game.1).sum::<f32>() / soldier.len() as f32;
    let draws = own.iter().filter(|game| game.1 == 0.5).count() as f32 / own.len() as f32;
    let moves = own.iter().map(|game| game.2).sum::<usize>() / own.len();
    eprintln!("round {round}: {score:.3} against soldier; against itself {draws:.3} drawn, {moves} moves");
}

fn improve(lesson: &Lesson, spread: f32, anchor: f32, outputs: &mut [[f32; 1]]) -> f32 {
    let shares = outputs.as_flattened_mut();
    net::softmax(shares);
    let (ratio, advantage) =
        (shares[lesson.made] / lesson.share, (lesson.advantage / spread).clamp(-5.0, 5.0));
    let is_clipped = if advantage > 0.0 { ratio > 1.0 + CLIP } else { ratio < 1.0 - CLIP };
    let push = if is_clipped { 0.0 } else { advantage * ratio.min(3.0) };
    for (share, of_people) in shares.iter_mut().zip(&lesson.of_people) {
        *share = push * *share + anchor * (*share - of_people);
    }
    shares[lesson.made] -= push;
    0.0
}

impl Players<'_> {
    fn deal(&self, rng: &mut fastrand::Rng) -> Setup {
        let mut rules = Rules { move_seconds: None, ..Rules::of(RuleSet::ALL[rng.usize(..2)]) };
        match rng.u8(..100) {
            0..50 => {}
            50..75 => rules.mode = Mode::Partners,
            75..82 => rules.mode = Mode::Open,
            draw => {
                (rules.seating, rules.board) = (Seating::SouthNorth, BoardKind::ALL[rng.usize(..2)]);
                rules.mode = if draw < 96 { Mode::Dark } else { Mode::Open };
            }
        }
        let first = rules.seats().iter().nth(rng.usize(..rules.seats().len())).expect("a seat that plays");
        Setup::new(rules, first, |_| match rng.u8(..10) {
            0..4 => self.layouts[rng.usize(..self.layouts.len())],
            4..6 => library::all()[rng.usize(..library::all().len())].layout,
            _ => layouts::deploy(rng),
        })
    }

    fn play(&self, seed: u64, lambda: f32) -> Outcome {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (setup, against_soldier) = (self.deal(&mut rng), rng.f32() < 0.35);
        let first_side = setup.rules.side(Seat::South);
        let mut soldiers = BySeat::from_fn(|seat| {
            (against_soldier && !first_side.contains(seat)).then(|| Level::Soldier.seated(seat, rng.u64(..)))
        });
        let (mut watched, mut plies) = (Watched::new(setup), Vec::new());
        let ending = loop {
            let (seat, memory) = (watched.table.turn_state().turn, &watched.observer.memory);
            if let Some(ending) = watched.table.turn_state().ending {
                break ending;
            }
            let is_first_side = first_side.contains(seat);
            let mut situation = situation(&watched.truth(), memory);
            if against_soldier {
                situation.values.push((VALUE_INPUTS - 1, if is_first_side { 1.0 } else { -1.0 }));
                situation.nodes[0].end += 1;
            }
            let (step, lesson) = match &mut soldiers[seat] {
                Some(soldier) => {
                    (soldier.choose(&watched.views[seat]).expect("a seat on turn has a move"), None)
                }
                None => self.choose(&watched, seat, &mut rng),
            };
            plies.push(Ply {
                is_first_side,
                score: net::sigmoid(self.value.outputs(&situation)[0][0]),
                situation,
                lesson,
            });
            watched.enter(Entry { at: Millis::ZERO, seat, action: Action::Move(step) });
        };
        let score = ending.score(Seat::South).expect("nobody leaves") as f32;
        give_credit(&mut plies, score, lambda);
        Outcome { plies, against_soldier, score }
    }

    fn choose(&self, watched: &Watched, seat: Seat, rng: &mut fastrand::Rng) -> (Move, Option<Lesson>) {
        let (view, memory) = (&watched.views[seat], &watched.observer.memory);
        let beliefs = Beliefs::new(self.beliefs, view, &watched.observer);
        let choices = Choices::new(&Features::of_view(view, seat, &beliefs, memory), false);
        let shares = choices.shares(self.policy, 1.0);
        let made = net::pick(&shares, rng.f32());
        let step = choices.moves[made];
        let advantage = if memory.recent[seat][0] == Some(Move { from: step.to, to: step.from }) {
            -UNDO_COST
        } else {
            0.0
        };
        (
            step,
            Some(Lesson {
                of_people: choices.shares(self.people, 1.0),
                choices,
                made,
                share: shares[made],
                advantage,
            }),
        )
    }
}

/// Works back from the first side's score, by generalised advantage estimation.
fn give_credit(plies: &mut [Ply], score: f32, lambda: f32) {
    let (mut target, mut draw_cost) = (score, if score == 0.5 { DRAW_COST } else { 0.0 });
    for ply in plies.iter_mut().rev() {
        let for_mover = |score: f32| if ply.is_first_side { score } else { 1.0 - score };
        let (estimate, outcome) = (ply.score, for_mover(target));
        target = lambda * target + (1.0 - lambda) * for_mover(estimate);
        ply.score = outcome;
        if let Some(lesson) = &mut ply.lesson {
            lesson.advantage += outcome - estimate - draw_cost;
        }
        draw_cost *= 0.97;
    }
}
