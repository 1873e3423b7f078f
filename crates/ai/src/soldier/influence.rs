//! Influence maps: each point's value is the best attack that it leads to, discounted by distance.

use siguo_rules::{Point, PointSet, Rank, movement};

use super::assessment::{Assessment, AttackValue};

const FADE: f32 = 0.8;
/// A friend in the way has to step aside first.
const PAST_A_FRIEND: f32 = 0.4;

/// For one rank.
pub struct InfluenceMap([f32; Point::COUNT]);

/// For each point, those one move away. A move can be made either way.
pub struct Adjacency([PointSet; Point::COUNT]);

impl Adjacency {
    pub fn new(assessment: &Assessment, turns_corners: bool) -> Self {
        let mut adjacency = [PointSet::EMPTY; Point::COUNT];
        for at in assessment.board.points {
            let reach = movement::reach(assessment.board, &assessment.occupied, at, turns_corners);
            adjacency[at.index()] = reach - assessment.board.headquarters;
        }
        Self(adjacency)
    }
}

impl InfluenceMap {
    /// Spreads outwards from the enemy's pieces until no point gains.
    pub fn new(assessment: &Assessment, adjacency: &Adjacency, rank: Rank) -> Self {
        let targets = assessment.enemies - assessment.board.camps;
        let walls = assessment.occupied - targets - (assessment.friends & assessment.mobile);
        let mut prospects = [None; Point::COUNT];
        for at in targets {
            prospects[at.index()] = Some(assessment.attack(rank, at));
        }
        let mut influence = [0.0; Point::COUNT];
        let mut changed = targets;
        while !changed.is_empty() {
            for at in std::mem::take(&mut changed) {
                let onward = influence[at.index()];
                let arriving = match prospects[at.index()] {
                    // Spoils on the way are not added up, or going to and fro would count them twice.
                    Some(AttackValue { gain, wins, .. }) => gain.max(wins * onward + gain.min(0.0)),
                    None if assessment.friends.contains(at) => PAST_A_FRIEND * onward,
                    None => onward,
                };
                for from in adjacency.0[at.index()] - walls {
                    if FADE * arriving > influence[from.index()] {
                        influence[from.index()] = FADE * arriving;
                        changed.insert(from);
                    }
                }
            }
        }
        Self(influence)
    }

    pub fn at(&self, point: Point) -> f32 {
        self.0[point.index()]
    }
}
