//! Bringing replays into the collection, and saying how it went.

use std::path::PathBuf;

use bevy_egui::egui::{RichText, ScrollArea, Ui};

use crate::{
    app::{
        Desk,
        file_dialog::FileDialog,
        job::Job,
        theme,
        widgets::{self, Button},
    },
    files::games::GameId,
    host::{Collection, Imported},
    language::Describe,
    tr,
};

const FAULTS_LISTED: usize = 200;

#[derive(Default)]
pub struct Import {
    dialog: FileDialog,
    job: Option<Job<(Collection, Imported)>>,
    is_one_file: bool,
    summary: Option<Imported>,
}

impl Import {
    pub fn buttons(&mut self, ui: &mut Ui, desk: &Desk) {
        self.dialog.open_buttons(ui, desk);
    }

    pub fn start(&mut self, desk: &Desk, paths: Vec<PathBuf>) {
        if self.job.is_none() {
            self.is_one_file = matches!(paths.as_slice(), [path] if !path.is_dir());
            let store = desk.store.clone();
            self.job = Some(Job::start(desk, move |reporter| {
                let mut collection = Collection::open(&store);
                let imported = collection.import(&paths, |done, total| reporter.report((done, total)));
                (collection, imported)
            }));
        }
    }

    /// Once an import ends, returns the grown collection and the game to open, if it was of one file.
    pub fn show(&mut self, ui: &Ui, desk: &mut Desk) -> Option<(Collection, Option<GameId>)> {
        if let Some(paths) = self.dialog.poll(desk) {
            self.start(desk, paths);
        }
        if let Some((collection, imported)) = Job::finish(&mut self.job) {
            let opened = imported.first.clone().filter(|_| self.is_one_file);
            self.summary = opened.is_none().then_some(imported);
            ui.request_repaint();
            return Some((collection, opened));
        }
        match (&self.job, &self.summary) {
            (Some(job), _) => job.dialog(ui, desk, tr!(desk.language, "importing")),
            (_, Some(imported)) => {
                let (done, dismissed) =
                    widgets::dialog(ui, "imported", 520.0, |ui| summary(ui, desk, imported));
                self.summary.take_if(|_| done || dismissed);
            }
            _ => {}
        }
        None
    }
}

fn summary(ui: &mut Ui, desk: &Desk, imported: &Imported) -> bool {
    let (language, danger) = (desk.language, theme::palette(ui).danger);
    let Imported { added, duplicates, damaged, unreadable, unsaved, .. } = imported;
    widgets::heading(ui, tr!(language, "imported"));
    ui.label(tr!(
        language,
        "imported-counts",
        added = *added,
        duplicates = *duplicates,
        bad = damaged.len() + unreadable.len()
    ));
    if let Some(fault) = unsaved {
        ui.colored_label(danger, tr!(language, "unsaved", cause = fault.describe(language)));
    }
    let damaged = damaged
        .iter()
        .map(|(file, damage)| (file, tr!(language, "replay-damaged", cause = damage.describe(language))));
    let unreadable = unreadable.iter().map(|(file, fault)| (file, fault.describe(language)));
    ScrollArea::vertical().max_height(300.0).min_scrolled_height(0.0).show(ui, |ui| {
        for (file, cause) in damaged.chain(unreadable).take(FAULTS_LISTED) {
            ui.label(RichText::new(format!("{file}: {cause}")).size(13.0).color(danger));
        }
    });
    Button::new(tr!(language, "done")).primary().wide().clicked(ui)
}
