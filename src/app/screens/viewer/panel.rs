//! The panel beside a replay.

use super::{
    comments, export, graph::StrengthGraph, life, play_on::PlayOn, review::ReviewTab, transport::Transport,
};
use crate::{
    app::{
        back,
        board::{BottomSeat, Piece, Playback, Selected},
        connection::Connection,
        panels::move_list::MoveList,
        prelude::*,
        states::ViewedGame,
    },
    replays::Perspective,
};

#[derive(SystemParam)]
struct ViewerPanel<'w, 's> {
    viewed: ResMut<'w, ViewedGame>,
    transport: ResMut<'w, Transport>,
    review: ResMut<'w, ReviewTab>,
    bottom: ResMut<'w, BottomSeat>,
    view: Res<'w, Playback>,
    graph: Res<'w, StrengthGraph>,
    connection: Option<Res<'w, Connection>>,
    selected: Query<'w, 's, (Entity, Ref<'static, Selected>, &'static Piece)>,
    /// The step that the list of moves last scrolled to, while it is shown.
    followed: Local<'s, Option<usize>>,
    commands: Commands<'w, 's>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_panels(Screen::Viewer, show);
}

fn show(mut ui: ResMut<RootUi>, mut panel: ViewerPanel, saver: Res<Saver>, language: Res<Language>) {
    let (language, before) = (*language, (panel.transport.step, panel.transport.perspective));
    panel.review.is_open &= !panel.selected.iter().any(|(_, selected, _)| selected.is_added());
    widgets::side_panel(&mut ui, 256.0, |ui| {
        widgets::split(ui, "viewer foot", |ui| {
            if !panel.review.is_open {
                comments::field(ui, language, &mut panel.viewed, &mut panel.transport, &saver);
            }
            ui.horizontal(|ui| panel.actions(ui, language));
        });
        ui.horizontal(|ui| panel.bar(ui, language));
        panel.progress(ui, language);
        panel.transport.controls(ui, language);
        widgets::choice(
            ui,
            &mut panel.review.is_open,
            words::labelled(language, [(false, "tab-moves"), (true, "tab-review")]),
        );
        panel.list(ui, language);
    });
    if before != (panel.transport.step, panel.transport.perspective) {
        ui.request_repaint();
    }
}

impl ViewerPanel<'_, '_> {
    fn bar(&mut self, ui: &mut Ui, language: Language) {
        back::arrow(ui, language, &mut self.commands);
        let seats = self.view.rules().seats();
        let eyes = seats.iter().map(|seat| {
            (Perspective::Seat(seat), tr!(language, "eyes-seat", seat = seat.describe(language)))
        });
        let options = [(Perspective::FaceUp, tr!(language, "eyes-all"))].into_iter().chain(eyes);
        if widgets::drop_down(
            ui,
            "eyes",
            ui.available_width() - 36.0,
            &mut self.transport.perspective,
            options,
        ) && let Perspective::Seat(seat) = self.transport.perspective
        {
            self.bottom.0 = seat;
        }
        if Button::tool(language, "replay-turn", icon::ARROWS_CLOCKWISE).clicked(ui)
            || widgets::typed(ui, Key::F)
        {
            self.bottom.0 = self.bottom.clockwise(4 / seats.len());
        }
    }

    fn progress(&mut self, ui: &mut Ui, language: Language) {
        let (step, moves, all) =
            (self.transport.step, self.transport.moves(), self.transport.whole.moves().len());
        let about = match self.view.turn_state().ending {
            Some(ending) => format!("{} · {}", ending.verdict(language), ending.describe(language)),
            None => format!("{} · {moves} / {all}", words::table_title(self.view.rules(), language)),
        };
        widgets::hint(ui, about);
        let sought =
            self.review.graph(ui, language, step).unwrap_or_else(|| self.graph.show(ui, language, step));
        if let Some(step) = sought.filter(|&sought| sought != step) {
            self.transport.seek(step);
        }
    }

    /// A network table is not given up for a game against computers.
    fn may_play_on(&self) -> bool {
        !self.view.is_over() && self.connection.as_ref().is_none_or(|connection| connection.state().is_local)
    }

    fn actions(&mut self, ui: &mut Ui, language: Language) {
        export::buttons(ui, language, &self.viewed.game, &mut self.commands);
        if Button::new(tr!(language, "play-on")).icon(icon::SWORD).wide().clicked_if(self.may_play_on(), ui) {
            let seat = Some(self.bottom.0).filter(|&seat| self.view.standing().contains(seat));
            self.commands.insert_resource(PlayOn::at(seat.unwrap_or(self.view.turn_state().turn)));
        }
    }

    fn list(&mut self, ui: &mut Ui, language: Language) {
        let (followed, step, may_play_on) = (self.followed.take(), self.transport.step, self.may_play_on());
        let selected = self.selected.iter().next().map(|(entity, _, piece)| (entity, piece.0));
        if self.review.is_open {
            self.review.show(
                ui,
                language,
                &mut self.transport,
                &mut self.bottom.0,
                may_play_on,
                &mut self.commands,
            );
        }
        match selected {
            Some((entity, piece))
                if self.review.is_open
                    || life::show(ui, language, &mut self.transport, &self.view, piece) =>
            {
                self.commands.entity(entity).remove::<Selected>();
            }
            None if !self.review.is_open => {
                *self.followed = Some(step);
                let has_comment = |number| self.viewed.game.comments.contains_key(&number);
                let current = Some((step, followed != Some(step) || self.graph.is_added()));
                let list = MoveList {
                    game: &self.transport.whole,
                    known: &self.view,
                    calls: &self.viewed.game.calls,
                    current,
                    has_comment: &has_comment,
                };
                if let Some(step) = list.show(ui, language, &mut self.commands) {
                    self.transport.seek(step);
                }
            }
            _ => {}
        }
    }
}
