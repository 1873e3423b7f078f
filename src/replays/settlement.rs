//! What each seat and each piece did in a finished game, and the moment that decided it.

use super::{Timeline, review};
use crate::{
    ai::evaluation::WORTH,
    rules::{BySeat, Fate, GameState, PieceId, Rank, Seat, SeatSet, View},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Casualties {
    /// The ranks of the enemies that fell to it, strongest first.
    pub kills: Vec<Rank>,
    pub losses: Vec<Rank>,
}

/// `view` is face up, here and below.
pub fn casualties(view: &View) -> BySeat<Casualties> {
    let mut seats = BySeat::<Casualties>::default();
    for piece in view.pieces() {
        if let (Fate::Fell { to, .. }, Some(rank)) = (piece.fate, piece.rank) {
            seats[to.seat()].kills.push(rank);
            seats[piece.id.seat()].losses.push(rank);
        }
    }
    seats.0.iter_mut().flat_map(|seat| [&mut seat.kills, &mut seat.losses]).for_each(|ranks| ranks.sort());
    seats
}

/// The ranks that fell to one piece, strongest first.
pub fn victims(view: &View, id: PieceId) -> Vec<Rank> {
    let fallen = view.pieces().filter(|piece| matches!(piece.fate, Fate::Fell { to, .. } if to == id));
    let mut ranks: Vec<Rank> = fallen.filter_map(|piece| piece.rank).collect();
    ranks.sort();
    ranks
}

/// Of these seats, the piece that took the most worth, less its own if it fell.
pub fn best_piece(view: &View, seats: SeatSet) -> Option<PieceId> {
    let worth = |rank: Rank| WORTH[rank.index()];
    let fighters = seats.iter().flat_map(|seat| view.army(seat)).filter_map(|piece| {
        let taken = victims(view, piece.id).into_iter().map(worth).reduce(|a, b| a + b)?;
        let has_fallen = matches!(piece.fate, Fate::Fell { .. });
        Some((piece.id, taken - piece.rank.filter(|_| has_fallen).map_or(0.0, worth)))
    });
    fighters.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(id, _)| id)
}

/// The step just after the fight that most raised the winners' chances. In a draw, the one that changed them most.
pub fn deciding_step(timeline: &Timeline, view: &View) -> Option<usize> {
    let winner = view.turn_state().ending?.winners().iter().next();
    let chances = review::chances(timeline, winner.or(view.rules().seats().iter().next()).unwrap_or(Seat::South));
    let swing = |step: &usize| {
        let swing = chances[*step] - chances[step - 1];
        if winner.is_some() { swing } else { swing.abs() }
    };
    timeline.fights().max_by(|a, b| swing(a).total_cmp(&swing(b)))
}
