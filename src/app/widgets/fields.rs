//! Text fields, drop-downs and progress.

use bevy_egui::egui::{
    Align2, Color32, ComboBox, Event, FontId, Id, Key, Margin, Modifiers, ProgressBar, Rect, Response,
    RichText, ScrollArea, Sense, StrokeKind, TextEdit, Ui,
    text::{LayoutJob, TextWrapping},
    vec2,
};
use egui_phosphor::regular as icon;
use egui_plot::Plot;

use crate::app::{theme, theme::fonts};

/// The height of a [`list_row`].
pub const ROW: f32 = 22.0;

fn styled<'a>(edit: TextEdit<'a>, placeholder: &str, limit: usize) -> TextEdit<'a> {
    edit.hint_text(RichText::new(placeholder).size(13.0).color(Color32::from_gray(128)))
        .char_limit(limit)
        .desired_width(f32::INFINITY)
        .margin(Margin::symmetric(8, 5))
}

pub fn text_line(ui: &mut Ui, text: &mut String, placeholder: &str, limit: usize) -> Response {
    ui.add(styled(TextEdit::singleline(text), placeholder, limit))
}

/// Keeps its height, and scrolls.
pub fn text_area(ui: &mut Ui, text: &mut String, placeholder: &str, rows: u8, limit: usize) -> Response {
    let area = ScrollArea::vertical().id_salt(placeholder).max_height(f32::from(rows) * 20.5 + 12.0);
    let edit = styled(TextEdit::multiline(text), placeholder, limit).desired_rows(rows.into());
    area.min_scrolled_height(0.0).show(ui, |ui| ui.add(edit)).inner
}

fn split_tags(text: &str) -> Vec<String> {
    text.split([',', '，', '、', ';', '；'])
        .map(str::trim)
        .filter(|tag| !tag.is_empty())
        .map(str::to_owned)
        .collect()
}

/// Tags, with commas between them.
pub fn tags_line(ui: &mut Ui, tags: &mut Vec<String>, placeholder: &str) -> Response {
    // Kept as typed, so that a trailing comma stays while the player goes on.
    let id = ui.id().with("tags");
    let typed = ui.data(|data| data.get_temp::<String>(id)).filter(|typed| split_tags(typed) == *tags);
    let mut typed = typed.unwrap_or_else(|| tags.join(", "));
    let response = text_line(ui, &mut typed, placeholder, siguo_layouts::NAME_LIMIT);
    if response.changed() {
        *tags = split_tags(&typed);
        ui.data_mut(|data| data.insert_temp(id, typed));
    }
    response
}

pub fn search_box(ui: &mut Ui, width: f32, text: &mut String, placeholder: &str) -> bool {
    let placeholder = format!("{} {placeholder}", icon::MAGNIFYING_GLASS);
    super::with_width(ui, width, |ui| text_line(ui, text, &placeholder, 200).changed())
}

pub fn drop_down<T: PartialEq>(
    ui: &mut Ui,
    id: &str,
    width: f32,
    chosen: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    let options: Vec<_> = options.into_iter().collect();
    let shown = options.iter().find(|(value, _)| value == chosen).map(|(_, label)| label.clone());
    let mut changed = false;
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 30.0;
        ComboBox::from_id_salt(id)
            .width(width)
            .height(320.0)
            .selected_text(shown.unwrap_or_default())
            .show_ui(ui, |ui| {
                for (value, label) in options {
                    changed |= ui.selectable_value(chosen, value, label).changed();
                }
            });
    });
    changed
}

pub fn share_bar(ui: &mut Ui, share: f32) {
    ui.scope(|ui| {
        ui.visuals_mut().extreme_bg_color = theme::palette(ui).control;
        ui.add(ProgressBar::new(share).desired_height(8.0).fill(theme::palette(ui).accent));
    });
}

pub fn progress_bar(ui: &mut Ui, done: usize, total: usize) {
    share_bar(ui, done as f32 / total.max(1) as f32);
    super::hint(ui, format!("{done} / {total}"));
}

