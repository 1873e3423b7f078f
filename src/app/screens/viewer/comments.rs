//! The comment on the move that is shown.

use std::collections::BTreeMap;

use super::transport::Transport;
use crate::{
    app::{prelude::*, states::ViewedGame},
    replays::{Collection, games},
};

pub(super) fn field(
    ui: &mut Ui,
    language: Language,
    viewed: &mut ViewedGame,
    transport: &mut Transport,
    saver: &Saver,
) {
    let number = transport.moves();
    let mut text = viewed.game.comments.get(&number).cloned().unwrap_or_default();
    let field = widgets::text_area(ui, &mut text, &tr!(language, "replay-comment"), 2, games::COMMENT_LIMIT);
    transport.is_playing &= !field.has_focus();
    if field.changed() {
        let write = move |comments: &mut BTreeMap<u32, String>| {
            if text.is_empty() {
                comments.remove(&number)
            } else {
                comments.insert(number, text.clone())
            };
        };
        write(&mut viewed.game.comments);
        if let Some(id) = viewed.id.clone() {
            saver.save_soon(format!("comment {number}"), move |store| {
                Collection::update(store, &id, |notes| write(&mut notes.comments))
            });
        }
    }
}
