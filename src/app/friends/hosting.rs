//! Setting up a table for friends. No socket is opened until it is started.

use bevy_egui::egui::{Key, RichText, Ui};
use egui_phosphor::regular as icon;

use super::{kit, name_field};
use crate::{
    app::{
        Desk,
        screens::{Screen, network_options},
        theme,
        widgets::{self, Button},
    },
    files::profile::Profile,
    host::{guest::Guest, hall::Reach},
    language::Describe,
    net::{Relay, USUAL_RELAY},
    tr,
};

pub struct Hosting {
    name: String,
    /// Chosen anew for each table, so that nobody reaches out by habit.
    over_internet: bool,
    announced: bool,
}

impl Hosting {
    pub fn open(desk: &Desk) -> Self {
        Self { name: Profile::peek(&desk.store).name, over_internet: false, announced: true }
    }

    fn reach(&self, desk: &Desk) -> Option<Reach> {
        if self.over_internet {
            desk.settings.relay.parse().ok().map(|relay| Reach::Anyone(Some(relay)))
        } else {
            Some(Reach::Lan)
        }
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Screen> {
        let (language, reach) = (desk.language, self.reach(desk));
        let (back, start) = widgets::side_panel(ui, 440.0, |ui| {
            let buttons = widgets::split(ui, "host foot", |ui| {
                ui.columns_const(|[left, right]| {
                    let back = Button::new(tr!(language, "back")).icon(icon::ARROW_LEFT).tall().clicked(left);
                    (
                        back,
                        Button::new(tr!(language, "host-start"))
                            .primary()
                            .tall()
                            .clicked_if(reach.is_some(), right),
                    )
                })
            });
            widgets::heading(ui, tr!(language, "net-terms"));
            network_options(ui, language, &mut desk.settings.table);
            buttons
        });
        widgets::sheet(ui, 460.0, |ui| self.connection(ui, desk));
        if back || widgets::goes_back(ui) || widgets::typed(ui, Key::Escape) {
            return Some(Screen::home());
        }
        let (reach, terms) = (reach.filter(|_| start)?, desk.settings.table.terms());
        let hosted = Guest::host(kit(desk), terms, reach, self.announced);
        hosted.map_err(|fault| desk.warn(fault.describe(language))).ok().map(Screen::gathering)
    }

    fn connection(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let language = desk.language;
        widgets::heading(ui, tr!(language, "home-host"));
        name_field(ui, desk, &mut self.name);
        let reaches = [(false, tr!(language, "host-lan")), (true, tr!(language, "host-internet"))];
        widgets::field(ui, tr!(language, "host-reach"), |ui| {
            widgets::choice(ui, &mut self.over_internet, reaches)
        });
        if self.over_internet {
            let relay = &mut desk.settings.relay;
            widgets::field(ui, tr!(language, "host-relay"), |ui| {
                if Button::new(tr!(language, "host-relay-usual"))
                    .only_icon(icon::ARROW_COUNTER_CLOCKWISE)
                    .clicked_if(relay != USUAL_RELAY, ui)
                {
                    *relay = USUAL_RELAY.into();
                }
                widgets::text_line(ui, relay, "https://", 200)
            });
            match relay.parse::<Relay>() {
                Ok(_) if relay == USUAL_RELAY => widgets::hint(ui, tr!(language, "host-relay-about-usual")),
                Ok(_) => widgets::hint(ui, tr!(language, "host-relay-about")),
                Err(_) => drop(
                    ui.label(RichText::new(tr!(language, "host-relay-bad")).color(theme::palette(ui).danger)),
                ),
            }
        } else {
            widgets::hint(ui, tr!(language, "host-lan-about"));
        }
        widgets::switch(ui, &mut self.announced, &tr!(language, "host-announce"));
        ui.separator();
        widgets::hint(ui, tr!(language, "host-trust"));
    }
}
