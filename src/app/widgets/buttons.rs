//! Buttons, rows of choices and switches.

use bevy_egui::egui::{
    Align2, Color32, CursorIcon, FontId, Rect, Response, Sense, Stroke, StrokeKind, Ui, Widget, WidgetInfo,
    WidgetType, pos2, vec2,
};
use siguo_language::{Describe, Language};

use crate::app::{theme, theme::fonts, words};

const HEIGHT: f32 = 30.0;

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Plain,
    Primary,
    Danger,
}

#[must_use]
pub struct Button {
    icon: Option<&'static str>,
    text: String,
    look: Look,
    height: f32,
    wide: bool,
    icon_only: bool,
}

impl Button {
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            icon: None,
            text: text.into(),
            look: Look::Plain,
            height: HEIGHT,
            wide: false,
            icon_only: false,
        }
    }

    pub fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// An icon alone, with the text as its tooltip.
    pub fn tool(language: Language, key: &str, icon: &'static str) -> Self {
        Self {
            icon_only: true,
            ..Self::new(words::with_local_keys(&siguo_language::tr!(language, key))).icon(icon)
        }
    }

    pub fn primary(self) -> Self {
        Self { look: Look::Primary, ..self }
    }

    /// Shown as pressed while `on`.
    pub fn lit(self, on: bool) -> Self {
        if on { self.primary() } else { self }
    }

    pub fn danger(self) -> Self {
        Self { look: Look::Danger, ..self }
    }

    pub fn wide(self) -> Self {
        Self { wide: true, ..self }
    }

    pub fn tall(self) -> Self {
        Self { height: 42.0, ..self.wide() }
    }

    /// For the inside of a card.
    pub fn small(self) -> Self {
        Self { height: 24.0, ..self }
    }

    pub fn clicked(self, ui: &mut Ui) -> bool {
        ui.add(self).clicked()
    }

    pub fn clicked_if(self, enabled: bool, ui: &mut Ui) -> bool {
        ui.add_enabled(enabled, self).clicked()
    }
}

impl Widget for Button {
    fn ui(mut self, ui: &mut Ui) -> Response {
        if !ui.is_enabled() {
            self.look = Look::Plain;
        }
        let palette = theme::palette(ui);
        let size = match self.height {
            ..HEIGHT => 13.0,
            height if height > HEIGHT || self.icon_only => 16.0,
            _ => 14.0,
        };
        let font = if self.look == Look::Plain { fonts::text(size) } else { fonts::bold(size) };
        let label = match self.icon {
            Some(icon) if self.icon_only => icon.to_owned(),
            Some(icon) => format!("{icon} {}", self.text),
            None => self.text.clone(),
        };
        let width = match self {
            Self { wide: true, .. } => ui.available_width(),
            Self { icon_only: true, .. } => self.height,
            _ => text_width(ui, &label, &font) + 24.0,
        };
        let (rect, response) = ui.allocate_exact_size(vec2(width, self.height), Sense::click());
        let (fill, hovered, ink) = match self.look {
            Look::Plain => (palette.control, palette.control_hovered, palette.text),
            Look::Primary => {
                (palette.accent, palette.accent.lerp_to_gamma(Color32::WHITE, 0.18), palette.on_accent)
            }
            Look::Danger => {
                (palette.danger, palette.danger.lerp_to_gamma(Color32::WHITE, 0.18), palette.panel)
            }
        };
        let fill = if response.hovered() && !response.is_pointer_button_down_on() { hovered } else { fill };
        let edge = if self.look == Look::Plain { Stroke::new(1.0, palette.line) } else { Stroke::NONE };
        ui.painter().rect(rect, 7.0, unless_disabled(ui, fill), edge, StrokeKind::Inside);
        paint_label(ui, rect, &label, font, ink);
        let response = finish(ui, response, WidgetType::Button, &self.text);
        if self.icon_only { response.on_hover_text(self.text) } else { response }
    }
}

/// egui makes a disabled widget translucent, and bevy_egui draws a translucent light colour as grey.
fn unless_disabled(ui: &Ui, fill: Color32) -> Color32 {
    if ui.is_enabled() { fill } else { Color32::TRANSPARENT }
}

