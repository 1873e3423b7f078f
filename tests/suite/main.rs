//! Every test, a module a topic.

mod arena;
mod deploy;
mod soldier;
