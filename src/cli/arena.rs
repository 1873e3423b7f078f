//! `siguo arena`: a match between two computer players.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use indicatif::ProgressBar;

use super::{
    output::{complain, escape_controls, exit_code, warn},
    table_options::TableOptions,
};
use crate::{
    ai::Budget,
    files::disk::{self, DiskFault},
    host::{
        arena::{Bout, Contender, Match, Tally},
        export,
    },
    language::{Describe, Language},
    tr,
};

const MOST_GAMES: i64 = 1_000_000;
const MOST_MILLIS: i64 = 600_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// The player whose score is reported: a level, random, or engine:COMMAND
    a: Contender,
    /// Its opponent
    b: Contender,
    /// How many games; each deal is played twice, with the sides swapped
    #[arg(long, value_name = "N", default_value_t = 200)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MOST_GAMES))]
    games: u32,
    #[command(flatten)]
    table: TableOptions,
    /// The same seed and --nodes give the same games
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many moves a search may simulate for each that it makes
    #[arg(long, value_name = "N", conflicts_with = "move_ms", value_parser = clap::value_parser!(u32).range(1..))]
    nodes: Option<u32>,
    /// How many milliseconds a search may take for a move
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=MOST_MILLIS))]
    move_ms: Option<u32>,
    /// Keep each game as a replay in this folder
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments, language: Language) -> ExitCode {
    let Arguments { a, b, games, table, seed, nodes, move_ms, save, json } = arguments;
    let rules = table.rules().unwrap_or_else(|error| error.exit());
    let budget = nodes.map(Budget::Nodes).or(move_ms.map(Budget::Millis)).unwrap_or_default();
    let contest = Match { a, b, rules, games, seed, budget };
    if !can_start(&contest, save.as_ref(), language) {
        return ExitCode::FAILURE;
    }
    let (progress, all_saved) = (ProgressBar::new(games.into()), AtomicBool::new(true));
    let tally = contest.play(|number, bout| {
        progress.suspend(|| tell_forfeit(&contest, number, bout, language));
        if let Some(file) =
            save.as_ref().map(|folder| folder.join(format!("seed-{seed}-game-{:04}.ron", number + 1)))
            && let Err(fault) = disk::write(&file, export::to_ron(&contest.replay(bout)).as_bytes())
        {
            all_saved.store(false, Relaxed);
            progress.suspend(|| complain(&file, &fault.describe(language)));
        }
        progress.inc(1);
    });
    progress.finish_and_clear();
    let report = if json { as_json(&tally) } else { as_text(&contest, &tally, language) };
    exit_code(writeln!(io::stdout(), "{report}"), all_saved.into_inner(), language)
}

fn can_start(contest: &Match, save: Option<&PathBuf>, language: Language) -> bool {
    for contender in [&contest.a, &contest.b] {
        if let Contender::Engine(command) = contender
            && let Err(error) = command.check()
        {
            let cause = DiskFault::Io(error).describe(language);
            warn(&escape_controls(&tr!(
                language,
                "arena-no-engine",
                command = &command.typed,
                cause = cause
            )));
            return false;
        }
    }
    save.is_none_or(|folder| {
        std::fs::create_dir_all(folder)
            .map_err(|error| complain(folder, &DiskFault::Io(error).describe(language)))
            .is_ok()
    })
}

fn tell_forfeit(contest: &Match, number: u32, bout: &Bout, language: Language) {
    if let Some((seat, forfeit)) = &bout.forfeit {
        let (player, cause) = (contest.at(*seat, bout.side).to_string(), forfeit.describe(language));
        warn(&escape_controls(&tr!(
            language,
            "arena-forfeit",
            game = number + 1,
            player = player,
            cause = cause
        )));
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
        "over_a_second": tally.slow_share(),
        "forfeits": tally.forfeits,
    })
    .to_string()
}

fn as_text(contest: &Match, tally: &Tally, language: Language) -> String {
    let [a, b] = [&contest.a, &contest.b].map(|contender| escape_controls(&contender.to_string()));
    let percent = |share: f64| format!("{:.1}%", 100.0 * share);
    let [low, high] = tally.interval().map(percent);
    let Tally { wins, draws, losses, .. } = *tally;
    let (moves, undone) = (format!("{:.0}", tally.mean_moves()), percent(tally.undone_share()));
    [
        tr!(language, "arena-match", a = &a, b = b, games = tally.games()),
        tr!(language, "arena-results", wins = wins, draws = draws, losses = losses),
        tr!(language, "arena-score", score = percent(tally.score()), low = low, high = high),
        tr!(language, "arena-moves", moves = moves, a = &a, undone = undone),
    ]
    .join("\n")
}
