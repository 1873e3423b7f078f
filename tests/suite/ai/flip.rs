//! The computer's play of the flip game.

use fastrand::Rng;
use siguo_ai::{Budget, Level, flip::choose};
use siguo_arena::Contender;
use siguo_rules::{
    Move, Rules, Seat, Setup, Viewer,
    flip::{Options, Shuffle},
};
use siguo_table::Table;

use crate::support::{contest, table::TableExt};

const RULES: Rules = Rules::of_flip(Options::USUAL);

fn move_of(level: Level, table: &Table) -> Move {
    let seat = table.turn_state().turn;
    choose(level, Budget::Nodes(50), &table.view(Viewer::Seat(seat)), seat, &mut Rng::with_seed(7)).unwrap()
}

#[test]
fn each_level_makes_the_same_move_however_the_face_down_pieces_lie() {
    let mut rng = Rng::with_seed(3);
    let shuffle = Shuffle::random(|| rng.u64(..));
    let mut table = Table::new(Setup::shuffled(RULES, Seat::South, shuffle));
    let mut made = Vec::new();
    for _ in 0..40 {
        let flipped = made.iter().filter(|step: &&Move| step.is_flip()).map(|step| step.to).collect();
        let other = shuffle.reshuffled(flipped, || rng.u64(..));
        assert_ne!(other, shuffle);
        let mut twin = Table::new(Setup::shuffled(RULES, Seat::South, other));
        twin.play(&made);
        assert_eq!(
            Level::ALL.map(|level| move_of(level, &twin)),
            Level::ALL.map(|level| move_of(level, &table))
        );
        made.push(move_of(Level::Officer, &table));
        table.play(&made[made.len() - 1..]);
    }
}

/// Too few games to hold the levels to their figures, but enough to notice a broken evaluation.
#[test]
fn each_level_beats_the_one_below() {
    for pair in Level::ALL[..4].windows(2) {
        let [below, above] = [pair[0], pair[1]].map(|level| Contender::Own(level.plain()));
        let tally = contest(above, below, RULES, 60, 2).play(|_, _| ()).unwrap();
        assert!(tally.score() > 0.55, "{pair:?}: {tally:?}");
    }
}
