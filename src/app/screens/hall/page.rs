//! One of the club's pages, block by block.

use siguo_protocol::club::{Block, Page, Row};

use super::Club;
use crate::app::prelude::*;

const ROW: f32 = 26.0;

pub(super) fn show(ui: &mut Ui, club: &mut Club, page: &Page) {
    widgets::card(ui).fill(theme::palette(ui).panel).inner_margin(14).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 8.0;
        widgets::heading(ui, &page.title);
        ScrollArea::vertical()
            .id_salt(&page.title)
            .auto_shrink(false)
            .show(ui, |ui| page.blocks.iter().for_each(|shown| block(ui, club, shown)));
    });
}

fn block(ui: &mut Ui, club: &mut Club, block: &Block) {
    match block {
        Block::Heading { text } => _ = ui.label(RichText::new(text).font(fonts::bold(14.0))),
        Block::Text { text } => widgets::hint(ui, text),
        Block::Actions { actions } if !actions.is_empty() => {
            ui.horizontal_wrapped(|ui| actions.iter().for_each(|action| club.button(ui, action)));
        }
        Block::Table { columns, wide, rows } => _ = ui.scope(|ui| table(ui, club, columns, *wide, rows)),
        Block::Field { value, placeholder, limit, action } => {
            let id = Id::new((placeholder, value));
            let mut text = ui.data(|data| data.get_temp(id)).unwrap_or_else(|| value.clone());
            ui.horizontal(|ui| {
                let field = widgets::with_width(ui, ui.available_width() - 130.0, |ui| {
                    widgets::text_line(ui, &mut text, placeholder, *limit)
                });
                let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
                if Button::new(&action.label).lit(action.lit).wide().clicked(ui) || is_entered {
                    club.ask(action.deed.clone(), &text);
                }
            });
            ui.data_mut(|data| data.insert_temp(id, text));
        }
        Block::Code { code, link } => {
            ui.add(
                bevy_egui::egui::Label::new(
                    RichText::new(code).font(fonts::bold(30.0)).color(theme::palette(ui).accent),
                )
                .selectable(true),
            );
            link.iter().for_each(|link| _ = widgets::qr_code(ui, link, 220.0));
        }
        _ => {}
    }
}

fn table(ui: &mut Ui, club: &mut Club, columns: &[String], wide: usize, rows: &[Row]) {
    let palette = theme::palette(ui);
    ui.spacing_mut().item_spacing.y = 0.0;
    let narrow = (ui.available_width() * 0.62 / columns.len() as f32).min(130.0);
    let paint = |ui: &Ui, room: Rect, cells: &[String], colour| {
        let mut left = room.left() + 8.0;
        for (column, text) in cells.iter().enumerate() {
            let width =
                if column == wide { room.width() - 16.0 - narrow * (cells.len() - 1) as f32 } else { narrow };
            let cell = Rect::from_x_y_ranges(left..=left + width - 6.0, room.y_range());
            widgets::paint_line(ui, cell, Align2::LEFT_CENTER, text, fonts::text(13.5), colour);
            left += width;
        }
    };
    let room = ui.allocate_space(vec2(ui.available_width(), ROW)).1;
    paint(ui, room, columns, palette.muted);
    ui.painter().hline(room.x_range(), room.bottom(), Stroke::new(1.0, palette.muted.gamma_multiply(0.3)));
    for row in rows {
        let (room, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click());
        widgets::paint_row(ui, &response, row.lit);
        paint(ui, room, &row.cells, palette.text);
        row.deed.iter().filter(|_| response.clicked()).for_each(|deed| club.ask(deed.clone(), ""));
    }
}
