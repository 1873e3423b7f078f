//! What can be known of hidden pieces.

use proptest::prelude::*;
use rayon::prelude::*;
use siguo_ai::knowledge::{Beliefs, Clue, Deduction, Observer, RankSet};
use siguo_replays::import;
use siguo_rules::{
    Action, Entry, Event, Fate, GameState, Layout, Mark, Millis, Mode, Move, Outcome, PieceId, Rank, Record,
    Seat::{South, West},
    Viewer,
};
use siguo_table::Table;

use crate::support::{
    real_games,
    seeded::{any_rules, cases, deal, playout},
    stage::{Stage, at},
};

/// Deduction changes only with a piece's first move, an engineer's turn, a fight or a defeat, and only ever
/// narrows. So a rank that is still possible just before the end was possible all along.
fn keeps_the_truth(record: &Record, every: usize) {
    let mut table = Table::new(record.setup);
    let truth = |id: PieceId| record.setup.layouts[id.seat()].unwrap().rank_of(id);
    let mut views: Vec<_> =
        record.setup.rules.seats().iter().map(|seat| table.view(Viewer::Seat(seat))).collect();
    let mut observer = Observer::of(&views[0]);
    for (number, &entry) in record.entries.iter().enumerate() {
        let is_checked = number % every == 0 || number + 1 == record.entries.len();
        views.iter_mut().for_each(|view| table.update(view));
        observer.follow(&views[0]);
        for view in views.iter().filter(|_| is_checked) {
            let deduction = Deduction::if_consistent(view, &observer.memory).unwrap();
            for piece in view.pieces() {
                assert!(
                    deduction.possible(piece.id).contains(truth(piece.id)),
                    "{piece:?} at action {number}"
                );
            }
        }
        table.enter(entry).unwrap();
    }
}

fn real_records() -> Vec<Record> {
    let mut paths: Vec<_> =
        real_games().join("qq").read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.par_iter().map(|path| import::open(path).unwrap().game.record).collect()
}

#[test]
#[ignore = "needs the real games in SIGUO_GAMES"]
fn the_true_rank_is_never_ruled_out_in_real_games() {
    // Every position of every game would take minutes.
    let every = |game: usize| if game.is_multiple_of(50) { 1 } else { 50 };
    real_records().par_iter().enumerate().for_each(|(game, record)| keeps_the_truth(record, every(game)));
}

#[test]
#[ignore = "needs the real games in SIGUO_GAMES"]
fn odds_cost_at_most_2_20_bits_on_real_games_that_were_not_learnt_from() {
    let bits_of = |record: &Record| {
        let (mut table, mut bits) = (Table::new(record.setup), Vec::new());
        for &entry in &record.entries {
            table.enter(entry).unwrap();
            if entry.action.step().is_some()
                && table.turn_state().moves.is_multiple_of(40)
                && table.turn_state().ending.is_none()
            {
                let view = table.view(Viewer::Seat(South));
                let beliefs = Beliefs::of(&view);
                let enemies = view.rules().enemies(South).iter().flat_map(|seat| view.army(seat));
                bits.extend(enemies.filter(|piece| piece.fate == Fate::Alive).map(|piece| {
                    let rank = record.setup.layouts[piece.id.seat()].unwrap().rank_of(piece.id);
                    -f64::from(beliefs.odds(piece.id)[rank.index()]).log2()
                }));
            }
        }
        bits
    };
    let records = real_records();
    let held_out =
        records.par_iter().skip(4).step_by(5).filter(|record| record.setup.rules.seats().len() == 4);
    let bits: Vec<f64> = held_out.flat_map_iter(bits_of).collect();
    assert!(!bits.is_empty() && bits.iter().sum::<f64>() <= 2.20 * bits.len() as f64);
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn random_games_keep_the_truth_and_give_whole_armies(rules in any_rules(), seed: u64) {
        let setup = deal(rules, seed);
        let (mut table, mut moves) = (Table::new(setup), playout(&setup, seed).0);
        moves.pop();
        for step in moves {
            table.enter(Entry { at: Millis::ZERO, seat: table.turn_state().turn, action: Action::Move(step) }).unwrap();
        }
        keeps_the_truth(table.record(), 3);

        let view = table.view(Viewer::Seat(setup.first));
        let beliefs = Beliefs::of(&view);
        let world = beliefs.sample(&mut fastrand::Rng::with_seed(seed));
        for seat in rules.seats().iter() {
            let army: Vec<Rank> = PieceId::army(seat).map(|id| world[id.index()]).collect();
            prop_assert!(Layout::new(army.try_into().unwrap()).is_ok());
            for rank in Rank::ALL {
                let is_alive = |piece: &&_| matches!(piece, siguo_rules::SeenPiece { fate: Fate::Alive, id, .. } if setup.layouts[seat].unwrap().rank_of(*id) == rank);
                prop_assert!(beliefs.deduction.alive(&view, seat, rank).contains(&view.army(seat).filter(is_alive).count()));
            }
        }
        for piece in view.pieces() {
            let odds = beliefs.odds(piece.id);
            prop_assert!((odds.iter().sum::<f32>() - 1.0).abs() < 1e-4);
            prop_assert_eq!(RankSet::those(|rank| odds[rank.index()] > 0.0), beliefs.possible(piece.id));
        }
    }
}

#[test]
fn sampled_armies_have_the_flag_on_each_side_as_often_as_its_odds_say() {
    const SAMPLES: usize = 1000;
    // South's commander has met a mine in front of one headquarters.
    let view = Stage::new(Mode::Dark).carry(at(South, 1, 4), at(West, 4, 1)).0;
    let (beliefs, mut rng) = (Beliefs::of(&view), fastrand::Rng::with_seed(1));
    let behind = view.piece_at(at(West, 5, 1)).unwrap().id;
    let odds = beliefs.odds(behind)[Rank::Flag.index()];
    assert!((0.6..0.9).contains(&odds), "at {odds}, a sampler that exaggerates would pass");
    let flags = (0..SAMPLES).filter(|_| beliefs.sample(&mut rng)[behind.index()] == Rank::Flag).count();
    assert!((flags as f32 / SAMPLES as f32 - odds).abs() < 0.05, "{flags} flags at odds of {odds}");
}

#[test]
fn a_piece_that_beat_a_major_general_is_one_of_two_and_says_why() {
    let view = Stage::new(Mode::Dark).carry(at(West, 1, 4), at(South, 0, 0)).0;
    let (id, memory) = (view.piece_at(at(South, 0, 0)).unwrap().id, Observer::of(&view).memory);
    let deduction = Deduction::new(&view, &memory);
    assert_eq!(deduction.possible(id).iter().collect::<Vec<_>>(), [Rank::Commander, Rank::General]);
    assert_eq!(deduction.mark(id), Some(Mark::Big));
    let beat = Clue::Beat { in_move: 1, other: Some(Rank::MajorGeneral) };
    assert_eq!(deduction.clues(&view, &memory, id), [Clue::StartedForward, beat]);
}

#[test]
fn a_game_that_cannot_be_is_noticed() {
    let mut view = Stage::new(Mode::Dark).0;
    let step = Move { from: at(West, 0, 0), to: at(South, 1, 4) };
    view.apply(Event::Moved { seat: West, step, outcome: Some(Outcome::AttackerWon) });
    assert!(Deduction::if_consistent(&view, &Observer::of(&view).memory).is_none());
    assert!(Beliefs::of(&view).odds.iter().flatten().all(|share| share.is_finite()));
}
