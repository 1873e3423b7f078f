//! Who stands better in a flip game: a weighted sum of terms, as the log of the odds. `train flip` fits the weights.

use std::sync::LazyLock;

use siguo_rules::{
    BoardKind, Move, Point, PointSet, Rank,
    flip::{Colour, Position, Tile},
};

use crate::evaluation::{WORTH, open_distances};

const SOLDIERS: usize = 9;
/// An army of this many mobile pieces or fewer is hunted down piece by piece.
const FEW: f32 = 6.0;

/// Each counts for the side to move and against the other, but for the last three.
#[derive(Clone, Copy)]
pub enum Term {
    /// By rank, of all that live. The next eight terms are the other soldiers'.
    Commanders,
    Bombs = SOLDIERS as isize,
    /// A soldier's power is 1 if no enemy is as strong, and falls with each that is.
    Power,
    SquaredPower,
    HiddenPower,
    PowerInCamps,
    /// No living enemy, bombs included, can fell its best soldier.
    Invincible,
    BombsTimesEnemyPower,
    /// One over the number of its mobile pieces.
    Scarcity,
    HasEngineer,
    MinesCleared,
    AllMinesCleared,
    /// It still has the pieces that it needs to take the flag.
    CanWin,
    NearMine,
    NearFlag,
    Camps,
    CampsWhileFlipping,
    /// Face-down pieces beside its camps, and the same by the power of the piece in the camp.
    FlipsGuarded,
    FlipsGuardedByPower,
    BesideFreeCamp,
    Moves,
    /// One over the number of its moves that lose no piece, once all is face up.
    Cornered,
    /// How near the enemy's last pieces are to something that takes them.
    Hunt,
    Tempo,
    /// What the side that waits could take: the most, and the next most.
    Threat,
    SecondThreat,
}

pub const TERMS: usize = Term::SecondThreat as usize + 1;
pub type Terms = [f32; TERMS];

/// One on each line, in the order of the terms.
pub static WEIGHTS: LazyLock<Terms> = LazyLock::new(|| {
    read_weights(include_str!("../../../../assets/models/flip.txt")).expect("the built-in weights are sound")
});

pub fn read_weights(text: &str) -> Option<Terms> {
    text.lines().map(|line| line.parse().ok()).collect::<Option<Vec<f32>>>()?.try_into().ok()
}

/// A first guess, in commanders, for ordering moves and for the players that do not search.
pub fn worth(rank: Rank) -> f32 {
    if rank == Rank::Flag { 10.0 } else { WORTH[rank.index()] }
}

/// What a move takes, less what it loses in doing so.
pub fn gain(position: &Position, step: Move) -> f32 {
    let Some(defender) = position.tile_at(step.to) else { return 0.0 };
    let attacker = position.rank(step.from);
    worth(defender.rank)
        - worth(attacker) * f32::from(Position::outcome(attacker, defender.rank).attacker_falls())
}

pub fn logit(weights: &Terms, position: &Position, to_move: Colour) -> f32 {
    terms(position, to_move).iter().zip(weights).map(|(term, weight)| term * weight).sum()
}

pub fn terms(position: &Position, to_move: Colour) -> Terms {
    let [mover, waiter] = [to_move, to_move.other()].map(|colour| Side::new(position, colour));
    let (own, enemy) = (mover.terms(position, &waiter), waiter.terms(position, &mover));
    let mut terms: Terms = std::array::from_fn(|term| own[term] - enemy[term]);
    terms[Term::Tempo as usize] = 1.0;
    [terms[Term::Threat as usize], terms[Term::SecondThreat as usize]] = waiter.captures;
    terms
}

struct Side {
    colour: Colour,
    /// By rank.
    power: [f32; SOLDIERS + 1],
    mobile: f32,
    /// Where its pieces of each rank may go.
    targets: [PointSet; SOLDIERS + 1],
    moves: usize,
    /// The gains of its two best.
    captures: [f32; 2],
}

impl Side {
    fn new(position: &Position, colour: Colour) -> Self {
        let mut side = Self {
            colour,
            power: [0.0; SOLDIERS + 1],
            mobile: f32::from(position.living(colour, Rank::Bomb)),
            targets: [PointSet::EMPTY; SOLDIERS + 1],
            moves: 0,
            captures: [0.0; 2],
        };
        let mut stronger = 0.0;
        for &rank in &Rank::ALL[..SOLDIERS] {
            let equal = f32::from(position.living(colour.other(), rank));
            side.power[rank.index()] = 1.0 / (1.0 + stronger + equal / 2.0);
            side.mobile += f32::from(position.living(colour, rank));
            stronger += equal;
        }
        let mut prey = position.face_up(colour.other());
        for (from, tile) in side.mobile_pieces(position) {
            let targets = position.targets(from, tile);
            side.targets[tile.rank.index()] |= targets;
            side.moves += targets.len();
            for to in targets & prey {
                let gain = gain(position, Move { from, to }).min(1.5);
                let [best, second] = side.captures;
                side.captures = [best.max(gain), second.max(best.min(gain))];
            }
            prey = prey - targets;
        }
        side
    }

