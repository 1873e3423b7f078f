//! The effects of a fight, of a flip, of a commander's fall, and of an army's defeat. They go by public events alone.

use std::f32::consts::TAU;

use siguo_rules::{Cell, Event, Fate, Outcome};

use super::{
    components::{At, Layer, Picture},
    effect::Effect,
    playback::{GameEvent, PieceFell, Playback},
};
use crate::app::{
    art::{Face, Flourish, Hint},
    prelude::*,
};

const SPARKS: u8 = 10;

type Part = (Picture, Layer, Effect);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (strike, fade).in_set(AppSet::Effects).run_if(resource_exists::<Playback>));
}

fn strike(mut events: MessageReader<GameEvent>, view: Res<Playback>, mut commands: Commands) {
    for event in events.read().filter(|_| view.is_live()) {
        let (at, parts) = match **event {
            Event::Moved { step, outcome: Some(outcome), .. } => (step.to, fight(outcome)),
            Event::FlagShown { seat, at } => (at, shown_flag(seat)),
            Event::Defeated { seat, .. } => {
                (Point::in_home(seat, Cell::new(2, 2)), defeat(view.paint_of(seat)))
            }
            Event::Flipped { at, tile, .. } if is_prize(tile.rank) => (at, found_prize()),
            _ => continue,
        };
        commands.spawn_batch(parts.into_iter().map(move |part| (part, At(at))));
    }
}

fn effect(delay: u64, length: u64, scale: [f32; 2]) -> Effect {
    Effect { delay: Millis(delay), scale, ease: EaseFunction::QuinticOut, ..Effect::lasting(length) }
}

fn fight(outcome: Outcome) -> Vec<Part> {
    let spark = |number: u8| {
        let drift = Vec2::angled(TAU * f32::from(number) / f32::from(SPARKS) + 0.3)
            * (1.5 + f32::from(number % 3) * 0.5);
        (Picture::Flourish(Flourish::Spark), Layer::Effects, Effect { drift, ..effect(0, 650, [1.4, 0.6]) })
    };
    let word = Effect { drift: vec2(0.0, -1.15), holds: true, ..effect(60, 900, [0.4, 1.0]) };
    let parts = [
        (Picture::Flourish(Flourish::Shockwave), Layer::Hints, effect(0, 560, [0.15, 0.8])),
        (Picture::Hint(Hint::Burst), Layer::Effects, effect(0, 340, [0.4, 1.3])),
        (Picture::Flourish(Flourish::Word(outcome)), Layer::Words, word),
    ];
    parts.into_iter().chain((0..SPARKS).map(spark)).collect()
}

fn shown_flag(seat: Seat) -> Vec<Part> {
    let held = |length, scale| Effect { holds: true, ..effect(350, length, scale) };
    vec![
        (Picture::Flourish(Flourish::Rays), Layer::Lifted, held(1900, [0.2, 1.15])),
        (Picture::Flourish(Flourish::Shockwave), Layer::Hints, effect(350, 900, [0.2, 1.4])),
        (Picture::Tile(seat, Face::Known(Rank::Flag)), Layer::Words, held(1900, [2.6, 1.0])),
    ]
}

/// What players hope and fear to turn up.
fn is_prize(rank: Rank) -> bool {
    rank <= Rank::General || rank == Rank::Bomb
}

fn found_prize() -> Vec<Part> {
    vec![(Picture::Flourish(Flourish::Rays), Layer::LastMoves, effect(0, 900, [0.2, 0.7]))]
}

fn defeat(seat: Seat) -> Vec<Part> {
    vec![
        (Picture::Flourish(Flourish::Shockwave), Layer::Hints, effect(550, 900, [0.4, 2.0])),
        (
            Picture::Flourish(Flourish::Stamp(seat)),
            Layer::Words,
            Effect { holds: true, ..effect(450, 1900, [1.8, 0.85]) },
        ),
    ]
}

fn fade(mut fallen: MessageReader<PieceFell>, view: Res<Playback>, mut commands: Commands) {
    for (piece, place) in fallen.read().zip(0..) {
        let effect = match piece.fate {
            Fate::Withdrawn if view.is_over() => continue,
            Fate::Withdrawn => {
                Effect { delay: Millis(200 + place * 30), drift: vec2(0.0, 0.8), ..Effect::lasting(600) }
            }
            _ => Effect { drift: vec2(0.0, -0.7), ..Effect::lasting(450) },
        };
        let tile = Picture::Tile(piece.paint, piece.rank.into());
        commands.spawn((
            tile,
            At(piece.at),
            Layer::Lifted,
            Effect { scale: [1.0, 0.7], stands_in: true, ..effect },
        ));
    }
}
