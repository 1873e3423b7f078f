//! The computer's review of a game, for one seat.

use super::{Perspective, Timeline};
use crate::{
    ai::{Budget, analysis, analysis::Advice, knowledge::Observer},
    rules::{Event, Move, Seat, View},
};

/// Every move gets a glance. One that looks doubtful is weighed again, longer and in other worlds,
/// so that the luck of a few worlds accuses nobody.
const LOOKS: [(Budget, f32); 2] = [(Budget::Nodes(1200), 0.03), (Budget::Nodes(8000), 0.04)];
const LEAST_SWING: f32 = 0.07;
const MOST_TURNING_POINTS: usize = 5;
const MOST_DOUBTS: usize = 8;

pub struct Review {
    pub seat: Seat,
    /// See [`chances`].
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
        let chances = chances(timeline, seat);
        let own_move = |step| {
            timeline.events_after(step).iter().find_map(|event| match *event {
                Event::Moved { seat: mover, step: made, .. } if mover == seat => Some((step, made)),
                _ => None,
            })
        };
        let (moves, mut doubts): (Vec<_>, _) = (steps.filter_map(own_move).collect(), Vec::new());
        let mut view = timeline.knowledge(0, seat);
        let mut observer = Observer::of(&view);
        for (done, &(step, made)) in moves.iter().enumerate() {
            go_on(done, moves.len()).then_some(())?;
            timeline.advance_knowledge(&mut view, step);
            observer.follow(&view);
            doubts.extend(doubt(&view, &observer, seat, step, made));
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

/// For each step, the score that the seat's side could expect with every rank known.
pub fn chances(timeline: &Timeline, seat: Seat) -> Vec<f32> {
    let mut view = timeline.view(0, Perspective::FaceUp);
    let mut observer = Observer::of(&view);
    let chance = |step| {
        observer.follow(&view);
        let chance = analysis::observed_win_chance(&view, &observer, seat, 0);
        view.extend(timeline.events_after(step).iter().copied());
        chance
    };
    (0..=timeline.last_step()).map(chance).collect()
}

fn doubt(view: &View, observer: &Observer, seat: Seat, step: usize, made: Move) -> Option<Doubt> {
    let mut found = None;
    for ((budget, least_cost), look) in LOOKS.into_iter().zip(0..) {
        let weighed = analysis::weigh(view, observer, seat, made, budget, 2 * step as u64 + look);
        let cost = weighed.first()?.score - weighed.iter().find(|weighed| weighed.step == made)?.score;
        found = Some(Some((weighed[0].step, cost)).filter(|_| cost >= least_cost)?);
    }
    found.map(|(better, cost)| Doubt {
        step,
        made,
        better: Advice::observed(view, observer, seat, better),
        cost,
    })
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
