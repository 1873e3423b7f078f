//! `siguo replay`.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use serde::Serialize;
use walkdir::WalkDir;

use super::output::{escape_controls, exit_code, printable, warn};
use crate::{
    files::{ReadError, has_extension, read_replay},
    host::import::{self, Checked},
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
}

pub fn run(Command::Check { paths, json }: Command, language: Language) -> ExitCode {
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
            return self.report(path, check_file(path));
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
            self.fail(path, tr!(self.language, "check-empty-folder"), Line::default())?;
        }
        Ok(())
    }

    /// A folder also holds other things, which are at fault only if they are named as replays.
    fn check_found(&mut self, path: &Path) -> io::Result<()> {
        let named_as_replay = has_extension(path, &["jgs", "jqh"]);
        match check_file(path) {
            Err(ReadError::NotAReplay | ReadError::IsALayout | ReadError::Empty) if !named_as_replay => {
                self.skipped += 1;
                Ok(())
            }
            checked => self.report(path, checked),
        }
    }

    fn report(&mut self, path: &Path, checked: Result<Checked, ReadError>) -> io::Result<()> {
        let language = self.language;
        let Checked { record, tally, result } = match checked {
            Ok(checked) => checked,
            Err(error) => return self.fail(path, error.describe(language), Line::default()),
        };
        let players = record.setup.rules.seats().len();
        let line = Line {
            players: Some(players),
            moves: Some(tally.moves),
            fights: Some(tally.fights),
            choices: Some(tally.choices),
            ..Line::default()
        };
        let ending = match result {
            Ok(ending) => ending,
            Err(fault) => return self.fail(path, fault.describe(language), line),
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
        warn(&format!("{}: {error}", printable(path)));
        if self.json { print_json(path, Line { error: Some(error), ..line }) } else { Ok(()) }
    }
}

fn check_file(path: &Path) -> Result<Checked, ReadError> {
    read_replay(path).map(|replay| import::check(&replay))
}

fn print_json(path: &Path, line: Line) -> io::Result<()> {
    let text = serde_json::to_string(&Line { file: path.to_string_lossy().into_owned(), ..line })?;
    // JSON escapes only the first 32 control characters by itself.
    writeln!(io::stdout(), "{}", escape_controls(&text))
}
