//! Finds what is wrong with a move: a piece whose fall it changes, both by what the seat knew and under the real ranks.

use std::cmp::Reverse;

use fastrand::Rng;
use siguo_ai::{
    analysis::{Fight, Line, Outlook},
    evaluation::{Exchange, WORTH},
    proof::after,
};
use siguo_rules::{Fate, GameState, Move, Outcome, PieceId, PointKind, Rank, movement};

use super::case::{Case, percent};
use crate::study::{Doubt, Fault, FaultKind};

/// The lines that are played out under the real ranks.
const REAL_LINES: usize = 32;
/// The move must change the piece's risk by this much by what the seat knew, and by more under the real ranks.
const LEAST_VISIBLE_CHANGE: f32 = 0.2;
const LEAST_REAL_CHANGE: f32 = 0.4;
/// In commanders, on average.
const LEAST_AT_STAKE: f32 = 0.06;
/// A danger from a rank that was less likely than this is not the seat's fault.
const LEAST_FORESEEABLE: u8 = 20;
/// A line without a point of its own is shown for one round.
const SHORT_LINE: usize = 4;

/// Only for a piece that `matters`. The doubt has no `answers` yet.
pub fn find(
    case: &Case,
    better: &Outlook,
    made: &Outlook,
    matters: impl Fn(PieceId) -> bool,
    rng: &mut Rng,
) -> Option<Doubt> {
    let view = case.search.view;
    let real = case.play_out(&[better.step, made.step], REAL_LINES, rng);
    let is_own = |id: PieceId| view.rules().side(case.seat()).contains(id.seat());
    // How much likelier the move makes the fall of a piece of the seat's side, or the escape of an enemy.
    let change = |id, [better, made]: [&Outlook; 2]| {
        (made.risk(id) - better.risk(id)) * if is_own(id) { 1.0 } else { -1.0 }
    };
    let stake = |id| (made.loss(id) - better.loss(id)) * if is_own(id) { 1.0 } else { -1.0 };
    let living = view.pieces().filter(|piece| piece.fate == Fate::Alive).map(|piece| piece.id);
    let mut suspects = Vec::from_iter(living.filter(|&id| {
        matters(id) && stake(id) >= LEAST_AT_STAKE && change(id, [better, made]) >= LEAST_VISIBLE_CHANGE
    }));
    suspects.sort_by(|&a, &b| stake(b).total_cmp(&stake(a)));

    let doubt = |fault, better_line, refutation| Doubt {
        fault: Some(fault),
        better: better_line,
        refutation,
        ..blank(better, made)
    };
    for &victim in suspects.iter().filter(|&&id| change(id, [&real[0], &real[1]]) >= LEAST_REAL_CHANGE) {
        let [falls, survives] = if is_own(victim) { [&real[1], &real[0]] } else { [&real[0], &real[1]] };
        let Some((fault, line)) = commonest_fall(case, falls, victim) else { continue };
        let other = typical(survives.lines.iter().filter(|line| line.fall_of(victim).is_none()));
        return Some(if is_own(victim) { doubt(fault, other, line) } else { doubt(fault, line, other) });
    }
    let mover = view.piece_at(case.made.from)?.id;
    let fault = locks_in(case, mover).or_else(|| gamble(case, mover).filter(|_| suspects.contains(&mover)));
    Some(doubt(fault.filter(|_| matters(mover))?, typical(real[0].lines.iter()), vec![case.made]))
}

/// A mistake for which no fault was found.
pub fn unexplained(case: &Case, better: &Outlook, made: &Outlook, rng: &mut Rng) -> Doubt {
    let real = case.play_out(&[better.step, made.step], REAL_LINES, rng);
    Doubt {
        better: typical(real[0].lines.iter()),
        refutation: typical(real[1].lines.iter()),
        ..blank(better, made)
    }
}

fn blank(better: &Outlook, made: &Outlook) -> Doubt {
    Doubt { cost: percent(better.score() - made.score()), ..Doubt::default() }
}

/// The start of the line with the middle score.
pub fn typical<'a>(lines: impl Iterator<Item = &'a Line>) -> Vec<Move> {
    let mut lines = Vec::from_iter(lines);
    lines.sort_by(|a, b| a.score.total_cmp(&b.score));
    lines
        .get(lines.len() / 2)
        .map(|line| line.moves.iter().copied().take(SHORT_LINE).collect())
        .unwrap_or_default()
}

/// The way in which the piece most often falls, with the shortest line that shows it.
fn commonest_fall(case: &Case, outlook: &Outlook, victim: PieceId) -> Option<(Fault, Vec<Move>)> {
    let describe = |line: &Line| {
        let (fight, _) = line.fall_of(victim)?;
        Some((fault_in(case, fight, victim)?, line.moves[..=fight.in_move].to_vec()))
    };
    let falls = Vec::from_iter(outlook.lines.iter().filter_map(describe));
    let count = |fault: &Fault| falls.iter().filter(|(other, _)| other.enemy == fault.enemy).count();
    let (fault, line) = falls.iter().min_by_key(|(fault, line)| (Reverse(count(fault)), line.len()))?;
    // What only a few lines show is one simulated player's whim.
    (count(fault) * 3 >= outlook.lines.len()).then(|| (*fault, line.clone()))
}

