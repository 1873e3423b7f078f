//! The board of a lesson or a puzzle.

use bevy_egui::egui::Ui;

use crate::{
    app::{
        Desk,
        board::{Director, Gesture, Hand, Placement, Scene},
    },
    host::school::Practice,
    language::Describe,
    rules::{Action, Event, Field, Marks, Millis, Move, View},
};

pub struct Exercise {
    practice: Practice,
    /// As far as it has been shown.
    pub view: View,
    whole: View,
    hand: Hand,
    director: Director,
}

impl Exercise {
    pub fn new(practice: Practice) -> Self {
        Self {
            view: practice.view(),
            whole: practice.view(),
            practice,
            hand: Hand::default(),
            director: Director::default(),
        }
    }

    pub fn is_still(&self) -> bool {
        self.view.events().len() == self.whole.events().len()
    }

    /// For the seat to move.
    pub fn play(&mut self, step: Move) {
        self.practice.play(step).expect("only moves that were checked are played");
        self.whole = self.practice.view();
        self.hand.let_go();
    }

    pub fn refuse(&mut self, desk: &mut Desk, step: Move, why: String) {
        self.hand.complaint.raise(desk, step.to, why);
        desk.ctx.request_repaint();
    }

    /// Returns the legal move that the player asks for, if they `may_move`.
    pub fn show(
        &mut self,
        ui: &Ui,
        desk: &mut Desk,
        may_move: bool,
        dress: impl FnOnce(&mut Scene, &View),
    ) -> Option<Move> {
        self.unfold(desk);
        let (seat, now, language) = (self.practice.seat, desk.now, desk.language);
        let placement =
            Placement::new(ui, desk, ui.available_rect_before_wrap(), self.view.rules().board, seat);
        let player = Some(seat).filter(|_| may_move && self.is_still());
        let mut asked = None;
        if let Some(Gesture::Carry { step, .. }) =
            self.hand.read_move(ui, desk, &placement, &self.view, player)
        {
            match Action::Move(step).check(&self.view, seat, Millis::ZERO) {
                Ok(()) => asked = Some(step),
                Err(refusal) => self.refuse(desk, step, refusal.describe(language)),
            }
        }

        let lifted = self.director.sliding(now, &placement.geometry).or(self.hand.dragged(ui, &placement));
        let mut scene = Scene::new(desk, placement.geometry);
        scene.trails(&self.view);
        scene.pieces(&self.view, &Marks::default(), lifted);
        dress(&mut scene, &self.view);
        self.hand.show_moves(&mut scene, &self.view, player);
        if self.director.show_effects(&mut scene, now) || asked.is_some() {
            ui.request_repaint();
        }
        self.director.banner.show(ui, desk, placement.area.center());
        self.hand.complaint.show(ui, desk, |point| placement.tile(point));
        asked
    }

    fn unfold(&mut self, desk: &mut Desk) {
        let waiting = &self.whole.events()[self.view.events().len()..];
        if let Some(&Event::Moved { step, .. }) = waiting.first()
            && self.director.slide(desk, &self.view, step)
        {
            let action = waiting
                .split_inclusive(|event| matches!(event, Event::Settled(_)))
                .next()
                .unwrap_or_default();
            self.view.extend(action.iter().copied());
            self.director.announce(desk, &self.view, action);
        }
    }
}
