//! What may follow a move: lines that simulated players play out, each in one guess at the hidden ranks.

use fastrand::Rng;
use rayon::prelude::*;
use siguo_rules::{GameState, Move, Outcome, PieceId, Point, Position, Rank, Seat};

use super::judgement;
use crate::{
    evaluation::WORTH,
    search::{Search, World, likely_move},
};

/// Three moves for each of four seats.
const LINE_LENGTH: usize = 12;
/// In commanders. A piece that takes nearly its own worth with it is not lost for less.
const LEAST_LOSS: f32 = 0.1;

/// Every piece's rank, by [`PieceId::index`].
pub type Ranks = [Rank; PieceId::COUNT];

#[derive(Clone, Copy)]
pub struct Fight {
    /// Counted from 0.
    pub in_move: usize,
    pub at: Point,
    pub attacker: (PieceId, Rank),
    pub defender: (PieceId, Rank),
    pub outcome: Outcome,
}

/// A piece that has fallen for less than it is worth.
#[derive(Clone, Copy)]
pub struct Toll {
    pub victim: PieceId,
    pub victor: PieceId,
    /// In commanders.
    pub loss: f32,
}

impl Fight {
    pub fn toll(&self) -> Option<Toll> {
        let worth = |(_, rank): (PieceId, Rank), falls: bool| f32::from(falls) * WORTH[rank.index()];
        let gain = worth(self.defender, self.outcome.defender_falls())
            - worth(self.attacker, self.outcome.attacker_falls());
        let [victim, victor] =
            if gain > 0.0 { [self.defender, self.attacker] } else { [self.attacker, self.defender] };
        (gain.abs() >= LEAST_LOSS).then_some(Toll { victim: victim.0, victor: victor.0, loss: gain.abs() })
    }
}

#[derive(Clone)]
pub struct Line {
    pub moves: Vec<Move>,
    pub fights: Vec<Fight>,
    /// Of the searcher's side, at its end.
    pub score: f32,
}

impl Line {
    /// `first` is `None` for a turn let go.
    pub(super) fn play(search: &Search, world: &World, first: Option<Move>, mut rng: Rng) -> Self {
        let mut world = world.clone();
        let mut line = Self { moves: Vec::new(), fights: Vec::new(), score: 0.0 };
        match first {
            Some(step) => line.add(&mut world, step),
            None => world.position.pass(),
        }
        for turn in 1..LINE_LENGTH {
            if world.position.is_over() {
                break;
            }
            let strike = (turn < Seat::ALL.len()).then(|| plain_strike(search, &world.position)).flatten();
            let step = strike.or_else(|| likely_move(&world, search.models, &mut rng));
            step.into_iter().for_each(|step| line.add(&mut world, step));
        }
        Self { score: judgement::chance(&world, search.seat), ..line }
    }

    fn add(&mut self, world: &mut World, step: Move) {
        if let Some((attacker, defender)) =
            world.position.piece_at(step.from).zip(world.position.piece_at(step.to))
        {
            let outcome = Outcome::of(attacker.1, defender.1);
            self.fights.push(Fight { in_move: self.moves.len(), at: step.to, attacker, defender, outcome });
        }
        self.moves.push(step);
        world.play(step);
    }

    pub fn fallen(&self) -> impl Iterator<Item = (Seat, Rank)> {
        let fallen = self.fights.iter().flat_map(|fight| {
            let attacker = fight.outcome.attacker_falls().then_some(fight.attacker);
            attacker.into_iter().chain(fight.outcome.defender_falls().then_some(fight.defender))
        });
        fallen.map(|(id, rank)| (id.seat(), rank))
    }

    /// The fight in which this piece falls for less.
    pub fn fall_of(&self, victim: PieceId) -> Option<(&Fight, Toll)> {
        self.fights.iter().find_map(|fight| Some((fight, fight.toll().filter(|toll| toll.victim == victim)?)))
    }
}

/// An enemy's capture of a big piece of the searcher's, which the searcher knows for certain to be on.
/// The simulated enemy might overlook it, but to count on that is no sound play.
fn plain_strike(search: &Search, position: &Position) -> Option<Move> {
    let is_plain = |step: &Move| {
        position.piece_at(step.from).zip(position.piece_at(step.to)).is_some_and(
            |((attacker, _), (victim, rank))| {
                victim.seat() == search.seat
                    && rank <= Rank::MajorGeneral
                    && search.beliefs.deduction.possible(attacker).iter().all(|known| known < rank)
                    && judgement::net_gain(position, *step) > 0.0
            },
        )
    };
    let is_enemys_turn = position.rules().enemies(search.seat).contains(position.turn_state().turn);
    is_enemys_turn.then(|| position.legal_moves().into_iter().find(is_plain))?
}

/// One move, with its line in each of some worlds.
pub struct Outlook {
    pub step: Move,
    pub lines: Vec<Line>,
}

impl Outlook {
    /// All are played in the same worlds and with the same luck. The hidden ranks are guessed anew for each, unless `ranks` has them.
    pub fn of_each(
        search: &Search,
        moves: &[Move],
        ranks: Option<&Ranks>,
        worlds: usize,
        rng: &mut Rng,
    ) -> Vec<Self> {
        let public = search.public_beliefs();
        let play = |mut rng: Rng| {
            let ranks = ranks.copied().unwrap_or_else(|| search.beliefs.sample(&mut rng));
            let world = World::new(search, &public, &ranks);
            moves.iter().map(|&step| Line::play(search, &world, Some(step), rng.clone())).collect()
        };
        let by_world: Vec<Vec<Line>> =
            Vec::from_iter((0..worlds).map(|_| rng.fork())).into_par_iter().map(play).collect();
        let mut outlooks = Vec::from_iter(moves.iter().map(|&step| Self { step, lines: Vec::new() }));
        for lines in by_world {
            outlooks.iter_mut().zip(lines).for_each(|(outlook, line)| outlook.lines.push(line));
        }
        outlooks
    }

    fn mean(&self, value: impl Fn(&Line) -> f32) -> f32 {
        self.lines.iter().map(value).sum::<f32>() / self.lines.len() as f32
    }

    pub fn score(&self) -> f32 {
        self.mean(|line| line.score)
    }

    /// The share of the lines in which the piece falls for less.
    pub fn risk(&self, victim: PieceId) -> f32 {
        self.mean(|line| line.fall_of(victim).is_some().into())
    }

    /// What its side loses by that on average, in commanders.
    pub fn loss(&self, victim: PieceId) -> f32 {
        self.mean(|line| line.fall_of(victim).map_or(0.0, |(_, toll)| toll.loss))
    }

    /// How much more it scores than another in the same worlds, and the standard error of that.
    pub fn lead_over(&self, other: &Self) -> (f32, f32) {
        let lead = self.score() - other.score();
        let squares =
            self.lines.iter().zip(&other.lines).map(|(own, other)| (own.score - other.score - lead).powi(2));
        (lead, squares.sum::<f32>().sqrt() / self.lines.len() as f32)
    }
}
