//! Two first moves, played on in the same worlds.

use fastrand::Rng;
use rayon::prelude::*;
use siguo_rules::{GameState, Move, Outcome, PieceId, Position, Rank, Seat};

use crate::{
    evaluation::WORTH,
    search::{Search, World, roll_out},
};

#[derive(Clone, Copy)]
pub struct Fight {
    /// Counted from 0.
    pub in_move: usize,
    pub attacker: (Seat, Rank),
    pub defender: (Seat, Rank),
    pub outcome: Outcome,
}

/// One rollout.
#[derive(Clone)]
pub struct Line {
    pub moves: Vec<Move>,
    pub fights: Vec<Fight>,
    pub score: f32,
}

/// The lines after the move in question and after the other, in one world.
#[derive(Clone)]
pub struct Pair {
    pub start: Position,
    pub line: Line,
    pub other: Line,
}

pub struct Comparison(pub Vec<Pair>);

impl Line {
    fn play(search: &Search, world: &World, first: Option<Move>, rng: Rng) -> Self {
        let (mut moves, mut fights) = (Vec::new(), Vec::new());
        let score = roll_out(search, world.clone(), first, rng, |position, step| {
            let piece = |at| position.piece_at(at).map(|(id, rank)| (id.seat(), rank));
            fights.extend(piece(step.from).zip(piece(step.to)).map(|(attacker, defender)| Fight {
                in_move: moves.len(),
                attacker,
                defender,
                outcome: Outcome::of(attacker.1, defender.1),
            }));
            moves.push(step);
        });
        Self { moves, fights, score }
    }

    pub fn fallen(&self) -> impl Iterator<Item = (Seat, Rank)> {
        self.fights.iter().flat_map(|fight| {
            let attacker = fight.outcome.attacker_falls().then_some(fight.attacker);
            attacker.into_iter().chain(fight.outcome.defender_falls().then_some(fight.defender))
        })
    }

    /// Up to its last fight, but at least a round.
    pub fn shortened(&self) -> Vec<Move> {
        let length = self.fights.last().map_or(0, |fight| fight.in_move + 1).max(4);
        self.moves.iter().copied().take(length).collect()
    }
}

impl Pair {
    pub fn seat(&self) -> Seat {
        self.start.turn_state().turn
    }

    pub fn gain(&self) -> f32 {
        self.line.score - self.other.score
    }

    /// What the mover's side takes less what it loses, beyond the other line's.
    pub fn material(&self) -> f32 {
        let side = self.start.rules().side(self.seat());
        let signed =
            |(seat, rank): (Seat, Rank)| WORTH[rank.index()] * if side.contains(seat) { -1.0 } else { 1.0 };
        self.line.fallen().map(signed).sum::<f32>() - self.other.fallen().map(signed).sum::<f32>()
    }
}

impl Comparison {
    /// `other` is `None` for a turn let go. The hidden ranks are guessed anew for each pair, unless `ranks` has them.
    pub fn new(
        search: &Search,
        step: Move,
        other: Option<Move>,
        ranks: Option<&[Rank; PieceId::COUNT]>,
        pairs: usize,
        rng: &mut Rng,
    ) -> Self {
        let (public, rngs) = (search.public_beliefs(), Vec::from_iter((0..pairs).map(|_| rng.fork())));
        let play = |mut rng: Rng| {
            let ranks = ranks.copied().unwrap_or_else(|| search.beliefs.sample(&mut rng));
            let world = World::new(search, &public, &ranks);
            let [line, other] =
                [Some(step), other].map(|first| Line::play(search, &world, first, rng.clone()));
            Pair { start: world.position, line, other }
        };
        Self(rngs.into_par_iter().map(play).collect())
    }

    pub fn mean(&self, value: impl Fn(&Pair) -> f32) -> f32 {
        self.0.iter().map(value).sum::<f32>() / self.0.len() as f32
    }

    /// In expected score.
    pub fn gain(&self) -> f32 {
        self.mean(Pair::gain)
    }

    /// The standard error of [`Self::gain`].
    pub fn error(&self) -> f32 {
        let gain = self.gain();
        (self.mean(|pair| (pair.gain() - gain).powi(2)) / self.0.len() as f32).sqrt()
    }
}
