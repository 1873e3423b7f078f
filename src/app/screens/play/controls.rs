//! Everything that a player can do during a game, other than move.

use siguo_protocol::Request;
use siguo_rules::{Action, Event, Refusal, turn::TIMEOUT_LIMIT};
use siguo_session::Status;

use super::{
    calls,
    calls::{Heard, Pointing},
    feed::LiveGame,
    help::Help,
    hint::MoveHint,
    look_back::LookBack,
    pause,
    pause::Paused,
    question::Question,
    queue::Queue,
    stand_in,
};
use crate::app::{
    board::Playback,
    connection,
    panels::phone_link,
    prelude::*,
    settings::Pace,
    states::{Dialog, PracticeOrigin},
};

#[derive(SystemParam)]
pub(super) struct Controls<'w> {
    pub paused: ResMut<'w, Paused>,
    pub settings: ResMut<'w, Settings>,
    pub hint: Option<Res<'w, MoveHint>>,
    pub heard: Res<'w, Heard>,
    pub pointing: Option<Res<'w, Pointing>>,
    pub look: ResMut<'w, LookBack>,
    pub queue: ResMut<'w, Queue>,
}

/// Whatever is under way is called off first. Then a game of the player's own is paused, and then left for later.
pub(super) fn go_back(mut game: LiveGame, controls: Controls) {
    let Controls { mut paused, pointing, mut look, mut queue, .. } = controls;
    match game.connection.permissions().clock {
        _ if pointing.is_some() => game.commands.remove_resource::<Pointing>(),
        _ if look.0.is_some() => look.0 = None,
        _ if queue.0.is_some() => queue.0 = None,
        true if paused.0 || game.view.is_over() => game.commands.set_state(Screen::Home),
        true => paused.0 = true,
        false if game.standing_person().is_some() => game.commands.run_system_cached(leave),
        false => game.commands.run_system_cached(connection::ask_to_leave),
    }
}

fn leave(mut game: LiveGame, origin: Option<Res<PracticeOrigin>>) {
    // Without a connection there is nobody to tell of an escape, and the table is simply left.
    let is_connected = game.connection.state().status == Status::AtTable;
    match game.standing_person().filter(|_| is_connected) {
        // Nothing is at stake, so there is nothing to ask.
        Some(seat) if origin.is_some() => {
            game.act(seat, Action::Leave);
            game.commands.set_state(Screen::Home);
        }
        Some(seat) => game.commands.insert_resource(Question(seat, Action::Leave)),
        None => game.commands.run_system_cached(connection::leave),
    }
}

impl Controls<'_> {
    pub fn show(&mut self, ui: &mut Ui, game: &mut LiveGame) {
        let language = *game.language;
        if let Some(seat) = calls::caller(game) {
            calls::button(ui, game, seat, &self.heard);
        }
        match game.player() {
            Some(seat) => self.actions(ui, game, seat),
            None if game.standing_person().is_some() => {}
            None => self.skip(ui, game),
        }
        let permissions = game.connection.permissions();
        if permissions.help {
            ui.horizontal(|ui| self.help(ui, game));
        }
        ui.horizontal(|ui| {
            pause::button(ui, game, &mut self.paused);
            if permissions.company {
                stand_in::button(ui, game);
                phone_link::button(ui, game, Button::tool(language, "link-title", icon::QR_CODE));
            }
            if Button::tool(language, "settings", icon::GEAR).clicked(ui) {
                game.commands.set_state(Dialog::Settings);
            }
            if permissions.help && Button::tool(language, "play-later", icon::HOUSE).clicked(ui) {
                game.commands.set_state(Screen::Home);
            }
            if Button::new(tr!(language, "play-leave")).icon(icon::SIGN_OUT).wide().clicked(ui) {
                game.commands.run_system_cached(leave);
            }
        });
    }

    fn actions(&self, ui: &mut Ui, game: &mut LiveGame, seat: Seat) {
        let language = *game.language;
        let surrender = match Action::Surrender.check(game.view.view(), seat, game.play_time()) {
            Err(Refusal::SurrenderInSeconds(seconds)) => {
                tr!(language, "play-surrender-seconds", seconds = seconds)
            }
            Err(Refusal::SurrenderInMoves(moves)) => tr!(language, "play-surrender-moves", moves = moves),
            _ => tr!(language, "play-surrender"),
        };
        // The championship has neither passes nor offers.
        let has_neither = game.view.rules().contest;
        let mut button = |ui: &mut Ui, action: Action, button: Button, about: &str| {
            let refusal = action.check(game.view.view(), seat, game.play_time()).err();
            let response = ui.add_enabled(refusal.is_none() && !self.paused.0, button.wide());
            let why =
                refusal.map_or_else(|| tr!(language, "play-paused"), |refusal| refusal.describe(language));
            if response.on_hover_text(tr!(language, about)).on_disabled_hover_text(why).clicked() {
                let is_last_pass =
                    action == Action::Pass && game.view.status(seat).timeouts + 1 >= TIMEOUT_LIMIT;
                match is_last_pass || action == Action::Surrender {
                    true => game.commands.insert_resource(Question(seat, action)),
                    false => game.act(seat, action),
                }
            }
        };
        if !has_neither {
            ui.columns_const(|[left, right]| {
                button(
                    left,
                    Action::Pass,
                    Button::new(tr!(language, "play-pass")).icon(icon::SKIP_FORWARD),
                    "play-pass-about",
                );
                button(
                    right,
                    Action::OfferDraw,
                    Button::new(tr!(language, "play-offer")).icon(icon::HANDSHAKE),
                    "play-offer-about",
                );
            });
        }
        button(ui, Action::Surrender, Button::new(surrender).icon(icon::FLAG), "play-surrender-about");
    }

    fn skip(&mut self, ui: &mut Ui, game: &mut LiveGame) {
        let (language, can_skip) = (*game.language, game.connection.state().can_skip());
        let about = match game.active.seat {
            None => "play-watching",
            Some(_) if can_skip || game.view.is_skipping => "play-out",
            Some(_) => "play-out-watch",
        };
        widgets::hint(ui, tr!(language, about));
        let button = Button::new(tr!(language, "play-skip")).icon(icon::FAST_FORWARD).primary().wide();
        if can_skip && button.clicked_if(!game.view.is_skipping, ui) {
            self.paused.0 = false;
            game.ask(Request::Skip);
            game.commands.run_system_cached(|mut playback: ResMut<Playback>| playback.is_skipping = true);
        }
    }

    fn help(&mut self, ui: &mut Ui, game: &mut LiveGame) {
        let language = *game.language;
        if let Some(seat) = game.active.seat.filter(|_| game.feed.seats.len() == 1) {
            let has_played = |event: &Event| matches!(*event, Event::Moved { seat: by, .. } | Event::TimedOut { seat: by } if by == seat);
            if Button::tool(language, "play-take-back", icon::ARROW_U_UP_LEFT)
                .clicked_if(game.view.events().iter().any(has_played), ui)
            {
                Help::TakeBack.ask(game);
            }
        }
        if let Some(seat) = game.player() {
            let may_ask = game.view.turn_state().turn == seat && self.hint.is_none() && !game.active.curtain;
            if Button::tool(language, "hint-ask", icon::LIGHTBULB).clicked_if(may_ask, ui)
                || may_ask && widgets::typed(ui, Key::H)
            {
                Help::Hint.ask(game);
            }
        }
        let pace = ui.scope(|ui| widgets::choice_of(ui, language, &mut self.settings.pace, &Pace::ALL));
        pace.response.on_hover_text(tr!(language, "play-pace"));
    }
}
