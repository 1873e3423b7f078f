//! `siguo join`.

use std::{io, io::Write, process::ExitCode};

use siguo_ai::Personality;
use siguo_language::{Describe, Language, tr};
use siguo_net::{Bot, Invitation};
use siguo_protocol::Denial;
use siguo_rules::Seat;
use siguo_session::Status;
use siguo_storage::store::Store;

use super::{
    output::{self, exit_code, warn},
    play::open_window,
    table_flags::personality,
};
use crate::opening::Opening;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(required = true)]
    invitation: Vec<String>,
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = personality())]
    computer: Option<Personality>,
    #[arg(long, requires = "computer")]
    name: Option<String>,
    #[arg(long, value_name = "N", requires = "computer")]
    tournament: Option<u32>,
}

pub fn run(arguments: Arguments, chosen: Option<Language>) -> ExitCode {
    let language = chosen.unwrap_or_else(Language::of_system);
    let fail = |cause: &dyn Describe| output::fail(&cause.describe(language));
    let (invitation, level) = match (arguments.invitation.concat().parse::<Invitation>(), arguments.computer)
    {
        (Err(error), _) => return fail(&error),
        (Ok(invitation), None) => return open_window(Opening::Join(invitation), None, chosen),
        (Ok(invitation), Some(level)) => (invitation, level),
    };
    if let Some(relay) = &invitation.relay {
        warn(&tr!(language, "join-by-relay", relay = relay.to_string()));
    }
    let name = arguments.name.unwrap_or_else(|| level.to_string());
    let bot = Bot { store: Store::of_user(), invitation, personality: level, name };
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
