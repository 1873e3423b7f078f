//! Play over a network. Only `sockets` opens any, in namespaces of its own.

mod armies;
mod bytes;
mod calls;
mod clients;
mod invitations;
mod limits;
mod returning;
mod seating;
#[cfg(target_os = "linux")]
mod sockets;
pub mod support;
