//! Every test, a module a topic.

mod arena;
mod board;
mod clock;
mod combat;
mod compatibility;
mod computer;
mod defeat;
mod deploy;
mod deployment;
mod endings;
mod games;
mod knowledge;
mod languages;
mod layers;
mod layouts;
mod leaks;
mod movement;
mod network;
mod offers;
mod properties;
mod qq_checker;
mod qq_reader;
mod replay_command;
mod saves;
mod school;
mod shared_games;
mod soldier;
mod support;
mod turns;
#[cfg(feature = "gui")]
mod window;
