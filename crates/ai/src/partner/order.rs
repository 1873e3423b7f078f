//! A call that a computer has been given, and the moves that serve it.

use siguo_rules::{Call, GameState, Move, PieceId, Point, PointSet, Rank, Reply, Seat, View, movement};

use crate::{
    Voice,
    evaluation::{Choices, Features},
    models::PolicyNet,
};

/// A call stands for this many of the computer's turns, unless it is done sooner or another is made.
const TURNS: u8 = 5;
/// The bias towards a move that serves a general call, and one that names a piece. A caller who points knows more.
const GENERAL: f32 = 6.0;
const POINTED: f32 = 20.0;
/// The bias towards a move that serves any call of a computer's.
const SUGGESTED: f32 = 0.5;
/// Until this many moves are made it knows no better than the caller which enemy to attack.
const OPENING: u32 = 16;
/// In steps from a flag.
const OWN_PERIL: u8 = 2;
const PARTNERS_PERIL: u8 = 6;

#[derive(Clone, Copy)]
pub struct Order {
    call: Call,
    voice: Voice,
    /// The piece that was pointed at, which may move.
    piece: Option<PieceId>,
    turns_left: u8,
    is_opening: bool,
}

/// Moves with their biases.
pub type Plan = Vec<(Move, f32)>;

impl Order {
    pub fn new(call: Call, voice: Voice, view: &View) -> Self {
        let piece = call.place().and_then(|at| view.piece_at(at)).map(|piece| piece.id);
        Self { call, voice, piece, turns_left: TURNS, is_opening: view.turn_state().moves < OPENING }
    }

    /// No turn has been played since the call.
    pub fn is_new(self) -> bool {
        self.turns_left == TURNS
    }

    pub fn after_a_turn(self) -> Option<Self> {
        (self.turns_left > 1).then_some(Self { turns_left: self.turns_left - 1, ..self })
    }

    /// Those of `moves` that serve it, or why none does.
    pub fn plan(self, features: &Features, moves: &[Move]) -> Result<Plan, Reply> {
        let is_in_peril = features.fronts[features.seat].raider.is_some_and(|(near, _)| near <= OWN_PERIL);
        if is_in_peril && self.call != Call::Hold {
            return Err(Reply::FlagInDanger);
        }
        let at = features.occupied.iter().find(|&at| Some(features.id(at)) == self.piece);
        let serving = |weight: f32, serves: &dyn Fn(Move) -> bool| -> Plan {
            let weight = if self.voice == Voice::Person { weight } else { SUGGESTED };
            moves.iter().filter(|&&step| serves(step)).map(|&step| (step, weight)).collect()
        };
        let plan = match (self.call, at) {
            (Call::Attack(enemy), _) if features.standing.contains(enemy) => {
                serving(if self.is_opening { POINTED } else { GENERAL }, &|step| {
                    presses(features, step, enemy)
                })
            }
            (Call::Hold, _) => serving(GENERAL, &|step| holds(features, step)),
            (Call::Defend, _) => serving(POINTED, &defence(features)?),
            (Call::ClearMine(place), Some(at)) if at == place => {
                serving(POINTED, &approach(features, at, |rank| rank == Rank::Engineer))
            }
            (Call::Bomb(_), Some(at)) if features.board.camps.contains(at) => Vec::new(),
            (Call::Bomb(_), Some(at)) => serving(POINTED, &approach(features, at, |rank| rank == Rank::Bomb)),
            (Call::LetPass(place), Some(at)) if at == place => serving(POINTED, &|step| step.from == at),
            _ => return Err(Reply::NoNeed),
        };
        if plan.is_empty() { Err(Reply::OutOfReach) } else { Ok(plan) }
    }

    /// It agrees if the call would make one of those moves the policy's favourite.
    pub fn reply(self, features: &Features, policy: &PolicyNet) -> Reply {
        let choices = Choices::new(features, false);
        let scored = || choices.moves.iter().copied().zip(choices.scores(policy));
        match self.plan(features, &choices.moves) {
            Ok(plan) => {
                let best = scored().map(|(_, score)| score).fold(f32::MIN, f32::max);
                let is_worth_it =
                    |(step, score)| plan.iter().any(|&(own, bias)| own == step && score + bias >= best);
                if scored().any(is_worth_it) { Reply::Agreed } else { Reply::TooCostly }
            }
            Err(reason) => reason,
        }
    }
}

/// Attacks that enemy, comes within reach of its pieces, or nears its flag.
fn presses(features: &Features, Move { from, to }: Move, enemy: Seat) -> bool {
    let (army, distances) = (features.occupancy[enemy], &features.fronts[enemy].distances);
    let meets = |reach: PointSet| !((reach & army) - features.board.camps).is_empty();
    if features.enemies.contains(to) {
        return army.contains(to);
    }
    let takes_cover = features.is_at_home(to) && features.board.camps.contains(to);
    !takes_cover
        && features.rank(from) < Rank::Engineer
        && (distances[to.index()] < distances[from.index()]
            || meets(features.reach.without(to, from)) && !meets(features.reach.from(from)))
}

/// Fights only at home, and sends nothing further out.
fn holds(features: &Features, Move { from, to }: Move) -> bool {
    features.is_at_home(to) || !features.is_at_home(from) && !features.enemies.contains(to)
}

/// Attacks an enemy in the partner's home, or goes for the one that is nearest to its flag.
fn defence<'a>(features: &'a Features) -> Result<impl Fn(Move) -> bool + 'a, Reply> {
    let partner = features.seat.opposite();
    let front = &features.fronts[partner];
    let is_intruder = move |at: &Point| at.home().is_some_and(|(owner, _)| owner == partner);
    let intruders: PointSet =
        (features.enemies - features.board.headquarters).iter().filter(is_intruder).collect();
    let raider = front.raider.filter(|&(near, _)| near <= PARTNERS_PERIL).map(|(_, at)| at);
    let raider =
        raider.or(intruders.iter().min_by_key(|at| front.distances[at.index()])).ok_or(Reply::NoNeed)?;
    let nears = approach(features, raider, |rank| rank != Rank::Engineer);
    Ok(move |step: Move| step.to == raider || intruders.contains(step.to) || nears(step))
}

/// Whether a move brings a piece of a suitable rank nearer to attacking `goal`, in time and by a free way.
fn approach<'a>(
    features: &'a Features,
    goal: Point,
    suits: impl Fn(Rank) -> bool + 'a,
) -> impl Fn(Move) -> bool + 'a {
    let (board, occupied) = (features.board, features.occupied);
    let rings = [false, true].map(|turns_corners| {
        let mut rings = vec![PointSet::of(goal)];
        let mut frontier = rings[0];
        for _ in 0..TURNS {
            let reach = |all, at| all | movement::reach(board, &occupied, at, turns_corners);
            let within = rings[rings.len() - 1];
            let reached = frontier.iter().fold(PointSet::EMPTY, reach) - within;
            frontier = reached - occupied - board.headquarters;
            rings.push(within | reached);
        }
        rings
    });
    move |Move { from, to }| {
        let rank = features.rank(from);
        let distance =
            |at| rings[usize::from(rank == Rank::Engineer)].iter().position(|ring| ring.contains(at));
        let nears = distance(to).zip(distance(from)).is_some_and(|(after, before)| after < before);
        suits(rank) && nears && (to == goal || !occupied.contains(to))
    }
}
