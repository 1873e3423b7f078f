//! How much a replay may hold.

/// The longest game that a QQ file can hold takes 0.6 MiB; the rest is room for comments.
pub const REPLAY_LIMIT_MIB: u64 = 2;
/// In characters. It holds for every other text in the file too.
pub const COMMENT_LIMIT: usize = 2000;
/// With the quiet draw, no game reaches a third of this.
pub const ACTION_LIMIT: usize = 30_000;
