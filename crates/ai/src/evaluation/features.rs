//! Board features from one seat's view: who stands where, with what odds, and how near each flag is to falling.

use siguo_rules::{
    Board, BySeat, Cell, Fate, GameState, Move, Occupancy, PieceId, Point, PointSet, Position, Rank, Rules,
    Seat, SeatSet, Status, TurnState, View, contest, movement,
};

use super::{
    terrain,
    terrain::{Distances, FAR, Reach, Tolls},
};
use crate::knowledge::{Beliefs, Memory, Odds};

/// A flag is looked for in each headquarters that has it by at least these odds.
const LIKELY_FLAG: f32 = 0.2;
/// In steps from a flag.
const AT_THE_DOOR: u8 = 3;

/// One seat's flag and the way to it.
pub struct Front {
    pub distances: Distances,
    /// The enemy piece that is nearest to taking it, and how near.
    pub raider: Option<(u8, Point)>,
    /// How near the next nearest is.
    pub second_raider: u8,
    /// The points from which an engineer gets to the one in front of the flag.
    pub rails: PointSet,
    /// The best chance that an enemy on those rails is an engineer.
    pub engineer: f32,
    /// It is more likely in the right headquarters.
    pub on_the_right: bool,
}

pub struct Features<'a> {
    pub rules: Rules,
    pub turn_state: TurnState,
    /// By the championship's rules, up to and including the one that loses.
    pub quiet_moves_left: Option<u32>,
    pub status: BySeat<Status>,
    pub standing: SeatSet,
    pub seat: Seat,
    pub board: &'static Board,
    pub occupancy: Occupancy,
    pub occupied: PointSet,
    pub enemies: PointSet,
    pub memory: &'a Memory,
    pub fronts: BySeat<Front>,
    pub reach: Reach,
    /// The seat, the enemy that moves after it, its partner and the other enemy. A duel has only the first two.
    pub roles: [Option<Seat>; 4],
    open_distances: &'static [Distances],
    ids: [Option<PieceId>; Point::COUNT],
    odds: &'a [Odds; PieceId::COUNT],
}

impl<'a> Features<'a> {
    pub fn of_view(view: &View, seat: Seat, beliefs: &'a Beliefs, memory: &'a Memory) -> Self {
        let pieces =
            view.pieces().filter(|piece| piece.fate == Fate::Alive).map(|piece| (piece.id, piece.at));
        Self::new(view, seat, pieces, &beliefs.odds, memory)
    }

    /// For the seat to move.
    pub fn of_position(position: &Position, odds: &'a [Odds; PieceId::COUNT], memory: &'a Memory) -> Self {
        let pieces = position.pieces().map(|(id, _, at)| (id, at));
        Self::new(position, position.turn_state().turn, pieces, odds, memory)
    }

    /// It asks `field` for no rank: all that it knows of them is in `odds`.
    fn new(
        field: &impl GameState,
        seat: Seat,
        pieces: impl Iterator<Item = (PieceId, Point)>,
        odds: &'a [Odds; PieceId::COUNT],
        memory: &'a Memory,
    ) -> Self {
        let (rules, occupancy) = (*field.rules(), field.occupancy());
        let mut ids = [None; Point::COUNT];
        pieces.for_each(|(id, at)| ids[at.index()] = Some(id));
        let mut features = Self {
            rules,
            turn_state: *field.turn_state(),
            quiet_moves_left: contest::quiet_moves_left(field),
            status: BySeat::from_fn(|seat| field.status(seat)),
            standing: field.standing(),
            seat,
            board: field.board(),
            occupancy,
            occupied: occupancy.all(),
            enemies: PointSet::EMPTY,
            memory,
            fronts: BySeat::from_fn(|_| Front {
                distances: [FAR; Point::COUNT],
                raider: None,
                second_raider: FAR,
                rails: PointSet::EMPTY,
                engineer: 0.0,
                on_the_right: false,
            }),
            reach: Reach::new(field.board(), occupancy.all()),
            roles: [None; 4],
            open_distances: terrain::open_distances(rules.board),
            ids,
            odds,
        };
        features.look_from(seat);
        let tolls = Tolls::new(&features.reach, |point| 1 + (features.chance(point, Rank::Mine) * 2.5) as u8);
        for owner in features.standing.iter() {
            features.fronts[owner] = features.front(owner, &tolls);
        }
        features
    }

    /// Another seat's side of the same odds.
    pub fn look_from(&mut self, seat: Seat) {
        let rules = self.rules;
        (self.seat, self.enemies) = (seat, self.enemies_of(seat));
        self.roles = match rules.partner(seat) {
            Some(partner) => [seat, rules.after(seat), partner, rules.after(partner)].map(Some),
            None => [Some(seat), Some(seat.opposite()), None, None],
        };
    }

