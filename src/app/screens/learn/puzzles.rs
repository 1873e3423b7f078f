//! Solving a puzzle.

use std::collections::BTreeSet;

use siguo_ai::{knowledge, knowledge::Deduction};
use siguo_lessons::{Task, attacks, puzzles, spoiler};
use siguo_rules::{Move, movement};

use super::{exercise::Exercise, page, page::Page, selection::Selection};
use crate::app::{
    art::Hint,
    board::{BoardRequest, Highlights, InputMode, Playback, Refused, Suggestion},
    panels::{move_list::MoveList, piece_life},
    prelude::*,
    progress::{Progress, today},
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
    /// Why the last move was wrong, where it has been played out.
    refuted: Option<String>,
    /// The rest of the refutation, the next move last.
    to_play: Vec<Move>,
    /// What the hidden piece was and why, once that has been found.
    reasons: Option<(String, Vec<String>)>,
    /// Where the piece stands whose moves are listed. `None` lists the whole game.
    studied: Option<Point>,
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
    let (puzzle, practice) = (&puzzles()[number], puzzles()[number].practice());
    if let Task::Deduce(point) = puzzle.task {
        commands.insert_resource(Highlights(vec![(point, Hint::Selected)]));
    }
    let studied = subjects(puzzle.task, &practice.view()).first().copied();
    let has_failed = progress.failed.get(&puzzle.id) == Some(&today());
    commands.insert_resource(Attempt { number, studied, has_failed, ..default() });
    Exercise::start(practice, &mut commands);
}

/// Where the hidden pieces stand that a task asks about.
fn subjects(task: Task, view: &View) -> Vec<Point> {
    match task {
        Task::Deduce(point) => vec![point],
        Task::SureBlow => {
            BTreeSet::from_iter(attacks(view).iter().map(|attack| attack.to)).into_iter().collect()
        }
        _ => Vec::new(),
    }
}

fn judge_moves(mut requests: MessageReader<BoardRequest>, mut solver: Solver) {
    for request in requests.read() {
        let (&BoardRequest::Move(_, step), task) = (request, solver.task()) else { continue };
        let (language, made) = (*solver.language, solver.attempt.made);
        if !solver.may_move() {
            continue;
        }
        solver.commands.insert_resource(Suggestion(None));
        if task.is_right(&solver.view, step, made) {
            solver.attempt.reasons =
                reasons(&solver.view, step.to, language).filter(|_| task == Task::SureBlow);
            solver.exercise.play(step, &mut solver.view);
            solver.attempt.made += 1;
            continue;
        }
        solver.fail();
        if task == Task::SureBlow {
            let why = match spoiler(&solver.view, step) {
                Some(rank) => tr!(language, "puzzle-may-be", rank = language.rank_name(rank)),
                None => tr!(language, "puzzle-no-attack"),
            };
            solver.commands.trigger(Refused { at: step.to, why });
        } else {
            solver.attempt.refuted =
                Some(tr!(language, if task.is_defence() { "puzzle-not-saved" } else { "puzzle-too-slow" }));
            solver.attempt.to_play = task.refutation(&solver.view, step, made).into_iter().rev().collect();
            solver.exercise.play(step, &mut solver.view);
        }
    }
}

/// What the hidden piece on a point can be, and the clues to it.
fn reasons(view: &View, point: Point, language: Language) -> Option<(String, Vec<String>)> {
    let (memory, id) = (knowledge::Observer::of(view).memory, view.piece_at(point)?.id);
    let deduction = Deduction::new(view, &memory);
    let ranks = language.list(deduction.possible(id).iter().map(|rank| rank.describe(language)));
    Some((ranks, deduction.clues(view, &memory, id).iter().map(|clue| clue.describe(language)).collect()))
}

