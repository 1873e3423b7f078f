//! "Learn from my mistakes": each mistake that has a point, once more, as an exercise.

use siguo_replays::{Timeline, review, study::Doubt};
use siguo_rules::{Event, Move};

use crate::app::{
    art::Arrow,
    back, board,
    board::{Arrows, BoardRequest, BottomSeat, InputMode, Playback, ShownMarks},
    panels::move_list::MoveList,
    prelude::*,
    progress::{Progress, today},
    states::{Exercise, Exercises},
    tracker::Tracker,
};

/// Between the moves of a refutation.
const PAUSE: Millis = Millis(500);

#[derive(Resource)]
struct Drill {
    number: usize,
    exercise: Exercise,
    game: Timeline,
    stage: Stage,
    has_failed: bool,
    /// Solved at the first try.
    found: usize,
    refuting: Option<Job<Vec<Move>, ()>>,
    /// What the refutation has yet to show, an action at a time, the next last.
    to_play: Vec<Vec<Event>>,
    next_at: Millis,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Asked,
    Missed,
    Solved,
    Shown,
}

impl FromWorld for Drill {
    fn from_world(world: &mut World) -> Self {
        Self::at(0, world.resource(), 0)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.scope_resource::<Drill>(Screen::Drill)
        .add_panels(Screen::Drill, panel.run_if(resource_exists::<Playback>));
    app.on_back(Screen::Drill, |exercises: Res<Exercises>, mut commands: Commands| {
        commands.set_state(exercises.back_to)
    });
    app.add_systems(OnExit(Screen::Drill), (board::clear, remove::<Exercises>));
    app.add_systems(
        Update,
        set_up
            .in_set(AppSet::Receive)
            .run_if(in_state(Screen::Drill).and_then(not(resource_exists::<Playback>))),
    );
    let is_drilling = in_state(Screen::Drill).and_then(resource_exists::<Playback>);
    app.add_systems(
        Update,
        (respond, refute, mark_board).chain().in_set(AppSet::Respond).run_if(is_drilling),
    );
}

impl Drill {
    fn at(number: usize, exercises: &Exercises, found: usize) -> Self {
        let exercise = exercises.all[number].clone();
        Self {
            number,
            game: Timeline::new(&exercise.record),
            exercise,
            stage: Stage::Asked,
            has_failed: false,
            found,
            refuting: None,
            to_play: Vec::new(),
            next_at: Millis::ZERO,
        }
    }

    fn doubt(&self) -> &Doubt {
        self.exercise.finding.doubt().expect("only mistakes are exercises")
    }

    fn is_answered(&self) -> bool {
        matches!(self.stage, Stage::Solved | Stage::Shown)
    }

