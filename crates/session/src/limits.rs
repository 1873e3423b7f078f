//! Every limit of network play. `docs/network.md` lists them.

use std::time::Duration;

use siguo_rules::Millis;

/// In bytes.
pub const FRAME_TO_SERVER: usize = 2048;
/// Room for the replay of the longest game.
pub const FRAME_TO_CLIENT: usize = 2 << 20;
pub const INVITATION_TEXT: usize = 20_000;
/// In characters.
pub const CHAT: usize = 200;
pub const CHAT_KEPT: usize = 50;
/// Calls and replies in one game.
pub const SIGNALS: usize = 1000;

/// How many may come at once, and the time that each takes to be earned back.
pub const MESSAGE_RATE: (u32, Millis) = (60, Millis(50));
pub const CHAT_RATE: (u32, Millis) = (5, Millis(2000));
/// Messages waiting for a guest who does not read them.
pub const BACKLOG: usize = 512;

pub const CONNECTIONS: usize = 4000;
/// Loopback has no such limit.
pub const CONNECTIONS_AN_ADDRESS: usize = 64;
pub const TABLES: usize = 1000;
pub const MEMBERS: usize = 24;
pub const BANS: usize = 64;

pub const TIME_TO_GREET: Duration = Duration::from_secs(10);
pub const TIME_IN_LOBBY: Duration = Duration::from_secs(600);
/// A connection that has been silent for this long is lost.
pub const SILENCE: Duration = Duration::from_secs(10);
pub const AWAY: Millis = Millis::from_seconds(120);
/// Short enough that a stand-in loses no turn even on the fastest clock.
pub const AWAY_BEFORE_STAND_IN: Millis = Millis::from_seconds(3);

#[derive(Clone, Copy, Debug, Default)]
pub struct TokenBucket {
    /// When all that was spent will have been earned back.
    full_at: Millis,
}

impl TokenBucket {
    pub fn spend(&mut self, (burst, each): (u32, Millis), now: Millis) -> bool {
        let full_at = self.full_at.max(now) + each;
        let is_allowed = (full_at - now).0 <= each.0 * u64::from(burst);
        if is_allowed {
            self.full_at = full_at;
        }
        is_allowed
    }

    pub fn refund(&mut self, (_, each): (u32, Millis)) {
        self.full_at = self.full_at - each;
    }
}
