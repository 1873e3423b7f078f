//! Setting up a table for friends. No socket is opened until it is started.

use bevy_egui::egui::CollapsingHeader;
use siguo_net::{Reach, Relay, USUAL_RELAY};

use crate::app::{
    back,
    connection::OpenTable,
    panels::{player_name::PlayerName, table_options},
    prelude::*,
};

/// Chosen anew for each table, so that nobody reaches out by habit.
#[derive(Resource)]
struct Openness {
    over_internet: bool,
    announced: bool,
}

impl Default for Openness {
    fn default() -> Self {
        Self { over_internet: false, announced: true }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.scope_resource::<Openness>(Screen::Hosting).scope_resource::<PlayerName>(Screen::Hosting);
    app.add_panels(Screen::Hosting, (options, connection)).on_back(Screen::Hosting, go_to(Screen::Home));
}

fn options(
    mut ui: ResMut<RootUi>,
    chosen: Res<Openness>,
    mut settings: ResMut<Settings>,
    language: Res<Language>,
    mut commands: Commands,
) {
    let reach = match chosen.over_internet {
        true => settings.relay.parse().ok().map(|relay| Reach::Anyone(Some(relay))),
        false => Some(Reach::Lan),
    };
    widgets::side_panel(&mut ui, 440.0, |ui| {
        if back::form_buttons(ui, *language, tr!(language, "host-start"), reach.is_some(), &mut commands)
            && let Some(reach) = reach
        {
            commands.queue(OpenTable::Host { reach, announced: chosen.announced && !chosen.over_internet });
        }
        widgets::heading(ui, tr!(language, "net-terms"));
        table_options::show(ui, *language, &mut settings.table.options);
    });
}

fn connection(
    ui: Res<RootUi>,
    mut chosen: ResMut<Openness>,
    mut name: ResMut<PlayerName>,
    mut settings: ResMut<Settings>,
    language: Res<Language>,
    saver: Res<Saver>,
) {
    let language = *language;
    widgets::sheet(&ui, 460.0, |ui| {
        widgets::heading(ui, tr!(language, "home-host"));
        name.field(ui, language, &saver);
        let reaches = words::labelled(language, [(false, "host-lan"), (true, "host-internet")]);
        widgets::field(ui, tr!(language, "host-reach"), |ui| {
            widgets::choice(ui, &mut chosen.over_internet, reaches)
        });
        if chosen.over_internet {
            widgets::hint(ui, tr!(language, "host-internet-about"));
            let is_wrong = settings.relay.parse::<Relay>().is_err();
            let advanced =
                CollapsingHeader::new(tr!(language, "host-advanced")).open(is_wrong.then_some(true));
            advanced.show(ui, |ui| relay_field(ui, language, &mut settings.relay));
        } else {
            widgets::hint(ui, tr!(language, "host-lan-about"));
            widgets::switch(ui, &mut chosen.announced, &tr!(language, "host-announce"));
        }
        ui.separator();
        widgets::hint(ui, tr!(language, "host-trust"));
    });
}

fn relay_field(ui: &mut Ui, language: Language, relay: &mut String) {
    widgets::field(ui, tr!(language, "host-relay"), |ui| {
        if Button::tool(language, "host-relay-usual", icon::ARROW_COUNTER_CLOCKWISE)
            .clicked_if(relay != USUAL_RELAY, ui)
        {
            *relay = USUAL_RELAY.into();
        }
        widgets::text_line(ui, relay, "https://", 200)
    });
    match relay.parse::<Relay>() {
        Ok(_) if relay == USUAL_RELAY => widgets::hint(ui, tr!(language, "host-relay-about-usual")),
        Ok(_) => widgets::hint(ui, tr!(language, "host-relay-about")),
        Err(_) => widgets::warning(ui, tr!(language, "host-relay-bad")),
    }
}
