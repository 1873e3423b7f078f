//! Learning: the tutorial, the puzzles and the rules in pictures.

mod exercise;
mod handbook;
mod puzzles;
mod tutorial;

use bevy_egui::egui::{RichText, Ui};

use self::{handbook::Handbook, puzzles::Puzzles, tutorial::Tutorial};
use super::{Desk, screens::Screen, theme, widgets};
use crate::tr;

const PANEL_WIDTH: f32 = 280.0;

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Tutorial,
    Puzzles,
    Rules,
}

pub struct School {
    page: Page,
    tutorial: Tutorial,
    puzzles: Puzzles,
    handbook: Handbook,
}

impl School {
    pub fn open(desk: &Desk) -> Self {
        let page = if desk.settings.tutored { Page::Puzzles } else { Page::Tutorial };
        Self { page, tutorial: Tutorial::at(0), puzzles: Puzzles::open(desk), handbook: Handbook::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Screen> {
        let language = desk.language;
        let next = widgets::side_panel(ui, PANEL_WIDTH, |ui| {
            let pages = [
                (Page::Tutorial, "school-tutorial"),
                (Page::Puzzles, "school-puzzles"),
                (Page::Rules, "school-rules"),
            ];
            let bar = |ui: &mut Ui| {
                let back = widgets::back_arrow(ui, language);
                widgets::choice(ui, &mut self.page, pages.map(|(page, key)| (page, tr!(language, key))));
                back.then(Screen::home)
            };
            let back = ui.horizontal(bar).inner;
            match self.page {
                Page::Tutorial => return self.tutorial.panel(ui, desk).or(back),
                Page::Puzzles => self.puzzles.panel(ui, desk),
                Page::Rules => self.handbook.panel(ui, language),
            }
            back
        });
        match self.page {
            Page::Tutorial => self.tutorial.board(ui, desk),
            Page::Puzzles => self.puzzles.board(ui, desk),
            Page::Rules => self.handbook.board(ui, desk),
        }
        next
    }
}

/// What to do, or once it is done what came of it.
fn task_card(ui: &mut Ui, is_done: bool, text: String) {
    let palette = theme::palette(ui);
    let colour = if is_done { palette.good } else { palette.accent };
    widgets::card(ui).stroke((1.5, colour)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.label(RichText::new(text).color(colour));
    });
}
