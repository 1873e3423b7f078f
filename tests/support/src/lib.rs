//! What the tests of several crates share.

pub mod protocol;
pub mod scene;
pub mod seeded;
pub mod table;
