//! `siguo` and `siguo play`, which open the window.

use std::{path::PathBuf, process::ExitCode};

use siguo_ai::{Entrant, Personality};
use siguo_arena::engine::EngineCommand;
use siguo_language::{Language, tr};
use siguo_rules::{BySeat, Seat};
use siguo_session::{Occupant, TableSetup};

use super::{
    engine::{PatienceFlags, engine_command},
    output::{WRONG_CALL, fail, warn},
    table_flags::{TableFlags, personality},
};
use crate::opening::Opening;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    table: TableFlags,
    #[arg(long, default_value_t, ignore_case = true, value_parser = personality())]
    level: Personality,
    #[arg(long)]
    seed: Option<u64>,
    #[arg(long)]
    watch: bool,
    #[arg(long, value_name = "ENGINE", value_parser = engine_command)]
    engine: Option<EngineCommand>,
    #[command(flatten)]
    patience: PatienceFlags,
}

pub fn run(arguments: Arguments, language: Option<Language>) -> ExitCode {
    let options = arguments.table.options().unwrap_or_else(|error| error.exit());
    let occupants = BySeat::from_fn(|seat| match seat {
        Seat::South if !arguments.watch => Occupant::Human,
        _ if arguments.engine.is_some() && options.rules().enemies(Seat::South).contains(seat) => {
            Occupant::Engine
        }
        _ => Occupant::Computer(arguments.level),
    });
    let setup = TableSetup { options, occupants, ..TableSetup::default() };
    let Some(mut engine) = arguments.engine else {
        return open_window(Opening::Table(setup), arguments.seed, language);
    };
    let spoken = language.unwrap_or_else(Language::of_system);
    if !engine.can_play(&setup.rules()) {
        warn(&tr!(spoken, "engine-needs-contest"));
        return WRONG_CALL.into();
    }
    match arguments.patience.prepare(&mut engine, spoken) {
        Ok(()) => open_window(Opening::WithEngine(setup, engine), arguments.seed, language),
        Err(cause) => fail(&cause),
    }
}

pub fn open(file: Option<PathBuf>, language: Option<Language>) -> ExitCode {
    match file {
        Some(path) if !path.exists() => {
            // It may as well be a mistyped command, so no window opens to say so.
            let language = language.unwrap_or_else(Language::of_system);
            eprintln!("{}", tr!(language, "no-such-file-or-command", name = format!("{path:?}")));
            ExitCode::from(if path.extension().is_some() { 1 } else { 2 })
        }
        file => open_window(file.map_or(Opening::Home, Opening::File), None, language),
    }
}

#[cfg(feature = "gui")]
pub fn open_window(opening: Opening, seed: Option<u64>, language: Option<Language>) -> ExitCode {
    use siguo_session::SystemClock;
    use siguo_storage::store::Store;

    use crate::app;

    let exit = app::run(app::Launch {
        store: Store::of_user(),
        clock: std::sync::Arc::new(SystemClock::default()),
        language,
        seed: seed.unwrap_or_else(|| fastrand::u64(..)),
        is_seed_known: seed.is_some(),
        opening,
    });
    if exit.is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

#[cfg(not(feature = "gui"))]
pub fn open_window(_: Opening, _: Option<u64>, language: Option<Language>) -> ExitCode {
    eprintln!("{}", tr!(language.unwrap_or_else(Language::of_system), "no-window"));
    ExitCode::from(2)
}
