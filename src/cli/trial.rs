//! `siguo layout trial`.

use std::{
    io,
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
};

use indicatif::ProgressBar;
use serde_json::json;
use siguo_arena::trial::{Report, Route, Trial};
use siguo_language::{Describe, Language, tr};
use siguo_rules::{Cell, Layout, Point, Seat};

use super::output::{complain, exit_code};

const ROUTES_SHOWN: usize = 3;

#[derive(clap::Args)]
pub struct Arguments {
    file: PathBuf,
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, language: Language) -> ExitCode {
    let read = |file: &Path| only_layout(file, language).inspect_err(|cause| complain(file, cause));
    let (Ok(layout), Ok(against)) =
        (read(&arguments.file), arguments.against.as_deref().map(read).transpose())
    else {
        return ExitCode::FAILURE;
    };
    let bar = ProgressBar::new(arguments.games.into());
    let report = Trial { against, ..Trial::of(layout, arguments.games, arguments.seed) }.run(|_| {
        bar.inc(1);
        true
    });
    bar.finish_and_clear();
    let text = if arguments.json { to_json(&layout, &report) } else { to_text(&layout, &report, language) };
    exit_code(writeln!(io::stdout(), "{text}"), true, language)
}

fn only_layout(file: &Path, language: Language) -> Result<Layout, String> {
    match &siguo_layouts::read(file).map_err(|error| error.describe(language))?[..] {
        [Ok(saved)] => Ok(saved.layout),
        [Err(invalid)] => Err(invalid.describe(language)),
        many => Err(tr!(language, "trial-many", count = many.len())),
    }
}

/// As if the layout were south's.
fn name(cell: Cell) -> String {
    Point::in_home(Seat::South, cell).to_string()
}

fn way(route: &Route) -> Vec<String> {
    route.cells.iter().copied().map(name).collect()
}

fn to_json(layout: &Layout, report: &Report) -> String {
    let routes = Vec::from_iter(
        report.routes().into_iter().map(|route| json!({ "games": route.games, "points": way(route) })),
    );
    let pieces = Vec::from_iter(layout.pieces().map(|(cell, rank)| {
        let fate = report.fates[cell.index()];
        json!({ "point": name(cell), "rank": rank, "falls": fate.falls, "kills": fate.kills })
    }));
    let tally = report.tally;
    let line = json!({
        "games": report.games(), "score": report.score(), "interval": report.interval(),
        "wins": tally.wins, "draws": tally.draws, "losses": tally.losses,
        "flags_lost": report.flags_lost, "routes": routes, "pieces": pieces,
    });
    line.to_string()
}

fn to_text(layout: &Layout, report: &Report, language: Language) -> String {
    let ([low, high], percent) = (report.interval(), |share: f64| format!("{:.1}", share * 100.0));
    let (games, score) = (report.games(), percent(report.score()));
    let mut lines = vec![
        tr!(language, "trial-result", games = games, score = score, low = percent(low), high = percent(high)),
        tr!(language, "trial-flags", count = report.flags_lost),
    ];
    let routes = report.routes().into_iter().take(ROUTES_SHOWN);
    lines.extend(routes.map(|route| format!("{:>6}  {}", route.games, way(route).join("-"))));
    lines.extend(layout.pieces().map(|(cell, rank)| {
        let fate = report.fates[cell.index()].describe(games, language);
        format!("{} {}: {fate}", name(cell), rank.describe(language))
    }));
    lines.join("\n")
}
