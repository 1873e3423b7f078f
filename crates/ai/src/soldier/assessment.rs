//! The board as the soldier assesses it on one turn: who stands where, and what a fight would bring.

use siguo_rules::{Board, GameState, Outcome, Point, PointSet, Rank, Seat, SeatSet, View, movement};

use super::{
    guess::guess,
    odds::{Odds, worth},
};

/// Added to an attack that may remove an enemy, once the game has been quiet for [`PATIENCE`] moves.
const IMPATIENCE: f32 = 60.0;
const PATIENCE: f32 = 60.0;
/// Added to any such attack, so that even trades are made.
const BOLDNESS: f32 = 3.0;
/// Added to the worth of a piece that stands next to its side's flag.
const DOORKEEPER: f32 = 30.0;
/// Added to the worth of an enemy in one of our homes, by its row.
const INTRUDER: [f32; 6] = [5.0, 10.0, 20.0, 45.0, 80.0, 110.0];
/// The share of its worth that a piece loses in a headquarters.
const FROZEN: f32 = 0.9;
/// What it costs to be left with no mobile piece.
const LAST_PIECE: f32 = 150.0;
/// What a standing seat counts for, beside its mobile pieces.
const SEAT: f32 = 60.0;

pub struct Assessment<'a> {
    pub view: &'a View,
    pub seat: Seat,
    pub board: &'static Board,
    pub occupied: PointSet,
    pub friends: PointSet,
    pub enemies: PointSet,
    /// Pieces that may be able to move.
    pub mobile: PointSet,
    odds: [Odds; Point::COUNT],
    /// Each known enemy engineer, and where it can go.
    flights: Vec<(Point, PointSet)>,
}

/// What an attack promises.
#[derive(Clone, Copy)]
pub struct AttackValue {
    pub gain: f32,
    pub wins: f32,
    pub trades: f32,
}

impl<'a> Assessment<'a> {
    pub fn new(view: &'a View, seat: Seat) -> Self {
        let (board, occupancy) = (view.board(), view.occupancy());
        let occupied = occupancy.all();
        let friends: PointSet = view.rules().side(seat).iter().flat_map(|seat| occupancy[seat]).collect();
        let enemies = occupied - friends;
        let guesses = guess(view);
        let mut odds = [Odds::default(); Point::COUNT];
        for piece in occupied.iter().filter_map(|at| view.piece_at(at)) {
            odds[piece.at.index()] = guesses[piece.id.index()];
        }
        let may_move = |at: &Point| odds[at.index()].chance(Rank::is_mobile) > 0.0;
        let mobile: PointSet = (occupied - board.headquarters).iter().filter(may_move).collect();
        let engineers = (enemies & mobile).iter().filter(|at| odds[at.index()].of(Rank::Engineer) == 1.0);
        let flights = engineers.map(|at| (at, movement::reach(board, &occupied, at, true))).collect();
        Self { view, seat, board, occupied, friends, enemies, mobile, odds, flights }
    }

    pub fn odds(&self, at: Point) -> &Odds {
        &self.odds[at.index()]
    }

    pub fn own_mobile(&self) -> PointSet {
        self.view.occupancy()[self.seat] & self.mobile
    }

    /// The enemies that could get to a point, were these points occupied.
    pub fn attackers(&self, at: Point, occupied: PointSet) -> PointSet {
        let flying = self.flights.iter().filter(|(_, reach)| reach.contains(at)).map(|&(from, _)| from);
        (movement::reach(self.board, &occupied, at, false) | flying.collect()) & self.enemies & self.mobile
    }

    /// What the seat loses with a piece of this rank.
    pub fn stake(&self, rank: Rank) -> f32 {
        worth(rank) + if self.own_mobile().len() == 1 { LAST_PIECE } else { 0.0 }
    }

    /// What it costs a piece just to stand on a point.
    pub fn freezing(&self, rank: Rank, at: Point) -> f32 {
        if self.board.headquarters.contains(at) { FROZEN * self.stake(rank) } else { 0.0 }
    }

    pub fn attack(&self, rank: Rank, target: Point) -> AttackValue {
        let (odds, stake) = (self.odds(target), self.stake(rank));
        let chance = |outcome| odds.chance(|defender| Outcome::of(rank, defender) == outcome);
        let (wins, trades) = (chance(Outcome::AttackerWon), chance(Outcome::BothFell));
        let bounty = self.bounty(target);
        let spoils = odds.mean(|defender| match Outcome::of(rank, defender).defender_falls() {
            true if defender == Rank::Flag || !self.board.headquarters.contains(target) => {
                worth(defender) + bounty
            }
            _ => 0.0,
        });
        let mut gain = spoils - (1.0 - wins) * stake - wins * self.freezing(rank, target);
        if wins + trades > 0.0 && (odds.of(Rank::Flag) > 0.0 || !self.board.headquarters.contains(target)) {
            gain += BOLDNESS + IMPATIENCE * self.restlessness();
        }
        AttackValue { gain, wins, trades }
    }

    /// From 0 after a fight to 1 when the quiet draw is near.
    pub fn restlessness(&self) -> f32 {
        let quiet = (self.view.turn_state().quiet_moves as f32 / PATIENCE).min(1.0);
        quiet * quiet
    }

    /// What an enemy is worth beyond its rank, for where it stands.
    fn bounty(&self, at: Point) -> f32 {
        let Some((home, cell)) = at.home() else { return 0.0 };
        if self.view.rules().side(self.seat).contains(home) && self.view.standing().contains(home) {
            return INTRUDER[cell.row()];
        }
        DOORKEEPER * self.board.neighbours(at).iter().map(|next| self.odds(next).of(Rank::Flag)).sum::<f32>()
    }

    /// Our side's part of the strength on the board, from 0 to 1.
    pub fn share_of_strength(&self) -> f32 {
        let strength = |pieces: PointSet, seats: SeatSet| {
            let fighting = |at| self.odds(at).mean(|rank| if rank.is_mobile() { worth(rank) } else { 0.0 });
            (pieces & self.mobile).iter().map(fighting).sum::<f32>() + SEAT * seats.len() as f32
        };
        let (standing, rules) = (self.view.standing(), self.view.rules());
        let ours = strength(self.friends, standing.minus(rules.enemies(self.seat)));
        ours / (ours + strength(self.enemies, standing.minus(rules.side(self.seat))))
    }
}
