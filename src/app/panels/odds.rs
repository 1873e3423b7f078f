//! The odds of each rank that a hidden piece can have.

use siguo_ai::knowledge::{Beliefs, likeliest};
use siguo_rules::PieceId;

use crate::app::prelude::*;

/// Returns the rank that was clicked.
pub fn show(ui: &mut Ui, language: Language, beliefs: &Beliefs, id: PieceId, sense: Sense) -> Option<Rank> {
    let (palette, top) = (theme::palette(ui), beliefs.odds(id).iter().copied().fold(0.0, f32::max));
    let row = |&(rank, share): &(Rank, f32)| {
        let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), 16.0), sense);
        widgets::paint_row(ui, &response, false);
        let (font, painter) = (fonts::text(12.5), ui.painter());
        painter.text(
            row.left_center(),
            Align2::LEFT_CENTER,
            rank.describe(language),
            font.clone(),
            palette.text,
        );
        let indent = if language == Language::Zh { 38.0 } else { 92.0 };
        let length = ((row.width() - indent - 38.0) * share / top).max(1.5);
        painter.rect_filled(
            Rect::from_min_size(row.left_center() + vec2(indent, -4.0), vec2(length, 8.0)),
            2.0,
            palette.accent,
        );
        let percent = match beliefs.possible(id).len() {
            1 => "100%".into(),
            _ if share < 0.005 => "<1%".into(),
            _ => format!("{:.0}%", (share * 100.0).min(99.0)),
        };
        painter.text(row.right_center(), Align2::RIGHT_CENTER, percent, font, palette.muted);
        response.clicked()
    };
    likeliest(beliefs.odds(id)).filter(row).last().map(|(rank, _)| rank)
}
