//! `siguo analyse`: what a seat can know at a point of a replay.

use std::{
    collections::VecDeque,
    io,
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
    sync::mpsc::{Receiver, SyncSender, sync_channel},
    thread,
};

use serde::{Serialize, Serializer};
use siguo_ai::{
    Budget, Level, analysis,
    knowledge::{Beliefs, Observer, Odds, likeliest},
};
use siguo_language::{Describe, Language, tr};
use siguo_replays::{ReadError, Timeline, games::Game, import, is_unrelated};
use siguo_rules::{BySeat, Fate, GameState, Rank, Seat, Setup, View};
use siguo_storage::walk::files_at;

use super::{
    output::{complain, exit_code, json_line, printable},
    table_flags::one_of,
};

/// How many positions of a file may wait to be printed.
const FINDINGS_AHEAD: usize = 512;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("when").required(true))]
pub struct Arguments {
    #[arg(required = true, value_name = "REPLAY")]
    replays: Vec<PathBuf>,
    #[arg(long, value_name = "N", group = "when")]
    at: Option<u32>,
    #[arg(long, value_name = "N", group = "when", value_parser = clap::value_parser!(u32).range(1..))]
    every: Option<u32>,
    #[arg(long, ignore_case = true, value_parser = one_of(Seat::ALL, Seat::word))]
    seat: Option<Seat>,
    #[arg(long, default_value_t = Level::Marshal, ignore_case = true, value_parser = one_of(Level::ALL, Level::word))]
    level: Level,
    #[arg(long, value_name = "N", default_value_t = 4000, value_parser = clap::value_parser!(u32).range(1..))]
    nodes: u32,
    #[arg(long)]
    odds_only: bool,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    file: String,
    at: u32,
    seat: Seat,
    best: Option<String>,
    win: Option<f32>,
    pieces: Vec<Piece>,
}

#[derive(Serialize)]
struct Piece {
    point: String,
    seat: Seat,
    #[serde(serialize_with = "by_rank")]
    odds: Odds,
}

fn by_rank<S: Serializer>(odds: &Odds, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(Rank::ALL.map(Rank::word).into_iter().zip(odds))
}

/// A damaged file gives what could be analysed, and then its error.
type Finding = Result<Report, String>;

pub fn run(arguments: &Arguments, language: Language) -> ExitCode {
    let mut all_sound = true;
    let printed = thread::scope(|scope| {
        // Files are analysed side by side, and each one's findings wait until those before it are printed.
        let mut started = VecDeque::<(PathBuf, Receiver<Finding>)>::new();
        let mut print = |(path, findings): (PathBuf, Receiver<Finding>)| {
            findings.iter().try_for_each(|finding| match finding {
                Ok(report) if arguments.json => writeln!(io::stdout(), "{}", json_line(&report)),
                Ok(report) => writeln!(io::stdout(), "{}", as_text(&path, &report, language)),
                Err(cause) => {
                    complain(&path, &cause);
                    all_sound = false;
                    Ok(())
                }
            })
        };
        for named in &arguments.replays {
            let mut files =
                files_at(named).map(|(path, error)| (path, error.map(ReadError::from))).peekable();
            let none = files.peek().is_none().then(|| (named.clone(), Some(ReadError::NoneInFolder)));
            for (path, error) in files.chain(none) {
                let (sender, findings) = sync_channel(FINDINGS_AHEAD);
                started.push_back((path.clone(), findings));
                scope.spawn(move || {
                    let result = match error.map_or_else(|| import::open(&path), Err) {
                        Ok(opened) => analyse_game(arguments, &path, opened.game, &sender, language),
                        Err(error) if path != *named && is_unrelated(&path, &error) => Ok(()),
                        Err(error) => Err(error.describe(language)),
                    };
                    result.or_else(|cause| sender.send(Err(cause))).ok()
                });
                if started.len() >= rayon::current_num_threads() {
                    started.pop_front().map_or(Ok(()), &mut print)?;
                }
            }
        }
        started.into_iter().try_for_each(print)
    });
    exit_code(printed, all_sound, language)
}

