//! Recording a finished game, with all that follows from it, exactly once.

use rusqlite::params;
use siguo_ai::Personality;
use siguo_career::Verdict;
use siguo_protocol::club::{GameKind, PersonId};
use siguo_replays::{
    export,
    games::{Game, Player},
};
use siguo_rules::{BySeat, Ending, Seat};
use siguo_session::FinishedGame;

use super::{Database, Member};
use crate::{error::Result, scoring};

/// In seconds.
const DAY: i64 = 24 * 3600;
/// More than anyone plays in a day.
const GAMES_A_DAY: u32 = 200;

/// One seat of a game.
struct Part {
    seat: Seat,
    member: Member,
    verdict: Verdict,
    may_gain: bool,
}

impl Database {
    /// Does nothing for a game that it has already.
    pub fn record(&self, finished: &FinishedGame) -> Result<()> {
        let FinishedGame { game, ending, is_private, .. } = finished;
        let rules = game.record.setup.rules;
        self.atomically(|| {
            if self.one("SELECT 1 FROM games WHERE deal = ?", [finished.id.0 as i64], |_| Ok(()))?.is_some() {
                return Ok(());
            }
            let moves = game.record.entries.iter().filter(|entry| entry.action.step().is_some()).count() as u32;
            let parts = self.parts(finished, moves / rules.seats().len() as u32)?;
            let is_rated = !is_private && parts.len() == rules.seats().len();
            let sql = "INSERT INTO games (deal, date, kind, private, rated, result, moves, replay) VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
            let (kind, replay) = (GameKind::of(&rules), export::to_ron(&nameless(game)));
            self.run(sql, params![finished.id.0 as i64, game.date, kind.word(), is_private, is_rated, ending.to_string(), moves, replay])?;
            let id = self.0.last_insert_rowid();

            let (first, second): (Vec<_>, Vec<_>) = parts.iter().partition(|part| rules.side(Seat::South).contains(part.seat));
            for (side, enemies) in [(&first, &second), (&second, &first)] {
                let ratings = self.ratings(enemies, kind)?;
                let strength = ratings.iter().map(|rating| rating.rating).sum::<f64>() / ratings.len().max(1) as f64;
                side.iter().try_for_each(|part| self.credit(id, part, side, is_rated.then_some(strength as i32)))?;
            }
            if is_rated {
                self.rate([&first, &second], kind, *ending)?;
            }
            for (tournament, _) in self.running_tournaments()? {
                self.change_tournament(tournament, |tournament| {
                    tournament.note_game(finished.table, id, *ending);
                    Ok(())
                })?;
            }
            Ok(())
        })
    }

    /// Those of members, and of the club's computers.
    fn parts(
        &self,
        FinishedGame { game, ending, holders, .. }: &FinishedGame,
        rounds: u32,
    ) -> Result<Vec<Part>> {
        let rules = game.record.setup.rules;
        let mut members = Vec::new();
        for seat in rules.seats().iter() {
            let member = match (&holders[seat], &game.players[seat]) {
                (Some(ticket), _) => self.holder(ticket)?,
                (None, Some(Player::Computer(word))) => {
                    Some(self.house(word.parse::<Personality>().unwrap_or_default().level)?)
                }
                _ => None,
            };
            members.extend(member.map(|member| (seat, member)));
        }
        let part = |(seat, member): &(Seat, Member)| {
            let verdict = siguo_career::verdict(game, *seat, *ending).unwrap_or(Verdict::Unrated);
            let enemies = members
                .iter()
                .filter(|(other, enemy)| rules.enemies(*seat).contains(*other) && enemy.level.is_none());
            let wins = enemies
                .map(|(_, enemy)| self.wins_since(member.id, enemy.id, game.date - DAY))
                .collect::<Result<Vec<_>>>()?;
            let may_gain = scoring::may_gain(verdict, rounds, wins.into_iter().max().unwrap_or(0));
            Ok(Part { seat: *seat, member: member.clone(), verdict, may_gain })
        };
        members.iter().map(part).collect()
    }

    fn wins_since(&self, winner: PersonId, loser: PersonId, date: i64) -> Result<usize> {
        let sql = "SELECT id FROM (SELECT game, verdict FROM seats WHERE member = ?1 ORDER BY game DESC LIMIT ?4) AS own
                   JOIN games ON id = own.game
                   WHERE own.verdict = 'win' AND rated AND date > ?3
                   AND EXISTS (SELECT 1 FROM seats WHERE game = id AND +member = ?2 AND verdict IN ('loss', 'escape'))";
        Ok(self.all(sql, params![winner, loser, date, GAMES_A_DAY], |_| Ok(()))?.len())
    }

    fn ratings(&self, side: &[&Part], kind: GameKind) -> Result<Vec<scoring::Rating>> {
        side.iter().map(|part| self.rating(&part.member, kind)).collect()
    }

    /// The enemies' `strength` is given for a rated game.
    fn credit(&self, game: i64, part: &Part, side: &[&Part], strength: Option<i32>) -> Result<()> {
        let (id, verdict) = (part.member.id, part.verdict);
        let points = strength
            .and_then(|strength| verdict.points(strength))
            .filter(|&points| points < 0 || part.may_gain)
            .unwrap_or(0);
        self.run(
            "INSERT INTO seats VALUES (?, ?, ?, ?, ?)",
            params![game, part.seat.word(), id, verdict.word(), points],
        )?;
        let sql = "UPDATE members SET points = max(0, points + ?1), wins = wins + (?2 = 'win'), draws = draws + (?2 = 'draw'),
                   losses = losses + (?2 = 'loss'), escapes = escapes + (?2 = 'escape') WHERE id = ?3";
        self.run(sql, params![points, verdict.word(), id])?;
        let sql = "INSERT INTO partners VALUES (?1, ?2, 1, ?3) ON CONFLICT DO UPDATE SET games = games + 1, wins = wins + ?3";
        let mut partners = side.iter().filter(|other| other.member.id != id);
        partners
            .try_for_each(|partner| self.run(sql, params![id, partner.member.id, verdict == Verdict::Win]))
    }

    /// South's side is the first. Whoever voids a game has lost it, and nobody else's rating moves.
    fn rate(&self, sides: [&[&Part]; 2], kind: GameKind, ending: Ending) -> Result<()> {
        let has_escaped = |side: &[&Part]| side.iter().any(|part| part.verdict == Verdict::Escape);
        let score = ending.score(Seat::South).unwrap_or(f64::from(has_escaped(sides[1])));
        let changes = scoring::rate([&self.ratings(sides[0], kind)?, &self.ratings(sides[1], kind)?], score);
        for (part, change) in sides.into_iter().flatten().zip(changes.into_iter().flatten()) {
            if part.verdict != Verdict::Unrated && (change.rating <= 0.0 || part.may_gain) {
                self.shift_rating(&part.member, kind, change)?;
            }
        }
        Ok(())
    }
}

/// Names are kept only with the members, so that one can be removed.
fn nameless(game: &Game) -> Game {
    let player = |seat| match &game.players[seat] {
        Some(Player::Named(_)) => Some(Player::Named(String::new())),
        other => other.clone(),
    };
    Game { players: BySeat::from_fn(player), ..game.clone() }
}
