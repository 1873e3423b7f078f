//! What each seat and each piece did in a finished game, and the moment that decided it.

use siguo_ai::{analysis::judgement, evaluation::WORTH, flip};
use siguo_rules::{BySeat, Defeat, Event, Fate, GameState, PieceId, Rank, Seat, SeatSet, View};

use super::{Timeline, review};

/// A piece that fell, and the seat whose colour it had.
pub type Fallen = (Rank, Seat);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Casualties {
    /// The enemies that fell to it, strongest first.
    pub kills: Vec<Fallen>,
    pub losses: Vec<Fallen>,
}

/// `view` is face up, here and below.
pub fn casualties(view: &View) -> BySeat<Casualties> {
    let mut seats = BySeat::<Casualties>::default();
    for piece in view.pieces() {
        if let (Fate::Fell { to, .. }, Some(rank)) = (piece.fate, piece.rank) {
            seats[view.piece(to).owner].kills.push((rank, piece.paint));
            seats[piece.owner].losses.push((rank, piece.paint));
        }
    }
    seats.0.iter_mut().flat_map(|seat| [&mut seat.kills, &mut seat.losses]).for_each(|ranks| ranks.sort());
    seats
}

/// Those that fell to one piece, strongest first.
pub fn victims(view: &View, id: PieceId) -> Vec<Fallen> {
    let fallen = view.pieces().filter(|piece| matches!(piece.fate, Fate::Fell { to, .. } if to == id));
    let mut all: Vec<Fallen> = fallen.filter_map(|piece| Some((piece.rank?, piece.paint))).collect();
    all.sort();
    all
}

/// Of these seats, the piece that took the most worth, less its own if it fell.
pub fn best_piece(view: &View, seats: SeatSet) -> Option<PieceId> {
    let worth = |rank: Rank| WORTH[rank.index()];
    let fighters = seats.iter().flat_map(|seat| view.army(seat)).filter_map(|piece| {
        let taken = victims(view, piece.id).into_iter().map(|(rank, _)| worth(rank)).reduce(|a, b| a + b)?;
        let has_fallen = matches!(piece.fate, Fate::Fell { .. });
        Some((piece.id, taken - piece.rank.filter(|_| has_fallen).map_or(0.0, worth)))
    });
    fighters.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(id, _)| id)
}

/// The step just after what most raised the winners' chances: a fight that cost the losers more, or a
/// loser's giving up. In a draw, the fight that changed them most.
pub fn deciding_step(timeline: &Timeline, view: &View) -> Option<usize> {
    let winners = view.turn_state().ending?.winners();
    let judged = winners.iter().chain(view.rules().seats().iter()).next()?;
    let is_gain = |&step: &usize| {
        let number = timeline.moves_at(step) as usize;
        // A bait that the losers take is the winners' gain, so the next round's fights on that point count too.
        let round = number..number + view.rules().seats().len();
        let at = view.moves()[number - 1].step.to;
        let fallen = view.pieces().filter(|piece| {
            piece.at == at && matches!(piece.fate, Fate::Fell { in_move, .. } if round.contains(&in_move))
        });
        let gains = fallen.filter_map(|piece| {
            let worth = if piece.rank? == Rank::Flag { f32::INFINITY } else { WORTH[piece.rank?.index()] };
            Some(if winners.contains(piece.owner) { -worth } else { worth })
        });
        winners.is_empty() || gains.sum::<f32>() > 0.0
    };
    let is_losers = |&step: &usize| {
        !winners.is_empty() && giving_up(timeline, step).is_some_and(|(seat, _)| !winners.contains(seat))
    };
    let candidates = timeline.fights().filter(is_gain).chain((1..=timeline.last_step()).filter(is_losers));
    let candidates = Vec::from_iter(candidates);
    // A server does this for each phone, so only the steps that count are judged.
    let mut chances = vec![0.0; timeline.last_step() + 1];
    let counts = |step: usize| candidates.contains(&step) || candidates.contains(&(step + 1));
    if view.flip().is_some() {
        for step in (0..chances.len()).filter(|&step| counts(step)) {
            chances[step] = flip::chance(&timeline.knowledge(step, judged), judged);
        }
    } else {
        review::each_world(timeline, |step, world, contested| {
            if counts(step) {
                chances[step] = judgement::settled_chance(world, contested, judged);
            }
        });
    }
    let swing = |step: &usize| {
        let swing = chances[*step] - chances[step - 1];
        if winners.is_empty() { swing.abs() } else { swing }
    };
    candidates.into_iter().max_by(|a, b| swing(a).total_cmp(&swing(b)))
}

/// Whoever surrendered, left or ran out of time just before this step.
pub fn giving_up(timeline: &Timeline, step: usize) -> Option<(Seat, Defeat)> {
    timeline.events_after(step.checked_sub(1)?).iter().find_map(|event| match *event {
        Event::Defeated { seat, cause: cause @ (Defeat::Surrendered | Defeat::Left | Defeat::Timeouts) } => {
            Some((seat, cause))
        }
        _ => None,
    })
}
