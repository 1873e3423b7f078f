//! Every colour of the game.

use bevy_egui::egui::Color32;
use serde::{Deserialize, Serialize};
use siguo_rules::{GameState, Seat, View};

pub const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    #[default]
    Campaign,
    Paper,
    /// Olive cloth and bevelled tiles.
    Hall,
}

impl Theme {
    pub const fn palette(self) -> &'static Palette {
        match self {
            Self::Campaign => &CAMPAIGN,
            Self::Paper => &PAPER,
            Self::Hall => &HALL,
        }
    }
}

siguo_rules::enum_words!(Theme: Campaign = "campaign", Paper = "paper", Hall = "hall");
siguo_language::named_by_key!(Theme => "theme");

pub struct Palette {
    pub map: Color32,
    pub map_edge: Color32,
    pub contour: Color32,
    pub road: Color32,
    pub rail_dark: Color32,
    pub rail_light: Color32,
    pub plate: Color32,
    pub panel: Color32,
    pub well: Color32,
    pub control: Color32,
    pub control_hovered: Color32,
    pub line: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub good: Color32,
    pub danger: Color32,
}

const CAMPAIGN: Palette = Palette {
    map: hex(0x24493a),
    map_edge: hex(0x10261f),
    contour: hex(0x8fb896),
    road: hex(0xc09a52),
    rail_dark: hex(0x0c1310),
    rail_light: hex(0xe6e0cc),
    plate: hex(0x1c3a2f),
    panel: hex(0x11231d),
    well: hex(0x0b1915),
    control: hex(0x213d32),
    control_hovered: hex(0x2e5344),
    line: hex(0x37574a),
    text: hex(0xf1ead6),
    muted: hex(0xa0b3a3),
    accent: hex(0xe6bb5e),
    on_accent: hex(0x261b05),
    good: hex(0x86d9a0),
    danger: hex(0xff8a73),
};

const PAPER: Palette = Palette {
    map: hex(0xeee3c6),
    map_edge: hex(0xd6c59c),
    contour: hex(0x8a6a35),
    road: hex(0xa87a2c),
    rail_dark: hex(0x2b261e),
    rail_light: hex(0xfdf9ec),
    plate: hex(0xf6eed8),
    panel: hex(0xfaf4e3),
    well: hex(0xf0e7cf),
    control: hex(0xe7dab8),
    control_hovered: hex(0xdbc99c),
    line: hex(0xcdb98a),
    text: hex(0x2c2418),
    muted: hex(0x6f6147),
    accent: hex(0x1f6048),
    on_accent: hex(0xfdf8e8),
    good: hex(0x1d7a45),
    danger: hex(0xb3301c),
};

const HALL: Palette = Palette {
    map: hex(0x66733a),
    map_edge: hex(0x434d24),
    contour: hex(0xd9dfa8),
    road: hex(0xe3d391),
    rail_dark: hex(0x15170c),
    rail_light: hex(0xf7f3df),
    plate: hex(0x505b2b),
    panel: hex(0x2b2c19),
    well: hex(0x1f2011),
    control: hex(0x45472a),
    control_hovered: hex(0x5a5d37),
    line: hex(0x686b42),
    text: hex(0xf8f2d9),
    muted: hex(0xc6c79e),
    accent: hex(0xf2cb55),
    on_accent: hex(0x2a2003),
    good: hex(0xa5ec9c),
    danger: hex(0xff9a80),
};

/// The warm side's colour, or the cool side's. In a duel each player is a side.
pub fn side_colour(seat: Seat, view: &View) -> Color32 {
    match seat {
        _ if view.rules().partner(seat).is_none() => lacquer(view.paint_of(seat)).0,
        Seat::South | Seat::North => hex(0xe8762f),
        Seat::West | Seat::East => hex(0x4f86f0),
    }
}

/// The colour of a seat's tiles, and the ink on them. One side is warm and the other cool.
pub const fn lacquer(seat: Seat) -> (Color32, Color32) {
    match seat {
        Seat::South => (hex(0xbf3a2b), hex(0xfff4dc)),
        Seat::North => (hex(0xe9a634), hex(0x38200a)),
        Seat::West => (hex(0x2c7fc9), hex(0xf2f9ff)),
        Seat::East => (hex(0x7152b8), hex(0xf7f1ff)),
    }
}

pub const NOTE_PAPER: Color32 = hex(0xfbf3cf);
pub const PENCIL: Color32 = hex(0x3d3f48);
