//! Whether news from another program could be true of the game that a view has seen.

use super::{Event, GameState, Move, Outcome, Rank, Seat, View, movement::Ground};

impl View {
    /// Our own table never fails this. An event that does would leave the view without sense.
    pub fn admits(&self, event: &Event) -> bool {
        let plays = |seat: Seat| self.rules().seats().contains(seat);
        match *event {
            Event::Revealed(layouts) => layouts.iter().all(|(seat, layout)| layout.is_none() || plays(seat)),
            Event::Moved { seat, step, outcome } => self.admits_move(seat, step, outcome),
            Event::FlagShown { seat, at } => {
                self.occupancy()[seat].contains(at) && self.board().headquarters.contains(at)
            }
            Event::TimedOut { seat }
            | Event::Blocked { seat }
            | Event::Defeated { seat, .. }
            | Event::DrawOffered { seat }
            | Event::DrawAccepted { seat }
            | Event::DrawRefused { seat } => plays(seat),
            Event::Settled(progress) => plays(progress.turn_state.turn),
            Event::DrawLapsed | Event::Ended(_) => true,
        }
    }

    fn admits_move(&self, seat: Seat, Move { from, to }: Move, outcome: Option<Outcome>) -> bool {
        // No piece goes where an engineer could not.
        let rank = self.rank_at(from).unwrap_or(Rank::Engineer);
        self.occupancy()[seat].contains(from)
            && Ground::of(self, seat).targets(from, rank).contains(to)
            && outcome.is_some() == self.piece_at(to).is_some()
    }
}
