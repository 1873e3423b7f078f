//! Arranging an army on the board of its table.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;

use crate::{
    ai,
    app::{
        Desk,
        art::Hint,
        board::{Gesture, Hand, Placement, Scene, Touch},
        sound::Sound,
        studio::{Picked, Picker},
        widgets::Button,
    },
    language::Describe,
    rules::{Cell, Layout, Marks, Point, Seat, View},
    tr,
};

/// Each of its methods returns the new layout, if there is one.
#[derive(Default)]
pub struct Arranger {
    hand: Hand,
    picker: Option<Picker>,
}

impl Arranger {
    pub fn buttons(&mut self, ui: &mut Ui, desk: &mut Desk, layout: Layout) -> Option<Layout> {
        let language = desk.language;
        if Button::new(tr!(language, "deploy-pick")).icon(icon::BOOKS).wide().clicked(ui) {
            self.picker = Some(Picker::open(desk));
        }
        let changed = ui.columns_const(|[left, right]| {
            let shuffle =
                Button::new(tr!(language, "deploy-shuffle")).icon(icon::SHUFFLE).wide().clicked(left);
            let mirror =
                Button::new(tr!(language, "deploy-mirror")).icon(icon::FLIP_HORIZONTAL).wide().clicked(right);
            shuffle.then(|| ai::deploy(&mut desk.rng)).or(mirror.then(|| layout.mirrored()))
        });
        changed.inspect(|_| self.put_down(desk))
    }

    fn put_down(&mut self, desk: &mut Desk) {
        self.hand.let_go();
        desk.play(Sound::Move);
        desk.ctx.request_repaint();
    }

    pub fn board(
        &mut self,
        ui: &Ui,
        desk: &mut Desk,
        placement: &Placement,
        view: &View,
        (seat, layout): (Seat, Layout),
    ) -> Option<Layout> {
        let cell = |point: Point| point.home().filter(|&(owner, _)| owner == seat).map(|(_, cell)| cell);
        let touch = |point, held: Option<Point>| match cell(point).and_then(|cell| layout.at(cell)) {
            Some(_) if held.is_none() => Touch::PickUp,
            _ => Touch::PutDown,
        };
        let mut changed = None;
        if let Some(Gesture::Carry { step, .. }) = self.hand.read(ui, desk, placement, touch) {
            self.hand.let_go();
            match cell(step.from).zip(cell(step.to)).map(|(from, to)| layout.swapped(from, to)) {
                Some(Ok(swapped)) => changed = Some(swapped),
                Some(Err(fault)) => self.hand.complaint.raise(desk, step.to, fault.describe(desk.language)),
                None => self.hand.complaint.raise(desk, step.to, tr!(desk.language, "deploy-outside")),
            }
        }

        let mut scene = Scene::new(desk, placement.geometry);
        scene.pieces(view, &Marks::default(), self.hand.dragged(ui, placement));
        let held = self.hand.held().and_then(cell);
        let swaps =
            Cell::all().filter(|&to| held.is_some_and(|from| from != to && layout.swapped(from, to).is_ok()));
        self.hand.show(&mut scene, swaps.map(|cell| (Point::in_home(seat, cell), Hint::Swap)));
        self.hand.complaint.show(ui, desk, |point| placement.tile(point));
        changed.or(self.pick(ui, desk)).inspect(|_| self.put_down(desk))
    }

    fn pick(&mut self, ui: &Ui, desk: &Desk) -> Option<Layout> {
        let picked = self.picker.as_mut()?.show(ui, desk)?;
        self.picker = None;
        if let Picked::Layout(layout) = picked { Some(layout) } else { None }
    }
}
