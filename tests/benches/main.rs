//! Speed. Only the collection uses more than one core. Where it counts items, they are moves.

mod games;
mod layouts;
mod playouts;
mod referee;
mod search;
mod study;

/// Without it, the benchmarks that need it are listed as ignored.
fn real_games() -> Option<std::path::PathBuf> {
    std::env::var_os("SIGUO_GAMES").map(Into::into)
}

fn main() {
    divan::main();
}
