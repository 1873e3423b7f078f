//! Bringing layouts in by paste, drop or dialog, and saying how it went.

use std::path::PathBuf;

use bevy_egui::{EguiClipboard, egui};
use siguo_layouts::{Gathered, LayoutStore, SavedDraft};
use siguo_storage::{disk::DiskError, store::Store};

use super::{mine::Mine, my_layouts::MyLayouts, tab::StudioTab};
use crate::app::{
    job::Reporter,
    panels::imports,
    prelude::*,
    states::{DraftToEdit, FilesToImport},
};

/// The box for typing is for a page or so; a longer text goes straight in.
const TYPED_LIMIT: usize = 100_000;

enum Source {
    Files(Vec<PathBuf>),
    Text(String),
}

struct Outcome {
    gathered: Gathered,
    added: usize,
    unsaved: Option<DiskError>,
}

#[derive(Resource, Default)]
pub(super) struct Import {
    typed: Option<String>,
    waiting: Option<Source>,
    job: Option<Job<(LayoutStore, Outcome)>>,
    outcome: Option<Outcome>,
}

pub(super) fn plugin(app: &mut App) {
    app.scope_resource::<Import>(Screen::Studio);
    let systems =
        (take_files.run_if(resource_exists::<FilesToImport>), take_paste, text_box, start, finish, show)
            .chain();
    app.add_systems(UiPass, systems.in_set(UiSet::Dialogs).run_if(in_state(Screen::Studio)));
}

/// With what the clipboard holds, to be looked over first.
pub(super) fn open_text_box(mut import: ResMut<Import>, clipboard: Option<ResMut<EguiClipboard>>) {
    match clipboard.and_then(|mut clipboard| clipboard.get_text()).unwrap_or_default() {
        text if text.len() > TYPED_LIMIT => import.waiting = Some(Source::Text(text)),
        text => import.typed = Some(text),
    }
}

fn take_files(mut import: ResMut<Import>, files: Res<FilesToImport>, mut commands: Commands) {
    import.waiting = Some(Source::Files(files.0.clone()));
    commands.remove_resource::<FilesToImport>();
}

fn take_paste(ui: Res<RootUi>, mut import: ResMut<Import>) {
    let pasted =
        |event: &egui::Event| if let egui::Event::Paste(text) = event { Some(text.clone()) } else { None };
    if let Some(text) =
        ui.input(|input| input.events.iter().find_map(pasted)).filter(|_| !ui.text_edit_focused())
    {
        (import.typed, import.waiting) = (None, Some(Source::Text(text)));
    }
}

fn text_box(ui: Res<RootUi>, mut import: ResMut<Import>, language: Res<Language>) {
    let (Some(mut text), language) = (import.typed.take(), *language) else { return };
    let (answer, dismissed) = widgets::dialog(&ui, "paste", 440.0, |ui| {
        widgets::heading(ui, tr!(language, "import-paste"));
        widgets::hint(ui, tr!(language, "import-paste-about"));
        let field = widgets::text_area(ui, &mut text, &tr!(language, "import-paste-here"), 10, TYPED_LIMIT);
        if ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        widgets::dialog_buttons(
            ui,
            language,
            Button::new(tr!(language, "import")).primary(),
            !text.trim().is_empty(),
        )
    });
    match answer {
        Some(Answer::Yes) => import.waiting = Some(Source::Text(text)),
        None if !dismissed => import.typed = Some(text),
        _ => {}
    }
}

fn start(
    mut import: ResMut<Import>,
    store: Res<Store>,
    saver: Res<Saver>,
    language: Res<Language>,
    ctx: Res<UiContext>,
) {
    if import.job.is_none()
        && let Some(source) = import.waiting.take()
    {
        let (store, language) = (store.clone(), *language);
        saver.flush();
        import.job = Some(Job::start(&ctx, move |reporter| run(&store, source, language, reporter)));
    }
}

fn run(
    store: &Store,
    source: Source,
    language: Language,
    reporter: &Reporter<(usize, usize)>,
) -> (LayoutStore, Outcome) {
    let mut mine = LayoutStore::open(store);
    let known = mine.items().iter().map(|item| item.saved.layout).collect();
    let mut gathered = match source {
        Source::Files(paths) => {
            siguo_layouts::gather(&paths, &known, |done, total| reporter.report((done, total)))
        }
        Source::Text(text) => siguo_layouts::gather_text(&text, &known),
    };
    let (total, mut added, mut unsaved) = (gathered.fresh.len(), 0, None);
    for mut saved in std::mem::take(&mut gathered.fresh) {
        if saved.name.is_empty() {
            saved.name = tr!(language, "layout-numbered", number = mine.items().len() + 1);
        }
        unsaved = mine.add(saved).err();
        added += usize::from(unsaved.is_none());
        if unsaved.is_some() || !reporter.report((added, total)) {
            break;
        }
    }
    (mine, Outcome { gathered, added, unsaved })
}

fn finish(mut import: ResMut<Import>, mut commands: Commands) {
    if let Some((mine, outcome)) = Job::finish(&mut import.job) {
        import.outcome = Some(outcome);
        commands.insert_resource(MyLayouts(mine));
        commands.insert_resource(Mine::default());
        commands.set_state(StudioTab::Mine);
    }
}

fn show(ui: Res<RootUi>, mut import: ResMut<Import>, language: Res<Language>, mut commands: Commands) {
    let (language, mut is_repairing) = (*language, false);
    if let Some(job) = &import.job {
        return job.dialog(&ui, language, tr!(language, "importing"));
    }
    import.outcome.take_if(
        |Outcome { gathered: Gathered { duplicates, invalid, unreadable, .. }, added, unsaved }| {
            let list = |ui: &mut Ui| {
                for (file, invalid) in imports::listed(invalid) {
                    ui.horizontal(|ui| {
                        if Button::new(tr!(language, "import-repair")).icon(icon::WRENCH).clicked(ui) {
                            commands.insert_resource(DraftToEdit(SavedDraft {
                                draft: invalid.draft,
                                name: invalid.name.clone(),
                                ..default()
                            }));
                            is_repairing = true;
                        }
                        imports::error(ui, file, invalid.describe(language));
                    });
                }
                imports::listed(unreadable)
                    .iter()
                    .for_each(|(file, error)| imports::error(ui, file, error.describe(language)));
            };
            imports::summary(
                &ui,
                language,
                [*added, *duplicates, invalid.len() + unreadable.len()],
                unsaved.as_ref(),
                list,
            ) || is_repairing
        },
    );
}
