//! The pieces that panels are made of.

mod buttons;
mod fields;
mod frames;
mod qr_code;
mod slider;

mod pictures;

pub use buttons::{Button, choice, choice_of, switch};
pub use fields::{
    ROW, drop_down, list_row, nothing_here, paint_choice, paint_line, paint_row, progress_bar, rest,
    search_box, send_line, share_bar, still_plot, tags_line, text_area, text_line, typed,
};
pub use frames::{
    Answer, card, confirm, curtain, dialog, dialog_buttons, field, float, from_the_right, heading, hint,
    is_modal_open, left_panel, menu, panel_frame, popup_frame, section, sheet, side_panel, split, table_row,
    task_card, warning, with_width,
};
pub use pictures::{paint_emblem, paint_note, paint_seal, paint_tile, tile};
pub use qr_code::qr_code;
pub use slider::slider;
