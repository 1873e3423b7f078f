//! Tells a local table when to run, and how fast.

use siguo_session::Request;

use super::feed::{LiveGame, is_playing};
use crate::app::{connection::PausedAfterSleep, prelude::*, settings::Pace, states::Dialog};

#[derive(Resource, Default)]
pub(super) struct Paused(pub bool);

/// What the table was last told.
#[derive(Resource, Default)]
struct Told(Option<(bool, Pace)>);

pub(super) fn plugin(app: &mut App) {
    app.scope_resource::<Paused>(Screen::Play).scope_resource::<Told>(Screen::Play);
    let systems = (pause_after_sleep.run_if(on_message::<PausedAfterSleep>), steer);
    app.add_systems(Update, systems.chain().in_set(AppSet::Effects).run_if(is_playing));
}

fn pause_after_sleep(
    mut paused: ResMut<Paused>,
    language: Res<Language>,
    mut notices: MessageWriter<Notice>,
) {
    paused.0 = true;
    notices.write(Notice::Info(tr!(language, "play-slept")));
}

fn steer(
    game: LiveGame,
    paused: Res<Paused>,
    dialog: Res<State<Dialog>>,
    settings: Res<Settings>,
    mut told: ResMut<Told>,
) {
    let is_running = !(paused.0 || game.active.curtain || *dialog != Dialog::None);
    if game.feed.is_local && told.0.replace((is_running, settings.pace)) != Some((is_running, settings.pace))
    {
        game.connection.send(Request::Pace(settings.pace.delay()));
        game.connection.send(Request::Run(is_running));
    }
}
