//! The one exit for hidden ranks.

use crate::rules::{BySeat, Event, Setup, Viewer};

pub(super) enum Happening {
    Deployed,
    Public(Event),
    /// The game is over, and nothing is secret any more.
    Uncovered,
}

pub(super) fn project(happening: &Happening, setup: &Setup, viewer: Viewer) -> Event {
    match happening {
        Happening::Deployed => {
            let visible = setup.rules.visible_to(viewer);
            Event::Revealed(BySeat::from_fn(|seat| setup.layouts[seat].filter(|_| visible.contains(seat))))
        }
        Happening::Public(event) => *event,
        Happening::Uncovered => Event::Revealed(setup.layouts),
    }
}
