//! No viewer learns what it may not.

use fastrand::Rng;
use proptest::prelude::*;
use siguo_ai::{
    Budget, Level, PlayStyle, analysis,
    knowledge::{Beliefs, Observer},
};
use siguo_rules::{
    Action, BoardKind, Fate, GameState, Mode, Move, PieceId, Point, Rank, Rules, Seat, Seat::*, Setup, View,
    Viewer, movement,
};
use siguo_table::Table;

use crate::support::{
    scene::duel,
    seeded::{any_rules, cases, deal, playout},
    table::{TableExt, table, viewers},
};

fn armies_seen(view: &View) -> Vec<Seat> {
    Seat::ALL.into_iter().filter(|&seat| view.army(seat).any(|piece| piece.rank.is_some())).collect()
}

#[test]
fn each_mode_shows_a_seat_and_a_spectator_just_the_armies_that_it_should() {
    let seen = |rules, mode| {
        let table = table(Rules { mode, ..rules });
        [Viewer::Seat(South), Viewer::Spectator].map(|viewer| armies_seen(&table.view(viewer)))
    };
    assert_eq!(seen(Rules::default(), Mode::Dark), [vec![South], vec![]]);
    assert_eq!(seen(Rules::default(), Mode::Partners), [vec![South, North], vec![]]);
    assert_eq!(seen(Rules::default(), Mode::Open), [Seat::ALL, Seat::ALL]);
    assert_eq!(seen(duel(BoardKind::Cross), Mode::Partners), [vec![South], vec![]]);
    assert_eq!(seen(duel(BoardKind::Classic), Mode::Open), [[South, North], [South, North]]);
}

#[test]
fn a_defeat_shows_nothing_to_the_defeated_and_nothing_of_them() {
    let mut table = table(Rules::default());
    table.act(90, West, Action::Surrender).unwrap();
    assert_eq!(armies_seen(&table.view(Viewer::Seat(West))), [West]);
    assert_eq!(armies_seen(&table.view(Viewer::Seat(East))), [East]);
}

/// The same deal, with hidden ranks exchanged wherever the game so far cannot tell them apart.
fn twin(mut setup: Setup, view: &View, rng: &mut Rng) -> Setup {
    let moved = |id| view.moves().iter().any(|played| played.piece == id);
    let fought = |id| {
        view.moves()
            .iter()
            .any(|played| played.fight.is_some_and(|(defender, _)| [played.piece, defender].contains(&id)))
    };
    for seat in setup.rules.seats().iter() {
        let layout = setup.layouts[seat].as_mut().unwrap();
        let unknown = view.army(seat).filter(|piece| piece.rank.is_none() && !fought(piece.id));
        let unknown: Vec<PieceId> = unknown.map(|piece| piece.id).collect();
        for _ in 0..100 {
            let Some((&a, &b)) = rng.choice(&unknown).zip(rng.choice(&unknown)) else { break };
            let moves_plainly = |id| !matches!(layout.rank_of(id), Rank::Engineer | Rank::Mine | Rank::Flag);
            if (moves_plainly(a) && moves_plainly(b)) || !(moved(a) || moved(b)) {
                *layout = layout.swapped(a.cell(), b.cell()).unwrap_or(*layout);
            }
        }
    }
    setup
}

proptest! {
    #![proptest_config(cases(32))]

    #[test]
    fn twin_games_give_a_viewer_the_same_events_hints_and_refusals(rules in any_rules(), seed: u64, length in 0..60_usize) {
        prop_assume!(rules.mode != Mode::Open);
        let (setup, mut rng) = (deal(rules, seed), Rng::with_seed(seed));
        let moves = playout(&setup, seed).0;
        let moves = &moves[..length.min(moves.len() - 1)];
        let mut real = Table::new(setup);
        real.play(moves);
        for viewer in viewers() {
            let view = real.view(viewer);
            let mut other = Table::new(twin(setup, &view, &mut rng));
            prop_assert_ne!(other.record().setup, setup);
            other.play(moves);
            prop_assert_eq!(&other.view(viewer), &view);

            let seat = real.turn_state().turn;
            if viewer == Viewer::Seat(seat) {
                let legal = movement::legal_moves(&view, seat);
                prop_assert_eq!([real.count_choices(), other.count_choices()], [legal.len(); 2]);
                let steps = Point::all().flat_map(|from| Point::all().map(move |to| Move { from, to }));
                for step in steps.filter(|step| rng.u8(..16) == 0 && !legal.contains(step)) {
                    let refusal = real.act(0, seat, Action::Move(step));
                    prop_assert!(refusal.is_err());
                    prop_assert_eq!(other.act(0, seat, Action::Move(step)), refusal);
                }
            }
        }
    }

    #[test]
    fn twin_games_give_the_same_seeded_moves_odds_and_chances(rules in any_rules(), seed: u64, length in 0..60_usize) {
        prop_assume!(rules.mode != Mode::Open);
        let setup = deal(rules, seed);
        let moves = playout(&setup, seed).0;
        let moves = &moves[..length.min(moves.len() - 1)];
        let after_moves = |setup| {
            let mut table = Table::new(setup);
            table.play(moves);
            (table.turn_state().turn, table.view(Viewer::Seat(table.turn_state().turn)))
        };
        let opinions = |(seat, view): (Seat, View)| {
            let moves = Vec::from_iter(Level::ALL.map(Level::plain).into_iter().chain(PlayStyle::ALL.map(|style| Level::Officer.with(style))).map(|own| own.seated(seat, seed, Budget::Nodes(200)).choose(&view)));
            (moves, Beliefs::of(&view).odds, analysis::win_chance(&view, &Observer::of(&view), seat, seed))
        };
        let other = twin(setup, &after_moves(setup).1, &mut Rng::with_seed(seed));
        prop_assert_ne!(other, setup);
        prop_assert_eq!(opinions(after_moves(other)), opinions(after_moves(setup)));
    }

    #[test]
    fn until_the_end_a_hidden_army_shows_only_a_fallen_commander_and_the_flag(rules in any_rules(), seed: u64) {
        let setup = deal(rules, seed);
        let (mut table, mut moves) = (Table::new(setup), playout(&setup, seed).0);
        moves.pop();
        table.play(&moves);
        for view in viewers().map(|viewer| table.view(viewer)) {
            let rank_of = |id: PieceId| setup.layouts[id.seat()].unwrap().rank_of(id);
            let fell = |seat, rank| {
                view.army(seat).any(|piece| rank_of(piece.id) == rank && matches!(piece.fate, Fate::Fell { .. }))
            };
            for piece in view.pieces() {
                let (seat, rank) = (piece.id.seat(), rank_of(piece.id));
                let public = match rank {
                    Rank::Commander => fell(seat, Rank::Commander),
                    Rank::Flag => fell(seat, Rank::Commander) || fell(seat, Rank::Flag),
                    _ => false,
                };
                let known = public || view.rules().visible_to(view.viewer()).contains(seat);
                prop_assert_eq!(piece.rank, known.then_some(rank));
            }
        }
    }
}
