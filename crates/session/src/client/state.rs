//! What a client knows of its table.

use siguo_language::{Describe, Language, tr};
use siguo_protocol::{Denial, Line, Member, MemberId, Roster, TableId};
use siguo_rules::{BySeat, Event, GameState, Layout, Millis, Refusal, Seat, SeatSet, View, Viewer};

use super::{club::ClubState, game::ClientGame};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Status {
    #[default]
    Connecting,
    Lobby,
    AtTable,
    Reconnecting,
    /// The host has restarted, and waits for a guest whose ticket opens the game.
    Sealed,
    Closed(ConnectionError),
}

/// Why a host cannot be reached.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Obstacle {
    #[default]
    NoAnswer,
    /// This machine is on no network.
    Offline,
    Relay {
        relay: String,
        cause: String,
    },
}

impl Describe for Obstacle {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::NoAnswer => tr!(language, "trouble-unreachable"),
            Self::Offline => tr!(language, "trouble-offline"),
            Self::Relay { relay, cause } => tr!(language, "trouble-relay", relay = relay, cause = cause),
        }
    }
}

/// Why a client is closed.
#[derive(Clone, Debug, PartialEq)]
pub enum ConnectionError {
    Unreachable(Obstacle),
    Version { theirs: u16, ours: u16 },
    UnknownRules,
    Garbled,
    Socket(String),
    Denied(Denial),
}

impl Describe for ConnectionError {
    fn describe(&self, language: Language) -> String {
        match self {
            Self::Unreachable(obstacle) => obstacle.describe(language),
            &Self::Version { theirs, ours } if theirs > ours => {
                tr!(language, "trouble-host-newer", theirs = theirs, ours = ours)
            }
            &Self::Version { theirs, ours } => {
                tr!(language, "trouble-host-older", theirs = theirs, ours = ours)
            }
            Self::UnknownRules => tr!(language, "trouble-rules"),
            Self::Garbled => tr!(language, "trouble-garbled"),
            Self::Socket(cause) => tr!(language, "trouble-socket", cause = cause),
            Self::Denied(denial) => denial.describe(language),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Denied(Denial),
    Refused(Refusal),
    /// This machine's disk fails, for the cause that is given in both languages. It comes once a game.
    Unsaved(siguo_replays::games::StoredError),
    PausedAfterSleep,
    /// A line of the chat that is new, and not just new to this client.
    Line(Line),
    /// One that was asked of a club.
    File {
        name: String,
        text: String,
    },
}

#[derive(Clone, Default)]
pub struct ClientState {
    pub status: Status,
    /// Why the last attempt to connect failed.
    pub obstacle: Obstacle,
    /// `None` if the host is no club.
    pub club: Option<ClubState>,
    pub table: Option<TableId>,
    pub me: MemberId,
    pub roster: Roster,
    /// When the roster came, on the client's clock.
    pub(super) roster_time: Millis,
    pub chat: Vec<Line>,
    /// The number of the last line that came before the end of the latest game.
    pub last_line_in_game: u64,
    /// The game that runs, or that was played last.
    pub game: Option<ClientGame>,
    /// The player's army is mostly one that a possible opponent has seen.
    pub is_army_seen: bool,
    /// Between games: the client's own, and a partner's that it may see.
    pub(super) armies: BySeat<Option<Layout>>,
    /// Those that the client has deployed and the host has yet to confirm.
    pub(super) deploying: BySeat<Option<Layout>>,
}

impl ClientState {
    pub fn myself(&self) -> Option<&Member> {
        self.roster.member(self.me)
    }

    pub fn seats(&self) -> SeatSet {
        self.myself().map_or(SeatSet::EMPTY, |me| me.seats)
    }

    /// Only of the client's own seats.
    pub fn layout(&self, seat: Seat) -> Option<Layout> {
        self.deploying[seat].or(self.armies[seat]).filter(|_| self.seats().contains(seat))
    }

    /// The time until a computer stands in for a member who has dropped out.
    pub fn countdown(&self, member: &Member, now: Millis) -> Option<Millis> {
        Some(self.roster_time + member.countdown? - now)
    }

    /// A free seat has no pieces.
    pub fn deployment_view(&self, viewer: Viewer) -> View {
        let rules = self.roster.rules;
        let free = self.roster.free_seats().filter(|_| rules.has_layouts());
        let taken = rules.seats().minus(free.collect());
        let visible = rules.visible_in_deployment(viewer);
        let layout = |seat| self.layout(seat).or(self.armies[seat]).filter(|_| visible.contains(seat));
        let mut view = View::staged(rules, viewer, &siguo_rules::PieceId::starts(taken));
        view.apply(Event::Revealed(BySeat::from_fn(layout)));
        view
    }

    /// Only computers stand, in a game that the player was in or that has no people.
    pub fn can_skip(&self) -> bool {
        self.game.as_ref().is_some_and(|game| {
            let is_computer = |seat| game.computer(seat).is_some();
            let is_mine = !game.seats.is_empty() || game.rules.seats().iter().all(is_computer);
            is_mine && !game.public().is_over() && game.public().standing().iter().all(is_computer)
        })
    }
}
