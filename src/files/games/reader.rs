//! Reads a game's RON file as far as it makes sense. The referee has yet to judge its actions.

use std::path::Path;

use jiff::{SignedDuration, Timestamp};

use super::{
    Damage, Game, GameFault, Player,
    action_line::{self, TIME_LIMIT},
    file::GameFile,
};
use crate::{
    files::{
        REPLAY_LIMIT_MIB, ReadError, disk,
        layouts::read_rows,
        store::{self, RonFault},
        text,
    },
    rules::{BySeat, Ending, Entry, Millis, Record, Seat, Setup},
};

/// In characters. It holds for every other text in the file too.
pub const COMMENT_LIMIT: usize = 2000;
/// With the quiet draw, no game reaches a third of this.
pub const ACTION_LIMIT: usize = 30_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub game: Game,
    /// The file's own word.
    pub stated: Option<Ending>,
    /// Whether `game` has all that the file holds. If not, its `damage` says why.
    pub whole: bool,
}

pub fn read(path: &Path) -> Result<Game, ReadError> {
    read_all(path).map(|reading| reading.game)
}

pub fn read_all(path: &Path) -> Result<Reading, ReadError> {
    parse(&disk::read(path, REPLAY_LIMIT_MIB)?)
}

/// Whether the text sets out to be a game's file, however it goes on.
pub fn is_ron(text: &str) -> bool {
    store::fields(text).any(|field| ["result", "first", "actions"].contains(&field))
}

pub fn parse(bytes: &[u8]) -> Result<Reading, ReadError> {
    disk::check_size(bytes.len() as u64, REPLAY_LIMIT_MIB)?;
    let (file, broken) = match store::from_ron::<GameFile>(bytes) {
        Ok(file) => (file, None),
        Err(_) if bytes.is_empty() => return Err(ReadError::Empty),
        Err(fault @ RonFault::Newer { .. }) => return Err(ReadError::Ron(fault)),
        Err(fault) => match salvage(&text::decode(bytes)) {
            Some(Ok(file)) => (file, Some(Damage::of(&fault))),
            Some(Err(newer @ RonFault::Newer { .. })) => return Err(ReadError::Ron(newer)),
            _ => return Err(ReadError::Ron(fault)),
        },
    };
    Ok(interpret(file, broken)?)
}

/// The file closed off after the last whole line of its actions.
fn salvage(text: &str) -> Option<Result<GameFile, RonFault>> {
    let opening = text::lines(text).position(|line| line.trim_start().starts_with("actions:"))?;
    let is_whole = |line: &str| {
        let code = line.split("//").next().unwrap_or_default().trim();
        let inside = code.strip_prefix('"').and_then(|rest| rest.strip_suffix("\","));
        code.is_empty() || inside.is_some_and(|inside| !inside.contains(['"', '\\']))
    };
    let sound = text::lines(text).enumerate().take_while(|&(place, line)| place <= opening || is_whole(line));
    let closed: String = sound.flat_map(|(_, line)| [line, "\n"]).chain(["])"]).collect();
    Some(store::from_ron(closed.as_bytes()))
}

fn interpret(mut file: GameFile, broken: Option<Damage>) -> Result<Reading, GameFault> {
    check_limits(&file)?;
    let setup = setup(&file)?;
    let (entries, fault) = entries(&file.actions);
    let record = Record { setup, entries };
    let found = fault.map(|fault| Damage::of(&fault)).or(broken);
    let whole = found.is_none();
    let player = |seat| {
        setup.layouts[seat].map(|_| file.players.remove(&seat).unwrap_or(Player::Named(String::new())))
    };
    // Short of the last day, which some time zones cannot show.
    let latest = (Timestamp::MAX - SignedDuration::from_hours(48)).as_second();
    let game = Game {
        players: BySeat::from_fn(player),
        unfinished: file.unfinished.map(|unfinished| unfinished.read(&record)).transpose()?,
        record,
        owner: file.owner,
        date: file.date.clamp(0, latest),
        source: file.source,
        comments: file.comments,
        starred: file.starred,
        assisted: file.assisted,
        damage: found.or(file.damage),
    };
    Ok(Reading { game, stated: file.result.filter(|_| whole), whole })
}

fn check_limits(file: &GameFile) -> Result<(), GameFault> {
    if file.actions.len() > ACTION_LIMIT {
        return Err(GameFault::TooManyActions);
    }
    let names = file.players.values().filter_map(|player| match player {
        Player::Human => None,
        Player::Computer(text) | Player::Named(text) => Some(text),
    });
    let damage = file.damage.iter().flat_map(|damage| [&damage.en, &damage.zh]);
    let mut texts = file.comments.values().chain([&file.owner, &file.source]).chain(names).chain(damage);
    if texts.any(|text| text.chars().count() > COMMENT_LIMIT) { Err(GameFault::TextTooLong) } else { Ok(()) }
}

fn setup(file: &GameFile) -> Result<Setup, GameFault> {
    let GameFile { rules, first, .. } = *file;
    if !rules.is_playable() {
        return Err(GameFault::ClassicSeating);
    }
    if rules.move_seconds == Some(0) {
        return Err(GameFault::NoMoveTime);
    }
    if !rules.seats().contains(first) {
        return Err(GameFault::FirstSeat(first));
    }
    let mut layouts = BySeat::default();
    for seat in Seat::ALL {
        if rules.seats().contains(seat) {
            let rows = file.layouts.get(&seat).ok_or(GameFault::NoLayout(seat))?;
            layouts[seat] = Some(read_rows(rows).map_err(|bad| GameFault::Layout(seat, bad.into()))?);
        } else if file.layouts.contains_key(&seat) || file.players.contains_key(&seat) {
            return Err(GameFault::NotSeated(seat));
        }
    }
    Ok(Setup { rules, first, layouts })
}

fn entries(lines: &[String]) -> (Vec<Entry>, Option<GameFault>) {
    let mut entries: Vec<Entry> = Vec::with_capacity(lines.len());
    for (line, number) in lines.iter().zip(1..) {
        let before = entries.last().map_or(Millis::ZERO, |entry| entry.at);
        match action_line::read(line, before) {
            Some(entry) if (before..=TIME_LIMIT).contains(&entry.at) => entries.push(entry),
            Some(_) => return (entries, Some(GameFault::Time(number))),
            None => return (entries, Some(GameFault::UnknownAction(number))),
        }
    }
    (entries, None)
}
