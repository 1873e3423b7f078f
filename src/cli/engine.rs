//! `siguo engine`, and the flags of the commands that run other people's engines.

use std::{io, process::ExitCode, time::Duration};

use siguo_ai::{Level, Personality};
use siguo_arena::{
    engine,
    engine::{EngineCommand, Patience, Protocol, contest},
};
use siguo_language::{Describe, Language};

use super::{
    output::fail,
    table_flags::{one_of, personality},
};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, default_value_t = Level::Marshal.plain(), ignore_case = true, value_parser = personality())]
    level: Personality,
    #[arg(long, default_value_t, ignore_case = true, value_parser = one_of(Protocol::ALL, Protocol::word))]
    protocol: Protocol,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    nodes: Option<u32>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(&Arguments { level, protocol, nodes, seed }: &Arguments, language: Language) -> ExitCode {
    let (input, output) = (io::stdin().lock(), io::stdout());
    let served = match protocol {
        Protocol::Siguo => engine::serve(level, nodes, input, output),
        Protocol::Contest => {
            contest::serve(level, nodes, seed.unwrap_or_else(|| fastrand::u64(..)), input, output)
        }
    };
    served.map_or_else(|error| fail(&error.describe(language)), |()| ExitCode::SUCCESS)
}

#[derive(clap::Args, Clone, Copy)]
pub struct PatienceFlags {
    #[arg(long, value_name = "N", default_value_t = Patience::USUAL.to_start.as_secs())]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=3600))]
    start_seconds: u64,
    // The protocol has four digits for it.
    #[arg(long, value_name = "N", default_value_t = Patience::USUAL.for_game.as_secs())]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=9999))]
    game_seconds: u64,
}

impl PatienceFlags {
    /// The error says why the engine cannot be started.
    pub fn prepare(self, command: &mut EngineCommand, language: Language) -> Result<(), String> {
        let [to_start, for_game] = [self.start_seconds, self.game_seconds].map(Duration::from_secs);
        command.patience = Patience { to_start, for_game };
        command.check().map_err(|error| error.describe(language))
    }
}

/// The error shows what may be typed.
pub fn engine_command(text: &str) -> Result<EngineCommand, String> {
    EngineCommand::parse(text).ok_or_else(|| "engine:COMMAND, contest:COMMAND".into())
}
