//! The pieces that panels are made of.

mod buttons;
mod frames;
mod messages;
mod pictures;

pub use buttons::{Button, choice, choice_of, switch};
pub use frames::{Answer, card, confirm, curtain, dialog, field, heading, hint, side_panel, split};
pub use messages::{Banner, Complaint, Notices, Tone};
pub use pictures::{paint_emblem, paint_note, paint_tile, tile};
