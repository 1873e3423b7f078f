//! A hint for the player on their turn.

use siguo_ai::analysis::{Advice, Reason};
use siguo_protocol::Request;

use super::feed::{LiveGame, is_playing};
use crate::app::{
    board::{Playback, Suggestion},
    prelude::*,
    random::Rng,
};

#[derive(Resource)]
pub(super) struct MoveHint {
    /// The turn that it is for.
    turn: (Seat, u32, bool),
    thinking: Option<Job<Option<Advice>>>,
    advice: Option<Advice>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        follow.in_set(AppSet::Follow).run_if(is_playing.and_then(resource_exists::<MoveHint>)),
    );
    app.add_systems(OnExit(Screen::Play), remove::<MoveHint>);
}

fn turn_of(view: &View) -> (Seat, u32, bool) {
    (view.turn_state().turn, view.turn_state().moves, view.is_over())
}

pub(super) fn ask(mut game: LiveGame, mut rng: ResMut<Rng>, ctx: Res<UiContext>) {
    let (view, seed) = (game.view.view().clone(), rng.u64(..));
    let turn = turn_of(&view);
    let thinking = Some(Job::start(&ctx, move |_| Advice::best(&view, turn.0, seed)));
    game.ask(Request::Hinted);
    game.commands.insert_resource(MoveHint { turn, thinking, advice: None });
}

fn follow(
    mut hint: ResMut<MoveHint>,
    view: Res<Playback>,
    mut suggestion: ResMut<Suggestion>,
    mut commands: Commands,
) {
    hint.advice = Job::finish(&mut hint.thinking).unwrap_or(hint.advice);
    let applies = hint.turn == turn_of(&view);
    let shown = hint.advice.filter(|_| applies && view.is_live());
    suggestion.set_if_neq(Suggestion(shown.map(|advice| advice.step)));
    if !applies {
        commands.remove_resource::<MoveHint>();
    }
}

impl MoveHint {
    pub fn card(&self, ui: &mut Ui, view: &View, language: Language) {
        widgets::card(ui).inner_margin(8).show(ui, |ui| {
            ui.set_width(ui.available_width());
            let Some(Advice { step, reason }) = self.advice else {
                return widgets::hint(ui, tr!(language, "hint-thinking"));
            };
            let title = RichText::new(tr!(language, "hint-move", step = words::step(step, view, language)));
            ui.label(title.font(fonts::bold(14.0)).color(theme::palette(ui).accent));
            widgets::hint(ui, Reason::explain(reason, language));
        });
    }
}
