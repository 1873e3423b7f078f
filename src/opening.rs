//! What the command line asks the window to open.

use std::path::PathBuf;

use siguo_net::Invitation;
use siguo_session::TableSetup;

pub enum Opening {
    Home,
    Table(TableSetup),
    File(PathBuf),
    Join(Invitation),
}
