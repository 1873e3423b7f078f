//! The card of a draw offer. It is no modal dialog, since the clock runs on and the board stays in play.

use siguo_rules::{Action, draw};

use super::feed::LiveGame;
use crate::app::prelude::*;

pub(super) fn card(ui: &mut Ui, game: &mut LiveGame) {
    let (Some(offer), language) = (game.view.turn_state().offer, *game.language) else { return };
    let seconds = (offer.lapses - game.play_time()).whole_seconds();
    let asked = draw::awaited(game.view.view()).iter().find(|&seat| game.feed.seats.contains(seat));
    widgets::card(ui).stroke((1.5, theme::palette(ui).accent)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.label(tr!(language, "offer-open", seat = game.name(offer.by), seconds = seconds));
        let Some(seat) = asked else { return widgets::hint(ui, tr!(language, "offer-waiting")) };
        widgets::hint(ui, tr!(language, "offer-question", seat = game.name(seat)));
        ui.columns_const(|[left, right]| {
            if Button::new(tr!(language, "offer-refuse")).wide().clicked(left) {
                game.act(seat, Action::RefuseDraw);
            }
            if Button::new(tr!(language, "offer-accept")).primary().wide().clicked(right) {
                game.act(seat, Action::AcceptDraw);
            }
        });
    });
}
