//! The panel in which the draft gets its name, and becomes one of my layouts.

use siguo_layouts::{LayoutId, SavedDraft, SavedLayout};

use super::{draft::Editor, lab::Notebook};
use crate::app::{
    prelude::*,
    screens::studio::{details, export::Studio},
    states::DraftToEdit,
};

pub(super) fn panel(
    mut ui: ResMut<RootUi>,
    mut editor: ResMut<Editor>,
    mut studio: Studio,
    notebook: Res<Notebook>,
) {
    let (language, finished) = (*studio.language, finished(&editor.now));
    let stored = editor.now.editing.clone().filter(|id| studio.layouts.get(id).is_some());
    widgets::left_panel(&mut ui, 226.0, |ui| {
        widgets::split(ui, "draft foot", |ui| studio.export_buttons(ui, finished.as_ref()));
        let SavedDraft { name, notes, tags, .. } = &mut editor.now;
        details::show(ui, language, name, notes, tags);
        let is_saved = stored.is_some() && editor.is_clean();
        let button = Button::new(tr!(language, if is_saved { "editor-saved" } else { "editor-save" }))
            .icon(icon::FLOPPY_DISK);
        let by_key = ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::S));
        if button.primary().wide().clicked_if(finished.is_some() && !is_saved, ui) || by_key {
            save(&mut editor, &mut studio, &notebook, stored.clone());
        }
        ui.columns_const(|[left, right]| {
            if Button::new(tr!(language, "editor-save-copy"))
                .wide()
                .clicked_if(finished.is_some() && stored.is_some(), left)
            {
                save(&mut editor, &mut studio, &notebook, None);
            }
            if Button::new(tr!(language, "editor-new")).wide().clicked(right) {
                studio.commands.insert_resource(DraftToEdit(default()));
            }
        });
        if finished.is_none() {
            widgets::hint(ui, tr!(language, "editor-unfinished"));
        }
    });
}

fn finished(draft: &SavedDraft) -> Option<SavedLayout> {
    let SavedDraft { draft, name, notes, tags, .. } = draft.clone();
    Some(SavedLayout { notes, tags, ..SavedLayout::new(name, draft.finished()?) })
}

fn save(editor: &mut Editor, studio: &mut Studio, notebook: &Notebook, replaced: Option<LayoutId>) {
    let (Some(mut saved), language) = (finished(&editor.now), *studio.language) else { return };
    if saved.name.trim().is_empty() {
        saved.name = tr!(language, "layout-numbered", number = studio.layouts.items().len() + 1);
    }
    let same = studio.layouts.items().iter().filter(|item| item.saved.layout == saved.layout);
    saved.lab = notebook.score(saved.layout).or(same.filter_map(|item| item.saved.lab).next());
    let twin = studio
        .layouts
        .items()
        .iter()
        .find(|item| item.saved.layout == saved.layout && Some(&item.id) != replaced.as_ref());
    studio.commands.write_message(Notice::Info(match twin {
        Some(twin) => tr!(language, "editor-saved-twin", name = twin.saved.name.clone()),
        None => tr!(language, "editor-saved-as", name = saved.name.clone()),
    }));
    let id = match replaced.and_then(|id| Some((studio.layouts.get(&id)?.favourite, id))) {
        Some((favourite, id)) => {
            studio.layouts.change(&id, &SavedLayout { favourite, ..saved.clone() }, &studio.saver);
            id
        }
        None => studio.layouts.add(saved.clone(), &studio.saver),
    };
    let clean = SavedDraft::of(&saved, Some(id));
    editor.now = SavedDraft { pins: editor.now.pins.clone(), ..clean.clone() };
    editor.clean = Some(clean);
}
