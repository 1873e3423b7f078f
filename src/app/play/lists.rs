//! The lists beside the board: my losses, and the order of ranks.

use bevy_egui::egui::{Grid, RichText, ScrollArea, Ui};
use egui_phosphor::regular as icon;

use crate::{
    app::{art::Face, widgets},
    language::Language,
    rules::{Fate, Marks, Outcome, Rank, Seat, View},
    tr,
};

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
