//! Moving through a replay: play, step, seek, and their keys.

use bevy_egui::egui::{Key, Slider, Ui};
use egui_phosphor::regular as icon;

use crate::{
    app::{
        Desk,
        board::Director,
        widgets::{self, Button, typed},
    },
    host::{Eyes, Timeline},
    rules::{Event, Millis, View},
    tr,
};

/// Pauses between moves, with their names.
const SPEEDS: [(u64, &str); 4] = [(1600, "½×"), (700, "1×"), (250, "2×"), (0, "4×")];

pub struct Transport {
    pub timeline: Timeline,
    pub view: View,
    pub step: usize,
    pub eyes: Eyes,
    pub director: Director,
    /// The step has changed since the move list last followed it.
    pub moved: bool,
    playing: bool,
    stepping: bool,
    pause: u64,
    next_at: Millis,
}

impl Transport {
    pub fn new(timeline: Timeline) -> Self {
        Self {
            view: timeline.view(0, Eyes::FaceUp),
            timeline,
            step: 0,
            eyes: Eyes::FaceUp,
            director: Director::default(),
            moved: true,
            playing: false,
            stepping: false,
            pause: SPEEDS[1].0,
            next_at: Millis::ZERO,
        }
    }

    pub fn seek(&mut self, step: usize) {
        self.step = step.min(self.timeline.last_step());
        self.view = self.timeline.view(self.step, self.eyes);
        (self.director, self.stepping, self.moved) = (Director::default(), false, true);
    }

    pub fn stop(&mut self) {
        self.playing = false;
    }

    pub fn moves(&self) -> u32 {
        self.timeline.moves_at(self.step)
    }

    /// Carries on with playing, or with the slide of one step.
    pub fn advance(&mut self, desk: &mut Desk) {
        self.playing &= self.step < self.timeline.last_step();
        self.stepping |= self.playing && desk.now >= self.next_at;
        let events = self.timeline.events_after(self.step);
        let step = events
            .iter()
            .find_map(|event| if let Event::Moved { step, .. } = event { Some(*step) } else { None });
        if self.stepping && step.is_none_or(|step| self.director.slide(desk, &self.view, step)) {
            self.view.extend(events.iter().copied());
            self.director.announce(desk, &self.view, events);
            self.step = (self.step + 1).min(self.timeline.last_step());
            (self.stepping, self.moved, self.next_at) = (false, true, desk.now + Millis(self.pause));
        }
        if self.playing {
            desk.wake_in(self.next_at - desk.now);
        }
    }

    pub fn controls(&mut self, ui: &mut Ui, desk: &Desk) {
        let (language, last) = (desk.language, self.timeline.last_step());
        let mut slid = self.step;
        ui.spacing_mut().slider_width = ui.available_width();
        let slider = ui.add(Slider::new(&mut slid, 0..=last).show_value(false));
        // The arrows step whatever was last clicked.
        slider.surrender_focus();
        let pressed = |ui: &mut Ui, text, sign, key| {
            Button::new(tr!(language, text)).only_icon(sign).clicked(ui) || typed(ui, key)
        };

        let mut target = slider.changed().then_some(slid);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = (ui.available_width() - 7.0 * 30.0) / 6.0;
            target = target.or(pressed(ui, "replay-start", icon::SKIP_BACK, Key::Home).then_some(0));
            if pressed(ui, "replay-previous-fight", icon::CARET_DOUBLE_LEFT, Key::ArrowUp) {
                target = Some(self.timeline.fights().rfind(|&step| step < self.step).unwrap_or(0));
            }
            target = target.or(pressed(ui, "replay-back", icon::CARET_LEFT, Key::ArrowLeft)
                .then(|| self.step.saturating_sub(1)));
            let (text, sign) =
                if self.playing { ("replay-pause", icon::PAUSE) } else { ("replay-play", icon::PLAY) };
            if Button::new(tr!(language, text)).only_icon(sign).primary().clicked(ui) || typed(ui, Key::Space)
            {
                if self.step == last {
                    self.seek(0);
                }
                (self.playing, self.next_at) = (!self.playing, desk.now);
            }
            if pressed(ui, "replay-forward", icon::CARET_RIGHT, Key::ArrowRight) {
                // A second press does not wait for the first one's slide.
                if self.stepping {
                    self.seek(self.step + 1);
                }
                (self.playing, self.stepping) = (false, true);
            }
            if pressed(ui, "replay-next-fight", icon::CARET_DOUBLE_RIGHT, Key::ArrowDown) {
                target = Some(self.timeline.fights().find(|&step| step > self.step).unwrap_or(last));
            }
            target = target.or(pressed(ui, "replay-end", icon::SKIP_FORWARD, Key::End).then_some(last));
        });
        widgets::choice(ui, &mut self.pause, SPEEDS.map(|(pause, name)| (pause, name.to_owned())));
        if let Some(step) = target {
            self.stop();
            self.seek(step);
        }
        if self.moved || self.stepping || self.playing && desk.now >= self.next_at {
            ui.request_repaint();
        }
    }
}
