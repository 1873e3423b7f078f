//! The rules, each topic with a picture on the board.

use bevy_egui::egui::{Key, ScrollArea, Ui};
use egui_phosphor::regular as icon;

use crate::{
    app::{
        Desk,
        art::Hint,
        board::{Placement, Role, Scene},
        play::rank_guide,
        widgets::{self, Button},
    },
    host::school::lessons,
    language::Language,
    rules::{BoardKind, Marks, Seat, View},
    tr,
};

/// Each with the lesson whose position pictures it.
const TOPICS: [(&str, &str); 10] = [
    ("goal", "deploy"),
    ("deploy", "deploy"),
    ("moving", "arc"),
    ("engineer", "engineer"),
    ("camps", "camp"),
    ("fights", "fight"),
    ("mines", "mine"),
    ("flag", "flag"),
    ("partners", "partner"),
    ("endings", "deploy"),
];

#[derive(Default)]
pub struct Handbook {
    topic: usize,
    /// With the topic that it is of.
    picture: Option<(usize, View)>,
}

impl Handbook {
    pub fn panel(&mut self, ui: &mut Ui, language: Language) {
        widgets::split(ui, "handbook foot", |ui| {
            ui.horizontal(|ui| {
                let back =
                    Button::new(tr!(language, "school-previous")).only_icon(icon::CARET_LEFT).clicked(ui);
                let on = Button::new(tr!(language, "school-next")).wide().clicked(ui)
                    || widgets::typed(ui, Key::N);
                self.topic = (self.topic + TOPICS.len() + usize::from(on) - usize::from(back)) % TOPICS.len();
            });
        });
        let titles = TOPICS
            .iter()
            .enumerate()
            .map(|(index, (key, _))| (index, tr!(language, &format!("topic-{key}"))));
        widgets::drop_down(ui, "topic", ui.available_width(), &mut self.topic, titles);
        let key = TOPICS[self.topic].0;
        ScrollArea::vertical().id_salt(key).auto_shrink(false).show(ui, |ui| {
            for paragraph in tr!(language, &format!("topic-{key}-text")).lines() {
                ui.label(paragraph);
            }
            if key == "fights" {
                rank_guide(ui, language, Seat::South);
            }
        });
    }

    pub fn board(&mut self, ui: &Ui, desk: &mut Desk) {
        let lesson = lessons()
            .iter()
            .find(|lesson| lesson.key == TOPICS[self.topic].1)
            .expect("each topic has a lesson");
        self.picture.take_if(|(topic, _)| *topic != self.topic);
        let (_, view) = self.picture.get_or_insert_with(|| (self.topic, lesson.practice().view()));
        let placement =
            Placement::new(ui, desk, ui.available_rect_before_wrap(), BoardKind::Cross, Seat::South);
        let mut scene = Scene::new(desk, placement.geometry);
        scene.pieces(view, &Marks::default(), None);
        if let Some(from) = lesson.answers.first().map(|answer| answer.from) {
            scene.targets(view, Seat::South, from);
            scene.hint(Role::Node(from), Hint::Selected, from);
        }
    }
}
