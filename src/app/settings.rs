//! The player's choices, kept between runs in `settings.ron`.

use std::{collections::BTreeSet, path::PathBuf};

use serde::{Deserialize, Serialize};

use super::{Desk, theme::Theme, window::Place};
use crate::{
    ai::Level,
    files::{
        disk,
        layouts::ShelfId,
        store::{self, RonFault, Store, Stored},
    },
    host::{Occupant, Plan},
    language::{Describe, Language},
    net,
    rules::{BoardKind, BySeat, Millis, Mode, RuleSet, Seat, Terms},
    tr,
};

const LIMIT_MIB: u64 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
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
    /// The tracker marks what it is sure of.
    pub auto_marks: bool,
    pub pace: Pace,
    pub table: TableChoice,
    /// The layout that deployment starts from.
    pub default_layout: Option<ShelfId>,
    /// For tables over the internet.
    pub relay: String,
    pub text_size: TextSize,
    pub full_screen: bool,
    pub window: Option<Place>,
    /// The tutorial has been gone through.
    pub tutored: bool,
    /// The puzzles' numbers, from 1.
    pub solved: BTreeSet<usize>,
}

impl Stored for Settings {
    const VERSION: u32 = 1;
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
            auto_marks: false,
            pace: Pace::Normal,
            table: TableChoice::default(),
            default_layout: None,
            relay: net::USUAL_RELAY.into(),
            text_size: TextSize::Normal,
            full_screen: false,
            window: None,
            tutored: false,
            solved: BTreeSet::new(),
        }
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
    pub const ALL: [Self; 3] = [Self::Slow, Self::Normal, Self::Fast];

    pub const fn delay(self) -> Millis {
        Millis([1800, 900, 380][self as usize])
    }
}

crate::spelt!(Pace: "slow" "normal" "fast");
crate::named_by_key!(Pace => "pace");

/// Of the panels and their text. The board takes what room they leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TextSize {
    Small,
    Normal,
    Large,
}

impl TextSize {
    pub const ALL: [Self; 3] = [Self::Small, Self::Normal, Self::Large];

    /// For a window that is `room` times the smallest. No zoom passes that, so every screen still fits.
    pub fn zoom(self, room: f32) -> f32 {
        let usual = room.powf(0.7).min(room);
        [usual * 0.8, usual, room][self as usize]
    }
}

crate::spelt!(TextSize: "small" "normal" "large");
crate::named_by_key!(TextSize => "size");

/// The table last set up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TableChoice {
    pub duel: bool,
    pub board: BoardKind,
    pub mode: Mode,
    pub rules: RuleSet,
    pub move_seconds: Option<u16>,
    pub quiet_draw: bool,
    pub tracker: bool,
    pub stand_in: bool,
    pub occupants: BySeat<Occupant>,
}

impl Default for TableChoice {
    fn default() -> Self {
        let occupant =
            |seat| if seat == Seat::South { Occupant::Human } else { Occupant::Computer(Level::default()) };
        let Terms { duel, board, mode, rules, move_seconds, quiet_draw, tracker, stand_in } =
            Terms::default();
        Self {
            duel,
            board,
            mode,
            rules,
            move_seconds,
            quiet_draw,
            tracker,
            stand_in,
            occupants: BySeat::from_fn(occupant),
        }
    }
}

impl TableChoice {
    pub fn terms(&self) -> Terms {
        let Self { duel, board, mode, rules, move_seconds, quiet_draw, tracker, stand_in, .. } = *self;
        Terms { duel, board, mode, rules, move_seconds, quiet_draw, tracker, stand_in }
    }

    pub fn set_terms(&mut self, terms: Terms) {
        let Terms { duel, board, mode, rules, move_seconds, quiet_draw, tracker, stand_in } = terms;
        *self = Self { duel, board, mode, rules, move_seconds, quiet_draw, tracker, stand_in, ..*self };
    }

    pub fn plan(&self) -> Plan {
        Plan { rules: self.terms().rules(), occupants: self.occupants }
    }
}

pub(super) struct SettingsFile {
    path: PathBuf,
    saved: Settings,
    trouble: Option<Box<dyn Describe>>,
    /// Off when a file that we could not read is still in place.
    may_write: bool,
}

impl SettingsFile {
    pub fn open(store: &Store) -> Self {
        let mut file = Self {
            path: store.path("settings.ron"),
            saved: Settings::default(),
            trouble: None,
            may_write: true,
        };
        match disk::read(&file.path, LIMIT_MIB).map(|bytes| store::from_ron(&bytes)) {
            Ok(Ok(settings)) => file.saved = settings,
            Ok(Err(fault)) => {
                file.may_write =
                    !matches!(fault, RonFault::Newer { .. }) && disk::set_aside(&file.path).is_ok();
                file.trouble = Some(Box::new(fault));
            }
            Err(fault) if fault.is_missing() => {}
            Err(fault) => {
                file.may_write = false;
                file.trouble = Some(Box::new(fault));
            }
        }
        file
    }

    pub fn settings(&self) -> Settings {
        self.saved.clone()
    }

    pub fn report_trouble(&mut self, desk: &mut Desk) {
        if let Some(trouble) = self.trouble.take() {
            desk.warn(tr!(desk.language, "settings-unread", cause = trouble.describe(desk.language)));
        }
    }

    pub fn save_changes(&mut self, desk: &mut Desk) {
        if self.may_write && desk.settings != self.saved {
            self.saved = desk.settings.clone();
            if let Err(fault) = disk::write(&self.path, store::to_ron(&self.saved).as_bytes()) {
                desk.warn(tr!(desk.language, "settings-unsaved", cause = fault.describe(desk.language)));
            }
        }
    }
}
