//! The panel beside a game: whose turn it is or who won, and the lists.

use bevy_egui::egui::{Key, RichText, Ui};

use super::{MoveList, Play, controls::Order, lists};
use crate::{
    app::{
        Desk, friends,
        theme::{self, fonts},
        widgets,
    },
    language::{Describe, Language},
    rules::{Direction, Field, RuleSet, Rules, Seating},
    tr,
};

pub const PANEL_WIDTH: f32 = 232.0;
const CHAT_HEIGHT: f32 = 84.0;

/// The quiet draw is announced when it is this many moves away.
const QUIET_WARNING: u32 = 30;

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Moves,
    Losses,
    Tracker,
    Ranks,
}

pub fn mode_name(rules: &Rules, language: Language) -> String {
    match rules.seating {
        Seating::Four => rules.mode.describe(language),
        _ => tr!(language, &format!("duel-{}", rules.mode)),
    }
}

pub fn table_title(rules: &Rules, language: Language) -> String {
    let set = if rules.direction == Direction::Clockwise { RuleSet::Classic } else { RuleSet::Qq };
    tr!(language, "table-title", mode = mode_name(rules, language), rules = set.describe(language))
}

impl Play {
    pub(super) fn panel(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Order> {
        let language = desk.language;
        let order = widgets::split(ui, "play foot", |ui| {
            if let Some(remote) = self.session.remote() {
                friends::chat::show(ui, language, &remote.guest, CHAT_HEIGHT);
            }
            self.controls(ui, desk)
        });
        self.status(ui, language);
        if let Some(remote) = self.session.remote() {
            friends::connection_warning(ui, language, &remote.guest);
        }
        let answer = self.offer_card(ui, desk);

        if let Some(coach) = &self.coach {
            coach.card(ui, language);
        }
        let tabs = [
            (Tab::Moves, "tab-moves", true),
            (Tab::Losses, "tab-losses", self.seat.is_some()),
            (Tab::Tracker, "tab-tracker", self.tracker.is_some()),
            (Tab::Ranks, "tab-ranks", true),
        ];
        let tabs = tabs.into_iter().filter(|&(.., is_offered)| is_offered);
        if self.tab == Tab::Tracker && self.tracker.is_none() && !self.curtain {
            self.tab = Tab::Moves;
        }
        if widgets::typed(ui, Key::R) {
            self.tab = if self.tab == Tab::Ranks { Tab::Moves } else { Tab::Ranks };
        }
        widgets::choice(ui, &mut self.tab, tabs.map(|(tab, key, _)| (tab, tr!(language, key))));
        let seat = self.bottom();
        match self.tab {
            Tab::Moves => drop(MoveList::live(self.view()).show(ui, language)),
            Tab::Losses if self.curtain => {}
            Tab::Losses => lists::losses(ui, language, self.view(), seat, &self.marks[seat]),
            Tab::Tracker => {
                if let Some(tracker) = &self.tracker {
                    tracker.armies(ui, language, self.view(), seat, &mut desk.settings.auto_marks);
                }
            }
            Tab::Ranks => lists::rank_guide(ui, language, seat),
        }
        order.or(answer)
    }

    fn status(&self, ui: &mut Ui, language: Language) {
        let (view, palette) = (self.view(), theme::palette(ui));
        let flow = view.flow();
        if let Some(ending) = flow.ending {
            widgets::card(ui).show(ui, |ui| {
                ui.vertical_centered(|ui| {
                    let verdict = self.verdict(ending, language);
                    let size = if verdict.chars().count() > 9 { 17.0 } else { 28.0 };
                    ui.label(RichText::new(verdict).font(fonts::title(size)).color(palette.accent));
                    ui.label(ending.describe(language));
                    widgets::hint(ui, tr!(language, "play-length", moves = flow.moves));
                    match self.conclusion.as_ref().and_then(|conclusion| conclusion.award.as_ref()) {
                        Some(award) if award.rated => drop(ui.label(tr!(
                            language,
                            "award",
                            change = format!("{:+}", award.change),
                            points = award.points
                        ))),
                        Some(_) => widgets::hint(ui, tr!(language, "award-unrated")),
                        None => {}
                    }
                });
            });
            return;
        }
        let (text, colour) = match self.player() {
            _ if self.paused => (tr!(language, "play-paused"), palette.text),
            Some(seat) if seat == flow.turn => (tr!(language, "play-your-turn"), palette.accent),
            _ => (tr!(language, "play-turn", seat = flow.turn.describe(language)), palette.text),
        };
        ui.label(RichText::new(text).heading().color(colour));
        match view.rules().quiet_draw.map(|limit| u32::from(limit).saturating_sub(flow.quiet_moves)) {
            Some(left) if left <= QUIET_WARNING => {
                ui.label(
                    RichText::new(tr!(language, "play-quiet", moves = left)).size(12.5).color(palette.danger),
                );
            }
            _ => widgets::hint(ui, table_title(view.rules(), language)),
        }
    }
}
