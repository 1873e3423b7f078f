//! The computer's review of a game, for one seat.

use super::{Eyes, Timeline};
use crate::{
    ai::{
        Budget,
        analysis::{self, Advice},
    },
    rules::{Event, Move, Seat},
};

/// Every move gets a glance. One that looks doubtful is weighed again, longer and in other worlds,
/// so that the luck of a few worlds accuses nobody.
const LOOKS: [(Budget, f32); 2] = [(Budget::Nodes(1200), 0.03), (Budget::Nodes(8000), 0.04)];
const LEAST_SWING: f32 = 0.07;
const MOST_TURNING_POINTS: usize = 5;
const MOST_DOUBTS: usize = 8;

pub struct Review {
    pub seat: Seat,
    /// For each step, the score that the seat's side could expect with every rank known.
    pub chances: Vec<f32>,
    /// In the order of the game, as are the doubts.
    pub turning_points: Vec<TurningPoint>,
    pub doubts: Vec<Doubt>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurningPoint {
    /// The step just after it.
    pub step: usize,
    pub swing: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Doubt {
    /// The step just before the move.
    pub step: usize,
    pub made: Move,
    pub better: Advice,
    /// In expected score, by what the seat knew.
    pub cost: f32,
}

impl Review {
    /// `go_on` hears how many of the seat's moves are done, of how many, and may call it off.
    pub fn of(timeline: &Timeline, seat: Seat, go_on: impl Fn(usize, usize) -> bool) -> Option<Self> {
        let steps = 0..=timeline.last_step();
        let chances: Vec<f32> = steps
            .clone()
            .map(|step| analysis::win_chance(&timeline.view(step, Eyes::FaceUp), seat, 0))
            .collect();
        let own_move = |step| {
            timeline.events_after(step).iter().find_map(|event| match *event {
                Event::Moved { seat: mover, step: made, .. } if mover == seat => Some((step, made)),
                _ => None,
            })
        };
        let (moves, mut doubts): (Vec<_>, _) = (steps.filter_map(own_move).collect(), Vec::new());
        for (done, &(step, made)) in moves.iter().enumerate() {
            go_on(done, moves.len()).then_some(())?;
            doubts.extend(doubt(timeline, seat, step, made));
        }
        let swings =
            chances.windows(2).zip(1..).map(|(pair, step)| TurningPoint { step, swing: pair[1] - pair[0] });
        let swings = swings.filter(|point| point.swing.abs() >= LEAST_SWING).collect();
        Some(Self {
            seat,
            turning_points: greatest(swings, MOST_TURNING_POINTS, |point| point.swing.abs()),
            doubts: greatest(doubts, MOST_DOUBTS, |doubt| doubt.cost),
            chances,
        })
    }
}

fn doubt(timeline: &Timeline, seat: Seat, step: usize, made: Move) -> Option<Doubt> {
    let (view, mut found) = (timeline.knowledge(step, seat), None);
    for ((budget, least_cost), look) in LOOKS.into_iter().zip(0..) {
        let weighed = analysis::weigh(&view, seat, made, budget, 2 * step as u64 + look);
        let cost = weighed.first()?.score - weighed.iter().find(|weighed| weighed.step == made)?.score;
        found = Some(Some((weighed[0].step, cost)).filter(|_| cost >= least_cost)?);
    }
    found.map(|(better, cost)| Doubt { step, made, better: Advice::of(&view, seat, better), cost })
}

/// Keeps their order.
fn greatest<T>(mut items: Vec<T>, most: usize, size: impl Fn(&T) -> f32) -> Vec<T> {
    while let Some(least) = (0..items.len()).min_by(|&a, &b| size(&items[a]).total_cmp(&size(&items[b])))
        && items.len() > most
    {
        items.remove(least);
    }
    items
}
