//! Flags that are about to be attacked, by what anyone with the view can see.

use siguo_rules::{Fate, GameState, Point, PointSet, Rank, Seat, View, movement};

use crate::knowledge::Memory;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Danger {
    pub owner: Seat,
    pub flag: Point,
    pub raiders: PointSet,
}

/// For each known flag of the seat's side: the enemies that stand beside it, or can attack or enter a point beside it.
pub fn dangers(view: &View, seat: Seat) -> Vec<Danger> {
    // In a flip game everyone sees what can be taken.
    if view.flip().is_some() {
        return Vec::new();
    }
    let memory = Memory::of(view);
    let (board, occupancy, side) = (view.board(), view.occupancy(), view.rules().side(seat));
    let flags = side.iter().flat_map(|owner| view.army(owner));
    let flags = flags.filter(|piece| piece.rank == Some(Rank::Flag) && piece.fate == Fate::Alive);
    let danger = |(owner, flag)| {
        let doors = board.neighbours(flag);
        let is_raider = |&at: &Point| {
            let is_engineer = view.piece_at(at).is_some_and(|piece| {
                piece.rank == Some(Rank::Engineer) || memory.turned_corner[piece.id.index()]
            });
            doors.contains(at)
                || !(movement::reach(board, &occupancy.all(), at, is_engineer) & doors).is_empty()
        };
        let enemies = occupancy.of(view.rules().enemies(seat)) - board.headquarters;
        let raiders: PointSet = enemies.iter().filter(is_raider).collect();
        (!raiders.is_empty()).then_some(Danger { owner, flag, raiders })
    };
    flags.map(|piece| (piece.id.seat(), piece.at)).filter_map(danger).collect()
}
