//! What the policy network is told of a piece standing on a point.

use siguo_rules::{Cell, Point, PointSet, Rank};

use super::{Exchange, Features, WORTH, terrain::FAR, worth};
use crate::net::{Inputs, raise_to};

pub const STEPS: usize = FAR as usize + 1;

/// Of what an enemy means for the mover, this many numbers tell of its threat.
const THREAT: usize = 10;

/// Many places have the same pieces in reach, so what each piece means is worked out once.
pub struct Places<'a> {
    features: &'a Features<'a>,
    /// The mover's point and rank.
    mover: Option<(Point, Rank)>,
    /// By point, for those in `known`. An enemy's holds only for this mover.
    meanings: [[f32; 16]; Point::COUNT],
    known: PointSet,
}

pub fn urgency(distance: u8) -> f32 {
    2.0 / f32::from(distance.max(1))
}

impl<'a> Places<'a> {
    pub fn new(features: &'a Features) -> Self {
        Self { features, mover: None, meanings: [[0.0; 16]; Point::COUNT], known: PointSet::EMPTY }
    }

    pub fn pick_up(&mut self, at: Point, rank: Rank) {
        (self.mover, self.known) = (Some((at, rank)), self.known - self.features.enemies);
    }

    pub fn describe(&mut self, inputs: &mut Inputs, at: Point) {
        let (features, (from, rank)) = (self.features, self.mover.expect("a piece has been picked up"));
        inputs.one_of(zone(features, at), 3 * Cell::COUNT + Cell::ROWS + 3);
        // Lines run both ways: whatever the mover would reach from here reaches it too.
        let (reach, in_camp) = (features.reach.without(at, from), features.board.camps.contains(at));
        let enemies = reach & features.enemies;
        let friends = (reach & features.occupied) - features.enemies - features.board.headquarters;
        inputs.values([f32::from(in_camp), (reach - features.occupied).len() as f32 / 12.0]);

        ((enemies | friends) - self.known).iter().for_each(|point| {
            let is_enemy = features.enemies.contains(point);
            self.meanings[point.index()] =
                if is_enemy { enemy(features, rank, point) } else { friend(features, point) };
        });
        self.known |= enemies | friends;
        if enemies.is_empty() {
            inputs.skip(17);
        } else {
            let mut most: [f32; 16] = self.most(enemies);
            if in_camp {
                most[..THREAT].fill(0.0);
            }
            inputs.values(most);
            inputs.value((enemies.len() - 1) as f32 / 2.0);
        }
        let mut most: [f32; 11] = self.most(friends);
        most[6] = f32::from(is_in_partners_way(features, at, friends));
        most[10] = f32::from(at.home().is_some_and(|(owner, _)| features.roles[3] == Some(owner)));
        inputs.values(most);
        self.describe_fronts(inputs, rank, at, reach);
    }

    #[inline(always)]
    fn most<const N: usize>(&self, pieces: PointSet) -> [f32; N] {
        let mut most = [0.0; 16];
        pieces.iter().for_each(|point| raise_to(&mut most, &self.meanings[point.index()]));
        *most.first_chunk().expect("there are 16")
    }

    fn describe_fronts(&self, inputs: &mut Inputs, rank: Rank, at: Point, reach: PointSet) {
        let features = self.features;
        for (role, seat) in features.roles.into_iter().enumerate() {
            let Some(front) =
                seat.filter(|&seat| features.standing.contains(seat)).map(|seat| &features.fronts[seat])
            else {
                inputs.skip(STEPS + 6);
                continue;
            };
            let (distance, is_ours) = (front.distances[at.index()], role % 2 == 0);
            inputs.maybe((distance < if is_ours { 5 } else { FAR }).then_some(distance.into()), STEPS);
            let on_rails = f32::from(front.rails.contains(at));
            inputs.values([on_rails, on_rails * front.engineer]);
            let Some((near, raider)) =
                front.raider.filter(|&(near, raider)| is_ours && near <= 6 && reach.contains(raider))
            else {
                inputs.skip(4);
                continue;
            };
            let (held, struck) = (
                Exchange::defending(rank, features.odds(raider)),
                Exchange::attacking(rank, features.odds(raider)),
            );
            let blocks = f32::from(distance < near) * urgency(near);
            inputs.values([
                urgency(near),
                blocks,
                blocks * (1.0 - held.loses),
                urgency(near) * (1.0 - struck.loses),
            ]);
        }
    }
}

