//! The command line, one file a subcommand.

mod analyse;
mod arena;
mod engine;
mod join;
mod layout;
mod output;
mod play;
mod replay;
mod serve;
mod table_options;

use std::{path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand};

use crate::language::Language;

#[derive(Parser)]
#[command(version, about = "四国军棋, Four-Nations Army Chess. Without a command, opens the game.")]
struct Arguments {
    /// The language of the window and of messages: en or zh
    #[arg(long, global = true, value_name = "LANG")]
    lang: Option<Language>,
    /// A replay or a layout to open
    file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight to a table
    Play(play::Arguments),
    /// Work with layouts
    #[command(subcommand)]
    Layout(layout::Command),
    /// Work with replays
    #[command(subcommand)]
    Replay(replay::Command),
    /// Play two computer players against each other
    Arena(arena::Arguments),
    /// Say what a seat can know at a point of a replay, and what it should play
    Analyse(analyse::Arguments),
    /// Be one seat's computer player, over standard input and output
    Engine(engine::Arguments),
    /// Run a server of many tables, without a window
    Serve(serve::Arguments),
    /// Join a table or a server by its invitation
    Join(join::Arguments),
}

/// Exits with 0 on success, 1 when an input is bad and 2 for a wrong call.
pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let language = arguments.lang.unwrap_or_else(Language::of_system);
    match arguments.command {
        Some(Command::Layout(command)) => layout::run(command, language),
        Some(Command::Replay(command)) => replay::run(command, language),
        Some(Command::Arena(arguments)) => arena::run(arguments, language),
        Some(Command::Analyse(arguments)) => analyse::run(&arguments, language),
        Some(Command::Engine(arguments)) => engine::run(&arguments, language),
        Some(Command::Serve(arguments)) => serve::run(arguments, language),
        Some(Command::Join(joining)) => join::run(joining, arguments.lang),
        Some(Command::Play(table)) => play::run(table, arguments.lang),
        None => play::open(arguments.file, arguments.lang),
    }
}
