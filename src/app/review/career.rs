//! The career: a name, a title, points and statistics.

use bevy_egui::egui::{Align2, Frame, Grid, Panel, Rect, RichText, Ui, vec2};
use egui_phosphor::regular as icon;
use egui_plot::{AxisHints, Line};

use crate::{
    ai::library,
    app::{
        Desk,
        art::Face,
        play::mode_name,
        screens::Screen,
        studio,
        theme::{self, fonts},
        widgets::{self, Button},
    },
    files::{
        layouts::Shelf,
        profile::{self, Profile, Stats},
    },
    language::{Describe, Language},
    rules::{Layout, Rank, Rules, Seat, Seating},
    tr,
};

pub struct Career {
    profile: Profile,
    /// Each layout played, with its name if it has one.
    layouts: Vec<(Layout, Option<String>, Stats)>,
}

/// From the engineer up.
fn titles() -> impl DoubleEndedIterator<Item = Rank> {
    Rank::ALL.into_iter().filter(|rank| rank.strength().is_some()).rev()
}

impl Career {
    pub fn open(desk: &mut Desk) -> Self {
        let language = desk.language;
        let profile = Profile::load(&desk.store).unwrap_or_else(|fault| {
            desk.warn(tr!(language, "career-unread", cause = fault.describe(language)));
            Profile::default()
        });
        let shelf = Shelf::open(&desk.store);
        let name = |layout| {
            let mine = shelf
                .items()
                .iter()
                .find(|item| item.card.layout == layout)
                .map(|item| item.card.name.clone());
            mine.or_else(|| {
                library::all().iter().find(|entry| entry.layout == layout).map(|entry| entry.name(language))
            })
        };
        Self {
            layouts: profile
                .by_layout()
                .into_iter()
                .map(|(layout, stats)| (layout, name(layout), stats))
                .collect(),
            profile,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Screen> {
        let language = desk.language;
        let back = widgets::top_bar(ui, language, |ui| {
            ui.add_space(6.0);
            widgets::heading(ui, tr!(language, "career"));
        });
        let panel = Panel::left("title").resizable(false).exact_size(240.0).frame(widgets::panel_frame(ui));
        panel.show(ui, |ui| self.standing(ui, desk));
        Frame::new().inner_margin(12).show(ui, |ui| {
            if self.layouts.is_empty() {
                return widgets::nothing_here(ui, icon::MEDAL, tr!(language, "career-empty"));
            }
            section(ui, tr!(language, "career-points"), |ui| self.graph(ui));
            section(ui, tr!(language, "career-by-mode"), |ui| self.by_mode(ui, language));
            section(ui, tr!(language, "career-by-layout"), |ui| self.by_layout(ui, language));
        });
        back.then(Screen::home)
    }

    fn standing(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let (language, palette) = (desk.language, theme::palette(ui));
        if widgets::text_line(ui, &mut self.profile.name, &tr!(language, "career-name"), profile::NAME_LIMIT)
            .changed()
        {
            desk.or_warn(Profile::rename(&desk.store, &self.profile.name));
        }
        let (title, points) = (self.profile.title(), self.profile.points());
        ui.add_space(8.0);
        ui.vertical_centered(|ui| {
            widgets::tile(ui, 72.0, Seat::North, Face::Known(title), language);
            ui.label(
                RichText::new(tr!(language, "career-total", points = points))
                    .font(fonts::bold(22.0))
                    .color(palette.accent),
            );
            if let Some(next) = titles().find(|&rank| profile::threshold(rank) > points) {
                widgets::hint(
                    ui,
                    tr!(
                        language,
                        "career-next",
                        points = profile::threshold(next) - points,
                        title = next.describe(language)
                    ),
                );
            }
        });
        ui.separator();
        for rank in titles().rev() {
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), 28.0));
            let colour = if profile::threshold(rank) <= points { palette.text } else { palette.muted };
            if rank == title {
                ui.painter().rect_filled(row.expand(2.0), 6.0, palette.control);
            }
            let tile = Rect::from_center_size(row.left_center() + vec2(20.0, 0.0), vec2(32.0, 24.0));
            widgets::paint_tile(ui, tile, Seat::North, Face::Known(rank), language);
            ui.painter().text(
                tile.right_center() + vec2(10.0, 0.0),
                Align2::LEFT_CENTER,
                rank.describe(language),
                fonts::text(14.0),
                colour,
            );
            ui.painter().text(
                row.right_center() - vec2(6.0, 0.0),
                Align2::RIGHT_CENTER,
                profile::threshold(rank),
                fonts::text(13.0),
                colour,
            );
        }
    }

    fn graph(&self, ui: &mut Ui) {
        let curve: Vec<[f64; 2]> = self
            .profile
            .curve()
            .into_iter()
            .zip(0..)
            .map(|(points, game)| [f64::from(game), f64::from(points)])
            .collect();
        let line = Line::new("", curve).color(theme::palette(ui).accent).width(2.0).fill(0.0);
        let plot = widgets::still_plot("points")
            .height((ui.available_height() * 0.3 - 50.0).max(80.0))
            .include_y(0.0)
            .include_y(10.0)
            .custom_y_axes(vec![AxisHints::new_y().label_spacing(12.0..=14.0)]);
        plot.show_axes([false, true]).show_grid([false, true]).show(ui, |plot| plot.line(line));
    }

    fn by_mode(&self, ui: &mut Ui, language: Language) {
        let name = |(duel, mode)| {
            let seating = if duel { Seating::SouthNorth } else { Seating::Four };
            mode_name(&Rules { seating, mode, ..Rules::default() }, language)
        };
        let rows = self.profile.by_mode().into_iter().map(|(table, stats)| (name(table), stats));
        Grid::new("modes")
            .min_col_width((ui.available_width() - 50.0) / 7.0)
            .min_row_height(0.0)
            .spacing([6.0, 2.0])
            .show(ui, |ui| {
                ui.label("");
                for key in [
                    "career-games",
                    "career-wins",
                    "career-draws",
                    "career-losses",
                    "career-escapes",
                    "career-unrated",
                ] {
                    widgets::hint(ui, tr!(language, key));
                }
                ui.end_row();
                for (name, stats) in rows.chain([(tr!(language, "all"), self.profile.totals())]) {
                    ui.label(name);
                    for count in
                        [stats.games(), stats.wins, stats.draws, stats.losses, stats.escapes, stats.unrated]
                    {
                        ui.label(count.to_string());
                    }
                    ui.end_row();
                }
            });
    }

    fn by_layout(&self, ui: &mut Ui, language: Language) {
        let thumbnail = |index: usize| {
            let (layout, name, stats) = &self.layouts[index];
            let record =
                tr!(language, "career-record", wins = stats.wins, draws = stats.draws, losses = stats.losses);
            studio::Thumbnail {
                layout: *layout,
                caption: name.as_ref().map_or(record.clone(), |name| format!("{name}\n{record}")),
                selected: false,
            }
        };
        studio::grid(ui, "played", language, self.layouts.len(), thumbnail);
    }
}

