//! `siguo arena`: a match between two computer players, or a round robin of more.

mod progress;
mod report;
mod saved_games;
mod scribe;

use std::{
    io,
    path::PathBuf,
    process::ExitCode,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Instant,
};

use clap::builder::ArgPredicate;
use indicatif::ProgressBar;
use siguo_ai::Budget;
use siguo_arena::{ArenaGame, Contender, Match, Sprt, engine::kill_engines_and_exit, pool};
use siguo_language::{Describe, Language, tr};
use siguo_rules::Rules;
use siguo_storage::disk::DiskError;

use self::{
    progress::{Progress, Terms},
    report::Report,
    saved_games::SavedGames,
    scribe::Scribe,
};
use super::{
    engine::PatienceFlags,
    output::{WRONG_CALL, complain, escape_controls, exit_code, fail, warn},
    serve::stop_signal,
    table_flags::TableFlags,
};

/// The code that a shell gives a program that Ctrl+C has ended.
const INTERRUPTED: i32 = 130;
const MOST_GAMES: i64 = 1_000_000;
const MOST_MILLIS: i64 = 600_000;
const MOST_PLAYERS: usize = 64;

#[derive(clap::Args)]
pub struct Arguments {
    a: Contender,
    b: Contender,
    #[arg(num_args = ..=MOST_PLAYERS - 2, conflicts_with_all = ["sprt", "calls"])]
    more: Vec<Contender>,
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
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    #[command(flatten)]
    patience: PatienceFlags,
    #[arg(long)]
    json: bool,
}

pub fn run(mut arguments: Arguments, language: Language) -> ExitCode {
    let rules = arguments.table.rules().unwrap_or_else(|error| error.exit());
    if let Some(unfit) = arguments.contenders().find(|player| !player.can_play(&rules)) {
        warn(&match unfit {
            Contender::Engine(_) => tr!(language, "engine-needs-contest"),
            _ => tr!(language, "arena-wrong-game", player = escape_controls(&unfit.to_string())),
        });
        return WRONG_CALL.into();
    }
    let scribe = match arguments.prepare(rules, language) {
        Ok(scribe) => Arc::new(Mutex::new(scribe)),
        Err(cause) => return fail(&cause),
    };
    if let Err(error) = report_on_signal(scribe.clone()) {
        return fail(&DiskError::Io(error).describe(language));
    }
    let matches = lock(&scribe).report.matches.clone();
    let played = (0..).zip(&matches).try_for_each(|(index, (_, contest))| {
        let so_far = lock(&scribe).progress.tallies[index as usize];
        let game_over =
            |number, game: &ArenaGame| lock(&scribe).note_game(contest, index * contest.games + number, game);
        contest.play_on(so_far, game_over, |total| lock(&scribe).note_total(index as usize, total)).map(drop)
    });
    let mut scribe = lock(&scribe);
    scribe.close();
    match played {
        Ok(()) => exit_code(scribe.print_report(), scribe.is_sound, language),
        Err(error) => fail(&error.describe(language)),
    }
}

fn lock(scribe: &Mutex<Scribe>) -> MutexGuard<'_, Scribe> {
    scribe.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ctrl+C prints the score so far, and ends the engines.
fn report_on_signal(scribe: Arc<Mutex<Scribe>>) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
    let stopped = {
        let _context = runtime.enter();
        stop_signal()
    };
    let wait = move || {
        runtime.block_on(stopped);
        // It stays locked, so that no engine that is ended here counts as having forfeited.
        let mut scribe = lock(&scribe);
        scribe.close();
        let _ = scribe.print_report();
        kill_engines_and_exit(INTERRUPTED)
    };
    std::thread::Builder::new().spawn::<_, ()>(wait).map(drop)
}

impl Arguments {
    fn contenders(&mut self) -> impl Iterator<Item = &mut Contender> {
        [&mut self.a, &mut self.b].into_iter().chain(&mut self.more).chain(&mut self.partner)
    }

    /// Fails before the first game if a player cannot start, there is no layout, or a file cannot be kept.
    fn prepare(mut self, rules: Rules, language: Language) -> Result<Scribe, String> {
        let patience = self.patience;
        for contender in self.contenders() {
            contender.load_weights().map_err(|error| error.describe(language))?;
            if let Contender::Engine(command) = contender {
                patience.prepare(command, language)?;
            }
        }
        let mut layouts = Vec::new();
        if let Some(path) = &self.layouts {
            layouts = pool::read(path, |file, error| complain(file, &error.describe(language)));
            if layouts.is_empty() {
                return Err(tr!(language, "arena-no-layouts", path = path.display().to_string()));
            }
        }

        let Self { games, seed, nodes, move_ms, calls, .. } = self;
        let players = Vec::from_iter([self.a, self.b].into_iter().chain(self.more));
        let pairs = (0..players.len()).flat_map(|b| (0..b).map(move |a| [a, b]));
        let between = |[a, b]: [usize; 2]| Match {
            budget: nodes.map(Budget::Nodes).or(move_ms.map(Budget::Millis)).unwrap_or_default(),
            layouts: layouts.clone(),
            partner: self.partner.clone(),
            calls,
            test: self.sprt,
            ..Match::new(players[a].clone(), players[b].clone(), rules, games, seed)
        };
        let matches = Vec::from_iter(pairs.map(|pair| (pair, between(pair))));

        let players = Vec::from_iter(players.iter().map(ToString::to_string));
        let partner = self.partner.map(|partner| partner.to_string());
        let terms = Terms {
            players: players.clone(),
            partner,
            rules,
            seed,
            nodes,
            move_ms,
            layouts: layouts.len(),
            calls,
        };
        let progress = Progress::load(self.resume.as_deref(), terms, matches.len(), language)?;
        let claim = |folder: PathBuf| {
            SavedGames::claim(&folder, seed)
                .map_err(|error| format!("{}: {}", folder.display(), DiskError::Io(error).describe(language)))
        };
        let to_play = progress.tallies.iter().map(|tally| u64::from(games.saturating_sub(tally.games())));
        Ok(Scribe {
            saved_games: self.save.map(claim).transpose()?,
            bar: ProgressBar::new(to_play.sum()),
            report: Report { players, matches, as_json: self.json, with_elo: self.elo, language },
            progress,
            progress_file: self.resume,
            saved_at: Instant::now(),
            log_file: self.log,
            is_sound: true,
        })
    }
}
