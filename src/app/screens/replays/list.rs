//! The list of games: opening, starring and deleting them.

use super::{filter::Filter, rows, rows::RowClick};
use crate::{
    app::{back, file_dialog, panels::imports, prelude::*, saver::Deletion, states::ViewedGame},
    replays::{
        Collection,
        games::{GameId, Summary},
    },
    storage::store::Store,
};

/// It lasts through the viewer, so that the list is found as it was left.
#[derive(Resource, Default)]
pub(super) struct GameList {
    collection: Collection,
    filter: Filter,
    deleted: Vec<(Summary, Deletion)>,
    opening: Option<Job<Collection, ()>>,
}

impl GameList {
    pub fn of(collection: Collection) -> Self {
        Self { collection, ..default() }
    }

    pub fn open_game(&self, id: &GameId, language: Language, commands: &mut Commands) {
        match self.collection.load(id) {
            Ok(game) => {
                commands.insert_resource(ViewedGame { id: Some(id.clone()), game, step: 0 });
                commands.set_state(Screen::Viewer);
            }
            Err(error) => drop(commands.write_message(Notice::Warning(error.describe(language)))),
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Replays), open.run_if(not(resource_exists::<GameList>)));
    app.add_systems(OnEnter(Screen::Home), remove::<GameList>)
        .add_systems(OnEnter(Screen::Play), remove::<GameList>);
    app.add_panels(Screen::Replays, show);
}

fn open(store: Res<Store>, ctx: Res<UiContext>, mut commands: Commands) {
    let store = store.clone();
    commands.insert_resource(GameList {
        opening: Some(Job::start(&ctx, move |_| Collection::open(&store))),
        ..default()
    });
}

fn show(
    mut ui: ResMut<RootUi>,
    mut list: ResMut<GameList>,
    saver: Res<Saver>,
    language: Res<Language>,
    mut commands: Commands,
) {
    let (language, list) = (*language, &mut *list);
    back::top_bar(&mut ui, language, &mut commands, |ui, commands| {
        widgets::heading(ui, tr!(language, "replays"));
        widgets::from_the_right(ui, |ui| file_dialog::import_buttons(ui, language, commands));
    });
    if let Some(collection) = Job::finish(&mut list.opening) {
        *list = GameList::of(collection);
    }
    let clicked = Frame::new().inner_margin(12).show(&mut ui, |ui| {
        ui.horizontal(|ui| controls(ui, language, list, &saver));
        imports::damaged_files(ui, language, list.collection.damaged());
        widgets::card(ui).fill(theme::palette(ui).panel).show(ui, |ui| games(ui, language, list)).inner
    });
    let Some((id, click)) = clicked.inner else { return };
    match click {
        RowClick::Open => return list.open_game(&id, language, &mut commands),
        RowClick::Star(starred) => {
            list.collection.apply(&id, |notes| notes.starred = starred);
            saver.save(move |store| Collection::update(store, &id, |notes| notes.starred = starred));
        }
        RowClick::Delete => {
            let summary = list.collection.remove(&id);
            list.deleted.extend(
                summary.map(|summary| (summary, saver.delete(move |store| Collection::delete(store, &id)))),
            );
        }
    }
    list.filter.refresh();
}

fn controls(ui: &mut Ui, language: Language, list: &mut GameList, saver: &Saver) {
    list.filter.controls(ui, language);
    let undo = Button::new(tr!(language, "undo-delete")).icon(icon::ARROW_U_UP_LEFT).primary();
    if let Some((summary, deletion)) = list.deleted.pop_if(|_| undo.clicked(ui)) {
        saver.restore(deletion);
        list.collection.insert(summary);
        list.filter.refresh();
    }
    let count = list.filter.places(list.collection.games()).len();
    widgets::from_the_right(ui, |ui| ui.label(tr!(language, "replays-count", count = count)));
}

fn games(ui: &mut Ui, language: Language, list: &mut GameList) -> Option<(GameId, RowClick)> {
    ui.set_min_size(ui.available_size());
    let games = list.collection.games();
    let places = list.filter.places(games);
    if places.is_empty() {
        if list.opening.is_none() {
            let key = if games.is_empty() { "replays-empty" } else { "search-empty" };
            widgets::nothing_here(ui, icon::FILM_STRIP, tr!(language, key));
        }
        return None;
    }
    rows::header(ui, language);
    ui.spacing_mut().item_spacing.y = 0.0;
    let shown =
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, rows::HEIGHT, places.len(), |ui, shown| {
            places[shown]
                .iter()
                .filter_map(|&place| Some((games[place].id.clone(), rows::row(ui, language, &games[place])?)))
                .last()
        });
    shown.inner
}
