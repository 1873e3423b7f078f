//! Computer players in other processes, by our own line protocol or the championship's. `docs/reference/engine.md` has both.

pub mod contest;

mod child;
mod command;
mod forfeit;
mod lines;
mod player;
mod process;
mod protocol;
mod seated;

pub use child::kill_engines_and_exit;
pub use command::{EngineCommand, Patience, Protocol, StartError};
pub use forfeit::Forfeit;
pub use player::{EngineError, serve};
pub use seated::Engine;
