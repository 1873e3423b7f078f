//! One piece's life: where it started, its route and its fights.

use siguo_rules::{Fate, PieceId};

use super::move_list::paint_move;
use crate::app::prelude::*;

/// Returns the number of the move that was clicked.
pub fn show(ui: &mut Ui, language: Language, view: &View, id: PieceId) -> Option<u32> {
    let piece = view.piece(id);
    ui.horizontal(|ui| {
        widgets::tile(ui, 30.0, piece.paint, piece.rank.into(), language);
        let rank = piece.rank.map_or_else(|| tr!(language, "life-unknown"), |rank| rank.describe(language));
        let start =
            tr!(language, "life-start", rank = rank, point = view.rules().board.point_name(id.start()));
        let fate = match piece.fate {
            Fate::Alive => tr!(language, "life-alive", point = view.rules().board.point_name(piece.at)),
            Fate::Fell { in_move, .. } => {
                tr!(language, "life-fell", point = view.rules().board.point_name(piece.at), number = in_move)
            }
            Fate::Withdrawn => tr!(language, "life-withdrawn"),
        };
        widgets::hint(ui, format!("{start}\n{fate}"));
    });
    let mut clicked = None;
    ui.spacing_mut().item_spacing.y = 0.0;
    widgets::rest("piece-life").show(ui, |ui| {
        for (index, played) in view.moves().iter().enumerate() {
            if played.piece == id || played.fight.is_some_and(|(defender, _)| defender == id) {
                let (rect, response) =
                    ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::click());
                widgets::paint_row(ui, &response, false);
                paint_move(ui, rect, language, view, index, played);
                clicked = clicked.or(response.clicked().then_some(index as u32 + 1));
            }
        }
    });
    clicked
}
