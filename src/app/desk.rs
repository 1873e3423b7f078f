//! What every screen has to hand.

use std::{sync::Arc, time::Duration};

use bevy_egui::egui;

use super::{board::Stage, settings::Settings, sound::Sound, widgets::Notices};
use crate::{files::store::Store, host::Clock, language::Language, rules::Millis};

pub struct Desk {
    pub ctx: egui::Context,
    pub store: Store,
    pub settings: Settings,
    pub language: Language,
    pub clock: Arc<dyn Clock>,
    /// The clock's time at the start of this frame.
    pub now: Millis,
    pub rng: fastrand::Rng,
    pub stage: Stage,
    pub sounds: Vec<Sound>,
    pub notices: Notices,
    pub settings_open: bool,
    pub keys_open: bool,
    /// For a window that is not in front.
    pub wants_attention: bool,
    pub quit: bool,
}

impl Desk {
    pub fn play(&mut self, sound: Sound) {
        self.sounds.push(sound);
    }

    /// Asks for a frame once `span` has gone by.
    pub fn wake_in(&self, span: Millis) {
        // egui asks a frame early, which would find nothing changed yet.
        let frame = Duration::from_secs_f32(self.ctx.input(|input| input.predicted_dt));
        self.ctx.request_repaint_after(Duration::from_millis(span.0 + 2) + frame);
    }

    /// For another thread, to ask for a frame.
    pub fn waker(&self) -> impl Fn() + Send + Sync + 'static + use<> {
        let ctx = self.ctx.clone();
        move || ctx.request_repaint()
    }
}