    /// One that was failed comes back on a later day, until it is solved at once.
    fn reach(&mut self, stage: Stage, progress: &mut Progress, saver: &Saver) {
        self.stage = stage;
        self.has_failed |= stage != Stage::Solved;
        self.found += usize::from(!self.has_failed);
        let (Some(id), has_failed) = (self.exercise.id.clone(), self.has_failed) else { return };
        let key = (id, self.exercise.finding.step);
        progress.change(saver, move |progress| match has_failed {
            true => _ = progress.exercises.insert(key.clone(), today()),
            false => _ = progress.exercises.remove(&key),
        });
    }
}

/// Puts the exercise's position on the board.
fn set_up(mut drill: ResMut<Drill>, mut commands: Commands) {
    drill.refuting = None;
    drill.to_play.clear();
    let finding = &drill.exercise.finding;
    commands.insert_resource(Playback::new(drill.game.knowledge(finding.step, finding.seat)));
    commands.insert_resource(BottomSeat(finding.seat));
}

fn respond(
    mut requests: MessageReader<BoardRequest>,
    mut drill: ResMut<Drill>,
    mut progress: ResMut<Progress>,
    saver: Res<Saver>,
    ctx: Res<UiContext>,
    mut sounds: MessageWriter<Sound>,
) {
    for request in requests.read() {
        let BoardRequest::Move(_, tried) = *request else { continue };
        let is_right = drill.doubt().answers.contains(&tried);
        drill.reach(if is_right { Stage::Solved } else { Stage::Missed }, &mut progress, &saver);
        sounds.write(if is_right { Sound::Win } else { Sound::Refused });
        if !is_right {
            let (game, finding) = (drill.game.clone(), drill.exercise.finding.clone());
            drill.refuting = Some(Job::start(&ctx, move |_| review::refutation(&game, &finding, tried)));
        }
        ctx.request_repaint();
    }
}

fn refute(mut drill: ResMut<Drill>, mut playback: ResMut<Playback>, now: Res<Now>, ctx: Res<UiContext>) {
    if let Some(moves) = Job::finish(&mut drill.refuting) {
        let step = drill.exercise.finding.step;
        let line = Timeline::branching(&drill.exercise.record, step, &moves);
        // A line that ends the game must not uncover the armies before the next try.
        let hidden = |step| {
            line.events_after(step)
                .iter()
                .copied()
                .filter(|event| !matches!(event, Event::Revealed(_)))
                .collect()
        };
        drill.to_play = (step..line.last_step()).rev().map(hidden).collect();
    }
    if !playback.is_idle() {
        drill.next_at = **now + PAUSE;
    } else if let Some(events) = (**now >= drill.next_at).then(|| drill.to_play.pop()).flatten() {
        playback.queue(&events);
    }
    if !drill.to_play.is_empty() {
        ctx.request_repaint();
    }
}

fn mark_board(
    drill: Res<Drill>,
    view: Res<Playback>,
    tracker: Option<Res<Tracker>>,
    mut mode: ResMut<InputMode>,
    mut arrows: ResMut<Arrows>,
    mut marks: ResMut<ShownMarks>,
) {
    *mode = if drill.stage == Stage::Asked {
        InputMode::Move(Some(drill.exercise.finding.seat))
    } else {
        InputMode::Off
    };
    marks.set_if_neq(ShownMarks(tracker.map(|tracker| tracker.sure.clone()).unwrap_or_default()));
    let made = Some(drill.doubt().refutation[0]).filter(|_| drill.stage != Stage::Missed);
    let better = Some(drill.doubt().better[0]).filter(|_| drill.is_answered());
    for (kind, step) in [(Arrow::Played, made), (Arrow::Better, better)] {
        Arrows::show(&mut arrows, kind, step.map(|step| (step, view.occupancy().all())));
    }
}

fn panel(
    mut ui: ResMut<RootUi>,
    mut drill: ResMut<Drill>,
    (mut progress, saver): (ResMut<Progress>, Res<Saver>),
    exercises: Res<Exercises>,
    view: Res<Playback>,
    language: Res<Language>,
    mut commands: Commands,
) {
    let language = *language;
    let count = exercises.all.len();
    let is_last = drill.number + 1 == count;
    widgets::side_panel(&mut ui, 256.0, |ui| {
        let (is_shown, goes_on) = widgets::split(ui, "drill foot", |ui| {
            let show = Button::new(tr!(language, "puzzle-show")).icon(icon::LIGHTBULB).wide();
            let is_shown = show.clicked_if(!drill.is_answered(), ui);
            let next = Button::new(tr!(language, if is_last { "drill-finish" } else { "puzzle-next" }));
            (is_shown, next.lit(drill.is_answered()).tall().clicked(ui) || widgets::typed(ui, Key::N))
        });
        ui.horizontal(|ui| {
            back::arrow(ui, language, &mut commands);
            ui.label(RichText::new(tr!(language, "drill")).font(fonts::bold(15.0)));
        });
        widgets::progress_bar(ui, drill.number + 1, count);
        let is_retried = task(ui, &drill, language);
        MoveList::live(&view, &default()).show(ui, language, &mut commands);

        if goes_on && is_last {
            commands.write_message(Notice::Info(tr!(
                language,
                "drill-done",
                found = drill.found,
                count = count
            )));
            return commands.set_state(exercises.back_to);
        } else if goes_on {
            *drill = Drill::at(drill.number + 1, &exercises, drill.found);
        } else if is_shown {
            drill.reach(Stage::Shown, &mut progress, &saver);
        } else if is_retried {
            drill.stage = Stage::Asked;
        } else {
            return;
        }
        commands.run_system_cached(set_up);
        ui.request_repaint();
    });
}

/// Returns whether the player wants another try.
fn task(ui: &mut Ui, drill: &Drill, language: Language) -> bool {
    let (finding, doubt) = (&drill.exercise.finding, drill.doubt());
    let key = match drill.stage {
        Stage::Asked => "drill-task",
        Stage::Missed if doubt.fault.is_some_and(|fault| fault.is_missed_chance()) => "drill-missed-chance",
        Stage::Missed => "drill-missed",
        Stage::Solved => "drill-solved",
        Stage::Shown => "drill-shown",
    };
    let number = drill.game.moves_at(finding.step) + 1;
    widgets::task_card(ui, drill.is_answered(), tr!(language, key, number = number, cost = doubt.cost));
    if drill.is_answered() {
        let better =
            finding.better(&drill.game, language).map(|step| tr!(language, "review-better", step = step));
        finding
            .reason(&drill.game, language)
            .into_iter()
            .chain(better)
            .for_each(|text| _ = ui.label(RichText::new(text).size(13.0)));
    } else if drill.stage == Stage::Asked {
        widgets::hint(ui, tr!(language, "drill-about"));
    }
    let retry =
        Button::new(tr!(language, "puzzle-retry")).icon(icon::ARROW_COUNTER_CLOCKWISE).primary().wide();
    drill.stage == Stage::Missed && retry.clicked(ui)
}
