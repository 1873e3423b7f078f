//! What the command line asks the window to open.

use std::path::PathBuf;

use siguo_arena::engine::EngineCommand;
use siguo_net::Invitation;
use siguo_session::TableSetup;

pub enum Opening {
    Home,
    Table(TableSetup),
    WithEngine(TableSetup, EngineCommand),
    File(PathBuf),
    Join(Invitation),
}
