//! Words that come and go: a refusal in place, a banner for a moment, a notice for the whole window.

use bevy_egui::egui::{
    Align2, Area, Color32, Frame, Id, Label, Margin, Order, Pos2, Rect, RichText, Stroke, Ui, vec2,
};
use egui_phosphor::regular as icon;

use super::{Button, paint_emblem};
use crate::{
    app::{
        Desk,
        sound::Sound,
        theme::{self, fonts, lacquer},
    },
    files::disk::DiskFault,
    language::Describe,
    rules::{Millis, Point, Seat},
    tr,
};

/// Whether something raised until `until` is still up. If so the window wakes to take it down.
fn lasts(desk: &Desk, until: Millis) -> bool {
    let lasts = desk.now < until;
    if lasts {
        desk.wake_in(until - desk.now);
    }
    lasts
}

fn float(
    ui: &Ui,
    id: impl std::hash::Hash + std::fmt::Debug,
    pivot: Align2,
    at: Pos2,
    edge: Color32,
    contents: impl FnOnce(&mut Ui),
) {
    let frame =
        Frame::popup(ui.style()).stroke(Stroke::new(1.5, edge)).inner_margin(Margin::symmetric(12, 7));
    let area = Area::new(Id::new(id)).order(Order::Middle).interactable(false).fade_in(false);
    area.pivot(pivot).fixed_pos(at).show(ui.ctx(), |ui| frame.show(ui, contents));
}

/// Why a move or a placement was refused, shown where it was tried.
#[derive(Default)]
pub struct Complaint(Option<(Point, String, Millis)>);

impl Complaint {
    pub fn raise(&mut self, desk: &mut Desk, at: Point, why: String) {
        desk.play(Sound::Refused);
        self.0 = Some((at, why, desk.now + Millis(3500)));
    }

    pub fn clear(&mut self) {
        self.0 = None;
    }

    pub fn show(&self, ui: &Ui, desk: &Desk, tile: impl Fn(Point) -> Rect) {
        if let Some((point, why, _)) = self.0.as_ref().filter(|(.., until)| lasts(desk, *until)) {
            let (tile, danger) = (tile(*point).expand(5.0), theme::palette(ui).danger);
            let (pivot, at) = match tile.top() < 50.0 {
                true => (Align2::CENTER_TOP, tile.center_bottom()),
                false => (Align2::CENTER_BOTTOM, tile.center_top()),
            };
            float(ui, ("complaint", why), pivot, at, danger, |ui| drop(ui.add(Label::new(why).extend())));
        }
    }
}

#[derive(Clone, Copy)]
pub enum Tone {
    Seat(Seat),
    /// The end of the game, in large letters.
    Verdict,
}

#[derive(Default)]
pub struct Banner(Option<(Tone, String, Millis)>);

impl Banner {
    pub fn raise(&mut self, now: Millis, tone: Tone, text: String) {
        self.0 = Some((tone, text, now + Millis(2400)));
    }

    pub fn is_up(&self, desk: &Desk) -> bool {
        self.0.as_ref().is_some_and(|(.., until)| desk.now < *until)
    }

    pub fn show(&self, ui: &Ui, desk: &Desk, centre: Pos2) {
        let Some((tone, text, _)) = self.0.as_ref().filter(|(.., until)| lasts(desk, *until)) else { return };
        let accent = theme::palette(ui).accent;
        match *tone {
            Tone::Seat(seat) => {
                float(ui, ("banner", text), Align2::CENTER_CENTER, centre, lacquer(seat).0, |ui| {
                    ui.horizontal(|ui| {
                        let (_, rect) = ui.allocate_space(vec2(26.0, 26.0));
                        paint_emblem(ui, rect.center(), 24.0, seat);
                        ui.add(Label::new(RichText::new(text).font(fonts::bold(16.0))).extend());
                    });
                })
            }
            Tone::Verdict => float(ui, ("banner", text), Align2::CENTER_CENTER, centre, accent, |ui| {
                Frame::new().inner_margin(Margin::symmetric(36, 8)).show(ui, |ui| {
                    ui.add(Label::new(RichText::new(text).font(fonts::title(44.0)).color(accent)).extend());
                });
            }),
        }
    }
}

struct Notice {
    text: String,
    /// A warning stays until it is dismissed.
    until: Option<Millis>,
}

#[derive(Default)]
pub struct Notices(Vec<Notice>);

const MOST_NOTICES: usize = 3;

impl Desk {
    pub fn inform(&mut self, text: String) {
        self.notify(Notice { text, until: Some(self.now + Millis(3500)) });
    }

    pub fn warn(&mut self, text: String) {
        self.notify(Notice { text, until: None });
    }

    /// Warns of a save that failed.
    pub fn or_warn<T>(&mut self, saved: Result<T, DiskFault>) -> Option<T> {
        self.ctx.request_repaint();
        saved
            .map_err(|fault| self.warn(tr!(self.language, "unsaved", cause = fault.describe(self.language))))
            .ok()
    }

    fn notify(&mut self, notice: Notice) {
        let notices = &mut self.notices.0;
        notices.retain(|other| other.text != notice.text);
        notices.push(notice);
        notices.drain(..notices.len().saturating_sub(MOST_NOTICES));
        self.ctx.request_repaint();
    }
}

impl Notices {
    pub fn show(ui: &Ui, desk: &mut Desk) {
        let mut notices = std::mem::take(&mut desk.notices.0);
        notices.retain(|notice| notice.until.is_none_or(|until| lasts(desk, until)));
        if !notices.is_empty() {
            let is_clickable = notices.iter().any(|notice| notice.until.is_none());
            let area = Area::new(Id::new("notices")).order(Order::Tooltip).interactable(is_clickable);
            area.anchor(Align2::CENTER_TOP, vec2(0.0, 10.0)).show(ui.ctx(), |ui| {
                ui.set_max_width(520.0);
                notices.retain(|notice| notice.show(ui, desk));
            });
        }
        desk.notices.0 = notices;
    }
}

impl Notice {
    /// Returns `false` when dismissed.
    fn show(&self, ui: &mut Ui, desk: &Desk) -> bool {
        let palette = theme::palette(ui);
        let edge = if self.until.is_none() { palette.danger } else { palette.accent };
        let contents = |ui: &mut Ui| {
            let dismissed = self.until.is_none()
                && Button::new(tr!(desk.language, "close")).only_icon(icon::X).clicked(ui);
            ui.add(Label::new(&self.text).wrap());
            !dismissed
        };
        let frame =
            Frame::popup(ui.style()).stroke(Stroke::new(1.5, edge)).inner_margin(Margin::symmetric(12, 8));
        frame.show(ui, |ui| ui.horizontal(contents).inner).inner
    }
}
