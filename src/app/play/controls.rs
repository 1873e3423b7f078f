//! Everything that a player can do at the table, other than move.

use bevy_egui::egui::{Key, Stroke, Ui};
use egui_phosphor::regular as icon;

use super::{Coach, Play, Remote};
use crate::{
    app::{
        Desk,
        review::Viewer,
        screens::Screen,
        settings::Pace,
        theme,
        widgets::{self, Answer, Button},
    },
    host::guest::Status,
    language::{Describe, Language},
    rules::{Action, Event, Field, Refusal, Seat, defeat, draw, turn::TIMEOUT_LIMIT},
    tr,
};

#[derive(Clone, Copy)]
pub enum Order {
    Act(Seat, Action),
    Ask(Question),
    TogglePause,
    Skip,
    TakeBack(Seat),
    Hint(Seat),
    Review,
    Rematch,
    Home,
}

/// An action that costs the game, and so is asked about first.
#[derive(Clone, Copy)]
pub struct Question(Seat, Action);

impl Play {
    pub(super) fn controls(&self, ui: &mut Ui, desk: &mut Desk) -> Option<Order> {
        let (language, view) = (desk.language, self.view());
        if let Some(remote) = self.session.remote() {
            return self.remote_controls(ui, desk, remote);
        }
        if view.is_over() {
            let rematch = Button::new(tr!(language, "play-rematch"))
                .icon(icon::ARROW_CLOCKWISE)
                .primary()
                .tall()
                .clicked(ui);
            let other = ui.columns_const(|[left, right]| {
                let review = Button::new(tr!(language, "play-review"))
                    .icon(icon::FILM_STRIP)
                    .wide()
                    .clicked_if(self.conclusion.is_some(), left);
                let home = Button::new(tr!(language, "play-home")).icon(icon::HOUSE).wide().clicked(right);
                review.then_some(Order::Review).or(home.then_some(Order::Home))
            });
            return rematch.then_some(Order::Rematch).or(other);
        }
        let mut order = match self.player() {
            Some(seat) => self.player_controls(ui, desk, seat),
            None if self.standing_human().is_some() => None,
            None => {
                widgets::hint(
                    ui,
                    tr!(language, if self.seat.is_some() { "play-out" } else { "play-watching" }),
                );
                let skip = Button::new(tr!(language, "play-skip")).icon(icon::FAST_FORWARD).primary().wide();
                skip.clicked_if(!self.skipping, ui).then_some(Order::Skip)
            }
        };
        ui.horizontal(|ui| {
            if let Some(seat) = self.local.as_ref().and_then(|local| local.rematch.plan().only_human()) {
                let has_played = |event: &Event| matches!(*event, Event::Moved { seat: by, .. } | Event::TimedOut { seat: by } if by == seat);
                let button = Button::new(tr!(language, "play-take-back")).only_icon(icon::ARROW_U_UP_LEFT);
                if button.clicked_if(view.events().iter().any(has_played), ui) {
                    order = Some(Order::TakeBack(seat));
                }
            }
            if let Some(seat) = self.player() {
                let may_ask = view.flow().turn == seat && self.coach.is_none() && !self.curtain;
                let button = Button::new(tr!(language, "hint-ask")).only_icon(icon::LIGHTBULB);
                if button.clicked_if(may_ask, ui) || may_ask && widgets::typed(ui, Key::H) {
                    order = Some(Order::Hint(seat));
                }
            }
            let pace = ui.scope(|ui| widgets::choice_of(ui, language, &mut desk.settings.pace, &Pace::ALL));
            pace.response.on_hover_text(tr!(language, "play-pace"));
        });
        ui.horizontal(|ui| {
            let (key, sign) =
                if self.paused { ("play-resume", icon::PLAY) } else { ("play-pause", icon::PAUSE) };
            let pause = Button::new(tr!(language, key)).only_icon(sign);
            if pause.lit(self.paused).clicked(ui) || widgets::typed(ui, Key::P) {
                order = Some(Order::TogglePause);
            }
            desk.settings_open |= Button::new(tr!(language, "settings")).only_icon(icon::GEAR).clicked(ui);
            if Button::new(tr!(language, "play-later")).only_icon(icon::HOUSE).clicked(ui) {
                order = Some(Order::Home);
            }
            order = self.leave_button(ui, language).or(order);
        });
        order
    }

    /// Nobody else would wait for a pause, a take-back or a hint.
    fn remote_controls(&self, ui: &mut Ui, desk: &mut Desk, remote: &Remote) -> Option<Order> {
        let language = desk.language;
        let order = match self.player() {
            Some(seat) => self.player_controls(ui, desk, seat),
            None if self.view().is_over() => {
                let rematch =
                    Button::new(tr!(language, "play-rematch")).icon(icon::ARROW_CLOCKWISE).primary().tall();
                rematch.clicked_if(!remote.is_gone(), ui).then_some(Order::Rematch)
            }
            None => {
                widgets::hint(
                    ui,
                    tr!(language, if self.seat.is_some() { "play-out" } else { "play-watching" }),
                );
                None
            }
        };
        let row = |ui: &mut Ui| {
            desk.settings_open |= Button::new(tr!(language, "settings")).only_icon(icon::GEAR).clicked(ui);
            // Without a connection there is nobody to tell of an escape.
            let is_cut_off = remote.guest.mirror().status != Status::AtTable;
            self.leave_button(ui, language).map(|order| if is_cut_off { Order::Home } else { order })
        };
        ui.horizontal(row).inner.or(order)
    }

    fn standing_human(&self) -> Option<Seat> {
        let mut standing = self.view().standing().iter().filter(|_| !self.view().is_over());
        self.player().or(standing.find(|&seat| self.humans.contains(seat)))
    }

