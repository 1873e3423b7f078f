//! The rules that need no referee.

mod board;
mod deployment;
mod movement;
