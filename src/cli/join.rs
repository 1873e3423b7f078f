//! `siguo join`.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use super::{
    output::{escape_controls, exit_code, warn},
    play::open_window,
    table_options::one_of,
};
use crate::{
    ai::Level,
    files::store::Store,
    host::{
        Opening,
        guest::{self, Status},
    },
    language::{Describe, Language},
    net::Invitation,
    tr,
};

#[derive(clap::Args)]
pub struct Arguments {
    /// The invitation, with or without other text around it
    #[arg(required = true)]
    invitation: Vec<String>,
    /// Without a window: this computer takes the first free seat, plays one game and prints its result
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = one_of(Level::ALL, Level::word))]
    computer: Option<Level>,
}

pub fn run(arguments: Arguments, chosen: Option<Language>) -> ExitCode {
    let language = chosen.unwrap_or_else(Language::of_system);
    let fail = |cause: &dyn Describe| {
        warn(&escape_controls(&cause.describe(language)));
        ExitCode::FAILURE
    };
    let (invitation, level) = match (arguments.invitation.concat().parse::<Invitation>(), arguments.computer)
    {
        (Err(fault), _) => return fail(&fault),
        (Ok(invitation), None) => return open_window(Opening::Join(invitation), None, chosen),
        (Ok(invitation), Some(level)) => (invitation, level),
    };
    if let Some(relay) = &invitation.relay {
        warn(&tr!(language, "join-by-relay", relay = relay.to_string()));
    }
    let result =
        guest::play_one_game(Store::of_user(), invitation, level, |status, seat| match (status, seat) {
            (Status::AtTable, Some(seat)) => {
                warn(&tr!(language, "join-seated", seat = seat.describe(language)))
            }
            (Status::Reconnecting, _) => warn(&tr!(language, "net-reconnecting")),
            _ => {}
        });
    match result {
        Ok(ending) => exit_code(writeln!(io::stdout(), "{ending}"), true, language),
        Err(trouble) => fail(&trouble),
    }
}
