//! A determinisation: one sample of all hidden ranks, in which each seat plays on by what it would know.

use super::Search;
use crate::{
    ai::{
        evaluation,
        evaluation::{Choices, Features},
        knowledge::{Beliefs, Memory, Odds, certain},
        models::Models,
    },
    rules::{BySeat, GameState, Move, Outcome, PieceId, Played, Position, Rank, Seat, SeatSet, Viewer},
};

/// Simulated players keep a little nearer to their favourite moves than the policy does.
const TEMPERATURE: f32 = 0.7;

#[derive(Clone)]
pub struct World<'a> {
    models: &'a Models,
    position: Position,
    memory: Memory,
    /// What each seat makes of each piece. Without this a hidden bomb or a bluff would be worth nothing.
    odds: BySeat<[Odds; PieceId::COUNT]>,
    searcher: Seat,
    /// Copies of a world draw the same numbers, so that candidates differ by themselves rather than by luck.
    rng: fastrand::Rng,
}

impl<'a> World<'a> {
    pub fn sample(search: &Search<'a>, public: &Beliefs, seed: u64) -> Self {
        let (view, mut rng) = (search.view, fastrand::Rng::with_seed(seed));
        let ranks = search.beliefs.sample(&mut rng);
        let sight = |seat| view.rules().visible_to(Viewer::Seat(seat));
        let odds = BySeat::from_fn(|seat| {
            if sight(seat) == sight(search.seat) {
                return search.beliefs.odds;
            }
            let mut odds = public.odds;
            sight(seat)
                .iter()
                .flat_map(PieceId::army)
                .for_each(|id| odds[id.index()] = certain(ranks[id.index()]));
            view.moves().iter().for_each(|played| learn(&mut odds, sight(seat), played));
            odds
        });
        Self {
            models: search.models,
            position: Position::of_view(view, &ranks),
            memory: search.observer.memory,
            odds,
            searcher: search.seat,
            rng,
        }
    }

    /// The searcher's score after `first` and the moves that follow it, `depth` in all.
    pub fn play_out(mut self, first: Move, depth: usize) -> f32 {
        self.play(first);
        for _ in 1..depth {
            let Some(step) = self.next_move() else { break };
            self.play(step);
        }
        evaluation::score(&self.models.value, &self.position, &self.memory, self.searcher)
    }

    fn next_move(&mut self) -> Option<Move> {
        let seat = Some(self.position.turn_state().turn).filter(|_| !self.position.is_over())?;
        let pieces = self.position.pieces().map(|(id, _, at)| (id, at));
        let features = Features::new(&self.position, seat, pieces, &self.odds[seat], &self.memory);
        Choices::new(&features, false).sample(&self.models.policy, TEMPERATURE, &mut self.rng)
    }

    fn play(&mut self, step: Move) {
        let (piece, rank) = self.position.piece_at(step.from).expect("a legal move starts on a piece");
        let fight =
            self.position.piece_at(step.to).map(|(defender, other)| (defender, Outcome::of(rank, other)));
        let played = Played { piece, step, fight, occupied: self.position.occupancy().all() };
        self.memory.note(self.position.board(), &played);
        let had_commander = BySeat::from_fn(|seat| !self.position.status(seat).commander_fallen);
        self.position.play(step);

        let position = &self.position;
        let shows_flag = |seat: Seat| had_commander[seat] && position.status(seat).commander_fallen;
        let without_commander =
            position.occupancy().of(SeatSet::ALL.iter().filter(|&seat| shows_flag(seat)).collect());
        for seat in position.standing().iter() {
            let odds = &mut self.odds[seat];
            let may_be = |rank: Rank| {
                rank.is_mobile() && (!self.memory.turned_corner[piece.index()] || rank == Rank::Engineer)
            };
            weigh(&mut odds[piece.index()], |rank| f32::from(may_be(rank)));
            learn(odds, SeatSet::ALL, &played);
            for (id, rank) in without_commander.iter().filter_map(|at| position.piece_at(at)) {
                weigh(&mut odds[id.index()], |other| {
                    f32::from(other != Rank::Commander && (other == Rank::Flag) == (rank == Rank::Flag))
                });
            }
        }
    }
}

/// Updates the odds of a fight's survivor, if the piece that it beat was of one of `losers`.
fn learn(odds: &mut [Odds; PieceId::COUNT], losers: SeatSet, played: &Played) {
    let (survivor, loser, outcome) = match played.fight {
        Some((defender, outcome @ Outcome::AttackerWon)) => (played.piece, defender, outcome),
        Some((defender, outcome @ Outcome::AttackerFell)) => (defender, played.piece, outcome),
        _ => return,
    };
    if losers.contains(loser.seat()) {
        let lost = odds[loser.index()];
        let fits = |rank, other| {
            outcome
                == if survivor == played.piece { Outcome::of(rank, other) } else { Outcome::of(other, rank) }
        };
        let beaten = Rank::ALL.into_iter().filter(|other| lost[other.index()] > 0.0);
        weigh(&mut odds[survivor.index()], |rank| {
            beaten.clone().filter(|&other| fits(rank, other)).map(|other| lost[other.index()]).sum()
        });
    }
}

/// Bayes' rule. Evidence that the odds thought impossible leaves them as they are.
fn weigh(odds: &mut Odds, likelihood: impl Fn(Rank) -> f32) {
    let mut weights = *odds;
    for (weight, rank) in weights.iter_mut().zip(Rank::ALL).filter(|(weight, _)| **weight > 0.0) {
        *weight *= likelihood(rank);
    }
    let total: f32 = weights.iter().sum();
    if total > 0.0 {
        odds.iter_mut().zip(weights).for_each(|(share, weight)| *share = weight / total);
    }
}
