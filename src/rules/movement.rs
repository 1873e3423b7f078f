//! Where a piece may go.

use arrayvec::ArrayVec;

use super::{Board, Event, Field, Game, Occupancy, Point, PointSet, Rank, Rules, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Move {
    pub from: Point,
    pub to: Point,
}

/// Three engineers reach at most 76 points each, and 18 other pieces at most 24 each.
pub type MoveList = ArrayVec<Move, 672>;

/// Why a move is illegal. Each cause follows from what the mover already knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveFault {
    NotYourPiece,
    NeverMoves(Rank),
    InHeadquarters,
    OntoOwnSide,
    CampOccupied,
    OnlyEngineersTurn,
    PathBlocked,
    OutOfReach,
}

/// The board as it lies open to one seat's pieces.
#[derive(Clone, Copy)]
pub struct Ground {
    board: &'static Board,
    own: PointSet,
    friends: PointSet,
    occupied: PointSet,
    /// Where no move may end.
    closed: PointSet,
}

impl Ground {
    #[inline]
    pub fn of(field: &impl Field, seat: Seat) -> Self {
        Self::new(field.rules(), &field.occupancy(), seat)
    }

    #[inline]
    pub fn new(rules: &Rules, occupancy: &Occupancy, seat: Seat) -> Self {
        let board = rules.board.graph();
        let (own, occupied) = (occupancy[seat], occupancy.all());
        let friends = own | occupancy[rules.partner(seat).unwrap_or(seat)];
        Self { board, own, friends, occupied, closed: friends | (occupied & board.camps) }
    }

    /// Where a piece of this rank could go from `from`.
    #[inline]
    pub fn targets(&self, from: Point, rank: Rank) -> PointSet {
        if !can_ever_move(self.board, from, rank) {
            return PointSet::EMPTY;
        }
        reach(self.board, &self.occupied, from, rank == Rank::Engineer) - self.closed
    }
}

#[inline]
fn can_ever_move(board: &Board, at: Point, rank: Rank) -> bool {
    rank.is_mobile() && !board.headquarters.contains(at)
}

/// Every point that a piece can get to, up to and including the first piece in its way.
#[inline]
pub fn reach(board: &Board, occupied: &PointSet, from: Point, turns_corners: bool) -> PointSet {
    let mut reached = board.neighbours(from);
    let first_stops = board.rail_neighbours(from);
    let mut frontier = first_stops - *occupied;
    if frontier.is_empty() {
        return reached;
    }
    if turns_corners {
        let mut by_rail = first_stops | PointSet::of(from);
        while !frontier.is_empty() {
            let next = frontier.iter().fold(PointSet::EMPTY, |next, at| next | board.rail_neighbours(at));
            frontier = next - by_rail - *occupied;
            by_rail |= next;
        }
        return (reached | by_rail) - PointSet::of(from);
    }
    for ray in board.rays(from) {
        for &point in ray {
            reached.insert(point);
            if occupied.contains(point) {
                break;
            }
        }
    }
    reached
}

/// Each of a seat's pieces whose rank the field knows, with its targets.
#[inline]
fn options(field: &impl Field, seat: Seat) -> impl Iterator<Item = (Point, PointSet)> {
    let ground = Ground::of(field, seat);
    ground.own.iter().filter_map(move |from| Some((from, ground.targets(from, field.rank_at(from)?))))
}

#[inline]
pub fn legal_moves(field: &impl Field, seat: Seat) -> MoveList {
    let mut moves = MoveList::new();
    for (from, targets) in options(field, seat) {
        for to in targets {
            moves.push(Move { from, to });
        }
    }
    moves
}

pub fn count_moves(field: &impl Field, seat: Seat) -> usize {
    options(field, seat).map(|(_, targets)| targets.len()).sum()
}

pub fn has_move(field: &impl Field, seat: Seat) -> bool {
    options(field, seat).any(|(_, targets)| !targets.is_empty())
}

/// Whether anything is left but mines, the flag and pieces in headquarters.
pub fn has_mobile_piece(field: &impl Field, seat: Seat) -> bool {
    let board = field.board();
    let is_mobile = |at| field.rank_at(at).is_some_and(|rank| can_ever_move(board, at, rank));
    field.occupancy()[seat].iter().any(is_mobile)
}

/// The legal targets of the seat's piece on `from`, or why that piece can never move.
pub fn targets(field: &impl Field, seat: Seat, from: Point) -> Result<PointSet, MoveFault> {
    let ground = Ground::of(field, seat);
    let rank = field.rank_at(from).filter(|_| ground.own.contains(from)).ok_or(MoveFault::NotYourPiece)?;
    match can_ever_move(ground.board, from, rank) {
        true => Ok(ground.targets(from, rank)),
        false if rank.is_mobile() => Err(MoveFault::InHeadquarters),
        false => Err(MoveFault::NeverMoves(rank)),
    }
}

pub fn check(field: &impl Field, seat: Seat, Move { from, to }: Move) -> Result<(), MoveFault> {
    if targets(field, seat, from)?.contains(to) {
        return Ok(());
    }
    let ground = Ground::of(field, seat);
    let is_engineer = field.rank_at(from) == Some(Rank::Engineer);
    Err(if ground.friends.contains(to) {
        MoveFault::OntoOwnSide
    } else if ground.closed.contains(to) {
        MoveFault::CampOccupied
    } else if reach(ground.board, &PointSet::EMPTY, from, is_engineer).contains(to) {
        MoveFault::PathBlocked
    } else if reach(ground.board, &ground.occupied, from, true).contains(to) {
        MoveFault::OnlyEngineersTurn
    } else {
        MoveFault::OutOfReach
    })
}

/// Makes a legal move. Returns `true` when it meets an enemy, which is left to combat.
#[inline]
pub fn advance(game: &mut impl Game, seat: Seat, step: Move) -> bool {
    let attacks = game.rank_at(step.to).is_some();
    let flow = game.flow_mut();
    flow.moves += 1;
    flow.quiet_moves = if attacks { 0 } else { flow.quiet_moves + 1 };
    if !attacks {
        game.relocate(step);
        game.report(Event::Moved { seat, step, outcome: None });
    }
    attacks
}
