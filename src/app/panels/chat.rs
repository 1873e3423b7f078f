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
        lines(ui, language, &state.chat, height, true);
    });
    ui.horizontal(|ui| {
        let button = ui.add(Button::tool(language, "chat-phrases", icon::CHAT_CIRCLE_DOTS));
        let phrases = (0..PHRASES).map(|number| {
            (Request::Phrase { number }, Content::Phrase { phrase: number }.words("", language))
        });
        let may_show = state.roster.permissions.showing && state.roster.playing && !state.seats().is_empty();
        let showings = state.roster.watchers().filter(|_| may_show).map(|watcher| {
            let name = words::shown_name(&watcher.name, None, language);
            (Request::ShowHand { member: watcher.id }, tr!(language, "hall-show-hand", name = name))
        });
        if let Some(request) = widgets::menu(&button, 200.0, showings.chain(phrases)) {
            table.ask(request);
        }
        if state.roster.permissions.veiled {
            return widgets::hint(ui, tr!(language, "hall-veiled"));
        }
        widgets::send_line(ui, "chat draft", &tr!(language, "chat-type"), limits::CHAT, |text| {
            table.ask(Request::Say { text: text.into() })
        });
    });
}

/// `at_table` marks whoever has no seat as a spectator.
pub fn lines(ui: &mut Ui, language: Language, lines: &[Line], height: f32, at_table: bool) {
    let area = ScrollArea::vertical().id_salt("chat").auto_shrink(false).stick_to_bottom(true);
    area.max_height(height)
        .min_scrolled_height(height)
        .show(ui, |ui| lines.iter().for_each(|said| line(ui, language, said, at_table)));
}

fn line(ui: &mut Ui, language: Language, line: &Line, at_table: bool) {
    let palette = theme::palette(ui);
    let text = line.describe(language);
    let mut job = LayoutJob::default();
    if let Content::Text { .. } | Content::Phrase { .. } = line.content {
        let colour = line.seat.map_or(palette.muted, |seat| lacquer(seat).0.lerp_to_gamma(palette.text, 0.4));
        let name = words::shown_name(&line.name, line.seat, language);
        let name = if line.seat.is_some() || !at_table { name } else { format!("{} {name}", icon::EYE) };
        job.append(&name, 0.0, TextFormat::simple(fonts::bold(13.0), colour));
        job.append(&text, 6.0, TextFormat::simple(fonts::text(13.0), palette.text));
    } else {
        job.append(&text, 0.0, TextFormat::simple(fonts::text(12.0), palette.muted));
    }
    ui.add(Label::new(job).wrap());
}
