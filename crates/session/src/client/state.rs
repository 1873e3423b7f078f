//! What a client knows of its table.

use std::collections::BTreeMap;

use siguo_language::{Describe, Language, tr};
use siguo_rules::{
    BySeat, Event, GameState, Layout, Marks, Refusal, Rules, Seat, SeatSet, Spoken, View, Viewer,
};
use siguo_storage::disk::DiskError;

use crate::{
    clock::PlayTime,
    denial::Denial,
    finished::Conclusion,
    messages::{Extras, Listing, Member, MemberId, Roster, Said, TableId},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Status {
    #[default]
    Connecting,
    Lobby,
    AtTable,
    Reconnecting,
    Closed(ConnectionError),
}

/// Why a client is closed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", self.describe(Language::En))]
pub enum ConnectionError {
    Unreachable,
    Version { theirs: u16, ours: u16 },
    Garbled,
    Socket(String),
    Denied(Denial),
}

impl Describe for ConnectionError {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Unreachable => tr!(language, "trouble-unreachable"),
            &Self::Version { theirs, ours } => {
                let key = if theirs > ours { "trouble-host-newer" } else { "trouble-host-older" };
                tr!(language, key, theirs = theirs, ours = ours)
            }
            Self::Garbled => tr!(language, "trouble-garbled"),
            Self::Socket(cause) => tr!(language, "trouble-socket", cause = cause),
            Self::Denied(denial) => denial.describe(language),
        }
    }
}

#[derive(Debug)]
pub enum Notice {
    Denied(Denial),
    Refused(Refusal),
    /// Once a game. It goes on, and saving is tried again.
    Unsaved(DiskError),
    PausedAfterSleep,
}

#[derive(Default)]
pub struct ClientState {
    pub status: Status,
    pub is_local: bool,
    pub tables: Vec<Listing>,
    pub table: Option<TableId>,
    /// At a local table every member is the client's, and this is the first.
    pub me: MemberId,
    pub roster: Roster,
    pub extras: Extras,
    pub chat: Vec<Said>,
    /// For whoever shows them to take.
    pub notices: Vec<Notice>,
    /// The game that runs, or that was played last.
    pub game: Option<ClientGame>,
    /// The player's army is known to someone who may play against it.
    pub layout_seen: bool,
    pub(super) own_layouts: BTreeMap<MemberId, Layout>,
    pub(super) partners_layouts: BySeat<Option<Layout>>,
    /// Siguo 0.1.0 has no skipping, no calls, no styles, and only four levels.
    pub host_is_first_release: bool,
}

impl ClientState {
    pub fn myself(&self) -> Option<&Member> {
        self.roster.member(self.me)
    }

    /// Those of the next game, as far as deployment shows them.
    pub fn rules(&self) -> Rules {
        self.game.as_ref().filter(|_| self.is_local).map_or(self.roster.options.rules(), |game| game.rules)
    }

    pub fn seats(&self) -> SeatSet {
        Seat::ALL.into_iter().filter(|&seat| self.layout(seat).is_some()).collect()
    }

    /// Only of the client's own seats.
    pub fn layout(&self, seat: Seat) -> Option<Layout> {
        self.own_layouts.get(&self.roster.seated(seat)?.id).copied()
    }

    /// Also while the player has no seat.
    pub fn my_layout(&self) -> Option<Layout> {
        self.own_layouts.get(&self.me).copied()
    }

    pub fn deployment_view(&self, viewer: Viewer) -> View {
        let visible = self.rules().visible_in_deployment(viewer);
        let layout =
            |seat| self.layout(seat).or(self.partners_layouts[seat]).filter(|_| visible.contains(seat));
        let mut view = View::new(self.rules(), viewer);
        view.apply(Event::Revealed(BySeat::from_fn(layout)));
        view
    }

    /// Only computers stand, in a game that the player was in.
    pub fn can_skip(&self) -> bool {
        self.game.as_ref().is_some_and(|game| {
            let is_computer = |seat| game.roster.computers[seat].is_some();
            !self.host_is_first_release
                && (self.is_local || !game.seats.is_empty())
                && !game.public.is_over()
                && game.public.standing().iter().all(is_computer)
        })
    }
}

pub struct ClientGame {
    pub id: u64,
    /// Changes whenever the events start again from the first: after a take-back or a lost connection.
    pub generation: u32,
    pub rules: Rules,
    /// The client's own.
    pub seats: SeatSet,
    /// As it was while the game ran, with the players who have left.
    pub roster: Roster,
    pub time: PlayTime,
    pub marks: BySeat<Marks>,
    /// Between the client and its partner, since the events began.
    pub calls: Vec<Spoken>,
    pub conclusion: Option<Conclusion>,
    pub(super) first_events: BySeat<Option<Event>>,
    pub(super) public: View,
}

impl ClientGame {
    /// What a spectator sees.
    pub fn public(&self) -> &View {
        &self.public
    }

    /// A spectator's. There is always one.
    pub fn events(&self) -> &[Event] {
        self.public.events()
    }

    /// The only event in which viewers differ. A seat that is not the client's gets the spectator's.
    pub fn first_event(&self, viewer: Viewer) -> Event {
        let own = if let Viewer::Seat(seat) = viewer { self.first_events[seat] } else { None };
        own.unwrap_or(self.events()[0])
    }

    pub fn view(&self, viewer: Viewer) -> View {
        let mut view = View::new(self.rules, viewer);
        view.apply(self.first_event(viewer));
        view.extend(self.events()[1..].iter().copied());
        view
    }
}
