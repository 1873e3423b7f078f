//! Trains the networks, from the real games in `SIGUO_GAMES` and by self-play. `docs/development/training.md` has the commands.

mod beliefs;
mod flip;
mod float_net;
mod folder;
mod imitation;
mod layouts;
mod learner;
mod people;
mod predictability;
mod self_play;
mod simulation;
mod soap;

use std::path::PathBuf;

use clap::Parser;

use crate::{folder::Folder, simulation::Players};

/// Duels get one game for this many of four players.
const GAMES_A_DUEL: u64 = 3;
/// At last the beliefs learn from one simulated game for this many of self-play.
const GAMES_A_SIMULATED: u64 = 12;

#[derive(Parser)]
struct Arguments {
    /// Where the networks are written. Those that it lacks are read from assets/models
    folder: PathBuf,
    #[command(subcommand)]
    stage: Stage,
}

/// Each stage needs the networks of those before it.
#[derive(clap::Subcommand)]
enum Stage {
    /// Every stage in turn, from nothing. Run again, it goes on with self-play from its last checkpoint
    All(self_play::Course),
    /// The odds of hidden ranks
    Beliefs {
        /// Also learns from this many games between the folder's networks
        #[arg(default_value_t = 0)]
        simulated: u64,
    },
    /// The patterns in which people deploy
    Layouts,
    /// The moves that people make
    People,
    /// Winning chances between people
    Chances,
    /// The policy and the value that self-play gives
    SelfPlay {
        #[command(flatten)]
        course: self_play::Course,
        /// Duels have networks of their own
        #[arg(long, default_value = "4")]
        players: Players,
    },
    /// The flip game's evaluation, from the built-in one. It needs no real games
    Flip { games: u64 },
    /// Learns nothing, and prints the networks' figures on the test games
    Measure,
}

fn main() {
    let Arguments { folder, stage } = Arguments::parse();
    let folder = &Folder(folder);
    let (learnt, held_out) = if let Stage::Flip { .. } = stage { Default::default() } else { people::read() };
    match stage {
        Stage::All(course) => {
            if folder.self_play_games(Players::Four).is_none() {
                beliefs::train(&learnt, 0, folder);
                layouts::train(&learnt, folder);
                imitation::train_policy(&learnt, folder);
                imitation::train_chances(&learnt, folder);
                self_play::begin(folder);
            }
            self_play::train(&learnt, folder, Players::Four, course);
            if folder.self_play_games(Players::Two).is_none() {
                self_play::begin_duels(folder);
            }
            let mut duels = course;
            duels.games /= GAMES_A_DUEL;
            self_play::train(&learnt, folder, Players::Two, duels);
            beliefs::train(&learnt, course.games / GAMES_A_SIMULATED, folder);
        }
        Stage::Beliefs { simulated } => beliefs::train(&learnt, simulated, folder),
        Stage::Layouts => layouts::train(&learnt, folder),
        Stage::People => imitation::train_policy(&learnt, folder),
        Stage::Chances => imitation::train_chances(&learnt, folder),
        Stage::SelfPlay { course, players } => self_play::train(&learnt, folder, players, course),
        Stage::Flip { games } => flip::train(folder, games),
        Stage::Measure => {
            let models = folder.models();
            println!("beliefs: {:.4} bits", beliefs::bits(&models, &held_out));
            let agreement = imitation::agreement(&models, &held_out);
            println!("people: first choice made in {:.1}% of moves", agreement * 100.0);
            predictability::print(folder, &held_out);
        }
    }
}
