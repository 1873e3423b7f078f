//! Playing with friends: hosting, joining, a server's list, and a table before its game.

pub mod chat;
mod gathering;
mod hosting;
mod joining;
mod lobby;
mod seats;

use bevy_egui::egui::{RichText, Ui};
use egui_phosphor::regular as icon;
pub use gathering::Gathering;
pub use hosting::Hosting;
pub use joining::Joining;

use super::{
    Desk,
    screens::Screen,
    theme,
    widgets::{self, Answer},
};
use crate::{
    ai::{self, Level},
    files::{
        layouts::Shelf,
        profile::{NAME_LIMIT, Profile},
    },
    host::guest::{Guest, Kit, Notice, Status, Visit, Visitor},
    language::{Describe, Language},
    net::{Denial, Invitation},
    rules::Seat,
    tr,
};

pub fn kit(desk: &mut Desk) -> Kit {
    let profile = Profile::peek(&desk.store);
    let usual = desk.settings.default_layout.as_ref().and_then(|id| Shelf::load_one(&desk.store, id));
    let layout = usual.map_or_else(|| ai::deploy(&mut desk.rng), |card| card.layout);
    Kit {
        visitor: Visitor { title: profile.title(), name: profile.name, layout, is_person: true },
        store: desk.store.clone(),
        clock: desk.clock.clone(),
        wake: Box::new(desk.waker()),
    }
}

pub fn join(desk: &mut Desk, invitation: Invitation) -> Screen {
    Screen::gathering(Guest::join(kit(desk), invitation, false))
}

pub fn resume(desk: &mut Desk, visit: Visit) -> Option<Screen> {
    Guest::resume(kit(desk), visit)
        .map_err(|fault| desk.warn(fault.describe(desk.language)))
        .ok()
        .map(Screen::gathering)
}

fn name_field(ui: &mut Ui, desk: &mut Desk, name: &mut String) {
    let language = desk.language;
    let edit = |ui: &mut Ui| widgets::text_line(ui, name, &tr!(language, "net-name-about"), NAME_LIMIT);
    if widgets::field(ui, tr!(language, "net-name"), edit).changed() {
        desk.or_warn(Profile::rename(&desk.store, name));
    }
}

/// Someone who gave no name goes by their seat.
pub fn shown_name(name: &str, seat: Option<Seat>, language: Language) -> String {
    match seat {
        _ if !name.is_empty() => name.into(),
        Some(seat) => seat.describe(language),
        None => tr!(language, "net-nameless"),
    }
}

/// A later release's level has no name here.
pub fn level_name(word: &str, language: Language) -> String {
    word.parse().map_or_else(|_| tr!(language, "card-computer"), |level: Level| level.describe(language))
}

pub fn tell(desk: &mut Desk, notice: Notice) {
    let language = desk.language;
    match notice {
        Notice::Denied(denial @ Denial::LayoutSeen) => desk.warn(denial.describe(language)),
        Notice::Denied(denial) => desk.inform(denial.describe(language)),
        Notice::Refused(refusal) => desk.inform(refusal.describe(language)),
        Notice::Unsaved(fault) => desk.warn(tr!(language, "unsaved", cause = fault.describe(language))),
    }
}

pub fn connection_warning(ui: &mut Ui, language: Language, guest: &Guest) {
    let text = match &guest.mirror().status {
        Status::Reconnecting => tr!(language, "net-reconnecting"),
        Status::Over(trouble) => trouble.describe(language),
        _ => return,
    };
    ui.label(
        RichText::new(format!("{} {text}", icon::WIFI_SLASH)).size(12.5).color(theme::palette(ui).danger),
    );
}

/// Leaves the table, but asks first if it would close on others. `None` while that question is open.
pub fn leave(ui: &Ui, language: Language, guest: &Guest) -> Option<Answer> {
    let answer = match guest.server().is_some() && guest.mirror().roster.members.len() > 1 {
        true => {
            let [title, body, deed] =
                ["close-title", "close-body", "close-deed"].map(|key| tr!(language, key));
            widgets::confirm(ui, language, &title, &body, &deed)?
        }
        false => Answer::Yes,
    };
    if answer == Answer::Yes {
        guest.leave();
    }
    Some(answer)
}
