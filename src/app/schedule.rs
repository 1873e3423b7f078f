//! The order of a frame.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

/// The stages of `Update`, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AppSet {
    /// News from other threads: the table, jobs and file dialogs.
    Receive,
    /// The board's playback shows the next action.
    Playback,
    /// Screens catch up with what the board now shows.
    Follow,
    /// Pieces, nodes and players are brought in line with the view.
    Entities,
    /// Runs [`UiPass`].
    Ui,
    /// Screens answer what the player asked for.
    Respond,
    /// Motion, effects, trails and sound.
    Effects,
    /// Components become sprites.
    Draw,
}

/// The systems that show egui's widgets. egui may run them twice in a frame, the second time without input.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct UiPass;

/// The stages of [`UiPass`], in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UiSet {
    Panels,
    /// The board takes the room that the panels have left.
    Layout,
    /// Input on the board, and cards and labels over it.
    Board,
    Dialogs,
}

pub(super) fn plugin(app: &mut App) {
    use AppSet::*;
    app.configure_sets(Update, (Receive, Playback, Follow, Entities, Ui, Respond, Effects, Draw).chain());
    app.configure_sets(UiPass, (UiSet::Panels, UiSet::Layout, UiSet::Board, UiSet::Dialogs).chain());
    // Our systems are small, so threads would only add their overhead.
    for label in [Update.intern(), UiPass.intern()] {
        app.edit_schedule(label, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
        });
    }
}
