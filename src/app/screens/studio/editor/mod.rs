//! The editor's tab.

mod draft;
mod history;
mod home;
mod insight;
mod lab;
mod overlay;
mod saving;
mod tools;
mod tray;

use super::tab::StudioTab;
use crate::app::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((draft::plugin, home::plugin, insight::plugin, lab::plugin));
    app.add_panels(StudioTab::Editor, (saving::panel, insight::panel, tools::bar, tray::show));
}
