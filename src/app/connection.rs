//! The table that the player is at, local or on a network, and the screen that goes with its state.

use std::sync::{Arc, Weak};

use siguo_career::Profile;
use siguo_layouts::LayoutStore;
use siguo_net::{Invitation, Reach, RejoinRecord, Remote};
use siguo_rules::{Event, Layout, Viewer};
use siguo_session::{Client, ClientConfig, ClientGame, LocalGame, Request, Status, TableSetup};
use siguo_storage::store::Store;

use super::{board, board::NamePlate, prelude::*, random::Rng, time::AppClock};

#[derive(Resource, Deref)]
pub struct Connection {
    #[deref]
    client: Arc<Client>,
    pub remote: Option<Remote>,
    /// The game whose result the player has left behind.
    pub finished: Option<u64>,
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

/// A command that goes to a table.
pub enum OpenTable {
    /// With a layout in place of the player's default.
    New(TableSetup, Option<Layout>),
    Local(LocalGame),
    Host {
        reach: Reach,
        announced: bool,
    },
    Join(Invitation),
    Rejoin(RejoinRecord),
}

/// The table, for a system that asks things of it.
#[derive(SystemParam)]
pub struct Table<'w, 's> {
    pub connection: Res<'w, Connection>,
    pub active: Res<'w, ActiveSeat>,
    pub language: Res<'w, Language>,
    pub commands: Commands<'w, 's>,
}

/// The keys of the question that is asked before leaving.
#[derive(Resource)]
struct Leaving([&'static str; 3]);

/// The local table has stopped its clock, since the computer slept.
#[derive(Message)]
pub struct PausedAfterSleep;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ActiveSeat>().add_message::<PausedAfterSleep>();
    let connected = resource_exists::<Connection>;
    app.add_systems(Update, (pass_on_notices, choose_screen).in_set(AppSet::Receive).run_if(connected));
    let dialogs = (curtain, confirm_leaving.run_if(resource_exists::<Leaving>)).chain();
    app.add_systems(UiPass, dialogs.in_set(UiSet::Dialogs).run_if(connected));
    app.add_systems(OnEnter(Screen::Home), remove::<Leaving>);
}

impl Connection {
    /// What a client needs to know of the player.
    pub fn config(world: &World) -> ClientConfig {
        world.resource::<Saver>().flush();
        let (store, ctx) = (world.resource::<Store>(), world.resource::<UiContext>().clone());
        let (profile, default) = (Profile::peek(store), &world.resource::<Settings>().default_layout);
        ClientConfig {
            title: profile.title(),
            name: profile.name,
            layout: default
                .as_ref()
                .and_then(|id| LayoutStore::load_one(store, id))
                .map(|saved| saved.layout),
            is_person: true,
            store: store.clone(),
            clock: world.resource::<AppClock>().0.clone(),
            wake: Box::new(move || ctx.request_repaint()),
        }
    }

    pub fn enter(world: &mut World, client: Client, remote: Option<Remote>) {
        let connection = Self { client: client.into(), remote, finished: None };
        // Home would drop it without saying why it closed.
        let screen = Some(connection.screen()).filter(|&screen| screen != Screen::Home);
        world.resource_mut::<NextState<Screen>>().set(screen.unwrap_or(Screen::Connecting));
        world.insert_resource(connection);
        world.insert_resource(ActiveSeat::default());
    }

    pub fn downgrade(&self) -> Weak<Client> {
        Arc::downgrade(&self.client)
    }

    /// The screen that goes with the table's state.
    pub fn screen(&self) -> Screen {
        let state = self.state();
        match (&state.status, state.game.as_ref().filter(|game| Some(game.id) != self.finished)) {
            // A result stays on the screen though the table has gone.
            (Status::Closed(_), Some(game)) if is_over(game) => Screen::Play,
            (Status::Closed(_), _) => Screen::Home,
            (_, Some(_)) => Screen::Play,
            (Status::Lobby, _) => Screen::Lobby,
            _ if state.myself().is_some() => Screen::Deploy,
            _ => Screen::Connecting,
        }
    }

    /// Says in a panel that the table is out of reach, if it is.
    pub fn warning(&self, ui: &mut Ui, language: Language) {
        let text = match &self.state().status {
            Status::Reconnecting => tr!(language, "net-reconnecting"),
            Status::Closed(error) => error.describe(language),
            _ => return,
        };
        widgets::warning(ui, format!("{} {text}", icon::WIFI_SLASH));
    }
}

impl Table<'_, '_> {
    /// For whoever has the screen.
    pub fn ask(&mut self, request: Request) {
        self.ask_as(self.active.seat, request);
    }

    /// Says so if there is no connection to send it over.
    pub fn ask_as(&mut self, seat: Option<Seat>, request: Request) {
        let is_sent = match seat {
            Some(seat) => self.connection.send_as(seat, request),
            None => self.connection.send(request),
        };
        if !is_sent {
            self.commands.write_message(Notice::Info(tr!(self.language, "net-reconnecting")));
        }
    }

    pub fn layout(&self) -> Option<Layout> {
        self.connection.state().layout(self.active.seat?)
    }

    pub fn deploy(&mut self, layout: Layout) {
        self.ask(Request::Deploy(layout));
        self.commands.write_message(Sound::Move);
    }
}

impl Command for OpenTable {
    type Out = ();

    fn apply(self, world: &mut World) {
        let (language, mut config) = (*world.resource::<Language>(), Connection::config(world));
        let local = |config, game| {
            Client::local(config, game).map(|client| (client, None)).map_err(|error| error.describe(language))
        };
        let online = |opened: Result<_, siguo_net::ServerError>| {
            opened.map(|(client, remote)| (client, Some(remote))).map_err(|error| error.describe(language))
        };
        let opened = match self {
            Self::New(setup, layout) => {
                config.layout = layout.or(config.layout);
                local(config, LocalGame::New { setup, seed: world.resource_mut::<Rng>().u64(..) })
            }
            Self::Local(game) => local(config, game),
            Self::Host { reach, announced } => {
                online(siguo_net::host(config, world.resource::<Settings>().table.options, reach, announced))
            }
            Self::Join(invitation) => online(Ok(siguo_net::join(config, invitation, false))),
            Self::Rejoin(record) => online(siguo_net::rejoin(config, record)),
        };
        match opened {
            Ok((client, remote)) => Connection::enter(world, client, remote),
            Err(cause) => {
                world.write_message(Notice::Warning(cause));
            }
        }
    }
}

fn is_over(game: &ClientGame) -> bool {
    game.events().iter().rev().any(|event| matches!(event, Event::Ended(_)))
}

fn choose_screen(
    connection: Res<Connection>,
    screen: Res<State<Screen>>,
    language: Res<Language>,
    mut commands: Commands,
) {
    let (wanted, state) = (connection.screen(), connection.state());
    // Whoever has stepped away from the table is only called back to play.
    let is_called = state.game.as_ref().is_some_and(|game| !is_over(game) && !game.seats.is_empty());
    if *screen == wanted || matches!(**screen, Screen::Studio | Screen::Viewer) && !is_called {
        return;
    }
    if let (Screen::Home, Status::Closed(error)) = (wanted, &state.status) {
        commands.write_message(Notice::Warning(error.describe(*language)));
    }
    commands.set_state(wanted);
}

pub fn name_players(
    table: Table,
    screen: Res<State<Screen>>,
    mut players: Query<(&board::Player, &mut NamePlate)>,
) {
    let (state, language) = (table.connection.state(), *table.language);
    for (&board::Player(seat), mut plate) in &mut players {
        let occupant = words::occupant(&state, seat, *screen == Screen::Play, language);
        let game = state.game.as_ref().filter(|_| *screen == Screen::Play);
        let word = &game.map_or(&state.roster, |game| &game.roster).computers[seat];
        plate.computer = word.as_ref().and_then(|word| word.parse().ok());
        (plate.name, plate.title) = occupant.unwrap_or_else(|| (seat.describe(language), String::new()));
    }
}

fn pass_on_notices(connection: Res<Connection>, language: Res<Language>, mut commands: Commands) {
    for notice in connection.state().notices.drain(..) {
        match notice {
            siguo_session::Notice::Denied(denial) => {
                commands.write_message(Notice::Info(denial.describe(*language)))
            }
            siguo_session::Notice::Refused(refusal) => {
                commands.write_message(Notice::Info(refusal.describe(*language)))
            }
            siguo_session::Notice::Unsaved(error) => commands.write_message(Notice::Warning(tr!(
                language,
                "game-unsaved",
                cause = error.describe(*language)
            ))),
            siguo_session::Notice::PausedAfterSleep => commands.write_message(PausedAfterSleep),
        };
    }
}

fn curtain(ui: Res<RootUi>, mut active: ResMut<ActiveSeat>, language: Res<Language>) {
    if let Some(seat) = active.seat.filter(|_| active.curtain)
        && widgets::curtain(&ui, *language, seat)
    {
        active.curtain = false;
    }
}

/// Leaves the table, but asks first if it would close on others.
pub fn leave(connection: Res<Connection>, mut commands: Commands) {
    let is_host = connection.remote.as_ref().is_some_and(|remote| remote.server().is_some());
    match is_host && connection.state().roster.members.len() > 1 {
        true => commands.insert_resource(Leaving(["close-title", "close-body", "close-deed"])),
        false => go_home(&connection, &mut commands),
    }
}

/// For a key, which may be pressed once too often: a network table is not left without a question.
pub fn ask_to_leave(connection: Res<Connection>, mut commands: Commands) {
    let is_host = connection.remote.as_ref().is_some_and(|remote| remote.server().is_some());
    match is_host || connection.state().is_local {
        true => commands.run_system_cached(leave),
        false => commands.insert_resource(Leaving(["leave-title", "leave-body", "net-leave"])),
    }
}

fn confirm_leaving(
    ui: Res<RootUi>,
    leaving: Res<Leaving>,
    connection: Res<Connection>,
    language: Res<Language>,
    mut commands: Commands,
) {
    let Some(answer) = widgets::confirm(&ui, *language, leaving.0) else { return };
    commands.remove_resource::<Leaving>();
    if answer == Answer::Yes {
        go_home(&connection, &mut commands);
    }
}

/// A local game is kept for later.
fn go_home(connection: &Connection, commands: &mut Commands) {
    if !connection.state().is_local {
        connection.leave();
    }
    commands.set_state(Screen::Home);
}