fn section(ui: &mut Ui, title: String, contents: impl FnOnce(&mut Ui)) {
    widgets::card(ui).fill(theme::palette(ui).panel).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.label(RichText::new(title).font(fonts::bold(14.0)));
        contents(ui);
    });
}

/// Returns whether the player has seen enough of it.
pub fn promotion_dialog(ui: &Ui, desk: &Desk, title: Rank) -> bool {
    let (language, accent) = (desk.language, theme::palette(ui).accent);
    let contents = |ui: &mut Ui| {
        ui.label(RichText::new(tr!(language, "promoted")).font(fonts::title(34.0)).color(accent));
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), 170.0));
        for ray in 0..24_u8 {
            let heading =
                bevy_egui::egui::Vec2::angled(f32::from(ray) * std::f32::consts::TAU / 24.0) * vec2(1.3, 1.0);
            let reach = if ray % 2 == 0 { 84.0 } else { 72.0 };
            ui.painter().line_segment(
                [room.center() + heading * 40.0, room.center() + heading * reach],
                (2.0, accent),
            );
        }
        widgets::paint_tile(
            ui,
            Rect::from_center_size(room.center(), vec2(120.0, 90.0)),
            Seat::North,
            Face::Known(title),
            language,
        );
        ui.label(RichText::new(tr!(language, "promoted-to", title = title.describe(language))).size(16.0));
        Button::new(tr!(language, "done")).primary().tall().clicked(ui)
    };
    let (done, dismissed) =
        widgets::dialog(ui, "promotion", 320.0, |ui| ui.vertical_centered(contents).inner);
    done || dismissed
}
