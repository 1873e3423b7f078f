//! The coach's page: reviewing all my games, my commonest mistakes, and the exercises that are due.

use std::{cmp::Reverse, collections::BTreeMap};

use siguo_replays::{Collection, Timeline, digest::Mistake, games::GameId, review::Coach, study::FaultKind};
use siguo_storage::store::Store;

use super::{list::GameList, tab::Tab};
use crate::app::{
    job::Reporter,
    prelude::*,
    progress::{Progress, today},
    states::{Exercise, Exercises, ViewedGame},
};

const COMMONEST: usize = 3;
/// In one sitting.
const MOST_EXERCISES: usize = 10;

/// It outlasts the screen. Its progress is in games.
#[derive(Resource)]
struct Reviewing(Job<()>);

/// What the coach has found in my games, the newest first.
#[derive(Default)]
struct Record {
    reviewed: usize,
    unreviewed: Vec<(GameId, Seat)>,
    mistakes: Vec<(GameId, Mistake)>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_panels(Tab::Coach, show);
    app.add_systems(Update, finish.in_set(AppSet::Receive).run_if(resource_exists::<Reviewing>));
    // The computers of a game need the cores.
    app.add_systems(OnEnter(Screen::Play), remove::<Reviewing>);
}

fn finish(reviewing: Res<Reviewing>, list: Option<ResMut<GameList>>, mut commands: Commands) {
    if reviewing.0.take_result().is_some() {
        commands.remove_resource::<Reviewing>();
        list.into_iter().for_each(|mut list| list.digests = None);
    }
}

/// Each game's review is saved as soon as it is done.
fn review_all(store: &Store, games: &[(GameId, Seat)], reporter: &Reporter<(usize, usize)>) {
    for (done, (id, seat)) in games.iter().enumerate() {
        let Ok(game) = Collection::read(store, id) else { continue };
        let go_on = |_: &[_], _, _| reporter.report((done, games.len()));
        let Some(findings) = Coach::default().review(&Timeline::new(&game.record), *seat, go_on) else {
            return;
        };
        if let Err(error) = Collection::update(store, id, |notes| notes.study.keep_review(*seat, findings)) {
            warn!(%id, ?error, "a review was not saved");
        }
    }
}

impl Record {
    /// `None` until the games have been read.
    fn of(list: &GameList, settings: &Settings) -> Option<Self> {
        let (digests, mut record) = (list.digests.as_ref()?, Self::default());
        for game in list.collection.games() {
            let Some((seat, digest)) = game.my_seat(&settings.my_names).zip(digests.get(&game.id)) else {
                continue;
            };
            if digest.reviewed.contains(&seat) {
                record.reviewed += 1;
                let own = digest.mistakes.iter().filter(|mistake| mistake.seat == seat);
                record.mistakes.extend(own.map(|&mistake| (game.id.clone(), mistake)));
            } else if !digest.is_played_on {
                record.unreviewed.push((game.id.clone(), seat));
            }
        }
        Some(record)
    }

    fn commonest(&self) -> Vec<(FaultKind, usize)> {
        let mut counts = BTreeMap::<FaultKind, usize>::new();
        self.mistakes.iter().for_each(|(_, mistake)| *counts.entry(mistake.kind).or_default() += 1);
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|&(_, count)| Reverse(count));
        counts.truncate(COMMONEST);
        counts
    }
}

