//! What everyone at a table remembers of the moves so far. It is small, so that a search can copy it.

use siguo_rules::{Board, BySeat, GameState, Move, Outcome, PieceId, Played, Seat, SeatSet, View, movement};

use super::habits::Habits;

#[derive(Clone, Copy)]
pub struct Memory {
    pub moves: [u8; PieceId::COUNT],
    /// Fights that it has lived through.
    pub wins: [u8; PieceId::COUNT],
    /// It has made a move that only an engineer can.
    pub turned_corner: [bool; PieceId::COUNT],
    pub last_step: [Option<Move>; PieceId::COUNT],
    /// Each seat's last two moves, the latest first.
    pub recent: BySeat<[Option<Move>; 2]>,
    habits: BySeat<Habits>,
}

impl Default for Memory {
    fn default() -> Self {
        const COUNT: usize = PieceId::COUNT;
        Self {
            moves: [0; COUNT],
            wins: [0; COUNT],
            turned_corner: [false; COUNT],
            last_step: [None; COUNT],
            recent: BySeat::default(),
            habits: BySeat::default(),
        }
    }
}

impl Memory {
    pub fn of(view: &View) -> Self {
        let mut memory = Self::default();
        view.moves().iter().for_each(|played| memory.note(view.board(), played));
        memory
    }

    /// How idle these seats have been, from 0 to 1. It is the surest sign of a weak player that all can see.
    pub fn idleness(&self, seats: SeatSet) -> f32 {
        seats.iter().map(|seat| self.habits[seat].idleness()).sum::<f32>() / seats.len() as f32
    }

    pub fn note(&mut self, board: &Board, played: &Played) {
        let Played { piece, step, fight, occupied, .. } = *played;
        Seat::ALL.into_iter().for_each(|seat| self.habits[seat].note(played, seat == piece.seat()));
        let index = piece.index();
        self.moves[index] = self.moves[index].saturating_add(1);
        let reaches =
            |turns_corners| movement::reach(board, &occupied, step.from, turns_corners).contains(step.to);
        self.turned_corner[index] |= !reaches(false) && reaches(true);
        self.last_step[index] = Some(step);
        self.recent[piece.seat()] = [Some(step), self.recent[piece.seat()][0]];
        match fight {
            Some((_, Outcome::AttackerWon)) => self.wins[index] += 1,
            Some((defender, Outcome::AttackerFell)) => self.wins[defender.index()] += 1,
            _ => {}
        }
    }
}
