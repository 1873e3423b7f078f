//! The tab of my layouts: finding one, and what can be done with it.

use siguo_layouts::{Item, LayoutId, LayoutStore, SavedDraft, SavedLayout};

use super::{details, export::Studio, my_layouts::MyLayouts, tab::StudioTab};
use crate::app::{
    panels::{gallery, imports, layout_list::LayoutList},
    prelude::*,
    saver::Deletion,
    states::DraftToEdit,
};

#[derive(Resource, Default)]
pub(super) struct Mine {
    list: LayoutList,
    selected: Option<LayoutId>,
    deleted: Vec<(Item, Deletion)>,
}

pub(super) fn plugin(app: &mut App) {
    app.scope_resource::<Mine>(Screen::Studio)
        .add_panels(StudioTab::Mine, (refresh, details_panel, refresh, list));
}

fn refresh(mut mine: ResMut<Mine>, layouts: Res<MyLayouts>) {
    if layouts.is_changed() {
        mine.list.refresh();
    }
    if mine.selected.as_ref().is_none_or(|id| layouts.get(id).is_none()) {
        mine.selected = mine.list.places(&layouts).first().map(|&place| layouts.items()[place].id.clone());
    }
}

fn list(mut ui: ResMut<RootUi>, mut mine: ResMut<Mine>, mut studio: Studio, settings: Res<Settings>) {
    let (language, Mine { list, selected, deleted }) = (*studio.language, &mut *mine);
    Frame::new().inner_margin(12).show(&mut ui, |ui| {
        ui.horizontal(|ui| {
            list.controls(ui, language);
            let undo = Button::new(tr!(language, "undo-delete")).icon(icon::ARROW_U_UP_LEFT).primary();
            if let Some((Item { id, saved }, deletion)) = deleted.pop_if(|_| undo.clicked(ui)) {
                studio.saver.restore(deletion);
                studio.layouts.0.insert(selected.insert(id).clone(), saved);
                list.refresh();
            }
        });
        imports::damaged_files(ui, language, studio.layouts.damaged());
        if let Some((item, twice)) =
            list.grid(ui, language, &studio.layouts, settings.default_layout.as_ref(), selected.as_ref())
        {
            *selected = Some(item.id.clone());
            if twice {
                studio.commands.insert_resource(DraftToEdit(SavedDraft::of(&item.saved, selected.clone())));
            }
        }
    });
}

fn details_panel(
    mut ui: ResMut<RootUi>,
    mut mine: ResMut<Mine>,
    mut studio: Studio,
    mut settings: ResMut<Settings>,
) {
    let Some((before, id)) =
        mine.selected.clone().and_then(|id| Some((studio.layouts.get(&id)?.clone(), id)))
    else {
        return;
    };
    let (language, mut saved) = (*studio.language, before.clone());
    widgets::side_panel(&mut ui, 262.0, |ui| {
        widgets::split(ui, "mine foot", |ui| studio.export_buttons(ui, Some(&saved)));
        gallery::preview(ui, language, &saved.layout);
        saved.lab.into_iter().for_each(|lab| widgets::hint(ui, lab.describe(language)));
        ui.push_id(&id, |ui| details::show(ui, language, &mut saved.name, &mut saved.notes, &mut saved.tags));
        ui.horizontal(|ui| {
            saved.favourite ^=
                Button::tool(language, "layout-favourite", icon::STAR).lit(saved.favourite).clicked(ui);
            let is_default = settings.default_layout.as_ref() == Some(&id);
            if Button::tool(language, "layout-default", icon::CHECK_CIRCLE).lit(is_default).clicked(ui) {
                settings.default_layout = (!is_default).then(|| id.clone());
            }
            tools(ui, &mut studio, &mut mine, &id, &saved);
        });
    });
    if saved != before {
        studio.layouts.change(&id, &saved, &studio.saver);
    }
}

fn tools(ui: &mut Ui, studio: &mut Studio, mine: &mut Mine, id: &LayoutId, saved: &SavedLayout) {
    let language = *studio.language;
    if Button::tool(language, "layout-duplicate", icon::COPY_SIMPLE).clicked(ui) {
        let name = tr!(language, "layout-copy-of", name = saved.name.clone())
            .chars()
            .take(siguo_layouts::NAME_LIMIT)
            .collect();
        let mut copy = SavedLayout { name, ..saved.clone() };
        copy.touch();
        mine.selected = Some(studio.layouts.add(copy, &studio.saver));
    }
    if Button::tool(language, "delete", icon::TRASH).clicked(ui)
        && let Some(saved) = studio.layouts.0.remove(id)
    {
        let (item, id) = (Item { id: id.clone(), saved }, id.clone());
        mine.deleted.push((item, studio.saver.delete(move |store| LayoutStore::delete(store, &id))));
    }
    if Button::new(tr!(language, "layout-edit")).icon(icon::PENCIL_SIMPLE).wide().clicked(ui) {
        studio.commands.insert_resource(DraftToEdit(SavedDraft::of(saved, Some(id.clone()))));
    }
}
