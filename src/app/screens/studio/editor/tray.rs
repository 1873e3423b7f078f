//! The tray of pieces still to be placed.

use bevy_egui::egui::{Area, Order, Panel, Response};
use siguo_rules::Layout;

use super::draft::Editor;
use crate::app::{
    art::Face,
    board::{Placement, Refused},
    prelude::*,
};

const PITCH: f32 = 42.0;

pub(super) fn show(
    mut ui: ResMut<RootUi>,
    mut editor: ResMut<Editor>,
    placement: Option<Res<Placement>>,
    language: Res<Language>,
    mut commands: Commands,
) {
    let (palette, language) = (theme::palette(&ui), *language);
    if editor.placing.is_some() && widgets::typed(&ui, Key::Escape) {
        editor.placing = None;
    }
    let panel = Panel::bottom("tray")
        .resizable(false)
        .exact_size(66.0)
        .show_separator_line(false)
        .frame(Frame::new());
    panel.show(&mut ui, |ui| {
        let tray = Rect::from_center_size(
            ui.max_rect().center() - vec2(0.0, 4.0),
            vec2(PITCH * Rank::COUNT as f32 + 10.0, 56.0),
        );
        ui.painter().rect(tray, 9.0, palette.panel, Stroke::new(1.0, palette.line), StrokeKind::Inside);
        for rank in Rank::ALL {
            let centre = tray.min + vec2(5.0 + PITCH * (rank.index() as f32 + 0.5), 21.0);
            let Some(response) = slot(ui, language, centre, rank, &editor) else { continue };
            if response.drag_started() || response.clicked() {
                editor.placing =
                    Some(rank).filter(|_| response.drag_started() || editor.placing != Some(rank));
            }
            match ui.pointer_latest_pos().zip(placement.as_ref()) {
                Some((pointer, placement)) if response.drag_stopped() => {
                    editor.placing = None;
                    let Some((at, (_, cell))) =
                        placement.point_at(pointer).and_then(|at| Some((at, at.home()?)))
                    else {
                        continue;
                    };
                    match Layout::check_placement(rank, cell) {
                        Ok(()) => editor.put(cell, Some(rank)),
                        Err(error) => commands.trigger(Refused { at, why: error.describe(language) }),
                    }
                }
                Some((pointer, placement)) if response.dragged() => {
                    let carried = Rect::from_center_size(
                        pointer,
                        placement.geometry.tile.vec() / placement.pixels_per_point,
                    );
                    let area = Area::new(Id::new("carried"))
                        .order(Order::Tooltip)
                        .interactable(false)
                        .fade_in(false);
                    area.show(ui.ctx(), |ui| {
                        widgets::paint_tile(ui, carried, Seat::South, Face::Known(rank), language)
                    });
                }
                _ => drop(response.on_hover_text(rank.describe(language))),
            }
        }
    });
}

/// `None` when no such piece is left.
fn slot(ui: &Ui, language: Language, centre: Pos2, rank: Rank, editor: &Editor) -> Option<Response> {
    let (palette, spare, tile) =
        (theme::palette(ui), editor.now.draft.spare(rank), Rect::from_center_size(centre, vec2(36.0, 27.0)));
    widgets::paint_tile(ui, tile, Seat::South, Face::Known(rank), language);
    let colour = if spare == 0 { palette.muted } else { palette.text };
    ui.painter().text(
        centre + vec2(0.0, 24.0),
        Align2::CENTER_CENTER,
        format!("×{spare}"),
        fonts::text(12.0),
        colour,
    );
    if spare == 0 {
        ui.painter().rect_filled(tile.expand(2.0), 0.0, palette.panel.gamma_multiply(0.72));
        return None;
    }
    let response = ui.interact(tile, ui.id().with(rank), Sense::click_and_drag());
    if editor.placing == Some(rank) || response.has_focus() {
        ui.painter().rect_stroke(tile, 6.0, Stroke::new(2.0, palette.accent), StrokeKind::Outside);
    }
    Some(response)
}
