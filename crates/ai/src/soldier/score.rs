//! A move's score, in the units of a piece's worth.

use siguo_rules::{GameState, Mode, Move, Outcome, Played, Point, PointSet, Rank};

use super::{
    assessment::{Assessment, AttackValue},
    guard::Guard,
    influence::{Adjacency, InfluenceMap},
    odds::worth,
    preferences::{preferences, recent_moves},
};

/// What an enemy next to one of the side's flags costs: a little less than taking a flag gains.
const PERIL: f32 = 450.0;
/// An attack still to come counts for less than one made now.
const PROGRESS: f32 = 0.7;
/// How often an enemy makes an attack that would pay, when it sees our ranks and when it does not.
const PUNISHED_IN_THE_OPEN: f32 = 0.8;
const PUNISHED_IN_THE_DARK: f32 = 0.35;

pub struct Scorer<'a> {
    assessment: &'a Assessment<'a>,
    guard: Guard<'a>,
    influences: [Option<InfluenceMap>; Rank::COUNT],
    recent: Vec<Played>,
}

impl<'a> Scorer<'a> {
    pub fn new(assessment: &'a Assessment<'a>) -> Self {
        let (straight, turning) = (Adjacency::new(assessment, false), Adjacency::new(assessment, true));
        let influences = Rank::ALL.map(|rank| {
            let adjacency = if rank == Rank::Engineer { &turning } else { &straight };
            let has_one = assessment.own_mobile().iter().any(|at| assessment.view.rank_at(at) == Some(rank));
            has_one.then(|| InfluenceMap::new(assessment, adjacency, rank))
        });
        Self { assessment, guard: Guard::new(assessment), influences, recent: recent_moves(assessment) }
    }

    pub fn score(&self, step: Move) -> f32 {
        let assessment = self.assessment;
        let rank = assessment.view.rank_at(step.from).expect("a seat sees its own ranks");
        let influence = self.influences[rank.index()].as_ref().expect("each rank that can move has a pull");
        let AttackValue { gain, wins, trades } = if assessment.enemies.contains(step.to) {
            assessment.attack(rank, step.to)
        } else {
            let gain = preferences(assessment, &self.recent, step, rank) - assessment.freezing(rank, step.to);
            AttackValue { gain, wins: 1.0, trades: 0.0 }
        };

        let progress = wins * influence.at(step.to) - influence.at(step.from);
        let vacated = assessment.occupied - PointSet::of(step.from);
        let safety = self.danger(rank, step.from, vacated) - wins * self.danger(rank, step.to, vacated);
        let endings = [
            (Outcome::AttackerWon, wins),
            (Outcome::BothFell, trades),
            (Outcome::AttackerFell, 1.0 - wins - trades),
        ];
        let possible = endings.into_iter().filter(|&(_, chance)| chance > 0.0);
        let relief: f32 = possible.map(|(outcome, chance)| chance * self.guard.relief(step, outcome)).sum();
        gain + PROGRESS * progress + safety + PERIL * relief
    }

    /// What a piece on this point may expect to lose to the worst of its attackers.
    fn danger(&self, rank: Rank, at: Point, occupied: PointSet) -> f32 {
        let assessment = self.assessment;
        if assessment.board.camps.contains(at) {
            return 0.0;
        }
        let stake = assessment.stake(rank);
        let loss = |attacker: Rank| match Outcome::of(attacker, rank) {
            Outcome::AttackerWon if attacker.is_mobile() => stake,
            Outcome::BothFell if attacker.is_mobile() => (stake - worth(attacker)).max(0.0),
            _ => 0.0,
        };
        let attackers = assessment.attackers(at, occupied) - PointSet::of(at);
        let worst = attackers.iter().map(|from| assessment.odds(from).mean(loss)).fold(0.0, f32::max);
        let is_open = assessment.view.rules().mode == Mode::Open;
        let punished = if is_open { PUNISHED_IN_THE_OPEN } else { PUNISHED_IN_THE_DARK };
        worst * punished * (1.0 - assessment.restlessness())
    }
}
