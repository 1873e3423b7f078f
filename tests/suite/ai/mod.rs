//! The computer players, and what they deduce.

mod deduction;
mod flip;
mod marshal;
mod net;
mod partner;
mod soldier;
mod styles;

use siguo_ai::{
    Level,
    Level::{Marshal, Officer, Recruit, Soldier},
    knowledge::Memory,
    league::Tactic,
};
use siguo_arena::Contender;
use siguo_rules::{BoardKind, Rules, Viewer};

use crate::support::{contest, scene::duel, seeded::tables};

#[test]
fn every_level_beats_random_at_every_kind_of_table() {
    for level in [Recruit, Officer, Marshal] {
        let score = |rules| {
            contest(Contender::Own(level.plain()), Contender::Random, rules, 4, 1)
                .play(|_, _| ())
                .unwrap()
                .score()
        };
        let scores: Vec<f64> = tables().into_iter().map(score).collect();
        assert!(scores.iter().all(|&score| score >= 0.75), "{level}: {scores:?}");
    }
}

/// Too few games to hold the levels to their figures, but enough to notice a broken model.
#[test]
fn each_level_beats_the_one_below() {
    // With so few nodes, the levels that search are one and the same.
    for pair in Level::ALL[..4].windows(2) {
        let [below, above] = [pair[0], pair[1]].map(|level| Contender::Own(level.plain()));
        let tally = contest(above, below, Rules::default(), 40, 2).play(|_, _| ()).unwrap();
        assert!(tally.score() > 0.55, "{pair:?}: {tally:?}");
        assert!(pair[1] == Soldier || tally.undone_share() < 0.05, "{pair:?}: {tally:?}");
    }
}

#[test]
fn a_side_that_waits_is_seen_to_be_idle_and_is_not_drawn_with() {
    for tactic in [Tactic::Waiter, Tactic::Pacifist] {
        let duels = contest(
            Contender::Own(Marshal.plain()),
            Contender::League(tactic),
            duel(BoardKind::Classic),
            4,
            3,
        );
        for game in (0..4).map(|number| duels.game(number)) {
            let memory = Memory::of(&game.table.view(Viewer::Spectator));
            let enemies = duels.rules.seats().minus(game.side);
            assert_eq!(game.tally().draws, 0, "{tactic}");
            assert!(tactic == Tactic::Waiter || memory.idleness(enemies) > memory.idleness(game.side));
        }
    }
}
