//! A determinisation: one sample of all hidden ranks, in which each seat plays on by what it would know.

use siguo_rules::{
    BySeat, GameState, Mode, Move, Outcome, PieceId, Played, Position, Rank, Seat, SeatSet, Setup, View,
    Viewer,
};

use super::{
    Search,
    parameters::{CONTEMPT, IDLENESS_OF_THE_WEAK},
};
use crate::{
    evaluation::{Appraisal, Choices, Features, WORTH, true_odds},
    knowledge::{Beliefs, Memory, Observer, Odds, certain},
    models::Models,
};

#[derive(Clone)]
pub struct World {
    pub position: Position,
    pub memory: Memory,
    /// What each seat makes of each piece. Without this a hidden bomb or a bluff would be worth nothing.
    odds: BySeat<[Odds; PieceId::COUNT]>,
}

impl World {
    /// The other seats start from `public`, what a spectator believes.
    pub fn new(search: &Search, public: &Beliefs, ranks: &[Rank; PieceId::COUNT]) -> Self {
        let view = search.view;
        let sight = |seat| view.rules().visible_to(Viewer::Seat(seat));
        let odds = BySeat::from_fn(|seat| {
            if sight(seat) == sight(search.seat) || !view.standing().contains(seat) {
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
        Self { position: Position::of_view(view, ranks), memory: search.observer.memory, odds }
    }

    /// A real game, for simulated players to go on with. `view` is that of the seat to move.
    pub fn of_game(setup: &Setup, view: &View, observer: &Observer, models: &Models) -> Self {
        let (seat, mut ranks) = (view.turn_state().turn, [Rank::Flag; PieceId::COUNT]);
        Position::start(setup).pieces().for_each(|(id, rank, _)| ranks[id.index()] = rank);
        let search = Search { view, seat, observer, beliefs: &Beliefs::new(models, view, observer), models };
        Self::new(&search, &search.public_beliefs(), &ranks)
    }

    /// Every seat knows every rank.
    pub fn open(position: Position, memory: Memory) -> Self {
        Self { position: position.opened(), memory, odds: BySeat([true_odds(&position); 4]) }
    }

    /// Those of the seat to move, by what it would know.
    pub fn choices(&self) -> Choices {
        Choices::new(&self.features(), false)
    }

    /// As the seat to move would see them.
    pub fn features(&self) -> Features<'_> {
        Features::of_position(&self.position, &self.odds[self.position.turn_state().turn], &self.memory)
    }

    /// A move that takes a flag by a better chance than the mover's worth, as far as its seat knows.
    pub fn flag_attempt(&self, moves: &[Move]) -> Option<Move> {
        let odds = &self.odds[self.position.turn_state().turn];
        let is_worth_it = |step: &Move| {
            let pieces = self.position.piece_at(step.from).zip(self.position.piece_at(step.to));
            pieces.is_some_and(|((_, rank), (target, _))| {
                odds[target.index()][Rank::Flag.index()] > WORTH[rank.index()]
            })
        };
        moves.iter().copied().find(is_worth_it)
    }

    pub fn appraisal(&self) -> Appraisal {
        Appraisal::new(&self.position, &self.memory, &self.odds)
    }

    /// The log of the odds that a seat's side wins, which is infinite once the game is decided.
    pub fn logit(&self, models: &Models, seat: Seat) -> f32 {
        self.logit_with_edge(models, seat, 0.0)
    }

    /// How far a seat may take its enemies for weak players, from 0 to 1. The further, the less a draw is worth to it.
    pub fn edge_of(&self, seat: Seat) -> f32 {
        (self.memory.idleness(self.position.rules().enemies(seat)) / IDLENESS_OF_THE_WEAK).min(1.0)
    }

    /// The same, for a side that is the better player by `edge`.
    pub fn logit_with_edge(&self, models: &Models, seat: Seat, edge: f32) -> f32 {
        let turn_state = self.position.turn_state();
        if let Some(ending) = turn_state.ending {
            let score = ending.score(seat).unwrap_or(0.5) as f32;
            let score = if ending.winners().is_empty() { score - CONTEMPT * edge } else { score };
            return (score / (1.0 - score)).ln();
        }
        let sign = if self.position.rules().side(seat).contains(turn_state.turn) { 1.0 } else { -1.0 };
        let mut appraisal = self.appraisal();
        appraisal.give_edge(sign * edge);
        sign * appraisal.logit(models.under(self.position.rules()))
    }

    pub fn play(&mut self, step: Move) {
        let (piece, rank) = self.position.piece_at(step.from).expect("a legal move starts on a piece");
        let fight =
            self.position.piece_at(step.to).map(|(defender, other)| (defender, Outcome::of(rank, other)));
        let played =
            Played { seat: piece.seat(), piece, step, fight, occupied: self.position.occupancy().all() };
        self.memory.note(self.position.board(), &played);
        let had_commander = BySeat::from_fn(|seat| !self.position.status(seat).commander_fallen);
        self.position.play(step);
        if self.position.rules().mode == Mode::Open {
            return;
        }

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
