//! Improves the policy by playing: an actor-critic method, with a critic that sees every rank.

mod game;

use std::time::Instant;

use fastrand::Rng;
use rayon::prelude::*;
use siguo_ai::{
    evaluation::{Appraisal, Choices, PIECES_INPUTS},
    models::{ActorCritic, BUILT_IN, Models},
    net,
    net::{Net, Weights},
};
use siguo_rules::{Layout, Setup};

use self::game::Game;
use crate::{
    float_net::FloatNet,
    folder::{ACTOR_CRITIC, Folder, name_for},
    learner,
    learner::{Learner, Pace},
    people::RealGame,
    simulation::{Players, deal},
};

const GAMES_A_CHECKPOINT: u64 = 6400;
/// The rate rises over a run's first steps, in which the optimiser learns the gradients' sizes.
const WARM_UP_STEPS: f32 = 100.0;
const AVERAGING: f32 = 0.01;
const VALUE_LAMBDA: f32 = 0.92;
/// Neighbouring positions teach the critic much the same, so it learns from this share of them.
const POSITIONS_LEARNT: f32 = 0.3;
/// The usual size of an advantage. A move with a smaller one is learnt from less often, and counts for more.
const ADVANTAGE: f32 = 0.04;
/// The pull of the best move's score towards zero. Adding the same to all scores changes no choice, so they would
/// otherwise drift until the network's integers overflow.
const CENTRING: f32 = 0.002;

#[derive(clap::Args, Clone, Copy)]
pub struct Course {
    /// Goes on until the folder's networks have learnt from this many games
    pub games: u64,
    /// Or for this long, if that is sooner
    #[arg(long)]
    minutes: Option<f32>,
    /// The games of one step. Many cores need more
    #[arg(long, default_value_t = 32, value_parser = clap::value_parser!(u64).range(1..=GAMES_A_CHECKPOINT))]
    batch: u64,
    /// The policy's learning rate, which falls to a twentieth of this by the last game
    #[arg(long, default_value_t = 0.001)]
    rate: f32,
    /// How far, for each move, credit reaches back from the result rather than from the critic
    #[arg(long, default_value_t = 0.8)]
    lambda: f32,
    /// The pull towards the moves of people, which keeps play varied and mannerly
    #[arg(long, default_value_t = 0.006)]
    anchor: f32,
    /// Learns only to beat the built-in policy, which shows how far that can be exploited
    #[arg(long)]
    exploit: bool,
}

struct Learners {
    policy: Learner<128, 32, 1>,
    value: Learner<128, 32, 1>,
    pieces: Learner<64, 16, 1>,
}

/// What one game teaches.
struct Lesson {
    policy: Vec<f32>,
    value: Vec<f32>,
    pieces: Vec<f32>,
    tally: Tally,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    games: f32,
    draws: f32,
    score_against_rival: f32,
    plies: f32,
    squared_advantage: f32,
}

/// Gives self-play its start: the networks that were learnt from people.
pub fn begin(folder: &Folder) {
    let pieces = FloatNet::<64, 16, 1>::random(PIECES_INPUTS.into(), &mut Rng::with_seed(4));
    save(folder, Players::Four, [folder.weights("people"), folder.weights("chances"), pieces.stored()], 0);
}

/// Duels start from what four players have learnt.
pub fn begin_duels(folder: &Folder) {
    save(folder, Players::Two, ACTOR_CRITIC.map(|name| folder.weights(name)), 0);
}

fn save(folder: &Folder, players: Players, nets: [Weights; 3], games: u64) {
    ACTOR_CRITIC.iter().zip(&nets).for_each(|(name, weights)| folder.save(&name_for(players, name), weights));
    folder.save_progress(players, games);
}

pub fn train(games: &[RealGame], folder: &Folder, players: Players, course: Course) {
    let layouts: Vec<Layout> = games.iter().flat_map(|game| game.record.setup.layouts.0).flatten().collect();
    let (first, last) =
        (folder.self_play_games(players).unwrap_or(0) / course.batch, course.games / course.batch);
    let (mut rng, mut models) = (Rng::with_seed(first), folder.models_for_learning());
    let [policy, value, pieces] = ACTOR_CRITIC.map(|name| folder.weights(&name_for(players, name)));
    let mut learners = Learners {
        policy: Learner::new(FloatNet::widened(&policy, &mut rng)),
        value: Learner::new(FloatNet::widened(&value, &mut rng)),
        pieces: Learner::new(FloatNet::widened(&pieces, &mut rng)),
    };
    let (mut tally, mut since) = (Tally::default(), Instant::now());
    let started = Instant::now();
    for step in first + 1..=last {
        *if players == Players::Two { &mut models.duel } else { &mut models.four } = ActorCritic {
            policy: Net::new(&learners.policy.net.stored()),
            value: Net::new(&learners.value.mean.stored()),
            pieces: Net::new(&learners.pieces.mean.stored()),
        };
        let rngs: Vec<Rng> = (0..course.batch).map(|_| rng.fork()).collect();
        let learn = |mut rng| {
            let setup = deal(players, |rng| layouts[rng.usize(..layouts.len())], &mut rng);
            learners.lesson(&models, setup, course, &mut rng)
        };
        let lessons: Vec<Lesson> = rngs.into_par_iter().with_max_len(1).map(learn).collect();
        lessons.iter().for_each(|lesson| tally.add(lesson.tally));

        let time_used =
            course.minutes.map_or(0.0, |minutes| started.elapsed().as_secs_f32() / 60.0 / minutes);
        let done = time_used.clamp(step as f32 / last as f32, 1.0);
        let warmth = ((step - first) as f32 / WARM_UP_STEPS).min(1.0);
        let rate = learner::falling(course.rate, done) * warmth;
        learners.descend(&lessons, Pace { rate, decay: 0.02, averaging: AVERAGING });
        if step % (GAMES_A_CHECKPOINT / course.batch) == 0 || done == 1.0 {
            let Learners { policy, value, pieces } = &learners;
            let means = [policy.mean.stored(), value.mean.stored(), pieces.mean.stored()];
            save(folder, players, means, step * course.batch);
            tally.print(step * course.batch, since);
            if course.exploit {
                eprintln!(
                    "scored {:.1}% against the built-in policy",
                    100.0 * tally.score_against_rival / tally.games
                );
            }
            (tally, since) = (Tally::default(), Instant::now());
        }
        if done == 1.0 {
            break;
        }
    }
}

