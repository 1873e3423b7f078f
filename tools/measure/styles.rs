//! What sets the styles apart.

use rayon::prelude::*;
use siguo_ai::{Budget, Level, PlayStyle, knowledge::Beliefs};
use siguo_arena::{ArenaGame, Contender, Match};
use siguo_layouts::home::Flank;
use siguo_replays::Timeline;
use siguo_rules::{Fate, GameState, Rank, Rules, Seat};

const OPENING: usize = 40;

pub fn print(level: Level, games: u32, budget: Budget) {
    let plain = Contender::Own(level.plain());
    for personality in [level.plain()].into_iter().chain(PlayStyle::ALL.map(|style| level.with(style))) {
        let own = Contender::Own(personality);
        let itself = Match { budget, ..Match::new(own.clone(), own.clone(), Rules::default(), games, 13) };
        let counts =
            (0..games / 4).into_par_iter().map(|deal| count(&itself.game(Match::separate_deal(deal))));
        let [fights, on_flank, bits, pieces] =
            counts.reduce(|| [0.0; 4], |a, b| std::array::from_fn(|at| a[at] + b[at]));
        print!(
            "{personality}: {:.1} fights, {:.0}% from the commander's flank, {:.2} bits",
            fights / (games / 4) as f32,
            100.0 * on_flank / fights,
            bits / pieces
        );
        if personality.style.is_some() {
            let tally = Match { b: plain.clone(), ..itself }.play(|_, _| ()).expect("no engine plays");
            print!(", {:+.0} Elo {:+.0?}", tally.elo(), tally.elo_interval());
        }
        println!();
    }
}

/// The opening's fights, and those begun by a piece from its commander's flank. Then south's surprise at the living
/// enemies after every 40th move, and their number.
fn count(game: &ArenaGame) -> [f32; 4] {
    let (record, mut counts) = (game.table.record(), [0.0; 4]);
    let (timeline, layout) = (Timeline::new(record), |seat| record.setup.layouts[seat].expect("four play"));
    let opening = timeline.knowledge(OPENING.min(timeline.last_step()), Seat::South);
    for attacker in opening.moves().iter().filter(|played| played.fight.is_some()).map(|played| played.piece)
    {
        let commander = layout(attacker.seat()).pieces().find(|&(_, rank)| rank == Rank::Commander);
        counts[0] += 1.0;
        counts[1] +=
            f32::from(commander.is_some_and(|(cell, _)| Flank::of(cell) == Flank::of(attacker.cell())));
    }
    for step in (OPENING..timeline.last_step()).step_by(OPENING) {
        let view = timeline.knowledge(step, Seat::South);
        let beliefs = Beliefs::of(&view);
        let enemies = view.rules().enemies(Seat::South).iter().flat_map(|seat| view.army(seat));
        for id in enemies.filter(|piece| piece.fate == Fate::Alive).map(|piece| piece.id) {
            counts[2] -= beliefs.odds(id)[layout(id.seat()).rank_of(id).index()].log2();
            counts[3] += 1.0;
        }
    }
    counts
}
