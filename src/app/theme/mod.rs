//! Colours, fonts, and egui dressed in them.

pub mod fonts;
mod palette;

use bevy_egui::{
    egui,
    egui::{Color32, CornerRadius, Id, Margin, Shadow, Stroke, Style, TextStyle, Ui, vec2},
};
pub use palette::{NOTE_PAPER, PENCIL, Palette, Theme, hex, lacquer, side_colour};

pub fn install(ctx: &egui::Context) {
    ctx.set_fonts(fonts::definitions());
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    set_look(ctx, Look::default());
}

/// What the settings say about how things are drawn. egui keeps a copy, so that every widget can ask.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Look {
    pub theme: Theme,
    /// Tiles have Chinese characters in any language.
    pub hanzi: bool,
    pub coordinates: bool,
}

pub fn set_look(ctx: &egui::Context, look: Look) {
    if ctx.data(|data| data.get_temp(Id::NULL)) != Some(look) {
        let kind = egui::Theme::from_dark_mode(look.theme != Theme::Paper);
        ctx.data_mut(|data| data.insert_temp(Id::NULL, look));
        ctx.style_mut_of(kind, |style| dress(style, look.theme.palette()));
        ctx.set_theme(kind);
    }
}

pub fn look(ui: &Ui) -> Look {
    ui.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
}

pub fn palette(ui: &Ui) -> &'static Palette {
    look(ui).theme.palette()
}

fn dress(style: &mut Style, palette: &Palette) {
    style.text_styles.extend([
        (TextStyle::Small, fonts::text(12.0)),
        (TextStyle::Body, fonts::text(14.0)),
        (TextStyle::Button, fonts::text(14.0)),
        (TextStyle::Heading, fonts::bold(20.0)),
    ]);
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.25;
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(6.0, 6.0);
    spacing.button_padding = vec2(10.0, 4.0);
    spacing.interact_size.y = 22.0;
    spacing.menu_margin = Margin::same(8);
    spacing.tooltip_width = 300.0;
    spacing.scroll.dormant_handle_opacity = 0.5;
    spacing.scroll.floating_width = 3.0;
    // It would come out grey on paper.
    spacing.scroll.fade.strength = 0.0;

    let visuals = &mut style.visuals;
    // The light theme's own setting draws thin Chinese strokes too faintly.
    visuals.text_options = egui::Visuals::dark().text_options;
    visuals.panel_fill = palette.panel;
    visuals.window_fill = palette.panel;
    visuals.window_stroke = Stroke::new(1.0, palette.line);
    visuals.window_corner_radius = CornerRadius::same(12);
    visuals.menu_corner_radius = CornerRadius::same(8);
    visuals.popup_shadow =
        Shadow { offset: [0, 4], blur: 16, spread: 0, color: Color32::from_black_alpha(70) };
    visuals.window_shadow = visuals.popup_shadow;
    visuals.extreme_bg_color = palette.well;
    visuals.faint_bg_color = palette.well;
    visuals.weak_text_color = Some(palette.muted);
    visuals.error_fg_color = palette.danger;
    visuals.selection.bg_fill = palette.accent.lerp_to_gamma(palette.panel, 0.55);
    visuals.selection.stroke = Stroke::new(1.0, palette.text);
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Circle;
    visuals.text_cursor.stroke.color = palette.accent;
    // A blinking cursor would keep the window awake.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (widget, fill, edge) in [
        (&mut widgets.noninteractive, palette.panel, palette.line),
        (&mut widgets.inactive, palette.control, palette.line),
        (&mut widgets.hovered, palette.control_hovered, palette.muted),
        (&mut widgets.active, palette.control_hovered, palette.accent),
        (&mut widgets.open, palette.control_hovered, palette.line),
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (fill, fill);
        widget.bg_stroke = Stroke::new(1.0, edge);
        widget.fg_stroke = Stroke::new(1.4, palette.text);
        widget.corner_radius = CornerRadius::same(6);
        widget.expansion = 0.0;
    }
}
