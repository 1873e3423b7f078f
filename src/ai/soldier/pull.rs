//! How strongly each point draws a piece: the best attack that it leads to, fading with each move.

use super::outlook::{Outlook, Prospect};
use crate::rules::{Point, PointSet, Rank, movement};

const FADE: f32 = 0.8;
/// A friend in the way has to step aside first.
const PAST_A_FRIEND: f32 = 0.4;

/// For one rank.
pub struct Pull([f32; Point::COUNT]);

/// For each point, those one move away. A move can be made either way.
pub struct Ways([PointSet; Point::COUNT]);

impl Ways {
    pub fn new(outlook: &Outlook, turns_corners: bool) -> Self {
        let mut ways = [PointSet::EMPTY; Point::COUNT];
        for at in outlook.board.points {
            let reach = movement::reach(outlook.board, &outlook.occupied, at, turns_corners);
            ways[at.index()] = reach - outlook.board.headquarters;
        }
        Self(ways)
    }
}

impl Pull {
    /// Spreads outwards from the enemy's pieces until no point gains.
    pub fn new(outlook: &Outlook, ways: &Ways, rank: Rank) -> Self {
        let targets = outlook.enemies - outlook.board.camps;
        let walls = outlook.occupied - targets - (outlook.friends & outlook.mobile);
        let mut prospects = [None; Point::COUNT];
        for at in targets {
            prospects[at.index()] = Some(outlook.attack(rank, at));
        }
        let mut pull = [0.0; Point::COUNT];
        let mut changed = targets;
        while !changed.is_empty() {
            for at in std::mem::take(&mut changed) {
                let onward = pull[at.index()];
                let arriving = match prospects[at.index()] {
                    // Spoils on the way are not added up, or going to and fro would count them twice.
                    Some(Prospect { gain, wins, .. }) => gain.max(wins * onward + gain.min(0.0)),
                    None if outlook.friends.contains(at) => PAST_A_FRIEND * onward,
                    None => onward,
                };
                for from in ways.0[at.index()] - walls {
                    if FADE * arriving > pull[from.index()] {
                        pull[from.index()] = FADE * arriving;
                        changed.insert(from);
                    }
                }
            }
        }
        Self(pull)
    }

    pub fn at(&self, point: Point) -> f32 {
        self.0[point.index()]
    }
}
