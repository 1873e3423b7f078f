//! Deployment: each person at this screen arranges an army in turn.

use bevy_egui::egui::{Key, Ui};
use egui_phosphor::regular as icon;

use super::{Arranger, Screen};
use crate::{
    app::{
        Desk,
        board::Placement,
        play::{PANEL_WIDTH, SeatCard, rank_guide, table_title},
        studio::Studio,
        widgets::{self, Button},
    },
    files::profile::Profile,
    host::{Deployment, Sitting},
    rules::{Layout, Rank, Seat, SeatSet, Viewer},
    tr,
};

pub struct Deploy {
    deployment: Deployment,
    seat: Seat,
    ready: SeatSet,
    curtain: bool,
    arranger: Arranger,
    /// The name and title in the profile.
    owner: (String, Rank),
}

enum Order {
    Change(Layout),
    Edit,
    Ready,
    Back,
}

impl Deploy {
    pub fn new(desk: &Desk, deployment: Deployment) -> Self {
        let profile = Profile::load(&desk.store).unwrap_or_default();
        let owner = (profile.name.clone(), profile.title());
        let (seat, curtain) = (deployment.plan().host(), deployment.plan().humans().len() > 1);
        Self { deployment, seat, ready: SeatSet::EMPTY, curtain, arranger: Arranger::default(), owner }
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
        let layout = self.deployment.layout(self.seat)?;
        let order = widgets::side_panel(ui, PANEL_WIDTH, |ui| self.panel(ui, desk, layout));
        let order = self.board(ui, desk, layout).map(Order::Change).or(order);
        if self.curtain {
            self.curtain = !widgets::curtain(ui, desk.language, self.seat);
        }
        match order? {
            Order::Change(layout) => self.set_layout(layout),
            Order::Edit => {
                let mut studio = Studio::open(desk, Some(self.resumed(desk)));
                studio.edit(layout);
                return Some(Screen::Studio(Box::new(studio)));
            }
            Order::Ready => return self.next_person(desk),
            Order::Back => return Some(Screen::home()),
        }
        None
    }

    pub fn set_layout(&mut self, layout: Layout) {
        self.deployment.set_layout(self.seat, layout);
    }

    fn next_person(&mut self, desk: &mut Desk) -> Option<Screen> {
        self.ready = self.ready.with(self.seat);
        let Some(seat) = self.deployment.plan().humans().minus(self.ready).iter().next() else {
            return Some(Screen::play(desk, Sitting::begin(&desk.store, &self.deployment)));
        };
        (self.seat, self.curtain, self.arranger) = (seat, true, Arranger::default());
        None
    }

    fn panel(&mut self, ui: &mut Ui, desk: &mut Desk, layout: Layout) -> Option<Order> {
        let language = desk.language;
        let order = widgets::split(ui, "deploy foot", |ui| {
            let studio =
                Button::new(tr!(language, "deploy-edit")).icon(icon::PENCIL_SIMPLE).wide().clicked(ui);
            let change = self.arranger.buttons(ui, desk, layout).map(Order::Change);
            let ready =
                Button::new(tr!(language, "deploy-ready")).icon(icon::CHECK).primary().tall().clicked(ui)
                    || widgets::typed(ui, Key::G);
            let back = Button::new(tr!(language, "back")).icon(icon::ARROW_LEFT).wide().clicked(ui)
                || widgets::goes_back(ui);
            change
                .or(studio.then_some(Order::Edit))
                .or(ready.then_some(Order::Ready))
                .or(back.then_some(Order::Back))
        });
        widgets::heading(ui, tr!(language, "deploy-title"));
        widgets::hint(ui, table_title(&self.deployment.plan().rules, language));
        ui.label(tr!(language, "deploy-how"));
        ui.separator();
        rank_guide(ui, language, self.seat);
        order
    }

    fn board(&mut self, ui: &mut Ui, desk: &mut Desk, layout: Layout) -> Option<Layout> {
        let (plan, seat, language) = (*self.deployment.plan(), self.seat, desk.language);
        let placement = Placement::new(ui, desk, ui.available_rect_before_wrap(), plan.rules.board, seat);
        let view = self.deployment.view(if self.curtain { Viewer::Spectator } else { Viewer::Seat(seat) });
        for other in plan.rules.seats().iter() {
            SeatCard::at_table(&plan, other, &self.owner, language).show(ui, &placement, &view, language);
        }
        self.arranger.board(ui, desk, &placement, &view, (seat, layout))
    }
}
