//! The screen of all my games.

use std::path::PathBuf;

use bevy_egui::egui::{Align, Align2, Frame, Layout, Rect, RichText, ScrollArea, Sense, Ui, vec2};
use egui_phosphor::regular as icon;

use super::{
    Viewer,
    import::Import,
    listing::{self, Listing},
};
use crate::{
    app::{
        Desk,
        screens::Screen,
        theme::{self, fonts},
        widgets::{self, Button},
    },
    files::games::{GameId, Summary},
    host::{Collection, Removed},
    language::Describe,
    tr,
};

const ROW: f32 = 34.0;

enum Order {
    Open,
    Star(bool),
    Delete,
}

#[derive(Default)]
pub struct Replays {
    collection: Collection,
    listing: Listing,
    import: Import,
    deleted: Vec<Removed>,
}

impl Replays {
    pub fn open(desk: &Desk) -> Self {
        Self { collection: Collection::open(&desk.store), ..Self::default() }
    }

    /// A single file is opened as well as imported.
    pub fn import_files(&mut self, desk: &Desk, paths: Vec<PathBuf>) {
        self.import.start(desk, paths);
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Screen> {
        let language = desk.language;
        let back = widgets::top_bar(ui, language, |ui| {
            ui.add_space(6.0);
            widgets::heading(ui, tr!(language, "replays"));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.import.buttons(ui, desk));
        });
        let order = Frame::new().inner_margin(12).show(ui, |ui| {
            ui.horizontal(|ui| self.controls(ui, desk));
            if let Some((path, fault)) = self.collection.damaged().first() {
                let (count, path) = (self.collection.damaged().len(), path.display().to_string());
                let text = tr!(
                    language,
                    "files-damaged",
                    count = count,
                    path = path,
                    cause = fault.describe(language)
                );
                ui.label(RichText::new(text).size(12.5).color(theme::palette(ui).danger));
            }
            widgets::card(ui).fill(theme::palette(ui).panel).show(ui, |ui| self.list(ui, desk)).inner
        });
        let mut order = order.inner;
        if let Some((collection, opened)) = self.import.show(ui, desk) {
            (self.collection, self.listing) = (collection, Listing::default());
            order = opened.map(|id| (id, Order::Open));
        }
        order.and_then(|(id, order)| self.obey(desk, id, order)).or_else(|| back.then(Screen::home))
    }

    fn controls(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let language = desk.language;
        self.listing.controls(ui, language);
        let undo = Button::new(tr!(language, "undo-delete")).icon(icon::ARROW_U_UP_LEFT).primary();
        if let Some(removed) = self.deleted.last()
            && undo.clicked(ui)
            && desk.or_warn(self.collection.restore(removed)).is_some()
        {
            self.deleted.pop();
            self.listing.refresh();
        }
        let count = self.listing.places(self.collection.games()).len();
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(tr!(language, "replays-count", count = count))
        });
    }

    fn list(&mut self, ui: &mut Ui, desk: &Desk) -> Option<(GameId, Order)> {
        ui.set_min_size(ui.available_size());
        let games = self.collection.games();
        let places = self.listing.places(games);
        if places.is_empty() {
            let key = if games.is_empty() { "replays-empty" } else { "search-empty" };
            widgets::nothing_here(ui, icon::FILM_STRIP, tr!(desk.language, key));
            return None;
        }
        let (_, header) = ui.allocate_space(vec2(ui.available_width(), 18.0));
        listing::paint_header(ui, header.shrink2(vec2(ROW + 4.0, 0.0)), desk.language);
        ui.spacing_mut().item_spacing.y = 0.0;
        let rows = ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW, places.len(), |ui, shown| {
            let orders = places[shown]
                .iter()
                .map(|&place| Some((games[place].id.clone(), row(ui, desk, &games[place])?)));
            orders.flatten().last()
        });
        rows.inner
    }

    fn obey(&mut self, desk: &mut Desk, id: GameId, order: Order) -> Option<Screen> {
        match order {
            Order::Star(starred) => drop(desk.or_warn(self.collection.set_starred(&id, starred))),
            Order::Delete => self.deleted.extend(desk.or_warn(self.collection.remove(&id))),
            Order::Open => match self.collection.load(&id) {
                Ok(game) => {
                    return Some(Screen::Viewer(Box::new(Viewer::new(
                        desk,
                        Some(id),
                        game,
                        Some(Box::new(std::mem::take(self))),
                    ))));
                }
                Err(fault) => desk.warn(fault.describe(desk.language)),
            },
        }
        self.listing.refresh();
        None
    }
}

fn row(ui: &mut Ui, desk: &Desk, game: &Summary) -> Option<Order> {
    let (palette, language) = (theme::palette(ui), desk.language);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click());
    widgets::paint_row(ui, &response, false);
    ui.painter().hline(rect.x_range(), rect.top(), (1.0, palette.well));
    listing::paint_row(ui, rect.shrink2(vec2(ROW + 4.0, 0.0)), game, language);
    let tool = |centre, sign: &str, colour, key| {
        let tool = ui.interact(
            Rect::from_center_size(centre, vec2(ROW, ROW)),
            response.id.with(key),
            Sense::click(),
        );
        let colour = if tool.hovered() || tool.has_focus() { palette.text } else { colour };
        ui.painter().text(centre, Align2::CENTER_CENTER, sign, fonts::text(16.0), colour);
        tool.on_hover_text(tr!(language, key)).clicked()
    };
    let (sign, colour) = if game.starred { ("★", palette.accent) } else { ("☆", palette.muted) };
    let star = tool(rect.left_center() + vec2(ROW / 2.0, 0.0), sign, colour, "layout-favourite");
    let delete = tool(rect.right_center() - vec2(ROW / 2.0 + 6.0, 0.0), icon::TRASH, palette.muted, "delete");
    star.then_some(Order::Star(!game.starred))
        .or(delete.then_some(Order::Delete))
        .or(response.clicked().then_some(Order::Open))
}
