//! The rules, and the referee that applies them.

mod board;
mod clock;
mod combat;
mod contest;
mod defeat;
mod deployment;
mod endings;
mod flip;
mod movement;
mod offers;
mod properties;
mod turns;
