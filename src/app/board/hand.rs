//! Turns clicks, drags and keys on the board into gestures.

use bevy_egui::egui::{Event, Key, PointerButton, Pos2, Ui, Vec2};

use super::{Placement, Role, Scene};
use crate::{
    app::{Desk, art::Hint, sound::Sound, widgets::Complaint},
    language::Describe,
    rules::{Cell, Field, Move, Point, Seat, View, movement},
};

/// A press that strays less than this, in points, is still a click.
const DRAG_STARTS: f32 = 6.0;
const HOVER_SECONDS: f32 = 0.2;

/// What a screen makes of a touch on a point.
pub enum Touch {
    PickUp,
    /// Bring the piece in the hand here, if there is one.
    PutDown,
    Refuse(String),
}

#[derive(Clone, Copy)]
pub enum Gesture {
    Carry {
        step: Move,
        dragged: bool,
    },
    /// A touch with nothing in the hand.
    Tap(Point),
    /// A piece dragged off the board.
    Discard(Point),
    Mark(Point),
}

#[derive(Clone, Copy)]
struct Press {
    at: Pos2,
    was_held: bool,
}

#[derive(Default)]
pub struct Hand {
    held: Option<Point>,
    press: Option<Press>,
    cursor: Option<Point>,
    pub complaint: Complaint,
}

impl Hand {
    pub fn held(&self) -> Option<Point> {
        self.held
    }

    pub fn let_go(&mut self) {
        (self.held, self.press) = (None, None);
    }

