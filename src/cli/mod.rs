//! The command line, one file a subcommand.

mod analyse;
mod arena;
mod club;
mod engine;
mod help;
mod join;
mod layout;
mod output;
mod play;
mod replay;
mod review;
mod serve;
mod table_flags;
mod trial;

use std::{path::PathBuf, process::ExitCode};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use siguo_language::Language;

#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[arg(long, global = true, value_name = "LANG")]
    lang: Option<Language>,
    file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Arguments),
    #[command(subcommand)]
    Layout(layout::Command),
    #[command(subcommand)]
    Replay(replay::Command),
    Arena(Box<arena::Arguments>),
    Analyse(analyse::Arguments),
    Engine(engine::Arguments),
    Serve(serve::Arguments),
    Join(join::Arguments),
    #[command(subcommand)]
    Club(club::Command),
}

/// Exits with 0 on success, 1 when an input is bad and 2 for a wrong call.
pub fn run() -> ExitCode {
    let language = help::language_asked().unwrap_or_else(Language::of_system);
    let matches = help::with_help(Arguments::command(), language).try_get_matches();
    let arguments = match matches.and_then(|matches| Arguments::from_arg_matches(&matches)) {
        Ok(arguments) => arguments,
        Err(error) => {
            // clap's own words are better, for those who read them.
            let cause = help::describe_wrong_call(&error, language).filter(|_| language != Language::En);
            output::warn(&output::escape_controls(&cause.unwrap_or_else(|| error.exit())));
            return output::WRONG_CALL.into();
        }
    };
    match arguments.command {
        Some(Command::Layout(command)) => layout::run(command, language),
        Some(Command::Replay(command)) => replay::run(command, language),
        Some(Command::Arena(arguments)) => arena::run(*arguments, language),
        Some(Command::Analyse(arguments)) => analyse::run(&arguments, language),
        Some(Command::Engine(arguments)) => engine::run(&arguments, language),
        Some(Command::Serve(arguments)) => serve::run(arguments, language),
        Some(Command::Club(command)) => club::run(command, language),
        Some(Command::Join(joining)) => join::run(joining, arguments.lang),
        Some(Command::Play(table)) => play::run(table, arguments.lang),
        None => play::open(arguments.file, arguments.lang),
    }
}
