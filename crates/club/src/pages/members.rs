//! A member's page, and the list of all members.

use jiff::{Timestamp, tz::TimeZone};
use siguo_language::{Describe, tr};
use siguo_protocol::{
    club::{Block, Deed, GameKind, Order, PageName, PersonId, Row},
    limits,
};

use super::{Reader, actions, labelled, open, order};
use crate::{
    database::{GameEntry, Member, Rung},
    error::Result,
};

const GAMES_A_PAGE: u32 = 20;
const MEMBERS_SHOWN: u32 = 100;

impl Reader<'_> {
    pub(super) fn members(&self, search: &str) -> Result<(String, Vec<Block>)> {
        let language = self.language;
        let row = |member: Member| {
            let cells = vec![
                member.shown_name(language),
                member.title().describe(language),
                member.points.to_string(),
            ];
            self.row_about(member.id, cells)
        };
        let rows = self.club.database.members(search, MEMBERS_SHOWN)?.into_iter().map(row).collect();
        let action = self.button("hall-find", open(PageName::Members)).into();
        let field = Block::Field {
            value: search.into(),
            placeholder: tr!(language, "column-name"),
            limit: limits::NAME,
            action,
        };
        Ok((tr!(language, "hall-members"), vec![field, self.table(&["name", "title", "points"], 0, rows)]))
    }

    pub(super) fn member(&self, id: PersonId, before: Option<i64>) -> Result<(String, Vec<Block>)> {
        let (language, database) = (self.language, &self.club.database);
        let member = database.member(id)?;
        let mut blocks = vec![Block::Text { text: member.record(language) }];
        if id != self.me.id && self.club.hall.guests.contains_key(&id) {
            blocks.extend(self.invitations(id)?);
        }
        let rung = |rung: &Rung| Row {
            cells: vec![rung.kind.describe(language), rung.shown_rating(), rung.games.to_string()],
            deed: Some(open(PageName::Ladder { kind: rung.kind })),
            lit: false,
        };
        let rungs = Vec::from_iter(database.rungs_of(id)?.iter().map(rung));
        blocks.extend((!rungs.is_empty()).then(|| self.table(&["kind", "rating", "games"], 0, rungs)));
        let partner = |(partner, games, wins): (Member, u32, u32)| {
            self.row_about(
                partner.id,
                vec![partner.shown_name(language), games.to_string(), wins.to_string()],
            )
        };
        let partners = Vec::from_iter(database.partners(id)?.into_iter().map(partner));
        blocks.extend((!partners.is_empty()).then(|| self.table(&["partner", "games", "wins"], 0, partners)));

        let games = database.games_of(id, before, GAMES_A_PAGE)?;
        let rows = Vec::from_iter(
            games.iter().filter(|game| game.is_open_to(self.me.id)).filter_map(|game| self.game(game, id)),
        );
        blocks.extend((!rows.is_empty()).then(|| self.table(&["date", "against", "result"], 1, rows)));
        if let Some(last) = games.get(GAMES_A_PAGE as usize - 1) {
            blocks.push(actions([self
                .button("member-older", open(PageName::Member { person: id, before: Some(last.id) }))
                .into()]));
        }
        if self.me.is_organiser && id != self.me.id && member.ticket.is_some() {
            blocks.extend([self.heading("settings-organiser"), self.powers(&member)]);
        }
        Ok((member.shown_name(language), blocks))
    }

    fn invitations(&self, person: PersonId) -> Result<Vec<Block>> {
        let (four, duels) = GameKind::ALL.split_at(3);
        let tournaments = self
            .club
            .database
            .tournaments()?
            .into_iter()
            .filter(|(_, it)| it.takes_entries() && !it.kind.is_duel());
        let enlist = tournaments.map(|(tournament, it)| {
            labelled(
                self.language,
                tr!(self.language, "member-enlist", name = it.name),
                Deed::Enlist { tournament, partner: Some(person) },
            )
            .into()
        });
        Ok(vec![
            self.heading("member-challenge"),
            self.kinds(duels, None, |kind| Deed::Challenge { person, kind }),
            self.heading("member-partner"),
            self.kinds(four, None, |kind| Deed::Seek { kind, partner: Some(person) }),
            actions(enlist),
        ])
    }

    /// As it was for that member.
    fn game(&self, game: &GameEntry, person: PersonId) -> Option<Row> {
        let language = self.language;
        let own = game.seats.iter().find(|seat| seat.member.id == person)?;
        let enemies = game.kind.options().rules().enemies(own.seat);
        let name = |enemy| {
            let known = game.seats.iter().find(|seat| seat.seat == enemy);
            known.map_or_else(|| tr!(language, "club-visitor"), |seat| seat.member.shown_name(language))
        };
        let date = Timestamp::from_second(game.date)
            .ok()?
            .to_zoned(TimeZone::system())
            .strftime("%m-%d")
            .to_string();
        let points =
            if own.points == 0 { String::new() } else { format!(" {:+}", own.points).replace('-', "−") };
        let result = tr!(language, &format!("member-{}", own.verdict)) + &points;
        let against =
            format!("{} · {}", language.list(enemies.iter().map(name)), game.kind.describe(language));
        Some(Row {
            cells: vec![date, against, result],
            deed: Some(Deed::Replay { game: game.id }),
            lit: false,
        })
    }

    fn powers(&self, member: &Member) -> Block {
        let (person, Member { is_muted, is_banned, is_organiser, .. }) = (member.id, member);
        actions([
            self.button(
                if *is_muted { "order-unmute" } else { "order-mute" },
                order(Order::Mute { person, on: !is_muted }),
            )
            .into(),
            self.button(
                if *is_banned { "order-unban" } else { "order-ban" },
                order(Order::Ban { person, on: !is_banned }),
            )
            .into(),
            self.button(
                if *is_organiser { "order-dismiss" } else { "order-appoint" },
                order(Order::Appoint { person, on: !is_organiser }),
            )
            .into(),
            self.button("order-restore", order(Order::Restore { person })).into(),
            self.button("order-remove", order(Order::Remove { person })).warning("order-remove-warning"),
        ])
    }
}
