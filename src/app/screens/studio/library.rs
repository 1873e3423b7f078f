//! The tab of the built-in layouts.

use siguo_layouts::{SavedDraft, SavedLayout, library};

use super::{export::Studio, tab::StudioTab};
use crate::app::{
    panels::{gallery, library_list::LibraryList},
    prelude::*,
    states::DraftToEdit,
};

#[derive(Resource, Default)]
struct Library {
    list: LibraryList,
    selected: Option<&'static library::Entry>,
}

pub(super) fn plugin(app: &mut App) {
    app.scope_resource::<Library>(Screen::Studio).add_panels(StudioTab::Library, show);
}

fn show(mut ui: ResMut<RootUi>, mut library: ResMut<Library>, mut studio: Studio) {
    let (language, entry) = (*studio.language, library.selected.unwrap_or_else(|| library.list.entries()[0]));
    widgets::side_panel(&mut ui, 262.0, |ui| panel(ui, &mut studio, entry));
    Frame::new().inner_margin(12).show(&mut ui, |ui| {
        library.selected = Some(entry).filter(|_| !library.list.controls(ui, language));
        if let Some(style) = library.list.style {
            ui.label(RichText::new(style.about(language)).size(13.0));
        }
        library.selected = library.list.grid(ui, language, Some(entry.layout)).or(library.selected);
    });
}

fn panel(ui: &mut Ui, studio: &mut Studio, entry: &library::Entry) {
    let language = *studio.language;
    let (style, about) = (entry.style.describe(language), entry.about(language));
    let saved = SavedLayout {
        notes: about.clone(),
        tags: vec![style.clone()],
        lab: entry.lab,
        ..SavedLayout::new(entry.name(language), entry.layout)
    };
    widgets::split(ui, "library foot", |ui| {
        if Button::new(tr!(language, "library-copy"))
            .icon(icon::PENCIL_SIMPLE)
            .lit(studio.table.is_none())
            .wide()
            .clicked(ui)
        {
            let id = studio.layouts.add(saved.clone(), &studio.saver);
            studio.commands.insert_resource(DraftToEdit(SavedDraft::of(&saved, Some(id))));
        }
        studio.export_buttons(ui, Some(&saved));
    });
    gallery::preview(ui, language, &entry.layout);
    ScrollArea::vertical().show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.label(RichText::new(&saved.name).font(fonts::bold(17.0)));
            ui.label(RichText::new(style).size(12.5).color(theme::palette(ui).accent));
        });
        entry.lab.into_iter().for_each(|lab| widgets::hint(ui, lab.describe(language)));
        ui.label(RichText::new(about).size(13.5));
    });
}
