//! Play over a network. Only `sockets` opens any, in namespaces of its own.

mod bytes;
mod invitations;
mod limits;
mod returning;
mod seating;
#[cfg(target_os = "linux")]
mod sockets;
pub mod support;
