//! Asks before an action that costs the game.

use siguo_rules::{Action, defeat};

use super::feed::LiveGame;
use crate::app::prelude::*;

#[derive(Resource, Clone, Copy)]
pub(super) struct Question(pub Seat, pub Action);

pub(super) fn plugin(app: &mut App) {
    app.add_dialog::<Question, _>(Screen::Play, ask);
}

fn ask(ui: Res<RootUi>, question: Res<Question>, mut game: LiveGame) {
    let (Question(seat, action), language) = (*question, *game.language);
    let (title, key) = match action {
        Action::Leave => ("ask-leave", "play-leave"),
        Action::Pass => ("ask-pass", "play-pass"),
        _ => ("ask-surrender", "play-surrender"),
    };
    let body = match (defeat::partner_stands(game.view.view(), seat), action) {
        (true, Action::Leave) => "ask-void",
        (false, Action::Leave) => "ask-escape",
        (true, _) => "ask-partner-plays-on",
        (false, _) => "ask-lose",
    };
    let applies = game.standing_person() == Some(seat) && !game.active.curtain;
    match if applies { widgets::confirm(&ui, language, [title, body, key]) } else { Some(Answer::No) } {
        Some(Answer::Yes) => game.act(seat, action),
        Some(Answer::No) => {}
        None => return,
    }
    game.commands.remove_resource::<Question>();
}
