//! What the arena prints: a match's score, or a round robin's table.

use serde_json::{Value, json};
use siguo_arena::{
    Match, Sprt, Tally, ratings,
    ratings::{Meeting, Rating},
};
use siguo_language::{Language, tr};

use crate::cli::output::{escape_controls, json_line};

pub struct Report {
    pub players: Vec<String>,
    /// With the numbers of their two players.
    pub matches: Vec<([usize; 2], Match)>,
    pub as_json: bool,
    pub with_elo: bool,
    pub language: Language,
}

/// One player's line of the table.
struct Row<'a> {
    player: &'a str,
    rating: Rating,
    tally: Tally,
}

impl Report {
    /// There is a tally for each match.
    pub fn of(&self, tallies: &[Tally]) -> String {
        match (self.matches.as_slice(), self.as_json) {
            ([(_, only)], true) => match_as_json(only, &tallies[0]).to_string(),
            ([(_, only)], false) => match_as_text(only, &tallies[0], self.with_elo, self.language),
            (_, true) => self.table_as_json(tallies),
            (_, false) => self.table_as_text(tallies),
        }
    }

    /// The strongest first. Whoever has not played yet is left out.
    fn rows(&self, tallies: &[Tally]) -> Vec<Row<'_>> {
        let meeting =
            |((players, _), &tally): (&([usize; 2], Match), &Tally)| Meeting { players: *players, tally };
        let meetings: Vec<Meeting> = self.matches.iter().zip(tallies).map(meeting).collect();
        let tally_of = |player| {
            let own = meetings.iter().filter(|meeting| meeting.players.contains(&player));
            own.map(|&Meeting { players, tally }| match players[0] == player {
                true => tally,
                false => Tally { wins: tally.losses, losses: tally.wins, ..tally },
            })
            .sum()
        };
        let rated = self.players.iter().zip(ratings::fit(self.players.len(), &meetings)).enumerate();
        let rows = rated.map(|(number, (player, rating))| Row { player, rating, tally: tally_of(number) });
        let mut rows = Vec::from_iter(rows.filter(|row| row.tally.games() > 0));
        rows.sort_by(|a, b| b.rating.elo.total_cmp(&a.rating.elo));
        rows
    }

    fn table_as_json(&self, tallies: &[Tally]) -> String {
        let row = |Row { player, rating: Rating { elo, margin }, tally }| {
            json!({
                "player": player,
                "elo": elo,
                "elo_interval": [elo - margin, elo + margin],
                "games": tally.games(),
                "wins": tally.wins,
                "draws": tally.draws,
                "losses": tally.losses,
                "score": tally.score(),
            })
        };
        let played = self.matches.iter().zip(tallies).filter(|(_, tally)| tally.games() > 0);
        let matches = played.map(|((_, contest), tally)| {
            json!({ "a": contest.a.to_string(), "b": contest.b.to_string(), "result": match_as_json(contest, tally) })
        });
        let players = self.rows(tallies).into_iter().map(row);
        json_line(&json!({ "players": Vec::from_iter(players), "matches": Vec::from_iter(matches) }))
    }

    fn table_as_text(&self, tallies: &[Tally]) -> String {
        let line = |Row { player, rating: Rating { elo, margin }, tally }| {
            let results = format!("{}-{}-{}", tally.wins, tally.draws, tally.losses);
            format!(
                "{elo:>+6.0} {margin:>5.0} {:>6.1}% {results:>16}  {}",
                100.0 * tally.score(),
                escape_controls(player)
            )
        };
        let heading = format!("   {}", tr!(self.language, "arena-table"));
        Vec::from_iter([heading].into_iter().chain(self.rows(tallies).into_iter().map(line))).join("\n")
    }
}

fn match_as_json(contest: &Match, tally: &Tally) -> Value {
    let test = contest.test.map(|test| {
        json!({
            "low": test.low,
            "high": test.high,
            "llr": test.log_likelihood_ratio(tally.pairs),
            "verdict": test.verdict(tally.pairs).word(),
        })
    });
    json!({
        "games": tally.games(),
        "wins": tally.wins,
        "draws": tally.draws,
        "losses": tally.losses,
        "score": tally.score(),
        "interval": tally.interval(),
        "mean_moves": tally.mean_moves(),
        "undone": tally.undone_share(),
        "over_a_second": tally.slow_share(),
        "forfeits": tally.forfeits,
        "pairs": tally.pairs.0,
        "elo": tally.elo(),
        "elo_interval": tally.elo_interval(),
        "sprt": test,
    })
}

fn match_as_text(contest: &Match, tally: &Tally, with_elo: bool, language: Language) -> String {
    let [a, b] = [&contest.a, &contest.b].map(|contender| escape_controls(&contender.to_string()));
    let percent = |share: f64| format!("{:.1}%", 100.0 * share);
    let [low, high] = tally.interval().map(percent);
    let Tally { wins, draws, losses, .. } = *tally;
    let (moves, undone) = (format!("{:.0}", tally.mean_moves()), percent(tally.undone_share()));
    let mut lines = vec![
        tr!(language, "arena-match", a = &a, b = b, games = tally.games()),
        tr!(language, "arena-results", wins = wins, draws = draws, losses = losses),
        tr!(language, "arena-score", score = percent(tally.score()), low = low, high = high),
        tr!(language, "arena-moves", moves = moves, a = &a, undone = undone),
    ];
    let signed = |elo: f64| format!("{elo:+.0}").replace("inf", "∞");
    if with_elo || contest.test.is_some() {
        let [low, high] = tally.elo_interval().map(signed);
        lines.push(tr!(language, "arena-elo", elo = signed(tally.elo()), low = low, high = high));
    }
    if let Some(test) = contest.test {
        let verdict = tr!(language, &format!("arena-{}", test.verdict(tally.pairs)));
        let [ratio, bound] =
            [test.log_likelihood_ratio(tally.pairs), Sprt::bound()].map(|number| format!("{number:.2}"));
        let [low, high] = [test.low, test.high].map(|elo| format!("{elo:+}"));
        lines.push(tr!(
            language,
            "arena-sprt",
            low = low,
            high = high,
            verdict = verdict,
            ratio = ratio,
            bound = bound
        ));
    }
    lines.join("\n")
}
