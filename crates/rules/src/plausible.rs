//! Whether news from another program could be true of the game that a view has seen.

use super::{
    BySeat, Event, GameState, Move, Outcome, Rank, Seat, View,
    flip::{Position, Tile},
    movement::Ground,
};

impl View {
    /// Our own table never fails this. An event that does would leave the view without sense.
    pub fn admits(&self, event: &Event) -> bool {
        let plays = |seat: Seat| self.rules().seats().contains(seat);
        let flip = self.flip().map(|flip| &flip.position);
        // A flip is told in two events, with nothing between them.
        if let Some(&Event::Moved { seat: mover, step, .. }) = self.events().last()
            && step.is_flip()
        {
            let is_left = |tile: Tile| flip.is_some_and(|flip| flip.hidden(tile.colour, tile.rank) > 0);
            return matches!(*event, Event::Flipped { seat, at, tile } if seat == mover && at == step.to && is_left(tile));
        }
        match *event {
            Event::Flipped { .. } => false,
            Event::ColourTaken { seat, colour } => {
                plays(seat) && flip.is_some_and(|flip| flip.colour_of(seat) == Some(colour))
            }
            Event::Uncovered(_) => flip.is_some(),
            Event::Revealed(layouts) if flip.is_some() => layouts == BySeat::default(),
            Event::FlagShown { .. } if flip.is_some() => false,
            Event::Moved { seat, step, outcome } if let Some(flip) = flip => {
                let fight = flip
                    .tile_at(step.to)
                    .map(|defender| Position::outcome(flip.rank(step.from), defender.rank));
                plays(seat) && flip.check(seat, step).is_ok() && outcome == fight
            }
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
