//! The limits that both sides of a connection know. `docs/reference/protocol.md` lists them.

/// In bytes, with the line's end.
pub const LINE_TO_HOST: usize = 4096;
/// Room for the result of the longest game.
pub const LINE_TO_CLIENT: usize = 4 << 20;
/// In characters.
pub const NAME: usize = 16;
/// In characters.
pub const CHAT: usize = 200;
/// Calls and replies in one game.
pub const SIGNALS: usize = 1000;
pub const MEMBERS: usize = 24;
pub const TABLES: usize = 1000;
/// In characters: that of a club, or of a tournament.
pub const CLUB_NAME: usize = 24;
