//! `siguo analyse`: what a seat can know at a point of a replay.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use rayon::prelude::*;
use serde::{Serialize, Serializer};

use super::{
    output::{complain, exit_code, json_line, printable},
    table_options::one_of,
};
use crate::{
    ai::{
        Budget, Level, analysis,
        knowledge::{Beliefs, Odds, likeliest},
    },
    files::{Listed, ReadError, is_bystander, list_all},
    host::{Eyes, Timeline, import},
    language::{Describe, Language},
    rules::{Fate, Field, Rank, Seat},
    tr,
};

const FILES_AT_ONCE: usize = 16;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("when").required(true))]
pub struct Arguments {
    /// Replay files, or folders to search for them
    #[arg(required = true, value_name = "REPLAY")]
    replays: Vec<PathBuf>,
    /// After this many moves
    #[arg(long, value_name = "N", group = "when")]
    at: Option<u32>,
    /// After every Nth move
    #[arg(long, value_name = "N", group = "when", value_parser = clap::value_parser!(u32).range(1..))]
    every: Option<u32>,
    /// Whose knowledge counts [default: the seat to move]
    #[arg(long, ignore_case = true, value_parser = one_of(Seat::ALL, Seat::word))]
    seat: Option<Seat>,
    /// Who chooses the best move
    #[arg(long, default_value_t = Level::Marshal, ignore_case = true, value_parser = one_of(Level::ALL, Level::word))]
    level: Level,
    /// How many moves its search may simulate
    #[arg(long, value_name = "N", default_value_t = 4000, value_parser = clap::value_parser!(u32).range(1..))]
    nodes: u32,
    /// Leave out the best move and the winning chance
    #[arg(long)]
    odds_only: bool,
    /// Print one JSON object a position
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

/// A damaged file has both: what could be analysed, and its fault.
type Findings = (Vec<Report>, Option<String>);

pub fn run(arguments: &Arguments, language: Language) -> ExitCode {
    let (lists, _) = list_all(&arguments.replays, |_| true).unwrap_or_default();
    let (mut files, mut all_sound) = (Vec::new(), true);
    for (named, list) in arguments.replays.iter().zip(lists) {
        if list.is_empty() {
            complain(named, &ReadError::NoneInFolder.describe(language));
            all_sound = false;
        }
        files.extend(list.into_iter().map(|file| (file, named.is_dir())));
    }
    let printed = files.chunks(FILES_AT_ONCE).try_for_each(|chunk| {
        let analyse = |(file, is_found): &(Listed, bool)| analyse_file(arguments, file, *is_found, language);
        for (((path, _), _), (reports, fault)) in
            chunk.iter().zip(chunk.par_iter().map(analyse).collect::<Vec<_>>())
        {
            for report in &reports {
                let text = if arguments.json { json_line(report) } else { as_text(path, report, language) };
                writeln!(io::stdout(), "{text}")?;
            }
            all_sound &= fault.inspect(|cause| complain(path, cause)).is_none();
        }
        Ok(())
    });
    exit_code(printed, all_sound, language)
}

fn analyse_file(
    arguments: &Arguments,
    (path, fault): &Listed,
    is_found: bool,
    language: Language,
) -> Findings {
    let fail = |cause| (Vec::new(), Some(cause));
    let game = match (fault, import::open(path)) {
        (Some(fault), _) => return fail(fault.describe(language)),
        (_, Err(error)) if is_found && is_bystander(path, &error) => return Findings::default(),
        (_, Err(error)) => return fail(error.describe(language)),
        (_, Ok(opened)) => opened.game,
    };
    if let Some(seat) = arguments.seat.filter(|&seat| !game.record.setup.rules.seats().contains(seat)) {
        return fail(tr!(language, "analyse-no-seat", seat = seat.describe(language)));
    }
    let (timeline, damage) =
        (Timeline::new(&game.record), game.damage.map(|damage| damage.describe(language)));
    let moves = timeline.moves_at(timeline.last_step());
    let points: Vec<u32> = match (arguments.at, arguments.every) {
        (Some(at), _) if at > moves => {
            return fail(damage.unwrap_or_else(|| tr!(language, "analyse-too-late", at = at, moves = moves)));
        }
        (_, Some(every)) => (every..=moves).step_by(every as usize).collect(),
        (at, None) => at.into_iter().collect(),
    };
    (points.into_iter().map(|at| analyse(arguments, path, &timeline, at)).collect(), damage)
}

fn analyse(arguments: &Arguments, path: &Path, timeline: &Timeline, at: u32) -> Report {
    let step = timeline.step_before_next(at);
    let seat = arguments.seat.unwrap_or_else(|| timeline.view(step, Eyes::FaceUp).flow().turn);
    let (view, seed) = (timeline.knowledge(step, seat), u64::from(at));
    let beliefs = Beliefs::of(&view);
    let others = view.pieces().filter(|piece| piece.fate == Fate::Alive && piece.id.seat() != seat);
    let is_to_move = !arguments.odds_only && !view.is_over() && view.flow().turn == seat;
    let choose = || arguments.level.seated_with(seat, seed, Budget::Nodes(arguments.nodes)).choose(&view);
    Report {
        file: path.to_string_lossy().into_owned(),
        at,
        seat,
        best: is_to_move.then(choose).flatten().map(|step| step.to_string()),
        win: (!arguments.odds_only).then(|| analysis::win_chance(&view, seat, seed)),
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
    let seat = report.seat.describe(language);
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
            seat.describe(language),
            ranks.collect::<Vec<_>>().join(", ")
        ));
    }
    lines.join("\n  ")
}
