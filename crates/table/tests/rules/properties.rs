//! What holds in every game, under every rule set.

use fastrand::Rng;
use proptest::prelude::*;
use siguo_rules::{
    Action, Entry, Fate, GameState, Millis, Mode, Move, Point, Position, Rules, Seat, Track, Viewer,
    movement, route,
};
use siguo_table::Table;
use siguo_test_support::{
    seeded::{any_rules, cases, deal, lively_move, playout},
    table::{TableExt, viewers},
};

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn the_entities_the_search_position_and_a_view_agree(rules in any_rules(), seed: u64) {
        let setup = deal(Rules { mode: Mode::Open, ..rules }, seed);
        let (mut table, mut position, mut rng) = (Table::new(setup), Position::start(&setup), Rng::with_seed(seed));
        let (mut view, all_points) = (table.public(), Point::all().collect::<Vec<_>>());
        while !position.is_over() {
            let (seat, legal) = (position.turn_state().turn, position.legal_moves());
            prop_assert_eq!(table.count_choices(), legal.len());
            prop_assert_eq!(movement::random_move(&position, seat, &mut rng.clone()), rng.clone().choice(legal.clone()));
            let wild = Move { from: legal[rng.usize(..legal.len())].from, to: *rng.choice(&all_points).unwrap() };
            if !legal.contains(&wild) {
                prop_assert!(table.act(0, seat, Action::Move(wild)).is_err(), "{}", wild);
            }
            if rng.u8(..60) == 0 {
                position.pass();
                table.act(0, seat, Action::Pass).unwrap();
            } else {
                let step = lively_move(&position, &mut rng).unwrap();
                position.play(step);
                table.play(&[step]);
            }
            table.update(&mut view);
            let living = view.pieces().filter(|piece| piece.fate == Fate::Alive);
            let pieces = living.map(|piece| (piece.id, piece.rank.unwrap(), piece.at));
            prop_assert_eq!(Position::new(setup.rules, *view.progress(), pieces), position);
        }
    }

    #[test]
    fn living_and_lost_pieces_make_25_after_every_move(rules in any_rules(), seed: u64) {
        let setup = deal(rules, seed);
        let (mut table, mut position) = (Table::new(setup), Position::start(&setup));
        let mut view = table.view(Viewer::Seat(setup.first));
        for step in playout(&setup, seed).0 {
            position.play(step);
            table.play(&[step]);
            table.update(&mut view);
            prop_assert_eq!(view.occupancy(), position.occupancy());
            for seat in rules.seats().iter() {
                let lost = view.army(seat).filter(|piece| piece.fate != Fate::Alive).count();
                prop_assert_eq!(position.occupancy()[seat].len() + lost, 25);
            }
        }
    }

    #[test]
    fn every_route_is_one_step_or_runs_on_rails_over_empty_points(rules in any_rules(), seed: u64) {
        let (mut table, board) = (Table::new(deal(rules, seed)), rules.board.graph());
        table.play(&playout(&table.record().setup, seed).0);
        for played in table.public().moves() {
            let way = route(board, played.occupied, played.step);
            prop_assert_eq!((way[0], way[way.len() - 1]), (played.step.from, played.step.to));
            prop_assert!(way[1..way.len() - 1].iter().all(|&at| !played.occupied.contains(at)));
            for pair in way.windows(2) {
                let edge = board.edges.iter().find(|edge| pair.iter().all(|end| edge.ends.contains(end)));
                prop_assert!(edge.is_some_and(|edge| way.len() == 2 || edge.track == Track::Rail), "{:?}", way);
            }
        }
    }

    #[test]
    fn a_record_of_any_actions_at_any_times_plays_back_to_the_same_game(rules in any_rules(), seed: u64) {
        let (mut live, mut rng, mut at) = (Table::new(deal(rules, seed)), Rng::with_seed(seed), Millis::ZERO);
        let actions = [Action::Pass, Action::OfferDraw, Action::AcceptDraw, Action::RefuseDraw];
        while live.turn_state().ending.is_none() {
            at = at + Millis(rng.u64(..9000));
            let action = match rng.u8(..100) {
                0 => Action::Surrender,
                1..50 => Action::Move(live.idle_move()),
                _ => rng.choice(actions).unwrap(),
            };
            let seat = rng.choice(Seat::ALL).unwrap();
            live.advance_to(at);
            let foreseen = action.check(&live.view(Viewer::Seat(seat)), seat, at);
            prop_assert_eq!(live.submit(Entry { at, seat, action }), foreseen);
        }
        let mut again = Table::new(live.record().setup);
        for &entry in &live.record().entries {
            prop_assert_eq!(again.enter(entry), Ok(()));
        }
        for viewer in viewers() {
            let (live, again) = (live.view(viewer), again.view(viewer));
            prop_assert_eq!((live.progress(), live.moves()), (again.progress(), again.moves()));
        }
    }
}
