//! The tutorial, the tactics and the flip game's lessons, one lesson at a time.

use siguo_ai::{Level, PlayStyle};
use siguo_layouts::library;
use siguo_lessons::{Lesson, flip_lessons, lessons, tactics};
use siguo_rules::Layout;
use siguo_session::{Occupant, TableSetup};

use super::{exercise::Exercise, page, page::Page};
use crate::app::{
    art::Hint,
    board::{BoardRequest, Highlights, InputMode, Playback, Refused},
    connection::OpenTable,
    panels::rank_guide,
    prelude::*,
    progress::Progress,
};

#[derive(Resource)]
struct Attempt {
    lesson: &'static Lesson,
    /// For the lesson on deployment.
    layout: Layout,
    /// Those done so far.
    turns: usize,
}

pub(super) fn plugin(app: &mut App) {
    for page in [Page::Tutorial, Page::Tactics, Page::Flip] {
        app.add_systems(OnEnter(page), start).add_panels(page, show);
        app.add_systems(
            Update,
            (guide.in_set(AppSet::Follow), respond.in_set(AppSet::Respond)).run_if(in_state(page)),
        );
    }
}

fn course(page: Page) -> &'static [Lesson] {
    match page {
        Page::Tutorial => lessons(),
        Page::Flip => flip_lessons(),
        _ => tactics(),
    }
}

fn course_name(page: Page) -> &'static str {
    match page {
        Page::Tutorial => "tutorial",
        Page::Flip => "flip",
        _ => "tactics",
    }
}

/// The place of the lesson that the page is at.
fn bookmark(progress: &Progress, page: Page) -> usize {
    let key = progress.lessons.get(course_name(page));
    course(page).iter().position(|lesson| Some(&lesson.key) == key).unwrap_or(0)
}

fn start(progress: Res<Progress>, page: Res<State<Page>>, mut commands: Commands) {
    let lesson = &course(**page)[bookmark(&progress, **page)];
    Exercise::start(lesson.practice(), &mut commands);
    commands.insert_resource(Attempt { lesson, layout: library::all()[0].layout, turns: 0 });
}

/// The tutorial frames the move. In a lesson on tactics it has to be found.
fn guide(
    attempt: Res<Attempt>,
    page: Res<State<Page>>,
    playback: Res<Playback>,
    mut mode: ResMut<InputMode>,
    mut highlights: ResMut<Highlights>,
) {
    let turn = attempt.lesson.turns.get(attempt.turns).filter(|_| playback.is_idle());
    let answers = turn.filter(|_| *page != Page::Tactics).map_or(&[][..], |turn| &turn.answers);
    let ends = answers.iter().map(|answer| answer.to);
    highlights.0 = answers
        .first()
        .map(|answer| answer.from)
        .into_iter()
        .chain(ends)
        .map(|point| (point, Hint::Noted))
        .collect();
    *mode = match turn {
        _ if attempt.lesson.is_deployment() => InputMode::Swap(Seat::South),
        Some(_) => InputMode::Move(Some(Seat::South)),
        None => InputMode::Off,
    };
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
                attempt.turns = 1;
            }
            BoardRequest::Move(_, step) => match attempt
                .lesson
                .turns
                .get(attempt.turns)
                .filter(|turn| turn.answers.contains(&step))
            {
                Some(turn) => {
                    [step].iter().chain(&turn.replies).for_each(|&step| exercise.play(step, &mut playback));
                    attempt.turns += 1;
                }
                None => commands.trigger(Refused { at: step.to, why: tr!(language, "lesson-other-move") }),
            },
            _ => {}
        }
    }
}

fn show(
    mut ui: ResMut<RootUi>,
    (mut progress, saver, page): (ResMut<Progress>, Res<Saver>, Res<State<Page>>),
    attempt: Res<Attempt>,
    playback: Res<Playback>,
    mut settings: ResMut<Settings>,
    language: Res<Language>,
    mut commands: Commands,
) {
    let (language, key, page) = (*language, &attempt.lesson.key, **page);
    let (number, count, is_tutorial) =
        (bookmark(&progress, page), course(page).len(), page == Page::Tutorial);
    // The next task is told once the answers to the last have been shown.
    let turns = attempt.turns.saturating_sub((!playback.is_idle()).into());
    let (is_done, is_last) = (turns == attempt.lesson.turns.len(), number + 1 == count);
    let last_key = match page {
        Page::Tutorial => "school-play",
        Page::Flip => "school-play-flip",
        _ => "school-to-puzzles",
    };
    page::panel(&mut ui, language, page, &mut commands, |ui, commands| {
        let buttons = |ui: &mut Ui| {
            let back = Button::tool(language, "school-previous", icon::CARET_LEFT).clicked_if(number > 0, ui);
            let again = Button::tool(language, "school-again", icon::ARROW_COUNTER_CLOCKWISE).clicked(ui);
            (
                back,
                again,
                page::next_button(ui, language, if is_last { last_key } else { "school-next" }, is_done),
            )
        };
        let (back, again, on) = widgets::split(ui, "lesson foot", |ui| ui.horizontal(buttons).inner);
        let titles = course(page).iter().enumerate().map(|(place, lesson)| {
            (place, format!("{}. {}", place + 1, tr!(language, &format!("lesson-{}", lesson.key))))
        });
        let mut chosen = (number + usize::from(on) - usize::from(back && !on)) % count;
        let is_picked = widgets::drop_down(ui, "lesson", ui.available_width(), &mut chosen, titles);
        widgets::progress_bar(ui, number + 1, count);
        ui.label(tr!(language, &format!("lesson-{key}-about")));
        widgets::task_card(ui, is_done, tr!(language, &attempt.lesson.text_after(turns)));
        if ["fight", "hidden", "camping"].contains(&key.as_str()) {
            rank_guide::show(ui, language, Seat::South, playback.rules());
        }
        settings.tutored |= is_tutorial && is_last && (is_done || on);
        if back || again || on || is_picked {
            let key = &course(page)[chosen].key;
            progress.change(&saver, move |progress| {
                _ = progress.lessons.insert(course_name(page).into(), key.clone())
            });
            match on && is_last {
                true if is_tutorial => commands.queue(OpenTable::New(first_table(), None)),
                true if page == Page::Flip => {
                    commands.queue(OpenTable::New(TableSetup::flip(Level::Recruit), None))
                }
                true => commands.set_state(Page::Puzzles),
                false => commands.set_state(page),
            }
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
