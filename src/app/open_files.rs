//! Files that are dropped on the window or opened with the program go to the screen for their kind.

use std::path::PathBuf;

use super::{connection::Connection, prelude::*, states::FilesToImport};

/// How many of the paths are looked into for their kind.
const SAMPLED: usize = 20;

#[derive(Event)]
pub struct OpenFiles(pub Vec<PathBuf>);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_systems(UiPass, take_dropped.in_set(UiSet::Dialogs));
}

fn take_dropped(ui: Res<RootUi>, mut commands: Commands) {
    let paths: Vec<_> =
        ui.input(|input| input.raw.dropped_files.iter().map(|file| file.path().into()).collect());
    if !paths.is_empty() {
        commands.trigger(OpenFiles(paths));
    }
}

fn open(
    files: On<OpenFiles>,
    screen: Res<State<Screen>>,
    connection: Option<Res<Connection>>,
    language: Res<Language>,
    mut commands: Commands,
) {
    let are_replays = files.0.iter().take(SAMPLED).any(|path| siguo_replays::holds_replays(path));
    let is_online = connection.is_some_and(|connection| connection.permissions().company);
    if *screen == Screen::Play || is_online && (are_replays || *screen != Screen::Studio) {
        commands.write_message(Notice::Info(tr!(language, "drop-in-game")));
        return;
    }

    commands.insert_resource(FilesToImport(files.0.clone()));
    commands.set_state_if_neq(if are_replays { Screen::Replays } else { Screen::Studio });
}
