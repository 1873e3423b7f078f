//! Choosing a layout at a table: one click opens this, and the next takes a layout.

use siguo_layouts::LayoutStore;

use crate::app::{
    connection::Table,
    panels::{layout_list::LayoutList, library_list::LibraryList},
    prelude::*,
};

#[derive(Resource)]
pub(super) struct Picker {
    layouts: LayoutStore,
    shows_mine: bool,
    mine: LayoutList,
    library: LibraryList,
}

impl FromWorld for Picker {
    fn from_world(world: &mut World) -> Self {
        let layouts = LayoutStore::open(world.resource());
        Self {
            shows_mine: !layouts.items().is_empty(),
            layouts,
            mine: LayoutList::favourites_first(),
            library: default(),
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_dialog::<Picker, _>(Screen::Deploy, show);
}

fn show(ui: Res<RootUi>, mut picker: ResMut<Picker>, settings: Res<Settings>, mut table: Table) {
    let (language, room) = (*table.language, ui.content_rect().size());
    let ((closed, picked), dismissed) = widgets::dialog(&ui, "picker", room.x - 130.0, |ui| {
        ui.set_height(room.y - 100.0);
        let closed = ui.horizontal(|ui| picker.bar(ui, language)).inner;
        let Picker { layouts, shows_mine, mine, library } = &mut *picker;
        let picked = match shows_mine {
            true => mine
                .grid(ui, language, layouts, settings.default_layout.as_ref(), None)
                .map(|(item, _)| item.saved.layout),
            false => library.grid(ui, language, None).map(|entry| entry.layout),
        };
        (closed, picked)
    });
    if let Some(layout) = picked {
        table.deploy(layout);
    }
    if closed || dismissed || picked.is_some() {
        table.commands.remove_resource::<Picker>();
    }
}

impl Picker {
    /// Returns whether to close.
    fn bar(&mut self, ui: &mut Ui, language: Language) -> bool {
        let mine = tr!(language, "studio-mine", count = self.layouts.items().len());
        let tabs = [(true, mine), (false, tr!(language, "studio-library"))];
        widgets::with_width(ui, 260.0, |ui| widgets::choice(ui, &mut self.shows_mine, tabs));
        ui.add_space(12.0);
        if self.shows_mine {
            self.mine.controls(ui, language);
        } else {
            self.library.controls(ui, language);
        }
        widgets::from_the_right(ui, |ui| Button::tool(language, "close", icon::X).clicked(ui))
    }
}
