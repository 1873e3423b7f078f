//! One player's page: results, where they put their pieces, their habits and their layouts.

use siguo_replays::{
    dossier::{Dossier, Results, Who},
    habits::{BAND_ENDS, BANDS, Habit, Habits},
};
use siguo_rules::{Cell, Layout, PointKind};

use crate::app::{
    panels::{gallery, gallery::Thumbnail},
    prelude::*,
};

const MAPPED: [Rank; 4] = [Rank::Flag, Rank::Mine, Rank::Bomb, Rank::Commander];

#[derive(Clone, Copy, Default, PartialEq)]
enum Part {
    #[default]
    Habits,
    Layouts,
}

/// Returns the layout that was clicked.
pub(super) fn show(ui: &mut Ui, language: Language, who: &Who, dossier: &Dossier) -> Option<Layout> {
    if dossier.games == 0 {
        widgets::nothing_here(ui, icon::USERS, tr!(language, "players-empty"));
        return None;
    }
    let record = |key, Results([wins, draws, losses])| {
        let record = tr!(language, "career-record", wins = wins, draws = draws, losses = losses);
        (wins + draws + losses > 0).then(|| tr!(language, key, record = record))
    };
    let records = [
        Some(tr!(language, "replays-count", count = dossier.games)),
        record(if *who == Who::Me { "players-my-record" } else { "players-record" }, dossier.results),
        record("players-against", dossier.as_enemies),
        record("players-beside", dossier.as_partners),
    ];
    ui.label(Vec::from_iter(records.into_iter().flatten()).join("　|　"));
    let id = Id::new("dossier part");
    let mut part = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let parts = [
        (Part::Habits, tr!(language, "players-habits")),
        (Part::Layouts, tr!(language, "players-layouts", count = dossier.layouts.len())),
    ];
    widgets::with_width(ui, 300.0, |ui| widgets::choice(ui, &mut part, parts));
    ui.data_mut(|data| data.insert_temp(id, part));
    if part == Part::Layouts {
        let thumbnail = |index: usize| {
            let (layout, games) = dossier.layouts[index];
            Thumbnail {
                layout,
                caption: tr!(language, "replays-count", count = games),
                selected: false,
                lab: None,
            }
        };
        return gallery::grid(ui, "their layouts", language, dossier.layouts.len(), thumbnail)
            .map(|(index, _)| dossier.layouts[index].0);
    }
    widgets::rest("dossier").show(ui, |ui| {
        widgets::section(ui, tr!(language, "players-placement", games = dossier.games), |ui| {
            ui.columns(MAPPED.len(), |columns| {
                columns.iter_mut().zip(MAPPED).for_each(|(ui, rank)| heat_map(ui, language, dossier, rank))
            });
        });
        widgets::section(ui, tr!(language, "players-beside-people"), |ui| {
            ui.columns(Habit::ALL.len(), |columns| {
                columns
                    .iter_mut()
                    .zip(Habit::ALL)
                    .for_each(|(ui, habit)| bars(ui, language, &dossier.habits, habit))
            });
        });
    });
    None
}

fn heat_map(ui: &mut Ui, language: Language, dossier: &Dossier, rank: Rank) {
    let (palette, counts) = (theme::palette(ui), dossier.placement(rank));
    widgets::hint(ui, rank.describe(language));
    let (_, home) = ui.allocate_space(vec2(ui.available_width() - 28.0, 132.0));
    let (pitch, most) =
        (home.size() / vec2(Cell::COLUMNS as f32, Cell::ROWS as f32), counts.into_iter().fold(1, u32::max));
    for cell in Cell::all() {
        let (count, corner) =
            (counts[cell.index()], home.min + pitch * vec2(cell.column() as f32, cell.row() as f32));
        let (tile, heat) = (Rect::from_min_size(corner, pitch).shrink(1.0), count as f32 / most as f32);
        if cell.kind() == PointKind::Camp {
            ui.painter().circle_stroke(tile.center(), 6.0, (1.0, palette.line));
            continue;
        }
        ui.painter().rect_filled(tile, 3.0, palette.well.lerp_to_gamma(palette.accent, heat));
        if count > 0 {
            let ink = if heat > 0.5 { palette.on_accent } else { palette.text };
            ui.painter().text(tile.center(), Align2::CENTER_CENTER, count, fonts::text(11.0), ink);
        }
    }
}

fn band_name(habit: Habit, band: usize, language: Language) -> String {
    match (habit, BAND_ENDS.get(band)) {
        (Habit::BombsSpent, _) if band < 3 => Rank::ALL[band].describe(language),
        (Habit::BombsSpent, _) => tr!(language, ["habit-on-mine", "habit-on-other"][band - 3]),
        (_, Some(&last)) => tr!(
            language,
            "habit-moves",
            first = band.checked_sub(1).map_or(0, |before| BAND_ENDS[before]) + 1,
            last = last
        ),
        _ => tr!(language, ["habit-later", "habit-never"][band - 3]),
    }
}

fn bars(ui: &mut Ui, language: Language, habits: &Habits, habit: Habit) {
    let (palette, own, usual) = (theme::palette(ui), habits.shares(habit), Habits::of_people().shares(habit));
    widgets::hint(ui, format!("{} ({})", habit.describe(language), habits.count(habit)));
    ui.spacing_mut().item_spacing.y = 3.0;
    for band in 0..BANDS {
        let (_, row) = ui.allocate_space(vec2(ui.available_width() - 10.0, 24.0));
        let (label, room) = row.split_left_right_at_x(row.left() + 88.0);
        widgets::paint_line(
            ui,
            label,
            Align2::LEFT_CENTER,
            &band_name(habit, band, language),
            fonts::text(12.5),
            palette.text,
        );
        for (share, offset, colour) in [(own[band], -5.5, palette.accent), (usual[band], 5.5, palette.muted)]
        {
            let bar = Rect::from_min_size(
                room.left_center() + vec2(0.0, offset - 3.5),
                vec2(((room.width() - 32.0) * share).max(1.0), 7.0),
            );
            ui.painter().rect_filled(bar, 2.0, colour);
            ui.painter().text(
                bar.right_center() + vec2(4.0, 0.0),
                Align2::LEFT_CENTER,
                format!("{:.0}%", share * 100.0),
                fonts::text(10.5),
                colour,
            );
        }
    }
}
