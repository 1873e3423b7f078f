//! `siguo replay review`.

use std::{
    io,
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
};

use indicatif::ProgressBar;
use serde::Serialize;
use siguo_language::{Describe, Language, moves, tr};
use siguo_replays::{Perspective, Timeline, import, review::Coach, study::Finding};
use siguo_rules::Seat;

use super::output::{complain, exit_code, json_line, printable};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "S")]
    seat: Seat,
    #[arg(long)]
    json: bool,
}

/// A line of `--json`.
#[derive(Serialize)]
struct Report {
    file: String,
    seat: Seat,
    at: u32,
    kind: &'static str,
    reason: Option<String>,
    better: Option<String>,
    cost: Option<f64>,
}

pub fn run(arguments: &Arguments, language: Language) -> ExitCode {
    let mut are_sound = true;
    let printed = arguments.files.iter().try_for_each(|file| {
        let Some((timeline, is_whole)) = open(file, arguments.seat, language) else {
            are_sound = false;
            return Ok(());
        };
        are_sound &= is_whole;
        let findings = review(&timeline, arguments.seat);
        if findings.is_empty() && !arguments.json {
            let text = tr!(language, "review-no-doubts", seat = language.compass(arguments.seat));
            writeln!(io::stdout(), "{}: {text}", printable(file))?;
        }
        findings.iter().try_for_each(|finding| {
            let write = if arguments.json { to_json } else { to_text };
            writeln!(io::stdout(), "{}", write(file, &timeline, finding, language))
        })
    });
    exit_code(printed, are_sound, language)
}

/// With whether it is whole. A damaged game is reviewed as far as it goes.
fn open(file: &Path, seat: Seat, language: Language) -> Option<(Timeline, bool)> {
    let game = import::open(file).inspect_err(|error| complain(file, &error.describe(language))).ok()?.game;
    if !game.record.setup.rules.has_layouts() {
        complain(file, &tr!(language, "flip-not-here"));
        return None;
    }
    if !game.record.setup.rules.seats().contains(seat) {
        complain(file, &tr!(language, "review-no-seat", seat = language.compass(seat)));
        return None;
    }
    game.damage.iter().for_each(|damage| complain(file, &damage.describe(language)));
    Some((Timeline::new(&game.record), game.damage.is_none()))
}

fn review(timeline: &Timeline, seat: Seat) -> Vec<Finding> {
    let bar = ProgressBar::no_length();
    let findings = Coach::default().review(timeline, seat, |_, done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
        true
    });
    bar.finish_and_clear();
    findings.unwrap_or_default()
}

fn to_json(file: &Path, timeline: &Timeline, finding: &Finding, language: Language) -> String {
    json_line(&Report {
        file: file.to_string_lossy().into_owned(),
        seat: finding.seat,
        at: timeline.moves_at(finding.step),
        kind: finding.kind(),
        reason: finding.reason(timeline, language),
        better: finding.doubt().map(|doubt| doubt.better[0].to_string()),
        cost: finding.doubt().map(|doubt| f64::from(doubt.cost) / 100.0),
    })
}

fn to_text(file: &Path, timeline: &Timeline, finding: &Finding, language: Language) -> String {
    let view = timeline.view(finding.step + 1, Perspective::Seat(finding.seat));
    let played =
        view.moves().last().map(|played| moves::sentence(played, &view, language)).unwrap_or_default();
    let reason = finding.reason(timeline, language).unwrap_or_else(|| tr!(language, "review-unexplained"));
    let better = finding.better(timeline, language).map(|step| tr!(language, "review-better", step = step));
    let heading =
        format!("{}: {}. {played} ({})", printable(file), view.moves().len(), finding.label(language));
    format!("{heading}\n    {reason} {}", better.unwrap_or_default()).trim_end().into()
}
