//! `siguo arena`: a match between two computer players.

use std::{
    io,
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use clap::builder::ArgPredicate;
use indicatif::ProgressBar;
use siguo_ai::Budget;
use siguo_arena::{ArenaGame, Contender, Match, Sprt, Tally, engine::kill_engines_and_exit, pool};
use siguo_language::{Describe, Language, tr};
use siguo_replays::export;
use siguo_storage::{disk, disk::DiskError};

use super::{
    output::{complain, escape_controls, exit_code, fail, warn},
    saved_games::SavedGames,
    serve::stop_signal,
    table_flags::TableFlags,
};

/// The code that a shell gives a program that Ctrl+C has ended.
const INTERRUPTED: i32 = 130;
const MOST_GAMES: i64 = 1_000_000;
const MOST_MILLIS: i64 = 600_000;

#[derive(clap::Args)]
pub struct Arguments {
    a: Contender,
    b: Contender,
    #[arg(
        long,
        value_name = "N",
        default_value_t = 200,
        default_value_if("sprt", ArgPredicate::IsPresent, "20000")
    )]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MOST_GAMES))]
    games: u32,
    #[command(flatten)]
    table: TableFlags,
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[arg(long, value_name = "N", conflicts_with = "move_ms", value_parser = clap::value_parser!(u32).range(1..))]
    nodes: Option<u32>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=MOST_MILLIS))]
    move_ms: Option<u32>,
    #[arg(long, value_name = "PATH")]
    layouts: Option<PathBuf>,
    #[arg(long, value_name = "PLAYER")]
    partner: Option<Contender>,
    #[arg(long)]
    calls: bool,
    #[arg(long)]
    elo: bool,
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments, language: Language) -> ExitCode {
    let Arguments {
        a,
        b,
        games,
        table,
        seed,
        nodes,
        move_ms,
        layouts,
        partner,
        calls,
        elo,
        sprt,
        save,
        json,
    } = arguments;
    let rules = table.rules().unwrap_or_else(|error| error.exit());
    let budget = nodes.map(Budget::Nodes).or(move_ms.map(Budget::Millis)).unwrap_or_default();
    let mut contest = Match { budget, partner, calls, test: sprt, ..Match::new(a, b, rules, games, seed) };
    if contest.contenders().any(|contender| matches!(contender, Contender::Engine(_)))
        && let Err(error) = end_engines_on_signal()
    {
        return fail(&DiskError::Io(error).describe(language));
    }
    if let Err(cause) = prepare(&mut contest, layouts.as_deref(), language) {
        return fail(&cause);
    }
    let saved_games = match save.as_deref().map(|folder| (folder, SavedGames::claim(folder, seed))) {
        Some((folder, Err(error))) => {
            return fail(&format!("{}: {}", folder.display(), DiskError::Io(error).describe(language)));
        }
        claimed => claimed.and_then(|(_, games)| games.ok()),
    };
    let (progress, all_saved) = (ProgressBar::new(games.into()), AtomicBool::new(true));
    let tally = contest.play(|number, game| {
        progress.suspend(|| tell_forfeit(&contest, number, game, language));
        if let Some(file) = saved_games.as_ref().map(|games| games.path(number))
            && let Err(error) = disk::write(&file, export::to_ron(&contest.replay(game)).as_bytes())
        {
            all_saved.store(false, Relaxed);
            progress.suspend(|| complain(&file, &error.describe(language)));
        }
        progress.inc(1);
    });
    progress.finish_and_clear();
    let tally = match tally {
        Ok(tally) => tally,
        Err(error) => return fail(&error.describe(language)),
    };
    let report = if json { as_json(&contest, &tally) } else { as_text(&contest, &tally, elo, language) };
    exit_code(writeln!(io::stdout(), "{report}"), all_saved.into_inner(), language)
}

fn end_engines_on_signal() -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
    let stopped = {
        let _context = runtime.enter();
        stop_signal()
    };
    let wait = move || {
        runtime.block_on(stopped);
        kill_engines_and_exit(INTERRUPTED)
    };
    std::thread::Builder::new().spawn::<_, ()>(wait).map(drop)
}

/// Fails before the first game if a player cannot start, there is no layout, or the replays cannot be kept.
fn prepare(contest: &mut Match, layouts: Option<&Path>, language: Language) -> Result<(), String> {
    if let Some(path) = layouts {
        contest.layouts = pool::read(path, |file, error| complain(file, &error.describe(language)));
        if contest.layouts.is_empty() {
            return Err(tr!(language, "arena-no-layouts", path = path.display().to_string()));
        }
    }
    for contender in contest.contenders() {
        contender.load_weights().map_err(|error| error.describe(language))?;
        if let Contender::Engine(command) = contender {
            command.check().map_err(|error| error.describe(language))?;
        }
    }
    Ok(())
}

fn tell_forfeit(contest: &Match, number: u32, game: &ArenaGame, language: Language) {
    if let Some((seat, forfeit)) = &game.forfeit {
        let (player, cause) = (contest.at(*seat, game.side).to_string(), forfeit.describe(language));
        let text = tr!(language, "arena-forfeit", game = number + 1, player = player, cause = cause);
        warn(&escape_controls(&text));
    }
}

fn as_json(contest: &Match, tally: &Tally) -> String {
    let test = contest.test.map(|test| {
        serde_json::json!({
            "low": test.low,
            "high": test.high,
            "llr": test.log_likelihood_ratio(tally.pairs),
            "verdict": test.verdict(tally.pairs).word(),
        })
    });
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
        "pairs": tally.pairs.0,
        "elo": tally.elo(),
        "elo_interval": tally.elo_interval(),
        "sprt": test,
    })
    .to_string()
}

fn as_text(contest: &Match, tally: &Tally, with_elo: bool, language: Language) -> String {
    let [a, b] = [&contest.a, &contest.b].map(|contender| escape_controls(&contender.to_string()));
    let percent = |share: f64| format!("{:.1}%", 100.0 * share);
    let [low, high] = tally.interval().map(percent);
    let Tally { wins, draws, losses, .. } = *tally;
    let (moves, undone) = (format!("{:.0}", tally.mean_moves()), percent(tally.undone_share()));
    let mut lines = vec![
        tr!(language, "arena-match", a = &a, b = b, games = tally.games()),
        tr!(language, "arena-results", wins = wins, draws = draws, losses = losses),
        tr!(language, "arena-score", score = percent(tally.score()), low = low, high = high),
        tr!(language, "arena-moves", moves = moves, a = &a, undone = undone),
    ];
    let signed = |elo: f64| format!("{elo:+.0}").replace("inf", "∞");
    if with_elo || contest.test.is_some() {
        let [low, high] = tally.elo_interval().map(signed);
        lines.push(tr!(language, "arena-elo", elo = signed(tally.elo()), low = low, high = high));
    }
    if let Some(test) = contest.test {
        let verdict = tr!(language, &format!("arena-{}", test.verdict(tally.pairs)));
        let [ratio, bound] =
            [test.log_likelihood_ratio(tally.pairs), Sprt::bound()].map(|number| format!("{number:.2}"));
        let [low, high] = [test.low, test.high].map(|elo| format!("{elo:+}"));
        lines.push(tr!(
            language,
            "arena-sprt",
            low = low,
            high = high,
            verdict = verdict,
            ratio = ratio,
            bound = bound
        ));
    }
    lines.join("\n")
}
