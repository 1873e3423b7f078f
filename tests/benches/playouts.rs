//! Random games on the search position, listing every legal move at each turn.

use divan::{Bencher, black_box, counter::ItemsCount};
use siguo::rules::{GameState, Layout, Position, Rules, Seat, Setup};

const DEALS: usize = 200;

fn play_out(starts: &[Position]) -> u32 {
    let mut rng = fastrand::Rng::with_seed(2);
    let play = |mut position: Position| {
        while !position.is_over() {
            let moves = position.legal_moves();
            position.play(moves[rng.usize(..moves.len())]);
        }
        position.turn_state().moves
    };
    starts.iter().copied().map(play).sum()
}

#[divan::bench(sample_count = 50)]
fn four_players(bencher: Bencher) {
    let mut rng = fastrand::Rng::with_seed(1);
    let deal = |_| Position::start(&Setup::new(Rules::default(), Seat::South, |_| Layout::random(&mut rng)));
    let starts: Vec<Position> = (0..DEALS).map(deal).collect();
    bencher.counter(ItemsCount::new(play_out(&starts))).bench_local(|| play_out(black_box(&starts)));
}
