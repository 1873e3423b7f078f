//! Changes to the study of the game: moves and drawings made on the board, and saving them.

use siguo_replays::{
    Collection, Perspective,
    study::{Place, Play, Study, VARIATION_LIMIT},
};
use siguo_rules::{Move, movement};

use super::{
    mode::{Mode, Tab},
    transport::Transport,
};
use crate::app::{
    board::{BoardRequest, Drawings, Refused},
    prelude::*,
    states::ViewedGame,
};

/// The game in the viewer, and the place in it.
#[derive(SystemParam)]
pub(super) struct Studied<'w, 's> {
    pub viewed: ResMut<'w, ViewedGame>,
    pub transport: ResMut<'w, Transport>,
    pub saver: Res<'w, Saver>,
    pub language: Res<'w, Language>,
    pub commands: Commands<'w, 's>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (respond, show_drawings).chain().in_set(AppSet::Respond).run_if(in_state(Mode::Replay)),
    );
    app.add_systems(OnExit(Mode::Replay), |mut drawings: ResMut<Drawings>| drawings.0.clear());
}

impl Studied<'_, '_> {
    pub fn study(&self) -> &Study {
        &self.viewed.game.study
    }

    pub fn change<R>(&mut self, change: impl FnOnce(&mut Study) -> R) -> R {
        let result = change(&mut self.viewed.game.study);
        if let Some(id) = self.viewed.id.clone() {
            let study = self.study().clone();
            self.saver
                .save_soon("study", move |store| Collection::update(store, &id, |notes| notes.study = study));
        }
        result
    }

    pub fn go_to(&mut self, place: Place) {
        self.transport.go_to(&self.viewed.game, place);
    }

    /// Returns the place of each, or says that there is no room.
    pub fn add(&mut self, mut after: Place, plays: impl IntoIterator<Item = Play>) -> Option<Vec<Place>> {
        let places: Option<Vec<Place>> = self.change(|study| {
            let add = |play| {
                after = Place::Node(study.variations.add(after, play)?);
                Some(after)
            };
            plays.into_iter().map(add).collect()
        });
        if places.is_none() {
            self.commands.write_message(Notice::Warning(tr!(
                self.language,
                "study-full",
                limit = VARIATION_LIMIT
            )));
        }
        places
    }

    /// Returns whether that leads into a variation. The move that was played only goes on with the game.
    fn play(&mut self, seat: Seat, step: Move) -> bool {
        let (place, line) = (self.transport.place(), &self.transport.line);
        if let Err(error) =
            movement::check(&line.timeline.view(self.transport.step, Perspective::FaceUp), seat, step)
        {
            self.commands.trigger(Refused { at: step.from, why: error.describe(*self.language) });
            return false;
        }
        let next = match place {
            Place::Game(at) if self.transport.game.move_after(at) == Some((seat, step)) => {
                Some(Place::Game(at + 1))
            }
            _ => self.add(place, [Play::Move(step)]).map(|places| places[0]),
        };
        next.inspect(|&next| self.transport.advance_to(&self.viewed.game, next))
            .is_some_and(|next| matches!(next, Place::Node(_)))
    }
}

fn respond(
    mut requests: MessageReader<BoardRequest>,
    mut studied: Studied,
    mut tab: ResMut<Tab>,
    ctx: Res<UiContext>,
) {
    for request in requests.read() {
        match *request {
            BoardRequest::Move(seat, step) if studied.play(seat, step) => *tab = Tab::Analysis,
            BoardRequest::Draw(shape) => {
                let place = studied.transport.place();
                studied.change(|study| study.change_drawing(place, |drawing| drawing.toggle(shape)));
            }
            _ => {}
        }
        ctx.request_repaint();
    }
}

fn show_drawings(studied: Studied, mut drawings: ResMut<Drawings>) {
    let points = studied.transport.whole.board().points;
    let shapes =
        studied.study().drawing(studied.transport.place()).into_iter().flat_map(|drawing| &drawing.0);
    drawings.set_if_neq(Drawings(
        shapes.copied().filter(|shape| points.contains(shape.from) && points.contains(shape.to)).collect(),
    ));
}
