//! Which puzzle comes next: by theme and difficulty, the day's, or one that was failed.

use siguo_lessons::{Theme, of_the_day, puzzles};

use crate::app::{
    prelude::*,
    progress::{Progress, today},
};

#[derive(Clone, Copy, Default, PartialEq)]
enum Set {
    #[default]
    All,
    Theme(Theme),
    Failed,
}

#[derive(Resource, Default)]
pub(super) struct Selection {
    /// The place of the puzzle that the page starts with, once one has been chosen.
    pub chosen: Option<usize>,
    set: Set,
    difficulty: Option<u8>,
}

fn stars(difficulty: u8) -> String {
    "★".repeat(difficulty.into())
}

impl Selection {
    fn places<'a>(&'a self, progress: &'a Progress) -> impl Iterator<Item = usize> + Clone + 'a {
        let is_wanted = move |&place: &usize| {
            let puzzle = &puzzles()[place];
            self.difficulty.is_none_or(|wanted| wanted == puzzle.difficulty)
                && match self.set {
                    Set::All => true,
                    Set::Theme(theme) => theme == puzzle.theme,
                    Set::Failed => progress.failed.contains_key(&puzzle.id),
                }
        };
        (0..puzzles().len()).filter(is_wanted)
    }

    /// One that was failed before today, or else the next that is new, or else the next.
    pub fn after(&self, current: Option<usize>, progress: &Progress) -> Option<usize> {
        let (places, today) = (self.places(progress), today());
        let mut onward = places
            .clone()
            .filter(|&place| Some(place) > current)
            .chain(places.filter(|&place| Some(place) < current));
        let failed = |place: &usize| progress.failed.get(&puzzles()[*place].id);
        (onward.clone().find(|place| failed(place).is_some_and(|&day| day < today)))
            .or(onward
                .clone()
                .find(|place| failed(place).is_none() && !progress.solved.contains(&puzzles()[*place].id)))
            .or(onward.next())
    }

    /// Returns the puzzle to start.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        language: Language,
        current: usize,
        progress: &Progress,
    ) -> Option<usize> {
        let themes = Theme::ALL.map(|theme| (Set::Theme(theme), theme.describe(language)));
        let failed = (Set::Failed, tr!(language, "puzzle-failed", count = progress.failed.len()));
        let sets = [(Set::All, tr!(language, "puzzle-all"))].into_iter().chain(themes).chain([failed]);
        let difficulties = [(None, tr!(language, "puzzle-any"))]
            .into_iter()
            .chain((1..=3).map(|own| (Some(own), stars(own))));
        let filters = |ui: &mut Ui| {
            widgets::drop_down(ui, "set", 150.0, &mut self.set, sets)
                | widgets::drop_down(
                    ui,
                    "difficulty",
                    ui.available_width(),
                    &mut self.difficulty,
                    difficulties,
                )
        };
        let is_changed = ui.horizontal(filters).inner;
        let mut places = Vec::from_iter(self.places(progress));
        if places.is_empty() {
            widgets::hint(ui, tr!(language, "search-empty"));
        }
        if let Err(at) = places.binary_search(&current) {
            places.insert(at, current);
        }
        let label = |place: usize| {
            let (puzzle, number) = (&puzzles()[place], place + 1);
            let sign = match progress.solved.contains(&puzzle.id) {
                _ if progress.failed.contains_key(&puzzle.id) => icon::ARROW_CLOCKWISE,
                true => icon::CHECK,
                false => "",
            };
            (
                place,
                format!("{number}. {} {} {sign}", puzzle.theme.describe(language), stars(puzzle.difficulty)),
            )
        };
        let (mut chosen, daily) = (current, of_the_day(today()));
        ui.horizontal(|ui| {
            widgets::drop_down(
                ui,
                "puzzle",
                ui.available_width() - 94.0,
                &mut chosen,
                places.into_iter().map(label),
            );
            if Button::new(tr!(language, "puzzle-daily")).lit(current == daily).wide().clicked(ui) {
                chosen = daily;
            }
        });
        widgets::hint(
            ui,
            tr!(language, "puzzle-count", solved = progress.solved.len(), count = puzzles().len()),
        );
        if is_changed { self.after(None, progress) } else { Some(chosen).filter(|&chosen| chosen != current) }
    }
}
