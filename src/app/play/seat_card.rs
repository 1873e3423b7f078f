//! A seat's card, in a corner that the board leaves empty.

use std::f32::consts::TAU;

use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};
use egui_phosphor::regular as icon;

use crate::{
    app::{
        board::Placement,
        theme::{self, fonts, lacquer},
        widgets,
    },
    host::{Occupant, Plan},
    language::{Describe, Language},
    rules::{BoardKind, Field, Millis, Rank, Seat, View, turn::TIMEOUT_LIMIT},
    tr,
};

const SIZE: Vec2 = vec2(204.0, 92.0);
pub const LAST_SECONDS: u64 = 5;

pub struct SeatCard {
    pub seat: Seat,
    pub name: String,
    pub title: String,
    pub to_move: bool,
    pub time_left: Option<Millis>,
}

impl SeatCard {
    pub fn at_table(plan: &Plan, seat: Seat, (owner, rank): &(String, Rank), language: Language) -> Self {
        let (humans, host) = (plan.humans(), plan.host());
        let (name, title) = match plan.occupants[seat] {
            Occupant::Human if humans.len() == 1 => (
                if owner.trim().is_empty() { tr!(language, "card-you") } else { owner.clone() },
                rank.describe(language),
            ),
            Occupant::Human => {
                let number = humans.iter().take_while(|&other| other != seat).count() + 1;
                (tr!(language, "card-player", number = number), String::new())
            }
            Occupant::Computer(level) if humans.len() == 1 => {
                let key = if plan.rules.side(host).contains(seat) { "card-partner" } else { "card-opponent" };
                (tr!(language, key), level.describe(language))
            }
            Occupant::Computer(level) => (tr!(language, "card-computer"), level.describe(language)),
        };
        Self { seat, name, title, to_move: false, time_left: None }
    }

    pub fn show(&self, ui: &Ui, placement: &Placement, view: &View, language: Language) {
        let (palette, status) = (theme::palette(ui), view.status(self.seat));
        let rect = self.place(placement);
        let painter = ui.painter();
        let edge =
            if self.to_move { Stroke::new(2.0, palette.accent) } else { Stroke::new(1.0, palette.line) };
        painter.add(ui.visuals().popup_shadow.as_shape(rect, 10));
        painter.rect(rect, 10.0, palette.panel, edge, StrokeKind::Inside);
        self.dial(ui, rect.min + vec2(34.0, 34.0), view);

        let write = |at: Vec2, text: String, font, colour| {
            let room = Rect::from_min_max(rect.min + at, rect.max - vec2(8.0, 0.0));
            widgets::paint_line(ui, room, Align2::LEFT_TOP, &text, font, colour);
        };
        let name_colour = if status.defeat.is_some() { palette.muted } else { palette.text };
        write(vec2(66.0, 11.0), self.name.clone(), fonts::bold(16.0), name_colour);
        let about = [self.seat.describe(language), self.title.clone()];
        let about: Vec<_> = about.into_iter().filter(|part| !part.is_empty()).collect();
        write(vec2(66.0, 35.0), about.join(" · "), fonts::text(12.5), palette.muted);
        match status.defeat {
            Some(cause) => write(
                vec2(12.0, 65.0),
                format!("{} {}", icon::FLAG_BANNER, cause.describe(language)),
                fonts::text(12.0),
                palette.danger,
            ),
            None => self.tallies(ui, rect.min + vec2(12.0, 74.0), view, language),
        }
    }

