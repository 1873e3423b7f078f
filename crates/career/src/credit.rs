//! What a finished game is worth to the person who played it.

use siguo_ai::{Level, Personality};
use siguo_replays::games::{Game, GameId, Player};
use siguo_rules::{BySeat, Defeat, Ending, Layout, Rules, Seat};
use siguo_session::Stake;

use super::{Credit, Details, Verdict, feat::Feat};

pub const LOSS: i32 = -10;
/// Running away always costs more than losing.
pub const ESCAPE: i32 = -20;

/// The points for beating opponents of this mean rating.
pub fn win_points(rating: i32) -> i32 {
    (rating / 20 - 30).max(5)
}

/// One seat's part in a game.
struct Part<'a> {
    seat: Seat,
    rules: Rules,
    players: &'a BySeat<Option<Player>>,
    layout: Layout,
}

impl Part<'_> {
    fn computer(&self, seat: Seat) -> Option<String> {
        if let Some(Player::Computer(word)) = &self.players[seat] { Some(word.clone()) } else { None }
    }

    fn elo(&self, seat: Seat) -> Option<i32> {
        Some(self.computer(seat)?.parse::<Personality>().ok()?.level.elo())
    }

    /// A person counts as `unknown`.
    fn enemies_elo(&self, unknown: Option<i32>) -> Option<i32> {
        let enemies = self.rules.enemies(self.seat);
        Some(
            enemies.iter().map(|enemy| self.elo(enemy).or(unknown)).sum::<Option<i32>>()?
                / enemies.len() as i32,
        )
    }

    fn credit(&self, id: GameId, verdict: Verdict, campaign: Option<u8>, feats: Vec<Feat>) -> Credit {
        let points = match verdict {
            Verdict::Win => self.enemies_elo(Some(Level::default().elo())).map(win_points),
            Verdict::Draw => Some(0),
            Verdict::Loss => Some(LOSS),
            Verdict::Escape => Some(ESCAPE),
            Verdict::Unrated => None,
        };
        let partner = self.rules.partner(self.seat);
        let partners_elo = partner.map_or(Some(None), |partner| self.elo(partner).map(Some));
        let details = Details {
            partner: partner.and_then(|partner| self.computer(partner)),
            enemies: self.rules.enemies(self.seat).iter().filter_map(|enemy| self.computer(enemy)).collect(),
            elo: self.enemies_elo(None).zip(partners_elo),
            campaign,
            feats,
        };
        let (duel, mode) = (partner.is_none(), self.rules.mode);
        Credit { id, duel, mode, layout: self.layout, verdict, points, details: Some(details) }
    }
}

/// `None` if the game does not count.
pub fn of_game(id: &GameId, game: &Game, ending: Ending) -> Option<Credit> {
    let setup = &game.record.setup;
    let mut people = Seat::ALL.into_iter().filter(|&seat| game.players[seat] == Some(Player::Human));
    let seat = people.next().filter(|_| people.next().is_none() && !game.practice)?;
    let was_absent = game.absent.contains(seat);
    let verdict = match ending {
        Ending::Void { leaver } if leaver == Some(seat) => Verdict::Escape,
        Ending::Won { last, cause: Defeat::Left, .. } if last == seat => Verdict::Escape,
        _ if was_absent => Verdict::Loss,
        Ending::Void { .. } => return None,
        Ending::Won { winners, .. } if !winners.contains(seat) => Verdict::Loss,
        // Help forfeits a gain, but erases no loss.
        _ if game.assisted => Verdict::Unrated,
        Ending::Won { .. } => Verdict::Win,
        Ending::AgreedDraw | Ending::QuietDraw => Verdict::Draw,
    };
    let feats = if game.assisted || was_absent { Vec::new() } else { Feat::done_in(game, seat) };
    let part = Part { seat, rules: setup.rules, players: &game.players, layout: setup.layouts[seat]? };
    Some(part.credit(id.clone(), verdict, game.campaign, feats))
}

/// For a game whose end the player has not seen. Whoever was out already pays no more than for a loss.
pub fn of_forfeit(stake: &Stake) -> Credit {
    let part = Part { seat: stake.seat, rules: stake.rules, players: &stake.players, layout: stake.army };
    part.credit(
        stake.replay_id(),
        if stake.is_out { Verdict::Loss } else { Verdict::Escape },
        None,
        Vec::new(),
    )
}