/// A cell of the mover's, an enemy's or the partner's home, a row of an empty home, or a part of the centre.
fn zone(features: &Features, at: Point) -> usize {
    match at.home() {
        Some((owner, cell)) if features.standing.contains(owner) => {
            let cell = if features.fronts[owner].on_the_right { cell.mirrored() } else { cell };
            let home = usize::from(owner != features.seat) + usize::from(features.roles[2] == Some(owner));
            home * Cell::COUNT + cell.index()
        }
        Some((_, cell)) => 3 * Cell::COUNT + cell.row(),
        None => 3 * Cell::COUNT + Cell::ROWS + usize::from(at.grid().0 == 8) + usize::from(at.grid().1 == 8),
    }
}

fn enemy(features: &Features, rank: Rank, at: Point) -> [f32; 16] {
    let (odds, id, memory, mut meaning) = (features.odds(at), features.id(at), features.memory, [0.0; 16]);
    if !features.board.headquarters.contains(at) {
        let met = Exchange::defending(rank, odds);
        let danger = met.loses + met.trades;
        meaning[..THREAT].copy_from_slice(&[
            1.0,
            met.loses,
            met.trades,
            -met.gain * 2.0,
            danger * f32::from(memory.moves[id.index()] > 0),
            danger * f32::from(memory.recent[id.seat()][0].is_some_and(|last| last.to == at)),
            danger * f32::from(features.roles[1] == Some(id.seat())),
            f32::from(memory.wins[id.index()] > 0),
            odds[Rank::Bomb.index()],
            odds[Rank::Engineer.index()],
        ]);
    }
    if features.board.camps.contains(at) {
        meaning[THREAT] = 1.0;
    } else {
        let (met, flag, mine) =
            (Exchange::attacking(rank, odds), odds[Rank::Flag.index()], odds[Rank::Mine.index()]);
        meaning[THREAT + 1..].copy_from_slice(&[1.0, met.wins, met.gain * 2.0, flag, mine]);
    }
    meaning
}

fn friend(features: &Features, at: Point) -> [f32; 16] {
    let (odds, mut meaning) = (features.odds(at), [0.0; 16]);
    let bomb = odds[Rank::Bomb.index()];
    let strength = (worth(odds) - bomb * WORTH[Rank::Bomb.index()]) * (1.0 - odds[Rank::Mine.index()]);
    let threats = features.threats_to(at);
    if !threats.is_empty() {
        meaning[7..9]
            .copy_from_slice(&[worth(odds), f32::from(features.memory.wins[features.id(at).index()] > 0)]);
    }
    if features.id(at).seat() == features.seat {
        let loss = |enemy| -Exchange::defending(features.rank(at), features.odds(enemy)).gain * 2.0;
        meaning[9] = threats.iter().map(loss).fold(0.0, f32::max);
        let exposed = if features.board.camps.contains(at) { 0.0 } else { worth(odds) };
        meaning[..3].copy_from_slice(&[strength, bomb, exposed]);
    } else {
        meaning[3..6].copy_from_slice(&[1.0, strength, bomb]);
    }
    meaning
}

/// Whether the point is nearer to an enemy's flag than the piece that the partner has just moved, which is in reach.
fn is_in_partners_way(features: &Features, at: Point, friends: PointSet) -> bool {
    let Some(partner) = features.roles[2] else { return false };
    let Some(active) = features.memory.recent[partner][0].map(|last| last.to) else { return false };
    (friends & features.occupancy[partner]).contains(active)
        && features.rules.enemies(features.seat).iter().any(|enemy| {
            let distances = &features.fronts[enemy].distances;
            distances[at.index()] < distances[active.index()]
        })
}
