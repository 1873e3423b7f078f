//! What a finished game is worth to the person who played it.

use siguo_ai::{Level, Personality};
use siguo_replays::games::{Game, GameId, Player};
use siguo_rules::{Defeat, Ending, Seat};

use super::{Credit, Details, Verdict, feat::Feat};

const LOSS: i32 = -10;

/// The points for beating opponents of this mean rating.
pub fn win_points(rating: i32) -> i32 {
    (rating / 20 - 30).max(5)
}

/// `None` if the game does not count.
pub fn credit(id: &GameId, game: &Game, ending: Ending) -> Option<Credit> {
    let rules = game.record.setup.rules;
    let mut people = Seat::ALL.into_iter().filter(|&seat| game.players[seat] == Some(Player::Human));
    let seat = people.next().filter(|_| people.next().is_none() && !game.practice)?;
    let enemies = rules.enemies(seat);
    let computer = |seat: Seat| match &game.players[seat] {
        Some(Player::Computer(word)) => Some(word.clone()),
        _ => None,
    };
    let elo = |seat| Some(computer(seat)?.parse::<Personality>().ok()?.level.elo());
    let mean_elo = |unknown: Option<i32>| {
        Some(enemies.iter().map(|enemy| elo(enemy).or(unknown)).sum::<Option<i32>>()? / enemies.len() as i32)
    };
    let (verdict, points) = match ending {
        Ending::Void { leaver } if leaver == Some(seat) => (Verdict::Escape, None),
        Ending::Void { .. } => return None,
        Ending::Won { last, cause: Defeat::Left, .. } if last == seat => (Verdict::Escape, Some(LOSS)),
        Ending::Won { winners, .. } if !winners.contains(seat) => (Verdict::Loss, Some(LOSS)),
        // Help forfeits a gain, but erases no loss.
        _ if game.assisted => (Verdict::Unrated, None),
        Ending::Won { .. } => (Verdict::Win, mean_elo(Some(Level::default().elo())).map(win_points)),
        Ending::AgreedDraw | Ending::QuietDraw => (Verdict::Draw, Some(0)),
    };
    let partners_elo = rules.partner(seat).map_or(Some(None), |partner| elo(partner).map(Some));
    let details = Details {
        partner: rules.partner(seat).and_then(computer),
        enemies: enemies.iter().filter_map(computer).collect(),
        elo: mean_elo(None).zip(partners_elo),
        campaign: game.campaign,
        feats: if game.assisted { Vec::new() } else { Feat::done_in(game, seat) },
    };
    Some(Credit {
        id: id.clone(),
        duel: rules.partner(seat).is_none(),
        mode: rules.mode,
        layout: game.record.setup.layouts[seat]?,
        verdict,
        points,
        details: Some(details),
    })
}
