//! A table's line in a journal of version 1 or 2, which had tickets and armies in the clear.

use serde::{Deserialize, Serialize};
use siguo_ai::{Level, Personality, PlayStyle};
use siguo_protocol::{DealId, MemberId, Score, TableId, Ticket};
use siguo_replays::games::{CallLine, Player, marks::MarksFile};
use siguo_rules::{BySeat, Layout, Millis, Rank, Seat, Setup, TableOptions};
use siguo_storage::store::Stored;

use crate::{
    one_screen::{OWNER, rules_of_rematch},
    room::RoomKind,
    seal::{Seal, TicketHash},
    state::{Chair, Deal, Member, TableState},
};

#[derive(Serialize, Deserialize)]
pub struct OlderTable {
    version: u32,
    id: TableId,
    #[serde(alias = "terms")]
    options: TableOptions,
    listed: bool,
    locked: bool,
    /// One for each seat of someone who had several.
    people: Vec<Person>,
    arrivals: u32,
    computers: BySeat<Option<Computer>>,
    #[serde(default)]
    calls: bool,
    #[serde(default)]
    campaign: Option<u8>,
    banned: Vec<Ticket>,
    /// The game that ran, or that was played last.
    deal: Option<OlderDeal>,
}

impl Stored for OlderTable {
    const VERSION: u32 = 2;
}

#[derive(Serialize, Deserialize)]
struct Computer(Level, Layout, #[serde(default)] Option<PlayStyle>);

#[derive(Serialize, Deserialize)]
struct Person {
    id: MemberId,
    ticket: Ticket,
    name: String,
    title: Rank,
    seat: Option<Seat>,
    layout: Layout,
    #[serde(default)]
    shown_to: Option<MemberId>,
    #[serde(default)]
    is_seen: bool,
    #[serde(default)]
    score: Score,
}

#[derive(Serialize, Deserialize)]
struct OlderDeal {
    id: DealId,
    date: i64,
    setup: Setup,
    players: BySeat<Option<Player>>,
    tickets: BySeat<Option<Ticket>>,
    seeds: BySeat<u64>,
    #[serde(default)]
    calls: Vec<CallLine>,
    #[serde(default)]
    clock: Millis,
    #[serde(default)]
    assisted: bool,
    #[serde(default)]
    practice: bool,
    #[serde(default)]
    campaign: Option<u8>,
    #[serde(default)]
    marks: BySeat<MarksFile>,
}

impl OlderTable {
    /// `None` if its game makes no sense.
    pub fn migrate(self, kind: RoomKind) -> Option<TableState> {
        let hash = |ticket| TicketHash::of(if kind == RoomKind::OneScreen { OWNER } else { ticket });
        let mut state = TableState {
            listed: self.listed,
            calls: self.calls,
            ..TableState::new(self.id, self.options.rules())
        };
        state.campaign = self.campaign.or(self.deal.as_ref().and_then(|deal| deal.campaign));
        state.members.locked = self.locked;
        state.members.arrivals = self.arrivals;
        state.members.banned = self.banned.into_iter().map(hash).collect();
        for (seat, computer) in self.computers.iter() {
            if let &Some(Computer(level, _, style)) = computer {
                state.chairs.0[seat] = Chair::computer(Personality { level, style });
            }
        }
        for person in &self.people {
            let ticket = hash(person.ticket);
            let id = state.members.holder(&ticket).map_or(person.id, |member| member.id);
            if id == person.id {
                state.members.all.push(person.member(ticket));
            }
            if let Some(seat) = person.seat {
                state.chairs.0[seat] = Chair::person(id, Some(person.layout));
            }
        }
        if self.version == 1 {
            // It showed every partner's army without asking.
            let ids: Vec<MemberId> = state.members.all.iter().map(|member| member.id).collect();
            ids.into_iter().for_each(|id| state.agree(id));
        }

        let Some(older) = self.deal else { return Some(state) };
        older.setup.is_sound().then_some(())?;
        if kind == RoomKind::OneScreen {
            state.rules = rules_of_rematch(older.setup.rules);
        }
        // Where a player hosts, they were the first to come.
        let host = self.people.first().filter(|_| kind != RoomKind::Server).map(|person| person.ticket);
        let guests: Vec<Ticket> =
            older.tickets.0.into_iter().flatten().filter(|&ticket| Some(ticket) != host).collect();
        let deal = Deal {
            date: older.date,
            players: older.players,
            holders: BySeat(older.tickets.0.map(|ticket| ticket.map(hash))),
            guests: guests.iter().copied().map(hash).collect(),
            calls: older.calls,
            clock: older.clock,
            assisted: older.assisted,
            practice: older.practice,
            marks: older.marks,
            ..Deal::new(older.id, older.setup, older.seeds)
        };
        state.deal = Some((deal, Seal::new(guests)));
        Some(state)
    }
}

impl Person {
    fn member(&self, ticket: TicketHash) -> Member {
        Member {
            name: self.name.clone(),
            title: self.title,
            score: self.score,
            army: Some(self.layout),
            shown_to: self.shown_to,
            seen_armies: self.is_seen.then_some(self.layout).into_iter().collect(),
            ..Member::new(self.id, ticket)
        }
    }
}
