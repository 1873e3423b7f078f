//! How often a computer follows a call, in positions from games between officers.

use std::collections::BTreeMap;

use fastrand::Rng;
use rayon::prelude::*;
use siguo_ai::{
    Budget, Level, Order,
    evaluation::{Choices, Features},
    knowledge::{Beliefs, Observer},
};
use siguo_arena::{Contender, Match};
use siguo_replays::{Perspective, Timeline};
use siguo_rules::{Call, GameState, Point, Rank, Reply, Rules, Seat, Signal, View};

const MOVES_APART: usize = 17;

/// Positions in which a sound move serves the call, those in which it was followed, and the others that were explained.
type Counts = [u32; 3];

pub fn print(level: Level, games: u32, budget: Budget) {
    let officer = Contender::Own(Level::Officer.plain());
    let contest = Match::new(officer.clone(), officer, Rules::default(), games, 13);
    let of_game = |deal| {
        let timeline = Timeline::new(contest.game(Match::separate_deal(deal)).table.record());
        let (mut rng, mut trials) = (Rng::with_seed(deal.into()), Vec::new());
        for step in (MOVES_APART..timeline.last_step()).step_by(MOVES_APART) {
            let seat = timeline.view(step, Perspective::FaceUp).turn_state().turn;
            let view = timeline.knowledge(step, seat);
            for call in sensible_calls(&timeline.knowledge(step, seat.opposite()), seat.opposite(), &mut rng)
            {
                trials.extend(
                    trial(level, budget, &view, call, rng.u64(..)).map(|counts| (call.word(), counts)),
                );
            }
        }
        trials
    };
    let mut totals = BTreeMap::<_, Counts>::new();
    for (word, counts) in (0..games).into_par_iter().flat_map_iter(of_game).collect::<Vec<_>>() {
        totals.entry(word).or_default().iter_mut().zip(counts).for_each(|(total, count)| *total += count);
    }
    for (word, [possible, followed, explained]) in totals {
        let share = 100.0 * followed as f32 / possible as f32;
        println!(
            "{word}: followed in {share:.0}% of {possible}; said why in {explained} of {}",
            possible - followed
        );
    }
}

/// One of each kind, aimed at what the caller takes for a mine or a big piece.
fn sensible_calls(view: &View, caller: Seat, rng: &mut Rng) -> Vec<Call> {
    let beliefs = Beliefs::of(view);
    let chance = |at: Point, ranks: &[Rank]| -> f32 {
        view.piece_at(at)
            .map_or(0.0, |piece| ranks.iter().map(|rank| beliefs.odds(piece.id)[rank.index()]).sum())
    };
    let fits = |call: &Call| Signal::Call(*call).fits(view, caller);
    let is_mobile = |at: &Point| view.piece_at(*at).is_some_and(|piece| piece.at != piece.id.start());
    let mut one_of =
        |calls: &mut dyn Iterator<Item = Call>| rng.choice(calls.filter(fits).collect::<Vec<_>>());
    let calls = [
        one_of(&mut Seat::ALL.into_iter().map(Call::Attack)),
        one_of(&mut [Call::Defend].into_iter()),
        one_of(&mut [Call::Hold].into_iter()),
        one_of(&mut Point::all().filter(|&at| chance(at, &[Rank::Mine]) > 0.5).map(Call::ClearMine)),
        one_of(&mut Point::all().filter(|&at| chance(at, &Rank::ALL[..3]) > 0.6).map(Call::Bomb)),
        one_of(&mut Point::all().filter(is_mobile).map(Call::LetPass)),
    ];
    calls.into_iter().flatten().collect()
}

/// `None` if no sound move serves the call, or the computer's own flag is in danger.
fn trial(level: Level, budget: Budget, view: &View, call: Call, seed: u64) -> Option<Counts> {
    let (seat, observer) = (view.turn_state().turn, Observer::of(view));
    let beliefs = Beliefs::observed(view, &observer);
    let features = Features::of_view(view, seat, &beliefs, &observer.memory);
    let plan = Order::new(call, siguo_ai::Voice::Person, view)
        .plan(&features, &Choices::new(&features, false).moves)
        .ok()?;
    let mut computer = level.plain().seated(seat, seed, budget);
    computer.start_from(&observer);
    if computer.hear(view, call, siguo_ai::Voice::Person) != Reply::Agreed {
        return Some([1, 0, 1]);
    }
    let step = computer.choose(view)?;
    let follows = plan.iter().any(|&(serving, _)| serving == step);
    Some([1, follows.into(), (!follows && matches!(computer.speak(view), Some(Signal::Reply(_)))).into()])
}
