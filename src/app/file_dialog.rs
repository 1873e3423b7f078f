//! The system's dialogs for opening and saving, which never block the window.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use bevy::{tasks::block_on, winit::WINIT_WINDOWS};
use rfd::{AsyncFileDialog, FileHandle};
use siguo_storage::disk;

use super::{prelude::*, states::FilesToImport};

/// A Linux without a desktop portal or zenity has no dialog, and rfd reports that as a cancel.
/// Nobody cancels this fast.
const NEVER_SHOWN: Duration = Duration::from_millis(250);

/// Opens a dialog, unless one is open.
#[derive(Event, Clone)]
pub enum FileDialog {
    ImportFiles,
    ImportFolder,
    Save { name: String, extension: &'static str, bytes: Vec<u8> },
}

enum Outcome {
    Chosen(Vec<PathBuf>),
    Saved(PathBuf, Result<(), disk::DiskError>),
    Cancelled,
    Unavailable,
}

/// With the screen that asked for it.
#[derive(Resource)]
struct OpenDialog(Job<Outcome, ()>, Screen);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open);
    app.add_systems(Update, finish.in_set(AppSet::Receive).run_if(resource_exists::<OpenDialog>));
}

/// Laid out from the right.
pub fn import_buttons(ui: &mut Ui, language: Language, commands: &mut Commands) {
    if Button::new(tr!(language, "import-folder")).icon(icon::FOLDER_OPEN).clicked(ui) {
        commands.trigger(FileDialog::ImportFolder);
    }
    if Button::new(tr!(language, "import-files")).icon(icon::FILE_ARROW_DOWN).clicked(ui) {
        commands.trigger(FileDialog::ImportFiles);
    }
}

fn open(
    request: On<FileDialog>,
    already: Option<Res<OpenDialog>>,
    screen: Res<State<Screen>>,
    ctx: Res<UiContext>,
    windows: Query<Entity, With<Window>>,
    mut commands: Commands,
) {
    if already.is_some() {
        return;
    }
    let request = request.event().clone();
    // With a parent it stays in front of the window.
    let dialog = WINIT_WINDOWS.with_borrow(|natives| {
        match windows.iter().find_map(|window| natives.get_window(window)) {
            Some(parent) => AsyncFileDialog::new().set_parent(&**parent),
            None => AsyncFileDialog::new(),
        }
    });
    let job = Job::start(&ctx, |_| {
        let asked = Instant::now();
        let outcome = ask(dialog, request);
        outcome.unwrap_or(if asked.elapsed() < NEVER_SHOWN {
            Outcome::Unavailable
        } else {
            Outcome::Cancelled
        })
    });
    commands.insert_resource(OpenDialog(job, **screen));
}

fn ask(dialog: AsyncFileDialog, request: FileDialog) -> Option<Outcome> {
    let path = |file: FileHandle| file.path().to_owned();
    Some(match request {
        FileDialog::ImportFiles => {
            Outcome::Chosen(block_on(dialog.pick_files())?.into_iter().map(path).collect())
        }
        FileDialog::ImportFolder => Outcome::Chosen(vec![path(block_on(dialog.pick_folder())?)]),
        FileDialog::Save { name, extension, bytes } => {
            let dialog =
                dialog.set_file_name(format!("{}.{extension}", siguo_storage::safe_file_name(&name)));
            let path = path(block_on(dialog.add_filter(extension, &[extension]).save_file())?);
            let written = crate::output::write(&path, &bytes);
            Outcome::Saved(path, written)
        }
    })
}

fn finish(
    dialog: Res<OpenDialog>,
    screen: Res<State<Screen>>,
    language: Res<Language>,
    mut commands: Commands,
) {
    let Some(outcome) = dialog.0.take_result() else { return };
    commands.remove_resource::<OpenDialog>();
    commands.write_message(match outcome {
        Outcome::Chosen(paths) if *screen == dialog.1 => {
            return commands.insert_resource(FilesToImport(paths));
        }
        Outcome::Chosen(_) | Outcome::Cancelled => return,
        Outcome::Saved(path, Ok(())) => {
            Notice::Info(tr!(language, "file-saved", path = path.display().to_string()))
        }
        Outcome::Saved(_, Err(error)) => Notice::Unsaved(error),
        Outcome::Unavailable => Notice::Warning(tr!(language, "no-file-dialog")),
    });
}
