//! A replay of any kind as a game of ours.

use std::{collections::BTreeMap, fs, path::Path};

use jiff::{Timestamp, fmt::strtime::BrokenDownTime, tz::TimeZone};
use siguo_rules::Ending;
use siguo_storage::shown_name;

use super::{Checked, Tally, check, judge};
use crate::{
    ReadError, Replay,
    games::{COMMENT_LIMIT, Game, Player, StoredError},
    qq, read_replay,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    /// Up to its damage, if it has any.
    pub game: Game,
    pub tally: Tally,
    /// The referee's.
    pub ending: Option<Ending>,
    /// Why a comment, a name or the like was left out.
    pub skipped: Option<StoredError>,
}

impl Opened {
    pub fn of(replay: Replay) -> Self {
        match replay {
            Replay::Qq(replay) => from_qq(&replay),
            Replay::Own(mut reading) => {
                let tally = judge(&mut reading);
                Self { game: reading.game, tally, ending: reading.stated, skipped: reading.skipped }
            }
        }
    }
}

/// The file's name stands in for a source that the game lacks. For a date, so does its name or else its time of change.
pub fn open(path: &Path) -> Result<Opened, ReadError> {
    let replay = read_replay(path)?;
    let foreign = matches!(replay, Replay::Qq(_));
    let mut opened = Opened::of(replay);
    if foreign {
        opened.game.source = shown_name(path);
    }
    if opened.game.date == 0 {
        let changed = fs::metadata(path).and_then(|file| file.modified()).ok();
        let date = date_in_name(&shown_name(path)).or_else(|| Timestamp::try_from(changed?).ok());
        opened.game.date = date.map_or(0, |time| time.min(Timestamp::now()).as_second().max(0));
    }
    Ok(opened)
}

/// QQ names a replay after the local time, as in `junqi2020_3_4_20_15.jgs`, and players add words to that.
fn date_in_name(name: &str) -> Option<Timestamp> {
    let name = name.to_ascii_lowercase();
    name.split("junqi").skip(1).find_map(|rest| {
        let (time, _) = BrokenDownTime::parse_prefix("%Y_%m_%d_%H_%M", rest).ok()?;
        let time = TimeZone::system().to_timestamp(time.to_datetime().ok()?).ok()?;
        (Timestamp::UNIX_EPOCH..Timestamp::now()).contains(&time).then_some(time)
    })
}

fn from_qq(replay: &qq::Replay) -> Opened {
    let Checked { record, tally, result } = check(replay);
    let ending = result.ok().or_else(|| super::referee(&record).ending);
    let game = Game {
        date: 0,
        comments: comments(&replay.comments, tally.moves as u32),
        damage: result.err().map(|error| StoredError::of(&error)),
        ..Game::new(record, |seat| Player::Named(replay.names[seat].clone()))
    };
    Opened { game, tally, ending, skipped: None }
}

/// Those past the last move go to it, and several on one move become its lines.
fn comments(comments: &[qq::Comment], moves: u32) -> BTreeMap<u32, String> {
    let mut lines = BTreeMap::<u32, Vec<&str>>::new();
    for comment in comments.iter().filter(|comment| !comment.text.trim().is_empty()) {
        lines.entry(comment.step.min(moves)).or_default().push(&comment.text);
    }
    let joined = |lines: Vec<&str>| lines.join("\n").chars().take(COMMENT_LIMIT).collect();
    lines.into_iter().map(|(number, lines)| (number, joined(lines))).collect()
}
