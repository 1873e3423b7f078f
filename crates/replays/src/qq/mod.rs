//! The files of the QQ hall. Bytes that are not named here hold stray memory and are never read.

mod note;
mod replay;

pub use note::{Finish, Loss, MoveNote, Note};
pub use replay::{Comment, RecordError, Replay};
