//! The first screen.

use bevy_egui::egui::{Frame, Margin, Panel, RichText, Ui};
use egui_phosphor::regular as icon;

use super::{Screen, settings::language_choice};
use crate::{
    app::{
        Desk,
        board::{Placement, Scene},
        settings::TableChoice,
        studio::Studio,
        theme::{self, fonts},
        widgets::{self, Button},
    },
    host::Deployment,
    rules::{BoardKind, Marks, Seat, View, Viewer},
    tr,
};

pub struct Home {
    /// A table laid for show.
    table: View,
}

impl Default for Home {
    fn default() -> Self {
        Self { table: Deployment::new(TableChoice::default().plan(), 0).view(Viewer::Seat(Seat::South)) }
    }
}

impl Home {
    pub fn show(&self, ui: &mut Ui, desk: &mut Desk) -> Option<Screen> {
        let frame = Frame::new().fill(theme::palette(ui).panel).inner_margin(Margin::symmetric(32, 24));
        let next = Panel::left("home")
            .resizable(false)
            .exact_size(330.0)
            .frame(frame)
            .show(ui, |ui| menu(ui, desk))
            .inner;
        let area = ui.available_rect_before_wrap().shrink(16.0);
        let geometry = Placement::new(ui, desk, area, BoardKind::Cross, Seat::South).geometry;
        Scene::new(desk, geometry).pieces(&self.table, &Marks::default(), None);
        next
    }
}

fn menu(ui: &mut Ui, desk: &mut Desk) -> Option<Screen> {
    let (language, palette) = (desk.language, theme::palette(ui));
    widgets::split(ui, "home foot", |ui| {
        ui.columns_const(|[left, right]| {
            desk.settings_open |=
                Button::new(tr!(language, "settings")).icon(icon::GEAR).wide().clicked(left);
            desk.quit |= Button::new(tr!(language, "quit")).icon(icon::POWER).wide().clicked(right);
        });
        language_choice(ui, desk);
    });
    ui.add_space(((ui.available_height() - 440.0) * 0.4).max(0.0));
    ui.vertical_centered(|ui| {
        ui.label(RichText::new("四国军棋").font(fonts::title(62.0)).color(palette.accent));
        ui.label(
            RichText::new(tr!(language, "home-subtitle"))
                .size(14.0)
                .color(palette.muted)
                .extra_letter_spacing(1.5),
        );
    });
    ui.add_space(28.0);
    ui.spacing_mut().item_spacing.y = 9.0;
    let mut next = None;
    if Button::new(tr!(language, "home-quick")).icon(icon::SWORD).primary().tall().clicked(ui) {
        next = Some(Screen::table(desk, TableChoice::default().plan()));
    }
    if Button::new(tr!(language, "home-setup")).icon(icon::USERS_FOUR).tall().clicked(ui) {
        next = Some(Screen::Setup);
    }
    if Button::new(tr!(language, "studio")).icon(icon::GRID_FOUR).tall().clicked(ui) {
        next = Some(Screen::Studio(Box::new(Studio::open(desk, None))));
    }
    next
}