/// Once the solver's move has been shown, the puzzle ends or the others move.
fn answer(mut solver: Solver, mut mode: ResMut<InputMode>) {
    let (task, seat, made) = (solver.task(), solver.exercise.seat, solver.attempt.made);
    if solver.attempt.refuted.is_some() {
        if let Some(step) = solver.view.is_idle().then(|| solver.attempt.to_play.pop()).flatten() {
            solver.exercise.play(step, &mut solver.view);
        }
    } else if made > 0 && !solver.attempt.is_solved && solver.view.is_idle() {
        if !matches!(task, Task::FlagIn(_)) || solver.view.is_over() {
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
            _ if solver.attempt.refuted.is_some() => solver.attempt.refuted.clone().unwrap_or_default(),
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
            Task::SureBlow => tr!(language, "puzzle-blow"),
            Task::Deduce(point) => {
                tr!(language, "puzzle-deduce", point = solver.view.rules().board.point_name(point))
            }
        };
        widgets::task_card(ui, solver.attempt.is_solved, text);
        match solver.task() {
            _ if solver.attempt.refuted.is_some() => {
                let retry = Button::new(tr!(language, "puzzle-retry")).icon(icon::ARROW_COUNTER_CLOCKWISE);
                if retry.primary().wide().clicked(ui) {
                    selection.chosen = Some(solver.attempt.number);
                    commands.set_state(Page::Puzzles);
                }
            }
            Task::Deduce(_) | Task::SureBlow => solver.deduction(ui),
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
        !self.attempt.is_solved
            && self.attempt.refuted.is_none()
            && self.view.is_idle()
            && !matches!(self.task(), Task::Deduce(_))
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

    fn deduction(&mut self, ui: &mut Ui) {
        let language = *self.language;
        if let Some((ranks, clues)) = &self.attempt.reasons {
            widgets::heading(ui, ranks);
            widgets::rest("clues").show(ui, |ui| clues.iter().for_each(|clue| widgets::hint(ui, clue)));
            return;
        }
        if let Task::Deduce(point) = self.task() {
            let width = (ui.available_width() - 8.0) / 3.0;
            Grid::new("guesses").spacing([4.0, 4.0]).min_col_width(width).max_col_width(width).show(
                ui,
                |ui| {
                    for ranks in Rank::ALL.chunks(3) {
                        ranks.iter().for_each(|&rank| self.guess(ui, rank, point));
                        ui.end_row();
                    }
                },
            );
        }
        let board = self.view.rules().board;
        let pieces = subjects(self.task(), &self.view)
            .into_iter()
            .map(|point| (Some(point), tr!(language, "puzzle-piece", point = board.point_name(point))));
        widgets::drop_down(
            ui,
            "studied",
            ui.available_width(),
            &mut self.attempt.studied,
            pieces.chain([(None, tr!(language, "puzzle-game"))]),
        );
        let Some(id) = self.attempt.studied.and_then(|point| self.view.piece_at(point)).map(|piece| piece.id)
        else {
            MoveList::live(&self.view, &default()).show(ui, language, &mut self.commands);
            return;
        };
        let has_fallen = self.view.status(id.seat()).commander_fallen;
        let key = if has_fallen { "puzzle-commander-fell" } else { "puzzle-commander-lives" };
        widgets::hint(ui, tr!(language, key, seat = id.seat().describe(language)));
        piece_life::show(ui, language, &self.view, id);
    }

    fn guess(&mut self, ui: &mut Ui, rank: Rank, point: Point) {
        let button = Button::new(tr!(self.language, &format!("rank-{rank}-short"))).wide();
        match button.clicked_if(!self.attempt.wrong_guesses.contains(&rank), ui) {
            true if self.task().rank(&self.view) == Some(rank) => {
                self.attempt.reasons = reasons(&self.view, point, *self.language);
                self.solve();
            }
            true => {
                self.attempt.wrong_guesses.push(rank);
                self.fail();
                self.commands.write_message(Sound::Refused);
            }
            false => {}
        }
    }
}
