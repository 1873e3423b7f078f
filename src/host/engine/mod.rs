//! The line protocol between the arena and a computer player in another process. `docs/engine.md` has it.

mod lines;
mod player;
mod process;
mod protocol;

pub use player::{EngineFault, serve};
pub use process::{Engine, EngineCommand, Forfeit};
