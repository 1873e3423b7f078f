//! What a trial's games show of a layout.

use std::{cmp::Reverse, collections::BTreeMap};

use siguo_language::{Describe, Language, tr};
use siguo_layouts::LabScore;
use siguo_rules::{Cell, Fate, GameState, Played, Point, Rank, Seat, View, route};

use crate::Tally;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// Of the layout's side.
    pub tally: Tally,
    pub flags_lost: u32,
    /// By the cell at which the flag's taker last entered the home, and the one that it attacked from.
    routes: BTreeMap<[usize; 2], Route>,
    /// By [`Cell::index`] of the piece's start.
    pub fates: [PieceFate; Cell::COUNT],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub games: u32,
    /// The shortest way that a taker went, from the front row to the flag.
    pub cells: Vec<Cell>,
}

/// Sums over the games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PieceFate {
    pub falls: u32,
    /// Of the numbers of the moves in which it fell.
    pub fall_moves: u64,
    /// The enemies that fell to it.
    pub kills: u32,
    /// By the rank that it fell to.
    pub killers: [u32; Rank::COUNT],
}

impl PieceFate {
    pub fn describe(&self, games: u32, language: Language) -> String {
        let kills = format!("{:.1}", f64::from(self.kills) / f64::from(games));
        let Some(number) = self.fall_moves.checked_div(self.falls.into()) else {
            return tr!(language, "trial-fate-safe", kills = kills);
        };
        let killer = Rank::ALL.into_iter().max_by_key(|rank| self.killers[rank.index()]);
        let (percent, rank) =
            (100 * self.falls / games, killer.map(|rank| rank.describe(language).to_lowercase()));
        tr!(language, "trial-fate", kills = kills, percent = percent, number = number, rank = rank)
    }
}

impl Report {
    pub fn games(&self) -> u32 {
        self.tally.games()
    }

    /// From 0 to 1; even before the first game.
    pub fn score(&self) -> f64 {
        if self.games() == 0 { 0.5 } else { self.tally.score() }
    }

    pub fn lab_score(&self) -> LabScore {
        LabScore { score: (self.score() * 1000.0).round() as u16, games: self.games() }
    }

    pub fn interval(&self) -> [f64; 2] {
        if self.games() == 0 { [0.0, 1.0] } else { self.tally.interval() }
    }

    /// The commonest first.
    pub fn routes(&self) -> Vec<&Route> {
        let mut routes = Vec::from_iter(self.routes.values());
        routes.sort_by_key(|route| Reverse(route.games));
        routes
    }

    /// Counts a finished game in which `seat` had the layout.
    pub fn add(&mut self, view: &View, seat: Seat) {
        self.tally = [self.tally, Tally::of(view, view.rules().side(seat))].into_iter().sum();
        for piece in view.pieces() {
            let Fate::Fell { to, in_move } = piece.fate else { continue };
            if to.seat() == seat {
                self.fates[to.cell().index()].kills += 1;
            }
            if let Some(killer) = view.piece(to).rank.filter(|_| piece.id.seat() == seat) {
                let fate = &mut self.fates[piece.id.cell().index()];
                fate.falls += 1;
                fate.fall_moves += in_move as u64;
                fate.killers[killer.index()] += 1;
            }
        }
        if let Some(cells) = way_to_the_flag(view, seat) {
            self.flags_lost += 1;
            let ends = [cells[0], cells[cells.len() - 2]].map(Cell::index);
            let route = self.routes.entry(ends).or_insert(Route { games: 0, cells: cells.clone() });
            route.games += 1;
            let order = |cells: &[Cell]| (cells.len(), Vec::from_iter(cells.iter().map(|cell| cell.index())));
            if order(&cells) < order(&route.cells) {
                route.cells = cells;
            }
        }
    }
}

/// The cells that the taker of a seat's flag crossed, since it last entered that home.
fn way_to_the_flag(view: &View, seat: Seat) -> Option<Vec<Cell>> {
    let takes_flag = |played: &&Played| {
        played.fight.is_some_and(|(id, _)| id.seat() == seat && view.piece(id).rank == Some(Rank::Flag))
    };
    let taker = view.moves().iter().find(takes_flag)?.piece;
    let own_cell = |point: Point| point.home().filter(|&(owner, _)| owner == seat).map(|(_, cell)| cell);
    let journey = view.moves().iter().filter(|played| played.piece == taker);
    let points = journey.flat_map(|played| route(view.board(), played.occupied, played.step));
    let mut cells: Vec<Cell> = points.rev().map_while(own_cell).collect();
    cells.dedup();
    cells.reverse();
    Some(cells)
}
