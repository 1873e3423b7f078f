//! A table's line in its journal. It has no army and no ticket that could be read.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use siguo_protocol::{DealId, MemberId, Score, TableId, Ticket};
use siguo_replays::ReadError;
use siguo_rules::{Layout, Rank, Rules, Seat};
use siguo_storage::{store, store::Stored};

use super::{older::OlderTable, unreadable};
use crate::{
    room::RoomKind,
    seal::{Sealed, TicketHash, Unopened},
    state::{Chair, Deal, Fixture, Member, OwedResult, TableState},
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TableFile {
    version: u32,
    pub id: TableId,
    rules: Rules,
    listed: bool,
    locked: bool,
    calls: bool,
    campaign: Option<u8>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    recorded: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fixture: Option<Fixture>,
    arrivals: u32,
    banned: Vec<TicketHash>,
    members: Vec<MemberFile>,
    /// By their personalities' words.
    computers: BTreeMap<Seat, String>,
    game: Option<(DealId, Sealed)>,
    results: Vec<OwedResult>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct MemberFile {
    id: MemberId,
    ticket: TicketHash,
    name: String,
    title: Rank,
    seats: Vec<Seat>,
    score: Score,
    shown_to: Option<MemberId>,
    army_seen: bool,
    /// Never written. It carries the army that an older version's line has.
    #[serde(skip)]
    army: Option<Layout>,
}

impl Stored for TableFile {
    const VERSION: u32 = 3;
}

impl TableFile {
    pub fn of(state: &TableState, is_over: bool) -> Self {
        let member = |member: &Member| MemberFile {
            id: member.id,
            ticket: member.ticket.clone(),
            name: member.name.clone(),
            title: member.title,
            seats: state.chairs.seats_of(member.id).iter().collect(),
            score: member.score,
            shown_to: member.shown_to,
            army_seen: member.is_army_seen(),
            army: member.army,
        };
        let computer = |(seat, chair): (Seat, &Chair)| Some((seat, chair.personality()?.to_string()));
        let game = state.deal.as_ref().map(|(deal, seal)| {
            // Once every guest has left for good, their armies are off the board and nobody could open it.
            let has_guests = deal.guests.iter().any(|guest| state.members.holder(guest).is_some());
            let text = deal.to_text();
            (deal.id, if has_guests && !is_over { seal.close(&text) } else { seal.cover(&text) })
        });
        Self {
            version: Self::VERSION,
            id: state.id,
            rules: state.rules,
            listed: state.listed,
            locked: state.members.locked,
            calls: state.calls,
            campaign: state.campaign,
            recorded: state.is_recorded,
            fixture: state.fixture.clone(),
            arrivals: state.members.arrivals,
            banned: state.members.banned.clone(),
            members: state.members.all.iter().map(member).collect(),
            computers: state.chairs.0.iter().filter_map(computer).collect(),
            game,
            results: state.results.clone(),
        }
    }

    pub fn to_line(&self) -> String {
        ron::to_string(self).expect("a table is plain data") + "\n"
    }

    pub fn parse(line: &str, kind: RoomKind) -> Result<Self, ReadError> {
        if ["(version:1,", "(version:2,"].iter().any(|start| line.starts_with(start)) {
            let older: OlderTable = store::from_ron(line.as_bytes()).map_err(ReadError::Ron)?;
            // With its key beside it, since nothing in it was a secret.
            return Ok(Self::of(&older.migrate(kind).ok_or_else(unreadable)?, true));
        }
        let file: Self = store::from_ron(line.as_bytes()).map_err(ReadError::Ron)?;
        // A game that can be opened is tried now, so that an earlier line can take a damaged one's place.
        let is_damaged = !file.rules.is_playable() || matches!(file.open(None), Err(Unopened::Damaged));
        if is_damaged { Err(unreadable()) } else { Ok(file) }
    }

    pub fn game_id(&self) -> Option<DealId> {
        self.game.as_ref().map(|&(id, _)| id)
    }

    pub fn open(&self, ticket: Option<Ticket>) -> Result<TableState, Unopened> {
        let mut state = TableState {
            listed: self.listed,
            calls: self.calls,
            campaign: self.campaign,
            is_recorded: self.recorded,
            fixture: self.fixture.clone(),
            deal: self.game.as_ref().map(|(_, sealed)| Deal::open(sealed, ticket)).transpose()?,
            results: self.results.clone(),
            ..TableState::new(self.id, self.rules)
        };
        state.members.locked = self.locked;
        state.members.arrivals = self.arrivals;
        state.members.banned.clone_from(&self.banned);
        for (&seat, word) in &self.computers {
            state.chairs.0[seat] = Chair::computer(word.parse().unwrap_or_default());
        }
        let dealt = state.deal().map(|deal| deal.setup.layouts).unwrap_or_default();
        for file in &self.members {
            for &seat in &file.seats {
                state.chairs.0[seat] = Chair::person(file.id, file.army.or(dealt[seat]));
            }
            let mut member = Member {
                name: file.name.clone(),
                title: file.title,
                score: file.score,
                shown_to: file.shown_to,
                army: file.army.or(file.seats.first().and_then(|&seat| dealt[seat])),
                ..Member::new(file.id, file.ticket.clone())
            };
            if file.army_seen {
                member.note_army_seen();
            }
            state.members.all.push(member);
        }
        Ok(state)
    }
}
