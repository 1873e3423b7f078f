//! The rules, each topic with a picture on the board.

use siguo_lessons::lessons;
use siguo_rules::Move;

use super::{page, page::Page};
use crate::app::{
    art::Hint,
    board,
    board::{Highlights, Playback},
    panels::rank_guide,
    prelude::*,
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

#[derive(Resource, Default)]
struct Topic(usize);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Topic>().add_systems(OnEnter(Page::Rules), picture).add_panels(Page::Rules, show);
}

fn picture(topic: Res<Topic>, mut commands: Commands) {
    let lesson =
        lessons().iter().find(|lesson| lesson.key == TOPICS[topic.0].1).expect("each topic has a lesson");
    let view = lesson.practice().view();
    if let Some(&Move { from, .. }) = lesson.turns[0].answers.first() {
        commands.insert_resource(Highlights(
            board::targets(&view, from).chain([(from, Hint::Selected)]).collect(),
        ));
    }
    commands.insert_resource(Playback::new(view));
}

fn show(mut ui: ResMut<RootUi>, mut topic: ResMut<Topic>, language: Res<Language>, mut commands: Commands) {
    let (language, before, key) = (*language, topic.0, TOPICS[topic.0].0);
    page::panel(&mut ui, language, Page::Rules, &mut commands, |ui, _| {
        let buttons = |ui: &mut Ui| {
            let back = Button::tool(language, "school-previous", icon::CARET_LEFT).clicked(ui);
            TOPICS.len() + usize::from(page::next_button(ui, language, "school-next-page", false))
                - usize::from(back)
        };
        topic.0 =
            (before + widgets::split(ui, "handbook foot", |ui| ui.horizontal(buttons).inner)) % TOPICS.len();
        let titles = TOPICS
            .iter()
            .enumerate()
            .map(|(index, (key, _))| (index, tr!(language, &format!("topic-{key}"))));
        widgets::drop_down(ui, "topic", ui.available_width(), &mut topic.0, titles);
        ScrollArea::vertical().id_salt(key).auto_shrink(false).show(ui, |ui| {
            for paragraph in tr!(language, &format!("topic-{key}-text")).lines() {
                ui.label(paragraph);
            }
            if key == "fights" {
                rank_guide::show(ui, language, Seat::South, &default());
            }
        });
    });
    if topic.0 != before {
        commands.set_state(Page::Rules);
    }
}
