//! What crosses a network, and how: messages, frames, invitations, endpoints and discovery.

pub mod discovery;
pub mod endpoint;
pub mod frame;
pub mod limits;

mod denial;
mod invitation;
mod protocol;

pub use denial::Denial;
pub use invitation::{Invitation, InvitationFault, Relay, USUAL_RELAY, is_on_lan};
pub use protocol::{
    Entry, Goal, Listing, Management, Member, MemberId, Order, PHRASES, Roster, Said, TableId, Ticket,
    ToGuest, ToHost, TurnStamp, VERSION, Words,
};

/// From the system's generator, so that nobody can guess it from other numbers of ours.
pub fn secret<const N: usize>() -> [u8; N] {
    let bytes = iroh::SecretKey::generate().to_bytes();
    std::array::from_fn(|index| bytes[index])
}

pub fn secret_number() -> u64 {
    u64::from_le_bytes(secret())
}
