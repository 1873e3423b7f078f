//! `siguo layout`.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use super::output::{WRONG_CALL, complain, exit_code};
use crate::{
    ai::library,
    files::{
        disk, has_extension,
        layouts::{self, Card},
    },
    language::{Describe, Language},
    tr,
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print every layout found as canonical text, and say what is wrong with the others
    Check {
        /// Typed text, .jql or .ron files
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Write a layout as another kind of file
    Convert {
        /// Typed text, a .jql or a .ron file
        #[arg(value_name = "IN")]
        from: PathBuf,
        /// The file to write; its extension chooses the kind: .ron, .jql or .txt
        #[arg(value_name = "OUT")]
        to: PathBuf,
    },
    /// Print the built-in layouts
    List {
        /// Print one JSON object a layout
        #[arg(long)]
        json: bool,
    },
}

pub fn run(command: Command, language: Language) -> ExitCode {
    match command {
        Command::Check { files } => check(&files, language),
        Command::Convert { from, to } => convert(&from, &to, language),
        Command::List { json } => exit_code(list(json, language), true, language),
    }
}

fn check(files: &[PathBuf], language: Language) -> ExitCode {
    let (mut sound, mut any) = (true, false);
    let printed = files.iter().try_for_each(|file| {
        let cards = read(file, language, &mut sound);
        let parting = if any && !cards.is_empty() { "\n" } else { "" };
        any |= !cards.is_empty();
        write!(io::stdout(), "{parting}{}", canonical(&cards))
    });
    exit_code(printed, sound, language)
}

fn convert(from: &Path, to: &Path, language: Language) -> ExitCode {
    if !has_extension(to, &["ron", "jql", "txt"]) {
        complain(to, &tr!(language, "layout-convert-extension"));
        return WRONG_CALL.into();
    }
    let mut sound = true;
    let cards = read(from, language, &mut sound);
    let bytes = match cards.as_slice() {
        _ if !sound => Err(tr!(language, "layout-convert-unwritten")),
        _ if has_extension(to, &["txt"]) => Ok(canonical(&cards).into_bytes()),
        [card] if has_extension(to, &["jql"]) => Ok(layouts::to_jql(&card.layout)),
        [card] => Ok(layouts::to_ron(card).into_bytes()),
        _ => Err(tr!(language, "layout-convert-many", count = cards.len())),
    };
    match bytes.and_then(|bytes| disk::write(to, &bytes).map_err(|fault| fault.describe(language))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            complain(to, &cause);
            ExitCode::FAILURE
        }
    }
}

fn list(json: bool, language: Language) -> io::Result<()> {
    library::all().iter().enumerate().try_for_each(|(index, entry)| {
        let (name, text) = (entry.name(language), entry.layout.to_string());
        if json {
            let (style, about) = (entry.style.to_string(), entry.about(language));
            let line = serde_json::json!({ "name": name, "style": style, "text": text, "about": about });
            return writeln!(io::stdout(), "{line}");
        }
        let parting = if index > 0 { "\n" } else { "" };
        writeln!(io::stdout(), "{parting}{name} ({})\n{text}", entry.style.describe(language))
    })
}

/// A file's good layouts. Anything else is reported, and clears `sound`.
fn read(file: &Path, language: Language, sound: &mut bool) -> Vec<Card> {
    let mut report = |fault: &dyn Describe| {
        *sound = false;
        complain(file, &fault.describe(language));
    };
    let found = layouts::read(file).inspect_err(|error| report(error)).unwrap_or_default();
    found.into_iter().filter_map(|found| found.inspect_err(|bad| report(bad)).ok()).collect()
}

fn canonical(cards: &[Card]) -> String {
    cards.iter().map(|card| format!("{}\n", card.layout)).collect::<Vec<_>>().join("\n")
}
