//! The first screen.

use std::cell::OnceCell;

use bevy_egui::egui::{Frame, Margin, Panel, RichText, Ui};
use egui_phosphor::regular as icon;

use super::{Screen, settings::language_choice};
use crate::{
    app::{
        Desk,
        board::{Placement, Scene},
        friends::{self, Hosting, Joining},
        play::mode_name,
        review::{Career, Replays},
        school::School,
        settings::TableChoice,
        studio::Studio,
        theme::{self, fonts},
        widgets::{self, Button},
    },
    files::profile::Profile,
    host::{Deployment, Saved, Sitting, guest::Visit},
    language::Describe,
    rules::{BoardKind, Marks, Seat, View, Viewer},
    tr,
};

const MOST_REPORTS: usize = 10;

pub struct Home {
    /// A table laid for show.
    table: View,
    /// Looked for in the first frame, when a game just left has been put away.
    saved: OnceCell<Option<Saved>>,
    /// Whether there is a network table to return to.
    away: OnceCell<bool>,
}

impl Default for Home {
    fn default() -> Self {
        Self {
            table: Deployment::new(TableChoice::default().plan(), 0).view(Viewer::Seat(Seat::South)),
            saved: OnceCell::new(),
            away: OnceCell::new(),
        }
    }
}

impl Home {
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Screen> {
        let frame = Frame::new().fill(theme::palette(ui).panel).inner_margin(Margin::symmetric(32, 24));
        let next = Panel::left("home")
            .resizable(false)
            .exact_size(330.0)
            .frame(frame)
            .show(ui, |ui| {
                let is_away = *self.away.get_or_init(|| Visit::latest(&desk.store).is_some());
                menu(ui, desk, &mut self.saved, is_away)
            })
            .inner;
        let area = ui.available_rect_before_wrap().shrink(16.0);
        let geometry = Placement::new(ui, desk, area, BoardKind::Cross, Seat::South).geometry;
        Scene::new(desk, geometry).pieces(&self.table, &Marks::default(), None);
        next
    }
}

fn menu(ui: &mut Ui, desk: &mut Desk, saved: &mut OnceCell<Option<Saved>>, is_away: bool) -> Option<Screen> {
    let (language, palette) = (desk.language, theme::palette(ui));
    widgets::split(ui, "home foot", |ui| {
        ui.columns_const(|[left, right]| {
            desk.settings_open |=
                Button::new(tr!(language, "settings")).icon(icon::GEAR).wide().clicked(left);
            desk.quit |= Button::new(tr!(language, "quit")).icon(icon::POWER).wide().clicked(right);
        });
        language_choice(ui, desk);
    });
    ui.add_space(((ui.available_height() - 490.0) * 0.4).max(0.0));
    ui.vertical_centered(|ui| {
        ui.label(RichText::new("四国军棋").font(fonts::title(62.0)).color(palette.accent));
        ui.label(
            RichText::new(tr!(language, "home-subtitle"))
                .size(14.0)
                .color(palette.muted)
                .extra_letter_spacing(1.5),
        );
    });
    ui.add_space(14.0);
    ui.spacing_mut().item_spacing.y = 9.0;
    let mut next = None;
    let unfinished = saved.get_or_init(|| look_for_game(desk)).as_ref();
    let is_fresh = unfinished.is_none() && !is_away;
    if is_away && Button::new(tr!(language, "home-return")).icon(icon::PLUGS).primary().tall().clicked(ui) {
        next = Visit::latest(&desk.store)
            .and_then(|visit| friends::resume(desk, visit))
            .or(Some(Screen::home()));
    }
    if let Some(game) = unfinished {
        let button = ui.add(Button::new(tr!(language, "home-continue")).icon(icon::PLAY).primary().tall());
        if button
            .on_hover_text(tr!(
                language,
                "home-continue-about",
                mode = mode_name(&game.rules, language),
                moves = game.moves
            ))
            .clicked()
        {
            match Sitting::resume(&desk.store, game) {
                Ok(sitting) => next = Some(Screen::play(desk, sitting)),
                Err(fault) => desk.warn(fault.describe(language)),
            }
            saved.take();
        }
    }
    if Button::new(tr!(language, "home-quick")).icon(icon::SWORD).lit(is_fresh).tall().clicked(ui) {
        next = Some(Screen::table(desk, TableChoice::default().plan()));
    }
    if Button::new(tr!(language, "home-setup")).icon(icon::USERS_FOUR).tall().clicked(ui) {
        next = Some(Screen::Setup);
    }
    ui.columns_const(|[left, right]| {
        if Button::new(tr!(language, "home-host")).icon(icon::BROADCAST).tall().clicked(left) {
            next = Some(Screen::Hosting(Hosting::open(desk)));
        }
        if Button::new(tr!(language, "home-join")).icon(icon::SIGN_IN).tall().clicked(right) {
            next = Some(Screen::Joining(Box::new(Joining::open(desk))));
        }
    });
    ui.columns_const(|[left, right]| {
        if Button::new(tr!(language, "school")).icon(icon::GRADUATION_CAP).tall().clicked(left) {
            next = Some(Screen::School(Box::new(School::open(desk))));
        }
        if Button::new(tr!(language, "home-studio")).icon(icon::GRID_FOUR).tall().clicked(right) {
            next = Some(Screen::Studio(Box::new(Studio::open(desk, None))));
        }
    });
    ui.columns_const(|[left, right]| {
        if Button::new(tr!(language, "replays")).icon(icon::FILM_STRIP).tall().clicked(left) {
            next = Some(Screen::Replays(Box::new(Replays::open(desk))));
        }
        if Button::new(tr!(language, "career")).icon(icon::MEDAL).tall().clicked(right) {
            next = Some(Screen::Career(Box::new(Career::open(desk))));
        }
    });
    next
}

/// Says on the way what could not be read.
fn look_for_game(desk: &mut Desk) -> Option<Saved> {
    let language = desk.language;
    if let Err(fault) = Profile::load(&desk.store) {
        desk.warn(tr!(language, "career-unread", cause = fault.describe(language)));
    }
    // Each is reported once, unless its folder is read-only.
    for _ in 0..MOST_REPORTS {
        let saved = Sitting::latest(&desk.store)?;
        if saved.readable {
            return Some(saved);
        }
        if let Err(fault) = Sitting::resume(&desk.store, &saved) {
            desk.warn(fault.describe(language));
        }
    }
    None
}
