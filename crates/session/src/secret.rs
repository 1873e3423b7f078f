//! Numbers from the system's generator, which nobody can guess from other numbers of ours.

use siguo_protocol::Ticket;

pub fn bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    bytes
}

pub fn number() -> u64 {
    u64::from_le_bytes(bytes())
}

pub fn ticket() -> Ticket {
    Ticket(bytes())
}
