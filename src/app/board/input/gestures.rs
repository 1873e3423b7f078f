//! Selecting a piece and bringing it somewhere, by pointer or by keyboard.

use bevy_egui::{egui, egui::PointerButton};
use siguo_rules::{Cell, Move, movement};

use super::{
    BoardRequest, InputMode,
    army::{Army, can_flip, check_placement, reach},
};
use crate::app::{
    board::{
        components::{Dragged, Fallen, Owner, Selected, init_board_resource},
        placement::Placement,
        playback::Playback,
        refusal::{Refused, ShownRefusal},
    },
    prelude::*,
};

/// A press that strays less than this, in points, is still a click.
const DRAG_STARTS: f32 = 6.0;

/// The point that the arrow keys have reached.
#[derive(Resource, Default)]
pub struct Cursor(pub Option<Point>);

/// Where the button went down on the selected piece, and whether that was selected before.
#[derive(Resource, Default)]
struct Press(Option<(Pos2, bool)>);

#[derive(SystemParam)]
struct Gestures<'w, 's> {
    mode: Res<'w, InputMode>,
    placement: Res<'w, Placement>,
    language: Res<'w, Language>,
    playback: Option<ResMut<'w, Playback>>,
    cursor: ResMut<'w, Cursor>,
    press: ResMut<'w, Press>,
    refusal: ResMut<'w, ShownRefusal>,
    army: Army<'w, 's>,
    /// The selected piece's point, as this frame's input has left it so far.
    held: Local<'s, Option<Point>>,
    /// Where the right button went down.
    drawing_from: Local<'s, Option<Point>>,
    commands: Commands<'w, 's>,
}

pub(super) fn plugin(app: &mut App) {
    init_board_resource::<Cursor>(app);
    init_board_resource::<Press>(app);
    let systems = (drop_stale_selection, read, drag).chain().run_if(resource_exists::<Placement>);
    app.add_systems(UiPass, systems.in_set(UiSet::Board));
}

/// On the board, and not under a menu or a dialog.
fn is_free(ui: &Ui, placement: &Placement, at: Pos2) -> bool {
    placement.area.contains(at) && ui.layer_id_at(at).is_none_or(|top| top == ui.layer_id())
}

pub(super) fn point_under(ui: &Ui, placement: &Placement, at: Pos2) -> Option<Point> {
    placement.point_at(at).filter(|_| is_free(ui, placement, at))
}

fn drop_stale_selection(
    selected: Single<(Entity, &Owner, Has<Fallen>), With<Selected>>,
    mode: Res<InputMode>,
    mut commands: Commands,
) {
    let (piece, &Owner(owner), has_fallen) = *selected;
    let is_own = [InputMode::Move(Some(owner)), InputMode::Swap(owner)].contains(&mode);
    if *mode != InputMode::Analyse && (has_fallen || !is_own) {
        commands.entity(piece).remove::<Selected>();
    }
}

fn read(ui: Res<RootUi>, mut gestures: Gestures, selected: Query<Entity, With<Selected>>) {
    if *gestures.mode == InputMode::Off || widgets::is_modal_open(&ui) {
        gestures.press.0 = None;
        return;
    }
    let (placement, before) = (*gestures.placement, gestures.army.selected());
    // The arrows step through a replay.
    let has_keys = *gestures.mode != InputMode::Analyse && ui.memory(|memory| memory.focused().is_none());
    *gestures.held = before;
    for event in ui.input(|input| input.events.clone()) {
        match event {
            egui::Event::PointerButton { pos, button, pressed, .. } => {
                match (button, pressed, point_under(&ui, &placement, pos)) {
                    (PointerButton::Primary, true, point) if is_free(&ui, &placement, pos) => {
                        gestures.press(pos, point)
                    }
                    (PointerButton::Primary, false, point) => gestures.release(pos, point),
                    (PointerButton::Secondary, true, point) => *gestures.drawing_from = point,
                    (PointerButton::Secondary, false, point) if *gestures.mode == InputMode::Analyse => {
                        gestures.draw(point)
                    }
                    (PointerButton::Secondary, false, point) if is_free(&ui, &placement, pos) => {
                        gestures.mark(point)
                    }
                    _ => {}
                }
            }
            egui::Event::Key { key: Key::Escape, pressed: true, .. } if gestures.cancel() => {
                ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
            }
            egui::Event::Key { key, pressed: true, modifiers, .. } if has_keys && modifiers.is_none() => {
                gestures.key(key)
            }
            _ => {}
        }
    }
    if *gestures.held != before {
        for piece in &selected {
            gestures.commands.entity(piece).remove::<Selected>();
        }
        if let Some((piece, ..)) = gestures.held.and_then(|point| gestures.army.at(point)) {
            gestures.commands.entity(piece).insert(Selected);
        }
        ui.request_repaint();
    }
}

