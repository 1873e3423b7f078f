//! `siguo replay`.

use std::{
    io,
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
};

use serde::Serialize;
use siguo_language::{Describe, Language, tr};
use siguo_replays::{ReadError, export, import, import::Opened, is_unrelated};
use siguo_storage::{has_extension, walk::files_at};

use super::{
    output::{WRONG_CALL, complain, exit_code, json_line, printable, warn},
    review,
};
use crate::output;

#[derive(clap::Subcommand)]
pub enum Command {
    Check {
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
        #[arg(long)]
        json: bool,
    },
    Convert {
        #[arg(value_name = "IN")]
        from: PathBuf,
        #[arg(value_name = "OUT")]
        to: PathBuf,
    },
    Review(review::Arguments),
}

pub fn run(command: Command, language: Language) -> ExitCode {
    match command {
        Command::Check { paths, json } => check(&paths, json, language),
        Command::Convert { from, to } => convert(&from, &to, language),
        Command::Review(arguments) => review::run(&arguments, language),
    }
}

fn convert(from: &Path, to: &Path, language: Language) -> ExitCode {
    if !has_extension(to, &["ron", "txt", "html"]) {
        complain(to, &tr!(language, "convert-extension"));
        return WRONG_CALL.into();
    }
    let fail = |file, cause: String| {
        complain(file, &cause);
        ExitCode::FAILURE
    };
    let Opened { game, skipped, .. } = match import::open(from) {
        Ok(opened) => opened,
        Err(error) => return fail(from, error.describe(language)),
    };
    for damage in skipped.iter().chain(&game.damage) {
        complain(from, &damage.describe(language));
    }
    if output::is_same_file(from, to) {
        return fail(to, tr!(language, "convert-same-file"));
    }
    let text = match () {
        () if has_extension(to, &["ron"]) => export::to_ron(&game),
        () if has_extension(to, &["txt"]) => export::to_text(&game, language),
        () => match export::to_page(&game, language) {
            Ok(page) => page,
            Err(error) => return fail(to, error.describe(language)),
        },
    };
    match output::write(to, text.as_bytes()) {
        Err(error) => fail(to, error.describe(language)),
        Ok(()) if game.damage.is_some() => fail(to, tr!(language, "convert-partial")),
        Ok(()) if skipped.is_some() => fail(to, tr!(language, "convert-incomplete")),
        Ok(()) => ExitCode::SUCCESS,
    }
}

fn check(paths: &[PathBuf], json: bool, language: Language) -> ExitCode {
    let mut run = CheckRun { language, json, sound: 0, bad: 0, skipped: 0 };
    let printed = paths.iter().try_for_each(|path| run.check_path(path));
    if printed.is_ok() {
        warn(&tr!(language, "check-summary", sound = run.sound, bad = run.bad, skipped = run.skipped));
    }
    exit_code(printed, run.bad == 0, language)
}

struct CheckRun {
    language: Language,
    json: bool,
    sound: usize,
    bad: usize,
    skipped: usize,
}

/// A line of `--json`. A faulty game counts up to its fault; an unreadable file has no counts.
#[derive(Default, Serialize)]
struct Report {
    file: String,
    ok: bool,
    players: Option<usize>,
    moves: Option<usize>,
    fights: Option<usize>,
    choices: Option<usize>,
    result: Option<String>,
    error: Option<String>,
}

impl CheckRun {
    fn check_path(&mut self, path: &Path) -> io::Result<()> {
        if !path.is_dir() {
            return self.report(path, import::open(path));
        }
        let reported = self.sound + self.bad;
        for (file, error) in files_at(path) {
            match error.map_or_else(|| import::open(&file), |error| Err(error.into())) {
                Err(error) if is_unrelated(&file, &error) => self.skipped += 1,
                checked => self.report(&file, checked)?,
            }
        }
        if self.sound + self.bad == reported {
            self.fail(path, ReadError::NoneInFolder.describe(self.language), Report::default())?;
        }
        Ok(())
    }

    fn report(&mut self, path: &Path, checked: Result<Opened, ReadError>) -> io::Result<()> {
        let language = self.language;
        let Opened { game, tally, ending, skipped } = match checked {
            Ok(checked) => checked,
            Err(error) => return self.fail(path, error.describe(language), Report::default()),
        };
        let players = game.record.setup.rules.seats().len();
        let line = Report {
            players: Some(players),
            moves: Some(tally.moves),
            fights: Some(tally.fights),
            choices: Some(tally.choices),
            ..Report::default()
        };
        let ending = match (skipped.or(game.damage), ending) {
            (Some(damage), _) => return self.fail(path, damage.describe(language), line),
            (None, None) => return self.fail(path, tr!(language, "check-unfinished"), line),
            (None, Some(ending)) => ending,
        };
        self.sound += 1;
        if self.json {
            return print_json(path, Report { ok: true, result: Some(ending.to_string()), ..line });
        }
        let text = tr!(
            language,
            "check-sound",
            players = players,
            moves = tally.moves,
            fights = tally.fights,
            choices = tally.choices,
            result = import::describe_result(ending, language)
        );
        writeln!(io::stdout(), "{}: {text}", printable(path))
    }

    fn fail(&mut self, path: &Path, error: String, line: Report) -> io::Result<()> {
        self.bad += 1;
        complain(path, &error);
        if self.json { print_json(path, Report { error: Some(error), ..line }) } else { Ok(()) }
    }
}

fn print_json(path: &Path, line: Report) -> io::Result<()> {
    writeln!(io::stdout(), "{}", json_line(&Report { file: path.to_string_lossy().into_owned(), ..line }))
}
