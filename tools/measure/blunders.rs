//! Plants plain blunders in real games, and counts those that the coach finds.
//!
//! Each is plain from what its seat knew for certain, and is planted while the game is still open.

use std::{collections::BTreeMap, path::PathBuf};

use rayon::prelude::*;
use siguo_ai::{
    evaluation::WORTH,
    knowledge::{Deduction, Memory},
    proof::after,
};
use siguo_replays::{Timeline, import, review, review::Coach};
use siguo_rules::{GameState, Move, Outcome, Point, PointKind, Position, Rank, View, movement};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Blunder {
    /// A major general or better attacks a piece that is known to beat it.
    Suicide,
    /// A major general or better steps out of safety, into the reach of one that is known to beat it.
    IntoReach,
    /// A bomb attacks a piece that is known to be a colonel at most.
    WastedBomb,
    /// A quiet move, when a brigadier or better could be taken for certain.
    MissedCapture,
    /// A quiet move far away, while a major general or better is under a certain attack that it could leave.
    IgnoredThreat,
}

const KINDS: [Blunder; 5] = [
    Blunder::Suicide,
    Blunder::IntoReach,
    Blunder::WastedBomb,
    Blunder::MissedCapture,
    Blunder::IgnoredThreat,
];

/// At most one of each kind in each game.
pub fn print(files: &[PathBuf], count: u32) {
    let each_kind = count as usize / KINDS.len();
    let mut tallies: BTreeMap<Blunder, [usize; 2]> = KINDS.map(|kind| (kind, [0, 0])).into();
    for file in files {
        let wanted =
            Vec::from_iter(tallies.iter().filter(|(_, [_, all])| *all < each_kind).map(|(&kind, _)| kind));
        if wanted.is_empty() {
            break;
        }
        let record = import::open(file).expect("it is a replay").game.record;
        let timeline = Timeline::new(&record);
        let chances = review::chances(&timeline, record.setup.first);
        let open =
            Vec::from_iter((0..timeline.last_step()).filter(|&step| (0.2..0.8).contains(&chances[step])));
        let judge = |kind| {
            let planted = |&step: &usize| Some((step, plant(kind, &timeline, step)?));
            let (step, blunder) = open.iter().find_map(planted)?;
            let spoilt = Timeline::branching(&record, step, &[blunder]);
            Some((kind, Coach::default().judge(&spoilt, step).is_some()))
        };
        for (kind, is_found) in wanted.into_par_iter().filter_map(judge).collect::<Vec<_>>() {
            tallies
                .entry(kind)
                .and_modify(|[found, all]| (*found, *all) = (*found + usize::from(is_found), *all + 1));
        }
    }
    tallies.iter().for_each(|(kind, [found, all])| println!("{kind:?}: {found} of {all}"));
}

struct Knowledge {
    view: View,
    deduction: Deduction,
    /// Used only for where pieces can go.
    position: Position,
}

impl Knowledge {
    fn always(&self, at: Point, is_so: impl Fn(Rank) -> bool) -> bool {
        self.view.piece_at(at).is_some_and(|piece| self.deduction.possible(piece.id).iter().all(is_so))
    }

    /// Whether an enemy that is sure to beat this rank reaches the point, and could not be punished there.
    fn is_threatened(&self, position: &Position, at: Point, rank: Rank) -> bool {
        let enemies = position.occupancy().of(self.view.rules().enemies(self.view.turn_state().turn));
        let reaches =
            |from| movement::reach(position.board(), &position.occupancy().all(), from, false).contains(at);
        let beats = |other: Rank| other.is_mobile() && Outcome::of(other, rank) == Outcome::AttackerWon;
        let own = position.occupancy().of(self.view.rules().side(self.view.turn_state().turn));
        let avenges = |from| position.rank_at(from).is_some_and(|other| other == Rank::Bomb || other < rank);
        at.kind() == PointKind::Post
            && !own.iter().any(|from| reaches(from) && avenges(from))
            && enemies.iter().any(|from| {
                from.kind() != PointKind::Headquarters && reaches(from) && self.always(from, beats)
            })
    }
}

fn plant(kind: Blunder, timeline: &Timeline, step: usize) -> Option<Move> {
    let (seat, made) = timeline.move_after(step)?;
    let view = timeline.knowledge(step, seat);
    let deduction = Deduction::new(&view, &Memory::of(&view));
    let known = Knowledge { position: Position::of_view(&view, &timeline.ranks()), view, deduction };
    let Knowledge { view, position, .. } = &known;
    let moves = movement::legal_moves(view, seat);
    let rank = |step: &Move| view.rank_at(step.from).expect("a seat knows its own ranks");
    let is_big = |step: &Move| rank(step) <= Rank::MajorGeneral;
    let is_quiet =
        |step: &Move| view.piece_at(step.to).is_none() && step.to.kind() != PointKind::Headquarters;
    let is_safe_after = |step: &Move| !known.is_threatened(&after(position, *step), step.to, rank(step));
    let idle = || {
        moves
            .iter()
            .copied()
            .filter(is_quiet)
            .find(|step| (Rank::Major..Rank::Engineer).contains(&rank(step)))
    };
    let mut own = moves.iter().copied();
    match kind {
        Blunder::Suicide => own.find(|step| {
            is_big(step)
                && known.always(step.to, |other| Outcome::of(rank(step), other) == Outcome::AttackerFell)
        }),
        Blunder::IntoReach => own.find(|step| {
            is_big(step)
                && is_quiet(step)
                && !known.is_threatened(position, step.from, rank(step))
                && !is_safe_after(step)
        }),
        Blunder::WastedBomb => own.find(|step| {
            rank(step) == Rank::Bomb
                && known.always(step.to, |other| WORTH[other.index()] <= WORTH[Rank::Colonel.index()])
        }),
        Blunder::MissedCapture => {
            let is_prize = |other: Rank| {
                other <= Rank::Brigadier
                    && view.rank_at(made.from).is_some_and(|own| {
                        Outcome::of(own, other) == Outcome::AttackerWon
                            || own == Rank::Bomb && other <= Rank::General
                    })
            };
            idle().filter(|_| known.always(made.to, is_prize))
        }
        Blunder::IgnoredThreat => {
            let has_fled =
                is_big(&made) && is_quiet(&made) && known.is_threatened(position, made.from, rank(&made));
            let stays = |step: &Move| known.is_threatened(&after(position, *step), made.from, rank(&made));
            idle().filter(|step| has_fled && is_safe_after(&made) && stays(step))
        }
    }
}
