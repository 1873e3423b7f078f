//! The comment on the move that is shown.

use siguo_replays::{games, games::Game, study::Place};

use super::{study::Studied, transport::Transport};
use crate::app::prelude::*;

pub(super) fn on(game: &Game, transport: &Transport, place: Place) -> Option<String> {
    match place {
        Place::Game(step) => game.comments.get(&transport.game.moves_at(step)).cloned(),
        Place::Node(id) => {
            game.study.variations.get(id).map(|node| node.comment.clone()).filter(|text| !text.is_empty())
        }
    }
}

pub(super) fn field(ui: &mut Ui, studied: &mut Studied) {
    let (place, number) = (studied.transport.place(), studied.transport.moves());
    let mut text = on(&studied.viewed.game, &studied.transport, place).unwrap_or_default();
    let field =
        widgets::text_area(ui, &mut text, &tr!(studied.language, "replay-comment"), 2, games::COMMENT_LIMIT);
    studied.transport.is_playing &= !field.has_focus();
    match place {
        _ if !field.changed() => {}
        Place::Node(id) => {
            _ = studied.change(|study| study.variations.get_mut(id).map(|node| node.comment = text))
        }
        Place::Game(_) if text.is_empty() => _ = studied.change_game(|game| game.comments.remove(&number)),
        Place::Game(_) => _ = studied.change_game(|game| game.comments.insert(number, text)),
    }
}
