//! Rebuilds `assets/layouts`, and measures the library. See `docs/reference/library.md`.

mod choose;
mod measure;
mod survey;
mod trials;

use std::{env, error::Error, fs, path::Path};

use clap::Parser;
use ron::ser::PrettyConfig;
use serde::Serialize;
use siguo_arena::{Tally, trial::Trial};
use siguo_layouts::{Form, library, library::Entry};
use siguo_replays::habits::Habits;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

#[derive(Parser)]
enum Task {
    /// Count placements and habits and weigh the advice, from the real games in SIGUO_GAMES
    Statistics,
    /// Weigh the advice in the lab's games, with the real layouts in SIGUO_GAMES
    Trials {
        #[arg(long, default_value_t = 14_000)]
        games: u32,
    },
    /// Improve the library's layouts, avoiding those of the real games in SIGUO_GAMES
    Library {
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// For each layout, at most
        #[arg(long, default_value_t = 16)]
        swaps: usize,
    },
    /// Give each layout of the library its score in the lab
    Score {
        #[arg(long, default_value_t = 6)]
        seed: u64,
        /// For each layout
        #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u32).range(1..))]
        games: u32,
    },
    /// Play the library against the real layouts in SIGUO_GAMES, with a player that searches
    Check {
        #[arg(long, default_value_t = 3)]
        seed: u64,
        #[arg(long, default_value_t = 80, value_parser = clap::value_parser!(u32).range(1..))]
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
        Task::Trials { games } => write("lab", 1, &survey::evidence(&trials::play(&real_games()?, games)))?,
        Task::Library { seed, swaps } => {
            let taken = real_games()?.iter().map(|played| played.layout).collect();
            write_library(&choose::library(&taken, swaps, seed))?;
        }
        Task::Score { seed, games } => {
            let mut rng = fastrand::Rng::with_seed(seed);
            let mut entries = library::all().to_vec();
            let mut tallies = Vec::new();
            for entry in &mut entries {
                let report = Trial::of(entry.layout, games, rng.u64(..)).run(|_| true);
                entry.lab = Some(report.lab_score());
                tallies.push((entry.form, report.tally));
            }
            for form in Form::ALL {
                print(
                    form.word(),
                    tallies.iter().filter(|(own, _)| *own == form).map(|&(_, tally)| tally).sum(),
                );
            }
            print("library", tallies.iter().map(|&(_, tally)| tally).sum());
            write_library(&entries)?;
        }
        Task::Check { seed, games } => {
            let real = Vec::from_iter(real_games()?.iter().map(|played| played.layout));
            print("library", measure::with_search(&real, games, seed));
        }
    }
    Ok(())
}

fn write_library(entries: &[Entry]) -> Result<(), Box<dyn Error>> {
    write("library", 1, &Vec::from_iter(entries.iter().map(Entry::to_file)))
}

fn print(name: &str, tally: Tally) {
    let Tally { wins, draws, losses, .. } = tally;
    let (score, [low, high]) = (100.0 * tally.score(), tally.interval().map(|end| 100.0 * end));
    println!("{name}: {wins}-{draws}-{losses}, {score:.1}% ({low:.1}% to {high:.1}%)");
}

fn write(name: &str, depth: usize, data: &impl Serialize) -> Result<(), Box<dyn Error>> {
    let text = ron::ser::to_string_pretty(data, PrettyConfig::new().depth_limit(depth).new_line("\n"))?;
    let path = Path::new(ROOT).join(format!("assets/layouts/{name}.ron"));
    Ok(fs::write(path, format!("// Generated: see docs/reference/library.md.\n{text}\n"))?)
}
