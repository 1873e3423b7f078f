//! The tutorial, one lesson at a time.

use bevy_egui::egui::{Key, Ui};
use egui_phosphor::regular as icon;

use super::{exercise::Exercise, task_card};
use crate::{
    ai::{Level, library},
    app::{
        Desk,
        art::Hint,
        board::{Placement, Role},
        play::rank_guide,
        screens::{Arranger, Screen},
        settings::TableChoice,
        widgets::{self, Button},
    },
    host::{
        Deployment, Occupant,
        school::{Lesson, lessons},
    },
    rules::{BoardKind, Layout, Seat, Viewer},
    tr,
};

pub struct Tutorial {
    number: usize,
    exercise: Exercise,
    arranger: Arranger,
    layout: Layout,
    is_done: bool,
}

impl Tutorial {
    pub fn at(number: usize) -> Self {
        let exercise = Exercise::new(lessons()[number].practice());
        Self {
            number,
            exercise,
            arranger: Arranger::default(),
            layout: library::all()[0].layout,
            is_done: false,
        }
    }

    fn lesson(&self) -> &'static Lesson {
        &lessons()[self.number]
    }

    pub fn panel(&mut self, ui: &mut Ui, desk: &mut Desk) -> Option<Screen> {
        let (language, count, key) = (desk.language, lessons().len(), &self.lesson().key);
        let (is_done, is_last) = (self.is_done && self.exercise.is_still(), self.number + 1 == count);
        let (back, again, on) = widgets::split(ui, "lesson foot", |ui| {
            let buttons = ui.horizontal(|ui| {
                let back = Button::new(tr!(language, "school-previous"))
                    .only_icon(icon::CARET_LEFT)
                    .clicked_if(self.number > 0, ui);
                let again = Button::new(tr!(language, "school-again"))
                    .only_icon(icon::ARROW_COUNTER_CLOCKWISE)
                    .clicked(ui);
                let on = Button::new(tr!(language, if is_last { "school-play" } else { "school-next" }))
                    .lit(is_done)
                    .wide();
                (back, again, on.clicked(ui) || widgets::typed(ui, Key::N))
            });
            buttons.inner
        });
        widgets::progress_bar(ui, self.number + 1, count);
        widgets::heading(ui, tr!(language, &format!("lesson-{key}")));
        ui.label(tr!(language, &format!("lesson-{key}-about")));
        task_card(
            ui,
            is_done,
            tr!(language, &format!("lesson-{key}-{}", if is_done { "done" } else { "task" })),
        );
        if ["fight", "hidden"].contains(&key.as_str()) {
            rank_guide(ui, language, Seat::South);
        }
        desk.settings.tutored |= is_last && (is_done || on);
        if on && is_last {
            let mut table = TableChoice { move_seconds: None, ..TableChoice::default() };
            [Seat::West, Seat::East]
                .into_iter()
                .for_each(|seat| table.occupants[seat] = Occupant::Computer(Level::Recruit));
            return Some(Screen::table(desk, table.plan()));
        }
        if back || again || on {
            *self = Self::at(self.number + usize::from(on) - usize::from(back && !on));
            ui.request_repaint();
        }
        None
    }

    pub fn board(&mut self, ui: &Ui, desk: &mut Desk) {
        let lesson = self.lesson();
        let Some(&answer) = lesson.answers.first() else { return self.deployment(ui, desk) };
        let is_done = self.is_done;
        let asked = self.exercise.show(ui, desk, !is_done, |scene, _| {
            for point in [answer.from]
                .into_iter()
                .chain(lesson.answers.iter().map(|answer| answer.to))
                .filter(|_| !is_done)
            {
                scene.hint(Role::Advice(Some(point)), Hint::Noted, point);
            }
        });
        match asked {
            Some(step) if lesson.answers.contains(&step) => {
                [step].iter().chain(&lesson.replies).for_each(|&step| self.exercise.play(step));
                self.is_done = true;
            }
            Some(step) => self.exercise.refuse(desk, step, tr!(desk.language, "lesson-other-move")),
            None => {}
        }
    }

    fn deployment(&mut self, ui: &Ui, desk: &mut Desk) {
        let placement =
            Placement::new(ui, desk, ui.available_rect_before_wrap(), BoardKind::Cross, Seat::South);
        let mut deployment = Deployment::new(TableChoice::default().plan(), 0);
        deployment.set_layout(Seat::South, self.layout);
        let view = deployment.view(Viewer::Seat(Seat::South));
        if let Some(layout) = self.arranger.board(ui, desk, &placement, &view, (Seat::South, self.layout)) {
            (self.layout, self.is_done) = (layout, true);
        }
    }
}
