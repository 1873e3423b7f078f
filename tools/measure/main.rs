//! Measures what `siguo arena` cannot. The pages in `docs` have the figures.

mod blunders;
mod calls;
mod campaign;
mod chances;
mod coach;
mod flip_leads;
mod positions;
mod raids;
mod styles;

use std::path::PathBuf;

use clap::Parser;
use siguo_ai::{Budget, Level};
use siguo_arena::Contender;

#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    topic: Topic,
    /// For each figure
    #[arg(long, global = true, default_value_t = 200)]
    games: u32,
    /// What a search may simulate for a move
    #[arg(long, global = true, default_value_t = 1000)]
    nodes: u32,
}

#[derive(clap::Subcommand)]
enum Topic {
    /// How each style plays at a level, and how strong it is
    Styles { level: Level },
    /// How often a level follows each call
    Calls { level: Level },
    /// What a level scores in the player's seat at these tables of the campaign
    Campaign { level: Level, tables: Vec<u8> },
    /// How long the review of each replay takes, and how well a longer one agrees
    Coach { files: Vec<PathBuf> },
    /// How many plain blunders the coach finds, of `--games` that are planted in these replays
    Blunders { files: Vec<PathBuf> },
    /// How well the winning chances fit these replays, and `--games` between computers
    Chances { files: Vec<PathBuf> },
    /// Finds test positions in games between computers, and prints them
    Mine {
        /// Only those whose answers are searched, which change with the networks
        #[arg(long)]
        searched: bool,
    },
    /// How many of `--games` lone raiders each of these players stops
    Raids { players: Vec<Contender> },
    /// How `marshal`'s flip games against a player end, and those in which it had a clear lead
    FlipLeads { opponent: Contender },
    /// How many of the test positions a level solves
    Solve { level: Level },
}

fn main() {
    let Arguments { topic, games, nodes } = Arguments::parse();
    let budget = Budget::Nodes(nodes);
    match topic {
        Topic::Styles { level } => styles::print(level, games, budget),
        Topic::Calls { level } => calls::print(level, games, budget),
        Topic::Campaign { level, tables } => campaign::print(level, &tables, games, budget),
        Topic::Coach { files } => coach::print(&files),
        Topic::Blunders { files } => blunders::print(&files, games),
        Topic::Chances { files } => chances::print(&files, games),
        Topic::Mine { searched } => positions::mine(searched),
        Topic::Raids { players } => raids::print(&players, games, budget),
        Topic::FlipLeads { opponent } => flip_leads::print(opponent, games, budget),
        Topic::Solve { level } => positions::solve(level, budget),
    }
}
