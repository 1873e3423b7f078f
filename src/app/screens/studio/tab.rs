//! The studio's tabs.

use crate::app::{prelude::*, states::wake_for_transition};

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Studio)]
pub(super) enum StudioTab {
    #[default]
    Editor,
    Mine,
    Library,
}

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<StudioTab>().add_systems(Last, wake_for_transition::<StudioTab>);
}
