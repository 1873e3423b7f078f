//! Every sound, synthesised from four instruments.

use std::{f32::consts::TAU, num::NonZero};

use super::Sound;

pub const SAMPLE_RATE: NonZero<u32> = NonZero::new(44_100).unwrap();

#[derive(Clone, Copy)]
enum Instrument {
    Wood,
    Drum,
    Bell,
    Horn,
}

use Instrument::{Bell, Drum, Horn, Wood};

/// Instrument, start in seconds, pitch in hertz, length in seconds, loudness.
type Note = (Instrument, f32, f32, f32, f32);

impl Sound {
    fn score(self) -> &'static [Note] {
        match self {
            Self::Start => &[
                (Drum, 0.0, 80.0, 0.4, 0.8),
                (Horn, 0.05, 294.0, 0.16, 0.4),
                (Horn, 0.22, 392.0, 0.16, 0.4),
                (Horn, 0.39, 587.0, 0.55, 0.4),
            ],
            Self::Select => &[(Wood, 0.0, 1250.0, 0.05, 0.35)],
            Self::Move => &[(Wood, 0.0, 620.0, 0.1, 0.7)],
            Self::Flip => &[
                (Drum, 0.0, 150.0, 0.08, 0.2),
                (Drum, 0.09, 170.0, 0.08, 0.25),
                (Drum, 0.17, 190.0, 0.08, 0.3),
                (Drum, 0.24, 215.0, 0.08, 0.35),
                (Drum, 0.3, 240.0, 0.08, 0.4),
                (Bell, 0.42, 1175.0, 0.3, 0.2),
            ],
            Self::Win => &[
                (Wood, 0.0, 520.0, 0.1, 0.7),
                (Drum, 0.0, 140.0, 0.2, 0.5),
                (Drum, 0.0, 60.0, 0.4, 0.6),
                (Bell, 0.06, 880.0, 0.35, 0.3),
            ],
            Self::Loss => &[(Wood, 0.0, 330.0, 0.12, 0.6), (Drum, 0.03, 85.0, 0.35, 0.7)],
            Self::Trade => {
                &[(Wood, 0.0, 560.0, 0.1, 0.6), (Wood, 0.07, 420.0, 0.1, 0.6), (Drum, 0.02, 65.0, 0.55, 0.7)]
            }
            Self::CommanderFell => {
                &[(Drum, 0.1, 48.0, 0.9, 0.8), (Bell, 0.15, 131.0, 1.4, 0.6), (Bell, 0.15, 185.0, 1.2, 0.25)]
            }
            Self::FlagShown => &[(Horn, 0.55, 440.0, 0.15, 0.3), (Horn, 0.72, 587.0, 0.45, 0.3)],
            Self::Defeat => &[
                (Horn, 0.2, 294.0, 0.28, 0.4),
                (Horn, 0.5, 262.0, 0.28, 0.4),
                (Horn, 0.8, 196.0, 0.8, 0.4),
                (Drum, 0.8, 55.0, 0.8, 0.6),
            ],
            Self::YourTurn => &[(Bell, 0.18, 784.0, 0.3, 0.2), (Bell, 0.28, 1047.0, 0.45, 0.2)],
            Self::LastSeconds => &[(Wood, 0.0, 1700.0, 0.07, 0.5)],
            Self::Victory => &[
                (Horn, 0.2, 392.0, 0.15, 0.35),
                (Horn, 0.36, 523.0, 0.15, 0.35),
                (Horn, 0.52, 659.0, 0.15, 0.35),
                (Horn, 0.7, 784.0, 0.9, 0.3),
                (Horn, 0.7, 523.0, 0.9, 0.2),
                (Drum, 0.7, 80.0, 0.6, 0.5),
            ],
            Self::Draw => &[(Bell, 0.0, 523.0, 0.6, 0.3), (Bell, 0.22, 523.0, 0.9, 0.3)],
            Self::Alarm => &[
                (Horn, 0.15, 622.0, 0.13, 0.3),
                (Horn, 0.3, 440.0, 0.13, 0.3),
                (Horn, 0.45, 622.0, 0.13, 0.3),
                (Horn, 0.6, 440.0, 0.25, 0.3),
            ],
            Self::Call => &[(Wood, 0.0, 880.0, 0.08, 0.4), (Wood, 0.1, 1175.0, 0.12, 0.4)],
            Self::Refused => &[(Wood, 0.0, 240.0, 0.08, 0.45), (Wood, 0.09, 210.0, 0.1, 0.45)],
        }
    }

    pub fn samples(self) -> Vec<f32> {
        let seconds = self.score().iter().map(|&(_, start, _, length, _)| start + length).fold(0.0, f32::max);
        let (rate, mut noise) = (SAMPLE_RATE.get() as f32, fastrand::Rng::with_seed(1));
        let sample = |number| {
            let voices =
                self.score().iter().map(|&note| voice(note, number as f32 / rate, noise.f32() - 0.5));
            voices.sum::<f32>().tanh() * 0.9
        };
        (0..(seconds * rate) as u32).map(sample).collect()
    }
}

fn voice((instrument, start, pitch, length, loudness): Note, time: f32, noise: f32) -> f32 {
    let time = time - start;
    let share = time / length;
    if !(0.0..1.0).contains(&share) {
        return 0.0;
    }
    let partial = |multiple: f32| (TAU * pitch * multiple * time).sin();
    let fading = |rate: f32| (-rate * share).exp();
    let wave = match instrument {
        Wood => (partial(1.0) + 0.5 * partial(2.7) * fading(6.0)) * fading(6.0) + noise * fading(30.0),
        Drum => partial(1.0 + 0.8 * fading(8.0)) * fading(4.0) + 0.6 * noise * fading(14.0),
        Bell => {
            (partial(1.0) + 0.4 * partial(2.01) * fading(2.0) + 0.25 * partial(2.76) * fading(4.0))
                * fading(4.0)
        }
        Horn => {
            (1..=6).map(|n| partial(n as f32) / (n as f32).powf(1.3)).sum::<f32>()
                * (time / 0.03).min(1.0)
                * 0.7
        }
    };
    // The short ramps keep the ends from clicking.
    wave * loudness * (time / 0.001).min(1.0) * ((1.0 - share) * 5.0).min(1.0)
}