type InHand = Or<(With<Selected>, With<Dragged>)>;

fn drag(
    ui: Res<RootUi>,
    press: Res<Press>,
    placement: Res<Placement>,
    pieces: Query<(Entity, Has<Selected>), InHand>,
    mut commands: Commands,
) {
    let pointer = ui
        .pointer_latest_pos()
        .filter(|&at| press.0.is_some_and(|(from, _)| from.distance(at) > DRAG_STARTS));
    for (piece, is_selected) in &pieces {
        match pointer.filter(|_| is_selected) {
            Some(at) => commands.entity(piece).insert(Dragged(at * placement.pixels_per_point)),
            None => commands.entity(piece).remove::<Dragged>(),
        };
    }
}

impl Gestures<'_, '_> {
    fn press(&mut self, at: Pos2, point: Option<Point>) {
        let before = *self.held;
        self.cursor.0 = None;
        self.touch(point);
        let may_drag = point.is_some() && *self.held == point;
        self.press.0 = may_drag.then_some((at, before == point));
    }

    fn release(&mut self, at: Pos2, over: Option<Point>) {
        let Some(((pressed_at, was_held), from)) = self.press.0.take().zip(*self.held) else { return };
        match (pressed_at.distance(at) > DRAG_STARTS, over, from.home()) {
            (true, Some(to), _) if to != from => self.bring(Move { from, to }, true),
            (true, None, Some((_, cell))) if matches!(*self.mode, InputMode::Swap(_)) => {
                self.request(BoardRequest::Discard(cell))
            }
            (false, ..) if was_held => *self.held = None,
            _ => {}
        }
    }

    fn mark(&mut self, point: Option<Point>) {
        (*self.held, self.press.0) = (None, None);
        point.into_iter().for_each(|point| self.request(BoardRequest::Mark(point)));
    }

    fn draw(&mut self, to: Option<Point>) {
        if let Some((from, to)) = self.drawing_from.take().zip(to) {
            self.request(BoardRequest::Draw(Move { from, to }));
        }
    }

    /// Puts the piece down, or else the cursor away. Returns whether there was either.
    fn cancel(&mut self) -> bool {
        self.press.0 = None;
        self.held.take().or_else(|| self.cursor.0.take()).is_some()
    }

    fn key(&mut self, key: Key) {
        let (cursor, geometry) = (self.cursor.0, &self.placement.geometry);
        let heading = match key {
            Key::ArrowUp => Vec2::UP,
            Key::ArrowDown => Vec2::DOWN,
            Key::ArrowLeft => Vec2::LEFT,
            Key::ArrowRight => Vec2::RIGHT,
            Key::Enter | Key::Space => return self.touch(cursor.filter(|_| cursor != *self.held)),
            Key::M => return self.mark(cursor),
            _ => return,
        };
        self.cursor.0 = match cursor {
            Some(from) => geometry.towards(from, heading).or(cursor),
            None => self.held.or(Some(Point::in_home(geometry.bottom, Cell::new(0, 2)))),
        };
    }

