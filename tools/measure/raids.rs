//! How often a player stops a lone raider, in positions that are found in games against the league's.

use rayon::prelude::*;
use siguo_ai::{
    Budget, Level, Place,
    evaluation::Features,
    knowledge::{Beliefs, Observer},
    league::Tactic,
    search::LoneRaid,
};
use siguo_arena::{Contender, Match};
use siguo_replays::Timeline;
use siguo_rules::{BoardKind, GameState, Move, Point, Rank, Rules, Seating, Setup, View, movement};

/// The seat to move loses its flag to this raid if it does nothing.
struct Trial {
    view: View,
    raid: LoneRaid,
}

pub fn print(players: &[Contender], count: u32, budget: Budget) {
    let duel = Rules { seating: Seating::SouthNorth, ..Rules::default() };
    let tables = [Rules::default(), duel, Rules::default(), Rules { board: BoardKind::Classic, ..duel }];
    let trials = (0..).filter_map(|deal: u32| first_trial(tables[deal as usize % tables.len()], deal));
    let trials: Vec<Trial> = trials.take(count as usize).collect();
    for player in players {
        let defends = |Trial { view, raid }: &&Trial| {
            let place =
                Place { rules: *view.rules(), seat: view.turn_state().turn, moves_first: false, seed: 1 };
            let step = player.seated(place, budget).expect("it can be started").computer().choose(view);
            step.is_some_and(|step| raid.is_stopped_by(step))
        };
        println!("{player}: {} of {count}", trials.par_iter().filter(defends).count());
    }
}

fn first_trial(rules: Rules, deal: u32) -> Option<Trial> {
    let contest =
        Match::new(Contender::Own(Level::Officer.plain()), Contender::League(Tactic::Raider), rules, 1, 2027);
    let game = contest.game(Match::separate_deal(deal));
    let timeline = Timeline::new(game.table.record());
    (0..timeline.last_step()).find_map(|step| {
        let views = game.side.iter().map(|seat| (seat, timeline.knowledge(step, seat)));
        let (_, view) = views.into_iter().find(|(seat, view)| view.turn_state().turn == *seat)?;
        let raid = stoppable_raid(&view, &game.table.record().setup)?;
        Some(Trial { view, raid })
    })
}

/// One that is two to four moves long, and that some move stops whatever rank the raider may have. Most must not.
/// A seat that can try an enemy's headquarters may do better by that, so it has no such trial.
fn stoppable_raid(view: &View, setup: &Setup) -> Option<LoneRaid> {
    let seat = view.turn_state().turn;
    let observer = Observer::of(view);
    let beliefs = Beliefs::observed(view, &observer);
    let features = Features::of_view(view, seat, &beliefs, &observer.memory);
    let forced = |at: Point| {
        let id = features.id(at);
        let raid = LoneRaid::new(&features, at, setup.layouts[id.seat()]?.rank_of(id))?;
        (observer.memory.moves[id.index()] > 0 && raid.succeeds()).then_some((at, raid))
    };
    let [(at, raid)] = Vec::from_iter(features.enemies.iter().filter_map(forced))[..] else { return None };
    let possible = Rank::ALL.into_iter().filter(|&rank| features.chance(at, rank) > 0.0);
    let possible = Vec::from_iter(possible.filter_map(|rank| LoneRaid::new(&features, at, rank)));
    let moves = movement::legal_moves(view, seat);
    let is_sure = |&step: &Move| possible.iter().all(|raid| raid.is_stopped_by(step));
    let stopping = moves.iter().filter(|&&step| raid.is_stopped_by(step)).count();
    let is_race = moves.iter().any(|step| (features.enemies & features.board.headquarters).contains(step.to));
    (raid.length() > Some(1) && !is_race && 2 * stopping < moves.len() && moves.iter().any(is_sure))
        .then_some(raid)
}
