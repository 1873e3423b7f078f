//! Positions for a computer in the south, staged by telling its view of moves of any length.

use siguo_ai::{Budget, Level};
use siguo_rules::{
    BySeat, Cell, Defeat, Event, GameState, Layout, Mode, Move, Outcome, Point, Progress, Rank, Rules, Seat,
    View, Viewer,
};

/// Every seat's army, front row first.
pub const ARMY: &str = "
    师连团排旅
    炸○营○司
    军兵○兵师
    旅○炸○兵
    营雷连排团
    雷旗雷排连";

pub fn layout(text: &str) -> Layout {
    let ranks = text.chars().filter_map(|sign| Rank::ALL.into_iter().find(|rank| rank.sign() == sign));
    Layout::new(ranks.collect::<Vec<_>>().try_into().unwrap()).unwrap()
}

pub fn at(seat: Seat, row: usize, column: usize) -> Point {
    Point::in_home(seat, Cell::new(row, column))
}

pub struct Stage(pub View);

impl Stage {
    pub fn new(mode: Mode) -> Self {
        let (rules, viewer) = (Rules { mode, ..Rules::default() }, Viewer::Seat(Seat::South));
        let mut view = View::new(rules, viewer);
        let seen = |seat| rules.visible_to(viewer).contains(seat).then(|| layout(ARMY));
        view.apply(Event::Revealed(BySeat::from_fn(seen)));
        Self(view)
    }

    /// Carries a piece anywhere, where it fights whatever it meets.
    pub fn carry(mut self, from: Point, to: Point) -> Self {
        let piece = |at| self.0.piece_at(at).map(|piece| (piece.id.seat(), layout(ARMY).rank_of(piece.id)));
        let ((seat, rank), defender) = (piece(from).unwrap(), piece(to));
        let outcome = defender.map(|(_, defending)| Outcome::of(rank, defending));
        self.0.apply(Event::Moved { seat, step: Move { from, to }, outcome });
        self
    }

    pub fn defeat(mut self, seat: Seat) -> Self {
        self.0.apply(Event::Defeated { seat, cause: Defeat::Surrendered });
        self.settle(|progress| progress.seats[seat].defeat = Some(Defeat::Surrendered))
    }

    pub fn settle(mut self, change: impl FnOnce(&mut Progress)) -> Self {
        let mut progress = *self.0.progress();
        change(&mut progress);
        self.0.apply(Event::Settled(progress));
        self
    }

    /// The soldier, whatever its seed.
    #[track_caller]
    pub fn always_plays(&self, right: impl Fn(Move) -> bool) {
        self.level_plays(Level::Soldier, 20, right);
    }

    #[track_caller]
    pub fn level_plays(&self, level: Level, seeds: u64, right: impl Fn(Move) -> bool) {
        for seed in 0..seeds {
            let step = level.plain().seated(Seat::South, seed, Budget::Nodes(1000)).choose(&self.0).unwrap();
            assert!(right(step), "{level} played {step} in {} with seed {seed}", self.0.rules().mode);
        }
    }

    pub fn accepts_draw(&self) -> bool {
        Level::Soldier.plain().seated(Seat::South, 0, Budget::Full).accepts_draw(&self.0)
    }
}
