//! `siguo join`.

use std::{io, io::Write, process::ExitCode};

use siguo_ai::{Entrant, Level, Personality};
use siguo_arena::engine::EngineCommand;
use siguo_language::{Describe, Language, tr};
use siguo_net::{Bot, Invitation};
use siguo_protocol::Denial;
use siguo_rules::Seat;
use siguo_session::Status;
use siguo_storage::store::Store;

use super::{
    engine::{PatienceFlags, engine_command},
    output::{self, exit_code, warn},
    play::open_window,
};
use crate::opening::Opening;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(required = true)]
    invitation: Vec<String>,
    #[arg(long, value_name = "PLAYER", value_parser = computer)]
    computer: Option<Computer>,
    #[command(flatten)]
    patience: PatienceFlags,
    #[arg(long, requires = "computer")]
    name: Option<String>,
    #[arg(long, value_name = "N", requires = "computer")]
    tournament: Option<u32>,
}

#[derive(Clone)]
enum Computer {
    Own(Personality),
    Engine(EngineCommand),
}

/// The error lists what may be typed.
fn computer(text: &str) -> Result<Computer, String> {
    let levels = |others| format!("{}, LEVEL/STYLE, {others}", Level::ALL.map(Level::word).join(", "));
    text.parse().map(Computer::Own).or_else(|_| engine_command(text).map(Computer::Engine).map_err(levels))
}

pub fn run(arguments: Arguments, chosen: Option<Language>) -> ExitCode {
    let language = chosen.unwrap_or_else(Language::of_system);
    let fail = |cause: &dyn Describe| output::fail(&cause.describe(language));
    let (invitation, computer) =
        match (arguments.invitation.concat().parse::<Invitation>(), arguments.computer) {
            (Err(error), _) => return fail(&error),
            (Ok(invitation), None) => return open_window(Opening::Join(invitation), None, chosen),
            (Ok(invitation), Some(computer)) => (invitation, computer),
        };
    if let Some(relay) = &invitation.relay {
        warn(&tr!(language, "join-by-relay", relay = relay.to_string()));
    }
    let player: Box<dyn Entrant> = match computer {
        Computer::Own(level) => Box::new(level),
        Computer::Engine(mut engine) => match arguments.patience.prepare(&mut engine, language) {
            Ok(()) => Box::new(engine),
            Err(cause) => return output::fail(&cause),
        },
    };
    let name = arguments.name.unwrap_or_else(|| player.label());
    let bot = Bot { store: Store::of_user(), invitation, player, name };
    let mut report = |status: &Status, seat: Option<Seat>| match (status, seat) {
        (Status::AtTable, Some(seat)) => warn(&tr!(language, "join-seated", seat = seat.describe(language))),
        (Status::Reconnecting, _) => warn(&tr!(language, "net-reconnecting")),
        (Status::Sealed, _) => warn(&Denial::Sealed.describe(language)),
        _ => {}
    };
    let mut printed = Ok(());
    let mut print = |ending| printed = writeln!(io::stdout(), "{ending}");
    let played = match arguments.tournament {
        Some(tournament) => bot.play_tournament(tournament, &mut report, &mut print),
        None => bot.play_one_game(&mut report).map(print),
    };
    played.map_or_else(|error| fail(&error), |()| exit_code(printed, true, language))
}