    /// Selects the piece on a point, or brings the selected one there.
    fn touch(&mut self, point: Option<Point>) {
        self.refusal.0 = None;
        let Some(point) = point else { return *self.held = None };
        let owner = self.army.at(point).map(|(_, owner, _)| owner);
        match (*self.mode, *self.held, &self.playback) {
            (_, Some(held), _) if held == point => {}
            (InputMode::Point, ..) => self.request(BoardRequest::Point(point)),
            // With a piece in hand the click only puts that down, since a flip cannot be undone.
            (InputMode::Move(_) | InputMode::Analyse, Some(_), Some(view)) if can_flip(view, point) => {
                *self.held = None
            }
            (InputMode::Move(Some(seat)), None, Some(view))
                if can_flip(view, point) && view.turn_state().turn == seat && view.is_idle() =>
            {
                self.request(BoardRequest::Move(seat, Move::flip(point)));
            }
            (InputMode::Analyse, None, Some(view)) if can_flip(view, point) => {
                self.request(BoardRequest::Move(view.turn_state().turn, Move::flip(point)))
            }
            (InputMode::Analyse, held, Some(view))
                if held.is_none_or(|from| !reach(view, from).contains(point)) =>
            {
                *self.held = owner.and(Some(point))
            }
            (InputMode::Place(rank), ..) => match (check_placement(rank, point), point.home()) {
                (Err(error), _) => self.refuse(point, error),
                (_, home) => {
                    home.into_iter().for_each(|(_, cell)| self.request(BoardRequest::Place(cell, rank)))
                }
            },
            (InputMode::Move(Some(seat)), _, Some(view)) if owner == Some(seat) => {
                match movement::targets(view.view(), seat, point) {
                    Ok(_) => self.select(point),
                    Err(error) => self.refuse(point, error),
                }
            }
            (InputMode::Swap(seat), None, _) if owner == Some(seat) => self.select(point),
            (_, Some(from), _) => self.bring(Move { from, to: point }, false),
            _ => {}
        }
    }

    fn bring(&mut self, step: Move, is_dragged: bool) {
        match (*self.mode, &mut self.playback) {
            (InputMode::Move(Some(seat)), Some(playback)) => {
                if let Err(error) = movement::check(playback.view(), seat, step) {
                    return self.refuse(step.to, error);
                }
                if playback.turn_state().turn != seat {
                    *self.held = None;
                    return self.request(BoardRequest::Queue(seat, step));
                }
                if is_dragged {
                    playback.skip_slide_of(step);
                }
                self.request(BoardRequest::Move(seat, step));
            }
            (InputMode::Analyse, Some(playback)) if reach(playback, step.from).contains(step.to) => {
                if is_dragged {
                    playback.skip_slide_of(step);
                }
                let owner = playback.occupancy().owner(step.from);
                owner.into_iter().for_each(|seat| self.request(BoardRequest::Move(seat, step)));
            }
            (InputMode::Swap(seat), _) => {
                let cell =
                    |point: Point| point.home().filter(|&(owner, _)| owner == seat).map(|(_, cell)| cell);
                match (cell(step.from).zip(cell(step.to)), self.army.check_swap(step.from, step.to)) {
                    (Some((from, to)), Ok(())) => self.request(BoardRequest::Swap(from, to)),
                    (Some(_), Err(error)) => self.refuse(step.to, error),
                    (None, _) => self
                        .commands
                        .trigger(Refused { at: step.to, why: tr!(self.language, "deploy-outside") }),
                }
            }
            _ => {}
        }
        *self.held = None;
    }

    fn select(&mut self, point: Point) {
        *self.held = Some(point);
        self.commands.write_message(Sound::Select);
    }

    fn request(&mut self, request: BoardRequest) {
        self.commands.write_message(request);
    }

    fn refuse(&mut self, at: Point, error: impl Describe) {
        self.commands.trigger(Refused { at, why: error.describe(*self.language) });
    }
}
