//! The pages, and the panel that each of them fills.

use crate::app::{back, board, prelude::*, states::wake_for_transition};

/// Setting the page that is shown starts it afresh.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Learn)]
pub(super) enum Page {
    #[default]
    Tutorial,
    Tactics,
    Puzzles,
    Flip,
    Rules,
}

const PAGES: [(Page, &str); 5] = [
    (Page::Tutorial, "school-tutorial"),
    (Page::Tactics, "school-tactics"),
    (Page::Puzzles, "school-puzzles"),
    (Page::Flip, "school-flip"),
    (Page::Rules, "school-rules"),
];

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<Page>()
        .add_systems(Last, wake_for_transition::<Page>)
        .add_systems(PreUpdate, skip_tutorial);
    for (page, _) in PAGES {
        app.add_systems(OnExit(page), board::clear);
    }
}

fn skip_tutorial(settings: Res<Settings>, screen: Res<NextState<Screen>>, mut page: ResMut<NextState<Page>>) {
    if settings.tutored && matches!(*screen, NextState::Pending(Screen::Learn)) {
        page.set(Page::Puzzles);
    }
}

pub(super) fn panel(
    ui: &mut Ui,
    language: Language,
    mut page: Page,
    commands: &mut Commands,
    contents: impl FnOnce(&mut Ui, &mut Commands),
) {
    widgets::side_panel(ui, 330.0, |ui| {
        ui.horizontal(|ui| {
            back::arrow(ui, language, commands);
            if widgets::choice(ui, &mut page, words::labelled(language, PAGES)) {
                commands.set_state(page);
            }
        });
        contents(ui, commands);
    });
}

pub(super) fn next_button(ui: &mut Ui, language: Language, key: &str, is_lit: bool) -> bool {
    Button::new(tr!(language, key)).lit(is_lit).wide().clicked(ui) || widgets::typed(ui, Key::N)
}
