//! What the viewer is being used for.

use crate::app::{prelude::*, states::wake_for_transition};

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Viewer)]
pub(super) enum Mode {
    #[default]
    Replay,
    /// A position is being set up by hand.
    SetUp,
}

/// The page of the panel, in [`Mode::Replay`].
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) enum Tab {
    #[default]
    Moves,
    Analysis,
    Review,
}

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<Mode>()
        .add_systems(Last, wake_for_transition::<Mode>)
        .scope_resource::<Tab>(Screen::Viewer);
    app.on_back(Mode::SetUp, |mut next: ResMut<NextState<Mode>>| next.set(Mode::Replay));
}
