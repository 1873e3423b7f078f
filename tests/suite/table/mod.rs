//! The referee.

mod clock;
mod combat;
mod defeat;
mod endings;
mod leaks;
mod offers;
mod properties;
mod turns;
