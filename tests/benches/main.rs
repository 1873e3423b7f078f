//! Speed. Only the collection uses more than one core. Where it counts items, they are moves.

mod games;
mod layouts;
mod playouts;
mod referee;

fn main() {
    divan::main();
}
