//! Exhaustive search of a position in which every rank is known, for puzzles.

use crate::rules::{GameState, Move, Position, Seat};

pub fn after(position: &Position, step: Move) -> Position {
    let mut next = *position;
    next.play(step);
    next
}

/// In a duel, whether `seat` wins within `moves` of its own whatever the other plays.
pub fn wins_within(position: &Position, seat: Seat, moves: u8) -> bool {
    if let Some(ending) = position.turn_state().ending {
        return ending.winners().contains(seat);
    }
    match (position.turn_state().turn == seat, moves) {
        (_, 0) => false,
        // Only a fight can end a game.
        (true, 1) => position
            .legal_moves()
            .into_iter()
            .any(|step| position.piece_at(step.to).is_some() && wins_within(&after(position, step), seat, 0)),
        (true, _) => position.legal_moves().into_iter().any(|step| is_winning(position, step, moves)),
        (false, _) => {
            position.legal_moves().into_iter().all(|step| wins_within(&after(position, step), seat, moves))
        }
    }
}

/// Whether a move is the first of at most `moves` that win.
pub fn is_winning(position: &Position, step: Move, moves: u8) -> bool {
    wins_within(&after(position, step), position.turn_state().turn, moves - 1)
}

/// The answer that holds out longest against `seat`, which wins within `moves`; a fight, if one is as good.
pub fn toughest_answer(position: &Position, seat: Seat, moves: u8) -> Option<Move> {
    position.legal_moves().into_iter().max_by_key(|&step| {
        let next = after(position, step);
        (
            (0..moves).take_while(|&moves| !wins_within(&next, seat, moves)).count(),
            position.piece_at(step.to).is_some(),
        )
    })
}

/// Whether, after a move, the partner of its seat can keep its flag until that seat's next turn,
/// whatever the enemies play.
pub fn saves_partner(position: &Position, step: Move) -> bool {
    let seat = position.turn_state().turn;
    keeps_flag(&after(position, step), seat, 3)
}

fn keeps_flag(position: &Position, seat: Seat, turns: u8) -> bool {
    let mover = position.turn_state().turn;
    // Any defeat, or freezing its last piece would count as keeping its flag.
    if position.status(seat.opposite()).defeat.is_some() {
        return false;
    }
    if position.is_over() || mover == seat || turns == 0 {
        return true;
    }
    let mut answers =
        position.legal_moves().into_iter().map(|step| keeps_flag(&after(position, step), seat, turns - 1));
    if mover == seat.opposite() { answers.any(|kept| kept) } else { answers.all(|kept| kept) }
}
