//! Siguo is a program, not a library. Its interfaces are its command line and its files.
//!
//! The modules are visible only so that the binary, the tests and the benchmarks can link them;
//! they are not an API and change freely.

#[doc(hidden)]
pub mod ai;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod arena;
#[doc(hidden)]
pub mod career;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod language;
#[doc(hidden)]
pub mod layouts;
#[doc(hidden)]
pub mod lessons;
#[doc(hidden)]
pub mod net;
#[doc(hidden)]
pub mod opening;
#[doc(hidden)]
pub mod qq;
#[doc(hidden)]
pub mod replays;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod session;
#[doc(hidden)]
pub mod storage;
#[doc(hidden)]
pub mod table;