fn text_width(ui: &Ui, text: &str, font: &FontId) -> f32 {
    ui.painter().layout_no_wrap(text.to_owned(), font.clone(), Color32::PLACEHOLDER).size().x
}

/// Shrinks a label that would not fit, rather than clip it.
fn paint_label(ui: &Ui, rect: Rect, text: &str, mut font: FontId, ink: Color32) {
    font.size = (font.size * ((rect.width() - 8.0) / text_width(ui, text, &font)).min(1.0)).floor().max(6.0);
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, text, font, ink);
}

fn finish(ui: &Ui, response: Response, kind: WidgetType, label: &str) -> Response {
    if response.has_focus() {
        let ring = Stroke::new(2.0, theme::palette(ui).text);
        ui.painter().rect_stroke(response.rect, 7.0, ring, StrokeKind::Inside);
    }
    response.widget_info(|| WidgetInfo::labeled(kind, ui.is_enabled(), label));
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// A row of which one is chosen. Returns whether the choice changed.
pub fn choice<T: PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    let palette = theme::palette(ui);
    let options: Vec<_> = options.into_iter().collect();
    let (row, whole) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    ui.painter().rect(
        row,
        7.0,
        unless_disabled(ui, palette.well),
        Stroke::new(1.0, palette.line),
        StrokeKind::Inside,
    );
    let widths: Vec<f32> =
        options.iter().map(|(_, label)| text_width(ui, label, &fonts::text(13.0)) + 24.0).collect();
    let stretch = row.width() / widths.iter().sum::<f32>();
    let (mut left, mut changed) = (row.left(), false);
    for ((value, label), width) in options.into_iter().zip(widths) {
        let rect = Rect::from_min_size(pos2(left, row.top()), vec2(width * stretch, HEIGHT));
        left = rect.right();
        let response = ui.interact(rect, whole.id.with(&label), Sense::click());
        let is_chosen = *chosen == value;
        if is_chosen || response.hovered() {
            let fill = if is_chosen { palette.control_hovered } else { palette.control };
            let edge = if is_chosen { Stroke::new(1.0, palette.accent) } else { Stroke::NONE };
            ui.painter().rect(rect.shrink(2.0), 5.0, unless_disabled(ui, fill), edge, StrokeKind::Inside);
        }
        paint_label(
            ui,
            rect,
            &label,
            fonts::text(13.0),
            if is_chosen { palette.text } else { palette.muted },
        );
        if finish(ui, response, WidgetType::RadioButton, &label).clicked() {
            (*chosen, changed) = (value, !is_chosen);
        }
    }
    changed
}

pub fn choice_of<T: PartialEq + Describe + Copy>(
    ui: &mut Ui,
    language: Language,
    chosen: &mut T,
    options: &[T],
) -> bool {
    choice(ui, chosen, options.iter().map(|&option| (option, option.describe(language))))
}

pub fn switch(ui: &mut Ui, on: &mut bool, label: &str) -> bool {
    let palette = theme::palette(ui);
    let width = 44.0 + text_width(ui, label, &fonts::text(14.0));
    let (rect, response) = ui.allocate_exact_size(vec2(width, 26.0), Sense::click());
    *on ^= response.clicked();
    let track = Rect::from_center_size(rect.left_center() + vec2(17.0, 0.0), vec2(34.0, 18.0));
    let (fill, knob, side) =
        if *on { (palette.accent, palette.on_accent, 8.0) } else { (palette.well, palette.muted, -8.0) };
    ui.painter().rect(track, 9.0, fill, Stroke::new(1.0, palette.line), StrokeKind::Inside);
    ui.painter().circle_filled(track.center() + vec2(side, 0.0), 6.0, knob);
    ui.painter().text(
        track.right_center() + vec2(8.0, 0.0),
        Align2::LEFT_CENTER,
        label,
        fonts::text(14.0),
        palette.text,
    );
    finish(ui, response, WidgetType::Checkbox, label).clicked()
}
