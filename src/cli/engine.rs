//! `siguo engine`.

use std::{io, process::ExitCode};

use super::{output::fail, table_flags::one_of};
use crate::{
    ai::Level,
    arena::engine,
    language::{Describe, Language},
};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, default_value_t = Level::Marshal, ignore_case = true, value_parser = one_of(Level::ALL, Level::word))]
    level: Level,
}

pub fn run(arguments: &Arguments, language: Language) -> ExitCode {
    match engine::serve(arguments.level, io::stdin().lock(), io::stdout()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => fail(&error.describe(language)),
    }
}
