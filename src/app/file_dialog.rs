//! The system's dialogs for opening and saving, which never block the window.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use bevy::tasks::block_on;
use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use rfd::{AsyncFileDialog, FileHandle};

use super::{Desk, job::Job, widgets::Button};
use crate::{
    files::{self, disk},
    tr,
};

/// A Linux without a desktop portal or zenity has no dialog, and rfd reports that as a cancel.
/// Nobody cancels this fast.
const NEVER_SHOWN: Duration = Duration::from_millis(250);

enum Outcome {
    Chosen(Vec<PathBuf>),
    Saved(PathBuf, Result<(), disk::DiskFault>),
    Cancelled,
    Unavailable,
}

#[derive(Default)]
pub struct FileDialog(Option<Job<Outcome, ()>>);

impl FileDialog {
    /// Laid out from the right.
    pub fn open_buttons(&mut self, ui: &mut Ui, desk: &Desk) {
        if Button::new(tr!(desk.language, "import-folder")).icon(icon::FOLDER_OPEN).clicked(ui) {
            self.ask(desk, || {
                block_on(AsyncFileDialog::new().pick_folder()).map(|folder| chosen(vec![folder]))
            });
        }
        if Button::new(tr!(desk.language, "import-files")).icon(icon::FILE_ARROW_DOWN).clicked(ui) {
            self.ask(desk, || block_on(AsyncFileDialog::new().pick_files()).map(chosen));
        }
    }

    pub fn save(&mut self, desk: &Desk, name: &str, extension: &'static str, bytes: Vec<u8>) {
        let name = format!("{}.{extension}", files::safe_file_name(name));
        self.ask(desk, move || {
            let dialog = AsyncFileDialog::new().set_file_name(name).add_filter(extension, &[extension]);
            let path = block_on(dialog.save_file())?.path().to_owned();
            let written = disk::write(&path, &bytes);
            Some(Outcome::Saved(path, written))
        });
    }

    fn ask(&mut self, desk: &Desk, dialog: impl FnOnce() -> Option<Outcome> + Send + 'static) {
        self.0.get_or_insert_with(|| {
            Job::start(desk, |_| {
                let asked = Instant::now();
                dialog().unwrap_or(if asked.elapsed() < NEVER_SHOWN {
                    Outcome::Unavailable
                } else {
                    Outcome::Cancelled
                })
            })
        });
    }

    /// Tells the player how a save went, and returns what was chosen to be opened.
    pub fn poll(&mut self, desk: &mut Desk) -> Option<Vec<PathBuf>> {
        let language = desk.language;
        match Job::finish(&mut self.0)? {
            Outcome::Chosen(paths) => return Some(paths),
            Outcome::Saved(path, Ok(())) => {
                desk.inform(tr!(language, "file-saved", path = path.display().to_string()))
            }
            Outcome::Saved(_, Err(fault)) => return desk.or_warn(Err(fault)),
            Outcome::Unavailable => desk.warn(tr!(language, "no-file-dialog")),
            Outcome::Cancelled => {}
        }
        None
    }
}

fn chosen(files: Vec<FileHandle>) -> Outcome {
    Outcome::Chosen(files.iter().map(|file| file.path().to_owned()).collect())
}
