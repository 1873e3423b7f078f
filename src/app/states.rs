//! The screens and dialogs as states, and what one screen leaves for the next.

use std::path::PathBuf;

use bevy::{ecs::system::ScheduleSystem, prelude::*, state::state::FreelyMutableState};
use siguo_layouts::SavedDraft;
use siguo_replays::{
    Timeline,
    games::{Game, GameId},
    study::Finding,
};
use siguo_rules::Record;

use super::{
    back::Back,
    overlay::UiContext,
    schedule::{AppSet, UiPass, UiSet},
};

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// Until the first frame.
    #[default]
    Starting,
    Home,
    Setup,
    Campaign,
    Hosting,
    Joining,
    Connecting,
    Lobby,
    Deploy,
    Play,
    Studio,
    Replays,
    Viewer,
    Drill,
    Career,
    Learn,
}

/// What is open over the screen.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Dialog {
    #[default]
    None,
    Settings,
    Keys,
    About,
    PhoneLink,
}

/// For [`Screen::Viewer`].
#[derive(Resource, Clone)]
pub struct ViewedGame {
    /// `None` for a game that could not be kept.
    pub id: Option<GameId>,
    pub game: Game,
    /// Where it opens.
    pub step: usize,
}

/// For [`Screen::Drill`]. There is at least one.
#[derive(Resource)]
pub struct Exercises {
    pub all: Vec<Exercise>,
    pub back_to: Screen,
}

/// A mistake, to be tried again.
#[derive(Clone)]
pub struct Exercise {
    /// `None` for a game that could not be kept.
    pub id: Option<GameId>,
    pub record: Record,
    pub finding: Finding,
}

impl Exercise {
    pub fn all_in(id: Option<&GameId>, game: &Game) -> Vec<Self> {
        let timeline = Timeline::new(&game.record);
        let findings =
            game.study.findings.iter().filter(|finding| finding.is_exercise() && finding.fits(&timeline));
        findings
            .map(|finding| Self { id: id.cloned(), record: game.record.clone(), finding: finding.clone() })
            .collect()
    }
}

/// The replay that a game of practice began from, and returns to.
#[derive(Resource)]
pub struct PracticeOrigin(pub ViewedGame);

/// For [`Screen::Studio`] or [`Screen::Replays`].
#[derive(Resource)]
pub struct FilesToImport(pub Vec<PathBuf>);

/// For [`Screen::Studio`], which asks before it replaces unsaved work.
#[derive(Resource)]
pub struct DraftToEdit(pub SavedDraft);

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_state::<Dialog>();
    app.add_systems(Last, (wake_for_transition::<Screen>, wake_for_transition::<Dialog>));
}

/// A state changes in the frame after it is set, and egui takes one more to measure new panels.
pub fn wake_for_transition<S: FreelyMutableState>(
    next: Res<NextState<S>>,
    state: Option<Res<State<S>>>,
    ctx: Res<UiContext>,
) {
    if !matches!(*next, NextState::Unchanged) || state.is_some_and(|state| state.is_changed()) {
        ctx.request_repaint();
    }
}

pub fn go_to(screen: Screen) -> impl Fn(ResMut<NextState<Screen>>) {
    move |mut next| next.set(screen)
}

pub fn remove<R: Resource>(mut commands: Commands) {
    commands.remove_resource::<R>();
}

/// Whatever `add_systems` takes.
pub trait Systems<M>: IntoScheduleConfigs<ScheduleSystem, M> {}

impl<M, T: IntoScheduleConfigs<ScheduleSystem, M>> Systems<M> for T {}

pub trait ScreenAppExt {
    /// Shows a state's panels.
    fn add_panels<M>(&mut self, state: impl States, systems: impl Systems<M>) -> &mut Self;

    /// Shows a dialog for as long as the resource exists, which is not beyond the screen.
    fn add_dialog<R: Resource, M>(&mut self, screen: Screen, show: impl Systems<M>) -> &mut Self;

    /// Says what going back does in a state.
    fn on_back<M>(&mut self, state: impl States, systems: impl Systems<M>) -> &mut Self;

    /// Gives a state a resource that is made anew each time, and lasts as long as the state.
    fn scope_resource<R: Resource + FromWorld>(&mut self, state: impl States) -> &mut Self;
}

impl ScreenAppExt for App {
    fn add_panels<M>(&mut self, state: impl States, systems: impl Systems<M>) -> &mut Self {
        self.add_systems(UiPass, systems.chain().in_set(UiSet::Panels).run_if(in_state(state)))
    }

    fn add_dialog<R: Resource, M>(&mut self, screen: Screen, show: impl Systems<M>) -> &mut Self {
        let is_open = in_state(screen).and_then(resource_exists::<R>);
        self.add_systems(UiPass, show.in_set(UiSet::Dialogs).run_if(is_open))
            .add_systems(OnExit(screen), remove::<R>)
    }

    fn on_back<M>(&mut self, state: impl States, systems: impl Systems<M>) -> &mut Self {
        self.add_systems(
            Update,
            systems.in_set(AppSet::Respond).run_if(on_message::<Back>.and_eager(in_state(state))),
        )
    }

    fn scope_resource<R: Resource + FromWorld>(&mut self, state: impl States) -> &mut Self {
        self.add_systems(OnEnter(state.clone()), |mut commands: Commands| commands.init_resource::<R>())
            .add_systems(OnExit(state), remove::<R>)
    }
}
