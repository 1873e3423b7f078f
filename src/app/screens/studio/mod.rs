//! The layout studio: an editor, my layouts, and the library.

mod details;
mod editor;
mod export;
mod import;
mod library;
mod mine;
mod my_layouts;
mod tab;

use self::{my_layouts::MyLayouts, tab::StudioTab};
use crate::app::{back, connection::Connection, file_dialog, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        tab::plugin,
        my_layouts::plugin,
        editor::plugin,
        mine::plugin,
        library::plugin,
        import::plugin,
    ));
    app.add_systems(UiPass, bar.before(UiSet::Panels).run_if(in_state(Screen::Studio)))
        .on_back(Screen::Studio, go_back);
}

fn bar(
    mut ui: ResMut<RootUi>,
    tab: Res<State<StudioTab>>,
    layouts: Res<MyLayouts>,
    language: Res<Language>,
    mut commands: Commands,
) {
    let (language, mut tab) = (*language, **tab);
    back::top_bar(&mut ui, language, &mut commands, |ui, commands| {
        let tabs = [
            (StudioTab::Editor, tr!(language, "studio-editor")),
            (StudioTab::Mine, tr!(language, "studio-mine", count = layouts.items().len())),
            (StudioTab::Library, tr!(language, "studio-library")),
        ];
        if widgets::with_width(ui, 380.0, |ui| widgets::choice(ui, &mut tab, tabs)) {
            commands.set_state(tab);
        }
        widgets::from_the_right(ui, |ui| {
            file_dialog::import_buttons(ui, language, commands);
            if Button::new(tr!(language, "import-paste")).icon(icon::CLIPBOARD_TEXT).clicked(ui) {
                commands.run_system_cached(import::open_text_box);
            }
        });
    });
}

fn go_back(connection: Option<Res<Connection>>, mut next: ResMut<NextState<Screen>>) {
    next.set(connection.map_or(Screen::Home, |connection| connection.screen()));
}
