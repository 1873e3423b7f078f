//! The value of a position in which every rank is known or guessed: its situation, and what each piece adds.

use siguo_rules::{BySeat, PieceId, Position, Rank, Seat};

use super::{
    Features,
    army::{PIECE_INPUTS, describe_piece, describe_table},
    place::Places,
    situation, worth,
};
use crate::{
    knowledge::{Memory, Odds},
    models::ActorCritic,
    net,
    net::Inputs,
};

const SEAT_INPUTS: u16 = 450;
pub const PIECES_INPUTS: u16 = 460;

pub struct Appraisal {
    pub situation: Inputs,
    /// A leaf for each piece, described from its owner's side, so that every piece teaches the same network.
    pub pieces: Inputs,
    /// What each leaf counts for the side to move.
    pub signs: Vec<f32>,
}

/// Keeps a piece's output near one, where the network's integers are precise enough to be summed.
const PIECE_WEIGHT: f32 = 0.125;

impl Appraisal {
    /// `seen` is what each seat makes of each piece: a hidden rank is worth more than a known one.
    pub fn new(position: &Position, memory: &Memory, seen: &BySeat<[Odds; PieceId::COUNT]>) -> Self {
        let truth = situation::true_odds(position);
        let mut features = Features::of_position(position, &truth, memory);
        let situation = situation::describe(&features);
        let mut appraisal = Self { situation, pieces: Inputs::default(), signs: Vec::with_capacity(96) };
        appraisal.pieces.values.reserve(features.occupied.len() * 48 + 256);
        let armies = BySeat::from_fn(|seat| {
            let mut army = [0.0; Rank::COUNT];
            let in_play = features.occupancy[seat] - features.board.headquarters;
            in_play.iter().for_each(|at| army[features.rank(at).index()] += 0.5);
            army
        });
        for (wait, seat) in features.roles.into_iter().enumerate() {
            if let Some(seat) = seat.filter(|&seat| features.standing.contains(seat)) {
                features.look_from(seat);
                appraisal.describe_seat(&features, wait, &armies, seen);
            }
        }
        appraisal
    }

    /// `wait` is how many seats are before it in the order of play.
    fn describe_seat(
        &mut self,
        features: &Features,
        wait: usize,
        armies: &BySeat<Odds>,
        seen: &BySeat<[Odds; PieceId::COUNT]>,
    ) {
        let (inputs, seat) = (&mut self.pieces, features.seat);
        let enemy_army = describe_table(inputs, features);
        inputs.start(PIECE_INPUTS);
        inputs.one_of(wait, 4);
        inputs.values(armies[seat]);
        inputs.values(features.roles[2].map_or([0.0; Rank::COUNT], |partner| armies[partner]));
        inputs.values(enemy_army.map(|count| count / 4.0));
        inputs.close(0, false, SEAT_INPUTS);

        let is_watching = |enemy: &Seat| features.standing.contains(*enemy);
        let watchers = features.rules.enemies(seat).iter().filter(is_watching);
        let (share, mut places) = (1.0 / watchers.clone().count() as f32, Places::new(features));
        for at in features.occupancy[seat] {
            let rank = features.rank(at);
            if rank != Rank::Flag && features.board.headquarters.contains(at) {
                continue;
            }
            describe_piece(inputs, features, &mut places, at, &enemy_army);
            let mut looks = [0.0; Rank::COUNT];
            watchers
                .clone()
                .for_each(|enemy| net::add_scaled(&mut looks, &seen[enemy][features.id(at).index()], share));
            let [commander, .., bomb, mine, _] = looks;
            inputs.start(SEAT_INPUTS);
            inputs.values([looks[rank.index()], worth(&looks), commander, bomb, mine]);
            inputs.close(1, true, PIECES_INPUTS);
            self.signs.push(if wait.is_multiple_of(2) { PIECE_WEIGHT } else { -PIECE_WEIGHT });
        }
    }

    /// Says how much the side to move is the better player: 1 against a weak side, and −1 as that side.
    pub fn give_edge(&mut self, edge: f32) {
        self.situation.add(situation::VALUE_INPUTS - 1, edge);
    }

    /// The log of the odds that the side to move wins.
    pub fn logit(&self, nets: &ActorCritic) -> f32 {
        self.sum(&nets.value.outputs(&self.situation), &nets.pieces.outputs(&self.pieces))
    }

    pub fn sum(&self, situation: &[[f32; 1]], pieces: &[[f32; 1]]) -> f32 {
        situation[0][0] + pieces.iter().zip(&self.signs).map(|([piece], sign)| piece * sign).sum::<f32>()
    }
}
