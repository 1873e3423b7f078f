//! What a viewer can know and guess of hidden pieces: deduction first, then odds learnt from games.

mod beliefs;
mod clues;
mod deduction;
mod evidence;
mod habits;
mod history;
mod memory;
mod rank_set;

pub use beliefs::{Beliefs, Odds, balance, certain, likeliest};
pub use clues::Clue;
pub use deduction::Deduction;
pub use evidence::{BELIEF_INPUTS, evidence};
pub use history::Observer;
pub use memory::Memory;
pub use rank_set::RankSet;
