//! What is still face down in a flip game, and the odds that a flip shows it.

use siguo_rules::flip::{Colour, Position};

use super::{placement::Placement, playback::Playback, seat_cards};
use crate::app::{art::Face, prelude::*};

const CELL: Vec2 = vec2(64.0, 30.0);
const TITLE: f32 = 28.0;
const MARGIN: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    let is_shown = resource_exists::<Placement>.and_then(resource_exists::<Playback>);
    app.add_systems(UiPass, show.in_set(UiSet::Board).run_if(is_shown));
}

/// Each colour's lies across the board from its player's card.
fn show(ui: Res<RootUi>, view: Res<Playback>, placement: Res<Placement>, language: Res<Language>) {
    let Some(position) = view.shown().flip().map(|flip| &flip.position) else { return };
    if !view.has_begun() || position.face_down().is_empty() {
        return;
    }
    for seat in view.rules().seats().iter() {
        let is_near = placement.geometry.side(seat) == Seat::South;
        let card = seat_cards::place(seat, &placement);
        let across = seat_cards::place(seat.opposite(), &placement);
        let room = across.intersect(placement.area).width();
        let columns = if room >= 3.0 * CELL.x + MARGIN { 3 } else { 2 };
        let size =
            CELL * vec2(columns as f32, (Rank::COUNT / columns) as f32) + vec2(2.0 * MARGIN, TITLE + MARGIN);
        let rect = match is_near {
            true => Align2::RIGHT_BOTTOM.anchor_size(Pos2::new(across.right(), card.bottom()), size),
            false => Align2::LEFT_TOP.anchor_size(Pos2::new(across.left(), card.top()), size),
        };
        let unsettled = if seat == Seat::South { Colour::Red } else { Colour::Yellow };
        tray(&ui, rect, columns, position, position.colour_of(seat).unwrap_or(unsettled), *language);
    }
}

fn tray(ui: &Ui, rect: Rect, columns: usize, position: &Position, colour: Colour, language: Language) {
    let palette = theme::palette(ui);
    let percent = |count: u8| (100.0 * f32::from(count) / position.face_down().len() as f32).round() as u32;
    ui.painter().rect(rect, 10.0, palette.panel, (1.0, palette.line), StrokeKind::Inside);
    let all: u8 = Rank::ALL.into_iter().map(|rank| position.hidden(colour, rank)).sum();
    let title = tr!(language, "flip-tray", count = all, percent = percent(all));
    let line = rect.shrink2(vec2(10.0, 0.0)).with_max_y(rect.top() + TITLE);
    widgets::paint_line(ui, line, Align2::LEFT_CENTER, &title, fonts::bold(13.0), palette.text);
    for (place, rank) in Rank::ALL.into_iter().enumerate() {
        let offset = vec2((place % columns) as f32, (place / columns) as f32) * CELL;
        let cell = Rect::from_min_size(rect.min + vec2(MARGIN, TITLE) + offset, CELL);
        let tile = Rect::from_center_size(cell.left_center() + vec2(18.0, 0.0), vec2(32.0, 24.0));
        let count = position.hidden(colour, rank);
        widgets::paint_tile(ui, tile, colour.paint(), Face::Known(rank), language);
        if count == 0 {
            ui.painter().rect_filled(cell, 0.0, palette.panel.gamma_multiply(0.85));
            continue;
        }
        let at = tile.right_center() + vec2(3.0, 0.0);
        ui.painter().text(at, Align2::LEFT_BOTTOM, format!("×{count}"), fonts::bold(11.5), palette.text);
        ui.painter().text(
            at,
            Align2::LEFT_TOP,
            format!("{}%", percent(count)),
            fonts::text(10.0),
            palette.muted,
        );
        ui.interact(cell, ui.id().with((colour, rank)), Sense::hover()).on_hover_ui(|ui| {
            ui.label(tr!(
                language,
                "flip-odds",
                rank = rank.describe(language),
                count = count,
                percent = percent(count)
            ));
        });
    }
}
