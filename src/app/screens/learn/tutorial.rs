//! The tutorial, one lesson at a time.

use super::{exercise::Exercise, page, page::Page};
use crate::{
    ai::{Level, PlayStyle},
    app::{
        art::Hint,
        board::{BoardRequest, Highlights, InputMode, Playback, Refused},
        connection::OpenTable,
        panels::rank_guide,
        prelude::*,
    },
    layouts::library,
    lessons::{Lesson, lessons},
    rules::Layout,
    session::{Occupant, TableSetup},
};

/// The lesson that the page starts with.
#[derive(Resource, Default)]
struct Bookmark(usize);

#[derive(Resource)]
struct Attempt {
    lesson: &'static Lesson,
    /// For the lesson on deployment.
    layout: Layout,
    is_done: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bookmark>()
        .add_systems(OnEnter(Page::Tutorial), start)
        .add_panels(Page::Tutorial, show);
    app.add_systems(Update, respond.in_set(AppSet::Respond).run_if(in_state(Page::Tutorial)));
}

fn start(bookmark: Res<Bookmark>, mut commands: Commands) {
    let (lesson, layout) = (&lessons()[bookmark.0], library::all()[0].layout);
    Exercise::start(lesson.practice(), &mut commands);
    let from = lesson.answers.first().map(|answer| answer.from);
    let noted = from.into_iter().chain(lesson.answers.iter().map(|answer| answer.to));
    commands.insert_resource(Highlights(noted.map(|point| (point, Hint::Noted)).collect()));
    commands.insert_resource(if lesson.is_deployment() {
        InputMode::Swap(Seat::South)
    } else {
        InputMode::Move(Some(Seat::South))
    });
    commands.insert_resource(Attempt { lesson, layout, is_done: false });
}

fn respond(
    mut requests: MessageReader<BoardRequest>,
    mut attempt: ResMut<Attempt>,
    mut exercise: ResMut<Exercise>,
    mut playback: ResMut<Playback>,
    language: Res<Language>,
    mut commands: Commands,
) {
    for request in requests.read() {
        match *request {
            BoardRequest::Swap(from, to) => {
                attempt.layout = attempt.layout.swapped(from, to).unwrap_or(attempt.layout);
                *playback = Playback::deployed(*playback.rules(), Seat::South, attempt.layout);
                commands.write_message(Sound::Move);
                attempt.is_done = true;
            }
            BoardRequest::Move(_, step) if !attempt.is_done && attempt.lesson.answers.contains(&step) => {
                [step]
                    .iter()
                    .chain(&attempt.lesson.replies)
                    .for_each(|&step| exercise.play(step, &mut playback));
                commands.insert_resource(Highlights::default());
                commands.insert_resource(InputMode::Off);
                attempt.is_done = true;
            }
            BoardRequest::Move(_, step) => {
                commands.trigger(Refused { at: step.to, why: tr!(language, "lesson-other-move") })
            }
            _ => {}
        }
    }
}

fn show(
    mut ui: ResMut<RootUi>,
    mut bookmark: ResMut<Bookmark>,
    attempt: Res<Attempt>,
    playback: Res<Playback>,
    mut settings: ResMut<Settings>,
    language: Res<Language>,
    mut commands: Commands,
) {
    let (language, key, number) = (*language, &attempt.lesson.key, bookmark.0);
    let (is_done, is_last) = (attempt.is_done && playback.is_idle(), number + 1 == lessons().len());
    page::panel(&mut ui, language, Page::Tutorial, &mut commands, |ui, commands| {
        let buttons = |ui: &mut Ui| {
            let back = Button::tool(language, "school-previous", icon::CARET_LEFT).clicked_if(number > 0, ui);
            let again = Button::tool(language, "school-again", icon::ARROW_COUNTER_CLOCKWISE).clicked(ui);
            (
                back,
                again,
                page::next_button(ui, language, if is_last { "school-play" } else { "school-next" }, is_done),
            )
        };
        let (back, again, on) = widgets::split(ui, "lesson foot", |ui| ui.horizontal(buttons).inner);
        widgets::progress_bar(ui, number + 1, lessons().len());
        widgets::heading(ui, tr!(language, &format!("lesson-{key}")));
        ui.label(tr!(language, &format!("lesson-{key}-about")));
        page::task_card(
            ui,
            is_done,
            tr!(language, &format!("lesson-{key}-{}", if is_done { "done" } else { "task" })),
        );
        if ["fight", "hidden"].contains(&key.as_str()) {
            rank_guide::show(ui, language, Seat::South);
        }
        settings.tutored |= is_last && (is_done || on);
        if on && is_last {
            bookmark.0 = 0;
            commands.queue(OpenTable::New(first_table(), None));
        } else if back || again || on {
            bookmark.0 = number + usize::from(on) - usize::from(back && !on);
            commands.set_state(Page::Tutorial);
        }
    });
}

/// No clock, and the gentlest opponents.
fn first_table() -> TableSetup {
    let mut table = TableSetup::default();
    table.options.move_seconds = None;
    for (seat, style) in [(Seat::West, PlayStyle::Patient), (Seat::East, PlayStyle::Bluff)] {
        table.occupants[seat] = Occupant::Computer(Level::Recruit.with(style));
    }
    table
}
