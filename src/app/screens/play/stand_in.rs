//! Handing one's seat to a computer for a while (托管), and taking it back.

use siguo_protocol::Request;

use super::feed::LiveGame;
use crate::app::prelude::*;

fn is_on(game: &LiveGame) -> bool {
    game.player().is_some() && game.connection.state().myself().is_some_and(|me| me.stand_in)
}

pub(super) fn button(ui: &mut Ui, game: &mut LiveGame) {
    let is_on = is_on(game);
    let button = Button::tool(*game.language, if is_on { "stand-in-end" } else { "stand-in" }, icon::ROBOT);
    if game.player().is_some() && button.lit(is_on).clicked(ui) {
        game.ask(Request::StandIn { on: !is_on });
    }
}

pub(super) fn card(ui: &mut Ui, game: &mut LiveGame) {
    if !is_on(game) {
        return;
    }
    widgets::card(ui).stroke((1.5, theme::palette(ui).accent)).inner_margin(8).show(ui, |ui| {
        ui.label(tr!(game.language, "stand-in-playing"));
        if Button::new(tr!(game.language, "stand-in-end")).primary().wide().clicked(ui) {
            game.ask(Request::StandIn { on: false });
        }
    });
}