fn show(
    ui: Res<RootUi>,
    list: Res<GameList>,
    reviewing: Option<Res<Reviewing>>,
    (progress, settings): (Res<Progress>, Res<Settings>),
    store: Res<Store>,
    language: Res<Language>,
    mut commands: Commands,
) {
    let language = *language;
    let Some(record) = Record::of(&list, &settings) else { return };
    widgets::sheet(&ui, 560.0, |ui| {
        widgets::heading(ui, tr!(language, "coaching-commonest"));
        widgets::hint(
            ui,
            tr!(language, "coaching-sample", mistakes = record.mistakes.len(), games = record.reviewed),
        );
        for (kind, count) in record.commonest() {
            let of_kind =
                Vec::from_iter(record.mistakes.iter().filter(|(_, mistake)| mistake.kind == kind).cloned());
            widgets::card(ui).show(ui, |ui| habit(ui, kind, count, &of_kind, language, &mut commands));
        }
        ui.separator();
        let today = today();
        let due = progress.exercises.iter().filter(|&(_, &day)| day < today).map(|(key, _)| key.clone());
        let due = Vec::from_iter(due.filter(|(id, step)| {
            let digest = list.digests.as_ref().and_then(|digests| digests.get(id));
            digest
                .is_some_and(|digest| digest.mistakes.iter().any(|own| own.step == *step && own.is_exercise))
        }));
        let button = Button::new(tr!(language, "coaching-due", count = due.len())).icon(icon::GRADUATION_CAP);
        if button.lit(!due.is_empty()).wide().clicked_if(!due.is_empty(), ui) {
            commands.run_system_cached_with(practise, due);
        }
        widgets::hint(ui, tr!(language, "coaching-due-about"));
        ui.separator();
        match reviewing {
            Some(reviewing) => {
                let (done, total) = reviewing.0.progress();
                widgets::progress_bar(ui, done, total);
                if Button::new(tr!(language, "review-cancel")).wide().clicked(ui) {
                    reviewing.0.cancel();
                }
            }
            None if record.unreviewed.is_empty() => {
                return widgets::hint(
                    ui,
                    tr!(language, if record.reviewed == 0 { "coaching-none" } else { "coaching-done" }),
                );
            }
            None => {
                let button = Button::new(tr!(language, "coaching-all", count = record.unreviewed.len()));
                if button.icon(icon::CHART_LINE).primary().wide().clicked(ui) {
                    let (store, games) = (store.clone(), record.unreviewed.clone());
                    commands.insert_resource(Reviewing(Job::start(ui, move |reporter| {
                        review_all(&store, &games, reporter)
                    })));
                }
            }
        }
        widgets::hint(ui, tr!(language, "coaching-all-about"));
    });
}

fn habit(
    ui: &mut Ui,
    kind: FaultKind,
    count: usize,
    mistakes: &[(GameId, Mistake)],
    language: Language,
    commands: &mut Commands,
) {
    let exercises = mistakes.iter().filter(|(_, mistake)| mistake.is_exercise);
    let exercises = Vec::from_iter(exercises.map(|(id, mistake)| (id.clone(), mistake.step)));
    ui.horizontal(|ui| {
        ui.label(RichText::new(tr!(language, &format!("habit-{kind}"))).font(fonts::bold(16.0)));
        ui.label(
            RichText::new(tr!(language, "coaching-times", count = count)).color(theme::palette(ui).danger),
        );
        widgets::from_the_right(ui, |ui| {
            if Button::new(tr!(language, "coaching-latest")).clicked(ui) {
                commands.run_system_cached_with(view, (mistakes[0].0.clone(), mistakes[0].1.step));
            }
            if !exercises.is_empty() && Button::new(tr!(language, "coaching-practise")).clicked(ui) {
                commands.run_system_cached_with(practise, exercises);
            }
        });
    });
}

fn view(In((id, step)): In<(GameId, usize)>, list: Res<GameList>, mut commands: Commands) {
    if let Ok(game) = list.collection.load(&id) {
        commands.insert_resource(ViewedGame { id: Some(id), game, step });
        commands.set_state(Screen::Viewer);
    }
}

fn practise(In(wanted): In<Vec<(GameId, usize)>>, list: Res<GameList>, mut commands: Commands) {
    let load = |(id, step): (GameId, usize)| {
        let game = list.collection.load(&id).ok()?;
        Exercise::all_in(Some(&id), &game).into_iter().find(|exercise| exercise.finding.step == step)
    };
    let all = Vec::from_iter(wanted.into_iter().filter_map(load).take(MOST_EXERCISES));
    if !all.is_empty() {
        commands.insert_resource(Exercises { all, back_to: Screen::Replays });
        commands.set_state(Screen::Drill);
    }
}
