//! The table that the player is at, on this screen or on a network, and the screen that goes with its state.

mod leaving;
mod living_room;
mod names;
mod opening;
mod updates;

use std::sync::{Arc, Weak};

use siguo_career::{Award, Career};
use siguo_net::{Invitation, RelayState, Remote};
use siguo_protocol::{DealId, Denial, Goal, Permissions, Request, club::Deed, limits};
use siguo_rules::{Layout, Marks, Viewer};
use siguo_session::{Client, ClientState, Conclusion, ConnectionError, Obstacle, Status};

pub use self::{
    leaving::{ask_to_leave, leave},
    names::name_players,
    opening::OpenTable,
    updates::PausedAfterSleep,
};
use super::prelude::*;

/// Screens read the table here, as it was at the start of the frame. Only `updates` asks the client for it.
#[derive(Resource)]
pub struct Connection {
    client: Arc<Client>,
    career: Arc<Career>,
    remote: Option<Remote>,
    state: Arc<ClientState>,
    /// `None` at a table that nobody else can reach.
    pub way_in: Option<WayIn>,
    /// What the game that has just ended has earned.
    pub award: Option<Award>,
    /// The game whose result the player has left behind.
    pub finished: Option<DealId>,
}

/// How friends get to the table.
#[derive(Clone, PartialEq)]
pub struct WayIn {
    pub invitation: Invitation,
    /// For phones. These three are known only of the player's own table.
    pub link: Option<String>,
    pub relay: Option<RelayState>,
    pub is_off_the_network: bool,
}

/// Which of the people at this screen has it.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct ActiveSeat {
    pub seat: Option<Seat>,
    /// The screen is being passed to them, and shows no rank.
    pub curtain: bool,
}

impl ActiveSeat {
    pub fn viewer(self) -> Viewer {
        self.seat.filter(|_| !self.curtain).map_or(Viewer::Spectator, Viewer::Seat)
    }
}

/// The table, for a system that asks things of it.
#[derive(SystemParam)]
pub struct Table<'w, 's> {
    pub connection: Res<'w, Connection>,
    pub active: Res<'w, ActiveSeat>,
    pub language: Res<'w, Language>,
    pub commands: Commands<'w, 's>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ActiveSeat>().add_plugins((updates::plugin, leaving::plugin, living_room::plugin));
    app.add_systems(UiPass, curtain.in_set(UiSet::Dialogs).run_if(resource_exists::<Connection>));
}

impl Connection {
    pub fn state(&self) -> Arc<ClientState> {
        self.state.clone()
    }

    /// At one screen: starts the next game, if nobody has an army to arrange. Returns whether it did.
    pub fn begin_unless_deploying(&self) -> bool {
        self.client.begin_unless_deploying()
    }

    pub fn permissions(&self) -> Permissions {
        self.state.roster.permissions
    }

    pub fn conclusion(&self) -> Option<&Conclusion> {
        self.state.game.as_ref()?.conclusion.as_deref()
    }

    /// The table runs in this program, for friends.
    pub fn is_host(&self) -> bool {
        self.remote.as_ref().is_some_and(|remote| remote.server().is_some())
    }

    /// It is dropped if there is no connection. [`Table::ask`] says so.
    pub fn send(&self, request: Request) {
        self.client.send(request);
    }

    pub fn keep_marks(&self, seat: Seat, marks: Marks) {
        self.client.keep_marks(seat, marks);
    }

    /// From a club's hall.
    pub fn choose(&self, goal: Goal) {
        self.client.choose(goal);
    }

    /// For a thread that watches the table while the window gets no frames.
    pub fn client(&self) -> Weak<Client> {
        Arc::downgrade(&self.client)
    }

    /// The screen that goes with the table's state.
    pub fn screen(&self) -> Screen {
        let state = &self.state;
        match (&state.status, state.game.as_ref().filter(|game| Some(game.id) != self.finished)) {
            (Status::Closed(ConnectionError::Denied(Denial::Summoned)), _) => Screen::Home,
            // A result stays on the screen though the table has gone.
            (Status::Closed(_), Some(game)) if game.public().is_over() => Screen::Play,
            (Status::Closed(_), _) => Screen::Home,
            (_, Some(_)) => Screen::Play,
            (Status::Lobby, _) => Screen::Lobby,
            (Status::Reconnecting, _) if state.club.is_some() && state.table.is_none() => Screen::Lobby,
            _ if state.myself().is_some() => Screen::Deploy,
            _ => Screen::Connecting,
        }
    }

    /// Says in a panel that the table is out of reach, if it is.
    pub fn warning(&self, ui: &mut Ui, language: Language) {
        let text = match (&self.state.status, &self.state.obstacle) {
            (Status::Reconnecting, Obstacle::NoAnswer) => tr!(language, "net-reconnecting"),
            (Status::Reconnecting, obstacle) => obstacle.describe(language),
            (Status::Sealed, _) => Denial::Sealed.describe(language),
            (Status::Closed(error), _) => error.describe(language),
            _ => return,
        };
        widgets::warning(ui, format!("{} {text}", icon::WIFI_SLASH));
    }

    /// The button that copies the invitation, and what keeps it from working.
    pub fn invite(&self, ui: &mut Ui, language: Language, is_urged: bool, commands: &mut Commands) {
        let Some(WayIn { invitation, relay, is_off_the_network, .. }) = &self.way_in else { return };
        let about = match &invitation.relay {
            Some(relay) => tr!(language, "net-relay", relay = relay.to_string()),
            None if invitation.stays_on_lan() => tr!(language, "net-lan-only"),
            None => tr!(language, "net-copy"),
        };
        let button = Button::new(tr!(language, "net-copy")).icon(icon::COPY).lit(is_urged).wide();
        if ui.add(button).on_hover_text(about).clicked() {
            ui.copy_text(tr!(language, "net-invitation", invitation = invitation.to_string()));
            commands.write_message(Notice::Info(tr!(language, "net-copied")));
        }
        if self.state.club.is_some() && is_urged {
            widgets::send_line(ui, "invitee", &tr!(language, "hall-invite"), limits::NAME, |name| {
                self.send(Request::Club { deed: Deed::Invite, text: name.into() });
                true
            });
        }
        let trouble = match relay {
            Some(RelayState::Trying) => tr!(language, "net-relay-trying"),
            Some(RelayState::Failing(cause)) => tr!(language, "net-relay-unreached", cause = cause),
            None if *is_off_the_network => return widgets::warning(ui, tr!(language, "net-no-address")),
            _ => return,
        };
        wake_in(ui, Millis(1000));
        widgets::warning(ui, trouble);
    }
}

impl Table<'_, '_> {
    /// Says so if there is no connection to send it over. Returns whether it was sent.
    pub fn ask(&mut self, request: Request) -> bool {
        let is_connected = self.connection.state.status == Status::AtTable;
        if is_connected {
            self.connection.send(request);
        } else {
            self.commands.write_message(Notice::Info(tr!(self.language, "net-reconnecting")));
        }
        is_connected
    }

    /// Of whoever has the screen.
    pub fn layout(&self) -> Option<Layout> {
        self.connection.state.layout(self.active.seat?)
    }

    pub fn deploy(&mut self, army: Layout) {
        self.ask(Request::Deploy { seat: self.active.seat, army });
        self.commands.write_message(Sound::Move);
    }
}

fn curtain(ui: Res<RootUi>, mut active: ResMut<ActiveSeat>, language: Res<Language>) {
    if let Some(seat) = active.seat.filter(|_| active.curtain)
        && widgets::curtain(&ui, *language, seat)
    {
        active.curtain = false;
    }
}
