//! Panels that more than one screen shows.

pub mod characters;
pub mod chat;
pub mod gallery;
pub mod imports;
pub mod layout_list;
pub mod library_list;
pub mod move_list;
pub mod odds;
pub mod phone_link;
pub mod piece_life;
pub mod player_name;
pub mod rank_guide;
pub mod stars;
pub mod table_options;

/// Of the panel beside a table.
pub const PANEL_WIDTH: f32 = 232.0;
