//! A network table before its game: taking seats, deploying, and saying ready.

use std::rc::Rc;

use bevy_egui::egui::{Key, Panel, RichText, Ui};
use egui_phosphor::regular as icon;

use super::{chat, connection_warning, lobby::Lobby, seats::Seating};
use crate::{
    app::{
        Desk,
        board::{Placement, Scene},
        play::{PANEL_WIDTH, Play, table_title},
        screens::{Arranger, Screen, network_options},
        settings::TableChoice,
        theme,
        widgets::{self, Answer, Button},
    },
    host::guest::{Guest, Status},
    language::{Describe, Language},
    net::{Management, Member, Order, Roster},
    rules::{BySeat, Event, Marks, Millis, Seat, View, Viewer},
    tr,
};

pub struct Gathering {
    guest: Rc<Guest>,
    /// The game whose result has been seen.
    played: Option<u64>,
    arranger: Arranger,
    lobby: Lobby,
    /// The terms as the leader is changing them.
    new_terms: Option<TableChoice>,
    leaving: bool,
}

impl Gathering {
    pub fn new(guest: Rc<Guest>, played: Option<u64>) -> Self {
        Self {
            guest,
            played,
            arranger: Arranger::default(),
            lobby: Lobby::default(),
            new_terms: None,
            leaving: false,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Screen> {
        let mut mirror = self.guest.mirror();
        let (status, roster, me) = (mirror.status.clone(), mirror.roster.clone(), mirror.myself().cloned());
        let game = mirror.game.as_ref().filter(|game| Some(game.id) != self.played);
        let has_begun = game.is_some_and(|game| !game.view.events().is_empty());
        let notices = std::mem::take(&mut mirror.notices);
        drop(mirror);
        notices.into_iter().for_each(|notice| super::tell(desk, notice));
        match (status, me) {
            _ if has_begun => return Some(Screen::Play(Box::new(Play::remote(self.guest.clone())?))),
            (Status::Over(trouble), _) => {
                desk.warn(trouble.describe(desk.language));
                return Some(Screen::home());
            }
            (Status::Lobby, _) => self.leaving |= self.lobby.show(ui, desk, &self.guest),
            (_, Some(me)) => self.table(ui, desk, &roster, &me),
            (_, None) => self.leaving |= waiting(ui, desk.language),
        }
        let answer = self.leaving.then(|| super::leave(ui, desk.language, &self.guest))??;
        self.leaving = false;
        (answer == Answer::Yes).then(Screen::home)
    }

    fn table(&mut self, ui: &mut Ui, desk: &mut Desk, roster: &Roster, me: &Member) {
        let left = Panel::left("seats").resizable(false).exact_size(256.0).frame(widgets::panel_frame(ui));
        let about_table = left.show(ui, |ui| self.table_panel(ui, desk, roster, me)).inner;
        let about_army = widgets::side_panel(ui, PANEL_WIDTH, |ui| self.army_panel(ui, desk, roster, me));
        let orders =
            [about_table, about_army, self.board(ui, desk, roster, me), self.terms_dialog(ui, desk.language)];
        for order in orders.into_iter().flatten() {
            if !self.guest.order(order) {
                desk.inform(tr!(desk.language, "net-reconnecting"));
            }
        }
    }

    fn table_panel(&mut self, ui: &mut Ui, desk: &mut Desk, roster: &Roster, me: &Member) -> Option<Order> {
        let (language, terms, mut locked) = (desk.language, roster.terms, roster.locked);
        widgets::split(ui, "seats foot", |ui| {
            if roster.leader == me.id {
                widgets::switch(ui, &mut locked, &tr!(language, "net-lock"));
                if Button::new(tr!(language, "net-terms")).icon(icon::SLIDERS_HORIZONTAL).wide().clicked(ui) {
                    self.new_terms.insert(TableChoice::default()).set_terms(terms);
                }
            }
            self.leaving |= Button::new(tr!(language, "net-leave")).icon(icon::SIGN_OUT).wide().clicked(ui);
        });
        ui.label(RichText::new(table_title(&terms.rules(), language)).strong());
        let clock = terms.rules().move_seconds.map(|seconds| tr!(language, "net-clock", seconds = seconds));
        let notes = [
            (!terms.quiet_draw, "net-no-quiet-draw"),
            (!terms.tracker, "net-no-tracker"),
            (terms.stand_in, "net-stand-in"),
            (roster.locked, "lobby-locked"),
        ];
        let notes = notes.into_iter().filter(|&(applies, _)| applies).map(|(_, key)| tr!(language, key));
        let notes: Vec<_> =
            [clock.unwrap_or_else(|| tr!(language, "setup-no-clock"))].into_iter().chain(notes).collect();
        widgets::hint(ui, notes.join(" · "));
        self.invitation(ui, desk, roster);
        connection_warning(ui, language, &self.guest);
        let order = Seating { roster, me: me.id, language }.show(ui);
        order.or((locked != roster.locked).then_some(Order::Manage(Management::Lock(locked))))
    }

    fn invitation(&self, ui: &mut Ui, desk: &mut Desk, roster: &Roster) {
        let (Some(invitation), language) = (self.guest.invitation(), desk.language) else { return };
        let button = Button::new(tr!(language, "net-copy")).icon(icon::COPY).lit(roster.members.len() == 1);
        if button.wide().clicked(ui) {
            ui.copy_text(tr!(language, "net-invitation", invitation = invitation.to_string()));
            desk.inform(tr!(language, "net-copied"));
        }
        match invitation.relay.as_ref().map(|relay| (relay.to_string(), self.guest.server())) {
            Some((relay, Some(server))) if !server.reaches_relay() => {
                desk.wake_in(Millis(1000));
                let text = RichText::new(tr!(language, "net-relay-unreached", relay = relay));
                ui.label(text.size(12.5).color(theme::palette(ui).danger));
            }
            Some((relay, _)) => widgets::hint(ui, tr!(language, "net-relay", relay = relay)),
            None if invitation.stays_on_lan() => widgets::hint(ui, tr!(language, "net-lan-only")),
            None => {}
        }
    }

    fn army_panel(&mut self, ui: &mut Ui, desk: &mut Desk, roster: &Roster, me: &Member) -> Option<Order> {
        let (language, layout) = (desk.language, self.guest.mirror().layout);
        let order = me.seat.and_then(|_| {
            widgets::split(ui, "army foot", |ui| {
                let changed = self.arranger.buttons(ui, desk, layout).map(Order::Deploy);
                let (key, sign) =
                    if me.ready { ("net-unready", icon::X) } else { ("deploy-ready", icon::CHECK) };
                let ready = Button::new(tr!(language, key)).icon(sign).lit(!me.ready).tall().clicked(ui)
                    || widgets::typed(ui, Key::G);
                ready.then_some(Order::Ready(!me.ready)).or(changed)
            })
        });
        widgets::heading(ui, tr!(language, if me.seat.is_some() { "deploy-title" } else { "net-watching" }));
        let about = match me.seat {
            None => "play-watching",
            Some(_) if !me.ready => "deploy-how",
            Some(_) if roster.free_seats().next().is_some() => "net-waiting-seats",
            Some(_) => "net-waiting-ready",
        };
        widgets::hint(ui, tr!(language, about));
        chat::show(ui, language, &self.guest, ui.available_height() - 56.0);
        order
    }

    fn board(&mut self, ui: &mut Ui, desk: &mut Desk, roster: &Roster, me: &Member) -> Option<Order> {
        let (rules, area) = (roster.terms.rules(), ui.available_rect_before_wrap());
        let placement = Placement::new(ui, desk, area, rules.board, me.seat.unwrap_or(Seat::South));
        let (layout, partners) =
            Some(self.guest.mirror()).map(|mirror| (mirror.layout, mirror.partners_layout))?;
        let mut view = View::new(rules, me.seat.map_or(Viewer::Spectator, Viewer::Seat));
        let Some(seat) = me.seat else {
            Scene::new(desk, placement.geometry).pieces(&view, &Marks::default(), None);
            return None;
        };
        let seen = |other| {
            if other == seat { Some(layout) } else { partners.filter(|_| rules.partner(seat) == Some(other)) }
        };
        view.apply(Event::Revealed(BySeat::from_fn(seen)));
        self.arranger.board(ui, desk, &placement, &view, (seat, layout)).map(Order::Deploy)
    }

    fn terms_dialog(&mut self, ui: &Ui, language: Language) -> Option<Order> {
        let choice = self.new_terms.as_mut()?;
        let (done, dismissed) = widgets::dialog(ui, "terms", 420.0, |ui| {
            widgets::heading(ui, tr!(language, "net-terms"));
            network_options(ui, language, choice);
            Button::new(tr!(language, "done")).primary().wide().clicked(ui)
        });
        let terms = self.new_terms.take_if(|_| done || dismissed)?.terms();
        (done && terms != self.guest.mirror().roster.terms).then_some(Order::Manage(Management::Terms(terms)))
    }
}

/// Returns whether to give up.
fn waiting(ui: &mut Ui, language: Language) -> bool {
    widgets::sheet(ui, 320.0, |ui| {
        widgets::heading(ui, tr!(language, "net-connecting"));
        widgets::hint(ui, tr!(language, "net-connecting-about"));
        Button::new(tr!(language, "net-give-up")).wide().clicked(ui)
    })
}
