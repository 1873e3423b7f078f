//! Stages what happens: slides, fights, moments and their sounds. It is given public events only.

use bevy_egui::egui::{Color32, Pos2, emath::easing, vec2};

use super::{Geometry, Layer, Role, Scene, geometry::along};
use crate::{
    app::{
        Desk,
        art::Hint,
        sound::Sound,
        widgets::{Banner, Tone},
    },
    language::Describe,
    rules::{Event, Fate, Field, Millis, Move, Outcome, Point, SeenPiece, View, route},
    tr,
};

struct Slide {
    route: Vec<Point>,
    span: Span,
}

#[derive(Clone, Copy)]
struct Span {
    start: Millis,
    length: u64,
}

impl Span {
    fn share(self, now: Millis) -> f32 {
        ((now - self.start).0 as f32 / self.length as f32).min(1.0)
    }
}

enum Effect {
    Burst(Point),
    Ripple(Point),
    /// A tile leaves the board, drifting this many of its heights downwards.
    Fade(SeenPiece, f32),
}

#[derive(Default)]
pub struct Director {
    slide: Option<Slide>,
    effects: Vec<(Effect, Span)>,
    pub banner: Banner,
}

impl Director {
    /// Slides a move that `view` has not had yet. Returns `true` once the piece has arrived.
    pub fn slide(&mut self, desk: &Desk, view: &View, step: Move) -> bool {
        let slide = self.slide.get_or_insert_with(|| {
            let route = route(view.board(), view.occupancy().all(), step);
            let length = (110 + 25 * route.len() as u64).clamp(150, 350);
            Slide { route, span: Span { start: desk.now, length } }
        });
        let arrived = desk.settings.reduced_motion || slide.span.share(desk.now) >= 1.0;
        if arrived {
            self.slide = None;
        }
        desk.ctx.request_repaint();
        arrived
    }

    pub fn sliding(&self, now: Millis, geometry: &Geometry) -> Option<(Point, Pos2)> {
        let Slide { route, span } = self.slide.as_ref()?;
        Some((route[0], along(&geometry.path(route), easing::quadratic_in_out(span.share(now)))))
    }

    /// Marks the events of one action, which `view` has just had.
    pub fn announce(&mut self, desk: &mut Desk, view: &View, events: &[Event]) {
        self.slide = None;
        let (language, now) = (desk.language, desk.now);
        let mut effects = Vec::new();
        for event in events {
            match *event {
                Event::Moved { step, outcome, .. } => {
                    desk.play(match outcome {
                        None => Sound::Move,
                        Some(Outcome::AttackerWon) => Sound::Win,
                        Some(Outcome::AttackerFell) => Sound::Loss,
                        Some(Outcome::BothFell) => Sound::Trade,
                    });
                    let fell_now = |piece: &&SeenPiece| matches!(piece.fate, Fate::Fell { in_move, .. } if in_move == view.moves().len());
                    effects.extend(
                        view.pieces().filter(fell_now).map(|piece| (Effect::Fade(*piece, -0.7), 0, 450)),
                    );
                    effects.extend(outcome.map(|_| (Effect::Burst(step.to), 0, 320)));
                }
                Event::FlagShown { seat, at } => {
                    desk.play(Sound::CommanderFell);
                    desk.play(Sound::FlagShown);
                    effects
                        .extend(view.moves().last().map(|played| (Effect::Burst(played.step.to), 150, 600)));
                    effects.extend([500, 800, 1100].map(|delay| (Effect::Ripple(at), delay, 800)));
                    self.banner.raise(
                        now,
                        Tone::Seat(seat),
                        tr!(language, "moment-commander", seat = seat.describe(language)),
                    );
                }
                Event::Defeated { seat, cause } if !view.is_over() => {
                    desk.play(Sound::Defeat);
                    let army = view.army(seat).filter(|piece| piece.fate == Fate::Withdrawn);
                    effects.extend(
                        army.zip(0..)
                            .map(|(piece, place)| (Effect::Fade(*piece, 0.8), 200 + place * 30, 600)),
                    );
                    self.banner.raise(now, Tone::Seat(seat), (seat, cause).describe(language));
                }
                _ => {}
            }
        }
        if !desk.settings.reduced_motion {
            let timed = effects
                .into_iter()
                .map(|(effect, delay, length)| (effect, Span { start: now + Millis(delay), length }));
            self.effects.extend(timed);
        }
    }

    /// Returns whether anything is still moving.
    pub fn show_effects(&mut self, scene: &mut Scene, now: Millis) -> bool {
        self.effects.retain(|(_, span)| span.share(now) < 1.0);
        for (number, (effect, span)) in self.effects.iter().enumerate() {
            let (role, share) = (Role::Effect(number), span.share(now));
            let (prop, scale) = match effect {
                Effect::Fade(piece, drift) => {
                    let shift = vec2(0.0, drift * share * scene.geometry.tile.vec().y);
                    (
                        scene.tile(role, piece, Layer::Lifted, scene.geometry.centre(piece.at) + shift),
                        1.0 - share * 0.3,
                    )
                }
                _ if now < span.start => continue,
                Effect::Burst(at) => (
                    scene.hint(role, Hint::Burst, *at),
                    0.3 + easing::cubic_out(share) * span.length as f32 / 400.0,
                ),
                Effect::Ripple(at) => (scene.hint(role, Hint::Ripple, *at), 0.6 + share * 1.4),
            };
            (prop.layer, prop.scale) = (Layer::Effects, scale);
            prop.tint = Color32::WHITE.gamma_multiply(1.0 - share * share);
        }
        !self.effects.is_empty()
    }
}
