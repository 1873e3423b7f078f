//! Hints and take-backs. The first in a game is asked about, since it forfeits the game's gain.

use siguo_protocol::Request;

use super::{feed::LiveGame, hint};
use crate::app::prelude::*;

#[derive(Resource, Clone, Copy)]
pub(super) enum Help {
    Hint,
    TakeBack,
}

pub(super) fn plugin(app: &mut App) {
    app.add_dialog::<Help, _>(Screen::Play, confirm);
}

impl Help {
    pub fn ask(self, game: &mut LiveGame) {
        let is_assisted = game.connection.state().roster.assisted;
        if is_assisted { self.give(game) } else { game.commands.insert_resource(self) }
    }

    fn give(self, game: &mut LiveGame) {
        match self {
            Self::Hint if game.player() == Some(game.view.turn_state().turn) => {
                game.commands.run_system_cached(hint::ask)
            }
            Self::Hint => {}
            Self::TakeBack => _ = game.ask(Request::TakeBack),
        }
    }
}

fn confirm(ui: Res<RootUi>, help: Res<Help>, mut game: LiveGame) {
    let keys = match *help {
        Help::Hint => ["ask-hint", "ask-help-body", "ask-hint-deed"],
        Help::TakeBack => ["ask-take-back", "ask-help-body", "ask-take-back-deed"],
    };
    let Some(answer) = widgets::confirm(&ui, *game.language, keys) else { return };
    if answer == Answer::Yes {
        help.give(&mut game);
    }
    game.commands.remove_resource::<Help>();
}
