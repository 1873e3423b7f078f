//! Turns the referee's log into a viewer's events. Hidden ranks leave the referee nowhere else.

use siguo_rules::{BySeat, Event, Setup, Viewer};

pub(super) enum LogEntry {
    Deployed,
    Public(Event),
    /// The game is over, and nothing is secret any more.
    Uncovered,
}

pub(super) fn project(entry: &LogEntry, setup: &Setup, viewer: Viewer) -> Event {
    match entry {
        LogEntry::Deployed => {
            let visible = setup.rules.visible_to(viewer);
            Event::Revealed(BySeat::from_fn(|seat| setup.layouts[seat].filter(|_| visible.contains(seat))))
        }
        LogEntry::Public(event) => *event,
        LogEntry::Uncovered => setup.shuffle.map_or(Event::Revealed(setup.layouts), Event::Uncovered),
    }
}
