//! Opponents that are unlike our own levels, to train and test against. Each moves as people do, but for one habit.

use fastrand::Rng;
use siguo_rules::{GameState, Move, Point, Rank, Seat, View};

use super::{
    Computer,
    evaluation::{Choices, Exchange, Features},
    knowledge::{Beliefs, Observer},
    models::{BUILT_IN, Models},
    net,
};

/// A bias that outweighs anything that people would rather do.
const ALWAYS: f32 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactic {
    People,
    /// Stays at home, and takes only what is nearly sure.
    Waiter,
    /// Walks its strongest piece to the nearest flag.
    Raider,
    /// Throws its bombs at whatever they can reach.
    Bomber,
    /// Never attacks while it has another move.
    Pacifist,
}

siguo_rules::enum_words!(Tactic: People = "people", Waiter = "waiter", Raider = "raider", Bomber = "bomber",
    Pacifist = "pacifist");

impl Tactic {
    /// The others are kept out of training, to show that what was learnt carries over.
    pub const TRAINED_AGAINST: [Self; 3] = [Self::People, Self::Waiter, Self::Raider];

    /// The index of its move among the choices.
    pub fn choose(self, features: &Features, choices: &Choices, models: &Models, rng: &mut Rng) -> usize {
        let mut scores = choices.scores(&models.people);
        let spearhead = spearhead(features);
        for (score, &step) in scores.iter_mut().zip(&choices.moves) {
            *score += ALWAYS * self.liking(features, spearhead, step);
        }
        net::softmax(&mut scores);
        net::pick(&scores, rng.f32())
    }

    fn liking(self, features: &Features, spearhead: Option<Rank>, Move { from, to }: Move) -> f32 {
        let rank = features.rank(from);
        let wins = features.enemies.contains(to).then(|| Exchange::attacking(rank, features.odds(to)).wins);
        let nears_a_flag = || steps_to_a_flag(features, to) < steps_to_a_flag(features, from);
        match (self, wins) {
            (Self::Waiter, Some(wins)) if wins < 0.85 && !features.is_at_home(to) => -1.0,
            (Self::Waiter, None) if !features.is_at_home(to) => -1.0,
            (Self::Raider, _) if Some(rank) == spearhead && nears_a_flag() => {
                1.0 - f32::from(steps_to_a_flag(features, to)) / 12.0
            }
            (Self::Bomber, Some(_)) if rank == Rank::Bomb => 1.0,
            (Self::Bomber, None) if rank == Rank::Bomb && nears_a_flag() => 0.5,
            (Self::Pacifist, Some(_)) => -1.0,
            _ => 0.0,
        }
    }
}

/// The strongest rank that the seat has outside a headquarters, if that is at least a major general.
fn spearhead(features: &Features) -> Option<Rank> {
    let afield = features.occupancy[features.seat] - features.board.headquarters;
    afield.iter().map(|at| features.rank(at)).min().filter(|&rank| rank <= Rank::MajorGeneral)
}

fn steps_to_a_flag(features: &Features, at: Point) -> u8 {
    let enemies = features.rules.enemies(features.seat).iter();
    enemies.map(|enemy| features.fronts[enemy].distances[at.index()]).min().unwrap_or(u8::MAX)
}

/// A tactic in a seat.
pub struct Sparrer {
    tactic: Tactic,
    seat: Seat,
    rng: Rng,
    observer: Option<Observer>,
}

impl Sparrer {
    pub fn new(tactic: Tactic, seat: Seat, seed: u64) -> Self {
        Self { tactic, seat, rng: Rng::with_seed(seed), observer: None }
    }
}

impl Computer for Sparrer {
    fn choose(&mut self, view: &View) -> Option<Move> {
        let observer = self.observer.get_or_insert_with(|| Observer::new(*view.rules()));
        observer.follow(view);
        let beliefs = Beliefs::observed(view, observer);
        let features = Features::of_view(view, self.seat, &beliefs, &observer.memory);
        // A bomb is worth more than most of what the bomber wants to throw it at, so its moves are not sifted.
        let choices =
            Choices::new(&features, self.tactic == Tactic::Bomber && features.quiet_moves_left != Some(1));
        choices.moves.get(self.tactic.choose(&features, &choices, &BUILT_IN, &mut self.rng)).copied()
    }

    fn accepts_draw(&mut self, _: &View) -> bool {
        false
    }
}
