//! 军旗告急: the alarm when an enemy is at a flag that the player knows of.

use siguo_ai::analysis::{Danger, dangers};
use siguo_rules::Viewer;

use super::feed::{LiveGame, is_playing};
use crate::app::{
    board::{Playback, Player, Speech},
    prelude::*,
};

#[derive(Resource, Default)]
pub(super) struct Dangers(pub Vec<Danger>);

pub(super) fn plugin(app: &mut App) {
    app.scope_resource::<Dangers>(Screen::Play);
    let systems = (watch.run_if(resource_exists_and_changed::<Playback>), show).chain();
    app.add_systems(Update, systems.after(AppSet::Entities).before(AppSet::Ui).run_if(is_playing));
}

fn watch(mut game: LiveGame, mut known: ResMut<Dangers>) {
    let seat = game.player().filter(|&seat| game.view.viewer() == Viewer::Seat(seat));
    let found = seat.map(|seat| dangers(&game.view, seat)).unwrap_or_default();
    if found.iter().any(|danger| known.0.iter().all(|old| old.owner != danger.owner)) {
        game.commands.write_message(Sound::Alarm);
    }
    known.0 = found;
}

fn show(known: Res<Dangers>, language: Res<Language>, mut players: Query<(&Player, &mut Speech)>) {
    for (player, mut speech) in &mut players {
        let is_in_danger = known.0.iter().any(|danger| danger.owner == player.0);
        speech.alarm = is_in_danger.then(|| format!("{} {}", icon::WARNING, tr!(language, "moment-danger")));
    }
}