    /// The moves without a fight, where enough of them are a draw.
    pub fn drawing_moves(&self) -> f32 {
        if self.rules.contest { 0.0 } else { self.turn_state.quiet_moves as f32 }
    }

    /// How near the seat is to losing for lack of a fight, and how near its enemy is. One of the two is 0.
    pub fn pressure_to_attack(&self) -> [f32; 2] {
        let Some(left) = self.quiet_moves_left else { return [0.0; 2] };
        let pressure = 0.25 + 2.0 / (left / 2 + 1) as f32;
        let is_own = (left % 2 == 1) == (self.seat == self.turn_state.turn);
        if is_own { [pressure, 0.0] } else { [0.0, pressure] }
    }

    pub fn enemies_of(&self, seat: Seat) -> PointSet {
        self.occupancy.of(self.rules.enemies(seat))
    }

    /// The enemies that could attack a piece of the seat's side without turning a corner.
    #[inline]
    pub fn threats_to(&self, point: Point) -> PointSet {
        if self.board.camps.contains(point) {
            return PointSet::EMPTY;
        }
        (self.reach.from(point) & self.enemies) - self.board.headquarters
    }

    /// In a home of the seat's side.
    pub fn is_at_home(&self, point: Point) -> bool {
        point.home().is_some_and(|(owner, _)| self.rules.side(self.seat).contains(owner))
    }

    /// The moves to `goal` over an empty board.
    #[inline]
    pub fn open_distances(&self, goal: Point) -> &'static Distances {
        &self.open_distances[goal.index()]
    }

    #[inline]
    pub fn id(&self, point: Point) -> PieceId {
        self.ids[point.index()].expect("only held points are asked about")
    }

    #[inline]
    pub fn odds(&self, point: Point) -> &'a Odds {
        &self.odds[self.id(point).index()]
    }

    #[inline]
    pub fn chance(&self, point: Point, rank: Rank) -> f32 {
        self.odds(point)[rank.index()]
    }

    /// Of a piece that the seat knows.
    #[inline]
    pub fn rank(&self, point: Point) -> Rank {
        let weighted = (0..).zip(self.odds(point)).map(|(index, &share)| if share > 0.5 { index } else { 0 });
        Rank::ALL[weighted.sum::<u32>() as usize]
    }

    fn front(&self, owner: Seat, tolls: &Tolls) -> Front {
        let headquarters = [1, 3].map(|column| Point::in_home(owner, Cell::new(5, column)));
        let chance =
            |point| if self.occupancy[owner].contains(point) { self.chance(point, Rank::Flag) } else { 0.0 };
        let goals = headquarters.into_iter().filter(|&point| chance(point) > LIKELY_FLAG).collect();
        let distances = terrain::approach(&self.reach, goals, tolls);
        let raiders = self.enemies_of(owner) - self.board.headquarters;
        let nearer = |(first, second): ((u8, Point), u8), point: Point| {
            let next = (distances[point.index()], point);
            (first.min(next), second.min(first.0.max(next.0)))
        };
        let (raider, second_raider) = raiders.iter().fold(((FAR, headquarters[0]), FAR), nearer);
        let on_the_right = chance(headquarters[1]) > chance(headquarters[0]);
        let door = Point::in_home(owner, Cell::new(4, if on_the_right { 3 } else { 1 }));
        let rails = movement::reach(self.board, &self.occupied, door, true);
        Front {
            distances,
            raider: Some(raider).filter(|&(distance, _)| distance < FAR),
            second_raider,
            rails,
            engineer: (rails & raiders).iter().map(|at| self.chance(at, Rank::Engineer)).fold(0.0, f32::max),
            on_the_right,
        }
    }

    /// Whether a move meets an enemy that is about to take a flag of the seat's side, or comes as near to
    /// an enemy's flag.
    pub fn bears_on_a_flag(&self, Move { from, to }: Move) -> bool {
        self.standing.iter().any(|owner| {
            let Front { distances, raider, .. } = &self.fronts[owner];
            let distance = distances[to.index()];
            match raider.filter(|&(near, _)| near <= AT_THE_DOOR) {
                _ if self.rules.enemies(self.seat).contains(owner) => {
                    distance < AT_THE_DOOR.min(distances[from.index()])
                }
                Some((near, at)) => to == at || distance < near,
                None => false,
            }
        })
    }

    /// How near an enemy is to a flag of the seat's side, if it is the nearest to one.
    pub fn raid_distance(&self, point: Point) -> Option<u8> {
        let raiders = self.rules.side(self.seat).iter().filter_map(|owner| self.fronts[owner].raider);
        raiders.filter(|&(_, raider)| raider == point).map(|(distance, _)| distance).min()
    }
}