    fn mobile_pieces<'a>(&self, position: &'a Position) -> impl Iterator<Item = (Point, Tile)> + use<'a> {
        let colour = self.colour;
        let pieces =
            position.face_up(colour).iter().map(move |at| (at, Tile { colour, rank: position.rank(at) }));
        pieces.filter(|(_, tile)| tile.rank.is_mobile())
    }

    fn best_power(&self, position: &Position) -> f32 {
        let best = Rank::ALL[..SOLDIERS].iter().find(|&&rank| position.living(self.colour, rank) > 0);
        best.map_or(0.0, |rank| self.power[rank.index()])
    }

    fn terms(&self, position: &Position, enemy: &Self) -> Terms {
        let mut terms = [0.0; TERMS];
        for &rank in &Rank::ALL[..=SOLDIERS] {
            terms[rank.index()] = f32::from(position.living(self.colour, rank));
        }
        let add = &mut |term: Term, value: f32| terms[term as usize] += value;
        self.add_army(position, enemy, add);
        self.add_camps(position, add);
        self.add_attack_on_flag(position, add);
        self.add_ending(position, enemy, add);
        terms
    }

    fn add_army(&self, position: &Position, enemy: &Self, add: &mut impl FnMut(Term, f32)) {
        let living = |colour, rank| f32::from(position.living(colour, rank));
        for (&rank, power) in Rank::ALL[..SOLDIERS].iter().zip(self.power) {
            add(Term::Power, power * living(self.colour, rank));
            add(Term::SquaredPower, power * power * living(self.colour, rank));
            add(Term::HiddenPower, power * f32::from(position.hidden(self.colour, rank)));
        }
        let is_invincible = self.best_power(position) == 1.0 && living(enemy.colour, Rank::Bomb) == 0.0;
        add(Term::Invincible, f32::from(is_invincible));
        add(Term::BombsTimesEnemyPower, living(self.colour, Rank::Bomb) * enemy.best_power(position));
        add(Term::Scarcity, 1.0 / (1.0 + self.mobile));
        add(Term::Moves, (self.moves as f32).sqrt());
    }

    fn add_camps(&self, position: &Position, add: &mut impl FnMut(Term, f32)) {
        let board = BoardKind::Classic.graph();
        let free_camps = board.camps - position.occupied();
        let flipping = position.face_down().len() as f32 / 50.0;
        let mut in_reach = PointSet::EMPTY;
        for (at, tile) in self.mobile_pieces(position) {
            if !board.camps.contains(at) {
                in_reach |= board.neighbours(at) & free_camps;
                continue;
            }
            let power = self.power[tile.rank.index()];
            let guarded = (board.neighbours(at) & position.face_down()).len() as f32;
            add(Term::Camps, 1.0);
            add(Term::CampsWhileFlipping, flipping);
            add(Term::PowerInCamps, power);
            add(Term::FlipsGuarded, guarded);
            add(Term::FlipsGuardedByPower, guarded * power.sqrt());
        }
        add(Term::BesideFreeCamp, in_reach.len().min(2) as f32);
    }

    fn add_attack_on_flag(&self, position: &Position, add: &mut impl FnMut(Term, f32)) {
        let colour = self.colour;
        let mines = position.living(colour.other(), Rank::Mine);
        let has_engineer = position.living(colour, Rank::Engineer) > 0;
        let goal = if mines > 0 { Rank::Mine } else { Rank::Flag };
        let is_fit = |rank| {
            position.living(colour, rank) > 0 && position.check_attack(Tile { colour, rank }, goal).is_ok()
        };
        let can_win = Rank::ALL[..SOLDIERS].iter().any(|&rank| is_fit(rank))
            || mines > 0 && position.living(colour, Rank::Bomb) >= mines;
        add(Term::HasEngineer, f32::from(has_engineer && mines > 0));
        add(Term::MinesCleared, f32::from(can_win) * f32::from(3 - mines));
        add(Term::AllMinesCleared, f32::from(can_win && mines == 0));
        add(Term::CanWin, f32::from(can_win));

        let goals = position.face_up(colour.other()).iter().filter(|&at| position.rank(at) == goal);
        let nearest = goals.filter_map(|at| self.steps_to(position, at)).min();
        if let Some(steps) = nearest.filter(|_| can_win) {
            add(if mines > 0 { Term::NearMine } else { Term::NearFlag }, 1.0 / f32::from(steps + 1));
        }
    }

    /// Over an empty board, by its nearest piece that may attack the enemy there.
    fn steps_to(&self, position: &Position, enemy: Point) -> Option<u8> {
        let distances = &open_distances(BoardKind::Classic)[enemy.index()];
        let hunters = self
            .mobile_pieces(position)
            .filter(|&(_, tile)| position.check_attack(tile, position.rank(enemy)).is_ok());
        hunters.map(|(at, _)| distances[at.index()]).min()
    }

    fn add_ending(&self, position: &Position, enemy: &Self, add: &mut impl FnMut(Term, f32)) {
        if enemy.mobile <= FEW && self.mobile > enemy.mobile {
            let steps = enemy.mobile_pieces(position).filter_map(|(at, _)| self.steps_to(position, at));
            add(
                Term::Hunt,
                steps.map(|steps| 1.0 / f32::from(steps + 1)).sum::<f32>() / enemy.mobile.max(1.0),
            );
        }
        if position.face_down().is_empty() {
            let camps = BoardKind::Classic.graph().camps;
            let (mut covered, mut safe) = (PointSet::EMPTY, 0);
            for (own, of_enemy) in self.targets.into_iter().zip(enemy.targets) {
                safe += (own - (covered - camps)).len();
                covered |= of_enemy;
            }
            add(Term::Cornered, 1.0 / (1.0 + safe as f32));
        }
    }
}
