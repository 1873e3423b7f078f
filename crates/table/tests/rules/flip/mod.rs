//! The flip game.

mod model;

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use model::{Model, point};
use siguo_rules::{
    Action, Ending, Event, GameState, Move, Rules,
    Seat::{North, South},
    Setup, Viewer,
    flip::{FlagTaker, Options, Shuffle},
    movement,
};
use siguo_table::Table;
use siguo_test_support::table::{TableExt, viewers};

fn start(options: Options, rng: &mut Rng) -> (Table, Model) {
    let shuffle = Shuffle::random(|| rng.u64(..));
    let turn = if rng.bool() { South } else { North };
    let table = Table::new(Setup::shuffled(Rules::of_flip(options), turn, shuffle));
    let view = table.public();
    let lying = |square| Some((square, (shuffle.tile_of(view.piece_at(point(square))?.id), false)));
    let board: BTreeMap<_, _> = model::squares().filter_map(lying).collect();
    assert_eq!(board.len(), 50);
    (table, Model { options, board, souths: None, last_flipped: None, turn, quiet: 0, past: Vec::new() })
}

/// Returns how it ended, and how often a repetition was forbidden.
fn play_beside_the_model(options: Options, rng: &mut Rng) -> (Ending, usize) {
    let (mut table, mut model) = start(options, rng);
    let mut view = table.public();
    let (mut made, mut forbidden) = (Vec::new(), 0);
    while model.result().is_none() {
        let moves = model.moves();
        let step = |&(from, to): &_| Move { from: point(from), to: point(to) };
        let ends = |step: Move| (step.from, step.to);
        let legal = BTreeSet::from_iter(movement::legal_moves(&view, model.turn).into_iter().map(ends));
        assert_eq!(legal, moves.iter().map(step).map(ends).collect(), "{options:?}");

        let stray = (rng.choice(model.board.keys()).copied().unwrap(), (rng.i8(0..12), rng.i8(0..5)));
        let back = made.len().checked_sub(2).map(|index| made[index]).map(|(from, to)| (to, from));
        for tried in back.into_iter().chain([stray]).filter(|tried| !moves.contains(tried)) {
            let refusal = table.act(0, model.turn, Action::Move(step(&tried))).unwrap_err();
            forbidden += usize::from(format!("{refusal:?}").contains("Repetition"));
        }
        let attacks = Vec::from_iter(moves.iter().copied().filter(|(_, to)| model.board.contains_key(to)));
        let back = back.filter(|back| moves.contains(back) && rng.u8(..3) > 0);
        let chosen = back.or(rng.choice(attacks)).or(rng.choice(moves)).unwrap();
        table.act(0, model.turn, Action::Move(step(&chosen))).unwrap();
        table.update(&mut view);
        model.play(chosen.0, chosen.1);
        made.push(chosen);
        for square in model::squares().filter(|_| !view.is_over()) {
            let expected = model
                .board
                .get(&square)
                .map(|&(tile, is_up)| is_up.then_some((tile.rank, tile.colour.paint())));
            let seen = view.piece_at(point(square)).map(|piece| piece.rank.map(|rank| (rank, piece.paint)));
            assert_eq!(seen, expected);
        }
    }
    let ending = view.turn_state().ending.expect("the model's game is over");
    assert_eq!(ending.score(South), model.result(), "{options:?}");
    (ending, forbidden)
}

#[test]
fn every_combination_of_options_plays_as_a_plain_model_does() {
    let mut rng = Rng::with_seed(26);
    let (mut decided, mut drawn, mut forbidden) = (0, 0, 0);
    for flag_taker in FlagTaker::ALL {
        for [first_flip_decides, lowest_clears_mines] in
            [[false, false], [false, true], [true, false], [true, true]]
        {
            for _ in 0..6 {
                let options = Options { first_flip_decides, lowest_clears_mines, flag_taker };
                let (ending, refused) = play_beside_the_model(options, &mut rng);
                decided += usize::from(!ending.winners().is_empty());
                drawn += usize::from(ending.winners().is_empty());
                forbidden += refused;
            }
        }
    }
    assert!(decided > 0 && drawn > 0 && forbidden > 0, "{decided} {drawn} {forbidden}");
}

#[test]
fn nobody_is_told_the_shuffle_before_the_end() {
    let [mut one, other] = [1, 2].map(|seed| {
        let mut rng = Rng::with_seed(seed);
        Table::new(Setup::shuffled(Rules::of_flip(Options::USUAL), South, Shuffle::random(|| rng.u64(..))))
    });
    assert!(viewers().all(|viewer| one.view(viewer) == other.view(viewer)));
    one.act(0, South, Action::Leave).unwrap();
    assert!(one.events(Viewer::Spectator, 0).any(|event| matches!(event, Event::Uncovered(_))));
}
