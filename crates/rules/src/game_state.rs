//! What a rule needs from whoever holds the state.

use super::{
    BlockedRule, Board, BySeat, Event, Move, Point, PointSet, Rank, RuleSet, Rules, Seat, SeatSet, Status,
    TurnState, flip,
};

/// The points that each seat holds.
pub type Occupancy = BySeat<PointSet>;

impl Occupancy {
    #[inline]
    pub fn all(&self) -> PointSet {
        let [south, west, north, east] = self.0;
        south | west | north | east
    }

    #[inline]
    pub fn of(&self, seats: SeatSet) -> PointSet {
        seats.iter().fold(PointSet::EMPTY, |all, seat| all | self[seat])
    }

    pub fn owner(&self, point: Point) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self[seat].contains(point))
    }
}

/// A game that can be looked at: the referee's, a search position, or one seat's view.
pub trait GameState {
    fn rules(&self) -> &Rules;
    fn turn_state(&self) -> &TurnState;
    fn status(&self, seat: Seat) -> Status;
    fn occupancy(&self) -> Occupancy;
    /// `None` on an empty point and, in a view, for a hidden piece.
    fn rank_at(&self, point: Point) -> Option<Rank>;

    /// In a flip game, which has its own rules for moves and fights.
    #[inline]
    fn flip(&self) -> Option<&flip::Game> {
        None
    }

    #[inline]
    fn board(&self) -> &'static Board {
        self.rules().board.graph()
    }

    /// Only QQ's games are imported, so one that is played on goes by QQ's rule.
    #[inline]
    fn blocked_rule(&self) -> BlockedRule {
        if self.turn_state().played_on { Rules::of(RuleSet::Qq).blocked } else { self.rules().blocked }
    }

    /// The seats that play and are not defeated.
    fn standing(&self) -> SeatSet {
        self.rules().seats().iter().filter(|&seat| self.status(seat).defeat.is_none()).collect()
    }

    fn is_over(&self) -> bool {
        self.turn_state().ending.is_some()
    }
}

/// A game that can be played on. It knows every rank.
pub trait GameStateMut: GameState {
    fn turn_state_mut(&mut self) -> &mut TurnState;
    fn status_mut(&mut self, seat: Seat) -> &mut Status;
    /// Carries a piece to an empty point.
    fn relocate(&mut self, step: Move);
    fn remove(&mut self, point: Point);
    /// Tells every seat. Rules report public facts only.
    fn report(&mut self, event: Event);
}
