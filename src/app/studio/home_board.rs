//! The editor's home, and the tray of pieces still to be placed.

use bevy_egui::egui::{Align2, Color32, Key, Rect, Sense, Stroke, StrokeKind, Ui, pos2, vec2};
use egui_phosphor::regular as icon;

use super::{history::History, insight::Overlay};
use crate::{
    app::{
        Desk,
        art::{Face, Hint},
        board::{Gesture, Hand, Placement, Scene, Touch},
        theme::{self, fonts},
        widgets::{self, Button},
    },
    language::{Describe, Language},
    rules::{Cell, Draft, Layout, Point, Rank, Seat},
    tr,
};

const TRAY_HEIGHT: f32 = 66.0;

#[derive(Default)]
pub struct HomeBoard {
    hand: Hand,
    from_tray: Option<Rank>,
}

fn point(cell: Cell) -> Point {
    Point::in_home(Seat::South, cell)
}

fn cell(point: Point) -> Cell {
    point.home().expect("the editor shows only a home").1
}

impl HomeBoard {
    pub fn rank_in_hand(&self, draft: &Draft) -> Option<Rank> {
        self.from_tray.or(self.hand.held().and_then(|held| draft.at(cell(held))))
    }

    pub fn piece_tools(&mut self, ui: &mut Ui, language: Language, history: &mut History) {
        let held = self.hand.held().map(cell);
        let pin =
            Button::new(tr!(language, "editor-pin")).only_icon(icon::PUSH_PIN).clicked_if(held.is_some(), ui);
        let remove = Button::new(tr!(language, "editor-remove"))
            .only_icon(icon::TRAY_ARROW_DOWN)
            .clicked_if(held.is_some(), ui)
            || !ui.text_edit_focused()
                && ui.input(|input| input.key_pressed(Key::Delete) || input.key_pressed(Key::Backspace));
        if let Some(held) = held.filter(|_| pin || remove) {
            if pin {
                history.toggle_pin(held)
            } else {
                history.put(held, None)
            }
            self.hand.let_go();
        }
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk, history: &mut History, overlay: &Overlay) {
        let room = ui.available_rect_before_wrap();
        let (area, tray) = room.split_top_bottom_at_y(room.bottom() - TRAY_HEIGHT);
        let placement = Placement::of_home(ui, area);
        self.read_hand(ui, desk, &placement, history);
        self.tray(ui, desk, tray, &placement, history);

        let draft = history.now.draft;
        let mut scene = Scene::new(desk, placement.geometry);
        let dragged = self.hand.dragged(ui, &placement);
        scene.draft(&draft, dragged);
        let held = self.hand.held().map(cell);
        let hint = |to: Cell| {
            let is_legal = match (self.from_tray, held) {
                (Some(rank), _) => Layout::check_placement(rank, to).is_ok(),
                (_, Some(from)) => from != to && history.check_swap(from, to).is_ok(),
                _ if overlay.noted.contains(&to) => return Some(Hint::Noted),
                _ => return draft.faults().any(|(at, _)| at == to).then_some(Hint::Attack),
            };
            is_legal.then_some(if draft.at(to).is_some() { Hint::Swap } else { Hint::Step })
        };
        self.hand.show(&mut scene, Cell::all().filter_map(|to| Some((point(to), hint(to)?))));

        let palette = theme::palette(ui);
        for &pin in history.now.pins.iter().filter(|&&pin| dragged.is_none_or(|(from, _)| from != point(pin)))
        {
            let at = placement.tile(point(pin)).left_top() + vec2(2.0, 2.0);
            ui.painter().circle_filled(at, 9.5, palette.accent);
            ui.painter().text(
                at,
                Align2::CENTER_CENTER,
                icon::PUSH_PIN,
                fonts::text(13.0),
                palette.on_accent,
            );
        }
        overlay.paint(ui, |cell| placement.tile(point(cell)));
        self.hand.complaint.show(ui, desk, |point| placement.tile(point));
    }

