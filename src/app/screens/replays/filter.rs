//! The games of the collection as searched and filtered.

use std::collections::{BTreeSet, HashMap};

use siguo_replays::{
    digest::{Digest, Incident},
    games::{GameId, Player, Summary},
};
use siguo_rules::{Layout, Mode, Seating};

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
    places: Option<Vec<usize>>,
}

impl Filter {
    pub fn searching(search: String, is_mine: bool) -> Self {
        let mut filter = Self { search, kind: if is_mine { Kind::Mine } else { Kind::All }, ..default() };
        filter.refresh();
        filter
    }

    pub fn needs_digests(&self) -> bool {
        self.layout.is_some() || self.incident.is_some()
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
        let fours = Mode::ALL.map(|mode| (Some(Players::Four(mode)), mode.describe(language)));
        let tables = [(None, tr!(language, "replays-any-mode"))]
            .into_iter()
            .chain(fours)
            .chain([(Some(Players::Duel), tr!(language, "replays-duels"))]);
        let mut changed = widgets::search_box(ui, 220.0, &mut self.search, &tr!(language, "replays-search"));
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
        let table =
            if game.rules.seating == Seating::Four { Players::Four(game.rules.mode) } else { Players::Duel };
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
            names().chain([&game.owner, &game.source]).any(|name| name.to_lowercase().contains(word))
                || game.players.0.iter().flatten().any(|player| is_computer(player, word))
                || word.starts_with(|first: char| first.is_ascii_digit())
                    && words::date(game.date).contains(word)
        };
        kind && (game.starred || !self.starred)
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
    ) -> &[usize] {
        let places = self.places.take().unwrap_or_else(|| {
            let terms: Vec<String> = self.search.split_whitespace().map(str::to_lowercase).collect();
            let admits = |game: &Summary| {
                self.admits(game, digests.and_then(|all| all.get(&game.id)), &terms, my_names)
            };
            (0..games.len()).filter(|&place| admits(&games[place])).collect()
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
