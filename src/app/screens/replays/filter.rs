//! The games of the collection as searched and filtered.

use crate::{
    app::prelude::*,
    replays::games::{Player, Summary},
    rules::{Mode, Seating},
};

#[derive(Clone, Copy, Default, PartialEq)]
enum Kind {
    #[default]
    All,
    Mine,
    Won,
    Lost,
    Drawn,
    Imported,
}

#[derive(Clone, Copy, PartialEq)]
enum Players {
    Four(Mode),
    Duel,
}

#[derive(Default)]
pub struct Filter {
    search: String,
    kind: Kind,
    table: Option<Players>,
    starred: bool,
    places: Option<Vec<usize>>,
}

pub(super) fn my_seat(game: &Summary) -> Option<Seat> {
    let mut humans = game.players.iter().filter(|(_, player)| **player == Some(Player::Human));
    humans.next().filter(|_| humans.next().is_none()).map(|(seat, _)| seat)
}

pub(super) fn my_score(game: &Summary) -> Option<f64> {
    game.ending?.score(my_seat(game)?)
}

impl Filter {
    pub fn refresh(&mut self) {
        self.places = None;
    }

    pub fn controls(&mut self, ui: &mut Ui, language: Language) {
        let kinds = [
            (Kind::All, "replays-all"),
            (Kind::Mine, "replays-mine"),
            (Kind::Won, "replays-won"),
            (Kind::Lost, "replays-lost"),
            (Kind::Drawn, "replays-drawn"),
            (Kind::Imported, "replays-imported"),
        ];
        let fours = Mode::ALL.map(|mode| (Some(Players::Four(mode)), mode.describe(language)));
        let tables = [(None, tr!(language, "replays-any-mode"))]
            .into_iter()
            .chain(fours)
            .chain([(Some(Players::Duel), tr!(language, "replays-duels"))]);
        let mut changed = widgets::search_box(ui, 220.0, &mut self.search, &tr!(language, "replays-search"));
        changed |= widgets::drop_down(ui, "kind", 130.0, &mut self.kind, words::labelled(language, kinds));
        changed |= widgets::drop_down(ui, "table", 130.0, &mut self.table, tables);
        let toggled =
            Button::new(tr!(language, "replays-starred")).icon(icon::STAR).lit(self.starred).clicked(ui);
        self.starred ^= toggled;
        if changed || toggled {
            self.refresh();
        }
    }

    fn admits(&self, game: &Summary, terms: &[String]) -> bool {
        let table =
            if game.rules.seating == Seating::Four { Players::Four(game.rules.mode) } else { Players::Duel };
        let names = || {
            game.players.iter().filter_map(|(_, player)| {
                if let Some(Player::Named(name)) = player { Some(name) } else { None }
            })
        };
        let kind = match self.kind {
            Kind::All => true,
            Kind::Mine => names().next().is_none(),
            Kind::Imported => names().next().is_some(),
            Kind::Won => my_score(game) == Some(1.0),
            Kind::Lost => my_score(game) == Some(0.0),
            Kind::Drawn => game.ending.and_then(|ending| ending.score(Seat::South)) == Some(0.5),
        };
        let has = |word: &String| {
            names().chain([&game.owner, &game.source]).any(|name| name.to_lowercase().contains(word))
                || word.starts_with(|first: char| first.is_ascii_digit())
                    && words::date(game.date).contains(word)
        };
        kind && (game.starred || !self.starred)
            && self.table.is_none_or(|wanted| wanted == table)
            && terms.iter().all(has)
    }

    pub fn places(&mut self, games: &[Summary]) -> &[usize] {
        let places = self.places.take().unwrap_or_else(|| {
            let terms: Vec<String> = self.search.split_whitespace().map(str::to_lowercase).collect();
            (0..games.len()).filter(|&place| self.admits(&games[place], &terms)).collect()
        });
        self.places.insert(places)
    }
}
