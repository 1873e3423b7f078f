//! Talk at a table, which everyone there hears.

use bevy_egui::egui::{Label, TextFormat, text::LayoutJob};
use siguo_session::{Client, PHRASES, Request, Said, Words, limits};

use crate::app::prelude::*;

fn phrase(language: Language, number: u8) -> String {
    tr!(language, &format!("phrase-{number}"))
}

/// Takes `height` for what was said, and a row to type in.
pub fn show(ui: &mut Ui, language: Language, client: &Client, height: f32) {
    widgets::card(ui).inner_margin(6).show(ui, |ui| {
        let area = ScrollArea::vertical().id_salt("chat").auto_shrink(false).stick_to_bottom(true);
        area.max_height(height).min_scrolled_height(height).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let state = client.state();
            if state.chat.is_empty() {
                widgets::hint(ui, tr!(language, "chat-about"));
            }
            state.chat.iter().for_each(|said| line(ui, language, said));
        });
    });
    ui.horizontal(|ui| {
        let phrases = ui.add(Button::tool(language, "chat-phrases", icon::CHAT_CIRCLE_DOTS));
        if let Some(number) =
            widgets::menu(&phrases, 200.0, (0..PHRASES).map(|number| (number, phrase(language, number))))
        {
            client.send(Request::Say(Words::Phrase(number)));
        }
        // Kept by egui, so that a half-typed line lives through the start of the game.
        let id = Id::new("chat draft");
        let mut draft: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        let field = widgets::text_line(ui, &mut draft, &tr!(language, "chat-type"), limits::CHAT);
        if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) && !draft.trim().is_empty() {
            if client.send(Request::Say(Words::Text(draft.clone()))) {
                draft.clear();
            }
            field.request_focus();
        }
        ui.data_mut(|data| data.insert_temp(id, draft));
    });
}

fn line(ui: &mut Ui, language: Language, said: &Said) {
    let (palette, mut job) = (theme::palette(ui), LayoutJob::default());
    let colour = said.seat.map_or(palette.muted, |seat| lacquer(seat).0.lerp_to_gamma(palette.text, 0.4));
    let name = words::shown_name(&said.name, said.seat, language);
    let name = if said.seat.is_some() { name } else { format!("{} {name}", icon::EYE) };
    job.append(&name, 0.0, TextFormat::simple(fonts::bold(12.5), colour));
    let text = match &said.words {
        Words::Text(text) => text.clone(),
        &Words::Phrase(number) => phrase(language, number),
    };
    job.append(&text, 6.0, TextFormat::simple(fonts::text(12.5), palette.text));
    ui.add(Label::new(job).wrap());
}
