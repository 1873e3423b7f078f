//! A slider as wide as there is room.

use bevy_egui::egui::{Response, Slider, Ui, emath::Numeric, remap_clamp};

/// From 0 to `last`. egui's own misses a click whose press and release fall in one frame.
pub fn slider<N: Numeric>(ui: &mut Ui, value: &mut N, last: N) -> Response {
    ui.spacing_mut().slider_width = ui.available_width();
    let response = ui.add(Slider::new(value, N::from_f64(0.0)..=last).show_value(false));
    let click = ui.input(|input| {
        let pointer = &input.pointer;
        pointer.interact_pos().filter(|_| pointer.primary_pressed() && pointer.primary_released())
    });
    if let Some(at) = click.filter(|_| response.contains_pointer() && ui.is_enabled()) {
        // The handle stays inside.
        let track = response.rect.x_range().shrink(response.rect.height() / 2.5);
        *value = N::from_f64((f64::from(remap_clamp(at.x, track, 0.0..=1.0)) * last.to_f64()).round());
    }
    response
}
