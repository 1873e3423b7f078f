//! Panels, cards, dialogs and their headings.

use bevy_egui::egui::{
    Align, Align2, Area, Color32, Frame, Id, Key, Label, Layout, Margin, Modal, Order, Panel, Popup, Pos2,
    Rect, Response, RichText, ScrollArea, Stroke, Ui, vec2,
};
use siguo_language::{Describe, Language, tr};
use siguo_rules::Seat;

use super::{Button, paint_emblem};
use crate::app::{theme, theme::fonts};

pub fn heading(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).heading());
}

pub fn hint(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Label::new(RichText::new(text).size(12.5).color(theme::palette(ui).muted)).wrap());
}

/// A label with its control beside it.
pub fn field<R>(ui: &mut Ui, label: impl Into<String>, control: impl FnOnce(&mut Ui) -> R) -> R {
    let row = |ui: &mut Ui| {
        with_width(ui, 76.0, |ui| ui.label(RichText::new(label).color(theme::palette(ui).muted)));
        control(ui)
    };
    ui.horizontal(row).inner
}

pub fn card(ui: &Ui) -> Frame {
    let palette = theme::palette(ui);
    Frame::new().fill(palette.well).stroke(Stroke::new(1.0, palette.line)).corner_radius(9).inner_margin(10)
}

pub fn panel_frame(ui: &Ui) -> Frame {
    Frame::new().fill(theme::palette(ui).panel).inner_margin(12)
}

pub fn is_modal_open(ui: &Ui) -> bool {
    ui.memory(|memory| memory.top_modal_layer().is_some())
}

pub fn warning(ui: &mut Ui, text: String) {
    ui.add(Label::new(RichText::new(text).size(12.5).color(theme::palette(ui).danger)).wrap());
}

pub fn from_the_right<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(Layout::right_to_left(Align::Center), contents).inner
}

pub fn left_panel<R>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    Panel::left("left").resizable(false).exact_size(width).frame(panel_frame(ui)).show(ui, contents).inner
}

/// The list that a button opens. Returns what was picked from it.
pub fn menu<T>(button: &Response, width: f32, options: impl IntoIterator<Item = (T, String)>) -> Option<T> {
    let list =
        |ui: &mut Ui| options.into_iter().filter(|(_, label)| Button::new(label).wide().clicked(ui)).last();
    let shown = Popup::menu(button)
        .width(width)
        .show(|ui| ScrollArea::vertical().max_height(400.0).show(ui, list).inner);
    shown?.inner.map(|(picked, _)| picked)
}

pub fn with_width<R>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.allocate_ui_with_layout(vec2(width, 30.0), Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_size(vec2(width, 30.0));
        contents(ui)
    })
    .inner
}

/// The panel on the right of a board. Afterwards `ui` has the board's room left.
pub fn side_panel<R>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    Panel::right("side").resizable(false).exact_size(width).frame(panel_frame(ui)).show(ui, contents).inner
}

/// A card in the middle of the room that panels have left.
pub fn sheet<R>(ui: &Ui, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let area = Area::new(Id::new(("sheet", width as u32))).order(Order::Background).fade_in(false);
    let frame = Frame::window(ui.style()).inner_margin(20);
    let fill = |ui: &mut Ui| {
        ui.set_width(width);
        ui.spacing_mut().item_spacing.y = 8.0;
        contents(ui)
    };
    let area = area.pivot(Align2::CENTER_CENTER).fixed_pos(ui.available_rect_before_wrap().center());
    area.show(ui.ctx(), |ui| frame.show(ui, fill).inner).inner
}

/// Lays `foot` at the bottom. Afterwards `ui` has the room above it.
pub fn split<R>(ui: &mut Ui, id: &str, foot: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().inner_margin(Margin { top: 8, ..Default::default() });
    let shown =
        Panel::bottom(Id::new(id)).resizable(false).show_separator_line(false).frame(frame).show(ui, foot);
    // A panel takes its height from the pass before, so one that changed would show cut for a frame.
    let height = shown.response.rect.height().round() as i32;
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(Id::new((id, "height"))), height))
        != height
    {
        ui.request_discard("a panel's height changed");
    }
    shown.inner
}

