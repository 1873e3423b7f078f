//! The app, driven by clicks and keys: without a window and on an injected clock, and once for real.

mod board;
mod coach;
mod driver;
mod friends;
mod games;
mod killed;
#[cfg(target_os = "linux")]
mod real;
mod review;
mod school;
mod settings;
mod shared_screen;
mod studio;
