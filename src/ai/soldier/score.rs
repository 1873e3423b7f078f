//! A move's score, in the units of a piece's worth.

use super::{
    guard::Guard,
    manners::{manners, recent_moves},
    odds::worth,
    outlook::{Outlook, Prospect},
    pull::{Pull, Ways},
};
use crate::rules::{Field, Mode, Move, Outcome, Played, Point, PointSet, Rank};

/// What an enemy next to one of the side's flags costs: a little less than taking a flag gains.
const PERIL: f32 = 450.0;
/// An attack still to come counts for less than one made now.
const PROGRESS: f32 = 0.7;
/// How often an enemy makes an attack that would pay, when it sees our ranks and when it does not.
const PUNISHED_IN_THE_OPEN: f32 = 0.8;
const PUNISHED_IN_THE_DARK: f32 = 0.35;

pub struct Scorer<'a> {
    outlook: &'a Outlook<'a>,
    guard: Guard<'a>,
    pulls: [Option<Pull>; Rank::COUNT],
    recent: Vec<Played>,
}

impl<'a> Scorer<'a> {
    pub fn new(outlook: &'a Outlook<'a>) -> Self {
        let (straight, turning) = (Ways::new(outlook, false), Ways::new(outlook, true));
        let pulls = Rank::ALL.map(|rank| {
            let ways = if rank == Rank::Engineer { &turning } else { &straight };
            let has_one = outlook.own_mobile().iter().any(|at| outlook.view.rank_at(at) == Some(rank));
            has_one.then(|| Pull::new(outlook, ways, rank))
        });
        Self { outlook, guard: Guard::new(outlook), pulls, recent: recent_moves(outlook) }
    }

    pub fn score(&self, step: Move) -> f32 {
        let outlook = self.outlook;
        let rank = outlook.view.rank_at(step.from).expect("a seat sees its own ranks");
        let pull = self.pulls[rank.index()].as_ref().expect("each rank that can move has a pull");
        let Prospect { gain, wins, trades } = if outlook.enemies.contains(step.to) {
            outlook.attack(rank, step.to)
        } else {
            let gain = manners(outlook, &self.recent, step, rank) - outlook.freezing(rank, step.to);
            Prospect { gain, wins: 1.0, trades: 0.0 }
        };

        let progress = wins * pull.at(step.to) - pull.at(step.from);
        let vacated = outlook.occupied - PointSet::of(step.from);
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
        let outlook = self.outlook;
        if outlook.board.camps.contains(at) {
            return 0.0;
        }
        let stake = outlook.stake(rank);
        let loss = |attacker: Rank| match Outcome::of(attacker, rank) {
            Outcome::AttackerWon if attacker.is_mobile() => stake,
            Outcome::BothFell if attacker.is_mobile() => (stake - worth(attacker)).max(0.0),
            _ => 0.0,
        };
        let attackers = outlook.attackers(at, occupied) - PointSet::of(at);
        let worst = attackers.iter().map(|from| outlook.odds(from).mean(loss)).fold(0.0, f32::max);
        let is_open = outlook.view.rules().mode == Mode::Open;
        let punished = if is_open { PUNISHED_IN_THE_OPEN } else { PUNISHED_IN_THE_DARK };
        worst * punished * (1.0 - outlook.restlessness())
    }
}
