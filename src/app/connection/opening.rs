//! Going to a table.

use std::sync::Arc;

use siguo_ai::Entrant;
use siguo_arena::engine::EngineCommand;
use siguo_career::{Career, Profile};
use siguo_layouts::LayoutStore;
use siguo_net::{Invitation, Reach, RejoinRecord, Remote, ServerError};
use siguo_rules::{Layout, TableOptions};
use siguo_session::{Client, ClientConfig, LocalGame, TableSetup};
use siguo_storage::store::Store;

use super::{ActiveSeat, Connection, living_room::OnlyWatching};
use crate::app::{prelude::*, progress::Progress, random::Rng, time::AppClock};

/// A command that goes to a table.
pub enum OpenTable {
    /// With a layout in place of the player's default.
    New(TableSetup, Option<Layout>),
    WithEngine(TableSetup, EngineCommand),
    Local(LocalGame),
    Host {
        reach: Reach,
        announced: bool,
    },
    /// For four phones on the LAN.
    LivingRoom,
    Join(Invitation),
    Rejoin(Box<RejoinRecord>),
}

impl Command for OpenTable {
    type Out = ();

    fn apply(self, world: &mut World) {
        let language = *world.resource::<Language>();
        let local = |config, game| {
            Client::local(config, game).map(|client| (client, None)).map_err(|error| error.describe(language))
        };
        let online = |opened: Result<_, ServerError>| {
            opened.map(|(client, remote)| (client, Some(remote))).map_err(|error| error.describe(language))
        };
        Connection::open(world, |world, config| match self {
            Self::New(setup, layout) => {
                let mut rng = world.resource_mut::<Rng>();
                let (seed, setup) = (rng.u64(..), TableSetup { is_seed_known: rng.is_seed_known, ..setup });
                local(
                    ClientConfig { layout: layout.or(config.layout), ..config },
                    LocalGame::New { setup, seed },
                )
            }
            Self::WithEngine(setup, engine) if !engine.can_play(&setup.rules()) => {
                Err(tr!(language, "setup-engine-needs-contest"))
            }
            Self::WithEngine(setup, engine) => {
                engine.check().map_err(|error| error.describe(language))?;
                let seed = world.resource_mut::<Rng>().u64(..);
                local(config, LocalGame::WithEngine { setup, seed, engine: Arc::new(engine) })
            }
            Self::Local(game) => local(config, game),
            Self::Host { reach, announced } => {
                online(siguo_net::host(config, world.resource::<Settings>().table.options, reach, announced))
            }
            Self::LivingRoom => {
                let options = TableOptions { duel: false, ..world.resource::<Settings>().table.options };
                let opened = online(siguo_net::host(config, options, Reach::Lan, false))?;
                world.insert_resource(OnlyWatching);
                Ok(opened)
            }
            Self::Join(invitation) => online(Ok(siguo_net::join(config, invitation))),
            Self::Rejoin(record) => {
                for key in ["home-deserted", "home-deserted-out"] {
                    world.write_message(Notice::Withdrawn(tr!(language, key)));
                }
                online(siguo_net::rejoin(config, *record))
            }
        });
    }
}

impl Connection {
    /// `start` is given what a client needs to know of the player. Its error is shown to them.
    pub fn open(
        world: &mut World,
        start: impl FnOnce(&mut World, ClientConfig) -> Result<(Client, Option<Remote>), String>,
    ) {
        let career = Arc::new(Career::new(world.resource::<Store>().clone()));
        let config = config(world, career.clone());
        let (client, remote) = match start(world, config) {
            Ok(opened) => opened,
            Err(cause) => {
                world.write_message(Notice::Warning(cause));
                return;
            }
        };
        let state = client.state();
        let connection =
            Self { client: client.into(), career, remote, state, way_in: None, award: None, finished: None };
        // Home would drop it without saying why it closed.
        let screen = Some(connection.screen()).filter(|&screen| screen != Screen::Home);
        world.resource_mut::<NextState<Screen>>().set(screen.unwrap_or(Screen::Connecting));
        world.insert_resource(connection);
        world.insert_resource(ActiveSeat::default());
    }
}

fn config(world: &World, career: Arc<Career>) -> ClientConfig {
    world.resource::<Saver>().flush();
    let store = world.resource::<Store>();
    let ctx = world.resource::<UiContext>().clone();
    let profile = Profile::peek(store);
    let default = world.resource::<Settings>().default_layout.as_ref();
    // The same seed deals the same game, whatever was played before.
    let last = world.resource::<Progress>().last_layout.filter(|_| !world.resource::<Rng>().is_seed_known);
    ClientConfig {
        language: *world.resource(),
        title: profile.title(),
        name: profile.name,
        layout: default.and_then(|id| LayoutStore::load_one(store, id)).map(|saved| saved.layout).or(last),
        is_person: true,
        store: store.clone(),
        archive: career,
        clock: world.resource::<AppClock>().0.clone(),
        wake: Arc::new(move || ctx.request_repaint()),
    }
}