impl Learners {
    fn lesson(&self, models: &Models, setup: Setup, course: Course, rng: &mut Rng) -> Lesson {
        let mut game = Game::play(models, course.exploit.then(|| &**BUILT_IN), setup, rng);
        game.give_credit(course.lambda, VALUE_LAMBDA);
        let mut lesson = Lesson {
            policy: self.policy.no_gradient(),
            value: self.value.no_gradient(),
            pieces: self.pieces.no_gradient(),
            tally: Tally::of(&game),
        };
        for ply in &game.plies {
            let advantage = (ply.advantage / ADVANTAGE).clamp(-8.0, 8.0);
            let chance = advantage.abs().clamp(0.1, 1.0);
            if let Some((choices, made)) = ply.choices.as_ref().filter(|_| rng.f32() < chance) {
                let of_people = choices.shares(&models.people, 1.0);
                self.learn_move(
                    choices,
                    *made,
                    advantage / chance,
                    (&of_people, course.anchor / chance),
                    &mut lesson,
                );
            }
        }
        for ply in game.plies.iter().filter(|_| rng.f32() < POSITIONS_LEARNT) {
            self.learn_value(&ply.appraisal, ply.target, &mut lesson);
        }
        lesson
    }

    fn learn_move(
        &self,
        choices: &Choices,
        made: usize,
        advantage: f32,
        (of_people, anchor): (&[f32], f32),
        lesson: &mut Lesson,
    ) {
        let mut pass = self.policy.net.forward(&choices.inputs);
        let shares = pass.outputs.as_flattened_mut();
        let centring = CENTRING * shares[net::best(shares)].clamp(-20.0, 20.0);
        net::softmax(shares);
        for (share, of_people) in shares.iter_mut().zip(of_people) {
            *share = (advantage + centring) * *share + anchor * (*share - of_people);
        }
        shares[made] -= advantage;
        self.policy.net.backward(&choices.inputs, &pass, &mut lesson.policy);
    }

    fn learn_value(&self, appraisal: &Appraisal, target: f32, lesson: &mut Lesson) {
        let mut situation = self.value.net.forward(&appraisal.situation);
        let mut pieces = self.pieces.net.forward(&appraisal.pieces);
        let error = net::sigmoid(appraisal.sum(&situation.outputs, &pieces.outputs)) - target;
        situation.outputs[0] = [error];
        pieces.outputs.iter_mut().zip(&appraisal.signs).for_each(|(output, sign)| *output = [error * sign]);
        self.value.net.backward(&appraisal.situation, &situation, &mut lesson.value);
        self.pieces.net.backward(&appraisal.pieces, &pieces, &mut lesson.pieces);
    }

    fn descend(&mut self, lessons: &[Lesson], pace: Pace) {
        // A game's whole gradient counts as one sample, since the optimiser cares only that it is not tiny.
        let games = lessons.len();
        let Self { policy, value, pieces } = self;
        let faster = Pace { rate: pace.rate * 2.5, ..pace };
        rayon::scope(|scope| {
            scope.spawn(|_| value.descend(lessons.iter().map(|lesson| &lesson.value), games, pace));
            scope.spawn(|_| pieces.descend(lessons.iter().map(|lesson| &lesson.pieces), games, faster));
            policy.descend(lessons.iter().map(|lesson| &lesson.policy), games, pace);
        });
    }
}

impl Tally {
    fn of(game: &Game) -> Self {
        Self {
            games: 1.0,
            draws: f32::from(game.score == 0.5),
            score_against_rival: game.score_against_rival,
            plies: game.plies.len() as f32,
            squared_advantage: game.plies.iter().map(|ply| ply.advantage.powi(2)).sum(),
        }
    }

    fn add(&mut self, other: Self) {
        self.games += other.games;
        self.draws += other.draws;
        self.score_against_rival += other.score_against_rival;
        self.plies += other.plies;
        self.squared_advantage += other.squared_advantage;
    }

    fn print(self, games: u64, since: Instant) {
        eprintln!(
            "{games} games, {:.0} a second: {:.1}% drawn, {:.0} moves each, advantages of {:.4}",
            self.games / since.elapsed().as_secs_f32(),
            100.0 * self.draws / self.games,
            self.plies / self.games,
            (self.squared_advantage / self.plies).sqrt(),
        );
    }
}
