//! The app, driven by clicks and keys: without a window and on an injected clock, and once for real.

mod board;
mod driver;
mod games;
#[cfg(target_os = "linux")]
mod real;
mod settings;
mod shared_screen;
mod studio;
