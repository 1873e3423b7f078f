//! How near the side's flags are to falling.

use siguo_rules::{Move, Outcome, Point, PointSet, Rank};

use super::assessment::Assessment;

/// An enemy next to a flag counts 1; one that can get there in a move counts this.
const ONE_MOVE_OFF: f32 = 0.2;

pub struct Guard<'a> {
    assessment: &'a Assessment<'a>,
    /// The points next to a flag, with the chance that it is one: a partner's may be hidden.
    doors: Vec<(Point, f32)>,
    peril_now: f32,
}

/// The board as it is, or as a move would leave it.
struct Scene {
    friends: PointSet,
    enemies: PointSet,
    step: Option<Move>,
}

impl<'a> Guard<'a> {
    pub fn new(assessment: &'a Assessment<'a>) -> Self {
        let headquarters = (assessment.friends & assessment.board.headquarters).iter();
        let flags =
            headquarters.map(|at| (at, assessment.odds(at).of(Rank::Flag))).filter(|&(_, flag)| flag > 0.0);
        let doors =
            flags.flat_map(|(at, flag)| assessment.board.neighbours(at).iter().map(move |door| (door, flag)));
        let mut guard = Self { assessment, doors: doors.collect(), peril_now: 0.0 };
        guard.peril_now =
            guard.peril(&Scene { friends: assessment.friends, enemies: assessment.enemies, step: None });
        guard
    }

    /// How much peril a move takes away if it ends like this; a move to an empty point is as one won.
    pub fn relief(&self, step: Move, outcome: Outcome) -> f32 {
        let Assessment { mut friends, mut enemies, .. } = *self.assessment;
        friends.remove(step.from);
        if outcome.defender_falls() {
            enemies.remove(step.to);
        }
        if !outcome.attacker_falls() {
            friends.insert(step.to);
        }
        self.peril_now - self.peril(&Scene { friends, enemies, step: Some(step) })
    }

    fn peril(&self, scene: &Scene) -> f32 {
        self.doors.iter().map(|&(door, flag)| flag * self.peril_at(door, scene)).sum()
    }

    fn peril_at(&self, door: Point, scene: &Scene) -> f32 {
        if scene.enemies.contains(door) {
            return 1.0;
        }
        let stood_on = scene.step.filter(|step| step.to == door).map_or(door, |step| step.from);
        let keeper = scene.friends.contains(door).then(|| self.assessment.odds(stood_on));
        let raiders = self.assessment.attackers(door, scene.friends | scene.enemies) & scene.enemies;
        let gets_in = |raider| keeper.map_or(1.0, |keeper| self.assessment.odds(raider).beats(keeper));
        ONE_MOVE_OFF * raiders.iter().map(gets_in).fold(0.0, f32::max)
    }
}
