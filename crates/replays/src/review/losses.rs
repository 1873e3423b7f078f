//! Explains each fall of a seat's commander, general or flag for less: as a mistake, as bad luck, or as forced.

use fastrand::Rng;
use siguo_ai::{
    analysis::{Fight, Toll},
    evaluation::Exchange,
    proof::after,
};
use siguo_rules::{Move, PieceId, Rank, Seat, movement};

use super::{
    Coach,
    case::{Case, percent},
    coach::{ERRORS, VERDICT_WORLDS, explained},
};
use crate::{
    Perspective, Timeline,
    study::{Doubt, Finding, Judgement, Loss},
};

/// How many of the seat's moves before a fall are looked at.
const LOOKS_BACK: usize = 4;
const RISK_WORLDS: usize = 64;
/// Every legal move is tried in so many worlds, and the best that save the piece go on to the verdict.
const RESCUE_WORLDS: usize = 12;
const RESCUES: usize = 3;
/// A lower risk than this was no danger that the seat should have seen.
const PLAIN_RISK: f32 = 0.35;
/// A rescue takes at least this much off the risk.
const LEAST_RELIEF: f32 = 0.25;

/// `own_steps` are those before the seat's moves.
pub fn explain_all(
    coach: Coach,
    timeline: &Timeline,
    seat: Seat,
    own_steps: &[usize],
    findings: &mut Vec<Finding>,
) {
    for (step, toll) in heavy_falls(timeline, seat) {
        let before = own_steps.iter().copied().rev().skip_while(|&own| own > step).take(LOOKS_BACK);
        let blames = |finding: &&Finding| {
            let fault =
                finding.doubt().and_then(|doubt| doubt.fault).filter(|fault| !fault.is_missed_chance());
            let piece = |at| timeline.knowledge(finding.step, seat).piece_at(at).map(|piece| piece.id);
            before.clone().any(|own| own == finding.step)
                && fault.and_then(|fault| piece(fault.own)) == Some(toll.victim)
        };
        let known =
            findings.iter().rfind(blames).and_then(|finding| Some((finding.step, finding.doubt()?.clone())));
        // A move that is blamed for another fall keeps that blame.
        let is_free = |own: &usize| {
            findings.iter().all(|finding| {
                finding.step != *own || finding.doubt().is_none_or(|doubt| doubt.lost_in.is_none())
            })
        };
        let search =
            |own| Some((own, coach.think(timeline, own, |case, rng| rescue(case, toll.victim, rng))??));
        match known.or_else(|| before.clone().filter(is_free).find_map(search)) {
            Some((own, doubt)) => {
                findings.retain(|finding| finding.step != own || finding.doubt().is_none());
                let doubt = Doubt { lost_in: Some(timeline.moves_at(step + 1)), ..doubt };
                findings.push(Finding { seat, step: own, judgement: Judgement::Doubt(doubt) });
            }
            None => {
                let last = before.clone().next();
                let loss = last.and_then(|own| {
                    coach.think(timeline, own, |case, rng| excuse(case, toll, own == step, rng))
                });
                findings.push(Finding {
                    seat,
                    step,
                    judgement: Judgement::Loss(loss.unwrap_or(Loss::NoEscape)),
                });
            }
        }
    }
}

/// Each with the step just before it.
fn heavy_falls(timeline: &Timeline, seat: Seat) -> Vec<(usize, Toll)> {
    let game = timeline.view(timeline.last_step(), Perspective::FaceUp);
    let ranks = timeline.ranks();
    let fall = |after: usize| {
        let played = game.moves()[timeline.moves_at(after) as usize - 1];
        let (defender, outcome) = played.fight?;
        let [attacker, defender] = [played.piece, defender].map(|id| (id, ranks[id.index()]));
        let toll = Fight { in_move: 0, at: played.step.to, attacker, defender, outcome }.toll()?;
        let is_heavy = matches!(ranks[toll.victim.index()], Rank::Commander | Rank::General | Rank::Flag);
        (toll.victim.seat() == seat && is_heavy).then_some((after - 1, toll))
    };
    timeline.fights().filter_map(fall).collect()
}

/// The move as a mistake, if the danger was plain and another move met it and scored better.
fn rescue(case: &Case, victim: PieceId, rng: &mut Rng) -> Option<Doubt> {
    let risk = case.expect(&[case.made], RISK_WORLDS, rng)[0].risk(victim);
    (risk >= PLAIN_RISK).then_some(())?;
    let mut rescues = case.expect(&case.legal_moves(), RESCUE_WORLDS, rng);
    rescues.retain(|outlook| outlook.step != case.made && outlook.risk(victim) <= risk - LEAST_RELIEF);
    rescues.sort_by(|a, b| b.score().total_cmp(&a.score()));
    let moves = Vec::from_iter(
        [case.made].into_iter().chain(rescues.iter().take(RESCUES).map(|outlook| outlook.step)),
    );
    let mut outlooks = case.expect(&moves, VERDICT_WORLDS, rng);
    let made = outlooks.remove(0);
    outlooks.sort_by(|a, b| b.score().total_cmp(&a.score()));
    // In a game that is as good as decided even this costs little, so any cost that is certain will do.
    outlooks.retain(|better| {
        let (cost, error) = better.lead_over(&made);
        cost > ERRORS * error
    });
    outlooks.iter().find_map(|better| explained(case, better, &made, |id| id == victim, rng))
}

/// `case` is the seat's last move before the fall, or if `is_own_attack` the one in which it fell.
fn excuse(case: &Case, Toll { victim, victor, .. }: Toll, is_own_attack: bool, rng: &mut Rng) -> Loss {
    let (rank, odds) = (case.truth[victim.index()], case.odds(victor));
    let defence = Exchange::defending(rank, odds);
    let felling = if is_own_attack {
        1.0 - Exchange::attacking(rank, odds).wins
    } else {
        defence.loses + defence.trades
    };
    let is_in_reach = |step: &Move| {
        let next = after(&case.position(), *step);
        let place = |wanted| next.pieces().find(|&(id, ..)| id == wanted).map(|(.., at)| at);
        // A piece that throws itself at another has not escaped either.
        place(victim).is_none_or(|to| {
            place(victor).is_some_and(|from| movement::check(&next, victor.seat(), Move { from, to }).is_ok())
        })
    };
    if !is_own_attack && case.legal_moves().iter().all(is_in_reach) {
        return Loss::NoEscape;
    }
    if felling < 0.5 && rank != Rank::Flag {
        return Loss::UnlikelyRank(percent(felling));
    }
    let risk = case.expect(&[case.made], VERDICT_WORLDS, rng)[0].risk(victim);
    if risk < PLAIN_RISK && !is_own_attack {
        Loss::UnlikelyCourse(percent(risk).max(1))
    } else {
        Loss::NothingBetter
    }
}
