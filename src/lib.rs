//! Siguo is a program, not a library. Its interfaces are its command line and its files.
//!
//! The modules are visible only so that the binary and the tests can link them.

#[cfg(feature = "gui")]
pub mod app;
pub mod cli;
pub mod opening;

mod output;
