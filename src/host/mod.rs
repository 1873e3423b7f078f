//! Seats people, computers and recorded games at a table.

pub mod arena;
pub mod import;
