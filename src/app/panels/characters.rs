//! The computer characters, a level to a row, each with the player's record.

use siguo_ai::{Level, Personality, PlayStyle};
use siguo_career::{Profile, Stats};

use crate::app::prelude::*;

const HEIGHT: f32 = 68.0;
const LEVEL_WIDTH: f32 = 84.0;

/// Counted once, since a career can be long.
pub struct Records(Vec<(Personality, [Stats; 2])>);

impl Records {
    pub fn of(profile: &Profile) -> Self {
        Self(Personality::characters().map(|character| (character, profile.record(character))).collect())
    }

    /// Returns the one that was clicked. With a `chosen` one, a level's own button stands for it without a style.
    pub fn show(
        &self,
        ui: &mut Ui,
        language: Language,
        chosen: Option<Option<Personality>>,
    ) -> Option<Personality> {
        let width =
            (ui.available_width() - LEVEL_WIDTH) / PlayStyle::ALL.len() as f32 - ui.spacing().item_spacing.x;
        let mut picked = None;
        for (level, row) in Level::ALL.into_iter().zip(self.0.chunks(PlayStyle::ALL.len())) {
            ui.horizontal(|ui| {
                let mut cell = |ui: &mut Ui, own: Personality, width: f32, about: String| {
                    let sense = if chosen.is_some() { Sense::click() } else { Sense::hover() };
                    let (rect, response) = ui.allocate_exact_size(vec2(width, HEIGHT), sense);
                    widgets::paint_choice(ui, &response, chosen == Some(Some(own)));
                    picked = picked.or(response.on_hover_text(about).clicked().then_some(own));
                    rect
                };
                let rect =
                    cell(ui, level.plain(), LEVEL_WIDTH, tr!(language, "character-plain", elo = level.elo()));
                paint_level(ui, rect, level, language);
                for &(character, record) in row {
                    let rect =
                        cell(ui, character, width, character.text("about", language).unwrap_or_default());
                    paint_character(ui, rect, character, record, language);
                }
            });
        }
        picked
    }
}

fn paint_level(ui: &Ui, rect: Rect, level: Level, language: Language) {
    let (palette, room) = (theme::palette(ui), rect.shrink2(vec2(4.0, 13.0)));
    widgets::paint_line(
        ui,
        room,
        Align2::CENTER_TOP,
        &level.describe(language),
        fonts::bold(15.0),
        palette.text,
    );
    widgets::paint_line(
        ui,
        room,
        Align2::CENTER_BOTTOM,
        &level.elo().to_string(),
        fonts::text(13.0),
        palette.muted,
    );
}

fn paint_character(ui: &Ui, rect: Rect, character: Personality, record: [Stats; 2], language: Language) {
    let palette = theme::palette(ui);
    widgets::paint_seal(ui, rect.left_center() + vec2(31.0, 0.0), 44.0, character, None);
    let room = rect.shrink2(vec2(8.0, 5.0)).with_min_x(rect.left() + 61.0);
    let style = character.style.map(|style| style.describe(language)).unwrap_or_default();
    let style = format!("{style} {}", character.elo());
    widgets::paint_line(
        ui,
        room,
        Align2::LEFT_TOP,
        &character.name(language),
        fonts::bold(15.0),
        palette.text,
    );
    widgets::paint_line(
        ui,
        room.translate(vec2(0.0, 2.0)),
        Align2::RIGHT_TOP,
        &style,
        fonts::text(12.0),
        palette.accent,
    );
    for (stats, (key, down)) in
        record.into_iter().zip([("character-with", 22.0), ("character-against", 39.0)])
    {
        let text =
            tr!(language, key, wins = stats.wins, draws = stats.draws, losses = stats.losses + stats.escapes);
        widgets::paint_line(
            ui,
            room.translate(vec2(0.0, down)),
            Align2::LEFT_TOP,
            &text,
            fonts::text(12.0),
            palette.muted,
        );
    }
}
