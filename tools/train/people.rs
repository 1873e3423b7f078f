//! The real games, and a walk through one.

use std::path::Path;

use siguo_ai::knowledge::Observer;
use siguo_replays::import;
use siguo_rules::{BySeat, Ending, Entry, Fate, GameState, Position, Record, Seat, Setup, View, Viewer};
use siguo_table::Table;

pub struct RealGame {
    pub record: Record,
    pub ending: Ending,
}

/// The games to learn from, and every fifth, which is held out for measuring.
pub fn read() -> (Vec<RealGame>, Vec<RealGame>) {
    let folder = std::env::var_os("SIGUO_GAMES").expect("SIGUO_GAMES must name the folder of real games");
    let mut paths: Vec<_> = Path::new(&folder)
        .join("qq")
        .read_dir()
        .expect("it has a folder qq")
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.sort();
    let (mut learnt, mut held_out) = (Vec::new(), Vec::new());
    for (path, number) in paths.iter().zip(1..) {
        let opened = import::open(path).expect("a sound replay");
        let game = RealGame { record: opened.game.record, ending: opened.ending.expect("a finished game") };
        if number % 5 == 0 { held_out.push(game) } else { learnt.push(game) }
    }
    (learnt, held_out)
}

/// A table with everyone's view of it.
pub struct Watched {
    pub table: Table,
    pub views: BySeat<View>,
    pub observer: Observer,
}

impl Watched {
    pub fn new(setup: Setup) -> Self {
        let table = Table::new(setup);
        let views = BySeat::from_fn(|seat| table.view(Viewer::Seat(seat)));
        Self { observer: Observer::of(&views[Seat::South]), table, views }
    }

    pub fn enter(&mut self, entry: Entry) {
        self.table.enter(entry).expect("a legal action");
        self.views.0.iter_mut().for_each(|view| self.table.update(view));
        self.observer.follow(&self.views[Seat::South]);
    }

    pub fn truth(&self) -> Position {
        let (view, layouts) = (&self.observer.public, &self.table.record().setup.layouts);
        let living = view.pieces().filter(|piece| piece.fate == Fate::Alive);
        let pieces = living
            .filter_map(|piece| Some((piece.id, layouts[piece.id.seat()]?.rank_of(piece.id), piece.at)));
        Position::new(*view.rules(), *view.progress(), pieces)
    }
}

impl RealGame {
    /// Calls `visit` before each move.
    pub fn walk(&self, mut visit: impl FnMut(&Watched, Entry)) {
        let mut watched = Watched::new(self.record.setup);
        for &entry in &self.record.entries {
            if entry.action.step().is_some() {
                visit(&watched, entry);
            }
            watched.enter(entry);
        }
    }
}
