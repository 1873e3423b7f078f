//! What a finished game is worth to the person who played it.

use super::{Credit, Verdict};
use crate::{
    ai::Level,
    replays::games::{Game, GameId, Player},
    rules::{Defeat, Ending, Seat},
};

const LOSS: i32 = -10;

fn rating(level: Level) -> i32 {
    match level {
        Level::Recruit => 800,
        Level::Soldier => 1000,
        Level::Officer => 1200,
        Level::Marshal => 1500,
    }
}

/// The points for beating opponents of this mean rating.
pub fn win_points(rating: i32) -> i32 {
    (rating / 20 - 30).max(5)
}

/// `None` if the game does not count.
pub fn credit(id: &GameId, game: &Game, ending: Ending) -> Option<Credit> {
    let rules = game.record.setup.rules;
    let mut people = Seat::ALL.into_iter().filter(|&seat| game.players[seat] == Some(Player::Human));
    let seat = people.next().filter(|_| people.next().is_none())?;
    let enemies = rules.enemies(seat);
    let ratings = enemies.iter().map(|enemy| match &game.players[enemy] {
        Some(Player::Computer(word)) => rating(word.parse().unwrap_or_default()),
        _ => rating(Level::default()),
    });
    let (verdict, points) = match ending {
        Ending::Void { leaver } if leaver == Some(seat) => (Verdict::Escape, None),
        Ending::Void { .. } => return None,
        Ending::Won { last, cause: Defeat::Left, .. } if last == seat => (Verdict::Escape, Some(LOSS)),
        _ if game.assisted => (Verdict::Unrated, None),
        Ending::Won { winners, .. } if winners.contains(seat) => {
            (Verdict::Win, Some(win_points(ratings.sum::<i32>() / enemies.len() as i32)))
        }
        Ending::Won { .. } => (Verdict::Loss, Some(LOSS)),
        Ending::AgreedDraw | Ending::QuietDraw => (Verdict::Draw, Some(0)),
    };
    Some(Credit {
        id: id.clone(),
        duel: rules.partner(seat).is_none(),
        mode: rules.mode,
        layout: game.record.setup.layouts[seat]?,
        verdict,
        points: points.filter(|_| !game.assisted),
    })
}
