//! An empty Bevy and egui window, which `scripts/footprint` builds and compares the game with.

use bevy::{prelude::*, winit::WinitSettings};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};

fn main() {
    let window = Window { resolution: (1200, 750).into(), ..default() };
    App::new()
        .add_plugins((
            DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }),
            EguiPlugin::default(),
        ))
        .insert_resource(WinitSettings::desktop_app())
        .add_systems(Startup, spawn_camera)
        .add_systems(EguiPrimaryContextPass, show)
        .run();
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off));
}

fn show(mut contexts: EguiContexts) -> Result {
    egui::Window::new("Empty").fade_in(false).show(contexts.ctx_mut()?, |ui| ui.label("Nothing"));
    Ok(())
}
