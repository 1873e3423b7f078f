//! Rebuilds `assets/layouts`, and measures the library. See `docs/library.md`.

mod choose;
mod measure;
mod survey;
mod trials;

use std::{env, error::Error, fs, path::Path};

use clap::Parser;
use ron::ser::PrettyConfig;
use serde::Serialize;
use siguo_arena::Tally;
use siguo_layouts::{Style, library};
use siguo_replays::habits::Habits;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

#[derive(Parser)]
enum Task {
    /// Count placements and habits and weigh the advice, from the real games in SIGUO_GAMES
    Statistics,
    /// Choose the library's layouts, avoiding those of the real games in SIGUO_GAMES
    Library {
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// For each candidate
        #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
        games: u32,
    },
    /// Weigh each trait of the real layouts in SIGUO_GAMES, among people and in the lab's games
    Trials {
        #[arg(long, default_value_t = 3000)]
        games: u32,
    },
    /// Play the library against random legal layouts
    Measure {
        #[arg(long, default_value_t = 2)]
        seed: u64,
        /// For each layout
        #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
        games: u32,
    },
}

fn main() -> Result<(), Box<dyn Error>> {
    let real_games = || {
        survey::read(
            env::var_os("SIGUO_GAMES").ok_or("SIGUO_GAMES must name the folder of real games")?.as_ref(),
        )
    };
    match Task::parse() {
        Task::Statistics => {
            let real = real_games()?;
            write("placement", 2, &survey::placement(&real))?;
            write("habits", 2, &real.iter().map(|played| played.habits).sum::<Habits>())?;
            write("advice", 1, &survey::evidence(&real))?;
        }
        Task::Library { seed, games } => {
            let taken = real_games()?.iter().map(|played| played.layout).collect();
            write("library", 1, &choose::library(&taken, games, seed))?;
        }
        Task::Trials { games } => {
            let real = real_games()?;
            let in_trials = survey::evidence(&trials::play(&real, games));
            for (kind, people) in survey::evidence(&real) {
                println!(
                    "{kind:?}: people {:?}, trials {:?}",
                    people.difference, in_trials[&kind].difference
                );
            }
        }
        Task::Measure { seed, games } => {
            let mut rng = fastrand::Rng::with_seed(seed);
            let mut all = Vec::new();
            for style in Style::ALL {
                let entries = library::all().iter().filter(|entry| entry.style == style);
                let tally =
                    entries.map(|entry| measure::against_random(entry.layout, games, rng.u64(..))).sum();
                print(style.word(), tally);
                all.push(tally);
            }
            print("library", all.into_iter().sum());
        }
    }
    Ok(())
}

fn print(name: &str, tally: Tally) {
    let Tally { wins, draws, losses, .. } = tally;
    let (score, [low, high]) = (100.0 * tally.score(), tally.interval().map(|end| 100.0 * end));
    println!("{name}: {wins}-{draws}-{losses}, {score:.1}% ({low:.1}% to {high:.1}%)");
}

fn write(name: &str, depth: usize, data: &impl Serialize) -> Result<(), Box<dyn Error>> {
    let text = ron::ser::to_string_pretty(data, PrettyConfig::new().depth_limit(depth).new_line("\n"))?;
    let path = Path::new(ROOT).join(format!("assets/layouts/{name}.ron"));
    Ok(fs::write(path, format!("// Generated: see docs/library.md.\n{text}\n"))?)
}
