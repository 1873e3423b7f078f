//! Deployment: each person at this screen arranges an army in turn.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;

use super::Screen;
use crate::{
    ai,
    app::{
        Desk,
        art::Hint,
        board::{Gesture, Hand, Placement, Scene, Touch},
        play::{PANEL_WIDTH, SeatCard, rank_guide, table_title},
        sound::Sound,
        studio::{Picked, Picker, Studio},
        widgets::{self, Button},
    },
    files::profile::Profile,
    host::{Deployment, Sitting},
    language::Describe,
    rules::{Cell, Layout, Marks, Point, Rank, Seat, SeatSet, Viewer},
    tr,
};

pub struct Deploy {
    deployment: Deployment,
    seat: Seat,
    ready: SeatSet,
    curtain: bool,
    hand: Hand,
    picker: Option<Picker>,
    /// The name and title in the profile.
    owner: (String, Rank),
}

enum Order {
    Pick,
    Edit,
    Shuffle,
    Mirror,
    Ready,
    Back,
}

impl Deploy {
    pub fn new(desk: &Desk, deployment: Deployment) -> Self {
        let profile = Profile::load(&desk.store).unwrap_or_default();
        let owner = (profile.name.clone(), profile.title());
        let (seat, curtain) = (deployment.plan().host(), deployment.plan().humans().len() > 1);
        Self { deployment, seat, ready: SeatSet::EMPTY, curtain, hand: Hand::default(), picker: None, owner }
    }

    /// The same deployment, to come back to from another screen.
    pub fn resumed(&self, desk: &Desk) -> Self {
        Self {
            seat: self.seat,
            ready: self.ready,
            curtain: self.curtain,
            ..Self::new(desk, self.deployment.clone())
        }
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Screen> {
        let order = widgets::side_panel(ui, PANEL_WIDTH, |ui| self.panel(ui, desk));
        let layout = self.deployment.layout(self.seat)?;
        self.board(ui, desk, layout);
        if self.curtain {
            self.curtain = !widgets::curtain(ui, desk.language, self.seat);
        }
        match self.picker.as_mut().and_then(|picker| picker.show(ui, desk)) {
            Some(Picked::Layout(layout)) => {
                self.picker = None;
                self.set_layout(desk, layout);
            }
            Some(Picked::Nothing) => self.picker = None,
            None => {}
        }
        match order? {
            Order::Pick => self.picker = Some(Picker::open(desk)),
            Order::Edit => {
                let mut studio = Studio::open(desk, Some(self.resumed(desk)));
                studio.edit(layout);
                return Some(Screen::Studio(Box::new(studio)));
            }
            Order::Shuffle => {
                let layout = ai::deploy(&mut desk.rng);
                self.set_layout(desk, layout);
            }
            Order::Mirror => self.set_layout(desk, layout.mirrored()),
            Order::Ready => return self.next_person(desk),
            Order::Back => return Some(Screen::home()),
        }
        None
    }

    pub fn set_layout(&mut self, desk: &mut Desk, layout: Layout) {
        self.deployment.set_layout(self.seat, layout);
        self.hand.let_go();
        desk.play(Sound::Move);
    }

    fn next_person(&mut self, desk: &mut Desk) -> Option<Screen> {
        self.ready = self.ready.with(self.seat);
        let Some(seat) = self.deployment.plan().humans().minus(self.ready).iter().next() else {
            return Some(Screen::play(desk, Sitting::begin(&desk.store, &self.deployment)));
        };
        (self.seat, self.curtain, self.hand) = (seat, true, Hand::default());
        None
    }

    fn panel(&self, ui: &mut Ui, desk: &Desk) -> Option<Order> {
        let language = desk.language;
        let order = widgets::split(ui, "deploy foot", |ui| {
            let pick = Button::new(tr!(language, "deploy-pick")).icon(icon::BOOKS).wide().clicked(ui);
            let studio =
                Button::new(tr!(language, "deploy-edit")).icon(icon::PENCIL_SIMPLE).wide().clicked(ui);
            let load = pick.then_some(Order::Pick).or(studio.then_some(Order::Edit));
            let edit = ui.columns_const(|[left, right]| {
                let shuffle =
                    Button::new(tr!(language, "deploy-shuffle")).icon(icon::SHUFFLE).wide().clicked(left);
                let mirror = Button::new(tr!(language, "deploy-mirror"))
                    .icon(icon::FLIP_HORIZONTAL)
                    .wide()
                    .clicked(right);
                shuffle.then_some(Order::Shuffle).or(mirror.then_some(Order::Mirror))
            });
            let ready =
                Button::new(tr!(language, "deploy-ready")).icon(icon::CHECK).primary().tall().clicked(ui);
            let back = Button::new(tr!(language, "back")).icon(icon::ARROW_LEFT).wide().clicked(ui);
            load.or(edit).or(ready.then_some(Order::Ready)).or(back.then_some(Order::Back))
        });
        widgets::heading(ui, tr!(language, "deploy-title"));
        widgets::hint(ui, table_title(&self.deployment.plan().rules, language));
        ui.label(tr!(language, "deploy-how"));
        ui.separator();
        rank_guide(ui, language, self.seat);
        order
    }

    fn board(&mut self, ui: &mut Ui, desk: &mut Desk, layout: Layout) {
        let (plan, seat, language) = (*self.deployment.plan(), self.seat, desk.language);
        let placement = Placement::new(ui, desk, ui.available_rect_before_wrap(), plan.rules.board, seat);
        let cell = |point: Point| point.home().filter(|&(owner, _)| owner == seat).map(|(_, cell)| cell);
        let touch = |point, held: Option<Point>| match cell(point).and_then(|cell| layout.at(cell)) {
            Some(_) if held.is_none() => Touch::PickUp,
            _ => Touch::PutDown,
        };
        if let Some(Gesture::Carry { step, .. }) = self.hand.read(ui, desk, &placement, touch) {
            match cell(step.from).zip(cell(step.to)).map(|(from, to)| layout.swapped(from, to)) {
                Some(Ok(swapped)) => self.set_layout(desk, swapped),
                refused => {
                    let why = refused.and_then(Result::err).map(|fault| fault.describe(language));
                    self.hand.complaint.raise(
                        desk,
                        step.to,
                        why.unwrap_or_else(|| tr!(language, "deploy-outside")),
                    );
                    self.hand.let_go();
                }
            }
        }

        let view = self.deployment.view(if self.curtain { Viewer::Spectator } else { Viewer::Seat(seat) });
        let mut scene = Scene::new(desk, placement.geometry);
        scene.pieces(&view, &Marks::default(), self.hand.dragged(ui, &placement));
        let held = self.hand.held().and_then(cell);
        let swaps =
            Cell::all().filter(|&to| held.is_some_and(|from| from != to && layout.swapped(from, to).is_ok()));
        self.hand.show(&mut scene, swaps.map(|cell| (Point::in_home(seat, cell), Hint::Swap)));
        for other in plan.rules.seats().iter() {
            SeatCard::at_table(&plan, other, &self.owner, language).show(ui, &placement, &view, language);
        }
        self.hand.complaint.show(ui, desk, |point| placement.tile(point));
    }
}