    fn read_hand(&mut self, ui: &Ui, desk: &mut Desk, placement: &Placement, history: &mut History) {
        let draft = history.now.draft;
        // An undo may have taken away what was in hand.
        self.from_tray = self.from_tray.filter(|&rank| draft.spare(rank) > 0);
        if self.hand.held().is_some_and(|held| draft.at(cell(held)).is_none()) {
            self.hand.let_go();
        }
        let from_tray = self.from_tray;
        let touch = |at, held: Option<Point>| match draft.at(cell(at)) {
            Some(_) if held.is_none() && from_tray.is_none() => Touch::PickUp,
            _ => Touch::PutDown,
        };
        let Some(gesture) = self.hand.read(ui, desk, placement, touch) else { return };
        self.hand.let_go();
        match gesture {
            Gesture::Carry { step, .. } => {
                if let Err(fault) = history.swap(cell(step.from), cell(step.to)) {
                    self.hand.complaint.raise(desk, step.to, fault.describe(desk.language));
                }
            }
            Gesture::Tap(at) => self.place_from_tray(desk, history, at),
            Gesture::Discard(from) => history.put(cell(from), None),
            Gesture::Mark(at) => history.toggle_pin(cell(at)),
        }
    }

    fn place_from_tray(&mut self, desk: &mut Desk, history: &mut History, at: Point) {
        let Some(rank) = self.from_tray else { return };
        match Layout::check_placement(rank, cell(at)) {
            Ok(()) => history.put(cell(at), Some(rank)),
            Err(fault) => self.hand.complaint.raise(desk, at, fault.describe(desk.language)),
        }
    }

    fn tray(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk,
        room: Rect,
        placement: &Placement,
        history: &mut History,
    ) {
        let (palette, language, pitch) = (theme::palette(ui), desk.language, 42.0);
        let tray = Rect::from_center_size(
            room.center() - vec2(0.0, 4.0),
            vec2(pitch * Rank::COUNT as f32 + 10.0, 56.0),
        );
        ui.painter().rect(tray, 9.0, palette.panel, Stroke::new(1.0, palette.line), StrokeKind::Inside);
        for rank in Rank::ALL {
            let spare = history.now.draft.spare(rank);
            let centre = pos2(tray.left() + 5.0 + pitch * (rank.index() as f32 + 0.5), tray.top() + 21.0);
            let tile = Rect::from_center_size(centre, vec2(36.0, 27.0));
            widgets::paint_tile(ui, tile, Seat::South, Face::Known(rank), language);
            let colour = if spare == 0 { palette.muted } else { palette.text };
            ui.painter().text(
                centre + vec2(0.0, 24.0),
                Align2::CENTER_CENTER,
                format!("×{spare}"),
                fonts::text(12.0),
                colour,
            );
            if spare == 0 {
                ui.painter().rect_filled(tile.expand(2.0), 0.0, palette.panel.gamma_multiply(0.72));
                continue;
            }
            let response = ui.interact(tile, ui.id().with(rank), Sense::click_and_drag());
            if response.drag_started() || response.clicked() {
                self.from_tray =
                    Some(rank).filter(|_| response.drag_started() || self.from_tray != Some(rank));
                self.hand.let_go();
            }
            if self.from_tray == Some(rank) || response.has_focus() {
                ui.painter().rect_stroke(tile, 6.0, Stroke::new(2.0, palette.accent), StrokeKind::Outside);
            }
            match ui.pointer_latest_pos() {
                Some(pointer) if response.drag_stopped() => {
                    if let Some(at) = placement.point_at(pointer) {
                        self.place_from_tray(desk, history, at);
                    }
                    self.from_tray = None;
                }
                Some(pointer) if response.dragged() => {
                    let carried =
                        Rect::from_center_size(pointer, placement.tile(point(Cell::SLOTS[0])).size());
                    ui.painter().rect_filled(carried.expand(2.0), 10.0, Color32::from_black_alpha(40));
                    widgets::paint_tile(ui, carried, Seat::South, Face::Known(rank), language);
                }
                _ => drop(response.on_hover_text(rank.describe(language))),
            }
        }
    }
}
