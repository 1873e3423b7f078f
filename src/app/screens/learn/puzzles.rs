//! Solving a puzzle.

use siguo_ai::{knowledge, knowledge::Deduction};
use siguo_lessons::{Task, puzzles};
use siguo_rules::movement;

use super::{
    exercise::Exercise,
    page,
    page::Page,
    selection::{Selection, today},
};
use crate::app::{
    art::Hint,
    board::{BoardRequest, Highlights, InputMode, Playback, Refused, Suggestion},
    panels::{move_list::MoveList, piece_life},
    prelude::*,
    progress::Progress,
};

#[derive(Resource, Default)]
struct Attempt {
    number: usize,
    /// The solver's moves so far.
    made: u8,
    is_solved: bool,
    /// A wrong answer was given, or the right one shown.
    has_failed: bool,
    wrong_guesses: Vec<Rank>,
    /// All moves are listed, and not only those of the piece in question.
    whole_game: bool,
}

#[derive(SystemParam)]
struct Solver<'w, 's> {
    attempt: ResMut<'w, Attempt>,
    exercise: ResMut<'w, Exercise>,
    view: ResMut<'w, Playback>,
    progress: ResMut<'w, Progress>,
    saver: Res<'w, Saver>,
    language: Res<'w, Language>,
    commands: Commands<'w, 's>,
}

pub(super) fn plugin(app: &mut App) {
    app.scope_resource::<Selection>(Screen::Learn);
    app.add_systems(OnEnter(Page::Puzzles), start).add_panels(Page::Puzzles, show);
    let systems = (answer.in_set(AppSet::Follow), judge_moves.in_set(AppSet::Respond));
    app.add_systems(Update, systems.run_if(in_state(Page::Puzzles)));
}

fn start(selection: Res<Selection>, progress: Res<Progress>, mut commands: Commands) {
    let number = selection.chosen.or(selection.after(None, &progress)).unwrap_or(0);
    Exercise::start(puzzles()[number].practice(), &mut commands);
    if let Task::Deduce(point) = puzzles()[number].task {
        commands.insert_resource(Highlights(vec![(point, Hint::Selected)]));
    }
    commands.insert_resource(Attempt { number, ..default() });
}

fn judge_moves(mut requests: MessageReader<BoardRequest>, mut solver: Solver) {
    for request in requests.read() {
        let (&BoardRequest::Move(_, step), task) = (request, solver.task()) else { continue };
        if solver.view.is_idle() && task.is_right(&solver.view, step, solver.attempt.made) {
            solver.exercise.play(step, &mut solver.view);
            solver.attempt.made += 1;
            solver.commands.insert_resource(Suggestion(None));
        } else {
            let why =
                tr!(solver.language, if task.is_defence() { "puzzle-not-saved" } else { "puzzle-too-slow" });
            solver.fail();
            solver.commands.trigger(Refused { at: step.to, why });
        }
    }
}

/// Once the solver's move has been shown, the puzzle ends or the others move.
fn answer(mut solver: Solver, mut mode: ResMut<InputMode>) {
    let (task, seat, made) = (solver.task(), solver.exercise.seat, solver.attempt.made);
    if made > 0 && !solver.attempt.is_solved && solver.view.is_idle() {
        if task.is_defence() || solver.view.is_over() {
            solver.solve();
        } else if let Some(step) = task.answer(&solver.view, seat, made) {
            solver.exercise.play(step, &mut solver.view);
        }
    }
    *mode = if solver.may_move() { InputMode::Move(Some(seat)) } else { InputMode::Off };
}

fn show(
    mut ui: ResMut<RootUi>,
    mut solver: Solver,
    mut selection: ResMut<Selection>,
    mut commands: Commands,
) {
    let (language, seat) = (*solver.language, solver.exercise.seat);
    page::panel(&mut ui, language, Page::Puzzles, &mut commands, |ui, commands| {
        let stepped =
            widgets::split(ui, "puzzle foot", |ui| ui.horizontal(|ui| solver.buttons(ui, &selection)).inner);
        if let Some(number) =
            selection.show(ui, language, solver.attempt.number, &solver.progress).or(stepped)
        {
            selection.chosen = Some(number);
            commands.set_state(Page::Puzzles);
        }
        let text = match solver.task() {
            _ if solver.attempt.is_solved && solver.attempt.has_failed => tr!(language, "puzzle-solved-late"),
            _ if solver.attempt.is_solved => tr!(language, "puzzle-solved"),
            Task::FlagIn(moves) => tr!(
                language,
                "puzzle-flag",
                moves = moves - solver.attempt.made,
                colour = tr!(language, &format!("colour-{seat}"))
            ),
            Task::SavePartner => tr!(language, "puzzle-save"),
            Task::SaveOwnFlag => tr!(language, "puzzle-save-own"),
            Task::Deduce(point) => {
                tr!(language, "puzzle-deduce", point = solver.view.rules().board.point_name(point))
            }
        };
        widgets::task_card(ui, solver.attempt.is_solved, text);
        match solver.task() {
            Task::Deduce(point) => solver.deduction(ui, point),
            _ => widgets::hint(
                ui,
                tr!(language, "puzzle-about", colour = tr!(language, &format!("colour-{seat}"))),
            ),
        }
    });
}

