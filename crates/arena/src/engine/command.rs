//! How someone's engine is started: `engine:COMMAND` or `contest:COMMAND`.

use std::{
    fmt, io,
    path::{Path, PathBuf},
    process::{ChildStdin, ChildStdout, Command, Stdio},
    time::Duration,
};

use siguo_language::{Describe, Language, tr};
use siguo_storage::disk::DiskError;

use super::child::ProcessTree;

const FOLDER: &str = "dir=";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Protocol {
    #[default]
    Siguo,
    Contest,
}

siguo_rules::enum_words!(Protocol: Siguo = "siguo", Contest = "contest");

impl Protocol {
    const fn prefix(self) -> &'static str {
        match self {
            Self::Siguo => "engine:",
            Self::Contest => "contest:",
        }
    }
}

/// How long an engine may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patience {
    /// For each answer before the first move.
    pub to_start: Duration,
    /// For all its moves together, by the championship's protocol.
    pub for_game: Duration,
}

impl Patience {
    pub const USUAL: Self = Self { to_start: Duration::from_secs(5), for_game: Duration::from_secs(1800) };
}

/// A program and its arguments. No shell runs it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EngineCommand {
    pub protocol: Protocol,
    /// It runs there, and a relative path of its program starts there.
    pub folder: Option<PathBuf>,
    pub patience: Patience,
    typed: String,
    words: Vec<String>,
}

impl EngineCommand {
    /// Splits as a POSIX shell would, except that on Windows a backslash is part of a path.
    pub fn parse(text: &str) -> Option<Self> {
        let starts =
            |protocol: Protocol| Some((protocol, text.trim_start().strip_prefix(protocol.prefix())?));
        let (protocol, typed) = Protocol::ALL.into_iter().find_map(starts)?;
        let escaped = if cfg!(windows) { typed.replace('\\', "\\\\") } else { typed.into() };
        let mut words = shlex::split(&escaped)?;
        let folder = words.first()?.strip_prefix(FOLDER).map(PathBuf::from);
        words.drain(..usize::from(folder.is_some()));
        (!words.is_empty()).then(|| Self {
            protocol,
            folder,
            patience: Patience::USUAL,
            typed: typed.into(),
            words,
        })
    }

    /// Without its folder or extension.
    pub fn program(&self) -> String {
        Path::new(&self.words[0]).file_stem().unwrap_or_default().to_string_lossy().into()
    }

    /// So that a mistyped command is an error, and not a match of forfeits.
    pub fn check(&self) -> Result<(), StartError> {
        self.spawn(Stdio::null()).map(drop)
    }

    pub(super) fn spawn(&self, errors: Stdio) -> Result<(ProcessTree, ChildStdin, ChildStdout), StartError> {
        let start = || {
            let mut command = Command::new(&self.words[0]);
            if let Some(folder) = &self.folder {
                // Systems differ in where they look for a relative path.
                let beside = std::path::absolute(folder.join(&self.words[0]))?;
                if beside.is_file() {
                    command = Command::new(beside);
                }
                command.current_dir(folder);
            }
            command.args(&self.words[1..]).stderr(errors);
            ProcessTree::spawn(command)
        };
        start().map_err(|error| self.start_error(error))
    }

    pub(super) fn start_error(&self, error: io::Error) -> StartError {
        StartError { command: self.typed.clone(), cause: error.into() }
    }
}

impl fmt::Display for EngineCommand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.protocol.prefix(), self.typed)
    }
}

/// The system would not run an engine. That says nothing of its play, so it ends the match and is no forfeit.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.describe(Language::En))]
pub struct StartError {
    command: String,
    cause: DiskError,
}

impl Describe for StartError {
    fn describe(&self, language: Language) -> String {
        tr!(language, "arena-no-engine", command = &self.command, cause = self.cause.describe(language))
    }
}
