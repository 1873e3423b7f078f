//! The player's choices, kept between runs.

mod file;

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use bevy_egui::{egui, egui::Key};
use serde::{Deserialize, Serialize};
use siguo_language::Language;
use siguo_layouts::LayoutId;
use siguo_lessons::PuzzleId;
use siguo_rules::Millis;
use siguo_session::TableSetup;
use siguo_storage::store::Stored;

use super::{
    overlay::{RootUi, UiContext},
    schedule::{AppSet, UiPass, UiSet},
    theme,
    theme::{Look, Theme},
};

pub(super) use file::forget_older_progress;
pub use file::load;

/// Every screen is laid out for this size, and shrinks to fit a smaller window.
pub const DESIGN_SIZE: [f32; 2] = [1024.0, 640.0];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_theme.in_set(AppSet::Follow));
    app.add_systems(UiPass, apply.before(UiSet::Panels));
    app.add_systems(Update, file::save_changes.in_set(AppSet::Effects));
}

fn set_theme(settings: Res<Settings>, ctx: Res<UiContext>) {
    theme::set_look(&ctx, settings.look());
}

/// How many times the design size the window is.
pub fn room(ctx: &egui::Context) -> f32 {
    (ctx.viewport_rect().size() * ctx.zoom_factor() / egui::Vec2::from(DESIGN_SIZE)).min_elem().max(0.3)
}

/// Panels grow with the window, though less than the board does.
fn apply(ui: Res<RootUi>, mut settings: ResMut<Settings>) {
    ui.set_zoom_factor(settings.text_size.zoom(room(&ui)));
    if ui.input(|input| input.key_pressed(Key::F11)) {
        settings.full_screen ^= true;
    }
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: u32,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub theme: Theme,
    /// Per cent.
    pub volume: u8,
    pub muted: bool,
    pub reduced_motion: bool,
    pub turn_tiles: bool,
    pub hanzi_tiles: bool,
    pub coordinates: bool,
    /// Characters speak at the big moments.
    pub talk: bool,
    /// The tracker marks what it is sure of.
    pub auto_marks: bool,
    pub pace: Pace,
    /// The table last set up.
    #[serde(with = "file::flat_table")]
    pub table: TableSetup,
    /// The engine last seated, as it was typed.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub engine: String,
    /// The layout that deployment starts from.
    pub default_layout: Option<LayoutId>,
    /// For tables over the internet.
    pub relay: String,
    pub text_size: TextSize,
    pub full_screen: bool,
    pub window: Option<Place>,
    /// The tutorial has been gone through.
    pub tutored: bool,
    /// Earlier versions have these two, which are moved to the progress.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    solved: BTreeSet<PuzzleId>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    failed: BTreeMap<PuzzleId, i32>,
    /// The player's names in imported games.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub my_names: BTreeSet<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            language: None,
            theme: Theme::default(),
            volume: 70,
            muted: false,
            reduced_motion: false,
            turn_tiles: false,
            hanzi_tiles: false,
            coordinates: true,
            talk: true,
            auto_marks: false,
            pace: Pace::Normal,
            table: TableSetup::default(),
            engine: String::new(),
            default_layout: None,
            relay: siguo_net::USUAL_RELAY.into(),
            text_size: TextSize::Normal,
            full_screen: false,
            window: None,
            tutored: false,
            solved: BTreeSet::new(),
            failed: BTreeMap::new(),
            my_names: BTreeSet::new(),
        }
    }
}

impl Settings {
    pub(super) fn older_progress(&self) -> (BTreeSet<PuzzleId>, BTreeMap<PuzzleId, i32>) {
        (self.solved.clone(), self.failed.clone())
    }

    pub fn look(&self) -> Look {
        Look { theme: self.theme, hanzi: self.hanzi_tiles, coordinates: self.coordinates }
    }
}

/// How long computers seem to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Slow,
    Normal,
    Fast,
}

impl Pace {
    pub const fn delay(self) -> Millis {
        Millis([1800, 900, 380][self as usize])
    }
}

siguo_rules::enum_words!(Pace: Slow = "slow", Normal = "normal", Fast = "fast");
siguo_language::named_by_key!(Pace => "pace");

/// Of the panels and their text. The board takes what room they leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TextSize {
    Small,
    Normal,
    Large,
}

impl TextSize {
    /// For a window that is `room` times the design size. No zoom passes that, so every screen still fits.
    pub fn zoom(self, room: f32) -> f32 {
        let usual = room.powf(0.7).min(room);
        // In steps, so that text is not laid out anew for each pixel of a resize.
        ([usual * 0.8, usual, room][self as usize] * 20.0 + 0.05).floor() / 20.0
    }
}

siguo_rules::enum_words!(TextSize: Small = "small", Normal = "normal", Large = "large");
siguo_language::named_by_key!(TextSize => "size");

/// Where the window was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// In physical pixels. Wayland tells none.
    pub position: Option<[i32; 2]>,
    /// In logical pixels.
    pub size: [u32; 2],
    pub maximized: bool,
}
