//! The layout studio: an editor, my layouts, and the library.

mod details;
mod editor;
mod export;
mod gallery;
mod history;
mod home_board;
mod import;
mod insight;
mod library;
mod mine;
mod picker;

use std::path::PathBuf;

use bevy_egui::egui::{Align, Layout as Direction, Ui};
pub use gallery::{Thumbnail, grid};
pub use picker::{Picked, Picker};

use self::{editor::Editor, import::Import, library::Library, mine::Mine};
use super::{
    Desk,
    file_dialog::FileDialog,
    screens::{Deploy, Screen},
    widgets::{self, Answer},
};
use crate::{
    files::layouts::{self, Card, SavedDraft, Shelf, ShelfId},
    rules::Layout,
    tr,
};

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Editor,
    Mine,
    Library,
}

/// What one part of the studio asks of the whole.
enum Wish {
    Edit(SavedDraft),
    Play(Layout),
}

/// What the parts share.
struct Bench {
    shelf: Shelf,
    dialog: FileDialog,
    /// A table is waiting for a layout.
    at_table: bool,
}

pub struct Studio {
    tab: Tab,
    bench: Bench,
    editor: Editor,
    mine: Mine,
    library: Library,
    import: Import,
    /// Waits to go into the editor until the player gives up an unsaved draft.
    incoming: Option<SavedDraft>,
    table: Option<Deploy>,
}

impl Studio {
    pub fn open(desk: &mut Desk, table: Option<Deploy>) -> Self {
        let shelf = Shelf::open(&desk.store);
        Self {
            tab: Tab::Editor,
            editor: Editor::open(desk, &shelf),
            bench: Bench { shelf, dialog: FileDialog::default(), at_table: table.is_some() },
            mine: Mine::default(),
            library: Library::default(),
            import: Import::default(),
            incoming: None,
            table,
        }
    }

    pub fn edit(&mut self, layout: Layout) {
        self.incoming = Some(draft_of(&Card::new(String::new(), layout), None));
    }

    /// A file of one layout goes to the editor; anything else is imported.
    pub fn open_file(&mut self, desk: &Desk, path: PathBuf) {
        match layouts::read(&path).as_deref() {
            Ok([Ok(card)]) => self.incoming = Some(draft_of(card, None)),
            _ => self.import_files(desk, vec![path]),
        }
    }

    pub fn import_files(&mut self, desk: &Desk, paths: Vec<PathBuf>) {
        self.import.files(desk, paths);
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Screen> {
        let back = widgets::top_bar(ui, desk.language, |ui| self.bar(ui, desk));
        let wish = match self.tab {
            Tab::Editor => self.editor.show(ui, desk, &mut self.bench),
            Tab::Mine => self.mine.show(ui, desk, &mut self.bench),
            Tab::Library => self.library.show(ui, desk, &mut self.bench),
        };
        if self.tab != Tab::Mine {
            self.mine.shelf_changed();
        }
        if let Some(shelf) = self.import.finished(desk, &mut self.bench.dialog) {
            (self.bench.shelf, self.mine, self.tab) = (shelf, Mine::default(), Tab::Mine);
        }
        match wish.or(self.import.show(ui, desk)) {
            Some(Wish::Edit(draft)) => self.incoming = Some(draft),
            Some(Wish::Play(layout)) => return self.play(desk, layout),
            None => {}
        }
        self.admit_draft(ui, desk);
        self.editor.keep(desk);
        back.then(|| self.table.take().map_or_else(Screen::home, |table| Screen::Deploy(Box::new(table))))
    }

    fn bar(&mut self, ui: &mut Ui, desk: &Desk) {
        let language = desk.language;
        let tabs = [
            (Tab::Editor, tr!(language, "studio-editor")),
            (Tab::Mine, tr!(language, "studio-mine", count = self.bench.shelf.items().len())),
            (Tab::Library, tr!(language, "studio-library")),
        ];
        ui.add_space(6.0);
        widgets::with_width(ui, 380.0, |ui| widgets::choice(ui, &mut self.tab, tabs));
        ui.with_layout(Direction::right_to_left(Align::Center), |ui| {
            self.import.buttons(ui, desk, &mut self.bench.dialog)
        });
    }

    fn admit_draft(&mut self, ui: &Ui, desk: &Desk) {
        let Some(draft) = self.incoming.take() else { return };
        let language = desk.language;
        self.tab = Tab::Editor;
        let answer = match self.editor.would_lose_work(&draft) {
            true => {
                let [title, body, deed] =
                    ["replace-title", "replace-body", "replace"].map(|key| tr!(language, key));
                widgets::confirm(ui, language, &title, &body, &deed)
            }
            false => Some(Answer::Yes),
        };
        match answer {
            Some(Answer::Yes) => self.editor.load(draft),
            Some(Answer::No) => {}
            None => return self.incoming = Some(draft),
        }
        ui.request_repaint();
    }

    /// Takes a layout to the waiting table, or to the table last set up.
    fn play(&mut self, desk: &mut Desk, layout: Layout) -> Option<Screen> {
        let mut screen = match self.table.take() {
            Some(table) => Screen::Deploy(Box::new(table)),
            None => {
                let mut plan = desk.settings.table.plan();
                let host = plan.host();
                plan.occupants[host] = crate::host::Occupant::Human;
                Screen::table(desk, plan)
            }
        };
        if let Screen::Deploy(table) = &mut screen {
            table.set_layout(layout);
        }
        Some(screen)
    }
}

fn draft_of(card: &Card, editing: Option<ShelfId>) -> SavedDraft {
    let Card { name, notes, tags, layout, .. } = card.clone();
    SavedDraft { draft: layout.into(), pins: Vec::new(), name, notes, tags, editing }
}
