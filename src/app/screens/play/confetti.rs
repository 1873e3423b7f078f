//! Confetti in the winners' colours, unless the people at this screen have lost.

use siguo_rules::Event;

use super::feed::{Feed, is_playing};
use crate::app::{
    art::Flourish,
    board::{At, Effect, GameEvent, Picture, Playback},
    prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, throw.in_set(AppSet::Effects).run_if(is_playing));
}

fn throw(mut events: MessageReader<GameEvent>, view: Res<Playback>, feed: Res<Feed>, mut commands: Commands) {
    for event in events.read() {
        let Event::Ended(ending) = **event else { continue };
        let winners: Vec<Seat> = ending.winners().iter().collect();
        if !feed.seats.is_empty() && feed.seats.minus(ending.winners()) == feed.seats {
            continue;
        }
        // Not the game's generator, so that a seed gives the same games with or without effects.
        let mut rng = fastrand::Rng::with_seed(feed.game.0);
        for (at, &seat) in view.board().points.iter().zip(winners.iter().cycle()) {
            let (delay, drift) =
                (Millis(rng.u64(300..1100)), vec2(rng.f32() * 6.0 - 3.0, 1.5 + rng.f32() * 4.0));
            let effect = Effect {
                delay,
                drift,
                scale: [1.3, 0.6],
                holds: true,
                ..Effect::lasting(rng.u64(900..1500))
            };
            commands.spawn((Picture::Flourish(Flourish::Confetti(seat)), At(at), effect));
        }
    }
}
