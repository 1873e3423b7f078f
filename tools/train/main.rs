//! Rebuilds `assets/models` from the real games in `SIGUO_GAMES` and from self-play. `docs/computer.md` has the commands.

mod beliefs;
mod calibration;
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
    SelfPlay(self_play::Course),
    /// Learns nothing, and prints the figures of the present models
    Measure,
}

fn main() {
    let stage = Stage::parse();
    let (learnt, held_out) = people::read();
    match stage {
        Stage::Beliefs => beliefs::train(&learnt),
        Stage::People => imitation::train_policy(&learnt),
        Stage::Chances => imitation::train_chances(&learnt),
        Stage::SelfPlay(course) => self_play::train(&learnt, course),
        Stage::Measure => {
            let beliefs = learner::load("beliefs");
            println!("beliefs: {:.4} bits", beliefs::bits(&beliefs, &held_out));
            let agreement = imitation::agreement(&beliefs, &learner::load("people"), &held_out);
            println!("people: first choice made in {:.1}% of moves", agreement * 100.0);
            calibration::print(&held_out);
        }
    }
}
