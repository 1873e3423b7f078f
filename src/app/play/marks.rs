//! The menu of marks for an unknown piece.

use bevy_egui::egui::{Align2, Area, Frame, Grid, Id, Key, Order, Rect, Ui, vec2};

use crate::{
    app::widgets::Button,
    language::{Describe, Language},
    rules::{Mark, Marks, PieceId},
    tr,
};

/// The menu beside a piece. Returns whether it stays open.
pub fn menu(marks: &mut Marks, ui: &Ui, language: Language, piece: PieceId, tile: Rect) -> bool {
    let area = Area::new(Id::new("marks")).order(Order::Foreground).pivot(Align2::LEFT_CENTER);
    let shown = area.fixed_pos(tile.right_center() + vec2(6.0, 0.0)).show(ui.ctx(), |ui| {
        Frame::menu(ui.style()).show(ui, |ui| choices(marks, ui, language, piece)).inner
    });
    let pressed_outside = ui.input(|input| input.pointer.any_pressed()) && !shown.response.contains_pointer();
    !(shown.inner || pressed_outside || ui.input(|input| input.key_pressed(Key::Escape)))
}

fn choices(marks: &mut Marks, ui: &mut Ui, language: Language, piece: PieceId) -> bool {
    let mut chosen = false;
    ui.set_width(4.0 * 40.0 + 3.0 * 4.0);
    Grid::new("marks").spacing([4.0, 4.0]).min_col_width(40.0).max_col_width(40.0).show(ui, |ui| {
        for (place, mark) in Mark::all().enumerate() {
            let button = Button::new(mark.sign(language)).wide();
            let mut response = ui.add(button.lit(marks.0.get(&piece) == Some(&mark)));
            if let Mark::Rank(rank) = mark {
                response = response.on_hover_text(rank.describe(language));
            }
            if response.clicked() {
                marks.0.insert(piece, mark);
                chosen = true;
            }
            if place % 4 == 3 {
                ui.end_row();
            }
        }
    });
    if Button::new(tr!(language, "mark-clear")).wide().clicked_if(marks.0.contains_key(&piece), ui) {
        marks.0.remove(&piece);
        chosen = true;
    }
    chosen
}
