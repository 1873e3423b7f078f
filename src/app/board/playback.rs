//! Shows a game's events one action at a time, and tells the other plugins of each.

use std::collections::VecDeque;

use siguo_rules::{BySeat, Event, Fate, Layout, Move, PieceId, Rules, SeenPiece, Viewer, route};

use super::components::add_board_message;
use crate::app::prelude::*;

/// More than this is waiting only after a window was hidden, and nobody would sit through it.
const MOST_EVENTS_BEHIND: usize = 16;

/// How long a flipped piece keeps its secret.
const FLIP_SUSPENSE: Millis = Millis(420);

/// The view on the board, and the events that it has yet to show.
#[derive(Resource, Deref)]
pub struct Playback {
    #[deref]
    view: View,
    /// An earlier position, on the board while the game goes on behind it.
    past: Option<View>,
    queue: VecDeque<Event>,
    /// When the piece that is sliding arrives.
    arrival: Option<Millis>,
    /// This move was dragged to its place, so it needs no slide.
    dragged: Option<Move>,
    has_jumped: bool,
    /// Only the end of the game is announced.
    pub is_skipping: bool,
}

/// A piece has set off, or on a route of one point has begun to turn over. The view gets its move when it arrives.
#[derive(Message)]
pub struct MoveStarted {
    pub route: Vec<Point>,
    pub length: Millis,
}

/// The view has just had this event, and the rest of its action.
#[derive(Message, Deref)]
pub struct GameEvent(pub Event);

/// A piece has just left the board, in a fight or with its army.
#[derive(Message, Deref)]
pub struct PieceFell(pub SeenPiece);

/// The view was replaced, so whatever was moving stops.
#[derive(Message)]
pub struct Jumped;

pub(super) fn plugin(app: &mut App) {
    add_board_message::<MoveStarted>(app);
    add_board_message::<GameEvent>(app);
    add_board_message::<PieceFell>(app);
    add_board_message::<Jumped>(app);
    let shown = resource_exists::<Playback>;
    app.add_systems(Update, advance.in_set(AppSet::Playback).run_if(shown));
    app.add_systems(Update, wake.in_set(AppSet::Draw).run_if(shown));
}

impl Playback {
    /// Takes the place of an earlier one at once, without motion or sound.
    pub fn new(view: View) -> Self {
        Self {
            view,
            past: None,
            queue: VecDeque::new(),
            arrival: None,
            dragged: None,
            has_jumped: true,
            is_skipping: false,
        }
    }

    /// A table before play, laid for show: one layout in each army that `seat` may see.
    pub fn deployed(rules: Rules, seat: Seat, layout: Layout) -> Self {
        let (mut view, visible) =
            (View::new(rules, Viewer::Seat(seat)), rules.visible_in_deployment(Viewer::Seat(seat)));
        view.apply(Event::Revealed(BySeat::from_fn(|seat| visible.contains(seat).then_some(layout))));
        Self::new(view)
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    /// What is on the board.
    pub fn shown(&self) -> &View {
        self.past.as_ref().unwrap_or(&self.view)
    }

    /// Deployment has a view too, in which nobody is to move yet.
    pub fn has_begun(&self) -> bool {
        self.events().iter().any(|event| matches!(event, Event::Settled(_)))
    }

    pub fn is_live(&self) -> bool {
        self.past.is_none()
    }

    /// `None` returns to the present.
    pub fn look_back(&mut self, past: Option<View>) {
        (self.past, self.has_jumped) = (past, true);
    }

    pub fn queue(&mut self, events: &[Event]) {
        self.queue.extend(events);
    }

    /// For the same events seen by someone else. What is moving goes on.
    pub fn replace_view(&mut self, view: View) {
        self.view = view;
    }

    pub fn is_idle(&self) -> bool {
        self.queue.is_empty()
    }

    pub(super) fn skip_slide_of(&mut self, step: Move) {
        self.dragged = Some(step);
    }

    fn next_action_length(&self) -> Option<usize> {
        self.queue.iter().position(|event| matches!(event, Event::Settled(_))).map(|last| last + 1)
    }
}

fn advance(mut playback: ResMut<Playback>, now: Res<Now>, settings: Res<Settings>, mut commands: Commands) {
    if playback.has_jumped {
        playback.has_jumped = false;
        commands.write_message(Jumped);
    }
    while let Some(count) = playback.next_action_length() {
        let is_hurried = playback.is_skipping || playback.queue.len() > count + MOST_EVENTS_BEHIND;
        if let Event::Moved { step, .. } = playback.queue[0]
            && !(is_hurried
                || playback.past.is_some()
                || settings.reduced_motion
                || playback.dragged == Some(step))
        {
            if playback.arrival.is_none() {
                let route = route(playback.board(), playback.occupancy().all(), step);
                let slide = Millis((110 + 25 * route.len() as u64).clamp(150, 350));
                let length = if step.is_flip() { FLIP_SUSPENSE } else { slide };
                playback.arrival = Some(**now + length);
                commands.write_message(MoveStarted { route, length });
            }
            if playback.arrival > Some(**now) {
                return;
            }
        }
        let Playback { view, past, queue, arrival, dragged, .. } = &mut *playback;
        let living = |view: &View| {
            view.pieces().filter(|piece| piece.fate == Fate::Alive).map(|piece| piece.id).collect()
        };
        let (before, events): (Vec<PieceId>, Vec<Event>) = (living(view), queue.drain(..count).collect());
        view.extend(events.iter().copied());
        (*arrival, *dragged) = (None, None);
        if !is_hurried || view.is_over() {
            for event in events {
                commands.write_message(GameEvent(event));
            }
            for piece in before
                .into_iter()
                .map(|id| *view.piece(id))
                .filter(|piece| piece.fate != Fate::Alive && past.is_none())
            {
                commands.write_message(PieceFell(piece));
            }
            // One action in a frame, so that whoever reads of it finds the view that goes with it.
            return;
        }
    }
}

fn wake(playback: Res<Playback>, ctx: Res<UiContext>) {
    if playback.has_jumped || playback.next_action_length().is_some() {
        ctx.request_repaint();
    }
}
