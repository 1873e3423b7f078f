//! What the game points out on the board: where a call may be aimed, its place, and a flag in danger.

use super::{
    calls::{Heard, Pointing},
    danger::Dangers,
    feed::{LiveGame, is_playing},
};
use crate::app::{art::Hint, board::Highlights, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, light.after(AppSet::Respond).before(AppSet::Effects).run_if(is_playing));
}

fn light(
    game: LiveGame,
    pointing: Option<Res<Pointing>>,
    heard: Res<Heard>,
    dangers: Res<Dangers>,
    mut highlights: ResMut<Highlights>,
) {
    let mut lit = Vec::new();
    if let Some((pointing, seat)) = pointing.zip(game.player()) {
        lit.extend(
            Point::all().filter(|&at| pointing.0(at).fits(game.view.view(), seat)).map(|at| (at, Hint::Swap)),
        );
    }
    lit.extend(heard.place.iter().map(|&(at, _)| (at, Hint::Called)));
    for danger in &dangers.0 {
        lit.extend(danger.raiders.iter().chain([danger.flag]).map(|at| (at, Hint::Alarm)));
    }
    highlights.set_if_neq(Highlights(if game.view.is_live() { lit } else { Vec::new() }));
}
