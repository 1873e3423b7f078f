//! `siguo engine`.

use std::{io, process::ExitCode};

use siguo_ai::{Level, Personality};
use siguo_arena::engine;
use siguo_language::{Describe, Language};

use super::{output::fail, table_flags::personality};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, default_value_t = Level::Marshal.plain(), ignore_case = true, value_parser = personality())]
    level: Personality,
}

pub fn run(arguments: &Arguments, language: Language) -> ExitCode {
    match engine::serve(arguments.level, io::stdin().lock(), io::stdout()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => fail(&error.describe(language)),
    }
}