/// Returns what the contents return, and whether the player pressed Escape or clicked outside.
pub fn dialog<R>(ui: &Ui, id: &str, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> (R, bool) {
    let modal = Modal::new(Id::new(id)).frame(Frame::window(ui.style()).inner_margin(20));
    let shown = modal.backdrop_color(Color32::from_black_alpha(130)).show(ui.ctx(), |ui| {
        ui.set_width(width);
        ui.spacing_mut().item_spacing.y = 8.0;
        contents(ui)
    });
    let dismissed = shown.should_close();
    (shown.inner, dismissed)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
}

/// Asks before something that cannot be undone. The keys are of the title, the body and the button.
pub fn confirm(ui: &Ui, language: Language, keys: [&str; 3]) -> Option<Answer> {
    let [title, body, yes] = keys.map(|key| tr!(language, key));
    let (answer, dismissed) = dialog(ui, "confirm", 340.0, |ui| {
        heading(ui, title);
        ui.label(body);
        ui.add_space(6.0);
        dialog_buttons(ui, language, Button::new(yes).danger(), true)
    });
    answer.or(dismissed.then_some(Answer::No))
}

/// Stands between two people at one screen. Returns `true` when the next one is there.
pub fn curtain(ui: &Ui, language: Language, seat: Seat) -> bool {
    let contents = |ui: &mut Ui| {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 56.0));
        paint_emblem(ui, rect.center(), 56.0, seat);
        ui.label(
            RichText::new(tr!(language, "curtain-title", seat = seat.describe(language)))
                .font(fonts::bold(20.0)),
        );
        hint(ui, tr!(language, "curtain-body"));
        ui.add_space(4.0);
        let button = ui.add(Button::new(tr!(language, "curtain-lift")).primary().tall());
        button.clicked() || ui.input(|input| input.key_pressed(Key::Enter))
    };
    dialog(ui, "curtain", 300.0, |ui| ui.vertical_centered(contents).inner).0
}

/// Cancel, and the button that goes ahead.
pub fn dialog_buttons(ui: &mut Ui, language: Language, yes: Button, enabled: bool) -> Option<Answer> {
    ui.columns_const(|[left, right]| {
        let no = Button::new(tr!(language, "cancel")).wide().clicked(left).then_some(Answer::No);
        yes.wide().clicked_if(enabled, right).then_some(Answer::Yes).or(no)
    })
}

/// Buttons on the right, and whatever is painted in the room that they leave.
pub fn table_row<R>(
    ui: &mut Ui,
    height: f32,
    buttons: impl FnOnce(&mut Ui) -> R,
    paint: impl FnOnce(&Ui, Rect),
) -> R {
    let contents = |ui: &mut Ui| {
        let result = buttons(ui);
        let room = ui.allocate_space(vec2(ui.available_width(), height)).1;
        paint(ui, room);
        result
    };
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), height),
        Layout::right_to_left(Align::Center),
        contents,
    )
    .inner
}

pub fn popup_frame(ui: &Ui, edge: Color32) -> Frame {
    Frame::popup(ui.style()).stroke(Stroke::new(1.5, edge)).inner_margin(Margin::symmetric(12, 7))
}

/// A label over the board, which takes no clicks.
pub fn float(ui: &Ui, id: Id, pivot: Align2, at: Pos2, edge: Color32, contents: impl FnOnce(&mut Ui)) {
    let area = Area::new(id).order(Order::Middle).interactable(false).fade_in(false);
    area.pivot(pivot).fixed_pos(at).show(ui.ctx(), |ui| popup_frame(ui, edge).show(ui, contents));
}

/// A card with a title, as wide as its room.
pub fn section<R>(ui: &mut Ui, title: String, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let fill = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        ui.label(RichText::new(title).font(fonts::bold(14.0)));
        contents(ui)
    };
    card(ui).fill(theme::palette(ui).panel).show(ui, fill).inner
}

/// What to do, or once it is done what came of it.
pub fn task_card(ui: &mut Ui, is_done: bool, text: String) {
    let colour = if is_done { theme::palette(ui).good } else { theme::palette(ui).accent };
    card(ui).stroke((1.5, colour)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.label(RichText::new(text).color(colour));
    });
}
