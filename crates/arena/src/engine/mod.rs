//! The line protocol between the arena and a computer player in another process. `docs/engine.md` has it.

mod child;
mod lines;
mod player;
mod process;
mod protocol;

pub use child::kill_engines_and_exit;
pub use player::{EngineError, serve};
pub use process::{Engine, EngineCommand, Forfeit, StartError};
