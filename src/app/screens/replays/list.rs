//! The list of games: opening, starring and deleting them.

use std::collections::HashMap;

use siguo_replays::{
    Collection,
    digest::Digest,
    games::{GameId, Summary},
};
use siguo_storage::store::Store;

use super::{
    filter::{Filter, Order},
    rows,
    rows::RowClick,
    tab::Tab,
};
use crate::app::{panels::imports, prelude::*, saver::Deletion, states::ViewedGame};

/// It lasts through the viewer, so that the list is found as it was left.
#[derive(Resource, Default)]
pub(super) struct GameList {
    pub collection: Collection,
    pub filter: Filter,
    /// Worked out when first needed, since that reads every game.
    pub digests: Option<HashMap<GameId, Digest>>,
    pub digesting: Option<Job<HashMap<GameId, Digest>>>,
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
                let digest = self.digests.as_ref().and_then(|digests| digests.get(id));
                let step = self.filter.incident.and_then(|incident| digest?.step_of(incident)).unwrap_or(0);
                commands.insert_resource(ViewedGame { id: Some(id.clone()), game, step });
                commands.set_state(Screen::Viewer);
            }
            Err(error) => drop(commands.write_message(Notice::Warning(error.describe(language)))),
        }
    }
}

#[derive(Resource)]
struct Tagging {
    id: GameId,
    tags: Vec<String>,
}

fn tag(
    ui: Res<RootUi>,
    mut tagging: ResMut<Tagging>,
    mut list: ResMut<GameList>,
    saver: Res<Saver>,
    language: Res<Language>,
    mut commands: Commands,
) {
    let (is_done, is_dismissed) = widgets::dialog(&ui, "tags", 360.0, |ui| {
        widgets::heading(ui, tr!(language, "replays-tags"));
        widgets::tags_line(ui, &mut tagging.tags, &tr!(language, "layout-tags")).request_focus();
        Button::new(tr!(language, "done")).primary().wide().clicked(ui)
            || ui.input(|input| input.key_pressed(Key::Enter))
    });
    if is_done || is_dismissed {
        let (id, tags) = (tagging.id.clone(), tagging.tags.clone());
        list.collection.apply(&id, |notes| notes.tags.clone_from(&tags));
        list.filter.refresh();
        saver.save(move |store| Collection::update(store, &id, |notes| notes.tags = tags));
        commands.remove_resource::<Tagging>();
    }
}

/// The viewer may have added comments or a review.
fn forget_digests(mut list: ResMut<GameList>) {
    list.digests = None;
    list.digesting = None;
}

pub(super) fn plugin(app: &mut App) {
    app.add_dialog::<Tagging, _>(Screen::Replays, tag);
    app.add_systems(OnEnter(Screen::Replays), forget_digests.run_if(resource_exists::<GameList>));
    app.add_systems(OnEnter(Screen::Replays), open.run_if(not(resource_exists::<GameList>)));
    app.add_systems(OnEnter(Screen::Home), remove::<GameList>)
        .add_systems(OnEnter(Screen::Play), remove::<GameList>);
    app.add_systems(Update, follow.in_set(AppSet::Receive).run_if(in_state(Screen::Replays)));
    app.add_panels(Tab::Games, show);
}

fn open(store: Res<Store>, ctx: Res<UiContext>, mut commands: Commands) {
    let store = store.clone();
    commands.insert_resource(GameList {
        opening: Some(Job::start(&ctx, move |_| Collection::open(&store))),
        ..default()
    });
}

fn follow(
    mut list: ResMut<GameList>,
    tab: Res<State<Tab>>,
    (store, saver): (Res<Store>, Res<Saver>),
    ctx: Res<UiContext>,
) {
    if let Some(collection) = Job::finish(&mut list.opening) {
        list.collection = collection;
        list.filter.refresh();
    }
    if let Some(digests) = Job::finish(&mut list.digesting) {
        list.digests = Some(digests);
        list.filter.refresh();
    }
    let is_needed = *tab != Tab::Games || list.filter.needs_digests();
    if is_needed && list.opening.is_none() && list.digests.is_none() && list.digesting.is_none() {
        let (store, ids) =
            (store.clone(), Vec::from_iter(list.collection.games().iter().map(|game| game.id.clone())));
        let total = ids.len();
        saver.flush();
        list.digesting = Some(Job::start(&ctx, move |reporter| {
            Collection::digests(&store, ids, |done| reporter.report((done, total)))
        }));
    }
}