/// `None` for a fall that is no clear consequence of the move, such as a later attack by the piece itself.
fn fault_in(case: &Case, fight: &Fight, victim: PieceId) -> Option<Fault> {
    let Fight {
        attacker: (attacker, attackers_rank), defender: (defender, defenders_rank), at, in_move, ..
    } = *fight;
    let is_attack = attacker.seat() == case.seat();
    let [own, enemy] = if is_attack { [attacker, defender] } else { [defender, attacker] };
    let odds = case.odds(enemy);
    let attack = Exchange::attacking(attackers_rank, odds);
    let defence = Exchange::defending(defenders_rank, odds);
    let (kind, chance) = match (is_attack, victim == attacker) {
        (true, true) if in_move > 0 => return None,
        (true, true) if attackers_rank == Rank::Bomb => (
            FaultKind::WastesBomb,
            Rank::ALL.into_iter().filter(is_worth_a_bomb).map(|rank| odds[rank.index()]).sum(),
        ),
        (true, true) => (FaultKind::BadAttack, 1.0 - attack.wins),
        (true, false) if in_move > 0 => return None,
        (true, false) if defenders_rank == Rank::Flag => (FaultKind::MissesFlag, odds[Rank::Flag.index()]),
        (true, false) if attackers_rank == Rank::Bomb => (
            FaultKind::MissesCapture,
            Rank::ALL.into_iter().filter(is_worth_a_bomb).map(|rank| odds[rank.index()]).sum(),
        ),
        (true, false) => (FaultKind::MissesCapture, attack.wins),
        (false, true) => return None,
        (false, false) if !case.search.view.rules().side(case.seat()).contains(victim.seat()) => return None,
        (false, false) if defenders_rank == Rank::Flag => (FaultKind::OpensFlag, 1.0),
        (false, false) if victim.seat() != case.seat() => return None,
        (false, false) => (threat_kind(case, fight), defence.loses + defence.trades),
    };
    let fault = Fault { kind, own: case.place(own), enemy: case.place(enemy), at, percent: percent(chance) };
    (fault.percent >= LEAST_FORESEEABLE || kind == FaultKind::WastesBomb).then_some(fault)
}

fn is_worth_a_bomb(rank: &Rank) -> bool {
    *rank <= Rank::MajorGeneral || *rank == Rank::Flag
}

/// For an enemy's attack on a piece of the seat's.
fn threat_kind(case: &Case, fight: &Fight) -> FaultKind {
    let (attacker, victim) = (fight.attacker.0, fight.defender.0);
    let next = after(&case.position(), case.made);
    let strike = Move { from: case.place(attacker), to: fight.at };
    let is_at_once = next.piece_at(strike.to).is_some_and(|(id, _)| id == victim)
        && next.piece_at(strike.from).is_some_and(|(id, _)| id == attacker)
        && movement::check(&next, attacker.seat(), strike).is_ok();
    match (is_at_once, case.place(victim) == case.made.from) {
        (false, _) => FaultKind::GetsCaught,
        (true, false) => FaultKind::LeavesHanging,
        (true, true) if case.search.view.piece_at(case.made.to).is_some() => FaultKind::TakesBait,
        (true, true) => FaultKind::WalksInto,
    }
}

fn gamble(case: &Case, mover: PieceId) -> Option<Fault> {
    let target = case.search.view.piece_at(case.made.to)?.id;
    let rank = case.truth[mover.index()];
    let risk = 1.0 - Exchange::attacking(rank, case.odds(target)).wins;
    let is_spared = Outcome::of(rank, case.truth[target.index()]) == Outcome::AttackerWon;
    let Move { from, to } = case.made;
    (is_spared && risk >= 0.3).then_some(Fault {
        kind: FaultKind::Gamble,
        own: from,
        enemy: to,
        at: to,
        percent: percent(risk),
    })
}

fn locks_in(case: &Case, mover: PieceId) -> Option<Fault> {
    let Move { from, to } = case.made;
    let target = case.search.view.piece_at(to).map(|piece| piece.id);
    let stays = after(&case.position(), case.made).piece_at(to).is_some_and(|(id, _)| id == mover);
    let is_flag = target.is_some_and(|id| case.truth[id.index()] == Rank::Flag);
    let chance = target.map_or(0.0, |id| case.odds(id)[Rank::Flag.index()]);
    let is_waste = WORTH[case.truth[mover.index()].index()] >= WORTH[Rank::Colonel.index()] && chance < 0.5;
    // An empty headquarters has no enemy to name.
    let enemy = if target.is_some() { to } else { from };
    (to.kind() == PointKind::Headquarters && stays && !is_flag && is_waste).then_some(Fault {
        kind: FaultKind::LocksIn,
        own: from,
        enemy,
        at: to,
        percent: percent(chance),
    })
}
