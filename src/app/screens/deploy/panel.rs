//! The panel beside a table before its game.

use siguo_career::campaign::Stage;
use siguo_protocol::{Content, Request};
use siguo_rules::{Seating, TableOptions};
use siguo_session::ClientState;

use super::{army, options::NewOptions};
use crate::app::{
    back::Back,
    connection,
    connection::Table,
    panels::{PANEL_WIDTH, chat, phone_link, rank_guide, stars},
    prelude::*,
    random::Rng,
};

pub(super) fn show(mut ui: ResMut<RootUi>, mut table: Table, mut rng: ResMut<Rng>) {
    let state = table.connection.state();
    let has_company = state.roster.permissions.company;
    widgets::side_panel(&mut ui, PANEL_WIDTH, |ui| {
        widgets::split(ui, "army foot", |ui| {
            if let Some(layout) = table.layout().filter(|_| state.roster.rules.has_layouts()) {
                army::tools(ui, &mut table, layout, &mut rng);
            }
            if table.active.seat.is_some() {
                ready_button(ui, &mut table, &state);
            }
            if has_company {
                ui.horizontal(|ui| table_buttons(ui, &mut table, &state));
            } else if Button::new(tr!(table.language, "back")).icon(icon::ARROW_LEFT).wide().clicked(ui) {
                table.commands.write_message(Back);
            }
        });
        if has_company { with_company(ui, &mut table, &state, &mut rng) } else { alone(ui, &table, &state) }
    });
}

fn ready_button(ui: &mut Ui, table: &mut Table, state: &ClientState) {
    let seat = table.active.seat;
    let is_ready = seat.is_some_and(|seat| state.roster.is_ready(seat));
    let ready = if state.roster.rules.has_layouts() { "deploy-ready" } else { "flip-ready" };
    let (key, sign) = if is_ready { ("net-unready", icon::X) } else { (ready, icon::CHECK) };
    if Button::new(tr!(table.language, key)).icon(sign).lit(!is_ready).tall().clicked(ui)
        || widgets::typed(ui, Key::G)
    {
        table.ask(Request::Ready { seat, ready: !is_ready });
    }
}

fn how(state: &ClientState, language: Language) -> String {
    tr!(language, if state.roster.rules.has_layouts() { "deploy-how" } else { "flip-how" })
}

fn alone(ui: &mut Ui, table: &Table, state: &ClientState) {
    let language = *table.language;
    widgets::heading(ui, tr!(language, "deploy-title"));
    widgets::hint(ui, words::table_title(&state.roster.rules, language));
    ui.label(how(state, language));
    ui.separator();
    match state.roster.campaign.and_then(Stage::of) {
        Some(stage) => {
            ui.label(RichText::new(stage.text("name", language)).font(fonts::bold(16.0)));
            widgets::hint(ui, stage.text("about", language));
            stars::show(ui, language, stage, [false; 3]);
        }
        None => rank_guide::show(ui, language, table.active.seat.unwrap_or(Seat::South), &state.roster.rules),
    }
}

fn with_company(ui: &mut Ui, table: &mut Table, state: &ClientState, rng: &mut Rng) {
    let language = *table.language;
    let roster = &state.roster;
    ui.label(RichText::new(words::table_title(&roster.rules, language)).font(fonts::bold(16.0)));
    let mut notes = words::rule_notes(&roster.rules, language);
    notes.extend(
        (roster.calls && roster.rules.seating == Seating::Four).then(|| tr!(language, "setup-calls")),
    );
    notes.extend(roster.locked.then(|| tr!(language, "lobby-locked")));
    widgets::hint(ui, notes.join(" · "));
    // The code takes the chat's place while there is nobody to talk to, or while the screen is only the board.
    let is_alone = roster.members.len() == 1;
    let is_board = table.active.seat.is_none() && roster.free_seats().next().is_some();
    let shows_code = (is_alone || is_board) && phone_link::link(table).is_some();
    if shows_code {
        phone_link::card(ui, table, (ui.available_height() - 170.0).clamp(100.0, ui.available_width()));
    } else {
        phone_link::button(ui, table, Button::new(tr!(language, "link-title")).icon(icon::QR_CODE).wide());
    }
    table.connection.invite(ui, language, is_alone && !shows_code, &mut table.commands);
    table.connection.warning(ui, language);
    if let Some(trouble) = roster.unsaved {
        widgets::warning(ui, tr!(language, "stop-unsaved", cause = trouble.describe(language)));
    }
    match table.active.seat.map(|seat| roster.is_ready(seat)) {
        None if shows_code => widgets::hint(ui, tr!(language, "link-shared-board")),
        None => widgets::hint(ui, tr!(language, "play-watching")),
        Some(false) if let Some(change) = latest_change(state, language) => {
            widgets::card(ui).stroke((1.5, theme::palette(ui).accent)).inner_margin(8).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.label(change);
            });
        }
        Some(false) if state.is_army_seen => {}
        Some(false) => widgets::hint(ui, how(state, language)),
        Some(true) if roster.free_seats().next().is_some() => {
            widgets::hint(ui, tr!(language, "net-waiting-seats"))
        }
        Some(true) => {
            let late = roster.members.iter().filter(|member| member.ready != member.seats);
            words::members(late, language).into_iter().for_each(|names| {
                widgets::hint(ui, tr!(language, "net-waiting-for", names = names));
            });
        }
    }
    if state.is_army_seen && table.active.seat.is_some() {
        army::seen_card(ui, table, rng);
    }
    if !shows_code || !is_alone {
        chat::show(ui, table, ui.available_height() - chat::SURROUND);
    }
}

/// What the leader has changed since the last game, for someone who has to say ready to it.
fn latest_change(state: &ClientState, language: Language) -> Option<String> {
    let is_change = |content: &Content| {
        matches!(
            content,
            Content::RulesChanged { .. } | Content::CallsChanged { .. } | Content::PartnersChanged
        )
    };
    let line =
        state.chat.iter().rfind(|line| is_change(&line.content) && line.number > state.last_line_in_game)?;
    (state.roster.leader != state.me).then(|| line.describe(language))
}

fn table_buttons(ui: &mut Ui, table: &mut Table, state: &ClientState) {
    let language = *table.language;
    let roster = &state.roster;
    if roster.leader == state.me {
        if Button::tool(language, "net-terms", icon::SLIDERS_HORIZONTAL).clicked(ui) {
            let options = TableOptions::like(&roster.rules);
            table.commands.insert_resource(NewOptions {
                options,
                calls: roster.calls,
                locked: roster.locked,
            });
        }
        let is_for_four = roster.rules.seating == Seating::Four;
        if Button::tool(language, "net-change-partners", icon::ARROWS_CLOCKWISE).clicked_if(is_for_four, ui) {
            table.ask(Request::ChangePartners);
        }
    }
    if Button::new(tr!(language, "net-leave")).icon(icon::SIGN_OUT).wide().clicked(ui) {
        table.commands.run_system_cached(connection::leave);
    }
}