fn show(
    mut ui: ResMut<RootUi>,
    mut list: ResMut<GameList>,
    saver: Res<Saver>,
    settings: Res<Settings>,
    language: Res<Language>,
    mut commands: Commands,
) {
    let (language, list) = (*language, &mut *list);
    let clicked = Frame::new().inner_margin(12).show(&mut ui, |ui| {
        let count = list
            .filter
            .places(list.collection.games(), list.digests.as_ref(), &settings.my_names, language)
            .len();
        ui.horizontal(|ui| controls(ui, language, list, count, &saver));
        imports::damaged_files(ui, language, list.collection.damaged());
        widgets::card(ui)
            .fill(theme::palette(ui).panel)
            .show(ui, |ui| games(ui, language, list, &settings))
            .inner
    });
    let Some((id, click)) = clicked.inner else { return };
    match click {
        RowClick::Open => return list.open_game(&id, language, &mut commands),
        RowClick::Star(starred) => {
            list.collection.apply(&id, |notes| notes.starred = starred);
            saver.save(move |store| Collection::update(store, &id, |notes| notes.starred = starred));
        }
        RowClick::Tag => {
            let tags =
                list.collection.games().iter().find(|game| game.id == id).map(|game| game.tags.clone());
            commands.insert_resource(Tagging { id, tags: tags.unwrap_or_default() });
        }
        RowClick::Delete => {
            let summary = list.collection.remove(&id);
            list.deleted.extend(
                summary.map(|summary| (summary, saver.delete(move |store| Collection::delete(store, &id)))),
            );
        }
    }
    list.filter.refresh();
    ui.request_repaint();
}

fn controls(ui: &mut Ui, language: Language, list: &mut GameList, count: usize, saver: &Saver) {
    list.filter.controls(ui, language);
    let undo = Button::new(tr!(language, "undo-delete")).icon(icon::ARROW_U_UP_LEFT).primary();
    if let Some((summary, deletion)) = list.deleted.pop_if(|_| undo.clicked(ui)) {
        saver.restore(deletion);
        list.collection.insert(summary);
        (list.digests, list.digesting) = (None, None);
        list.filter.refresh();
        ui.request_repaint();
    }
    widgets::from_the_right(ui, |ui| ui.label(tr!(language, "replays-count", count = count)));
}

fn games(
    ui: &mut Ui,
    language: Language,
    list: &mut GameList,
    settings: &Settings,
) -> Option<(GameId, RowClick)> {
    ui.set_min_size(ui.available_size());
    let games = list.collection.games();
    let Order { column, is_reversed } = list.filter.order;
    let places = list.filter.places(games, list.digests.as_ref(), &settings.my_names, language);
    if places.is_empty() {
        if let Some((done, total)) = list.digesting.as_ref().map(Job::progress) {
            widgets::progress_bar(ui, done, total);
        } else if list.opening.is_none() {
            let key = if games.is_empty() { "replays-empty" } else { "search-empty" };
            widgets::nothing_here(ui, icon::FILM_STRIP, tr!(language, key));
        }
        return None;
    }
    let heading = rows::header(ui, language, column, is_reversed);
    ui.spacing_mut().item_spacing.y = 0.0;
    let shown =
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, rows::HEIGHT, places.len(), |ui, shown| {
            places[shown]
                .iter()
                .filter_map(|&place| {
                    Some((
                        games[place].id.clone(),
                        rows::row(ui, language, &games[place], &settings.my_names)?,
                    ))
                })
                .last()
        });
    if let Some(column) = heading {
        list.filter.sort_by(column);
        ui.request_repaint();
    }
    shown.inner
}
