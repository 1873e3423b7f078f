//! Every test, in the same folders as the source.
//!
//! A test that needs more than the project is ignored unless `--include-ignored` is given, and then fails without it.
//! Those that read the folder in `SIGUO_GAMES` have `real_games` in their name, so that `--skip` can leave them out.

mod ai;
#[cfg(feature = "gui")]
mod app;
mod arena;
mod cli;
mod club;
mod compatibility;
mod language;
mod layouts;
mod leaks;
mod lessons;
mod net;
mod replays;
mod session;
mod storage;
mod support;
