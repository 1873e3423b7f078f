//! The games of the collection as searched and filtered, and one game's row.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use egui_phosphor::regular as icon;

use super::words;
use crate::{
    app::{
        play::mode_name,
        theme::{self, fonts},
        widgets::{self, Button},
    },
    files::games::{Player, Summary},
    language::{Describe, Language},
    rules::{Mode, Seat, Seating},
    tr,
};

/// Where the date, players, mode, result and length start, as shares of a row.
const COLUMNS: [f32; 6] = [0.0, 0.15, 0.61, 0.73, 0.93, 1.0];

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
enum Table {
    Four(Mode),
    Duel,
}

#[derive(Default)]
pub struct Listing {
    search: String,
    kind: Kind,
    table: Option<Table>,
    starred: bool,
    places: Option<Vec<usize>>,
}

fn my_seat(game: &Summary) -> Option<Seat> {
    let mut humans = game.players.iter().filter(|(_, player)| **player == Some(Player::Human));
    humans.next().filter(|_| humans.next().is_none()).map(|(seat, _)| seat)
}

fn my_score(game: &Summary) -> Option<f64> {
    game.ending?.score(my_seat(game)?)
}

fn sides(game: &Summary, language: Language) -> String {
    let owner = if my_seat(game).is_some() { game.owner.as_str() } else { "" };
    let name =
        |seat| game.players[seat].as_ref().map(|player| words::player_name(player, seat, owner, language));
    let side = |seat| game.rules.side(seat).iter().filter_map(name).collect::<Vec<_>>().join(" + ");
    let sides: Vec<String> = game.rules.seats().iter().take(2).map(side).collect();
    sides.join(&format!("  {}  ", tr!(language, "replays-versus")))
}

impl Listing {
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
        let fours = Mode::ALL.map(|mode| (Some(Table::Four(mode)), mode.describe(language)));
        let tables = [(None, tr!(language, "replays-any-mode"))]
            .into_iter()
            .chain(fours)
            .chain([(Some(Table::Duel), tr!(language, "replays-duels"))]);
        let mut changed = widgets::search_box(ui, 220.0, &mut self.search, &tr!(language, "replays-search"));
        changed |= widgets::drop_down(
            ui,
            "kind",
            130.0,
            &mut self.kind,
            kinds.map(|(kind, key)| (kind, tr!(language, key))),
        );
        changed |= widgets::drop_down(ui, "table", 130.0, &mut self.table, tables);
        let toggled =
            Button::new(tr!(language, "replays-starred")).icon(icon::STAR).lit(self.starred).clicked(ui);
        self.starred ^= toggled;
        if changed || toggled {
            self.refresh();
        }
    }

    fn admits(&self, game: &Summary, words: &[String]) -> bool {
        let table =
            if game.rules.seating == Seating::Four { Table::Four(game.rules.mode) } else { Table::Duel };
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
            && words.iter().all(has)
    }

    pub fn places(&mut self, games: &[Summary]) -> &[usize] {
        let places = self.places.take().unwrap_or_else(|| {
            let words: Vec<String> = self.search.split_whitespace().map(str::to_lowercase).collect();
            (0..games.len()).filter(|&place| self.admits(&games[place], &words)).collect()
        });
        self.places.insert(places)
    }
}

fn cell(row: Rect, column: usize) -> Rect {
    let [left, right] = [column, column + 1].map(|edge| row.left() + row.width() * COLUMNS[edge]);
    Rect::from_x_y_ranges(left..=right, row.y_range()).shrink2(vec2(4.0, 0.0))
}

pub fn paint_header(ui: &Ui, row: Rect, language: Language) {
    for (column, key) in ["replays-date", "replays-players", "setup-mode", "replays-result", "replays-moves"]
        .into_iter()
        .enumerate()
    {
        widgets::paint_line(
            ui,
            cell(row, column),
            Align2::LEFT_CENTER,
            &tr!(language, key),
            fonts::text(12.5),
            theme::palette(ui).muted,
        );
    }
}

pub fn paint_row(ui: &Ui, row: Rect, game: &Summary, language: Language) {
    let palette = theme::palette(ui);
    let (result, colour) = match (game.ending, my_score(game)) {
        _ if game.damaged => {
            (format!("{} {}", icon::WARNING, tr!(language, "replays-damaged")), palette.danger)
        }
        (_, Some(1.0)) => (tr!(language, "verdict-victory"), palette.good),
        (_, Some(0.0)) => (tr!(language, "verdict-defeat"), palette.danger),
        (Some(ending), _) => (ending.verdict(language), palette.text),
        (None, _) => (tr!(language, "replays-unfinished"), palette.muted),
    };
    let players = if game.source.is_empty() {
        sides(game, language)
    } else {
        format!("{}   ({})", sides(game, language), game.source)
    };
    let cells = [
        (words::date(game.date), palette.muted),
        (players, palette.text),
        (mode_name(&game.rules, language), palette.text),
        (result, colour),
        (game.moves.to_string(), palette.muted),
    ];
    for (column, (text, colour)) in cells.into_iter().enumerate() {
        widgets::paint_line(ui, cell(row, column), Align2::LEFT_CENTER, &text, fonts::text(14.0), colour);
    }
}
