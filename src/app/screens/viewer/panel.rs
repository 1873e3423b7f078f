//! The panel beside a replay.

use bevy_egui::egui::{CursorIcon, Label};
use siguo_replays::{Perspective, study::Place};

use super::{
    analysis::Analysis,
    comments, export,
    graph::StrengthGraph,
    life,
    mode::{Mode, Tab},
    play_on::PlayOn,
    review::Review,
    study::Studied,
    variations::VariationList,
};
use crate::app::{
    back,
    board::{BoardRequest, BottomSeat, Piece, Playback, Selected},
    connection::Connection,
    panels::move_list::MoveList,
    prelude::*,
};

const TABS: [(Tab, &str); 3] =
    [(Tab::Moves, "tab-moves"), (Tab::Analysis, "tab-analysis"), (Tab::Review, "tab-review")];

#[derive(SystemParam)]
struct ViewerPanel<'w, 's> {
    studied: Studied<'w, 's>,
    tab: ResMut<'w, Tab>,
    review: ResMut<'w, Review>,
    analysis: ResMut<'w, Analysis>,
    variations: ResMut<'w, VariationList>,
    bottom: ResMut<'w, BottomSeat>,
    view: Res<'w, Playback>,
    graph: Res<'w, StrengthGraph>,
    connection: Option<Res<'w, Connection>>,
    selected: Query<'w, 's, (Entity, &'static Piece), With<Selected>>,
    /// The step that the list of moves last scrolled to, while it is shown.
    followed: Local<'s, Option<usize>>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_panels(Mode::Replay, show);
}

fn show(mut ui: ResMut<RootUi>, mut panel: ViewerPanel, language: Res<Language>) {
    let state = |panel: &ViewerPanel| {
        (panel.studied.transport.place(), panel.studied.transport.perspective, *panel.tab, **panel.bottom)
    };
    let (language, before) = (*language, state(&panel));
    widgets::side_panel(&mut ui, 256.0, |ui| {
        widgets::split(ui, "viewer foot", |ui| {
            if *panel.tab != Tab::Review {
                comments::field(ui, &mut panel.studied);
            }
            ui.horizontal(|ui| panel.actions(ui, language));
        });
        ui.horizontal(|ui| panel.bar(ui, language));
        widgets::choice(ui, &mut *panel.tab, words::labelled(language, TABS));
        panel.progress(ui, language);
        panel.studied.transport.controls(ui, language);
        let (followed, may_play_on) = (panel.followed.take(), panel.may_play_on());
        match *panel.tab {
            Tab::Moves => panel.moves(ui, language, followed),
            Tab::Analysis => panel.analyse(ui, language),
            Tab::Review => panel.review.show(ui, &mut panel.studied, may_play_on),
        }
    });
    if before != state(&panel) {
        ui.request_repaint();
    }
}

impl ViewerPanel<'_, '_> {
    fn bar(&mut self, ui: &mut Ui, language: Language) {
        back::arrow(ui, language, &mut self.studied.commands);
        let (seats, transport) = (self.view.rules().seats(), &mut *self.studied.transport);
        let eyes = seats.iter().filter(|_| !transport.line.is_staged);
        let eyes = eyes.map(|seat| {
            (Perspective::Seat(seat), tr!(language, "eyes-seat", seat = seat.describe(language)))
        });
        let options =
            Vec::from_iter([(Perspective::FaceUp, tr!(language, "eyes-all"))].into_iter().chain(eyes));
        if widgets::drop_down(ui, "eyes", ui.available_width() - 36.0, &mut transport.perspective, options)
            && let Perspective::Seat(seat) = transport.perspective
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
        let transport = &self.studied.transport;
        let (step, moves, all) = (transport.game_step(), transport.moves(), transport.whole.moves().len());
        match self.view.turn_state().ending {
            _ if transport.line.fork.is_some() => {
                let text = format!("{} {}", icon::ARROW_U_UP_LEFT, tr!(language, "study-leave"));
                if ui
                    .add(
                        Label::new(RichText::new(text).size(12.5).color(theme::palette(ui).accent))
                            .sense(Sense::click()),
                    )
                    .on_hover_cursor(CursorIcon::PointingHand)
                    .clicked()
                {
                    self.studied.go_to(Place::Game(step));
                }
            }
            Some(ending) => widgets::hint(
                ui,
                format!(
                    "{} · {}",
                    language.verdict(ending, &|seat| seat.describe(language)),
                    ending.describe(language)
                ),
            ),
            None => widgets::hint(
                ui,
                format!("{} · {moves} / {all}", words::table_title(self.view.rules(), language)),
            ),
        }
        let sought = match *self.tab {
            Tab::Analysis => return,
            Tab::Review => self.review.graph(ui, language, step),
            Tab::Moves => None,
        };
        let sought = sought.unwrap_or_else(|| self.graph.show(ui, language, step));
        if let Some(step) = sought.filter(|&sought| sought != step) {
            self.studied.go_to(Place::Game(step));
        }
    }

    /// A network table is not given up for a game against computers.
    fn may_play_on(&self) -> bool {
        self.connection.as_ref().is_none_or(|connection| !connection.permissions().company)
    }

    fn actions(&mut self, ui: &mut Ui, language: Language) {
        export::buttons(ui, language, &self.studied.viewed.game, &mut self.studied.commands);
        let is_playable = self.may_play_on()
            && !self.view.is_over()
            && matches!(self.studied.transport.place(), Place::Game(_));
        if Button::new(tr!(language, "play-on")).icon(icon::SWORD).wide().clicked_if(is_playable, ui) {
            let seat = Some(self.bottom.0).filter(|&seat| self.view.standing().contains(seat));
            self.studied.commands.insert_resource(PlayOn::at(seat.unwrap_or(self.view.turn_state().turn)));
        }
    }

    fn analyse(&mut self, ui: &mut Ui, language: Language) {
        if let Some((seat, step)) = self.analysis.opinion(ui, language) {
            self.studied.commands.write_message(BoardRequest::Move(seat, step));
        }
        if !self.selected.iter().any(|(_, piece)| self.analysis.odds(ui, language, piece.0)) {
            self.variations.show(ui, &mut self.studied);
        }
    }

    fn moves(&mut self, ui: &mut Ui, language: Language, followed: Option<usize>) {
        self.studied.transport.speeds(ui);
        // Not the board's view, which is still that of another line for a frame after a jump.
        let known = self.studied.transport.view();
        if let Some((entity, piece)) =
            self.selected.iter().find(|(_, piece)| known.pieces().any(|own| own.id == piece.0))
        {
            if life::show(ui, language, &mut self.studied.transport, &known, piece.0) {
                self.studied.commands.entity(entity).remove::<Selected>();
            }
            return;
        }
        let (Studied { viewed, transport, commands, .. }, is_new) =
            (&mut self.studied, self.graph.is_added());
        let (step, line) = (transport.step, &transport.line);
        *self.followed = Some(step);
        let has_comment = |number| {
            comments::on(&viewed.game, transport, line.places[line.timeline.step_of_move(number)]).is_some()
        };
        let list = MoveList {
            game: &transport.whole,
            known: &known,
            calls: if line.fork.is_none() { &viewed.game.calls } else { &[] },
            names: &default(),
            current: Some((step, followed != Some(step) || is_new)),
            has_comment: &has_comment,
        };
        if let Some(step) = list.show(ui, language, commands) {
            transport.seek(step);
        }
    }
}
