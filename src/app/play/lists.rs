//! The lists beside the board: moves, losses, and the order of ranks.

use bevy_egui::egui::{Align2, Grid, Rect, RichText, ScrollArea, Sense, Ui, vec2};
use egui_phosphor::regular as icon;

use crate::{
    app::{
        art::Face,
        theme::{self, fonts},
        widgets,
    },
    language::{Describe, Language},
    rules::{Event, Fate, Marks, Outcome, Played, Rank, Seat, View},
    tr,
};

const ROW: f32 = 22.0;

enum Row<'a> {
    Move(usize),
    Remark(&'a Event),
}

pub fn move_list(ui: &mut Ui, language: Language, view: &View) {
    let mut numbers = 0..;
    let row = |event| match event {
        &Event::Moved { .. } => numbers.next().map(Row::Move),
        _ => event.is_remark().then_some(Row::Remark(event)),
    };
    let rows: Vec<Row> = view.events().iter().filter_map(row).collect();
    if rows.is_empty() {
        return widgets::hint(ui, tr!(language, "moves-none"));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true).show_rows(
        ui,
        ROW,
        rows.len(),
        |ui, shown| {
            for row in &rows[shown] {
                let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::hover());
                match row {
                    Row::Move(index) => paint_move(ui, rect, language, view, *index),
                    Row::Remark(event) => {
                        let text = RichText::new(event.remark(language).unwrap_or_default()).size(12.0);
                        let label =
                            bevy_egui::egui::Label::new(text.color(theme::palette(ui).accent)).truncate();
                        ui.place(rect, label);
                    }
                }
            }
        },
    );
}

pub fn paint_move(ui: &Ui, rect: Rect, language: Language, view: &View, index: usize) {
    let (palette, painter) = (theme::palette(ui), ui.painter());
    let Played { piece, step, fight, .. } = view.moves()[index];
    let at = |x: f32| rect.left_center() + vec2(x, 0.0);
    painter.text(at(26.0), Align2::RIGHT_CENTER, index + 1, fonts::text(11.5), palette.muted);
    let tile = |x, id| {
        let piece = view.piece(id);
        widgets::paint_tile(
            ui,
            Rect::from_center_size(at(x), vec2(24.0, 18.0)),
            id.seat(),
            piece.rank.into(),
            language,
        );
    };
    tile(44.0, piece);
    painter.text(at(62.0), Align2::LEFT_CENTER, step, fonts::text(13.0), palette.text);
    if let Some((defender, outcome)) = fight {
        let colour = match outcome {
            Outcome::AttackerWon => palette.good,
            Outcome::AttackerFell => palette.danger,
            Outcome::BothFell => palette.text,
        };
        painter.text(at(148.0), Align2::CENTER_CENTER, outcome.describe(language), fonts::bold(12.5), colour);
        tile(183.0, defender);
    }
}

/// A seat's fallen pieces, strongest first, each with what took it.
pub fn losses(ui: &mut Ui, language: Language, view: &View, seat: Seat, marks: &Marks) {
    let fallen = view.army(seat).filter_map(|piece| match piece.fate {
        Fate::Fell { to, in_move } => Some((piece, view.piece(to), in_move)),
        _ => None,
    });
    let mut fallen: Vec<_> = fallen.collect();
    fallen.sort_by_key(|&(piece, _, in_move)| (piece.rank, in_move));
    if fallen.is_empty() {
        return widgets::hint(ui, tr!(language, "losses-none"));
    }
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for (piece, victor, in_move) in fallen {
            let traded =
                view.moves()[in_move - 1].fight.is_some_and(|(_, outcome)| outcome == Outcome::BothFell);
            ui.horizontal(|ui| {
                widgets::tile(ui, 24.0, seat, piece.rank.into(), language);
                ui.label(RichText::new(if traded { icon::EQUALS } else { icon::ARROW_LEFT }).weak());
                let tile = widgets::tile(ui, 24.0, victor.id.seat(), victor.rank.into(), language);
                if let Some(mark) = marks.on(victor) {
                    widgets::paint_note(ui, tile.rect, mark, language);
                }
                let point = victor.at.to_string();
                widgets::hint(
                    ui,
                    match victor.fate {
                        _ if traded => tr!(language, "losses-traded", number = in_move),
                        Fate::Alive => tr!(language, "losses-alive", number = in_move, point = point),
                        _ => tr!(language, "losses-gone", number = in_move),
                    },
                );
            });
        }
    });
}

pub fn rank_guide(ui: &mut Ui, language: Language, seat: Seat) {
    ScrollArea::vertical().id_salt("ranks").auto_shrink(false).show(ui, |ui| {
        Grid::new("ranks").spacing([5.0, 4.0]).min_col_width(20.0).show(ui, |ui| {
            for row in 0..6 {
                for rank in [Rank::ALL[row], Rank::ALL[row + 6]] {
                    widgets::tile(ui, 21.0, seat, Face::Known(rank), language);
                    ui.label(RichText::new(tr!(language, &format!("rank-{rank}-short"))).size(12.5));
                }
                ui.end_row();
            }
        });
        ui.add_space(4.0);
        widgets::hint(ui, tr!(language, "guide-fights"));
    });
}
