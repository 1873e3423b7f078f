//! Choosing a layout at a table: one click opens this, and the next takes a layout.

use bevy_egui::egui::{Align, Layout as Direction, Ui};
use egui_phosphor::regular as icon;

use super::{library::Library, mine::Listing};
use crate::{
    app::{
        Desk,
        widgets::{self, Button},
    },
    files::layouts::Shelf,
    rules::Layout,
    tr,
};

pub enum Picked {
    Layout(Layout),
    Nothing,
}

pub struct Picker {
    shelf: Shelf,
    shows_mine: bool,
    listing: Listing,
    library: Library,
}

impl Picker {
    pub fn open(desk: &Desk) -> Self {
        let shelf = Shelf::open(&desk.store);
        Self {
            shows_mine: !shelf.items().is_empty(),
            shelf,
            listing: Listing::favourites_first(),
            library: Library::default(),
        }
    }

    /// `None` while the player is still looking.
    pub fn show(&mut self, ui: &Ui, desk: &Desk) -> Option<Picked> {
        let (language, room) = (desk.language, ui.content_rect().size());
        let (picked, dismissed) = widgets::dialog(ui, "picker", room.x - 130.0, |ui| {
            ui.set_height(room.y - 100.0);
            let closed = ui.horizontal(|ui| self.bar(ui, desk)).inner;
            let layout = match self.shows_mine {
                true => self.listing.grid(ui, desk, &self.shelf, None).map(|(item, _)| item.card.layout),
                false => self.library.grid(ui, language, false).map(|entry| entry.layout),
            };
            layout.map(Picked::Layout).or(closed.then_some(Picked::Nothing))
        });
        picked.or(dismissed.then_some(Picked::Nothing))
    }

    fn bar(&mut self, ui: &mut Ui, desk: &Desk) -> bool {
        let language = desk.language;
        let tabs = [
            (true, tr!(language, "studio-mine", count = self.shelf.items().len())),
            (false, tr!(language, "studio-library")),
        ];
        widgets::with_width(ui, 260.0, |ui| widgets::choice(ui, &mut self.shows_mine, tabs));
        ui.add_space(12.0);
        if self.shows_mine {
            self.listing.controls(ui, desk)
        } else {
            self.library.controls(ui, language)
        }
        let close = Button::new(tr!(language, "close")).only_icon(icon::X);
        ui.with_layout(Direction::right_to_left(Align::Center), |ui| close.clicked(ui)).inner
    }
}
