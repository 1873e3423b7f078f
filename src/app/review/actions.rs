//! What can be made of a replay: a file, a layout of mine, or a new game from the middle.

use bevy_egui::egui::{Popup, Ui, vec2};
use egui_phosphor::regular as icon;

use super::{Viewer, words};
use crate::{
    ai::Level,
    app::{
        Desk,
        board::{Geometry, snapshot},
        screens::Screen,
        widgets::{self, Button},
    },
    files::layouts::{Card, Shelf},
    host::{self, Sitting},
    language::Describe,
    rules::{BoardKind, Field, Seat},
    tr,
};

#[derive(Clone, Copy)]
pub struct PlayOn {
    seat: Seat,
    level: Level,
}

impl PlayOn {
    pub fn at(seat: Seat) -> Self {
        Self { seat, level: Level::default() }
    }
}

impl Viewer {
    pub(super) fn actions(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let language = desk.language;
        ui.horizontal(|ui| {
            let export = ui.add(Button::new(tr!(language, "export")).only_icon(icon::EXPORT));
            Popup::menu(&export).width(190.0).show(|ui| {
                for extension in ["ron", "txt", "png"] {
                    if Button::new(tr!(language, &format!("export-{extension}"))).wide().clicked(ui) {
                        let bytes = self.exported(desk, extension);
                        self.dialog.save(
                            desk,
                            &words::date(self.game.date).replace(':', "."),
                            extension,
                            bytes,
                        );
                    }
                }
            });
            let keep = ui.add(Button::new(tr!(language, "replay-keep-layout")).only_icon(icon::GRID_FOUR));
            Popup::menu(&keep).width(210.0).show(|ui| {
                for seat in self.game.record.setup.rules.seats().iter() {
                    if Button::new(tr!(language, "replay-keep-seat", seat = seat.describe(language)))
                        .wide()
                        .clicked(ui)
                    {
                        self.keep_layout(desk, seat);
                    }
                }
            });
            let view = &self.transport.view;
            if Button::new(tr!(language, "play-on")).icon(icon::SWORD).wide().clicked_if(!view.is_over(), ui)
            {
                let seat = if view.standing().contains(self.bottom) { self.bottom } else { view.flow().turn };
                self.play_on = Some(PlayOn::at(seat));
                self.transport.stop();
            }
        });
    }

    fn exported(&self, desk: &Desk, extension: &str) -> Vec<u8> {
        let board = self.game.record.setup.rules.board;
        let size = if board == BoardKind::Cross { vec2(1500.0, 1180.0) } else { vec2(720.0, 1180.0) };
        match extension {
            "ron" => host::export::to_ron(&self.game).into_bytes(),
            "txt" => host::export::to_text(&self.game, desk.language).into_bytes(),
            _ => snapshot(
                desk,
                size,
                |area| Geometry::fit(area, board, self.bottom, false),
                |scene| self.dress(scene, None),
            ),
        }
    }

    fn keep_layout(&self, desk: &mut Desk, seat: Seat) {
        let (Some(layout), Some(player)) = (self.game.record.setup.layouts[seat], &self.game.players[seat])
        else {
            return;
        };
        let (language, mut shelf) = (desk.language, Shelf::open(&desk.store));
        if let Some(twin) = shelf.items().iter().find(|item| item.card.layout == layout) {
            return desk.inform(tr!(language, "replay-layout-known", name = twin.card.name.clone()));
        }
        let name = format!(
            "{} {}",
            words::player_name(player, seat, &self.game.owner, language),
            words::date(self.game.date)
        );
        if desk.or_warn(shelf.add(Card::new(name.clone(), layout))).is_some() {
            desk.inform(tr!(language, "editor-saved-as", name = name));
        }
    }

    pub(super) fn play_on_dialog(&mut self, ui: &Ui, desk: &mut Desk) -> Option<Screen> {
        let (mut choice, language) = (self.play_on?, desk.language);
        let standing: Vec<Seat> = self.transport.view.standing().iter().collect();
        let ((cancel, start), dismissed) = widgets::dialog(ui, "play on", 420.0, |ui| {
            widgets::heading(ui, tr!(language, "play-on"));
            widgets::hint(ui, tr!(language, "play-on-about", moves = self.transport.moves()));
            widgets::field(ui, tr!(language, "play-on-seat"), |ui| {
                widgets::choice_of(ui, language, &mut choice.seat, &standing)
            });
            widgets::field(ui, tr!(language, "play-on-level"), |ui| {
                widgets::choice_of(ui, language, &mut choice.level, &Level::ALL)
            });
            ui.columns_const(|[left, right]| {
                (
                    Button::new(tr!(language, "cancel")).wide().clicked(left),
                    Button::new(tr!(language, "setup-start")).primary().wide().clicked(right),
                )
            })
        });
        self.play_on = (!cancel && !dismissed).then_some(choice);
        start.then(|| {
            let sitting = Sitting::play_on(
                &desk.store,
                &self.game,
                self.transport.step,
                choice.seat,
                choice.level,
                desk.rng.u64(..),
            );
            Screen::play(desk, sitting)
        })
    }
}
