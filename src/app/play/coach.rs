//! A hint for the player on their turn.

use bevy_egui::egui::{RichText, Ui};

use crate::{
    ai::analysis::Advice,
    app::{
        Desk,
        job::Job,
        theme::{self, fonts},
        widgets,
    },
    language::{Describe, Language},
    rules::{Field, Flow, Seat, View},
    tr,
};

pub struct Coach {
    /// The turn that the hint is for.
    turn: Flow,
    thinking: Option<Job<Option<Advice>>>,
    pub advice: Option<Advice>,
}

impl Coach {
    pub fn ask(desk: &mut Desk, view: View, seat: Seat) -> Self {
        let (turn, seed) = (*view.flow(), desk.rng.u64(..));
        Self {
            turn,
            thinking: Some(Job::start(desk, move |_| Advice::best(&view, seat, seed))),
            advice: None,
        }
    }

    /// Returns whether the hint still applies.
    pub fn keep_up(&mut self, view: &View) -> bool {
        self.advice = Job::finish(&mut self.thinking).unwrap_or(self.advice);
        let of = |flow: &Flow| (flow.turn, flow.moves, flow.ending);
        of(&self.turn) == of(view.flow())
    }

    pub fn card(&self, ui: &mut Ui, language: Language) {
        widgets::card(ui).inner_margin(8).show(ui, |ui| {
            ui.set_width(ui.available_width());
            let Some(Advice { step, reason }) = self.advice else {
                return widgets::hint(ui, tr!(language, "hint-thinking"));
            };
            let title = RichText::new(tr!(language, "hint-move", step = step.to_string()));
            ui.label(title.font(fonts::bold(14.0)).color(theme::palette(ui).accent));
            widgets::hint(ui, reason.describe(language));
        });
    }
}
