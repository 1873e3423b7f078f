//! My layouts: finding one, and what can be done with it.

use std::cmp::Reverse;

use bevy_egui::egui::{Frame, RichText, Ui};
use egui_phosphor::regular as icon;

use super::{
    Bench, Wish,
    details::Details,
    draft_of, export,
    gallery::{self, Thumbnail},
};
use crate::{
    app::{
        Desk, theme,
        widgets::{self, Button},
    },
    files::{
        disk::DiskFault,
        layouts::{Card, Item, Shelf, ShelfId},
    },
    language::Describe,
    tr,
};

#[derive(Clone, Copy, Default, PartialEq)]
enum Order {
    #[default]
    Newest,
    Name,
    Favourites,
}

/// The shelf as searched and sorted.
#[derive(Default)]
pub struct Listing {
    search: String,
    order: Order,
    places: Option<Vec<usize>>,
}

impl Listing {
    pub fn favourites_first() -> Self {
        Self { order: Order::Favourites, ..Self::default() }
    }

    pub fn controls(&mut self, ui: &mut Ui, desk: &Desk) {
        let language = desk.language;
        let orders = [
            (Order::Newest, "order-newest"),
            (Order::Name, "order-name"),
            (Order::Favourites, "order-favourites"),
        ];
        let searched = widgets::search_box(ui, 230.0, &mut self.search, &tr!(language, "mine-search"));
        if widgets::drop_down(
            ui,
            "order",
            140.0,
            &mut self.order,
            orders.map(|(order, key)| (order, tr!(language, key))),
        ) || searched
        {
            self.places = None;
        }
    }

    fn arrange(&self, items: &[Item]) -> Vec<usize> {
        let search = self.search.to_lowercase();
        let matches = |card: &Card| {
            let has = |word| {
                [&card.name, &card.notes]
                    .into_iter()
                    .chain(&card.tags)
                    .any(|text| text.to_lowercase().contains(word))
            };
            search.split_whitespace().all(has)
        };
        let mut places: Vec<usize> = (0..items.len()).filter(|&place| matches(&items[place].card)).collect();
        places.sort_by_key(|&place| Reverse(items[place].card.modified));
        match self.order {
            Order::Newest => {}
            Order::Name => places.sort_by_cached_key(|&place| items[place].card.name.to_lowercase()),
            Order::Favourites => places.sort_by_key(|&place| !items[place].card.favourite),
        }
        places
    }

    pub fn places(&mut self, shelf: &Shelf) -> &[usize] {
        let places = self.places.take().unwrap_or_else(|| self.arrange(shelf.items()));
        self.places.insert(places)
    }

    pub fn grid<'a>(
        &mut self,
        ui: &mut Ui,
        desk: &Desk,
        shelf: &'a Shelf,
        selected: Option<&ShelfId>,
    ) -> Option<(&'a Item, bool)> {
        let places = self.places(shelf);
        if places.is_empty() {
            let key = if shelf.items().is_empty() { "mine-empty" } else { "search-empty" };
            widgets::nothing_here(ui, icon::GRID_FOUR, tr!(desk.language, key));
            return None;
        }
        let item = |index: usize| &shelf.items()[places[index]];
        let thumbnail = |index| {
            let Item { id, card } = item(index);
            let default =
                if desk.settings.default_layout.as_ref() == Some(id) { icon::CHECK_CIRCLE } else { "" };
            let caption = format!(
                "{}{default} {}",
                if card.favourite { "★" } else { "" },
                card.name.replace('\n', " ")
            );
            Thumbnail { layout: card.layout, caption, selected: selected == Some(id) }
        };
        gallery::grid(ui, "mine", desk.language, places.len(), thumbnail)
            .map(|(index, twice)| (item(index), twice))
    }
}

#[derive(Default)]
pub struct Mine {
    listing: Listing,
    selected: Option<ShelfId>,
    details: Details,
    deleted: Vec<(ShelfId, Card)>,
}

