//! Changes to the study of the game: moves and drawings made on the board, and saving them.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
};

use siguo_replays::{
    Annotations, Collection, Perspective,
    games::{Game, GameId},
    study::{DRAWING_LIMIT, Place, Play, Study, VARIATION_LIMIT},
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

/// A game's notes as this window last saved them. Only what differs from them is written.
#[derive(Resource, Default)]
struct LastSaved(HashMap<GameId, Arc<Mutex<Annotations>>>);

/// The game in the viewer, and the place in it.
#[derive(SystemParam)]
pub(super) struct Studied<'w, 's> {
    pub viewed: ResMut<'w, ViewedGame>,
    pub transport: ResMut<'w, Transport>,
    saved: ResMut<'w, LastSaved>,
    saver: Res<'w, Saver>,
    pub language: Res<'w, Language>,
    pub commands: Commands<'w, 's>,
}

pub(super) fn plugin(app: &mut App) {
    app.scope_resource::<LastSaved>(Screen::Viewer);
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
        self.change_game(|game| change(&mut game.study))
    }

    /// For its comments and its study.
    pub fn change_game<R>(&mut self, change: impl FnOnce(&mut Game) -> R) -> R {
        let ViewedGame { id, game, .. } = &mut *self.viewed;
        let Some(id) = id.clone() else { return change(game) };
        let saved =
            self.saved.0.entry(id.clone()).or_insert_with(|| Arc::new(Annotations::of(game).into())).clone();
        let (result, now) = (change(game), Annotations::of(game));
        self.saver.save_soon(format!("study of {id}"), move |store| {
            let mut saved = saved.lock().unwrap_or_else(PoisonError::into_inner);
            let unmerged = Collection::carry_over(store, &id, &saved, &now)?;
            *saved = now;
            unmerged.into_iter().next().map_or(Ok(()), |what| Err(what.into()))
        });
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
                let mut has_room = true;
                studied
                    .change(|study| study.change_drawing(place, |drawing| has_room = drawing.toggle(shape)));
                if !has_room {
                    let why = tr!(studied.language, "drawing-full", limit = DRAWING_LIMIT);
                    studied.commands.trigger(Refused { at: shape.to, why });
                }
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
