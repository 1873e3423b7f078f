//! Where a piece may go.

use arrayvec::ArrayVec;
use fastrand::Rng;

use super::{
    Board, Cell, Event, GameState, GameStateMut, Move, MoveError, Occupancy, Point, PointSet, Rank, Rules,
    Seat,
};

/// Three engineers reach at most 76 points each, and 18 other pieces at most 24 each.
pub type MoveList = ArrayVec<Move, 672>;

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
    pub fn of(field: &impl GameState, seat: Seat) -> Self {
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
        self.open_from(from, rank == Rank::Engineer)
    }

    #[inline(always)]
    fn open_from(&self, from: Point, turns_corners: bool) -> PointSet {
        reach(self.board, &self.occupied, from, turns_corners) - self.closed
    }

    /// The seat's pieces outside any headquarters.
    #[inline]
    fn afield(&self) -> PointSet {
        self.own - self.board.headquarters
    }

    /// Whether a piece afield has any move. A run's first step is a move too, so its neighbours decide.
    #[inline]
    fn can_leave(&self, from: Point, rank: Option<Rank>) -> bool {
        rank.is_some_and(Rank::is_mobile) & !(self.board.neighbours(from) - self.closed).is_empty()
    }
}

#[inline]
fn can_ever_move(board: &Board, at: Point, rank: Rank) -> bool {
    rank.is_mobile() & !board.headquarters.contains(at)
}

/// Every point that a piece can get to, up to and including the first piece in its way.
#[inline(always)]
pub fn reach(board: &Board, occupied: &PointSet, from: Point, turns_corners: bool) -> PointSet {
    let by_rail =
        if turns_corners { rail_paths(board, *occupied, from) } else { board.runs(from, *occupied) };
    board.neighbours(from) | by_rail
}

#[inline]
fn rail_paths(board: &Board, occupied: PointSet, from: Point) -> PointSet {
    let mut reached = board.rail_neighbours(from) | PointSet::of(from);
    let mut frontier = board.rail_neighbours(from) - occupied;
    while !frontier.is_empty() {
        let next = frontier.iter().fold(PointSet::EMPTY, |next, at| next | board.rail_neighbours(at));
        frontier = next - reached - occupied;
        reached |= next;
    }
    reached - PointSet::of(from)
}

/// Gives `visit` each of a seat's pieces that has a move, with its targets.
#[inline(always)]
fn for_each_option(field: &impl GameState, seat: Seat, mut visit: impl FnMut(Point, PointSet)) {
    let ground = Ground::of(field, seat);
    // Sifting first, without a branch, is much quicker than deciding piece by piece.
    let (mut free, mut count) = ([Point::from_index(0); Cell::SLOTS.len()], 0);
    ground.afield().iter().for_each(|from| {
        free[count] = from;
        count += usize::from(ground.can_leave(from, field.rank_at(from)));
    });
    for &from in &free[..count] {
        let is_engineer = field.rank_at(from) == Some(Rank::Engineer);
        visit(from, ground.open_from(from, is_engineer));
    }
}

#[inline(always)]
pub fn legal_moves(field: &impl GameState, seat: Seat) -> MoveList {
    if let Some(flip) = field.flip() {
        return flip.legal_moves(seat);
    }
    let mut moves = MoveList::new();
    for_each_option(field, seat, |from, targets| {
        targets.iter().for_each(|to| moves.push(Move { from, to }));
    });
    moves
}

/// The one of [`legal_moves`] that `rng` would choose. Counting each piece's targets is quicker than listing them.
#[inline(always)]
pub fn random_move(field: &impl GameState, seat: Seat, rng: &mut Rng) -> Option<Move> {
    if let Some(flip) = field.flip() {
        return rng.choice(flip.legal_moves(seat));
    }
    let (mut options, mut count) = (ArrayVec::<_, { Cell::SLOTS.len() }>::new(), 0);
    for_each_option(field, seat, |from, targets| {
        options.push((count, from, targets));
        count += targets.len();
    });
    let chosen = rng.choice(0..count)?;
    let (before, from, targets) = options[options.partition_point(|&(before, ..)| before <= chosen) - 1];
    Some(Move { from, to: targets.iter().nth(chosen - before)? })
}

pub fn count_moves(field: &impl GameState, seat: Seat) -> usize {
    if let Some(flip) = field.flip() {
        return flip.legal_moves(seat).len();
    }
    let mut count = 0;
    for_each_option(field, seat, |_, targets| count += targets.len());
    count
}

#[inline]
pub fn has_move(field: &impl GameState, seat: Seat) -> bool {
    if let Some(flip) = field.flip() {
        return !flip.legal_moves(seat).is_empty();
    }
    let ground = Ground::of(field, seat);
    ground.afield().iter().any(|from| ground.can_leave(from, field.rank_at(from)))
}

/// Whether anything is left but mines, the flag and pieces in headquarters.
pub fn has_mobile_piece(field: &impl GameState, seat: Seat) -> bool {
    let board = field.board();
    let is_mobile = |at| field.rank_at(at).is_some_and(|rank| can_ever_move(board, at, rank));
    field.occupancy()[seat].iter().any(is_mobile)
}

/// The legal targets of the seat's piece on `from`, or why that piece can never move.
pub fn targets(field: &impl GameState, seat: Seat, from: Point) -> Result<PointSet, MoveError> {
    if let Some(flip) = field.flip() {
        return flip.targets(seat, from);
    }
    let ground = Ground::of(field, seat);
    let rank = field.rank_at(from).filter(|_| ground.own.contains(from)).ok_or(MoveError::NotYourPiece)?;
    match can_ever_move(ground.board, from, rank) {
        true => Ok(ground.targets(from, rank)),
        false if rank.is_mobile() => Err(MoveError::InHeadquarters),
        false => Err(MoveError::NeverMoves(rank)),
    }
}

pub fn check(field: &impl GameState, seat: Seat, Move { from, to }: Move) -> Result<(), MoveError> {
    if let Some(flip) = field.flip() {
        return flip.check(seat, Move { from, to });
    }
    if targets(field, seat, from)?.contains(to) {
        return Ok(());
    }
    let ground = Ground::of(field, seat);
    let is_engineer = field.rank_at(from) == Some(Rank::Engineer);
    Err(if ground.friends.contains(to) {
        MoveError::OntoOwnSide
    } else if ground.closed.contains(to) {
        MoveError::CampOccupied
    } else {
        why_out_of_reach(ground.board, &ground.occupied, Move { from, to }, is_engineer)
    })
}

pub fn why_out_of_reach(
    board: &Board,
    occupied: &PointSet,
    Move { from, to }: Move,
    is_engineer: bool,
) -> MoveError {
    if reach(board, &PointSet::EMPTY, from, is_engineer).contains(to) {
        MoveError::PathBlocked
    } else if reach(board, occupied, from, true).contains(to) {
        MoveError::OnlyEngineersTurn
    } else {
        MoveError::OutOfReach
    }
}

/// Makes a legal move. Returns `true` when it meets an enemy, which is left to combat.
#[inline]
pub fn advance(game: &mut impl GameStateMut, seat: Seat, step: Move) -> bool {
    let attacks = game.rank_at(step.to).is_some();
    let turn_state = game.turn_state_mut();
    turn_state.moves += 1;
    turn_state.quiet_moves = if attacks { 0 } else { turn_state.quiet_moves + 1 };
    if !attacks {
        game.relocate(step);
        game.report(Event::Moved { seat, step, outcome: None });
    }
    attacks
}
