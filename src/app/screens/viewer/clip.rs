//! The dialog that makes a GIF of a stretch of moves.

use bevy_egui::egui::Slider;
use siguo_rules::BySeat;

use super::transport::Transport;
use crate::app::{
    board,
    board::{BottomSeat, Snapshot},
    file_dialog::FileDialog,
    prelude::*,
    states::ViewedGame,
};

const MOST_MOVES: u32 = 100;
const USUAL_MOVES: u32 = 20;
/// In pixels.
const HEIGHT: f32 = 600.0;

#[derive(Resource)]
pub(super) struct Clip {
    name: String,
    /// The number of its first move.
    first: u32,
    length: u32,
    job: Option<Job<Option<Vec<u8>>>>,
}

impl Clip {
    /// From the position that is shown, or else the end of its line.
    pub fn new(transport: &Transport, name: String) -> Self {
        let latest = (transport.whole.moves().len() as u32).saturating_sub(USUAL_MOVES);
        Self { name, first: transport.moves().min(latest) + 1, length: USUAL_MOVES, job: None }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_dialog::<Clip, _>(Screen::Viewer, show);
}

fn show(
    ui: Res<RootUi>,
    mut clip: ResMut<Clip>,
    (transport, viewed): (Res<Transport>, Res<ViewedGame>),
    snapshot: Snapshot,
    bottom: Res<BottomSeat>,
    language: Res<Language>,
    mut commands: Commands,
) {
    let (language, timeline) = (*language, &transport.line.timeline);
    if let Some(made) = Job::finish(&mut clip.job) {
        made.into_iter().for_each(|bytes| {
            commands.trigger(FileDialog::Save { name: clip.name.clone(), extension: "gif", bytes })
        });
        return commands.remove_resource::<Clip>();
    }
    if let Some(job) = &clip.job {
        return job.dialog(&ui, language, tr!(language, "clip"));
    }
    let all = timeline.moves_at(timeline.last_step());
    let (answer, dismissed) = widgets::dialog(&ui, "clip", 380.0, |ui| {
        widgets::heading(ui, tr!(language, "clip"));
        widgets::hint(ui, tr!(language, "clip-about", limit = MOST_MOVES));
        ui.spacing_mut().slider_width = 220.0;
        widgets::field(ui, tr!(language, "clip-first"), |ui| {
            ui.add(Slider::new(&mut clip.first, 1..=all.max(1)))
        });
        let most = (all + 1).saturating_sub(clip.first).clamp(1, MOST_MOVES);
        widgets::field(ui, tr!(language, "clip-length"), |ui| {
            ui.add(Slider::new(&mut clip.length, 1..=most))
        });
        widgets::dialog_buttons(ui, language, Button::new(tr!(language, "export")).primary(), all > 0)
    });
    if answer == Some(Answer::Yes) {
        let game = &viewed.game;
        let scene = |number| {
            let step = timeline.step_of_move(number);
            let drawing = game.study.drawing(transport.line.places[step]).cloned().unwrap_or_default().0;
            board::Scene { view: timeline.view(step, transport.perspective), drawing }
        };
        let views = Vec::from_iter((clip.first - 1..clip.first + clip.length).map(scene));
        let names = BySeat::from_fn(|seat| {
            Some(words::player_name(game.players[seat].as_ref()?, seat, &game.owner, language))
        });
        let painter = snapshot.board_painter(transport.whole.rules().board, **bottom, HEIGHT);
        clip.job = Some(Job::start(&ui, move |reporter| {
            board::to_gif(painter, &names, &views, |done| reporter.report((done, views.len())))
        }));
    } else if answer.is_some() || dismissed {
        commands.remove_resource::<Clip>();
    }
}