    /// `touch` is asked with the point and with what is in the hand.
    pub fn read(
        &mut self,
        ui: &Ui,
        desk: &mut Desk,
        placement: &Placement,
        touch: impl Fn(Point, Option<Point>) -> Touch,
    ) -> Option<Gesture> {
        if ui.memory(|memory| memory.top_modal_layer().is_some()) {
            self.press = None;
            return None;
        }
        let is_free = |at| is_free(ui, placement, at);
        let keys_are_free = ui.memory(|memory| memory.focused().is_none());
        let mut gesture = None;
        for event in ui.input(|input| input.events.clone()) {
            let found = match event {
                Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. }
                    if is_free(pos) =>
                {
                    self.cursor = None;
                    let (point, before) = (placement.point_at(pos), self.held);
                    let gesture = self.touch(desk, point, &touch);
                    let on_held = point.is_some() && self.held == point;
                    self.press = on_held.then_some(Press { at: pos, was_held: before == point });
                    gesture
                }
                Event::PointerButton { pos, button: PointerButton::Primary, pressed: false, .. } => {
                    self.release(pos, placement.point_at(pos).filter(|_| is_free(pos)))
                }
                Event::PointerButton { pos, button: PointerButton::Secondary, pressed: false, .. }
                    if is_free(pos) =>
                {
                    self.let_go();
                    placement.point_at(pos).map(Gesture::Mark)
                }
                Event::Key { key, pressed: true, modifiers, .. } if keys_are_free && modifiers.is_none() => {
                    self.key(desk, placement, key, &touch)
                }
                _ => None,
            };
            gesture = gesture.or(found);
        }
        gesture
    }

    /// In a game, where `player` picks up those of their own pieces that can move.
    pub fn read_move(
        &mut self,
        ui: &Ui,
        desk: &mut Desk,
        placement: &Placement,
        view: &View,
        player: Option<Seat>,
    ) -> Option<Gesture> {
        let language = desk.language;
        let touch = |point: Point, _| match player.filter(|&seat| view.occupancy()[seat].contains(point)) {
            Some(seat) => movement::targets(view, seat, point)
                .map_or_else(|fault| Touch::Refuse(fault.describe(language)), |_| Touch::PickUp),
            None => Touch::PutDown,
        };
        self.read(ui, desk, placement, touch)
    }

    fn touch(
        &mut self,
        desk: &mut Desk,
        point: Option<Point>,
        touch: impl Fn(Point, Option<Point>) -> Touch,
    ) -> Option<Gesture> {
        self.complaint.clear();
        let Some(point) = point else {
            self.let_go();
            return None;
        };
        match touch(point, self.held) {
            _ if self.held == Some(point) => {}
            Touch::PickUp => {
                self.held = Some(point);
                desk.play(Sound::Select);
            }
            Touch::PutDown => {
                let carry = |from| Gesture::Carry { step: Move { from, to: point }, dragged: false };
                return Some(self.held.map_or(Gesture::Tap(point), carry));
            }
            Touch::Refuse(why) => self.complaint.raise(desk, point, why),
        }
        None
    }

    fn release(&mut self, at: Pos2, over: Option<Point>) -> Option<Gesture> {
        let (press, from) = (self.press.take()?, self.held?);
        let dragged = press.at.distance(at) > DRAG_STARTS;
        match over {
            Some(to) if dragged && to != from => {
                return Some(Gesture::Carry { step: Move { from, to }, dragged });
            }
            None if dragged => return Some(Gesture::Discard(from)),
            _ if press.was_held && !dragged => self.held = None,
            _ => {}
        }
        None
    }

    fn key(
        &mut self,
        desk: &mut Desk,
        placement: &Placement,
        key: Key,
        touch: impl Fn(Point, Option<Point>) -> Touch,
    ) -> Option<Gesture> {
        let heading = match key {
            Key::ArrowUp => Vec2::UP,
            Key::ArrowDown => Vec2::DOWN,
            Key::ArrowLeft => Vec2::LEFT,
            Key::ArrowRight => Vec2::RIGHT,
            Key::Enter | Key::Space if self.cursor != self.held => {
                return self.touch(desk, self.cursor, touch);
            }
            Key::Enter | Key::Space | Key::Escape => {
                // A second Escape puts the cursor away.
                self.cursor.take_if(|_| key == Key::Escape && self.held.is_none());
                self.let_go();
                return None;
            }
            Key::M => return self.cursor.map(Gesture::Mark),
            _ => return None,
        };
        let geometry = &placement.geometry;
        self.cursor = match self.cursor {
            Some(from) => geometry.towards(from, heading).or(Some(from)),
            None => self.held.or(Some(Point::in_home(geometry.bottom, Cell::new(0, 2)))),
        };
        None
    }

    /// Where the keyboard's cursor is, or else where the pointer has come to rest.
    pub fn pointed(&self, ui: &Ui, placement: &Placement) -> Option<Point> {
        if ui.memory(|memory| memory.top_modal_layer().is_some()) {
            return None;
        }
        let at = ui.pointer_hover_pos().filter(|&at| is_free(ui, placement, at));
        let Some(hovered) = at.and_then(|at| placement.point_at(at)) else { return self.cursor };
        // A pointer that has not moved since its click is not asking about what came to stand there.
        let (still, clicked) = ui
            .input(|input| (input.pointer.time_since_last_movement(), input.pointer.time_since_last_click()));
        if still < HOVER_SECONDS {
            ui.request_repaint_after_secs(HOVER_SECONDS - still);
        }
        self.cursor.or(Some(hovered).filter(|_| (HOVER_SECONDS..clicked).contains(&still)))
    }

    /// The piece being dragged, and where it is on the stage.
    pub fn dragged(&self, ui: &Ui, placement: &Placement) -> Option<(Point, Pos2)> {
        let (press, pointer) = (self.press?, ui.pointer_latest_pos()?);
        (press.at.distance(pointer) > DRAG_STARTS).then_some((self.held?, placement.to_pixels(pointer)))
    }

    pub fn show_moves(&self, scene: &mut Scene, view: &View, player: Option<Seat>) {
        if let Some((seat, from)) = player.zip(self.held) {
            scene.targets(view, seat, from);
        }
        self.show(scene, []);
    }

    pub fn show(&self, scene: &mut Scene, targets: impl IntoIterator<Item = (Point, Hint)>) {
        for (point, hint) in targets.into_iter().chain(self.held.map(|held| (held, Hint::Selected))) {
            scene.hint(Role::Node(point), hint, point);
        }
        if let Some(cursor) = self.cursor {
            scene.hint(Role::Cursor, Hint::Cursor, cursor);
        }
    }
}

/// On the board, and not under a menu or a dialog.
fn is_free(ui: &Ui, placement: &Placement, at: Pos2) -> bool {
    placement.area.contains(at) && ui.layer_id_at(at).is_none_or(|top| top == ui.layer_id())
}
