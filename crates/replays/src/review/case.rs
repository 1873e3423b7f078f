//! One of a seat's moves, with all that the seat knew and the ranks that it did not.

use fastrand::Rng;
use siguo_ai::{
    analysis::{Outlook, Ranks, with_search},
    knowledge::{Observer, Odds},
    search::Search,
};
use siguo_rules::{Move, PieceId, Point, Position, Seat, movement};

use crate::Timeline;

pub struct Case<'a> {
    pub search: &'a Search<'a>,
    pub made: Move,
    pub truth: &'a Ranks,
    /// Multiplies the number of worlds that are played.
    pub effort: usize,
}

impl Case<'_> {
    /// For the move that follows `step`, which is the seat's.
    pub fn with<T>(
        timeline: &Timeline,
        step: usize,
        effort: usize,
        think: impl FnOnce(&Case) -> T,
    ) -> Option<T> {
        let (seat, made) = timeline.move_after(step)?;
        let view = timeline.knowledge(step, seat);
        let truth = &timeline.ranks();
        Some(with_search(&view, seat, &Observer::of(&view), |search| {
            think(&Case { search, made, truth, effort })
        }))
    }

    pub fn seat(&self) -> Seat {
        self.search.seat
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        movement::legal_moves(self.search.view, self.seat()).to_vec()
    }

    /// Under the real ranks.
    pub fn position(&self) -> Position {
        Position::of_view(self.search.view, self.truth)
    }

    pub fn place(&self, id: PieceId) -> Point {
        self.search.view.piece(id).at
    }

    pub fn odds(&self, id: PieceId) -> &Odds {
        self.search.beliefs.odds(id)
    }

    /// By what the seat knew.
    pub fn expect(&self, moves: &[Move], worlds: usize, rng: &mut Rng) -> Vec<Outlook> {
        Outlook::of_each(self.search, moves, None, worlds * self.effort, rng)
    }

    /// Under the real ranks. Each simulated player still knows only what it would.
    pub fn play_out(&self, moves: &[Move], worlds: usize, rng: &mut Rng) -> Vec<Outlook> {
        Outlook::of_each(self.search, moves, Some(self.truth), worlds * self.effort, rng)
    }
}

pub fn percent(share: f32) -> u8 {
    match (share * 100.0).round() as u8 {
        0 if share > 0.0 => 1,
        100.. if share < 0.9999 => 99,
        rounded => rounded.min(100),
    }
}
