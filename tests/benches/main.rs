//! Speed. Each benchmark runs on one core, and its items are moves.

mod playouts;
mod referee;

fn main() {
    divan::main();
}
