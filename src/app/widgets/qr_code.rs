//! A QR code that a camera can read from the screen.

use bevy_egui::egui::{Color32, Mesh, Rect, Response, Sense, Ui, Vec2, vec2};
use qrcode::{Color, EcLevel, QrCode};

/// The white margin that readers need, in modules.
const QUIET_ZONE: usize = 4;

/// At most `size` wide. Each module takes a whole number of pixels.
pub fn qr_code(ui: &mut Ui, text: &str, size: f32) -> Response {
    let Ok(code) = QrCode::with_error_correction_level(text, EcLevel::L) else { return ui.label(text) };
    let scale = ui.pixels_per_point();
    let modules = (code.width() + 2 * QUIET_ZONE) as f32;
    let module = (size * scale / modules).floor().max(1.0) / scale;
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(module * modules), Sense::click());
    let corner = (rect.min * scale).round() / scale;
    ui.painter().rect_filled(Rect::from_min_size(corner, rect.size()), module * 1.5, Color32::WHITE);
    let mut mesh = Mesh::default();
    for (index, _) in code.to_colors().into_iter().enumerate().filter(|&(_, colour)| colour == Color::Dark) {
        let at = vec2((index % code.width() + QUIET_ZONE) as f32, (index / code.width() + QUIET_ZONE) as f32);
        mesh.add_colored_rect(Rect::from_min_size(corner + at * module, Vec2::splat(module)), Color32::BLACK);
    }
    ui.painter().add(mesh);
    response
}
