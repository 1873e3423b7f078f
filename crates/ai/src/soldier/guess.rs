//! Guesses hidden ranks from the placement rules, moves, fights and the size of an army.

use siguo_rules::{Fate, GameState, Layout, Outcome, PieceId, Played, Rank, Seat, SeenPiece, View, movement};

use super::odds::Odds;

type Guesses = [Odds; PieceId::COUNT];

const COUNTING_ROUNDS: usize = 3;

pub fn guess(view: &View) -> Guesses {
    let mut odds = [Odds::default(); PieceId::COUNT];
    for piece in view.pieces() {
        odds[piece.id.index()] = piece.rank.map_or_else(|| unseen(view, piece), Odds::certain);
    }
    for played in view.moves() {
        follow(view, played, &mut odds);
    }
    for seat in view.standing().minus(view.rules().visible_to(view.viewer())).iter() {
        count(seat, &mut odds);
    }
    odds
}

fn unseen(view: &View, piece: &SeenPiece) -> Odds {
    let (seat, cell) = (piece.id.seat(), piece.id.cell());
    // A view names a commander or a flag that has fallen, and the flag of a fallen commander.
    let is_elsewhere = piece.fate != Fate::Alive || view.status(seat).commander_fallen;
    let mut odds = Odds::even();
    odds.weigh(|rank| match rank {
        _ if Layout::check_placement(rank, cell).is_err() => 0.0,
        Rank::Commander | Rank::Flag if is_elsewhere => 0.0,
        Rank::Flag if other_headquarters_fell(view, piece) => f32::from(u16::MAX),
        // These crowd into the few cells that they may stand on.
        Rank::Flag => 30.0,
        Rank::Mine => 12.0,
        _ => rank.count() as f32,
    });
    odds
}

fn other_headquarters_fell(view: &View, piece: &SeenPiece) -> bool {
    let other = piece.id.cell().mirrored();
    view.army(piece.id.seat()).any(|piece| piece.id.cell() == other && piece.fate != Fate::Alive)
}

fn follow(view: &View, played: &Played, odds: &mut Guesses) {
    let mover = played.piece.index();
    if view.piece(played.piece).rank.is_none() {
        let reaches = |turns_corners| {
            movement::reach(view.board(), &played.occupied, played.step.from, turns_corners)
                .contains(played.step.to)
        };
        if !reaches(false) && reaches(true) {
            odds[mover] = Odds::certain(Rank::Engineer);
        } else if odds[mover].of(Rank::Mine) > 0.0 {
            odds[mover].keep(Rank::is_mobile);
        }
    }
    if let Some((defender, outcome)) = played.fight {
        let (attacking, defending) = (odds[mover], odds[defender.index()]);
        odds[mover].weigh(|rank| defending.chance(|other| Outcome::of(rank, other) == outcome));
        odds[defender.index()].weigh(|rank| attacking.chance(|other| Outcome::of(other, rank) == outcome));
    }
}

/// Scales the odds of an army's pieces, living and lost, towards the number that it has of each rank.
fn count(seat: Seat, odds: &mut Guesses) {
    for _ in 0..COUNTING_ROUNDS {
        let expected =
            Rank::ALL.map(|rank| PieceId::army(seat).map(|id| odds[id.index()].of(rank)).sum::<f32>());
        for id in PieceId::army(seat) {
            odds[id.index()].weigh(|rank| rank.count() as f32 / expected[rank.index()]);
        }
    }
}
