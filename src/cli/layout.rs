//! `siguo layout`.

use std::{
    io,
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
};

use siguo_language::{Describe, Language, tr};
use siguo_layouts::{SavedLayout, library};
use siguo_storage::has_extension;

use super::{
    output::{WRONG_CALL, complain, exit_code},
    trial,
};
use crate::output;

#[derive(clap::Subcommand)]
pub enum Command {
    Check {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    Convert {
        #[arg(value_name = "IN")]
        from: PathBuf,
        #[arg(value_name = "OUT")]
        to: PathBuf,
    },
    List {
        #[arg(long)]
        json: bool,
    },
    Trial(trial::Arguments),
}

pub fn run(command: Command, language: Language) -> ExitCode {
    match command {
        Command::Check { files } => check(&files, language),
        Command::Convert { from, to } => convert(&from, &to, language),
        Command::List { json } => exit_code(list(json, language), true, language),
        Command::Trial(arguments) => trial::run(&arguments, language),
    }
}

fn check(files: &[PathBuf], language: Language) -> ExitCode {
    let (mut sound, mut any) = (true, false);
    let printed = files.iter().try_for_each(|file| {
        let all_saved = read(file, language, &mut sound);
        let parting = if any && !all_saved.is_empty() { "\n" } else { "" };
        any |= !all_saved.is_empty();
        write!(io::stdout(), "{parting}{}", canonical(&all_saved))
    });
    exit_code(printed, sound, language)
}

fn convert(from: &Path, to: &Path, language: Language) -> ExitCode {
    if !has_extension(to, &["ron", "jql", "txt"]) {
        complain(to, &tr!(language, "layout-convert-extension"));
        return WRONG_CALL.into();
    }
    if output::is_same_file(from, to) {
        complain(to, &tr!(language, "convert-same-file"));
        return ExitCode::FAILURE;
    }
    let mut sound = true;
    let all_saved = read(from, language, &mut sound);
    let bytes = match all_saved.as_slice() {
        _ if !sound => Err(tr!(language, "layout-convert-unwritten")),
        _ if has_extension(to, &["txt"]) => Ok(canonical(&all_saved).into_bytes()),
        [saved] if has_extension(to, &["jql"]) => Ok(siguo_layouts::to_jql(&saved.layout)),
        [saved] => Ok(siguo_layouts::to_ron(saved).into_bytes()),
        _ => Err(tr!(language, "layout-convert-many", count = all_saved.len())),
    };
    match bytes.and_then(|bytes| output::write(to, &bytes).map_err(|error| error.describe(language))) {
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
fn read(file: &Path, language: Language, sound: &mut bool) -> Vec<SavedLayout> {
    let mut report = |error: &dyn Describe| {
        *sound = false;
        complain(file, &error.describe(language));
    };
    let found = siguo_layouts::read(file).inspect_err(|error| report(error)).unwrap_or_default();
    found.into_iter().filter_map(|found| found.inspect_err(|invalid| report(invalid)).ok()).collect()
}

fn canonical(all_saved: &[SavedLayout]) -> String {
    all_saved.iter().map(|saved| format!("{}\n", saved.layout)).collect::<Vec<_>>().join("\n")
}