/// Goes through the game once, however many positions are asked for.
fn analyse_game(
    arguments: &Arguments,
    path: &Path,
    game: Game,
    findings: &SyncSender<Finding>,
    language: Language,
) -> Result<(), String> {
    let Setup { rules, first, .. } = game.record.setup;
    if !rules.has_layouts() {
        return Err(tr!(language, "flip-not-here"));
    }
    if let Some(seat) = arguments.seat.filter(|&seat| !rules.seats().contains(seat)) {
        return Err(tr!(language, "analyse-no-seat", seat = language.compass(seat)));
    }
    let (timeline, damage) =
        (Timeline::new(&game.record), game.damage.map(|damage| damage.describe(language)));
    let moves = timeline.moves_at(timeline.last_step());
    let points: Vec<u32> = match (arguments.at, arguments.every) {
        (Some(at), _) if at > moves => {
            return Err(damage.unwrap_or_else(|| tr!(language, "analyse-too-late", at = at, moves = moves)));
        }
        (_, Some(every)) => (every..=moves).step_by(every as usize).collect(),
        (at, None) => at.into_iter().collect(),
    };
    let (mut views, mut observer) =
        (BySeat::from_fn(|seat| timeline.knowledge(0, seat)), Observer::new(rules));
    for at in points {
        let step = timeline.step_before_next(at);
        views.0.iter_mut().for_each(|view| timeline.advance_knowledge(view, step));
        let seat = arguments.seat.unwrap_or(views[first].turn_state().turn);
        observer.follow(&views[seat]);
        if findings.send(Ok(analyse(arguments, path, &views[seat], &observer, seat))).is_err() {
            break;
        }
    }
    damage.map_or(Ok(()), Err)
}

fn analyse(arguments: &Arguments, path: &Path, view: &View, observer: &Observer, seat: Seat) -> Report {
    let (at, beliefs) = (view.moves().len() as u32, Beliefs::observed(view, observer));
    let others = view.pieces().filter(|piece| piece.fate == Fate::Alive && piece.id.seat() != seat);
    let is_to_move = !arguments.odds_only && !view.is_over() && view.turn_state().turn == seat;
    let choose = || {
        let mut computer = arguments.level.plain().seated(seat, at.into(), Budget::Nodes(arguments.nodes));
        computer.start_from(observer);
        computer.choose(view)
    };
    Report {
        file: path.to_string_lossy().into_owned(),
        at,
        seat,
        best: is_to_move.then(choose).flatten().map(|step| step.to_string()),
        win: (!arguments.odds_only).then(|| analysis::win_chance(view, observer, seat, at.into())),
        pieces: others
            .map(|piece| Piece {
                point: piece.at.to_string(),
                seat: piece.id.seat(),
                odds: *beliefs.odds(piece.id),
            })
            .collect(),
    }
}

fn as_text(path: &Path, report: &Report, language: Language) -> String {
    let percent = |share: f32| format!("{:.0}%", share * 100.0);
    let seat = language.compass(report.seat);
    let mut lines =
        vec![format!("{}: {}", printable(path), tr!(language, "analyse-at", at = report.at, seat = seat))];
    lines.extend(report.best.as_ref().map(|best| tr!(language, "analyse-best", step = best)));
    lines.extend(report.win.map(|win| tr!(language, "analyse-win", chance = percent(win))));
    for Piece { point, seat, odds } in &report.pieces {
        let ranks = likeliest(odds)
            .take(4)
            .map(|(rank, share)| format!("{} {}", rank.describe(language), percent(share)));
        lines.push(format!(
            "{point:<3} {}: {}",
            language.compass(*seat),
            ranks.collect::<Vec<_>>().join(", ")
        ));
    }
    lines.join("\n  ")
}
