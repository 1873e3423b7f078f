//! Who sits where at a network table, and what its leader can do about it.

use bevy_egui::egui::{Align, Align2, Layout, Popup, Rect, ScrollArea, Ui, vec2};
use egui_phosphor::regular as icon;

use super::{level_name, shown_name};
use crate::{
    ai::Level,
    app::{
        theme::{self, fonts},
        widgets::{self, Button},
    },
    language::{Describe, Language},
    net::{Management, Member, MemberId, Order, Roster},
    rules::Seat,
    tr,
};

pub struct Seating<'a> {
    pub roster: &'a Roster,
    pub me: MemberId,
    pub language: Language,
}

impl Seating<'_> {
    fn leads(&self) -> bool {
        self.roster.leader == self.me
    }

    /// Partners are listed together.
    pub fn show(&self, ui: &mut Ui) -> Option<Order> {
        let (rules, mut order) = (self.roster.terms.rules(), None);
        for side in [rules.side(Seat::South), rules.enemies(Seat::South)] {
            widgets::card(ui).inner_margin(6).show(ui, |ui| {
                for seat in side.iter() {
                    order = self.seat(ui, seat).or(order.take());
                }
            });
        }
        ScrollArea::vertical().id_salt("watchers").auto_shrink(false).min_scrolled_height(0.0).show(
            ui,
            |ui| {
                for member in self.roster.members.iter().filter(|member| member.seat.is_none()) {
                    order = row(
                        ui,
                        |ui| self.removal(ui, member),
                        |ui, room| {
                            let text =
                                format!("{} {}", icon::EYE, shown_name(&member.name, None, self.language));
                            widgets::paint_line(
                                ui,
                                room,
                                Align2::LEFT_CENTER,
                                &text,
                                fonts::text(13.0),
                                theme::palette(ui).muted,
                            );
                        },
                    )
                    .or(order.take());
                }
            },
        );
        order
    }

    fn seat(&self, ui: &mut Ui, seat: Seat) -> Option<Order> {
        let (language, palette) = (self.language, theme::palette(ui));
        let (member, computer) = (self.roster.seated(seat), self.roster.computers[seat].as_deref());
        let (name, state, colour) = match (member, computer) {
            (Some(member), _) => {
                let (key, colour) = match member {
                    Member { present: false, .. } => ("net-away", palette.danger),
                    Member { ready: true, .. } => ("net-ready", palette.good),
                    _ => ("net-deploying", palette.muted),
                };
                let crown =
                    if member.id == self.roster.leader { format!("{} ", icon::CROWN) } else { String::new() };
                (crown + &shown_name(&member.name, Some(seat), language), tr!(language, key), colour)
            }
            (_, Some(word)) => (level_name(word, language), tr!(language, "card-computer"), palette.good),
            _ => (seat.describe(language), tr!(language, "net-free"), palette.muted),
        };
        let buttons = |ui: &mut Ui| match member {
            Some(member) if member.id == self.me => Button::new(tr!(language, "net-watch"))
                .only_icon(icon::EYE)
                .clicked(ui)
                .then_some(Order::Sit(None)),
            Some(member) => self.removal(ui, member),
            None => {
                let fill = self.leads().then(|| self.fill(ui, seat, computer.is_some())).flatten();
                let sits = computer.is_none() && Button::new(tr!(language, "net-sit")).clicked(ui);
                sits.then_some(Order::Sit(Some(seat))).or(fill)
            }
        };
        row(ui, buttons, |ui, room| {
            widgets::paint_emblem(ui, room.left_center() + vec2(15.0, 0.0), 28.0, seat);
            let room = room.with_min_x(room.left() + 38.0);
            let is_mine = member.is_some_and(|member| member.id == self.me);
            let ink = if is_mine { palette.accent } else { palette.text };
            widgets::paint_line(ui, room, Align2::LEFT_TOP, &name, fonts::bold(14.0), ink);
            widgets::paint_line(ui, room, Align2::LEFT_BOTTOM, &state, fonts::text(12.0), colour);
        })
    }

    fn removal(&self, ui: &mut Ui, member: &Member) -> Option<Order> {
        let button = Button::new(tr!(self.language, "net-remove")).only_icon(icon::USER_MINUS);
        (self.leads() && member.id != self.me && button.clicked(ui))
            .then_some(Order::Manage(Management::Remove(member.id)))
    }

    fn fill(&self, ui: &mut Ui, seat: Seat, is_filled: bool) -> Option<Order> {
        let language = self.language;
        let button = ui.add(Button::new(tr!(language, "net-fill")).only_icon(icon::ROBOT));
        let levels = Level::ALL.map(|level| (Some(level.word().to_owned()), level.describe(language)));
        let options = levels.into_iter().chain(is_filled.then(|| (None, tr!(language, "net-unfill"))));
        let menu = Popup::menu(&button)
            .width(140.0)
            .show(|ui| options.filter(|(_, label)| Button::new(label).wide().clicked(ui)).last());
        menu?.inner.map(|(word, _)| Order::Manage(Management::Fill(seat, word)))
    }
}

/// Buttons on the right, and whatever is painted in the room that they leave.
fn row(
    ui: &mut Ui,
    buttons: impl FnOnce(&mut Ui) -> Option<Order>,
    paint: impl FnOnce(&Ui, Rect),
) -> Option<Order> {
    let contents = |ui: &mut Ui| {
        let order = buttons(ui);
        let room = ui.allocate_space(vec2(ui.available_width(), 37.0)).1;
        paint(ui, room);
        order
    };
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 37.0),
        Layout::right_to_left(Align::Center),
        contents,
    )
    .inner
}
