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
pub mod cli;
#[doc(hidden)]
pub mod files;
#[doc(hidden)]
pub mod host;
#[doc(hidden)]
pub mod language;
#[doc(hidden)]
pub mod net;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod table;
