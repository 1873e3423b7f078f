//! The tournaments' pages.

use siguo_language::{Describe, tr};
use siguo_protocol::{
    Denial,
    club::{Action, Block, Decision, Deed, GameKind, Order, PageName, Row, TournamentId},
    limits,
};

use super::{Reader, actions, labelled, open, order};
use crate::{
    error::Result,
    tournament::{Pairing, Tournament},
};

const TOURNAMENTS_SHOWN: usize = 50;
/// Of the latest rounds.
const PAIRINGS_SHOWN: usize = 200;

fn score(result: Decision) -> &'static str {
    match result {
        Decision::First => "2 : 0",
        Decision::Draw => "1 : 1",
        Decision::Second => "0 : 2",
        Decision::Neither => "0 : 0",
    }
}

impl Reader<'_> {
    pub(super) fn tournaments(&self) -> Result<(String, Vec<Block>)> {
        let row = |(id, it): (TournamentId, Tournament)| Row {
            cells: vec![it.name.clone(), it.kind.describe(self.language), it.stage(self.language)],
            deed: Some(open(PageName::Tournament { tournament: id })),
            lit: !it.is_over && it.entrant_of(self.me.id).is_some(),
        };
        let rows =
            Vec::from_iter(self.club.database.tournaments()?.into_iter().take(TOURNAMENTS_SHOWN).map(row));
        let list = if rows.is_empty() {
            self.text("tournament-none")
        } else {
            self.table(&["tournament", "kind", "stage"], 0, rows)
        };
        let found = self.button(
            "tournament-new",
            open(PageName::NewTournament { kind: GameKind::FourDark, swiss: false }),
        );
        Ok((
            tr!(self.language, "hall-tournaments"),
            vec![actions(self.me.is_organiser.then(|| found.lit())), list],
        ))
    }

    pub(super) fn new_tournament(&self, kind: GameKind, swiss: bool) -> (String, Vec<Block>) {
        let system = |(is_swiss, key)| {
            self.button(key, open(PageName::NewTournament { kind, swiss: is_swiss }))
                .lit_if(is_swiss == swiss)
        };
        let action = self.button("tournament-found", order(Order::Found { kind, swiss })).lit();
        let blocks = vec![
            self.kinds(&GameKind::ALL, Some(kind), |kind| open(PageName::NewTournament { kind, swiss })),
            actions([(false, "tournament-round-robin"), (true, "tournament-swiss")].map(system)),
            Block::Field {
                value: String::new(),
                placeholder: tr!(self.language, "tournament-name"),
                limit: limits::CLUB_NAME,
                action,
            },
        ];
        (tr!(self.language, "tournament-new"), blocks)
    }

    pub(super) fn tournament(&self, id: TournamentId) -> Result<(String, Vec<Block>)> {
        let (language, database) = (self.language, &self.club.database);
        let it = database.tournament(id)?;
        let system = tr!(language, if it.is_swiss { "tournament-swiss" } else { "tournament-round-robin" });
        let text = format!("{} · {system} · {}", it.kind.describe(language), it.stage(self.language));
        let mut blocks = vec![Block::Text { text }, actions(self.choices(id, &it))];
        if it.takes_entries() {
            blocks.push(self.text(if it.kind.is_duel() { "tournament-about" } else { "tournament-pairs" }));
        }
        let mut sheet = it.sheet(database, language)?.into_iter();
        let columns = sheet.next().unwrap_or_default();
        let rows = sheet.zip(it.standings()).map(|(cells, standing)| {
            let people = &it.entrants[standing.entrant].people;
            Row { lit: people.contains(&self.me.id), ..self.row_about(people[0], cells) }
        });
        blocks.extend((!it.entrants.is_empty()).then(|| Block::Table {
            columns,
            wide: 1,
            rows: rows.collect(),
        }));
        let rounds =
            it.rounds.iter().enumerate().rev().take(PAIRINGS_SHOWN / it.entrants.len().div_ceil(2).max(1));
        for (round, pairings) in rounds {
            let row = |(pairing, board)| {
                self.pairing_row(&it, pairing, PageName::Pairing { tournament: id, round: round + 1, board })
            };
            let columns =
                vec![tr!(language, "tournament-round", round = round + 1), tr!(language, "column-result")];
            blocks.push(Block::Table {
                columns,
                wide: 0,
                rows: pairings.iter().zip(1..).map(row).collect::<Result<_>>()?,
            });
        }
        Ok((it.name, blocks))
    }

    fn choices(&self, tournament: TournamentId, it: &Tournament) -> Vec<Action> {
        let is_in = it.entrant_of(self.me.id).is_some_and(|entrant| !entrant.has_withdrawn);
        let enlist = self.button("tournament-enlist", Deed::Enlist { tournament, partner: None }).lit();
        let withdraw = self
            .button("tournament-withdraw", Deed::Withdraw { tournament, person: None })
            .warning("tournament-withdraw-warning");
        let start = self
            .button("tournament-start", order(Order::Start { tournament }))
            .warning("tournament-start-warning");
        let choices = [
            (it.takes_entries() && it.kind.is_duel() && !is_in, enlist),
            (is_in && !it.is_over, withdraw),
            (self.me.is_organiser && it.rounds.is_empty(), start),
            (!it.rounds.is_empty(), self.button("tournament-export", Deed::Standings { tournament }).into()),
        ];
        choices.into_iter().filter(|(applies, _)| *applies).map(|(_, action)| action).collect()
    }

    fn pairing_name(&self, it: &Tournament, pairing: &Pairing) -> Result<String> {
        let name = |entrant| it.entrant_name(entrant, &self.club.database, self.language);
        let first = name(pairing.first)?;
        Ok(match pairing.second {
            Some(second) => format!("{first}  {}  {}", tr!(self.language, "replays-versus"), name(second)?),
            None => tr!(self.language, "tournament-bye", name = first),
        })
    }

    fn pairing_row(&self, it: &Tournament, pairing: &Pairing, page: PageName) -> Result<Row> {
        let result =
            pairing.result.map_or_else(|| tr!(self.language, "lobby-playing"), |result| score(result).into());
        Ok(Row {
            cells: vec![self.pairing_name(it, pairing)?, result],
            deed: if self.me.is_organiser { pairing.second.map(|_| open(page)) } else { look(pairing) },
            lit: it.sides(pairing).iter().flatten().any(|&person| person == self.me.id),
        })
    }

    /// For the organiser.
    pub(super) fn pairing(
        &self,
        tournament: TournamentId,
        round: usize,
        board: usize,
    ) -> Result<(String, Vec<Block>)> {
        let it = self.club.database.tournament(tournament)?;
        let pairing = it
            .rounds
            .get(round.wrapping_sub(1))
            .and_then(|pairings| pairings.get(board.wrapping_sub(1)))
            .ok_or(Denial::NotFound)?;
        let decide = |result| {
            labelled(
                self.language,
                score(result).into(),
                order(Order::Decide { tournament, round, board, result }),
            )
            .lit_if(pairing.result == Some(result))
        };
        let mut withdrawals = Vec::new();
        for entrant in [pairing.first].into_iter().chain(pairing.second).filter(|_| !it.is_over) {
            let label = tr!(
                self.language,
                "tournament-withdraw-them",
                name = it.entrant_name(entrant, &self.club.database, self.language)?
            );
            let deed = Deed::Withdraw { tournament, person: Some(it.entrants[entrant].people[0]) };
            withdrawals.push(labelled(self.language, label, deed).warning("tournament-withdraw-warning"));
        }
        let back = self.button("tournament-back", open(PageName::Tournament { tournament })).into();
        let blocks = vec![
            actions(
                look(pairing)
                    .map(|deed| self.button("tournament-look", deed).into())
                    .into_iter()
                    .chain([back]),
            ),
            self.heading("tournament-decide"),
            actions(Decision::ALL.map(decide)),
            actions(withdrawals),
        ];
        Ok((self.pairing_name(&it, pairing)?, blocks))
    }
}

/// At its replay, or at its table while it runs.
fn look(pairing: &Pairing) -> Option<Deed> {
    pairing
        .game
        .map(|game| Deed::Replay { game })
        .or(pairing.result.is_none().then_some(Deed::Go { table: pairing.table }))
}
