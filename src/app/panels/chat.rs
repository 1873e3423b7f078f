//! Talk at a table, which everyone there hears.

use bevy_egui::egui::{Label, TextFormat, text::LayoutJob};
use siguo_protocol::{Content, Line, PHRASES, Request, limits};

use crate::app::{connection::Table, prelude::*};

/// What the panel takes beside the lines: the card's margins and the row to type in.
pub const SURROUND: f32 = 56.0;

/// Takes `height` for what was said and who is watching.
pub fn show(ui: &mut Ui, table: &mut Table, height: f32) {
    let language = *table.language;
    let state = table.connection.state();
    widgets::card(ui).inner_margin(6).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let top = ui.cursor().top();
        if let Some(names) = words::members(state.roster.watchers(), language) {
            let text = format!("{} {}", icon::EYE, tr!(language, "chat-watching", names = names));
            ui.add(Label::new(RichText::new(text).size(12.0).color(theme::palette(ui).accent)).truncate());
        }
        let height = (height - (ui.cursor().top() - top)).max(20.0);
        let area = ScrollArea::vertical().id_salt("chat").auto_shrink(false).stick_to_bottom(true);
        area.max_height(height).min_scrolled_height(height).show(ui, |ui| {
            state.chat.iter().for_each(|said| line(ui, language, said));
        });
    });
    ui.horizontal(|ui| {
        let button = ui.add(Button::tool(language, "chat-phrases", icon::CHAT_CIRCLE_DOTS));
        let phrases =
            (0..PHRASES).map(|number| (number, Content::Phrase { phrase: number }.words("", language)));
        if let Some(number) = widgets::menu(&button, 200.0, phrases) {
            table.ask(Request::Phrase { number });
        }
        // Kept by egui, so that a half-typed line lives through the start of the game.
        let id = Id::new("chat draft");
        let mut draft: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        let field = widgets::text_line(ui, &mut draft, &tr!(language, "chat-type"), limits::CHAT);
        if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) && !draft.trim().is_empty() {
            if table.ask(Request::Say { text: draft.clone() }) {
                draft.clear();
            }
            field.request_focus();
        }
        ui.data_mut(|data| data.insert_temp(id, draft));
    });
}

fn line(ui: &mut Ui, language: Language, line: &Line) {
    let palette = theme::palette(ui);
    let text = line.describe(language);
    let mut job = LayoutJob::default();
    if let Content::Text { .. } | Content::Phrase { .. } = line.content {
        let colour = line.seat.map_or(palette.muted, |seat| lacquer(seat).0.lerp_to_gamma(palette.text, 0.4));
        let name = words::shown_name(&line.name, line.seat, language);
        let name = if line.seat.is_some() { name } else { format!("{} {name}", icon::EYE) };
        job.append(&name, 0.0, TextFormat::simple(fonts::bold(13.0), colour));
        job.append(&text, 6.0, TextFormat::simple(fonts::text(13.0), palette.text));
    } else {
        job.append(&text, 0.0, TextFormat::simple(fonts::text(12.0), palette.muted));
    }
    ui.add(Label::new(job).wrap());
}
