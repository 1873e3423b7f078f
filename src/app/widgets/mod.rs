//! The pieces that panels are made of.

mod buttons;
mod fields;
mod frames;
mod messages;
mod pictures;

pub use buttons::{Button, choice, choice_of, switch};
pub use fields::{
    drop_down, nothing_here, paint_line, paint_row, progress_bar, search_box, still_plot, text_area,
    text_line, typed,
};
pub use frames::{
    Answer, back_arrow, card, confirm, curtain, dialog, field, goes_back, heading, hint, panel_frame, sheet,
    side_panel, split, top_bar, with_width,
};
pub use messages::{Banner, Complaint, Notices, Tone};
pub use pictures::{paint_emblem, paint_note, paint_tile, tile};
