//! Who sits where at a network table, and what its leader can do about it.

use siguo_ai::{Level, Personality};
use siguo_rules::BySeat;
use siguo_session::{Management, Member, MemberId, Request, Roster};

use crate::app::prelude::*;

const ROW: f32 = 37.0;

pub(super) struct SeatList<'a> {
    pub roster: &'a Roster,
    pub me: MemberId,
    pub language: Language,
    pub scores: BySeat<Option<String>>,
    pub host_is_first_release: bool,
}

impl SeatList<'_> {
    fn leads(&self) -> bool {
        self.roster.leader == self.me
    }

    /// Partners are listed together.
    pub fn show(&self, ui: &mut Ui) -> Option<Request> {
        let (rules, mut requests) = (self.roster.options.rules(), Vec::new());
        for side in [rules.side(Seat::South), rules.enemies(Seat::South)] {
            widgets::card(ui)
                .inner_margin(6)
                .show(ui, |ui| requests.extend(side.iter().filter_map(|seat| self.seat(ui, seat))));
        }
        ScrollArea::vertical().id_salt("watchers").auto_shrink(false).min_scrolled_height(0.0).show(
            ui,
            |ui| {
                for member in self.roster.members.iter().filter(|member| member.seat.is_none()) {
                    let text =
                        format!("{} {}", icon::EYE, words::shown_name(&member.name, None, self.language));
                    let paint = |ui: &Ui, room| {
                        widgets::paint_line(
                            ui,
                            room,
                            Align2::LEFT_CENTER,
                            &text,
                            fonts::text(13.0),
                            theme::palette(ui).muted,
                        )
                    };
                    requests.extend(widgets::table_row(ui, ROW, |ui| self.removal(ui, member), paint));
                }
            },
        );
        requests.pop()
    }

    fn seat(&self, ui: &mut Ui, seat: Seat) -> Option<Request> {
        let (language, palette) = (self.language, theme::palette(ui));
        let (member, computer) = (self.roster.seated(seat), self.roster.computers[seat].as_deref());
        let (name, key, colour) = match (member, computer) {
            (Some(member), _) => {
                let crown =
                    if member.id == self.roster.leader { format!("{} ", icon::CROWN) } else { String::new() };
                let name = crown + &words::shown_name(&member.name, Some(seat), language);
                match member {
                    Member { present: false, .. } => (name, "net-away", palette.danger),
                    Member { ready: true, .. } => (name, "net-ready", palette.good),
                    _ => (name, "net-deploying", palette.muted),
                }
            }
            (_, Some(word)) => (words::computer_name(word, language), "card-computer", palette.good),
            _ => (seat.describe(language), "net-free", palette.muted),
        };
        let is_mine = member.is_some_and(|member| member.id == self.me);
        let buttons = |ui: &mut Ui| match member {
            Some(_) if is_mine => {
                Button::tool(language, "net-watch", icon::EYE).clicked(ui).then_some(Request::Sit(None))
            }
            Some(member) => self.removal(ui, member),
            None => {
                let fill = self.leads().then(|| self.fill(ui, seat, computer.is_some())).flatten();
                let sits = computer.is_none() && Button::new(tr!(language, "net-sit")).clicked(ui);
                sits.then_some(Request::Sit(Some(seat))).or(fill)
            }
        };
        widgets::table_row(ui, ROW, buttons, |ui, room| {
            widgets::paint_emblem(ui, room.left_center() + vec2(15.0, 0.0), 28.0, seat);
            let (room, ink) =
                (room.with_min_x(room.left() + 38.0), if is_mine { palette.accent } else { palette.text });
            widgets::paint_line(ui, room, Align2::LEFT_TOP, &name, fonts::bold(14.0), ink);
            widgets::paint_line(
                ui,
                room,
                Align2::LEFT_BOTTOM,
                &self.scores[seat]
                    .iter()
                    .fold(tr!(language, key), |state, score| format!("{state} · {score}")),
                fonts::text(12.0),
                colour,
            );
        })
    }

    fn removal(&self, ui: &mut Ui, member: &Member) -> Option<Request> {
        let button = Button::tool(self.language, "net-remove", icon::USER_MINUS);
        (self.leads() && member.id != self.me && button.clicked(ui))
            .then_some(Request::Manage(Management::Remove(member.id)))
    }

    fn fill(&self, ui: &mut Ui, seat: Seat, is_filled: bool) -> Option<Request> {
        let button = ui.add(Button::tool(self.language, "net-fill", icon::ROBOT));
        let is_known = |computer: &Personality| {
            !self.host_is_first_release
                || computer.style.is_none() && !matches!(computer.level, Level::Colonel | Level::General)
        };
        let label = |computer: Personality| {
            let about = computer.describe(self.language);
            computer.text("name", self.language).map_or(about.clone(), |name| format!("{name} · {about}"))
        };
        let computers =
            Level::ALL.map(Level::plain).into_iter().chain(Personality::characters()).filter(is_known);
        let options = computers.map(|computer| (Some(computer.to_string()), label(computer)));
        let options = is_filled.then(|| (None, tr!(self.language, "net-unfill"))).into_iter().chain(options);
        widgets::menu(&button, 250.0, options).map(|word| Request::Manage(Management::Fill(seat, word)))
    }
}
