//! The puzzles: choosing one, and solving it.

use bevy_egui::egui::{Grid, Key, Ui};
use egui_phosphor::regular as icon;

use super::{exercise::Exercise, task_card};
use crate::{
    ai::knowledge::{Deduction, Observer},
    app::{
        Desk,
        art::Hint,
        board::Role,
        play::MoveList,
        review::life,
        sound::Sound,
        widgets::{self, Button},
    },
    host::school::{Task, puzzles},
    language::{Describe, Language},
    rules::{Field, Move, Rank, Seat, movement},
    tr,
};

pub struct Puzzles {
    number: usize,
    exercise: Exercise,
    solver: Seat,
    /// The solver's moves so far.
    made: u8,
    is_solved: bool,
    wrong_guesses: Vec<Rank>,
    shown: Option<Move>,
    /// All moves are listed, and not only those of the piece in question.
    whole_game: bool,
}

impl Puzzles {
    /// At the first that has not been solved.
    pub fn open(desk: &Desk) -> Self {
        Self::at(
            (0..puzzles().len()).find(|number| !desk.settings.solved.contains(&(number + 1))).unwrap_or(0),
        )
    }

    fn at(number: usize) -> Self {
        let practice = puzzles()[number].practice();
        let (solver, exercise) = (practice.seat, Exercise::new(practice));
        Self {
            number,
            exercise,
            solver,
            made: 0,
            is_solved: false,
            wrong_guesses: Vec::new(),
            shown: None,
            whole_game: false,
        }
    }

    fn task(&self) -> Task {
        puzzles()[self.number].task
    }

    fn solve(&mut self, desk: &mut Desk) {
        self.is_solved = true;
        desk.settings.solved.insert(self.number + 1);
        desk.play(Sound::Victory);
        desk.ctx.request_repaint();
    }

    pub fn panel(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let language = desk.language;
        let stepped =
            widgets::split(ui, "puzzle foot", |ui| ui.horizontal(|ui| self.buttons(ui, language)).inner);
        let chosen = self.chooser(ui, desk).or(stepped);
        let text = match self.task() {
            _ if self.is_solved => tr!(language, "puzzle-solved"),
            Task::FlagIn(moves) => tr!(language, "puzzle-flag", moves = moves - self.made),
            Task::SavePartner => {
                tr!(language, "puzzle-save", seat = self.solver.opposite().describe(language))
            }
            Task::Deduce(point) => tr!(language, "puzzle-deduce", point = point.to_string()),
        };
        task_card(ui, self.is_solved, text);
        match self.task() {
            Task::Deduce(_) => self.deduction(ui, desk),
            _ => widgets::hint(ui, tr!(language, "puzzle-about", seat = self.solver.describe(language))),
        }
        if let Some(number) = chosen {
            *self = Self::at(number);
            ui.request_repaint();
        }
    }

    /// Returns the puzzle to start.
    fn buttons(&mut self, ui: &mut Ui, language: Language) -> Option<usize> {
        let again =
            Button::new(tr!(language, "school-again")).only_icon(icon::ARROW_COUNTER_CLOCKWISE).clicked(ui);
        let may_ask = !self.is_solved && self.exercise.is_still() && !matches!(self.task(), Task::Deduce(_));
        if Button::new(tr!(language, "puzzle-show")).only_icon(icon::LIGHTBULB).clicked_if(may_ask, ui) {
            let view = &self.exercise.view;
            self.shown = movement::legal_moves(view, self.solver)
                .into_iter()
                .find(|&step| self.task().is_right(view, step, self.made));
        }
        let on = Button::new(tr!(language, "school-next")).lit(self.is_solved).wide().clicked(ui)
            || widgets::typed(ui, Key::N);
        (again || on).then_some((self.number + usize::from(on)) % puzzles().len())
    }

