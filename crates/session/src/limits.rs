//! How much a host allows, and how long it waits. `docs/reference/network.md` lists these.

use std::time::Duration;

pub use siguo_protocol::limits::*;
use siguo_rules::Millis;

pub const INVITATION_TEXT: usize = 20_000;
pub const CHAT_KEPT: usize = 50;

pub const MESSAGE_RATE: Rate = Rate { burst: 60, each: Millis(50) };
pub const CHAT_RATE: Rate = Rate { burst: 5, each: Millis(2000) };
/// Messages waiting for a guest who does not read them.
pub const BACKLOG: usize = 512;

pub const CONNECTIONS: usize = 4000;
/// Loopback has no such limit.
pub const CONNECTIONS_AN_ADDRESS: usize = 64;
pub const BANS: usize = 64;
/// Finished games that a table keeps for players who have yet to fetch them.
pub const RESULTS: usize = 16;

pub const TIME_TO_GREET: Duration = Duration::from_secs(10);
pub const TIME_IN_LOBBY: Duration = Duration::from_secs(600);
/// A connection that has been silent for this long is lost.
pub const SILENCE: Duration = Duration::from_secs(10);
/// From the loss of a player's connection until a computer stands in.
pub const COUNTDOWN: Millis = Millis::from_seconds(15);
/// Whoever has been away this long loses a game that ends, and between games their place.
pub const AWAY: Millis = Millis::from_seconds(120);
/// How long the first to come back to an empty table waits for the other players.
pub const GATHERING: Millis = Millis::from_seconds(30);
/// How long a game waits when nobody at all is there. Then computers finish it.
pub const DESERTED: Millis = Millis::from_seconds(30 * 60);
/// How long a result waits to be fetched, and a sealed table to be opened.
pub const UNCLAIMED: Millis = Millis::from_seconds(24 * 3600);
/// How long a request for a pause waits for the others.
pub const PAUSE_REQUEST: Millis = Millis::from_seconds(20);

#[derive(Clone, Copy)]
pub struct Rate {
    /// How many may come at once.
    pub burst: u32,
    /// The time that each takes to be earned back.
    pub each: Millis,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct TokenBucket {
    /// When all that was spent will have been earned back.
    full_at: Millis,
}

impl TokenBucket {
    pub fn spend(&mut self, Rate { burst, each }: Rate, now: Millis) -> bool {
        let full_at = self.full_at.max(now) + each;
        let is_allowed = (full_at - now).0 <= each.0 * u64::from(burst);
        if is_allowed {
            self.full_at = full_at;
        }
        is_allowed
    }

    pub fn is_full(self, now: Millis) -> bool {
        self.full_at <= now
    }

    pub fn refund(&mut self, rate: Rate) {
        self.full_at = self.full_at - rate.each;
    }
}
