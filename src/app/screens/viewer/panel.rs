//! The panel beside a replay.

use bevy_egui::egui::{CursorIcon, Label};
use siguo_replays::{Perspective, games::Game, study::Place};

use super::{
    analysis::Analysis,
    comments, export,
    graph::StrengthGraph,
    life,
    mode::{Mode, Tab},
    play_on,
    play_on::PlayOn,
    review,
    review::Review,
    study::Studied,
    variations,
    variations::VariationList,
};
use crate::app::{
    back,
    board::{BoardRequest, BottomSeat, Piece, Playback, Selected},
    connection::Connection,
    panels::move_list::{Choice, MoveList},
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
    commands: Commands<'w, 's>,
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
        title(ui, &panel.studied.viewed.game, language);
        ui.horizontal(|ui| panel.bar(ui, language));
        // The coach knows only the games with layouts.
        let tabs =
            TABS.into_iter().filter(|&(tab, _)| tab != Tab::Review || panel.view.rules().has_layouts());
        let tabs = Vec::from_iter(words::labelled(language, tabs));
        widgets::choice(ui, &mut *panel.tab, tabs);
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

fn name(game: &Game, seat: Seat, language: Language) -> Option<String> {
    game.players[seat].as_ref().map(|player| words::player_name(player, seat, &game.owner, language))
}

fn title(ui: &mut Ui, game: &Game, language: Language) {
    let sides = words::sides(&game.record.setup.rules, &|seat| name(game, seat, language), language);
    let about = format!("{} {}", words::date(game.date), game.source);
    ui.add(Label::new(RichText::new(sides).font(fonts::bold(13.5))).truncate()).on_hover_text(about);
}

impl ViewerPanel<'_, '_> {
    fn bar(&mut self, ui: &mut Ui, language: Language) {
        back::arrow(ui, language, &mut self.studied.commands);
        let (seats, transport) = (self.view.rules().seats(), &mut *self.studied.transport);
        let has_secrets = self.view.rules().has_layouts();
        let eyes = seats.iter().filter(|_| !transport.line.is_staged);
        let eyes = eyes.map(|seat| {
            (Perspective::Seat(seat), tr!(language, "eyes-seat", seat = seat.describe(language)))
        });
        let options =
            Vec::from_iter([(Perspective::FaceUp, tr!(language, "eyes-all"))].into_iter().chain(eyes));
        if has_secrets
            && widgets::drop_down(
                ui,
                "eyes",
                ui.available_width() - 36.0,
                &mut transport.perspective,
                options,
            )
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
                    language.verdict(ending, &|seat| name(&self.studied.viewed.game, seat, language)
                        .unwrap_or_default()),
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
            Tab::Review => self.review.graph(ui, language, self.view.rules(), step),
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
        let is_in_turn = play_on::record(&self.studied.viewed.game, &self.studied.transport).is_some();
        let button = Button::new(tr!(language, "play-on")).icon(icon::SWORD).wide();
        let mut button = ui.add_enabled(self.may_play_on() && !self.view.is_over() && is_in_turn, button);
        if !is_in_turn {
            button = button.on_disabled_hover_text(tr!(language, "play-on-out-of-turn"));
        }
        if button.clicked() {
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
        let studied = &self.studied;
        let (game, transport) = (&studied.viewed.game, &studied.transport);
        let (step, line) = (transport.step, &transport.line);
        *self.followed = Some(step);
        let marks = Vec::from_iter(
            self.review.findings.iter().map(|finding| (finding.step, review::mark(ui, finding, language))),
        );
        let accent = theme::palette(ui).accent;
        let mark = |number| {
            let place = line.places[line.timeline.step_of_move(number)];
            let finding = marks.iter().find(|(step, _)| place == Place::Game(step + 1)).map(|(_, mark)| mark);
            // The review has the cost, for which a row has no room.
            let finding = finding.map(|(label, colour)| {
                (if label.starts_with('?') { "?" } else { icon::INFO }.to_owned(), *colour)
            });
            finding.or(comments::on(game, transport, place).map(|_| (icon::CHAT_TEXT.to_owned(), accent)))
        };
        let starts = line.places.iter().enumerate().flat_map(|(step, &place)| {
            let others = game
                .study
                .variations
                .children(place)
                .filter(|node| !line.places.contains(&Place::Node(node.id)));
            others.map(move |node| {
                (node.id, (step, variations::branch_name(studied, node, &line.timeline, step)))
            })
        });
        let (nodes, branches): (Vec<_>, Vec<_>) = starts.unzip();
        let list = MoveList {
            game: &transport.whole,
            // A later flip is told with what it showed.
            known: if known.rules().has_layouts() { &known } else { &transport.whole },
            calls: if line.fork.is_none() { &game.calls } else { &[] },
            names: &default(),
            current: Some((step, followed != Some(step) || self.graph.is_added())),
            mark: &mark,
            branches: &branches,
        };
        match list.show(ui, language, &mut self.commands) {
            Some(Choice::Step(step)) => self.studied.transport.seek(step),
            Some(Choice::Branch(place)) => self.studied.go_to(Place::Node(nodes[place])),
            None => {}
        }
    }
}
