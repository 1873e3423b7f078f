//! The commands, run as processes.

mod analyse;
mod help;
mod layout;
mod outputs;
mod replay_check;
mod replay_convert;
mod replay_review;