    /// Each card lies beside its own arm, so the four make a pinwheel.
    fn place(&self, placement: &Placement) -> Rect {
        let geometry = &placement.geometry;
        let (corner, align) = match (geometry.board, geometry.side(self.seat)) {
            (BoardKind::Classic, Seat::South) => (vec2(2.7, 6.4), Align2::LEFT_BOTTOM),
            (BoardKind::Classic, _) => (vec2(-2.9, -6.4), Align2::RIGHT_TOP),
            (_, Seat::South) => (vec2(3.0, 8.7), Align2::LEFT_BOTTOM),
            (_, Seat::West) => (vec2(-8.7, 3.2), Align2::LEFT_TOP),
            (_, Seat::North) => (vec2(-3.15, -8.7), Align2::RIGHT_TOP),
            (_, Seat::East) => (vec2(8.7, -3.0), Align2::RIGHT_BOTTOM),
        };
        let rect = align.anchor_size(placement.to_points(geometry.place(corner)).round(), SIZE);
        // A small board leaves corners narrower than a card, which then reaches outwards.
        let arm = placement.to_points(geometry.place(vec2(2.7, 0.0))).x - placement.area.center().x;
        let overlap = (arm + SIZE.x / 2.0 - (rect.center().x - placement.area.center().x).abs()).max(0.0);
        rect.translate(vec2((overlap * corner.x.signum()).round(), 0.0))
    }

    /// The emblem, or on its turn the seconds left, inside the clock's ring.
    fn dial(&self, ui: &Ui, centre: Pos2, view: &View) {
        let (palette, painter) = (theme::palette(ui), ui.painter());
        painter.circle_stroke(centre, 21.5, Stroke::new(3.0, palette.line));
        let Some((left, limit)) = self.time_left.zip(view.rules().move_time()) else {
            if self.to_move {
                painter.circle_stroke(centre, 21.5, Stroke::new(3.0, palette.accent));
            }
            return widgets::paint_emblem(ui, centre, 36.0, self.seat);
        };
        let seconds = left.whole_seconds();
        let share = seconds as f32 / limit.whole_seconds() as f32;
        let colour = if seconds <= LAST_SECONDS { palette.danger } else { palette.accent };
        let arc = (0..=48_u8)
            .map(|step| centre + Vec2::angled(TAU * (share * f32::from(step) / 48.0 - 0.25)) * 21.5);
        painter.add(Shape::line(arc.collect(), Stroke::new(3.5, colour)));
        let (paint, ink) = lacquer(self.seat);
        painter.circle_filled(centre, 18.0, paint);
        painter.text(centre, Align2::CENTER_CENTER, seconds, fonts::bold(17.0), ink);
    }

    fn tallies(&self, ui: &Ui, start: Pos2, view: &View, language: Language) {
        let (palette, painter, status) = (theme::palette(ui), ui.painter(), view.status(self.seat));
        let explain = |rect: Rect, text: String| {
            ui.interact(rect, ui.id().with((self.seat, rect.left() as i32)), Sense::hover())
                .on_hover_text(text);
        };
        for pip in 0..TIMEOUT_LIMIT {
            let fill = if pip < status.timeouts { palette.danger } else { Color32::TRANSPARENT };
            painter.circle(
                start + vec2(5.0 + f32::from(pip) * 10.5, 0.0),
                3.5,
                fill,
                Stroke::new(1.0, palette.muted),
            );
        }
        let pips = Align2::LEFT_CENTER.anchor_size(start, vec2(54.0, 16.0));
        explain(pips, tr!(language, "card-timeouts", count = status.timeouts, limit = TIMEOUT_LIMIT));

        let pieces = view.occupancy()[self.seat].len();
        let mut tallies = vec![(
            format!("{} {pieces}", icon::STACK),
            palette.text,
            tr!(language, "card-pieces", count = pieces),
        )];
        if status.commander_fallen {
            let sign = tr!(language, "card-commander-sign");
            tallies.push((
                format!("{} {sign}", icon::SKULL),
                palette.danger,
                tr!(language, "card-commander"),
            ));
        }
        if status.blocked_turns > 0 {
            let count = status.blocked_turns;
            tallies.push((
                format!("{} {count}", icon::PROHIBIT),
                palette.danger,
                tr!(language, "card-blocked", count = count),
            ));
        }
        let mut at = pips.right_center() + vec2(7.0, 0.0);
        for (text, colour, meaning) in tallies {
            let rect = painter.text(at, Align2::LEFT_CENTER, text, fonts::text(13.0), colour);
            explain(rect, meaning);
            at.x = rect.right() + 9.0;
        }
    }
}
