//! The window: Bevy draws the board, and egui lays the panels over it.

pub mod art;
pub mod board;
pub mod connection;
pub mod overlay;
pub mod progress;
pub mod saver;
pub mod settings;
pub mod sound;
pub mod theme;
pub mod turn_alarm;
pub mod window;

mod back;
mod backdrop;
mod crash;
mod dialogs;
mod file_dialog;
mod frame_time;
mod job;
mod line_breaks;
mod notices;
mod open_files;
mod panels;
mod prelude;
mod random;
mod schedule;
mod screens;
mod sprites;
mod startup;
pub mod states;
mod third_party;
mod time;
mod tracker;
mod widgets;
mod words;

use std::sync::Arc;

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
};
use siguo_language::Language;
use siguo_session::Clock;
use siguo_storage::store::Store;

use crate::opening::Opening;

pub struct Launch {
    pub store: Store,
    pub clock: Arc<dyn Clock>,
    /// Overrides the saved language, until the player picks one.
    pub language: Option<Language>,
    pub seed: u64,
    /// The player chose it.
    pub is_seed_known: bool,
    pub opening: Opening,
}

impl Launch {
    /// Comes before any plugin, since the window is made from the settings.
    pub fn insert_resources(self, app: &mut App) {
        app.add_message::<notices::Notice>()
            .insert_resource(self.store)
            .insert_resource(time::AppClock(self.clock))
            .insert_resource(random::Rng {
                numbers: fastrand::Rng::with_seed(self.seed),
                is_seed_known: self.is_seed_known,
            })
            .insert_resource(startup::Requested(self.opening));
        settings::load(app.world_mut(), self.language);
        progress::load(app.world_mut());
    }
}

/// All that needs no window, graphics card or sound device.
pub fn game_plugin(app: &mut App) {
    app.add_plugins((
        schedule::plugin,
        time::plugin,
        overlay::plugin,
        line_breaks::plugin,
        states::plugin,
        back::plugin,
        saver::plugin,
        settings::plugin,
    ));
    app.add_plugins((
        notices::plugin,
        sound::plugin,
        file_dialog::plugin,
        open_files::plugin,
        connection::plugin,
    ));
    app.add_plugins((sprites::plugin, backdrop::plugin, board::plugin, screens::plugin, dialogs::plugin));
    app.add_message::<window::RequestAttention>().add_plugins((
        tracker::plugin,
        turn_alarm::plugin,
        startup::plugin,
    ));
}

pub fn run(launch: Launch) -> AppExit {
    let mut app = App::new();
    launch.insert_resources(&mut app);
    let world = app.world();
    crash::install(world.resource::<Store>().clone(), *world.resource::<Language>());
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window::primary(world.resource())), ..default() })
        .add_before::<RenderPlugin>(third_party::renderer::plugin)
        .disable::<RenderPlugin>()
        .set(LogPlugin { level: Level::WARN, ..default() })
        // A sleeping window draws single frames, so each has to be on screen at once.
        .disable::<PipelinedRenderingPlugin>();
    app.add_plugins((plugins, game_plugin, window::plugin, third_party::plugin, frame_time::plugin)).run()
}