/// What an empty list shows.
pub fn nothing_here(ui: &mut Ui, sign: &str, text: String) {
    ui.add_space(ui.available_height() * 0.25);
    ui.vertical_centered(|ui| {
        ui.set_max_width(380.0);
        ui.label(RichText::new(sign).size(52.0).weak());
        ui.label(RichText::new(text).weak());
    });
}

/// One line of a player's text, cut short with an ellipsis.
pub fn paint_line(ui: &Ui, room: Rect, align: Align2, text: &str, font: FontId, colour: Color32) {
    let mut job = LayoutJob::simple_singleline(text.replace(char::is_control, " "), font, colour);
    job.wrap = TextWrapping::truncate_at_width(room.width());
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(align.align_size_within_rect(galley.size(), room).min, galley, colour);
}

/// The ground of a row in a list that can be clicked.
pub fn paint_row(ui: &Ui, response: &Response, is_current: bool) {
    let palette = theme::palette(ui);
    if is_current || response.hovered() || response.has_focus() {
        ui.painter().rect_filled(
            response.rect,
            5.0,
            if is_current { palette.control_hovered } else { palette.control },
        );
    }
}

/// The ground of a card in a grid, of which one may be chosen.
pub fn paint_choice(ui: &Ui, response: &Response, is_chosen: bool) {
    let palette = theme::palette(ui);
    let is_offered = response.sense.senses_click() && (response.hovered() || response.has_focus());
    let fill = if is_chosen || is_offered { palette.control } else { palette.well };
    let edge = if is_chosen { (2.0, palette.accent) } else { (1.0, palette.line) };
    ui.painter().rect(response.rect, 9.0, fill, edge, StrokeKind::Inside);
}

/// A graph to read, which does not pan or zoom.
pub fn still_plot(id: &str) -> Plot<'static> {
    let plot = Plot::new(id).allow_drag(false).allow_zoom(false).allow_scroll(false).allow_boxed_zoom(false);
    plot.allow_axis_zoom_drag(false).show_x(false).show_y(false).cursor_color(Color32::TRANSPARENT)
}

/// A plain key, unless a text field or a dialog has the keyboard.
pub fn typed(ui: &Ui, key: Key) -> bool {
    let keys_are_free = !ui.text_edit_focused() && !super::is_modal_open(ui);
    // egui overlooks an Alt that was not asked for, but Alt with the left arrow goes back.
    let has_alt = |event: &Event| matches!(event, Event::Key { modifiers, .. } if modifiers.alt);
    keys_are_free
        && ui.input_mut(|input| !input.events.iter().any(has_alt) && input.consume_key(Modifiers::NONE, key))
}

/// A row of a list that can be clicked, with a figure or a sign at its end.
pub fn list_row(ui: &mut Ui, text: &str, (end, colour): (&str, Color32), is_current: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click());
    let (room, font) = (rect.shrink2(vec2(6.0, 0.0)), fonts::text(12.5));
    paint_row(ui, &response, is_current);
    let end = ui.painter().text(room.right_center(), Align2::RIGHT_CENTER, end, font.clone(), colour);
    paint_line(
        ui,
        room.with_max_x(end.left() - 4.0),
        Align2::LEFT_CENTER,
        text,
        font,
        theme::palette(ui).text,
    );
    response
}

/// Scrolls, and fills the room that is left.
pub fn rest(id: &str) -> ScrollArea {
    ScrollArea::vertical().id_salt(id).auto_shrink(false).min_scrolled_height(0.0)
}

/// A line that Enter sends. `send` returns whether it has gone.
pub fn send_line(ui: &mut Ui, id: &str, placeholder: &str, limit: usize, send: impl FnOnce(&str) -> bool) {
    // Kept by egui, so that a half-typed line lives through a change of screen.
    let id = Id::new(id);
    let mut draft: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let field = text_line(ui, &mut draft, placeholder, limit);
    if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) && !draft.trim().is_empty() {
        if send(&draft) {
            draft.clear();
        }
        field.request_focus();
    }
    ui.data_mut(|data| data.insert_temp(id, draft));
}
