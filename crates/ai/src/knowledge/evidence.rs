//! What the belief network is told about one army.

use siguo_rules::{Cell, Direction, Fate, GameState, PieceId, PointKind, Rank, Seat, Seating, View};

use super::{Deduction, Observer, RankSet};
use crate::net::Inputs;

const ARMY_INPUTS: u16 = 320;
pub const BELIEF_INPUTS: u16 = 800;
const CLASSES: usize = 8;

/// A rough name for what a piece is known to be, if much is known.
fn class(possible: RankSet) -> Option<usize> {
    let soldiers = possible - RankSet::of(Rank::Bomb) - RankSet::of(Rank::Mine);
    Some(match (possible.only(), soldiers.iter().next(), soldiers.iter().last()) {
        (Some(Rank::Commander), ..) => 0,
        (Some(Rank::Engineer), ..) => 1,
        (Some(Rank::Bomb), ..) => 2,
        (Some(Rank::Mine), ..) => 3,
        (.., Some(weakest)) if weakest <= Rank::General => 4,
        (.., Some(weakest)) if weakest <= Rank::Brigadier => 5,
        (_, Some(strongest), _) if strongest >= Rank::Major => 6,
        (_, Some(strongest), _) if strongest >= Rank::Brigadier => 7,
        _ => return None,
    })
}

/// One leaf for each of the army's pieces that is not certain, in the order of their ids.
///
/// The games learnt from ran counter-clockwise, so a clockwise one is shown in a mirror. `reflect` mirrors
/// it once more and says so, which doubles the games to learn from.
pub fn evidence(
    view: &View,
    observer: &Observer,
    deduction: &Deduction,
    seat: Seat,
    reflect: bool,
) -> Inputs {
    let mirror = reflect != (view.rules().direction == Direction::Clockwise);
    let turned = |cell: Cell| if mirror { cell.mirrored() } else { cell };
    let ids: Vec<PieceId> = PieceId::army(seat).collect();
    let started_on = |cell: Cell| turned(cell).slot().map(|slot| ids[slot]);
    let has_flag = |column| {
        started_on(Cell::new(5, column)).is_some_and(|id| deduction.possible(id).only() == Some(Rank::Flag))
    };
    let flag_side = usize::from(has_flag(1)) + 2 * usize::from(has_flag(3));
    let sketch = |inputs: &mut Inputs, piece: Option<PieceId>| {
        inputs.flag(piece.is_some_and(|id| observer.memory.moves[id.index()] > 0));
        inputs.flag(piece.is_some_and(|id| view.piece(id).fate != Fate::Alive));
        inputs.flag(piece.is_some_and(|id| observer.memory.wins[id.index()] > 0));
        inputs.maybe(piece.and_then(|id| class(deduction.possible(id))), CLASSES);
    };
    let (mut inputs, now) = (Inputs::default(), view.moves().len() as u32);

    inputs.one_of(reflect.into(), 2);
    inputs.one_of(now as usize / 25, 12);
    inputs.flag(view.status(seat).commander_fallen);
    inputs.flag(view.rules().seating != Seating::Four || !view.standing().contains(seat.opposite()));
    Cell::SLOTS.into_iter().for_each(|cell| sketch(&mut inputs, started_on(cell)));
    inputs.close(0, false, ARMY_INPUTS);

    for piece in view.army(seat).filter(|piece| deduction.possible(piece.id).len() > 1) {
        let (id, cell) = (piece.id, turned(piece.id.cell()));
        let history = &observer.history[id.index()];
        inputs.start(ARMY_INPUTS);
        inputs.one_of(cell.index(), Cell::COUNT);
        inputs.one_of(cell.row() * 3 + cell.column().min(4 - cell.column()), 18);
        let towards_flag = if flag_side == 2 { cell.mirrored() } else { cell };
        inputs.maybe((flag_side > 0).then_some(towards_flag.index()), Cell::COUNT);
        let possible = deduction.possible(id);
        Rank::ALL.into_iter().for_each(|rank| inputs.flag(!possible.contains(rank)));
        inputs.maybe(possible.iter().filter(|rank| rank.strength().is_some()).last().map(Rank::index), 9);
        inputs.maybe(possible.iter().next().map(Rank::index), 9);
        inputs.flag(piece.fate != Fate::Alive);
        inputs.flag(piece.at.kind() == PointKind::Camp);
        match piece.at.home() {
            Some((owner, at)) if owner == seat => inputs.one_of(at.row(), 15),
            Some((owner, at)) if view.rules().enemies(seat).contains(owner) => {
                inputs.one_of(6 + at.row(), 15)
            }
            Some((_, at)) => inputs.one_of(12 + at.row() / 3, 15),
            None => inputs.one_of(14, 15),
        }
        inputs.magnitude(observer.memory.moves[id.index()].into(), 5);
        inputs.magnitude(observer.memory.wins[id.index()].into(), 3);
        inputs.magnitude(history.first_moved.div_ceil(4), 7);
        inputs.magnitude(if history.last_moved == 0 { 0 } else { (now - history.last_moved) / 4 + 1 }, 6);
        history.behaviours.iter().for_each(|&count| inputs.magnitude(count.into(), 5));
        inputs.maybe(history.last_fought.and_then(|other| class(deduction.possible(other))), CLASSES);
        inputs.maybe(
            history.last_fought.and_then(|other| deduction.possible(other).only()).map(Rank::index),
            Rank::COUNT,
        );
        inputs
            .magnitude(history.last_fought.map_or(0, |other| observer.memory.wins[other.index()].into()), 3);
        let inwards = if cell.column() < 2 { 1 } else { -1 };
        for (down, across) in
            [(-1, 0), (1, 0), (-2, 0), (2, 0), (0, inwards), (0, -inwards), (-1, -inwards), (1, inwards)]
        {
            let row = cell.row().checked_add_signed(down).filter(|&row| row < Cell::ROWS);
            let column = cell.column().checked_add_signed(across).filter(|&column| column < Cell::COLUMNS);
            sketch(&mut inputs, row.zip(column).and_then(|(row, column)| started_on(Cell::new(row, column))));
        }
        inputs.close(1, true, BELIEF_INPUTS);
    }
    inputs
}