impl Solver<'_, '_> {
    fn task(&self) -> Task {
        puzzles()[self.attempt.number].task
    }

    fn may_move(&self) -> bool {
        !self.attempt.is_solved && self.view.is_idle() && !matches!(self.task(), Task::Deduce(_))
    }

    fn solve(&mut self) {
        self.attempt.is_solved = true;
        let (id, has_failed) = (puzzles()[self.attempt.number].id, self.attempt.has_failed);
        self.progress.change(&self.saver, move |progress| {
            progress.solved.insert(id);
            progress.failed.retain(|&failed, _| failed != id || has_failed);
        });
        self.commands.write_message(Sound::Victory);
    }

    fn fail(&mut self) {
        self.attempt.has_failed = true;
        let id = puzzles()[self.attempt.number].id;
        self.progress.change(&self.saver, move |progress| _ = progress.failed.insert(id, today()));
    }

    /// Returns the puzzle to start.
    fn buttons(&mut self, ui: &mut Ui, selection: &Selection) -> Option<usize> {
        let language = *self.language;
        let again = Button::tool(language, "school-again", icon::ARROW_COUNTER_CLOCKWISE).clicked(ui);
        if Button::tool(language, "puzzle-show", icon::LIGHTBULB).clicked_if(self.may_move(), ui) {
            let moves = movement::legal_moves(self.view.view(), self.exercise.seat);
            let right =
                moves.into_iter().find(|&step| self.task().is_right(&self.view, step, self.attempt.made));
            self.commands.insert_resource(Suggestion(right));
            self.fail();
        }
        let on = page::next_button(ui, language, "puzzle-next", self.attempt.is_solved);
        let number = self.attempt.number;
        (again || on).then(|| selection.after(Some(number), &self.progress).filter(|_| on).unwrap_or(number))
    }

    fn deduction(&mut self, ui: &mut Ui, point: Point) {
        let (Some(id), language) = (self.view.piece_at(point).map(|piece| piece.id), *self.language) else {
            return;
        };
        if self.attempt.is_solved {
            let memory = knowledge::Observer::of(&self.view).memory;
            widgets::heading(
                ui,
                self.task().rank(&self.view).map(|rank| rank.describe(language)).unwrap_or_default(),
            );
            let clues = Deduction::new(&self.view, &memory).clues(&self.view, &memory, id);
            return clues.iter().for_each(|clue| widgets::hint(ui, clue.describe(language)));
        }
        let width = (ui.available_width() - 8.0) / 3.0;
        Grid::new("guesses").spacing([4.0, 4.0]).min_col_width(width).max_col_width(width).show(ui, |ui| {
            for ranks in Rank::ALL.chunks(3) {
                ranks.iter().for_each(|&rank| self.guess(ui, rank));
                ui.end_row();
            }
        });
        let key = if self.view.status(id.seat()).commander_fallen {
            "puzzle-commander-fell"
        } else {
            "puzzle-commander-lives"
        };
        widgets::hint(ui, tr!(language, key, seat = id.seat().describe(language)));
        widgets::choice(
            ui,
            &mut self.attempt.whole_game,
            words::labelled(language, [(false, "puzzle-piece"), (true, "puzzle-game")]),
        );
        if self.attempt.whole_game {
            MoveList::live(&self.view, &default()).show(ui, language, &mut self.commands);
        } else {
            piece_life::show(ui, language, &self.view, id);
        }
    }

    fn guess(&mut self, ui: &mut Ui, rank: Rank) {
        let button = Button::new(tr!(self.language, &format!("rank-{rank}-short"))).wide();
        match button.clicked_if(!self.attempt.wrong_guesses.contains(&rank), ui) {
            true if self.task().rank(&self.view) == Some(rank) => self.solve(),
            true => {
                self.attempt.wrong_guesses.push(rank);
                self.fail();
                self.commands.write_message(Sound::Refused);
            }
            false => {}
        }
    }
}
