//! How hard the campaign's tables are for a computer in the player's seat.

use fastrand::Rng;
use rayon::prelude::*;
use siguo_ai::{Budget, Level};
use siguo_arena::{ArenaGame, Seated, Tally};
use siguo_career::campaign::Stage;
use siguo_language::Language;
use siguo_rules::{BySeat, Rules, Seat, Setup};

pub fn print(level: Level, tables: &[u8], games: u32, budget: Budget) {
    for &number in tables {
        let stage = Stage::of(number).expect("the campaign has that table");
        let tally: Tally =
            (0..games).into_par_iter().map(|game| play(stage, level, budget, game).tally()).sum();
        let [low, high] = tally.interval().map(|end| 100.0 * end);
        println!(
            "{number} {}: {:.0}% ({low:.0}–{high:.0})",
            stage.text("name", Language::En),
            100.0 * tally.score()
        );
    }
}

fn play(stage: &Stage, level: Level, budget: Budget, game: u32) -> ArenaGame {
    let (mut rng, rules) =
        (Rng::with_seed(game.into()).fork(), Rules { move_seconds: None, ..stage.options().rules() });
    let player = |seat| stage.computers()[seat].unwrap_or(level.plain());
    let setup = Setup::new(rules, Seat::South, |seat| {
        let layout = player(seat).deploy(&mut rng);
        if seat == Seat::South { stage.allowed(layout) } else { layout }
    });
    let seated = |seat| {
        rules.seats().contains(seat).then(|| Seated::Own(player(seat).seated(seat, rng.u64(..), budget)))
    };
    ArenaGame::play(setup, rules.side(Seat::South), BySeat::from_fn(seated), false)
}
