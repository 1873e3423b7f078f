//! Exhaustive search of a position in which every rank is known, for puzzles.

use siguo_rules::{Defeat, GameState, Move, Position, Seat, SeatSet};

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

/// Turns of all seats that a defence must last: in a duel two of the enemy's, and else one of each other seat.
const DEFENCE_TURNS: u8 = 3;

/// Whether after a move its side can keep every seat that it has, whatever the enemies play.
pub fn defends(position: &Position, step: Move) -> bool {
    let side = position.rules().side(position.turn_state().turn);
    holds(&after(position, step), side, DEFENCE_TURNS, &|next| has_lost_a_seat(position, next, side))
}

/// The moves by which the enemies defeat a seat after a move that does not defend, against the longest resistance.
pub fn breakthrough(position: &Position, step: Move) -> Vec<Move> {
    let side = position.rules().side(position.turn_state().turn);
    let has_lost = |next: &Position| has_lost_a_seat(position, next, side);
    let (mut now, mut line) = (after(position, step), Vec::new());
    for left in (0..DEFENCE_TURNS).rev() {
        let lasts = |&step: &Move| {
            (0..=left).take_while(|&turns| holds(&after(&now, step), side, turns, &has_lost)).count()
        };
        let moves = now.legal_moves().into_iter().filter(|_| !has_lost(&now) && !now.is_over());
        let best = if side.contains(now.turn_state().turn) {
            moves.max_by_key(lasts)
        } else {
            moves.min_by_key(lasts)
        };
        let Some(step) = best else { break };
        now.play(step);
        line.push(step);
    }
    line
}

fn has_lost_a_seat(before: &Position, now: &Position, side: SeatSet) -> bool {
    side.iter().any(|seat| now.status(seat).defeat != before.status(seat).defeat)
}

/// Whether this seat's flag is taken by force, if the seat to move lets its turn go.
pub fn is_flag_at_stake(position: &Position, owner: Seat) -> bool {
    let mut waiting = *position;
    waiting.pass();
    let has_lost = |next: &Position| next.status(owner).defeat == Some(Defeat::FlagTaken);
    !has_lost(position) && !holds(&waiting, position.rules().side(owner), DEFENCE_TURNS, &has_lost)
}

fn holds(position: &Position, side: SeatSet, turns: u8, has_lost: &dyn Fn(&Position) -> bool) -> bool {
    if has_lost(position) || position.is_over() || turns == 0 {
        return !has_lost(position);
    }
    let is_ours = side.contains(position.turn_state().turn);
    // At the last turn, only an enemy's attack can still do harm.
    let matters = |step: &Move| turns > 1 || is_ours || position.piece_at(step.to).is_some();
    let moves = position.legal_moves().into_iter().filter(matters);
    let mut answers = moves.map(|step| holds(&after(position, step), side, turns - 1, has_lost));
    if is_ours { answers.any(|held| held) } else { answers.all(|held| held) }
}
