//! The draft in the editor: where it comes from, and keeping it between runs.

use siguo_layouts::{LayoutStore, SavedDraft};
use siguo_rules::Draft;
use siguo_storage::store::Store;

use super::history::History;
use crate::app::{prelude::*, random::Rng, screens::studio::tab::StudioTab, states::DraftToEdit};

#[derive(Resource, Deref, DerefMut)]
pub(super) struct Editor {
    #[deref]
    history: History,
    /// The draft as it was loaded or saved, if it can be had again.
    pub clean: Option<SavedDraft>,
    on_disk: SavedDraft,
    /// The piece taken from the tray.
    pub placing: Option<Rank>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Studio), open)
        .add_systems(OnExit(Screen::Studio), (remove::<Editor>, remove::<DraftToEdit>));
    let in_studio = in_state(Screen::Studio);
    app.add_systems(
        UiPass,
        admit.in_set(UiSet::Dialogs).run_if(in_studio.clone().and_then(resource_exists::<DraftToEdit>)),
    );
    app.add_systems(Update, keep.in_set(AppSet::Effects).run_if(in_studio));
}

impl Editor {
    pub fn is_clean(&self) -> bool {
        self.clean.as_ref() == Some(&SavedDraft { pins: Vec::new(), ..self.now.clone() })
    }
}

fn open(store: Res<Store>, mut rng: ResMut<Rng>, language: Res<Language>, mut commands: Commands) {
    let kept = SavedDraft::load(&store).unwrap_or_else(|error| {
        commands.write_message(Notice::Warning(tr!(
            language,
            "draft-unread",
            cause = error.describe(*language)
        )));
        None
    });
    let draft = kept
        .clone()
        .unwrap_or_else(|| SavedDraft { draft: siguo_layouts::deploy(&mut rng).into(), ..default() });
    let saved = draft.editing.as_ref().and_then(|id| LayoutStore::load_one(&store, id));
    let clean = if kept.is_some() {
        saved.map(|saved| SavedDraft::of(&saved, draft.editing.clone()))
    } else {
        Some(draft.clone())
    };
    commands.insert_resource(Editor {
        on_disk: draft.clone(),
        history: History::new(draft),
        clean,
        placing: None,
    });
}

/// Asks first if work would be lost.
fn admit(
    ui: Res<RootUi>,
    incoming: Res<DraftToEdit>,
    mut editor: ResMut<Editor>,
    language: Res<Language>,
    mut commands: Commands,
) {
    commands.set_state_if_neq(StudioTab::Editor);
    let answer = match editor.is_clean() || editor.now.draft == Draft::default() || editor.now == incoming.0 {
        true => Some(Answer::Yes),
        false => widgets::confirm(&ui, *language, ["replace-title", "replace-body", "replace"]),
    };
    if answer == Some(Answer::Yes) {
        (editor.history, editor.clean, editor.placing) =
            (History::new(incoming.0.clone()), Some(incoming.0.clone()), None);
    }
    if answer.is_some() {
        commands.remove_resource::<DraftToEdit>();
    }
}

fn keep(mut editor: ResMut<Editor>, saver: Res<Saver>, ctx: Res<UiContext>) {
    if editor.on_disk != editor.now {
        let draft = editor.now.clone();
        editor.on_disk = draft.clone();
        saver.save_soon("draft", move |store| draft.save(store));
        ctx.request_repaint();
    }
}
