//! A yardstick for the flip game: plain expectiminimax on material, four plies deep or as far as its time allows.

use fastrand::Rng;
use siguo_rules::{GameState, Move, Rank, Seat, View, flip::Position};

use super::{
    evaluation::worth,
    search::{Effort, Meter},
};
use crate::{Budget, Computer};

const PLIES: u8 = 4;
const LOSS: f32 = -100.0;

pub struct Plain {
    seat: Seat,
    rng: Rng,
    budget: Budget,
}

impl Plain {
    pub fn new(seat: Seat, seed: u64, budget: Budget) -> Self {
        Self { seat, rng: Rng::with_seed(seed), budget }
    }
}

impl Computer for Plain {
    fn choose(&mut self, view: &View) -> Option<Move> {
        let game = view.flip()?;
        let mut moves = game.legal_moves(self.seat);
        self.rng.shuffle(&mut moves);
        let meter = &mut Meter::new(Effort::of(self.budget));
        for plies in 1..=PLIES {
            let (mut best, mut alpha) = (0, f32::MIN);
            for (index, &step) in moves.iter().enumerate() {
                let value = after(&game.position, self.seat, step, plies, [alpha, f32::MAX], meter);
                if value > alpha {
                    (best, alpha) = (index, value);
                }
            }
            if meter.is_spent() && plies > 1 {
                break;
            }
            moves.get_mut(..=best)?.rotate_right(1);
        }
        moves.first().copied()
    }

    fn accepts_draw(&mut self, _: &View) -> bool {
        false
    }
}

/// What a move or a flip is worth to its seat.
fn after(
    position: &Position,
    seat: Seat,
    step: Move,
    plies: u8,
    [alpha, beta]: [f32; 2],
    meter: &mut Meter,
) -> f32 {
    let mut next = *position;
    if !step.is_flip() {
        next.play(step);
        return -value(&next, seat.opposite(), plies - 1, [-beta, -alpha], meter);
    }
    // The last flip changes no material.
    if plies == 1 {
        return -value(position, seat.opposite(), 0, [-beta, -alpha], meter);
    }
    let weighted = position.hidden_tiles().map(|(tile, count)| {
        next = *position;
        next.turn_up(seat, step.to, tile);
        -value(&next, seat.opposite(), plies - 1, [f32::MIN, f32::MAX], meter) * f32::from(count)
    });
    weighted.sum::<f32>() / position.face_down().len() as f32
}

fn value(position: &Position, seat: Seat, plies: u8, [mut alpha, beta]: [f32; 2], meter: &mut Meter) -> f32 {
    let Some(colour) = position.colour_of(seat) else { return 0.0 };
    meter.count();
    if position.living(colour, Rank::Flag) == 0 {
        return LOSS - f32::from(plies);
    }
    if plies == 0 || meter.is_spent() {
        let lead = |rank| {
            f32::from(position.living(colour, rank)) - f32::from(position.living(colour.other(), rank))
        };
        return Rank::ALL.into_iter().map(|rank| lead(rank) * worth(rank)).sum();
    }
    let mut best = LOSS - f32::from(plies);
    for step in position.steps(colour).chain(position.face_down().iter().map(Move::flip)) {
        best = best.max(after(position, seat, step, plies, [alpha, beta], meter));
        alpha = alpha.max(best);
        if alpha >= beta {
            break;
        }
    }
    best
}
