//! The board during play: picking up, moving and marking pieces.

use bevy_egui::egui::Ui;

use super::{Play, SeatCard, marks};
use crate::{
    app::{
        Desk,
        board::{Gesture, Placement, Scene},
    },
    language::Describe,
    rules::{Action, Fate, Field, Marks, Move, Seat},
    tr,
};

impl Play {
    pub(super) fn board(&mut self, ui: &Ui, desk: &mut Desk) {
        let (rules, language) = (*self.view().rules(), desk.language);
        let placement = Placement::new(ui, desk, ui.available_rect_before_wrap(), rules.board, self.bottom());
        self.mark_menu(ui, desk, &placement);
        self.read_hand(ui, desk, &placement);

        let (view, now) = (self.session.view(self.viewer()), desk.now);
        let no_marks = Marks::default();
        let marks = self.seat.filter(|_| !self.curtain).map_or(&no_marks, |seat| &self.marks[seat]);
        let tracked = self
            .tracker
            .as_ref()
            .filter(|_| desk.settings.auto_marks)
            .map(|tracker| tracker.marks(view, marks));
        let lifted = self.director.sliding(now, &placement.geometry).or(self.hand.dragged(ui, &placement));
        let mut scene = Scene::new(desk, placement.geometry);
        scene.trails(view);
        scene.fallen_armies(view);
        scene.pieces(view, tracked.as_ref().unwrap_or(marks), lifted);
        if let Some(advice) = self.coach.as_ref().and_then(|coach| coach.advice) {
            scene.advice(view, advice.step);
        }
        self.hand.show_moves(&mut scene, view, self.player());
        if self.director.show_effects(&mut scene, now) {
            ui.request_repaint();
        }

        for seat in rules.seats().iter() {
            let to_move = !view.is_over() && view.flow().turn == seat;
            let time_left = self.time_left(now).filter(|_| to_move);
            let local = self
                .local
                .as_ref()
                .map(|local| SeatCard::at_table(local.rematch.plan(), seat, &local.owner, language));
            if let Some(card) = local.or_else(|| Some(self.session.remote()?.card(seat, language))) {
                SeatCard { to_move, time_left, ..card }.show(ui, &placement, view, language);
            }
        }
        let pointed = self.hand.pointed(ui, &placement).and_then(|point| view.piece_at(point));
        if let (Some(tracker), Some(piece), None) = (&self.tracker, pointed, self.marking)
            && piece.rank.is_none()
        {
            tracker.card(ui, language, view, piece.id, placement.tile(piece.at), placement.area);
        }
        self.director.banner.show(ui, desk, placement.area.center());
        self.hand.complaint.show(ui, desk, |point| placement.tile(point));
    }

    fn read_hand(&mut self, ui: &Ui, desk: &mut Desk, placement: &Placement) {
        let (view, player) = (self.session.view(self.viewer()), self.player());
        match (self.hand.read_move(ui, desk, placement, view, player), player) {
            (Some(Gesture::Carry { step, dragged }), Some(seat)) => self.try_move(desk, seat, step, dragged),
            (Some(Gesture::Mark(point)), _) if self.seat.is_some() => {
                self.marking =
                    view.piece_at(point).filter(|piece| piece.rank.is_none()).map(|piece| piece.id);
                ui.request_repaint();
            }
            _ => {}
        }
    }

    fn try_move(&mut self, desk: &mut Desk, seat: Seat, step: Move, dragged: bool) {
        let checked = Action::Move(step).check(self.view(), seat, self.session.play_time(desk.now));
        let why = match checked {
            Ok(()) if self.paused => tr!(desk.language, "play-paused"),
            Err(refusal) => refusal.describe(desk.language),
            Ok(()) if !self.session.act(seat, Action::Move(step)) => tr!(desk.language, "net-reconnecting"),
            Ok(()) => {
                self.dropped = dragged;
                return self.hand.let_go();
            }
        };
        self.hand.complaint.raise(desk, step.to, why);
    }

    fn mark_menu(&mut self, ui: &Ui, desk: &Desk, placement: &Placement) {
        let Some((seat, id)) = self.seat.zip(self.marking) else { return };
        let piece = *self.view().piece(id);
        if piece.fate != Fate::Alive
            || !marks::menu(&mut self.marks[seat], ui, desk.language, id, placement.tile(piece.at))
        {
            self.marking = None;
            self.session.keep_marks(seat, &self.marks[seat]);
        }
    }
}