    fn leave_button(&self, ui: &mut Ui, language: Language) -> Option<Order> {
        let order =
            self.standing_human().map_or(Order::Home, |seat| Order::Ask(Question(seat, Action::Leave)));
        Button::new(tr!(language, "play-leave")).icon(icon::SIGN_OUT).wide().clicked(ui).then_some(order)
    }

    fn player_controls(&self, ui: &mut Ui, desk: &Desk, seat: Seat) -> Option<Order> {
        let (language, view) = (desk.language, self.view());
        let check = |action: Action| action.check(view, seat, self.session.play_time(desk.now));
        let button = |ui: &mut Ui, action: Action, button: Button, about: &str| {
            let refusal = check(action).err();
            let response = ui.add_enabled(refusal.is_none() && !self.paused, button.wide());
            let why =
                refusal.map_or_else(|| tr!(language, "play-paused"), |refusal| refusal.describe(language));
            let is_fatal = action == Action::Surrender
                || action == Action::Pass && view.status(seat).timeouts + 1 >= TIMEOUT_LIMIT;
            let clicked = response.on_hover_text(tr!(language, about)).on_disabled_hover_text(why).clicked();
            clicked.then_some(if is_fatal {
                Order::Ask(Question(seat, action))
            } else {
                Order::Act(seat, action)
            })
        };
        let first = ui.columns_const(|[left, right]| {
            let pass = button(
                left,
                Action::Pass,
                Button::new(tr!(language, "play-pass")).icon(icon::SKIP_FORWARD),
                "play-pass-about",
            );
            let offer = Button::new(tr!(language, "play-offer")).icon(icon::HANDSHAKE);
            button(right, Action::OfferDraw, offer, "play-offer-about").or(pass)
        });
        let label = match check(Action::Surrender) {
            Err(Refusal::SurrenderInSeconds(seconds)) => {
                tr!(language, "play-surrender-seconds", seconds = seconds)
            }
            Err(Refusal::SurrenderInMoves(moves)) => tr!(language, "play-surrender-moves", moves = moves),
            _ => tr!(language, "play-surrender"),
        };
        button(ui, Action::Surrender, Button::new(label).icon(icon::FLAG), "play-surrender-about").or(first)
    }

    /// Not a modal dialog, since the clock runs on and the board stays in play.
    pub(super) fn offer_card(&self, ui: &mut Ui, desk: &Desk) -> Option<Order> {
        let (language, view) = (desk.language, self.view());
        let offer = view.flow().offer?;
        let seconds = (offer.lapses - self.session.play_time(desk.now)).whole_seconds();
        let asked = draw::awaited(view).iter().find(|&seat| self.humans.contains(seat));
        let card = widgets::card(ui).stroke(Stroke::new(1.5, theme::palette(ui).accent));
        let contents = |ui: &mut Ui| {
            ui.set_width(ui.available_width());
            ui.label(tr!(language, "offer-open", seat = offer.by.describe(language), seconds = seconds));
            let Some(seat) = asked else {
                widgets::hint(ui, tr!(language, "offer-waiting"));
                return None;
            };
            widgets::hint(ui, tr!(language, "offer-question", seat = seat.describe(language)));
            ui.columns_const(|[left, right]| {
                let refuse = Button::new(tr!(language, "offer-refuse"))
                    .wide()
                    .clicked(left)
                    .then_some(Action::RefuseDraw);
                let accept = Button::new(tr!(language, "offer-accept")).primary().wide().clicked(right);
                accept.then_some(Action::AcceptDraw).or(refuse).map(|action| Order::Act(seat, action))
            })
        };
        card.show(ui, contents).inner
    }

    pub(super) fn ask(&mut self, ui: &Ui, desk: &Desk) -> Option<Order> {
        let (Question(seat, action), language) = (self.question?, desk.language);
        let (topic, deed) = match action {
            Action::Leave => ("leave", "play-leave"),
            Action::Pass => ("pass", "play-pass"),
            _ => ("surrender", "play-surrender"),
        };
        let body = match (defeat::partner_stands(self.view(), seat), action) {
            (true, Action::Leave) => "ask-void",
            (true, _) => "ask-partner-plays-on",
            (false, _) => "ask-lose",
        };
        let title = tr!(language, &format!("ask-{topic}"));
        let answer = widgets::confirm(ui, language, &title, &tr!(language, body), &tr!(language, deed))?;
        self.question = None;
        (answer == Answer::Yes).then_some(Order::Act(seat, action))
    }

    pub(super) fn obey(&mut self, desk: &mut Desk, order: Order) -> Option<Screen> {
        match order {
            Order::Act(seat, action) => {
                if !self.session.act(seat, action) {
                    desk.inform(tr!(desk.language, "net-reconnecting"));
                }
            }
            Order::Ask(question) => self.question = Some(question),
            Order::TogglePause => self.paused = !self.paused,
            Order::Skip => (self.skipping, self.paused) = (true, false),
            Order::TakeBack(seat) => self.session.take_back(seat),
            Order::Hint(seat) => {
                self.session.note_help();
                self.coach = Some(Coach::ask(desk, self.view().clone(), seat));
            }
            Order::Review => {
                let conclusion = self.conclusion.take()?;
                return Some(Screen::Viewer(Box::new(Viewer::new(
                    desk,
                    conclusion.id,
                    conclusion.game,
                    None,
                ))));
            }
            Order::Rematch => return self.rematch(desk),
            Order::Home if self.local.is_none() => self.leaving = true,
            Order::Home => return Some(Screen::home()),
        }
        None
    }
}
