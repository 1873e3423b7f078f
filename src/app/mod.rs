//! The window: Bevy draws the board, and egui lays the panels over it.

pub mod art;
pub mod board;
mod crash;
mod desk;
mod file_dialog;
mod friends;
mod job;
pub mod play;
mod review;
mod school;
mod screens;
pub mod settings;
mod shell;
pub mod sound;
mod studio;
pub mod theme;
mod third_party;
mod widgets;
mod window;

use std::time::Instant;

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
};
pub use desk::Desk;
pub use shell::{Launch, Shell};

/// The smallest window, which every screen is laid out for.
const DESIGN_SIZE: [f32; 2] = [1024.0, 640.0];

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Step {
    Screens,
    Entities,
}

/// The part of the app that needs neither a window nor a graphics card.
pub fn entities_plugin(app: &mut App) {
    app.configure_sets(Update, (Step::Screens, Step::Entities).chain());
    app.add_systems(Update, (board::show_stage, sound::play_sounds).in_set(Step::Entities));
}

pub fn run(launch: Launch) -> AppExit {
    let (store, shell) = (launch.store.clone(), Shell::new(launch));
    crash::install(store, shell.desk.language);
    let window = window::primary(&shell.desk.settings);
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .add_before::<RenderPlugin>(third_party::renderer::plugin)
        .disable::<RenderPlugin>()
        .set(LogPlugin { level: Level::WARN, ..default() })
        // A sleeping window draws single frames, so each has to be on screen at once.
        .disable::<PipelinedRenderingPlugin>();
    App::new()
        .add_plugins(plugins)
        .insert_non_send(shell)
        .add_plugins((entities_plugin, window::plugin, third_party::plugin))
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, third_party::bevy_egui::run_pass.in_set(Step::Screens))
        .add_systems(Update, (board::frame_window, quit_when_asked).in_set(Step::Entities))
        .add_systems(Update, (start_watch.before(Step::Screens), stop_watch.after(Step::Entities)))
        .insert_resource(FrameStart(Instant::now()))
        .run()
}

fn spawn_camera(shell: NonSend<Shell>, mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off, third_party::bevy_egui::overlay(&shell)));
}

fn quit_when_asked(shell: NonSend<Shell>, mut exit: MessageWriter<AppExit>) {
    if shell.desk.quit {
        exit.write(AppExit::Success);
    }
}

/// Times our own systems, for `RUST_LOG=siguo=trace`.
#[derive(Resource)]
struct FrameStart(Instant);

fn start_watch(mut start: ResMut<FrameStart>) {
    start.0 = Instant::now();
}

fn stop_watch(start: Res<FrameStart>) {
    trace!(micros = start.0.elapsed().as_micros(), "our systems");
}
