//! Moving through a replay: play, step, seek, and their keys.

use bevy_egui::egui::{Event, MouseWheelUnit};
use siguo_replays::{Line, Perspective, Timeline, games::Game, study::Place};

use super::mode::Mode;
use crate::app::{
    board::{Placement, Playback},
    prelude::*,
    states::ViewedGame,
};

/// What a touchpad must scroll for one step, in points.
const SCROLL_A_STEP: f32 = 40.0;
/// Pauses between moves, with their names.
const SPEEDS: [(u64, &str); 4] = [(1600, "½×"), (700, "1×"), (250, "2×"), (0, "4×")];

#[derive(Resource)]
pub(super) struct Transport {
    /// The game as it was played.
    pub game: Timeline,
    /// The game or a variation, which `step` counts in.
    pub line: Line,
    /// The end of the line, face up.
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
        let ViewedGame { game, step, .. } = world.resource();
        let (line, perspective) =
            (Line::through(&game.record, &game.study.variations, Place::Game(0)), Perspective::FaceUp);
        let (timeline, pause, next_at) = (line.timeline.clone(), SPEEDS[1].0, Millis::ZERO);
        Self {
            step: timeline.last_step().min(*step),
            whole: timeline.view(timeline.last_step(), perspective),
            game: timeline,
            line,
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
    let systems = (leave_variation, play, feed_board).chain().run_if(in_state(Mode::Replay));
    app.add_systems(Update, systems.in_set(AppSet::Receive));
    app.add_systems(Update, wake.in_set(AppSet::Draw).run_if(in_state(Mode::Replay)));
    app.add_systems(
        UiPass,
        turn_wheel.in_set(UiSet::Board).run_if(in_state(Mode::Replay).and_then(resource_exists::<Placement>)),
    );
}

/// Before its fork, a variation gives way to the game.
fn leave_variation(mut transport: ResMut<Transport>, viewed: Res<ViewedGame>) {
    let (step, line) = (transport.step, &transport.line);
    if !line.is_staged && line.fork.is_some_and(|fork| step < fork) {
        transport.follow(&viewed.game, Place::Game(step));
    }
}

fn turn_wheel(
    ui: Res<RootUi>,
    placement: Res<Placement>,
    mut transport: ResMut<Transport>,
    mut turned: Local<f32>,
) {
    if !ui.rect_contains_pointer(placement.area) {
        return;
    }
    let steps = |event: &Event| match *event {
        Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => -delta.y / SCROLL_A_STEP,
        Event::MouseWheel { delta, .. } => -delta.y,
        _ => 0.0,
    };
    *turned += ui.input(|input| input.events.iter().map(steps).sum::<f32>());
    match turned.trunc() as isize {
        0 => return,
        1 => transport.step_on(),
        steps => {
            let step = transport.step.saturating_add_signed(steps);
            transport.seek(step);
        }
    }
    *turned = turned.fract();
    ui.request_repaint();
}

fn play(mut transport: ResMut<Transport>, playback: Option<Res<Playback>>, now: Res<Now>) {
    transport.is_playing &= transport.step < transport.line.timeline.last_step();
    if playback.is_some_and(|playback| !playback.is_idle()) {
        transport.next_at = **now + Millis(transport.pause);
    } else if transport.is_playing && **now >= transport.next_at {
        transport.step_forward();
        transport.next_at = **now + Millis(transport.pause);
    }
}

/// After egui's pass, which forgets a delay that is asked for just before it.
fn wake(transport: Res<Transport>, now: Res<Now>, ctx: Res<UiContext>) {
    if transport.is_playing {
        wake_in(&ctx, transport.next_at - **now);
    }
}

fn feed_board(mut transport: ResMut<Transport>, playback: Option<ResMut<Playback>>, mut commands: Commands) {
    let Transport { line: Line { timeline, .. }, step, perspective, shown, has_stepped, .. } =
        &mut *transport;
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
        (self.step, self.is_playing, self.has_stepped) =
            (step.min(self.line.timeline.last_step()), false, false);
    }

    pub fn place(&self) -> Place {
        self.line.places[self.step]
    }

    /// The step of the game that is shown, or that the variation leaves it at.
    pub fn game_step(&self) -> usize {
        self.line.fork.unwrap_or(self.step)
    }

    /// What the board shows, without waiting for a slide.
    pub fn view(&self) -> View {
        self.line.timeline.view(self.step, self.perspective)
    }

    /// Goes to a place, on the line through it.
    pub fn go_to(&mut self, game: &Game, place: Place) {
        self.follow(game, place);
        self.seek(self.line.step_of(place).unwrap_or(usize::MAX));
        self.shown = None;
    }

    /// Goes to a place that is one move on, with motion and sound.
    pub fn advance_to(&mut self, game: &Game, place: Place) {
        self.follow(game, place);
        self.step_on();
    }

    fn follow(&mut self, game: &Game, place: Place) {
        self.line = Line::through(&game.record, &game.study.variations, place);
        self.whole = self.line.timeline.view(self.line.timeline.last_step(), Perspective::FaceUp);
        if self.line.is_staged {
            self.perspective = Perspective::FaceUp;
        }
    }

    /// After a pause, so that the position is seen first.
    pub fn play_from_here(&mut self, now: Millis) {
        (self.is_playing, self.next_at) = (true, now + Millis(self.pause));
    }

    fn step_on(&mut self) {
        self.is_playing = false;
        self.step_forward();
    }

    pub fn moves(&self) -> u32 {
        self.line.timeline.moves_at(self.step)
    }

    fn step_forward(&mut self) {
        self.has_stepped = self.step < self.line.timeline.last_step();
        self.step += usize::from(self.has_stepped);
    }

    pub fn controls(&mut self, ui: &mut Ui, language: Language) {
        let (step, last) = (self.step, self.line.timeline.last_step());
        let first = self.line.fork.filter(|_| !self.line.is_staged).unwrap_or(0);
        let mut slid = step;
        // The arrows step whatever was last clicked.
        widgets::slider(ui, &mut slid, last).surrender_focus();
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
                let fight = self.line.timeline.fights().rfind(|&fight| fight < step);
                self.seek(fight.unwrap_or(0));
            }
            if pressed(ui, "replay-back", icon::CARET_LEFT, Key::ArrowLeft) {
                self.seek(step.saturating_sub(1));
            }
            let (text, sign) =
                if self.is_playing { ("replay-pause", icon::PAUSE) } else { ("replay-play", icon::PLAY) };
            if pressed(ui, text, sign, Key::Space) {
                (self.step, self.is_playing, self.next_at) =
                    (if step == last { first } else { step }, !self.is_playing, Millis::ZERO);
                ui.request_repaint();
            }
            if pressed(ui, "replay-forward", icon::CARET_RIGHT, Key::ArrowRight) {
                self.step_on();
            }
            if pressed(ui, "replay-next-fight", icon::CARET_DOUBLE_RIGHT, Key::ArrowDown) {
                let fight = self.line.timeline.fights().find(|&fight| fight > step);
                self.seek(fight.unwrap_or(last));
            }
            if pressed(ui, "replay-end", icon::SKIP_FORWARD, Key::End) {
                self.seek(last);
            }
        });
    }

    pub fn speeds(&mut self, ui: &mut Ui) {
        widgets::choice(ui, &mut self.pause, SPEEDS.map(|(pause, name)| (pause, name.to_owned())));
    }
}
