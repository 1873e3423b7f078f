//! Joining by an invitation, or a table on the LAN.

use bevy_egui::egui::{Key, RichText, ScrollArea, Ui};
use egui_phosphor::regular as icon;

use super::{name_field, shown_name};
use crate::{
    app::{
        Desk,
        screens::Screen,
        theme,
        widgets::{self, Button},
    },
    files::profile::Profile,
    language::{Describe, Language},
    net::{Invitation, InvitationFault, discovery::Lookout, limits},
    tr,
};

pub struct Joining {
    name: String,
    text: String,
    read: Result<Invitation, InvitationFault>,
    lookout: Option<Lookout>,
}

impl Joining {
    pub fn open(desk: &Desk) -> Self {
        let name = Profile::peek(&desk.store).name;
        Self {
            name,
            text: String::new(),
            read: Err(InvitationFault::Absent),
            lookout: Lookout::new(desk.waker()),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Screen> {
        let language = desk.language;
        let back = widgets::top_bar(ui, language, |ui| widgets::heading(ui, tr!(language, "home-join")));
        let chosen = widgets::sheet(ui, 560.0, |ui| {
            name_field(ui, desk, &mut self.name);
            ui.separator();
            let invited = self.invitation(ui, language);
            ui.separator();
            self.neighbours(ui, language).or(invited)
        });
        let leaves = back || widgets::typed(ui, Key::Escape);
        leaves.then(Screen::home).or_else(|| Some(super::join(desk, chosen?)))
    }

    fn invitation(&mut self, ui: &mut Ui, language: Language) -> Option<Invitation> {
        // One more than may be read, so that too much is refused rather than cut short.
        if widgets::text_area(
            ui,
            &mut self.text,
            &tr!(language, "join-paste"),
            3,
            limits::INVITATION_TEXT + 1,
        )
        .changed()
        {
            self.read = self.text.parse();
        }
        match &self.read {
            Err(_) if self.text.trim().is_empty() => widgets::hint(ui, tr!(language, "join-about")),
            Err(fault) => drop(
                ui.label(RichText::new(fault.describe(language)).size(12.5).color(theme::palette(ui).danger)),
            ),
            Ok(Invitation { relay: Some(relay), .. }) => {
                widgets::hint(ui, tr!(language, "join-by-relay", relay = relay.to_string()))
            }
            Ok(invitation) => widgets::hint(
                ui,
                tr!(language, if invitation.stays_on_lan() { "join-on-lan" } else { "join-direct" }),
            ),
        }
        let join = Button::new(tr!(language, "join-start")).icon(icon::SIGN_IN).primary().tall();
        join.clicked_if(self.read.is_ok(), ui).then(|| self.read.clone().ok()).flatten()
    }

    fn neighbours(&self, ui: &mut Ui, language: Language) -> Option<Invitation> {
        ui.label(tr!(language, "join-lan"));
        let found = self.lookout.as_ref().map(Lookout::found).unwrap_or_default();
        if found.is_empty() {
            widgets::hint(
                ui,
                tr!(language, if self.lookout.is_some() { "join-looking" } else { "join-cannot-look" }),
            );
        }
        let mut chosen = None;
        ScrollArea::vertical().id_salt("neighbours").max_height(160.0).show(ui, |ui| {
            for found in found {
                let (key, sign) = if found.invitation.table.is_some() {
                    ("join-table", icon::USERS_FOUR)
                } else {
                    ("join-server", icon::HARD_DRIVES)
                };
                if Button::new(tr!(language, key, name = shown_name(&found.name, None, language)))
                    .icon(sign)
                    .wide()
                    .clicked(ui)
                {
                    chosen = Some(found.invitation);
                }
            }
        });
        chosen
    }
}
