//! The games of the collection as searched and filtered.

use std::collections::{BTreeSet, HashMap};

use siguo_replays::{
    digest::{Digest, Incident},
    dossier::Who,
    games::{GameId, Player, Summary},
};
use siguo_rules::{Layout, Mode, Seating};

use super::rows::{self, Column};
use crate::app::prelude::*;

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
    Flip,
}

#[derive(Default)]
pub struct Filter {
    search: String,
    /// What the search spells out, if that is a layout.
    layout: Option<Layout>,
    pub incident: Option<Incident>,
    kind: Kind,
    table: Option<Players>,
    starred: bool,
    /// With their name.
    player: Option<(Who, String)>,
    pub order: Order,
    places: Option<Vec<usize>>,
}

/// The heading that the list is sorted by. At first that is the date, and the newest game comes first.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Order {
    pub column: Column,
    pub is_reversed: bool,
}

impl Filter {
    pub fn of_player(who: Who, name: String) -> Self {
        Self { player: Some((who, name)), ..default() }
    }

    pub fn sort_by(&mut self, column: Column) {
        self.order = Order { column, is_reversed: self.order == Order { column, is_reversed: false } };
        self.refresh();
    }

    pub fn searching(search: String) -> Self {
        let mut filter = Self { search, ..default() };
        filter.refresh();
        filter
    }

    pub fn needs_digests(&self) -> bool {
        !self.search.trim().is_empty() || self.incident.is_some()
    }

    pub fn refresh(&mut self) {
        self.layout = siguo_layouts::parse(self.search.as_bytes())
            .ok()
            .and_then(|found| Some(found.into_iter().next()?.ok()?.layout));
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
        let fours = Mode::DEPLOYED.map(|mode| (Some(Players::Four(mode)), mode.describe(language)));
        let tables = [(None, tr!(language, "replays-any-mode"))].into_iter().chain(fours).chain([
            (Some(Players::Duel), tr!(language, "replays-duels")),
            (Some(Players::Flip), Mode::Flip.describe(language)),
        ]);
        let mut changed = match &self.player {
            Some((_, name)) => {
                let button =
                    Button::new(tr!(language, "replays-of-player", name = name)).icon(icon::X).wide();
                widgets::with_width(ui, 220.0, |ui| self.player.take_if(|_| button.clicked(ui)).is_some())
            }
            None => widgets::search_box(ui, 220.0, &mut self.search, &tr!(language, "replays-search")),
        };
        changed |= widgets::drop_down(ui, "kind", 110.0, &mut self.kind, words::labelled(language, kinds));
        changed |= widgets::drop_down(ui, "table", 110.0, &mut self.table, tables);
        let incidents = Incident::ALL.map(|incident| (Some(incident), incident.describe(language)));
        let incidents = [(None, tr!(language, "incident-any"))].into_iter().chain(incidents);
        changed |= widgets::drop_down(ui, "incident", 130.0, &mut self.incident, incidents);
        let toggled =
            Button::new(tr!(language, "replays-starred")).icon(icon::STAR).lit(self.starred).clicked(ui);
        self.starred ^= toggled;
        if changed || toggled {
            self.refresh();
            ui.request_repaint();
        }
    }

    fn admits(
        &self,
        game: &Summary,
        digest: Option<&Digest>,
        terms: &[String],
        my_names: &BTreeSet<String>,
    ) -> bool {
        let table = match (game.rules.seating, game.rules.mode) {
            (Seating::Four, mode) => Players::Four(mode),
            (_, Mode::Flip) => Players::Flip,
            _ => Players::Duel,
        };
        let names = || {
            game.players.iter().filter_map(|(_, player)| {
                if let Some(Player::Named(name)) = player { Some(name) } else { None }
            })
        };
        let kind = match self.kind {
            Kind::All => true,
            Kind::Mine => names().next().is_none() || game.my_seat(my_names).is_some(),
            Kind::Imported => names().next().is_some(),
            Kind::Won => game.my_score(my_names) == Some(1.0),
            Kind::Lost => game.my_score(my_names) == Some(0.0),
            Kind::Drawn => game.ending.and_then(|ending| ending.score(Seat::South)) == Some(0.5),
        };
        let has = |word: &String| {
            names()
                .chain([&game.owner, &game.source])
                .chain(&game.tags)
                .any(|name| name.to_lowercase().contains(word))
                || digest.is_some_and(|digest| digest.comments.contains(word))
                || game.players.0.iter().flatten().any(|player| is_computer(player, word))
                || word.starts_with(|first: char| first.is_ascii_digit())
                    && words::date(game.date).contains(word)
        };
        kind && self.player.as_ref().is_none_or(|(who, _)| Who::in_game(game, my_names).contains_key(who))
            && (game.starred || !self.starred)
            && self.table.is_none_or(|wanted| wanted == table)
            && self
                .incident
                .is_none_or(|incident| digest.is_some_and(|digest| digest.step_of(incident).is_some()))
            && match self.layout {
                Some(layout) => digest.is_some_and(|digest| digest.has_layout(layout)),
                None => terms.iter().all(has),
            }
    }

    pub fn places(
        &mut self,
        games: &[Summary],
        digests: Option<&HashMap<GameId, Digest>>,
        my_names: &BTreeSet<String>,
        language: Language,
    ) -> &[usize] {
        let places = self.places.take().unwrap_or_else(|| {
            let terms: Vec<String> = self.search.split_whitespace().map(str::to_lowercase).collect();
            let admits = |game: &Summary| {
                self.admits(game, digests.and_then(|all| all.get(&game.id)), &terms, my_names)
            };
            let mut places = Vec::from_iter((0..games.len()).filter(|&place| admits(&games[place])));
            let Order { column, is_reversed } = self.order;
            match column {
                // The collection is in this order already.
                Column::Date => {}
                Column::Moves => places.sort_by_key(|&place| std::cmp::Reverse(games[place].moves)),
                _ => places.sort_by_cached_key(|&place| {
                    rows::text(column, &games[place], my_names, language).to_lowercase()
                }),
            }
            if is_reversed {
                places.reverse();
            }
            places
        });
        self.places.insert(places)
    }
}

/// By its name in either language.
fn is_computer(player: &Player, term: &str) -> bool {
    let Player::Computer(word) = player else { return false };
    Language::ALL
        .into_iter()
        .any(|language| words::computer_name(word, language).to_lowercase().contains(term))
}
