//! Rebuilds `assets/models` from `../shared/games` and from self-play. `docs/computer.md` has the commands.

mod beliefs;
mod imitation;
mod learner;
mod people;
mod self_play;

use clap::Parser;

/// Each stage needs the models of those before it.
#[derive(Parser)]
enum Stage {
    /// The odds of hidden ranks
    Beliefs,
    /// The moves that people make
    People,
    /// Winning chances between people
    Chances,
    /// The policy and the value that self-play gives
    SelfPlay {
        rounds: u64,
        #[arg(long, default_value_t = 0.001)]
        rate: f32,
        #[arg(long, default_value_t = 4)]
        seed: u64,
        /// Go on from the present policy and value
        #[arg(long)]
        resume: bool,
    },
}

/// A stage that learns from people ends with its figures on the games that it did not see.
fn main() {
    let stage = Stage::parse();
    let (learnt, held_out) = people::read();
    match stage {
        Stage::Beliefs => {
            beliefs::train(&learnt);
            println!("beliefs: {:.4} bits", beliefs::bits(&learner::load("beliefs"), &held_out));
        }
        Stage::People => {
            imitation::train_policy(&learnt);
            let agreement =
                imitation::agreement(&learner::load("beliefs"), &learner::load("people"), &held_out);
            println!("people: first choice made in {:.1}% of moves", agreement * 100.0);
        }
        Stage::Chances => {
            imitation::train_chances(&learnt);
            imitation::print_calibration(&learner::load("chances"), &held_out);
        }
        Stage::SelfPlay { rounds, rate, seed, resume } => {
            self_play::train(&learnt, rounds, rate, seed, resume)
        }
    }
}