impl Mine {
    pub fn shelf_changed(&mut self) {
        self.listing.places = None;
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk, bench: &mut Bench) -> Option<Wish> {
        if self.selected.as_ref().is_none_or(|id| bench.shelf.get(id).is_none()) {
            self.selected =
                self.listing.places(&bench.shelf).first().map(|&place| bench.shelf.items()[place].id.clone());
        }
        let selected = self.selected.clone().and_then(|id| Some((bench.shelf.get(&id)?.clone(), id)));
        let wish = selected.and_then(|(card, id)| {
            widgets::side_panel(ui, 262.0, |ui| self.panel(ui, desk, bench, id, card))
        });
        let opened = Frame::new().inner_margin(12).show(ui, |ui| {
            ui.horizontal(|ui| {
                self.listing.controls(ui, desk);
                self.undo_button(ui, desk, &mut bench.shelf);
            });
            damaged_files(ui, desk, &bench.shelf);
            let (item, twice) = self.listing.grid(ui, desk, &bench.shelf, self.selected.as_ref())?;
            self.selected = Some(item.id.clone());
            twice.then(|| Wish::Edit(draft_of(&item.card, Some(item.id.clone()))))
        });
        wish.or(opened.inner)
    }

    fn undo_button(&mut self, ui: &mut Ui, desk: &mut Desk, shelf: &mut Shelf) {
        let undo = Button::new(tr!(desk.language, "undo-delete")).icon(icon::ARROW_U_UP_LEFT).primary();
        if let Some((id, card)) = self.deleted.last().cloned()
            && undo.clicked(ui)
            && self.stored(desk, shelf.put(&id, card)).is_some()
        {
            self.deleted.pop();
            self.selected = Some(id);
        }
    }

    fn panel(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk,
        bench: &mut Bench,
        id: ShelfId,
        mut card: Card,
    ) -> Option<Wish> {
        let language = desk.language;
        let mut wish = widgets::split(ui, "mine foot", |ui| export::buttons(ui, desk, bench, Some(&card)));
        gallery::preview(ui, language, &card.layout);
        let mut changed = ui
            .push_id(&id, |ui| {
                self.details.show(ui, language, &mut card.name, &mut card.notes, &mut card.tags)
            })
            .inner;
        let shelf = &mut bench.shelf;
        ui.horizontal(|ui| {
            let tool = |key, sign| Button::new(tr!(language, key)).only_icon(sign);
            if tool("layout-favourite", icon::STAR).lit(card.favourite).clicked(ui) {
                (card.favourite, changed) = (!card.favourite, true);
            }
            let is_default = desk.settings.default_layout.as_ref() == Some(&id);
            if tool("layout-default", icon::CHECK_CIRCLE).lit(is_default).clicked(ui) {
                desk.settings.default_layout = (!is_default).then(|| id.clone());
            }
            if tool("layout-duplicate", icon::COPY_SIMPLE).clicked(ui) {
                let name = tr!(language, "layout-copy-of", name = card.name.clone());
                let mut copy = Card {
                    name: name.chars().take(crate::files::layouts::NAME_LIMIT).collect(),
                    ..card.clone()
                };
                copy.touch();
                self.selected = self.stored(desk, shelf.add(copy));
            }
            if tool("delete", icon::TRASH).clicked(ui)
                && let Some(card) = self.stored(desk, shelf.remove(&id))
            {
                self.deleted.push((id.clone(), card));
            }
            if Button::new(tr!(language, "layout-edit")).icon(icon::PENCIL_SIMPLE).wide().clicked(ui) {
                wish = Some(Wish::Edit(draft_of(&card, Some(id.clone()))));
            }
        });
        if changed {
            self.stored(desk, shelf.put(&id, card));
        }
        wish
    }

    /// Follows a change to the shelf.
    fn stored<T>(&mut self, desk: &mut Desk, result: Result<T, DiskFault>) -> Option<T> {
        self.shelf_changed();
        desk.or_warn(result)
    }
}

fn damaged_files(ui: &mut Ui, desk: &Desk, shelf: &Shelf) {
    let (language, damaged) = (desk.language, shelf.damaged());
    if let Some((path, fault)) = damaged.first() {
        let text = tr!(
            language,
            "files-damaged",
            count = damaged.len(),
            path = path.display().to_string(),
            cause = fault.describe(language)
        );
        ui.label(RichText::new(text).size(12.5).color(theme::palette(ui).danger));
    }
}
