//! One frame of the whole interface: the current screen, and what lies over every screen.

use std::{path::PathBuf, sync::Arc};

use bevy_egui::egui::{self, Event, FullOutput, ImeEvent, Key, RawInput, Ui};

use super::{
    DESIGN_SIZE, Desk,
    art::{Art, Pixels},
    board::{Layer, Role, Stage},
    crash, friends,
    screens::{self, Screen},
    settings::{SettingsFile, TextSize},
    theme,
    widgets::Notices,
};
use crate::{
    files::store::Store,
    host::{
        Clock, Opening,
        guest::{Guest, Visit},
        hall::Hall,
    },
    language::Language,
    net::Goal,
};

pub struct Launch {
    pub store: Store,
    pub clock: Arc<dyn Clock>,
    /// Overrides the saved language, until the player picks one.
    pub language: Option<Language>,
    pub seed: u64,
    pub opening: Opening,
}

pub struct Shell {
    pub desk: Desk,
    screen: Screen,
    settings_file: SettingsFile,
    /// An input method has text that is not yet confirmed.
    composing: bool,
}

impl Shell {
    pub fn new(Launch { store, clock, language, seed, opening }: Launch) -> Self {
        let ctx = egui::Context::default();
        theme::install(&ctx);
        let mut settings_file = SettingsFile::open(&store);
        let settings = settings_file.settings();
        let mut desk = Desk {
            ctx,
            store,
            language: language.or(settings.language).unwrap_or_else(Language::of_system),
            settings,
            now: clock.now(),
            clock,
            rng: fastrand::Rng::with_seed(seed),
            stage: Stage::default(),
            sounds: Vec::new(),
            notices: Notices::default(),
            settings_open: false,
            keys_open: false,
            wants_attention: false,
            quit: false,
        };
        settings_file.report_trouble(&mut desk);
        crash::tell_of_last(&mut desk);
        let screen = match opening {
            Opening::Home => {
                let awaited = Visit::latest(&desk.store).filter(Visit::is_awaited);
                awaited.and_then(|visit| friends::resume(&mut desk, visit)).unwrap_or_else(Screen::home)
            }
            Opening::Join(invitation) => friends::join(&mut desk, invitation),
            Opening::Table(plan) => Screen::table(&mut desk, plan),
            Opening::File(path) => Screen::file(&mut desk, path),
        };
        Self { desk, screen, settings_file, composing: false }
    }

    /// Goes to a table of a hall in this process, which needs no socket.
    pub fn visit(&mut self, hall: Arc<Hall>, goal: Goal) {
        self.screen = Screen::gathering(Guest::direct(friends::kit(&mut self.desk), hall, goal));
    }

    pub(super) fn take_files(&mut self, paths: Vec<PathBuf>) {
        if !paths.is_empty() {
            self.screen.take_files(&mut self.desk, paths);
        }
    }

    pub fn frame(&mut self, mut input: RawInput) -> FullOutput {
        self.leave_enter_to_input_method(&mut input.events);
        let ctx = self.desk.ctx.clone();
        self.desk.now = self.desk.clock.now();
        ctx.set_theme(theme::egui_theme(self.desk.settings.theme));
        let output = ctx.run_ui(input, |ui| self.show(ui));
        // Not in the middle of a slider's drag.
        if !ctx.input(|input| input.pointer.any_down()) {
            self.settings_file.save_changes(&mut self.desk);
        }
        output
    }

    /// Some systems pass on the Enter that confirms composed text, which must not also send it.
    fn leave_enter_to_input_method(&mut self, events: &mut Vec<Event>) {
        let mut was_composing = self.composing;
        for event in events.iter() {
            match event {
                Event::Ime(ImeEvent::Preedit { text, .. }) => self.composing = !text.is_empty(),
                Event::Ime(_) | Event::PointerButton { .. } | Event::WindowFocused(_) => {
                    self.composing = false
                }
                _ => {}
            }
            was_composing |= self.composing;
        }
        events.retain(|event| !(was_composing && matches!(event, Event::Key { key: Key::Enter, .. })));
    }

    fn show(&mut self, ui: &mut Ui) {
        let desk = &mut self.desk;
        let window = Pixels::round(ui.viewport_rect().size() * ui.pixels_per_point());
        fit_zoom(ui, window, desk.settings.text_size);
        desk.settings.full_screen ^= ui.input(|input| input.key_pressed(Key::F11));
        desk.keys_open ^= ui.input(|input| input.key_pressed(Key::F1));
        desk.stage.props.clear();
        let backdrop = Art::Backdrop(desk.settings.theme, window);
        desk.stage.add(Role::Backdrop, backdrop, Layer::Backdrop, (window.vec() / 2.0).to_pos2());

        self.take_files(
            ui.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect()),
        );
        let desk = &mut self.desk;
        if let Some(next) = self.screen.show(ui, desk) {
            self.screen = next;
            ui.request_repaint();
        }
        if desk.settings_open {
            screens::settings_dialog(ui, desk);
        }
        if desk.keys_open {
            screens::keys_dialog(ui, desk);
        }
        Notices::show(ui, desk);
    }
}

/// Panels grow with the window, though less than the board does.
fn fit_zoom(ui: &Ui, window: Pixels, size: TextSize) {
    let room = window.vec() / ui.native_pixels_per_point().unwrap_or(1.0) / egui::Vec2::from(DESIGN_SIZE);
    let zoom = size.zoom(room.min_elem().max(0.3));
    ui.set_zoom_factor((zoom * 20.0 + 0.05).floor() / 20.0);
}