    fn chooser(&self, ui: &mut Ui, desk: &Desk) -> Option<usize> {
        let (language, mut number) = (desk.language, self.number);
        let options = puzzles().iter().enumerate().map(|(index, puzzle)| {
            let name = match puzzle.task {
                Task::FlagIn(moves) => tr!(language, "puzzle-name-flag", moves = moves),
                Task::SavePartner => tr!(language, "puzzle-name-save"),
                Task::Deduce(_) => tr!(language, "puzzle-name-deduce"),
            };
            let tick = if desk.settings.solved.contains(&(index + 1)) { icon::CHECK } else { "" };
            (index, format!("{}. {name} {tick}", index + 1))
        });
        let count = |ui: &mut Ui| {
            let changed = widgets::drop_down(ui, "puzzle", ui.available_width() - 60.0, &mut number, options);
            widgets::hint(ui, format!("{} {}/{}", icon::CHECK, desk.settings.solved.len(), puzzles().len()));
            changed
        };
        ui.horizontal(count).inner.then_some(number)
    }

    fn deduction(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let (Task::Deduce(point), language) = (self.task(), desk.language) else { return };
        let Some(id) = self.exercise.view.piece_at(point).map(|piece| piece.id) else { return };
        if self.is_solved {
            let (view, memory) = (&self.exercise.view, Observer::of(&self.exercise.view).memory);
            widgets::heading(
                ui,
                self.task().rank(view).map(|rank| rank.describe(language)).unwrap_or_default(),
            );
            Deduction::new(view, &memory)
                .clues(view, &memory, id)
                .iter()
                .for_each(|clue| widgets::hint(ui, clue.describe(language)));
            return;
        }
        match self.guess(ui, language) {
            Some(rank) if self.task().rank(&self.exercise.view) == Some(rank) => self.solve(desk),
            Some(rank) => {
                self.wrong_guesses.push(rank);
                desk.play(Sound::Refused);
            }
            None => {}
        }
        let view = &self.exercise.view;
        let commander = if view.status(id.seat()).commander_fallen {
            "puzzle-commander-fell"
        } else {
            "puzzle-commander-lives"
        };
        widgets::hint(ui, tr!(language, commander, seat = id.seat().describe(language)));
        widgets::choice(
            ui,
            &mut self.whole_game,
            [(false, tr!(language, "puzzle-piece")), (true, tr!(language, "puzzle-game"))],
        );
        let _ = if self.whole_game {
            MoveList::live(view).show(ui, language).map(drop)
        } else {
            life::show(ui, language, view, id).map(drop)
        };
    }

    fn guess(&self, ui: &mut Ui, language: Language) -> Option<Rank> {
        let (mut guess, width) = (None, (ui.available_width() - 8.0) / 3.0);
        Grid::new("guesses").spacing([4.0, 4.0]).min_col_width(width).max_col_width(width).show(ui, |ui| {
            for ranks in Rank::ALL.chunks(3) {
                for &rank in ranks {
                    let button = Button::new(tr!(language, &format!("rank-{rank}-short"))).wide();
                    guess =
                        button.clicked_if(!self.wrong_guesses.contains(&rank), ui).then_some(rank).or(guess);
                }
                ui.end_row();
            }
        });
        guess
    }

    pub fn board(&mut self, ui: &Ui, desk: &mut Desk) {
        let (task, shown) = (self.task(), self.shown);
        let may_move = !self.is_solved && !matches!(task, Task::Deduce(_));
        let asked = self.exercise.show(ui, desk, may_move, |scene, view| match (task, shown) {
            (Task::Deduce(point), _) => {
                scene.hint(Role::Advice(Some(point)), Hint::Selected, point);
            }
            (_, Some(step)) => scene.advice(view, step),
            _ => {}
        });
        match asked {
            Some(step) if task.is_right(&self.exercise.view, step, self.made) => {
                self.exercise.play(step);
                (self.made, self.shown) = (self.made + 1, None);
            }
            Some(step) => {
                let key = if task == Task::SavePartner { "puzzle-not-saved" } else { "puzzle-too-slow" };
                self.exercise.refuse(desk, step, tr!(desk.language, key));
            }
            None if self.made == 0 || self.is_solved || !self.exercise.is_still() => {}
            None if task == Task::SavePartner || self.exercise.view.is_over() => self.solve(desk),
            None => task
                .answer(&self.exercise.view, self.solver, self.made)
                .into_iter()
                .for_each(|step| self.exercise.play(step)),
        }
    }
}
