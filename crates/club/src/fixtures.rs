//! The tables that the club opens by itself, for quick seats and for tournaments' rounds, and their no-shows.

use std::collections::{BTreeMap, HashMap};

use siguo_ai::Level;
use siguo_protocol::{
    TableId,
    club::{Decision, GameKind, PersonId, TournamentId},
};
use siguo_rules::{Millis, RuleSet, Seat, TableOptions};
use siguo_session::{Fixture, TableReport, TicketHash};

use crate::{club::State, error::Result, tournament::Tournament};

/// To come and deploy. Then the game begins if all are there, and is called off if not.
const TIME_TO_SIT: Millis = Millis::from_seconds(180);
/// Between a round's last result and the next round.
const BREAK: Millis = Millis::from_seconds(20);

#[derive(Clone, Copy)]
pub enum Sitter {
    Member(PersonId),
    Computer(Level),
}

/// None of it is saved: after a restart, everyone has their whole time again.
#[derive(Default)]
pub struct Fixtures {
    /// Whom a seat is kept for, and where.
    pub kept: HashMap<TicketHash, TableId>,
    deadlines: BTreeMap<TableId, Millis>,
    breaks: BTreeMap<TournamentId, Millis>,
}

impl State {
    /// The first side sits south, and north too if there are four.
    pub fn open_fixture(
        &mut self,
        table: TableId,
        kind: GameKind,
        sides: &[Vec<Sitter>; 2],
        is_veiled: bool,
    ) -> Result<()> {
        let preset = if self.charter.has_qq_rules { RuleSet::Qq } else { RuleSet::Classic };
        let rules = TableOptions { rules: preset, ..kind.options() }.rules();
        let (mut seats, mut computers) = (BTreeMap::new(), Vec::new());
        for (side, places) in sides.iter().zip([rules.side(Seat::South), rules.enemies(Seat::South)]) {
            for (&sitter, seat) in side.iter().zip(places.iter()) {
                match sitter {
                    Sitter::Member(person) => {
                        seats.extend(self.database.member(person)?.ticket.map(|ticket| (seat, ticket)))
                    }
                    Sitter::Computer(level) => computers.push((seat, level.plain())),
                }
            }
        }
        Ok(self.registry.open_fixture(table, rules, Fixture { seats, is_veiled }, &computers)?)
    }

    /// Every finished game in `reports` has been recorded.
    pub fn run_fixtures(&mut self, reports: &[TableReport], sealed: &[TableId]) -> Result<()> {
        let tournaments = self.database.running_tournaments()?;
        let waiting = Vec::from_iter(
            reports
                .iter()
                .filter(|report| !report.is_playing)
                .filter_map(|report| Some((report, report.fixture.as_ref()?))),
        );
        self.fixtures.deadlines.retain(|table, _| waiting.iter().any(|(report, _)| report.id == *table));
        self.fixtures.kept.clear();
        for (report, fixture) in waiting {
            self.fixtures.kept.extend(fixture.seats.values().map(|ticket| (ticket.clone(), report.id)));
            let now = self.now();
            let is_decided = tournaments.iter().any(|(_, tournament)| {
                tournament
                    .rounds
                    .iter()
                    .flatten()
                    .any(|pairing| pairing.table == report.id && pairing.result.is_some())
            });
            if is_decided {
                self.registry.update(report.id, |room| room.call_off());
            } else if *self.fixtures.deadlines.entry(report.id).or_insert(now + TIME_TO_SIT) <= now {
                self.settle_late(report, &tournaments)?;
            }
        }
        for (id, tournament) in self.database.running_tournaments()? {
            self.run_round(id, &tournament, reports, sealed)?;
        }
        self.seat_waiting()
    }

    /// A side that is there beats one that is not.
    fn settle_late(
        &mut self,
        report: &TableReport,
        tournaments: &[(TournamentId, Tournament)],
    ) -> Result<()> {
        self.registry.update(report.id, |room| room.hurry());
        if self.registry.update(report.id, |room| room.call_off()) != Some(true) {
            return Ok(());
        }
        for (id, tournament) in tournaments {
            let Some(board) = tournament
                .rounds
                .iter()
                .last()
                .into_iter()
                .flatten()
                .position(|pairing| pairing.table == report.id)
            else {
                continue;
            };
            let rules = tournament.kind.options().rules();
            let has_come =
                |seat| report.visitors.iter().any(|visitor| visitor.seat == Some(seat) && visitor.is_present);
            let result = match [rules.side(Seat::South), rules.enemies(Seat::South)]
                .map(|side| side.iter().all(has_come))
            {
                [true, false] => Decision::First,
                [false, true] => Decision::Second,
                [false, false] => Decision::Neither,
                // One has dropped out this instant, so the table is opened again.
                [true, true] => continue,
            };
            self.database.change_tournament(*id, |tournament| {
                tournament.decide(tournament.rounds.len(), board + 1, result)
            })?;
        }
        Ok(())
    }

    fn run_round(
        &mut self,
        id: TournamentId,
        tournament: &Tournament,
        reports: &[TableReport],
        sealed: &[TableId],
    ) -> Result<()> {
        for pairing in tournament.open_pairings() {
            let sides = tournament.sides(pairing);
            if sealed.contains(&pairing.table) {
                for &person in sides.iter().flatten() {
                    self.fixtures
                        .kept
                        .extend(self.database.member(person)?.ticket.map(|ticket| (ticket, pairing.table)));
                }
            } else if reports.iter().all(|report| report.id != pairing.table) {
                self.open_fixture(
                    pairing.table,
                    tournament.kind,
                    &sides.map(|side| side.into_iter().map(Sitter::Member).collect()),
                    false,
                )?;
            }
        }
        let now = self.now();
        let is_last = tournament.rounds.len() == tournament.round_count();
        if tournament.open_pairings().next().is_none()
            && (is_last || *self.fixtures.breaks.entry(id).or_insert(now + BREAK) <= now)
        {
            self.database.change_tournament(id, |tournament| {
                tournament.advance();
                Ok(())
            })?;
            self.fixtures.breaks.remove(&id);
        }
        Ok(())
    }
}
