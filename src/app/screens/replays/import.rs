//! Bringing replays into the collection, and saying how it went.

use siguo_replays::{Collection, Imported};
use siguo_storage::store::Store;

use super::list::GameList;
use crate::app::{panels::imports, prelude::*, states::FilesToImport};

#[derive(Resource, Default)]
struct Import {
    job: Option<Job<(Collection, Imported)>>,
    /// A single file is opened as well as imported.
    is_one_file: bool,
    summary: Option<Imported>,
}

pub(super) fn plugin(app: &mut App) {
    app.scope_resource::<Import>(Screen::Replays);
    let systems = (start.run_if(resource_exists::<FilesToImport>), finish, show).chain();
    app.add_systems(UiPass, systems.in_set(UiSet::Dialogs).run_if(in_state(Screen::Replays)));
}

fn start(
    mut import: ResMut<Import>,
    files: Res<FilesToImport>,
    store: Res<Store>,
    saver: Res<Saver>,
    ctx: Res<UiContext>,
    mut commands: Commands,
) {
    if import.job.is_none() {
        let (store, paths) = (store.clone(), files.0.clone());
        saver.flush();
        import.is_one_file = matches!(paths.as_slice(), [path] if !path.is_dir());
        import.job = Some(Job::start(&ctx, move |reporter| {
            let mut collection = Collection::open(&store);
            let imported = collection.import(&paths, |done, total| reporter.report((done, total)));
            (collection, imported)
        }));
        commands.remove_resource::<FilesToImport>();
    }
}

fn finish(
    mut import: ResMut<Import>,
    mut list: ResMut<GameList>,
    language: Res<Language>,
    ctx: Res<UiContext>,
    mut commands: Commands,
) {
    let Some((collection, imported)) = Job::finish(&mut import.job) else { return };
    *list = GameList::of(collection);
    if imported.merged > 0 {
        commands.write_message(Notice::Info(tr!(language, "imported-merged", count = imported.merged)));
    }
    match imported.first.as_ref().filter(|_| import.is_one_file) {
        Some(id) => list.open_game(id, *language, &mut commands),
        None => import.summary = Some(imported),
    }
    ctx.request_repaint();
}

fn show(ui: Res<RootUi>, mut import: ResMut<Import>, language: Res<Language>) {
    let language = *language;
    if let Some(job) = &import.job {
        return job.dialog(&ui, language, tr!(language, "importing"));
    }
    import.summary.take_if(|Imported { added, duplicates, damaged, unreadable, unsaved, .. }| {
        imports::summary(
            &ui,
            language,
            [*added, *duplicates, damaged.len() + unreadable.len()],
            unsaved.as_ref(),
            |ui| {
                for (file, error) in imports::listed(damaged) {
                    imports::error(
                        ui,
                        file,
                        tr!(language, "replay-damaged", cause = error.describe(language)),
                    );
                }
                for (file, error) in imports::listed(unreadable) {
                    imports::error(ui, file, error.describe(language));
                }
            },
        )
    });
}
