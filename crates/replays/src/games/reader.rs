//! Reads a game's RON file as far as it makes sense. The referee has yet to judge its actions.

use std::path::Path;

use jiff::{SignedDuration, Timestamp};
use siguo_layouts::read_rows;
use siguo_rules::{BySeat, Ending, Entry, Millis, Record, Seat, Setup};
use siguo_storage::{disk, salvage, store::RonError};

use super::{
    ACTION_LIMIT, COMMENT_LIMIT, Game, GameFileError, Player, StoredError, action_line,
    action_line::TIME_LIMIT, file::GameFile,
};
use crate::{
    REPLAY_LIMIT_MIB, ReadError,
    study::{DRAWING_LIMIT, VARIATION_LIMIT},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub game: Game,
    /// The file's own word.
    pub stated: Option<Ending>,
    /// Whether `game` has all that the file holds. If not, its `damage` or `skipped` says why.
    pub whole: bool,
    /// Why a comment, a name or the like was left out.
    pub skipped: Option<StoredError>,
}

/// Whatever was left out counts as the game's damage.
pub fn read(path: &Path) -> Result<Game, ReadError> {
    read_all(path).map(|Reading { game, skipped, .. }| Game { damage: game.damage.or(skipped), ..game })
}

pub fn read_all(path: &Path) -> Result<Reading, ReadError> {
    parse(&disk::read(path, REPLAY_LIMIT_MIB)?)
}

pub fn parse(bytes: &[u8]) -> Result<Reading, ReadError> {
    disk::check_size(bytes.len() as u64, REPLAY_LIMIT_MIB)?;
    if bytes.is_empty() {
        return Err(ReadError::Empty);
    }
    let (file, error) = salvage::<GameFile>(bytes)?;
    // Players may edit a replay, and the referee checks it all the same.
    let error = error.filter(|error| *error != RonError::Edited);
    let reading = file.interpret()?;
    let whole = reading.whole && error.is_none();
    let skipped =
        error.map(|error| StoredError::of(&error)).filter(|error| file.damage.as_ref() != Some(error));
    Ok(Reading { whole, skipped, ..reading })
}

impl GameFile {
    pub fn interpret(&self) -> Result<Reading, GameFileError> {
        check_limits(self)?;
        let setup = setup(self)?;
        let (entries, error) = entries(&self.actions);
        let record = Record { setup, entries };
        let found = error.map(|error| StoredError::of(&error));
        let whole = found.is_none();
        let player = |seat| {
            setup
                .rules
                .seats()
                .contains(seat)
                .then(|| self.players.get(&seat).cloned().unwrap_or(Player::Named(String::new())))
        };
        // Short of the last day, which some time zones cannot show.
        let latest = (Timestamp::MAX - SignedDuration::from_hours(48)).as_second();
        let game = Game {
            players: BySeat::from_fn(player),
            unfinished: self.unfinished.clone().map(|unfinished| unfinished.read(&record)).transpose()?,
            record,
            owner: self.owner.clone(),
            date: self.date.clamp(0, latest),
            source: self.source.clone(),
            comments: self.comments.clone(),
            study: self.study.clone(),
            starred: self.starred,
            tags: self.tags.clone(),
            assisted: self.assisted,
            practice: self.practice,
            hurried: self.hurried,
            campaign: self.campaign,
            absent: self.absent.iter().copied().collect(),
            calls: self.calls.iter().map(|line| line.0).collect(),
            damage: found.or_else(|| self.damage.clone()),
        };
        Ok(Reading { game, stated: self.result.filter(|_| whole), whole, skipped: None })
    }
}

fn check_limits(file: &GameFile) -> Result<(), GameFileError> {
    if file.actions.len() > ACTION_LIMIT {
        return Err(GameFileError::TooManyActions);
    }
    if file.study.variations.nodes().len() > VARIATION_LIMIT {
        return Err(GameFileError::TooManyVariations);
    }
    if file.study.all_drawings().any(|drawing| drawing.0.len() > DRAWING_LIMIT) {
        return Err(GameFileError::TooManyShapes);
    }
    let lists = [
        ("comments", file.comments.len()),
        ("calls", file.calls.len()),
        ("drawings", file.study.drawings.len()),
        ("findings", file.study.findings.len()),
    ];
    if let Some((field, _)) = lists.into_iter().find(|&(_, length)| length > ACTION_LIMIT) {
        return Err(GameFileError::TooManyEntries(field));
    }
    let names = file.players.values().filter_map(|player| match player {
        Player::Human => None,
        Player::Computer(text) | Player::Named(text) => Some(text),
    });
    let damage = file.damage.iter().flat_map(|damage| [&damage.en, &damage.zh]);
    let mut texts = file
        .comments
        .values()
        .chain([&file.owner, &file.source])
        .chain(names)
        .chain(damage)
        .chain(file.study.texts());
    if texts.any(|text| text.chars().count() > COMMENT_LIMIT) {
        Err(GameFileError::TextTooLong)
    } else {
        Ok(())
    }
}

fn setup(file: &GameFile) -> Result<Setup, GameFileError> {
    let GameFile { rules, first, .. } = *file;
    if !rules.is_playable() {
        return Err(GameFileError::ClassicSeating);
    }
    if rules.move_seconds == Some(0) {
        return Err(GameFileError::NoMoveTime);
    }
    if !rules.seats().contains(first) {
        return Err(GameFileError::FirstSeat(first));
    }
    if let Some(shuffle) = file.shuffle.filter(|_| !rules.has_layouts() && file.layouts.is_empty()) {
        return Ok(Setup::shuffled(rules, first, shuffle));
    }
    if file.shuffle.is_some() || !rules.has_layouts() {
        return Err(GameFileError::Shuffle);
    }
    let mut layouts = BySeat::default();
    for seat in Seat::ALL {
        if rules.seats().contains(seat) {
            let rows = file.layouts.get(&seat).ok_or(GameFileError::NoLayout(seat))?;
            layouts[seat] =
                Some(read_rows(rows).map_err(|invalid| GameFileError::Layout(seat, invalid.into()))?);
        } else if file.layouts.contains_key(&seat) || file.players.contains_key(&seat) {
            return Err(GameFileError::NotSeated(seat));
        }
    }
    Ok(Setup { rules, first, layouts, shuffle: None })
}

fn entries(lines: &[String]) -> (Vec<Entry>, Option<GameFileError>) {
    let mut entries: Vec<Entry> = Vec::with_capacity(lines.len());
    for (line, number) in lines.iter().zip(1..) {
        let before = entries.last().map_or(Millis::ZERO, |entry| entry.at);
        match action_line::read(line, before) {
            Some(entry) if (before..=TIME_LIMIT).contains(&entry.at) => entries.push(entry),
            Some(_) => return (entries, Some(GameFileError::Time(number))),
            None => return (entries, Some(GameFileError::UnknownAction(number))),
        }
    }
    (entries, None)
}
