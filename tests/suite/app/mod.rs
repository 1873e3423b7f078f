//! The app, driven by clicks and keys: without a window and on an injected clock, and once for real.

mod board;
mod desktop;
mod driver;
mod dust;
mod flip;
mod friends;
mod games;
mod hints;
mod killed;
mod learn;
#[cfg(target_os = "linux")]
mod real;
mod replays;
mod settings;
mod shared_screen;
mod studio;
mod study;
mod table;
