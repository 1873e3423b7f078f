//! Going back one step, by a Back button, by Escape, or by Alt with the left arrow as in a browser.

use bevy::prelude::*;
use bevy_egui::egui::{Key, Margin, Modifiers, Panel, Popup, Ui};
use egui_phosphor::regular as icon;
use siguo_language::{Language, tr};

use super::{
    overlay::RootUi,
    schedule::{UiPass, UiSet},
    widgets,
    widgets::Button,
};

#[derive(Message)]
pub struct Back;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Back>().add_systems(UiPass, read_keys.after(UiSet::Dialogs));
}

/// Escape first closes whatever is open. egui has done that by now, so the pass before is asked.
fn read_keys(ui: Res<RootUi>, mut was_busy: Local<bool>, mut back: MessageWriter<Back>) {
    let is_pressed = ui.input_mut(|input| {
        input.consume_key(Modifiers::NONE, Key::Escape) | input.consume_key(Modifiers::ALT, Key::ArrowLeft)
    });
    let is_busy = ui.text_edit_focused() || widgets::is_modal_open(&ui) || Popup::is_any_open(&ui);
    if !std::mem::replace(&mut *was_busy, is_busy) && !is_busy && is_pressed {
        back.write(Back);
    }
}

pub fn arrow(ui: &mut Ui, language: Language, commands: &mut Commands) {
    if Button::tool(language, "back", icon::ARROW_LEFT).clicked(ui) {
        commands.write_message(Back);
    }
}

fn button(language: Language) -> Button {
    Button::new(tr!(language, "back")).icon(icon::ARROW_LEFT)
}

/// The bar over a screen, which starts with a Back button.
pub fn top_bar(
    ui: &mut Ui,
    language: Language,
    commands: &mut Commands,
    contents: impl FnOnce(&mut Ui, &mut Commands),
) {
    let row = |ui: &mut Ui| {
        if button(language).clicked(ui) {
            commands.write_message(Back);
        }
        ui.add_space(10.0);
        contents(ui, commands);
    };
    let frame = widgets::panel_frame(ui).inner_margin(Margin::symmetric(12, 9));
    Panel::top("bar").resizable(false).frame(frame).show(ui, |ui| ui.horizontal(row));
}

/// Back and Start, at the foot of a form. Returns whether to start.
pub fn form_buttons(
    ui: &mut Ui,
    language: Language,
    start: String,
    may_start: bool,
    commands: &mut Commands,
) -> bool {
    let buttons = |[left, right]: &mut [Ui; 2]| {
        if button(language).tall().clicked(left) {
            commands.write_message(Back);
        }
        Button::new(start).primary().tall().clicked_if(may_start, right)
    };
    widgets::split(ui, "form foot", |ui| ui.columns_const(buttons))
}
