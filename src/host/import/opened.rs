//! A replay of any kind as a game of ours.

use std::{collections::BTreeMap, fs, path::Path};

use jiff::Timestamp;

use super::{Checked, Tally, check, judge};
use crate::{
    files::{
        ReadError, Replay,
        games::{COMMENT_LIMIT, Damage, Game, Player},
        qq, read_replay, shown_name,
    },
    rules::Ending,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    /// Up to its damage, if it has any.
    pub game: Game,
    pub tally: Tally,
    /// The referee's.
    pub ending: Option<Ending>,
}

impl Opened {
    pub fn of(replay: Replay) -> Self {
        match replay {
            Replay::Qq(replay) => from_qq(&replay),
            Replay::Own(mut reading) => {
                let tally = judge(&mut reading);
                Self { game: reading.game, tally, ending: reading.stated }
            }
        }
    }
}

/// The file's name and time of change stand in for a source and a date that the game lacks.
pub fn open(path: &Path) -> Result<Opened, ReadError> {
    let replay = read_replay(path)?;
    let foreign = matches!(replay, Replay::Qq(_));
    let mut opened = Opened::of(replay);
    if foreign {
        opened.game.source = shown_name(path);
    }
    if opened.game.date == 0 {
        let changed = fs::metadata(path).and_then(|file| file.modified()).ok();
        let changed = changed.and_then(|time| Timestamp::try_from(time).ok());
        opened.game.date = changed.map_or(0, |time| time.min(Timestamp::now()).as_second().max(0));
    }
    Ok(opened)
}

fn from_qq(replay: &qq::Replay) -> Opened {
    let Checked { record, tally, result } = check(replay);
    let ending = result.ok().or_else(|| super::referee(&record).ending);
    let game = Game {
        date: 0,
        comments: comments(&replay.comments, tally.moves as u32),
        damage: result.err().map(|fault| Damage::of(&fault)),
        ..Game::new(record, |seat| Player::Named(replay.names[seat].clone()))
    };
    Opened { game, tally, ending }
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
