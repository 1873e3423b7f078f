//! `siguo replay`.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use serde::Serialize;
use walkdir::WalkDir;

use super::output::{WRONG_CALL, complain, exit_code, json_line, printable, warn};
use crate::{
    files::{ReadError, disk, has_extension, is_bystander},
    host::{
        export,
        import::{self, Opened},
    },
    language::{Describe, Language},
    tr,
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play replays through the referee, and report any that break the rules or are damaged
    Check {
        /// Replay files, or folders to search for them
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
        /// Print one JSON object a file
        #[arg(long)]
        json: bool,
    },
    /// Write a replay as our own file, or as text for people
    Convert {
        /// A QQ replay or a .ron file
        #[arg(value_name = "IN")]
        from: PathBuf,
        /// The file to write; its extension chooses the kind: .ron or .txt
        #[arg(value_name = "OUT")]
        to: PathBuf,
    },
}

pub fn run(command: Command, language: Language) -> ExitCode {
    match command {
        Command::Check { paths, json } => check(&paths, json, language),
        Command::Convert { from, to } => convert(&from, &to, language),
    }
}

fn convert(from: &Path, to: &Path, language: Language) -> ExitCode {
    if !has_extension(to, &["ron", "txt"]) {
        complain(to, &tr!(language, "convert-extension"));
        return WRONG_CALL.into();
    }
    let fail = |file, cause: String| {
        complain(file, &cause);
        ExitCode::FAILURE
    };
    let game = match import::open(from) {
        Ok(opened) => opened.game,
        Err(error) => return fail(from, error.describe(language)),
    };
    if let Some(damage) = &game.damage {
        complain(from, &damage.describe(language));
        if to.canonicalize().is_ok_and(|to| from.canonicalize().is_ok_and(|from| from == to)) {
            return fail(to, tr!(language, "convert-same-file"));
        }
    }
    let text =
        if has_extension(to, &["ron"]) { export::to_ron(&game) } else { export::to_text(&game, language) };
    match disk::write(to, text.as_bytes()) {
        Err(fault) => fail(to, fault.describe(language)),
        Ok(()) if game.damage.is_some() => fail(to, tr!(language, "convert-partial")),
        Ok(()) => ExitCode::SUCCESS,
    }
}

fn check(paths: &[PathBuf], json: bool, language: Language) -> ExitCode {
    let mut run = Run { language, json, sound: 0, bad: 0, skipped: 0 };
    let printed = paths.iter().try_for_each(|path| run.check_path(path));
    if printed.is_ok() {
        warn(&tr!(language, "check-summary", sound = run.sound, bad = run.bad, skipped = run.skipped));
    }
    exit_code(printed, run.bad == 0, language)
}

struct Run {
    language: Language,
    json: bool,
    sound: usize,
    bad: usize,
    skipped: usize,
}

/// A line of `--json`. A faulty game counts up to its fault; an unreadable file has no counts.
#[derive(Default, Serialize)]
struct Line {
    file: String,
    ok: bool,
    players: Option<usize>,
    moves: Option<usize>,
    fights: Option<usize>,
    choices: Option<usize>,
    result: Option<String>,
    error: Option<String>,
}

impl Run {
    fn check_path(&mut self, path: &Path) -> io::Result<()> {
        if !path.is_dir() {
            return self.report(path, import::open(path));
        }
        let reported = self.sound + self.bad;
        for entry in WalkDir::new(path).follow_links(true).sort_by_file_name() {
            match entry {
                Ok(entry) if entry.file_type().is_file() => self.check_found(entry.path())?,
                Ok(_) => {}
                Err(error) => {
                    let place = error.path().unwrap_or(path).to_owned();
                    // The only other error is a link back to a folder that is being checked already.
                    if let Some(error) = error.into_io_error() {
                        self.report(&place, Err(ReadError::Disk(error.into())))?;
                    }
                }
            }
        }
        if self.sound + self.bad == reported {
            self.fail(path, ReadError::NoneInFolder.describe(self.language), Line::default())?;
        }
        Ok(())
    }

    fn check_found(&mut self, path: &Path) -> io::Result<()> {
        match import::open(path) {
            Err(error) if is_bystander(path, &error) => {
                self.skipped += 1;
                Ok(())
            }
            checked => self.report(path, checked),
        }
    }

    fn report(&mut self, path: &Path, checked: Result<Opened, ReadError>) -> io::Result<()> {
        let language = self.language;
        let Opened { game, tally, ending } = match checked {
            Ok(checked) => checked,
            Err(error) => return self.fail(path, error.describe(language), Line::default()),
        };
        let players = game.record.setup.rules.seats().len();
        let line = Line {
            players: Some(players),
            moves: Some(tally.moves),
            fights: Some(tally.fights),
            choices: Some(tally.choices),
            ..Line::default()
        };
        let ending = match (game.damage, ending) {
            (Some(damage), _) => return self.fail(path, damage.describe(language), line),
            (None, None) => return self.fail(path, tr!(language, "check-unfinished"), line),
            (None, Some(ending)) => ending,
        };
        self.sound += 1;
        if self.json {
            return print_json(path, Line { ok: true, result: Some(ending.to_string()), ..line });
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

    fn fail(&mut self, path: &Path, error: String, line: Line) -> io::Result<()> {
        self.bad += 1;
        complain(path, &error);
        if self.json { print_json(path, Line { error: Some(error), ..line }) } else { Ok(()) }
    }
}

fn print_json(path: &Path, line: Line) -> io::Result<()> {
    writeln!(io::stdout(), "{}", json_line(&Line { file: path.to_string_lossy().into_owned(), ..line }))
}
