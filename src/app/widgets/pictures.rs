//! The board's own pictures, inside panels.

use bevy_egui::egui::{
    Color32, ColorImage, Id, Pos2, Rect, Response, Sense, TextureHandle, TextureOptions, Ui, Vec2,
    emath::GuiRounding, pos2, vec2,
};
use siguo_ai::Personality;
use siguo_language::Language;
use siguo_rules::{Mark, Seat};

use crate::app::{
    art::{Art, Face, Pixels, TileStyle},
    theme,
};

pub fn paint_art(ui: &Ui, centre: Pos2, art: &Art, tint: Color32) {
    let id = Id::new(art);
    let texture = ui.data(|data| data.get_temp::<TextureHandle>(id)).unwrap_or_else(|| {
        let pixmap = art.draw();
        let size = [pixmap.width() as usize, pixmap.height() as usize];
        let texture = ui.load_texture(
            "art",
            ColorImage::from_rgba_premultiplied(size, pixmap.data()),
            TextureOptions::LINEAR,
        );
        ui.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    });
    let scale = ui.pixels_per_point();
    let rect = Rect::from_center_size(centre.round_to_pixels(scale), texture.size_vec2() / scale);
    ui.painter().image(texture.id(), rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), tint);
}

/// Even, like the tiles on the board.
pub fn in_pixels(ui: &Ui, size: Vec2) -> Pixels {
    Pixels::round((size * ui.pixels_per_point() / 2.0).round() * 2.0)
}

pub fn paint_emblem(ui: &Ui, centre: Pos2, diameter: f32, seat: Seat) {
    paint_art(ui, centre, &Art::Emblem(seat, in_pixels(ui, Vec2::splat(diameter))), Color32::WHITE);
}

/// In its seat's colour, or else in vermilion.
pub fn paint_seal(ui: &Ui, centre: Pos2, size: f32, computer: Personality, seat: Option<Seat>) {
    let sign = computer
        .text("seal", Language::Zh)
        .unwrap_or_else(|| Language::Zh.text(&format!("seal-{}", computer.level), None));
    let (sign, colours) =
        (sign.chars().last().unwrap_or_default(), theme::lacquer(seat.unwrap_or(Seat::South)));
    paint_art(ui, centre, &Art::Seal(sign, colours, in_pixels(ui, Vec2::splat(size))), Color32::WHITE);
}

pub fn paint_tile(ui: &Ui, rect: Rect, seat: Seat, face: Face, language: Language) {
    paint_art(
        ui,
        rect.center(),
        &Art::Tile(seat, face, TileStyle::new(theme::look(ui), language), in_pixels(ui, rect.size())),
        Color32::WHITE,
    );
}

pub fn tile(ui: &mut Ui, height: f32, seat: Seat, face: Face, language: Language) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(height * 4.0 / 3.0, height), Sense::hover());
    paint_tile(ui, rect, seat, face, language);
    response
}

pub fn paint_note(ui: &Ui, tile: Rect, mark: Mark, language: Language) {
    paint_art(ui, tile.center(), &Art::Note(mark, language, in_pixels(ui, tile.size())), Color32::WHITE);
}
