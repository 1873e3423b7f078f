//! The screen's pages, and the bar that all have.

use crate::app::{back, file_dialog, prelude::*, states::wake_for_transition};

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Replays)]
pub(super) enum Tab {
    #[default]
    Games,
    Players,
    Coach,
}

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<Tab>().add_systems(Last, wake_for_transition::<Tab>);
    app.add_systems(UiPass, bar.before(UiSet::Panels).run_if(in_state(Screen::Replays)));
}

fn bar(mut ui: ResMut<RootUi>, tab: Res<State<Tab>>, language: Res<Language>, mut commands: Commands) {
    let (language, mut tab) = (*language, **tab);
    back::top_bar(&mut ui, language, &mut commands, |ui, commands| {
        let tabs = words::labelled(
            language,
            [(Tab::Games, "replays"), (Tab::Players, "players"), (Tab::Coach, "coaching")],
        );
        if widgets::with_width(ui, 330.0, |ui| widgets::choice(ui, &mut tab, tabs)) {
            commands.set_state(tab);
        }
        widgets::from_the_right(ui, |ui| file_dialog::import_buttons(ui, language, commands));
    });
}
