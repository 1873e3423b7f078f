//! What a finished game is worth to the person who played it.

use siguo_ai::Level;
use siguo_replays::{
    Timeline,
    games::{Game, GameId, Player},
    settlement::giving_up,
};
use siguo_rules::{BySeat, Defeat, Ending, Layout, Mode, Rules, Seat};
use siguo_session::Stake;

use super::{
    Credit, Details, Verdict,
    feat::{Feat, is_marshal, personality},
};

pub const LOSS: i32 = -10;
/// Running away always costs more than losing.
pub const ESCAPE: i32 = -20;

/// The points for beating opponents of this mean rating.
pub fn win_points(rating: i32) -> i32 {
    (rating / 20 - 30).max(5)
}

impl Verdict {
    /// Against opponents of this mean rating.
    pub fn points(self, rating: i32) -> Option<i32> {
        match self {
            Self::Win => Some(win_points(rating)),
            Self::Draw => Some(0),
            Self::Loss => Some(LOSS),
            Self::Escape => Some(ESCAPE),
            Self::Unrated => None,
        }
    }
}

/// One seat's part in a game.
struct Part<'a> {
    seat: Seat,
    rules: Rules,
    players: &'a BySeat<Option<Player>>,
    layout: Option<Layout>,
    date: i64,
}

impl Part<'_> {
    fn computer(&self, seat: Seat) -> Option<String> {
        if let Some(Player::Computer(word)) = &self.players[seat] { Some(word.clone()) } else { None }
    }

    fn elo(&self, seat: Seat) -> Option<i32> {
        Some(personality(&self.players[seat])?.elo())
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
        let points =
            self.enemies_elo(Some(Level::default().elo())).and_then(|enemies| verdict.points(enemies));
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
        Credit {
            id,
            date: Some(self.date),
            duel,
            mode,
            layout: self.layout,
            verdict,
            // Flip games are counted apart: they earn no points, rating or achievements.
            points: points.filter(|_| mode != Mode::Flip),
            details: Some(details).filter(|_| mode != Mode::Flip),
        }
    }
}

fn as_it_played(game: &Game, seat: Seat) -> Option<Player> {
    match personality(&game.players[seat]) {
        Some(computer) if game.hurried => Some(Player::Computer(computer.hurried().to_string())),
        _ => game.players[seat].clone(),
    }
}

fn has_given_up(game: &Game, seat: Seat) -> bool {
    let timeline = Timeline::new(&game.record);
    (1..=timeline.last_step()).any(|step| giving_up(&timeline, step).is_some_and(|(who, _)| who == seat))
}

/// `None` if another's escape has voided the game.
pub fn verdict(game: &Game, seat: Seat, ending: Ending) -> Option<Verdict> {
    Some(match ending {
        Ending::Void { leaver } if leaver == Some(seat) => Verdict::Escape,
        Ending::Won { last, cause: Defeat::Left, .. } if last == seat => Verdict::Escape,
        _ if game.absent.contains(seat) => Verdict::Loss,
        Ending::Void { .. } => return None,
        Ending::Won { winners, .. } if !winners.contains(seat) => Verdict::Loss,
        // Help forfeits a gain, but erases no loss. So does leaving the rest to a partner.
        _ if game.assisted || has_given_up(game, seat) => Verdict::Unrated,
        Ending::Won { .. } => Verdict::Win,
        Ending::AgreedDraw | Ending::QuietDraw | Ending::Deadlock => Verdict::Draw,
    })
}

/// `None` if the game does not count.
pub fn of_game(id: &GameId, game: &Game, ending: Ending) -> Option<Credit> {
    let setup = &game.record.setup;
    let mut people = Seat::ALL.into_iter().filter(|&seat| game.players[seat] == Some(Player::Human));
    let seat = people.next().filter(|_| people.next().is_none() && !game.practice)?;
    let is_weakened =
        game.hurried && setup.rules.enemies(seat).iter().any(|enemy| is_marshal(&game.players[enemy]));
    let game = &Game { players: BySeat::from_fn(|seat| as_it_played(game, seat)), ..game.clone() };
    let was_absent = game.absent.contains(seat);
    let (verdict, gave_up) = (verdict(game, seat, ending)?, has_given_up(game, seat));
    let feats = if game.assisted || was_absent || gave_up || !setup.rules.has_layouts() {
        Vec::new()
    } else {
        Feat::done_in(game, seat)
    };
    let part = Part {
        seat,
        rules: setup.rules,
        players: &game.players,
        layout: setup.layouts[seat],
        date: game.date,
    };
    // A table is not won against weaker enemies than it has.
    let campaign = game.campaign.filter(|_| !is_weakened);
    Some(part.credit(id.clone(), verdict, campaign, feats))
}

/// For a game whose end the player has not seen. Whoever was out already pays no more than for a loss.
pub fn of_forfeit(stake: &Stake) -> Credit {
    let date = jiff::Timestamp::now().as_second();
    let part =
        Part { seat: stake.seat, rules: stake.rules, players: &stake.players, layout: stake.army, date };
    part.credit(
        stake.replay_id(),
        if stake.is_out { Verdict::Loss } else { Verdict::Escape },
        None,
        Vec::new(),
    )
}
