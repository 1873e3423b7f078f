//! How a seat has gone about the game so far, which tells a player who waits from one who plays.

use siguo_rules::{Played, PointSet};

/// A habit shows only slowly: a seat is taken to have made this many ordinary moves already.
const ORDINARY_MOVES: f32 = 10.0;
const ORDINARY_ATTACKS: f32 = 0.25;
/// From the first share of its moves to the second, a seat goes from ordinary to wholly idle.
const FEW_ATTACKS: [f32; 2] = [0.13, 0.05];
const MANY_RETURNS: [f32; 2] = [0.2, 0.4];

#[derive(Clone, Copy, Default)]
pub struct Habits {
    moves: u16,
    attacks: u16,
    /// Moves to a point that it had left, with no fight in between.
    returns: u16,
    /// The points that it has left since the last fight.
    left: PointSet,
}

impl Habits {
    /// Every seat is told of every move.
    pub fn note(&mut self, played: &Played, is_own: bool) {
        if is_own {
            self.moves = self.moves.saturating_add(1);
            self.attacks += u16::from(played.fight.is_some());
            self.returns = self.returns.saturating_add(self.left.contains(played.step.to).into());
            self.left.insert(played.step.from);
        }
        if played.fight.is_some() {
            self.left = PointSet::EMPTY;
        }
    }

    /// 0 for ordinary play, and 1 for a seat that hardly attacks or that goes to and fro.
    pub fn idleness(&self) -> f32 {
        let moves = f32::from(self.moves) + ORDINARY_MOVES;
        let attacks = (f32::from(self.attacks) + ORDINARY_ATTACKS * ORDINARY_MOVES) / moves;
        let between = |share: f32, [none, all]: [f32; 2]| ((share - none) / (all - none)).clamp(0.0, 1.0);
        between(attacks, FEW_ATTACKS).max(between(f32::from(self.returns) / moves, MANY_RETURNS))
    }
}
