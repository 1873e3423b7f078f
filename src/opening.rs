//! What the command line asks the window to open.

use std::path::PathBuf;

use crate::{net::Invitation, session::TableSetup};

pub enum Opening {
    Home,
    Table(TableSetup),
    File(PathBuf),
    Join(Invitation),
}
