//! Moving through a replay: play, step, seek, and their keys.

use bevy_egui::egui::Slider;

use crate::{
    app::{board::Playback, prelude::*, states::ViewedGame},
    replays::{Perspective, Timeline},
};

/// Pauses between moves, with their names.
const SPEEDS: [(u64, &str); 4] = [(1600, "½×"), (700, "1×"), (250, "2×"), (0, "4×")];

#[derive(Resource)]
pub(super) struct Transport {
    pub timeline: Timeline,
    /// The end of the game, face up.
    pub whole: View,
    pub step: usize,
    pub perspective: Perspective,
    /// The step and the perspective that the board was last given.
    shown: Option<(usize, Perspective)>,
    /// The step was reached from the one before, and so is played with motion and sound.
    has_stepped: bool,
    pub is_playing: bool,
    pause: u64,
    next_at: Millis,
}

impl FromWorld for Transport {
    fn from_world(world: &mut World) -> Self {
        let (timeline, perspective) =
            (Timeline::new(&world.resource::<ViewedGame>().game.record), Perspective::FaceUp);
        let (whole, pause, next_at) =
            (timeline.view(timeline.last_step(), perspective), SPEEDS[1].0, Millis::ZERO);
        Self {
            step: world.resource::<ViewedGame>().step.min(timeline.last_step()),
            timeline,
            whole,
            perspective,
            shown: None,
            has_stepped: false,
            is_playing: false,
            pause,
            next_at,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.scope_resource::<Transport>(Screen::Viewer);
    let systems = (play, feed_board).chain().run_if(in_state(Screen::Viewer));
    app.add_systems(Update, systems.in_set(AppSet::Receive));
}

fn play(
    mut transport: ResMut<Transport>,
    playback: Option<Res<Playback>>,
    now: Res<Now>,
    ctx: Res<UiContext>,
) {
    transport.is_playing &= transport.step < transport.timeline.last_step();
    if playback.is_some_and(|playback| !playback.is_idle()) {
        transport.next_at = **now + Millis(transport.pause);
    } else if transport.is_playing && **now >= transport.next_at {
        transport.step_forward();
        transport.next_at = **now + Millis(transport.pause);
    }
    if transport.is_playing {
        wake_in(&ctx, transport.next_at - **now);
    }
}

fn feed_board(mut transport: ResMut<Transport>, playback: Option<ResMut<Playback>>, mut commands: Commands) {
    let Transport { timeline, step, perspective, shown, has_stepped, .. } = &mut *transport;
    let before = shown.replace((*step, *perspective));
    let jump = |step| Playback::new(timeline.view(step, *perspective));
    match playback {
        Some(_) if before == *shown => {}
        Some(mut playback) if *has_stepped => {
            // A second press does not wait for the first one's slide.
            if !playback.is_idle() || before != Some((*step - 1, *perspective)) {
                *playback = jump(*step - 1);
            }
            playback.queue(timeline.events_after(*step - 1));
        }
        _ => commands.insert_resource(jump(*step)),
    }
    *has_stepped = false;
}

impl Transport {
    pub fn seek(&mut self, step: usize) {
        (self.step, self.is_playing, self.has_stepped) = (step.min(self.timeline.last_step()), false, false);
    }

    pub fn moves(&self) -> u32 {
        self.timeline.moves_at(self.step)
    }

    fn step_forward(&mut self) {
        self.has_stepped = self.step < self.timeline.last_step();
        self.step += usize::from(self.has_stepped);
    }

    pub fn controls(&mut self, ui: &mut Ui, language: Language) {
        let (step, last) = (self.step, self.timeline.last_step());
        let mut slid = step;
        ui.spacing_mut().slider_width = ui.available_width();
        // The arrows step whatever was last clicked.
        ui.add(Slider::new(&mut slid, 0..=last).show_value(false)).surrender_focus();
        if slid != step {
            self.seek(slid);
        }
        let pressed = |ui: &mut Ui, text, sign, key| {
            Button::tool(language, text, sign).lit(key == Key::Space).clicked(ui) || widgets::typed(ui, key)
        };
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = (ui.available_width() - 7.0 * 30.0) / 6.0;
            if pressed(ui, "replay-start", icon::SKIP_BACK, Key::Home) {
                self.seek(0);
            }
            if pressed(ui, "replay-previous-fight", icon::CARET_DOUBLE_LEFT, Key::ArrowUp) {
                let fight = self.timeline.fights().rfind(|&fight| fight < step);
                self.seek(fight.unwrap_or(0));
            }
            if pressed(ui, "replay-back", icon::CARET_LEFT, Key::ArrowLeft) {
                self.seek(step.saturating_sub(1));
            }
            let (text, sign) =
                if self.is_playing { ("replay-pause", icon::PAUSE) } else { ("replay-play", icon::PLAY) };
            if pressed(ui, text, sign, Key::Space) {
                (self.step, self.is_playing, self.next_at) =
                    (step % last.max(1), !self.is_playing, Millis::ZERO);
                ui.request_repaint();
            }
            if pressed(ui, "replay-forward", icon::CARET_RIGHT, Key::ArrowRight) {
                self.is_playing = false;
                self.step_forward();
            }
            if pressed(ui, "replay-next-fight", icon::CARET_DOUBLE_RIGHT, Key::ArrowDown) {
                let fight = self.timeline.fights().find(|&fight| fight > step);
                self.seek(fight.unwrap_or(last));
            }
            if pressed(ui, "replay-end", icon::SKIP_FORWARD, Key::End) {
                self.seek(last);
            }
        });
        widgets::choice(ui, &mut self.pause, SPEEDS.map(|(pause, name)| (pause, name.to_owned())));
    }
}
