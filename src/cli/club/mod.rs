//! `siguo club`: the data folder's club, whether its server runs or not.

mod lists;

use std::{
    fs, io,
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
    time::Duration,
};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use siguo_club::{ClubError, Database, database};
use siguo_language::{Describe, Language, tr};
use siguo_protocol::{
    Denial,
    club::{Decision, GameKind, Order, TournamentId},
};
use siguo_storage::{disk, lock::Lock, store::Store};

use super::output::{exit_code, fail, printable};

#[derive(clap::Subcommand)]
pub enum Command {
    Members(Listing),
    Ladder(Listing),
    Games(Listing),
    Tournaments(Listing),
    Backup {
        file: PathBuf,
    },
    Restore {
        file: PathBuf,
    },
    Organiser(Measure),
    Mute(Measure),
    Ban(Measure),
    Remove {
        name: String,
    },
    Code {
        name: String,
    },
    Close,
    Open,
    Notice {
        text: String,
    },
    #[command(subcommand)]
    Tournament(TournamentCommand),
}

#[derive(clap::Args)]
pub struct Listing {
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct Measure {
    name: String,
    #[arg(long)]
    undo: bool,
}

#[derive(clap::Subcommand)]
pub enum TournamentCommand {
    New {
        title: String,
        #[arg(long, default_value = "four_dark", value_parser = PossibleValuesParser::new(GameKind::ALL.map(GameKind::word)).try_map(|word| word.parse::<GameKind>()))]
        kind: GameKind,
        #[arg(long)]
        swiss: bool,
    },
    Start {
        number: TournamentId,
    },
    Result {
        number: TournamentId,
        round: usize,
        board: usize,
        #[arg(value_parser = PossibleValuesParser::new(Decision::ALL.map(Decision::word)).try_map(|word| word.parse::<Decision>()))]
        winner: Decision,
    },
    Withdraw {
        number: TournamentId,
        name: String,
    },
    Standings {
        number: TournamentId,
    },
}

#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
enum Failure {
    Club(#[from] ClubError),
    Output(#[from] io::Error),
    /// In the player's words.
    Other(String),
}

pub fn run(command: Command, language: Language) -> ExitCode {
    let path = Store::of_user().path("server").join(database::FILE);
    match carry_out(command, &path, language) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Output(error)) => exit_code(Err(error), true, language),
        Err(Failure::Club(error)) => fail(&error.describe(language)),
        Err(Failure::Other(cause)) => fail(&cause),
    }
}

fn carry_out(command: Command, path: &Path, language: Language) -> Result<(), Failure> {
    if let Command::Restore { file } = &command {
        return restore(file, path, language);
    }
    let database = Database::open(path)?;
    let id = |name: &str| Ok::<_, ClubError>(database.named(name)?.ok_or(Denial::NotFound)?.id);
    let mut out = io::BufWriter::new(io::stdout());
    let (order, text) = match command {
        Command::Members(Listing { json }) => return lists::members(&database, json, language),
        Command::Ladder(Listing { json }) => return lists::ladder(&database, json, language),
        Command::Games(Listing { json }) => return lists::games(&database, json, language),
        Command::Tournaments(Listing { json }) => return lists::tournaments(&database, json, language),
        Command::Backup { file } | Command::Restore { file } if file.exists() => {
            return Err(Failure::Other(tr!(language, "club-backup-exists", file = printable(&file))));
        }
        Command::Backup { file } | Command::Restore { file } => return Ok(database.back_up(&file)?),
        Command::Organiser(Measure { name, undo }) => {
            (Order::Appoint { person: id(&name)?, on: !undo }, None)
        }
        Command::Mute(Measure { name, undo }) => (Order::Mute { person: id(&name)?, on: !undo }, None),
        Command::Ban(Measure { name, undo }) => (Order::Ban { person: id(&name)?, on: !undo }, None),
        Command::Remove { name } => (Order::Remove { person: id(&name)? }, None),
        Command::Code { name } => (Order::Restore { person: id(&name)? }, None),
        Command::Close => (Order::Close { on: true }, None),
        Command::Open => (Order::Close { on: false }, None),
        Command::Notice { text } => (Order::Announce, Some(text)),
        Command::Tournament(TournamentCommand::New { title, kind, swiss }) => {
            (Order::Found { kind, swiss }, Some(title))
        }
        Command::Tournament(TournamentCommand::Start { number }) => {
            (Order::Start { tournament: number }, None)
        }
        Command::Tournament(TournamentCommand::Result { number, round, board, winner }) => {
            (Order::Decide { tournament: number, round, board, result: winner }, None)
        }
        Command::Tournament(TournamentCommand::Withdraw { number, name }) => {
            return Ok(database.withdraw(number, id(&name)?)?);
        }
        Command::Tournament(TournamentCommand::Standings { number }) => {
            write!(out, "{}", database.tournament(number)?.to_csv(&database, language)?)?;
            return Ok(out.flush()?);
        }
    };
    database
        .carry_out(order, &text.unwrap_or_default())?
        .into_iter()
        .try_for_each(|made| writeln!(out, "{made}"))?;
    Ok(out.flush()?)
}

/// The database that is replaced stays beside it, however damaged.
fn restore(backup: &Path, path: &Path, language: Language) -> Result<(), Failure> {
    Database::check_backup(backup)?;
    let identity = path.with_file_name("identity.ron");
    let _lock = Lock::take(&identity, Duration::ZERO)
        .map_err(|_| Failure::Other(tr!(language, "club-stop-first")))?;
    let unwritten = |error: disk::DiskError| Failure::Other(error.describe(language));
    // Closing it moves what its log holds into the file.
    drop(Database::open(path));
    if path.exists() {
        disk::set_aside(path).map_err(unwritten)?;
    }
    ["sqlite-wal", "sqlite-shm"]
        .into_iter()
        .for_each(|extension| _ = fs::remove_file(path.with_extension(extension)));
    Ok(Database::copy_backup(backup, path)?)
}
