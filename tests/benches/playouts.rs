//! Random games on the search position.

use divan::{Bencher, black_box, counter::ItemsCount};
use fastrand::Rng;
use siguo_rules::{GameState, Layout, Move, Position, Rules, Seat, Setup, movement};

const DEALS: usize = 200;

#[divan::bench(sample_count = 50)]
fn four_players(bencher: Bencher) {
    play_out(bencher, |position, rng| movement::random_move(position, position.turn_state().turn, rng));
}

/// The same games, with every legal move listed on each turn.
#[divan::bench(sample_count = 50)]
fn listing_every_move(bencher: Bencher) {
    play_out(bencher, |position, rng| rng.choice(position.legal_moves().as_slice()).copied());
}

fn play_out(bencher: Bencher, choose: impl Fn(&Position, &mut Rng) -> Option<Move>) {
    let mut rng = Rng::with_seed(1);
    let deal = |_| Position::start(&Setup::new(Rules::default(), Seat::South, |_| Layout::random(&mut rng)));
    let starts: Vec<Position> = (0..DEALS).map(deal).collect();
    let play_all = || {
        let mut rng = Rng::with_seed(2);
        let play = |mut position: Position| {
            while !position.is_over() {
                position.play(choose(&position, &mut rng).expect("a seat without a move is skipped"));
            }
            position.turn_state().moves
        };
        black_box(&starts).iter().copied().map(play).sum::<u32>()
    };
    bencher.counter(ItemsCount::new(play_all())).bench_local(play_all);
}
