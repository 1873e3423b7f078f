//! The editor's bar of tools.

use bevy_egui::egui::Panel;
use siguo_layouts::Style;
use siguo_rules::{Cell, Draft};

use super::{draft::Editor, history::History};
use crate::app::{
    board::{At, Selected},
    prelude::*,
    random::Rng,
};

pub(super) fn bar(
    mut ui: ResMut<RootUi>,
    mut editor: ResMut<Editor>,
    selected: Query<(Entity, &At), With<Selected>>,
    mut style: Local<Option<Style>>,
    mut rng: ResMut<Rng>,
    language: Res<Language>,
    mut commands: Commands,
) {
    let (language, style) = (*language, style.get_or_insert(Style::Solid));
    let held = selected.iter().next().and_then(|(piece, at)| Some((piece, at.0.home()?.1)));
    let tools = |ui: &mut Ui| {
        ui.add_space(((ui.available_width() - 470.0) / 2.0).max(0.0));
        whole_draft(ui, language, &mut editor);
        ui.add_space(8.0);
        let pin = Button::tool(language, "editor-pin", icon::PUSH_PIN).clicked_if(held.is_some(), ui);
        let remove = Button::tool(language, "editor-remove", icon::TRAY_ARROW_DOWN)
            .clicked_if(held.is_some(), ui)
            || [Key::Delete, Key::Backspace].into_iter().any(|key| widgets::typed(ui, key));
        if let Some((piece, cell)) = held.filter(|_| pin || remove) {
            if pin {
                editor.toggle_pin(cell)
            } else {
                editor.put(cell, None)
            }
            commands.entity(piece).remove::<Selected>();
        }
        ui.add_space(8.0);
        let styles = Style::ALL.map(|style| (style, style.describe(language)));
        ui.scope(|ui| widgets::drop_down(ui, "style", 100.0, style, styles))
            .response
            .on_hover_text(style.about(language));
        let fill = ui.add(Button::new(tr!(language, "editor-fill")).icon(icon::MAGIC_WAND));
        if fill.on_hover_text(tr!(language, "editor-fill-about")).clicked() {
            let kept = editor.kept();
            match siguo_layouts::fill(&kept, *style, &mut rng) {
                Some(layout) => editor.change(layout.into(), kept.pieces().map(|(cell, _)| cell).collect()),
                None => drop(commands.write_message(Notice::Info(tr!(language, "editor-fill-impossible")))),
            }
        }
    };
    let panel =
        Panel::top("tools").resizable(false).show_separator_line(false).frame(Frame::new().inner_margin(10));
    panel.show(&mut ui, |ui| ui.horizontal(tools));
}

fn whole_draft(ui: &mut Ui, language: Language, history: &mut History) {
    let chord = |ui: &Ui, modifiers, key| {
        !ui.text_edit_focused() && ui.input_mut(|input| input.consume_key(modifiers, key))
    };
    let redo_keys =
        chord(ui, Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || chord(ui, Modifiers::COMMAND, Key::Y);
    if Button::tool(language, "undo", icon::ARROW_U_UP_LEFT).clicked_if(history.can_undo(), ui)
        || chord(ui, Modifiers::COMMAND, Key::Z)
    {
        history.undo();
    }
    if Button::tool(language, "redo", icon::ARROW_U_UP_RIGHT).clicked_if(history.can_redo(), ui) || redo_keys
    {
        history.redo();
    }
    if Button::tool(language, "deploy-mirror", icon::FLIP_HORIZONTAL).clicked(ui) {
        history.rearrange(Cell::mirrored);
    }
    if Button::tool(language, "editor-clear", icon::ERASER).clicked(ui) {
        history.change(Draft::default(), Vec::new());
    }
}
