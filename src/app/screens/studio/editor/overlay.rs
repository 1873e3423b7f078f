//! What the editor's panel draws on the home.

use siguo_rules::Cell;

use crate::app::{prelude::*, theme::hex};

pub(super) const HEAT: Color32 = hex(0xffc93c);
pub(super) const ATTACK: Color32 = hex(0xff6a4d);

#[derive(Default)]
pub(super) struct Overlay {
    pub noted: Vec<Cell>,
    /// A share to write on a cell, its colour, and how strongly to wash the cell with it.
    pub shares: Vec<(Cell, f32, Color32, f32)>,
    /// An attacker's way through the home.
    pub route: Vec<Cell>,
}

impl Overlay {
    pub fn paint(&self, ui: &Ui, tile: impl Fn(Cell) -> Rect) {
        for leg in self.route.windows(2) {
            let [from, to] = [leg[0], leg[1]].map(|cell| tile(cell).center());
            for stroke in [Stroke::new(7.0, Color32::from_black_alpha(170)), Stroke::new(4.0, Color32::WHITE)]
            {
                ui.painter().arrow(from.lerp(to, 0.28), (to - from) * 0.44, stroke);
            }
        }
        for &(cell, share, colour, wash) in &self.shares {
            let tile = tile(cell);
            ui.painter().rect_filled(
                tile.expand(2.0),
                tile.height() * 0.22,
                colour.gamma_multiply(wash * 0.45),
            );
            let ring = Stroke::new(5.0 * wash, colour);
            ui.painter().rect_stroke(tile, tile.height() * 0.2, ring, StrokeKind::Outside);
            let pill = Rect::from_center_size(tile.center_bottom() + vec2(0.0, 1.0), vec2(38.0, 16.0));
            ui.painter().rect(pill, 8.0, hex(0x1a1408), Stroke::new(1.0, colour), StrokeKind::Inside);
            let text =
                if share > 0.0 && share < 0.005 { "<1%".into() } else { format!("{:.0}%", share * 100.0) };
            ui.painter().text(pill.center(), Align2::CENTER_CENTER, text, fonts::bold(11.5), colour);
        }
    }
}
