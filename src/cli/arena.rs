//! `siguo arena`: a match between two computer players.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use indicatif::ProgressBar;

use super::table_options::{TableOptions, one_of};
use crate::{
    host::arena::{Contender, Match, Tally},
    language::Language,
    tr,
};

const MOST_GAMES: i64 = 1_000_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// The player whose score is reported
    #[arg(ignore_case = true, value_parser = one_of(Contender::all(), Contender::word))]
    a: Contender,
    /// Its opponent
    #[arg(ignore_case = true, value_parser = one_of(Contender::all(), Contender::word))]
    b: Contender,
    /// How many games; each deal is played twice, with the sides swapped
    #[arg(long, value_name = "N", default_value_t = 200)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MOST_GAMES))]
    games: u32,
    #[command(flatten)]
    table: TableOptions,
    /// The same seed gives the same games
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(Arguments { a, b, games, table, seed, json }: Arguments, language: Language) -> ExitCode {
    let rules = table.rules().unwrap_or_else(|error| error.exit());
    let progress = ProgressBar::new(games.into());
    let tally = Match { a, b, rules, games, seed }.play(|| progress.inc(1));
    progress.finish_and_clear();
    let report = if json { as_json(&tally) } else { as_text(a, b, &tally, language) };
    match writeln!(io::stdout(), "{report}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("{}", tr!(language, "arena-unwritten", cause = error.to_string()));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn as_json(tally: &Tally) -> String {
    serde_json::json!({
        "games": tally.games(),
        "wins": tally.wins,
        "draws": tally.draws,
        "losses": tally.losses,
        "score": tally.score(),
        "interval": tally.interval(),
        "mean_moves": tally.mean_moves(),
        "undone": tally.undone_share(),
    })
    .to_string()
}

fn as_text(a: Contender, b: Contender, tally: &Tally, language: Language) -> String {
    let percent = |share: f64| format!("{:.1}%", 100.0 * share);
    let [low, high] = tally.interval().map(percent);
    let Tally { wins, draws, losses, .. } = *tally;
    let (moves, undone) = (format!("{:.0}", tally.mean_moves()), percent(tally.undone_share()));
    [
        tr!(language, "arena-match", a = a.word(), b = b.word(), games = tally.games()),
        tr!(language, "arena-results", wins = wins, draws = draws, losses = losses),
        tr!(language, "arena-score", score = percent(tally.score()), low = low, high = high),
        tr!(language, "arena-moves", moves = moves, a = a.word(), undone = undone),
    ]
    .join("\n")
}
