//! What a finished game is worth to the person who played it.

use super::Plan;
use crate::{
    ai::Level,
    files::{
        games::{Game, GameId},
        profile::{Credit, Verdict},
    },
    host::Occupant,
    rules::{Defeat, Ending},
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
pub(super) fn credit(id: &GameId, game: &Game, ending: Ending) -> Option<Credit> {
    let plan = Plan::of(game);
    let seat = plan.only_human()?;
    let enemies = plan.rules.enemies(seat);
    let ratings = enemies.iter().map(|enemy| match plan.occupants[enemy] {
        Occupant::Computer(level) => rating(level),
        Occupant::Human => unreachable!("only one person plays"),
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
        duel: plan.rules.partner(seat).is_none(),
        mode: plan.rules.mode,
        layout: game.record.setup.layouts[seat]?,
        verdict,
        points: points.filter(|_| !game.assisted),
    })
}
